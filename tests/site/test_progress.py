"""What was read and solved, and going back to where the reader was."""

import json

import pytest
from playwright.sync_api import expect

from tools.notebooks import cells, lessons

from .progress import (
    BLOCK_STORAGE,
    RECORDS,
    add_file,
    another_tab,
    faults_on_a_phone,
    in_menu,
    store,
    stored,
)
from .running import LESSON, button, require_runtime, run, visit
from .survey import DESKTOP, PHONE
from .test_work_file import file_with, records

SCREENS = """() => {
    const end = document.querySelector(".read-mark").getBoundingClientRect().top + scrollY;
    return Array.from({ length: end / innerHeight + 1 }, (_, screen) => screen * innerHeight);
}"""


@pytest.fixture
def lesson(page, base_url):
    """The first lesson, with a clock that moves only when told to."""
    page.set_viewport_size(DESKTOP)
    page.clock.install(time=0)
    page.clock.pause_at(1_800_000_000)
    visit(page, base_url)
    return page


def read(page, screens, seconds):
    for top in screens:
        page.evaluate("(top) => scrollTo(0, top)", top)
        page.clock.run_for(seconds * 1000)


def test_neither_leaving_a_lesson_open_nor_scrolling_through_it_is_reading(lesson):
    lesson.clock.run_for(90_000)
    read(lesson, lesson.evaluate(SCREENS), seconds=1)
    record = json.loads(stored(lesson)[f"uretme-read-v1:{LESSON}"])
    assert 0 < record["percent"] < 30 and not record["done"]
    expect(in_menu(lesson, LESSON)).to_have_text(f"%{record['percent']} okundu")


def test_a_lesson_read_in_two_sittings_is_read_and_the_next_is_offered(lesson, base_url):
    screens = lesson.evaluate(SCREENS)
    read(lesson, screens[: len(screens) // 2], seconds=25)
    lesson.reload()
    expect(in_menu(lesson, LESSON)).to_contain_text("%")
    read(lesson, screens[len(screens) // 2 :], seconds=25)
    expect(in_menu(lesson, LESSON)).to_have_text("✓ okundu")
    lesson.goto(base_url)
    expect(lesson.locator(".totals")).to_contain_text("Okunan ders 1/")
    expect(lesson.get_by_role("link", name="Sıradakine geçin")).to_contain_text("1.2 Rastlantı")


def test_halves_read_in_two_browsers_make_a_whole(lesson, base_url):
    key, screens, halves = f"uretme-read-v1:{LESSON}", lesson.evaluate(SCREENS), []
    for half in (screens[: len(screens) // 2], screens[len(screens) // 2 :]):
        lesson.evaluate("localStorage.clear()")
        read(lesson, half, seconds=25)
        halves.append(records(lesson)[key])
    assert all(half["percent"] < 80 for half in halves)
    new, other = halves
    old, other_old = ({name: half[name] for name in half if name != "path"} for half in halves)
    lesson.goto(base_url + "book/calismam.html")
    for mine, theirs in [(new, other), (old, other), (new, other_old)]:
        store(lesson, {key: mine})
        add_file(lesson, file_with(records={key: theirs}))
        expect(in_menu(lesson, LESSON)).to_have_text("✓ okundu")
        assert "zaten var" in add_file(lesson, file_with(records={key: theirs}))
    store(lesson, {key: old})
    add_file(lesson, file_with(records={key: other_old}))
    visit(lesson, base_url)  # neither knew the paragraphs' lengths
    expect(in_menu(lesson, LESSON)).to_have_text("✓ okundu")


def test_the_place_moves_by_reading_and_not_by_looking_something_up(lesson, base_url):
    def places():
        return {key: record for key, record in records(lesson).items() if "place" in key}

    screens = lesson.evaluate(SCREENS)
    read(lesson, screens[5:6], seconds=4)
    [first] = places().values()
    read(lesson, screens[6:8], seconds=4)
    left = places()
    assert [first] != list(left.values())
    read(lesson, screens[6::-1], seconds=4)  # up to the downloads
    lesson.clock.run_for(60_000)
    expect(lesson.locator(".resume")).to_contain_text(left[f"uretme-place-v1:{LESSON}"]["heading"])
    read(lesson, screens[-1:], seconds=20)  # a look at the summary
    assert places() == left

    other = base_url + "lessons/1_2_rastlanti.html"
    for address in ("", "#karar-kurali", "?vurgu=karar#karar-kurali"):
        lesson.goto(other + address)
        lesson.clock.run_for(60_000)
        read(lesson, [lesson.evaluate("scrollY") + step for step in (200, 400)], seconds=10)
        assert places() == left, address
    lesson.goto(base_url + "book/av.html#koku")
    assert places() == left

    visit(lesson, base_url, "1_2_rastlanti")
    read(lesson, screens[:4], seconds=20)
    lesson.goto(base_url)
    expect(lesson.locator(".offers a").first).to_contain_text("1.2 Rastlantı ›")


def test_the_reader_can_mark_a_lesson_and_take_it_back_and_another_tab_follows(page, base_url):
    page.goto(base_url)
    expect(page.locator(".welcome")).to_be_hidden()
    tab = another_tab(page)
    visit(tab, base_url)
    button(tab, "Okundu olarak işaretle").click()
    expect(page.locator(".parts li", has_text="Taban Çizgisi")).to_contain_text("✓ okundu")
    button(tab, "Okundu işaretini kaldır").click()
    expect(page.locator(".totals")).to_contain_text("Okunan ders 0/")


def test_continuing_leads_to_the_same_paragraph_on_another_screen(page, base_url):
    page.set_viewport_size(DESKTOP)
    visit(page, base_url, "1_2_rastlanti")
    paragraph = page.locator("#karar-kurali > p").last
    paragraph.evaluate("(node) => node.scrollIntoView()")
    page.wait_for_function("localStorage['uretme-place-v1:1_2_rastlanti']?.includes('Karar')")
    page.goto(base_url + "book/sozluk.html")  # a look-up is no place to continue from
    expect(page.locator("#ders-menusu .offer")).to_contain_text("1.2 Rastlantı")
    visit(page, base_url, "1_2_rastlanti")  # nor does opening the lesson's top lose the place
    page.get_by_role("link", name="kaldığınız yere gidin: Karar Kuralı").click()
    expect(paragraph).to_be_focused()

    page.goto(base_url)
    page.set_viewport_size(PHONE)
    page.locator("main").get_by_role("link", name="1.2 Rastlantı › Karar Kuralı").click()
    expect(paragraph).to_be_focused()
    expect(paragraph).to_be_in_viewport(ratio=1)


def test_only_a_right_answer_solves_an_exercise(page, site, base_url):
    require_runtime(site)
    visit(page, base_url)
    cell = page.locator(".tag_alistirma").first
    run(cell, "denetle_1(0.5)")
    assert f"uretme-solved-v1:{LESSON}" not in stored(page)
    run(cell, "denetle_1(0.1633)")
    page.reload()
    expect(page.locator(".resume")).to_be_visible()
    expect(in_menu(page, LESSON)).to_contain_text("1/3 alıştırma")
    expect(page.get_by_role("heading", name="çözüldü")).to_contain_text("Alıştırma 1")


def test_the_count_of_measured_features_outlives_a_reload(page, site, base_url):
    require_runtime(site)
    cell = visit(page, base_url, "3_1_oznitelik_uretme").filter(has_text="denetle_5(bulusum)").last
    for number, summary in enumerate(["min", "max"], start=1):
        page.reload()
        run(
            cell,
            f"def bulusum(s):\n    print(s)\n    return {summary}(s['okuma'])\ndenetle_5(bulusum)",
        )
        expect(cell.locator(".remark")).to_contain_text(f"ölçtüğünüz {number}. öznitelik")
        expect(cell.locator(".verdict")).to_have_text("Doğru.")


def test_every_exercise_that_runs_in_the_page_is_counted_once(root, page, base_url):
    page.goto(base_url)
    outline = page.evaluate("kursModules['_app/progress/outline.js'].outline")
    counted = {p["name"]: len({x["id"] for x in p["exercises"]}) for p in outline if p["lesson"]}
    starters = {
        py.stem: [c.source for c in cells(py) if "alistirma" in c.metadata.get("tags", [])]
        for py in lessons(root)
    }
    assert counted == {name: sum("pandas" not in s for s in own) for name, own in starters.items()}


def test_the_home_page_and_the_menu_show_stored_progress(page, base_url):
    page.set_viewport_size(DESKTOP)
    page.goto(base_url)
    store(page, {**RECORDS, "uretme-read-v1:1_3_kapasite": '{"version": 1, "done": tr'})
    page.reload()
    words = ["✓ okundu · 1/3 alıştırma", "%40 okundu", "✓ puan 3/5"]
    expect(page.locator(".parts .standing:visible")).to_have_text(words)
    expect(page.locator("#ders-menusu .standing:visible")).to_have_text(words)
    assert faults_on_a_phone(page) == []
    page.goto(base_url + "book/sinav_5.html")
    button(page, "Dersler").click()
    for link in ("[aria-current]", ".offer"):
        expect(page.locator(f"#ders-menusu {link}")).to_be_in_viewport(ratio=1)


def test_blocked_storage_is_reported(page, base_url):
    page.add_init_script(BLOCK_STORAGE)
    visit(page, base_url)
    button(page, "Okundu olarak işaretle").click()
    expect(page.locator(".unsaved")).to_contain_text("veri saklamasına izin vermiyor")
    page.goto(base_url + "book/calismam.html")
    expect(page.locator(".work-mine")).to_contain_text("çalışmanız saklanamıyor")
