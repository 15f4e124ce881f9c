"""The page of Öznitelik Avı. tests/av holds the puzzles' own tests."""

import json
import re
from urllib.parse import quote

from kurs_av import job
from kurs_av.puzzles import PUZZLES
from playwright.sync_api import expect

from .progress import (
    BLOCK_STORAGE,
    add_file,
    another_tab,
    faults_on_a_phone,
    in_menu,
    store,
    stored,
)
from .running import require_runtime
from .survey import PHONE
from .tabs import fenced_page
from .test_hunt_progress import KEY, RECORD
from .test_print import printed
from .test_search import read_index
from .test_work_file import save

ADDRESS = "book/av.html"
PATIENCE = 180_000
FIRST, SECOND = PUZZLES[:2]


def native(action, puzzle, seed, code=None):
    events = []
    job.run(action, puzzle.id, seed, events.append, code)
    return events[-1]


def words(markdown):
    """The longest stretch that reads the same in Markdown and on the page."""
    return max(re.split(r"[`'\"]", markdown), key=len).strip()


def box(page):
    return page.get_by_role("textbox", name="Özniteliğiniz")


def control(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name, ending):
    control(page, name).press("Enter")
    status = control(page, name).locator("..").get_by_role("status")
    expect(status).to_contain_text(ending, timeout=PATIENCE)


def choose(page, puzzle):
    page.locator(".puzzle-list").get_by_role("link", name=puzzle.title).press("Enter")
    expect(page.locator(f"#{puzzle.id}")).to_be_focused()
    expect(page.locator("section.puzzle:visible")).to_have_count(1)


def test_a_hunt_by_keyboard_on_a_phone_gives_the_native_numbers_of_its_seed(page, site, base_url):
    require_runtime(site)
    seed = "Öykü-7"
    page.set_viewport_size(PHONE)
    page.goto(f"{base_url}{ADDRESS}?tohum={quote(seed)}")
    assert page.workers == []
    box(page).fill("while True:\n    pass\n1")
    control(page, "Ölç").press("Enter")
    press(page, "İlk satırları göster", "Önceki hesap sürüyor")
    control(page, "Durdur").press("Enter")
    expect(page.get_by_text("Durduruldu.")).to_be_visible()
    expect(control(page, "Ölç")).to_be_focused()

    press(page, "İlk satırları göster", "Satırlar aşağıda")
    expect(page.locator(".hunt-rows")).to_contain_text(native("rows", FIRST, seed)["text"])
    box(page).fill('satir["<b>yok</b>"]')
    press(page, "Özniteliğimi gönder", "puanlanamadı")
    expect(page.locator(".hunt-scored")).to_contain_text("<b>yok</b>")
    press(page, "Hiçbir öznitelik yaramıyor", "çözmüyor")
    expect(page.get_by_text(words(FIRST.debrief[0]))).to_be_hidden()
    expect(page.locator("#ders-menusu [aria-current] .standing")).to_have_text("")

    box(page).fill(FIRST.answer)
    press(page, "Çiz", "Çizildi")
    expect(page.locator(".hunt-picture svg")).to_be_visible(timeout=PATIENCE)
    press(page, "Ölç", "kazanç")
    promised = native("measure", FIRST, seed, FIRST.answer)["gain_text"]
    expect(page.locator(".hunt-measured")).to_contain_text(promised)
    press(page, "Özniteliğimi gönder", "Bulmaca çözüldü")
    share = native("submit", FIRST, seed, FIRST.answer)["share_text"]
    expect(page.locator(".hunt-share b")).to_have_text(share)
    expect(page.locator(".hunt-scored tr", has_text="Kendi ölçümünüz")).to_contain_text(promised)
    expect(page.get_by_text(words(FIRST.debrief[0]))).to_be_visible()
    assert faults_on_a_phone(page) == []
    assert [text for text in (promised, words(FIRST.debrief[0])) if text in printed(page)] == []

    [written] = json.loads(stored(page)[KEY])["puzzles"]
    released = RECORD["puzzles"][0]
    assert (set(written), set(written["tries"][0])) == (set(released), set(released["tries"][0]))
    page.goto(base_url)
    expect(in_menu(page, "av")).to_have_text(f"1/{len(PUZZLES)} bulmaca çözüldü")
    page.get_by_role("link", name="Kaldığınız yerden devam edin").click()
    expect(page).to_have_url(f"{base_url}{ADDRESS}?tohum={quote(seed)}#{FIRST.id}")
    expect(page.locator(".hunt-tries summary")).to_have_text("Denemeleriniz (3)")


def test_code_survives_another_puzzle_a_reload_a_second_tab_and_the_example(page, site, base_url):
    require_runtime(site)
    page.goto(base_url + ADDRESS)
    box(page).fill("1 # ilk")
    tab = another_tab(page)
    choose(tab, SECOND)
    box(tab).fill("2 # ikinci")
    choose(tab, FIRST)
    expect(box(tab)).to_have_value("1 # ilk")
    control(tab, "Örnek kod").click()
    expect(box(page)).to_have_value(FIRST.starter)
    choose(page, SECOND)
    page.reload()
    expect(box(page)).to_have_value("2 # ikinci")
    choose(page, FIRST)
    control(page, "Yazdığım koda dön").click()
    expect(box(page)).to_have_value("1 # ilk")


def test_without_storage_the_code_lasts_as_long_as_the_page_and_it_says_so(page, site, base_url):
    require_runtime(site)
    page.add_init_script(BLOCK_STORAGE)
    page.goto(base_url + ADDRESS)
    box(page).fill("1 # ilk")
    choose(page, SECOND)
    choose(page, FIRST)
    expect(box(page)).to_have_value("1 # ilk")
    expect(page.locator(".unsaved")).to_contain_text("saklanamadı")


def test_refused_code_is_stored_later_and_shelves_what_another_tab_wrote(page, site, base_url):
    require_runtime(site)
    page.goto(base_url + ADDRESS)
    page.evaluate("kept = Storage.prototype.setItem; Storage.prototype.setItem = null")
    box(page).fill("1 # reddedilen")
    box(another_tab(page)).fill("2 # öbür sekme")
    expect(control(page, "Yazdığım koda dön")).to_be_visible()
    page.evaluate("Storage.prototype.setItem = kept; 0")
    page.locator(".hint:visible summary").click()
    expect(page.locator(".hint:visible")).to_have_count(2)
    [kept] = json.loads(stored(page)[KEY])["puzzles"]
    assert (kept["code"], kept["shelved"]) == ("1 # reddedilen", ["2 # öbür sekme"])


def test_hints_come_one_by_one_and_the_solution_only_when_asked_for(page, site, base_url):
    require_runtime(site)
    page.goto(f"{base_url}{ADDRESS}#{SECOND.id}")
    hints, debrief = page.locator(".hint:visible"), page.get_by_text(words(SECOND.debrief[0]))
    expect(hints).to_have_count(1)
    hints.locator("summary").press("Enter")
    expect(hints).to_have_count(2)
    page.locator(".solution:visible summary").press("Enter")
    expect(debrief).to_be_hidden()
    control(page, "Çözümü göster").press("Enter")
    expect(debrief).to_be_visible()
    [kept] = json.loads(stored(page)[KEY])["puzzles"]
    assert (kept["hints"], kept["revealed"], kept["tries"]) == (1, True, [])

    secrets = [words(text) for p in PUZZLES for text in (*p.hints, *p.debrief)]
    stories = [words(p.story[0]) for p in PUZZLES]
    for text in (printed(page), json.dumps(read_index(site), ensure_ascii=False)):
        assert [x for x in (*secrets, *stories) if x in text] == stories
    page.get_by_label("Yazdırırken çözümleri de ekle").check()
    assert words(FIRST.debrief[0]) in printed(page)


def test_every_story_reads_without_javascript(browser, base_url):
    with fenced_page(browser, base_url, java_script_enabled=False) as page:
        page.goto(base_url + ADDRESS)
        text = page.inner_text("main")
    assert "JavaScript gerekiyor" in text
    assert [p.id for p in PUZZLES if words(p.story[0]) not in text] == []
    assert [p.id for p in PUZZLES if words(p.debrief[0]) in text] == []


def test_a_bad_seed_gives_no_table_and_the_form_mends_it(page, site, base_url):
    require_runtime(site)
    causes = {
        "": "Tohum boş",
        "7" * 41: "en çok 40 karakter",
        "1%202": "boşluk olamaz",
        "%FF": "“�” olamaz",
        "1&tohum=2": "Birden çok tohum",
        "%3Cb%3E": "“<” olamaz",
    }
    for seed, cause in causes.items():
        page.goto(f"{base_url}{ADDRESS}?tohum={seed}#{SECOND.id}")
        expect(page.locator(".hunt-bench")).to_contain_text(cause)
        expect(box(page)).to_have_count(0)
    store(page, {KEY: RECORD})
    field = page.get_by_label("Tohum", exact=True)
    field.fill("1,5")
    field.press("Enter")
    expect(page.locator("#hunt-seed [role=alert]")).to_contain_text("“,” olamaz")
    field.fill(" O\N{COMBINING DIAERESIS}8 ")
    field.press("Enter")
    expect(page).to_have_url(f"{base_url}{ADDRESS}?tohum={quote('Ö8')}#{SECOND.id}")
    expect(page.get_by_text("Tablonuzun tohumu: Ö8.")).to_be_visible()
    page.get_by_role("link", name="17 tohumuna dönün").click()
    expect(page.get_by_text("Tablonuzun tohumu: 17.")).to_be_visible()


def test_a_seed_stays_by_every_road_until_it_is_changed(page, site, base_url):
    def shows(seed, *addresses):
        for address in addresses:
            page.goto("about:blank")
            page.goto(base_url + ADDRESS + address)
            expect(page.get_by_text(f"Tablonuzun tohumu: {seed}.")).to_be_visible()

    require_runtime(site)
    shows("1", "")
    store(page, {KEY: RECORD})  # it has no seed but its tries'
    shows("17", "")
    shows("10B", "?tohum=10B", "", "#devam", "?vurgu=koku#koku")
    box(page).fill("1")
    page.goto(f"{base_url}{ADDRESS}?tohum=1%202")
    shows("10B", "")
    page.goto(base_url + "book/calismam.html")
    content = save(page)
    page.evaluate("localStorage.clear()")
    add_file(page, content)
    shows("10B", "")
    page.get_by_label("Tohum", exact=True).fill("1")
    control(page, "Bu tohumu kullan").click()
    expect(page.get_by_text("Tablonuzun tohumu: 1.")).to_be_visible()
    shows("1", "")
