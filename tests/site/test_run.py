"""Running, stopping and resetting. One page, and so one Python, serves most of these tests."""

import pytest
from playwright.sync_api import expect

from .accessibility import violations
from .running import SLOW, button, finished, require_runtime, run, status, visit, write
from .survey import DESKTOP, DETECTORS, PHONE
from .tabs import fenced_page
from .test_keyboard import tab_to

IMPORT = "from uretme_core import Tablo\n"
LOOK = "(box) => [getComputedStyle(box).borderColor, getComputedStyle(box, '::before').content]"


@pytest.fixture(scope="module")
def cells(browser, base_url, site):
    require_runtime(site)
    with fenced_page(browser, base_url, viewport=DESKTOP) as page:
        yield visit(page, base_url)
    assert page.outside == []


@pytest.fixture
def cell(cells):
    """A cell that rests on the two above it."""
    yield cells.nth(2)
    for reset in reversed(button(cells, "Sıfırla").all()):
        reset.click()


def test_the_keyboard_alone_edits_runs_leaves_and_resets(cell):
    page, keys = cell.page, cell.page.keyboard
    button(cell, "Çalıştır").focus()
    expect(tab_to(page, ".run-bar button", presses=1)).to_have_text("Düzenle")
    keys.press("Enter")
    expect(cell.locator(".cm-content")).to_be_focused(timeout=SLOW)
    keys.press("ControlOrMeta+a")
    keys.type("len(bolme.egitim)")
    keys.press("Shift+Enter")
    assert finished(cell) == "Bitti."
    expect(cell.locator(".live")).to_have_text("756")
    built = cell.locator(".cell_output:not(.live)")
    expect(built).to_be_hidden()
    keys.press("Escape")
    tab_to(page, "button.run", presses=1)
    expect(tab_to(page, ".run-bar button:nth-of-type(3)", presses=2)).to_have_text("Sıfırla")
    keys.press("Enter")
    expect(cell.locator(".cm-content")).to_contain_text("cogunluk()")
    expect(built).to_be_visible()
    expect(cell.locator(".live")).to_be_empty()
    expect(button(cell, "Çalıştır")).to_be_focused()


def test_an_exercise_tells_a_wrong_answer_from_the_solution(cells):
    page, exercise = cells.page, cells.filter(has_text="denetle_1(yanit)").last
    page.set_viewport_size(PHONE)
    page.evaluate("window.solved = 0; addEventListener('uretme-solved', () => solved++)")
    verdict = exercise.locator(".live .verdict")
    run(exercise, "yanit = 0.5\ndenetle_1(yanit)")
    expect(verdict).to_contain_text("Henüz değil")
    assert verdict.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    wrong = verdict.evaluate(LOOK)
    assert page.evaluate("solved") == 0
    solution = page.locator("details pre", has_text="denetle_1(yanit)").last.text_content()
    run(exercise, solution)
    expect(verdict).to_have_text("Doğru.")
    assert all(a != b for a, b in zip(wrong, verdict.evaluate(LOOK)))
    assert page.evaluate("solved") == 1

    other = cells.nth(18)
    run(other, solution)
    expect(other.locator(".warning")).to_contain_text("denetle_2(olasilik_ver)")
    expect(other.locator(".verdict")).to_have_count(0)
    assert page.evaluate("solved") == 1


def test_a_failing_exercise_does_not_block_the_next(cells, cell):
    write(cells.nth(17), "bos = None\n1 / 0")
    ending = run(cells.nth(18), "if False:\n    bos\ndenetle_2(None)")
    assert ending == "Bitti. 18. hücredeki alıştırma hata verdiği için atlandı."
    expect(cells.nth(18).locator(".live")).to_have_text("Yanıt bekleniyor.")


def test_a_run_moves_no_button_and_a_press_during_it_runs_the_new_code(cell):
    names = ("Çalıştır", "Düzenle", "Sıfırla")
    write(cell, "import time\nprint('ilk')\ntime.sleep(4)")
    places = [button(cell, name).bounding_box()["x"] for name in names]
    button(cell, "Çalıştır").click()
    assert [button(cell, name).bounding_box()["x"] for name in names] == places
    write(cell, "print('ikinci')")
    assert run(cell) == "Bitti."
    expect(cell.locator(".live")).to_have_text("ikinci")


def test_the_warning_of_full_storage_outlasts_a_run_and_goes_when_the_code_is_stored(cell):
    cell.page.evaluate("window.put = Storage.prototype.setItem; Storage.prototype.setItem = 0")
    assert run(cell, "1") == "Bitti."
    cell.page.evaluate("Storage.prototype.setItem = put; 0")
    expect(cell.get_by_role("alert")).to_contain_text("saklayamadı")
    write(cell, "2")
    expect(cell.get_by_role("alert")).to_have_count(0)


def test_the_editor_scrolls_back_from_a_long_line(cell):
    cell.page.set_viewport_size(PHONE)
    keys, scroller = cell.page.keyboard, cell.locator(".cm-scroller")
    for leave in ("Enter", "ArrowUp", "Shift+Enter"):
        write(cell, "def f():\n    return '" + "uzun " * 20 + "'")
        expect(scroller).not_to_have_js_property("scrollLeft", 0)
        keys.press(leave)
        expect(scroller).to_have_js_property("scrollLeft", 0)
    finished(cell)


def test_a_lessons_assert_explains_itself_after_an_edit(cells, cell):
    claim = "assert auc([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.2]) == 3 / 4"
    checked = cells.filter(has_text=claim)
    checked.locator(".folded-code > summary").click()
    assert run(checked, f"auc = lambda *_: 0\n{claim}\nprint('sürdü')") == "Bitti."
    expect(checked.locator(".warning .why")).to_contain_text("dersin metninde")
    expect(checked.locator(".printed")).to_have_text("sürdü")


def test_printed_html_stays_text(cell):
    tag = "<img src=x onerror=alert(1)>"
    code = f"t = {tag!r}\nprint(t)\ngoster(Tablo([t], [[t]], baslik=t))\nraise ValueError(t)"
    assert run(cell, IMPORT + code) == "Hata verdi."
    for part in (".printed", "td, tbody th", ".traceback"):
        expect(cell.locator(".live").locator(part)).to_contain_text(tag)
    expect(cell.locator("img")).to_have_count(0)


def test_an_error_above_is_shown_where_the_reader_is(cells, cell):
    above = cells.nth(1)
    write(above, "a = 1\nbolme = prınt(a)\nb = 2")
    assert run(cell) == "Dayandığı bir hücre hata verdi."
    expect(cell.locator(".traceback")).to_contain_text("2. hücre, 2. satır: bolme = prınt(a)")
    expect(cell.locator(".traceback")).to_contain_text("NameError")
    expect(cell.locator(".why")).to_contain_text("prınt değil, print yazın.")
    cell.get_by_role("link", name="2. hücre, 2. satır").click()
    expect(above.locator(".cell-number")).to_have_text("2. hücre")
    expect(above.locator(".cm-content")).to_be_focused()
    expect(above.locator(".cm-activeLine")).to_have_text("bolme = prınt(a)")
    expect(above.locator(".cm-activeLine")).to_be_in_viewport()
    expect(above.locator(".cm-lineNumbers")).to_contain_text("123")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_open_editor_and_live_output_fit_and_pass_axe(cell, size):
    page = cell.page
    page.set_viewport_size(size)
    code = "print('uzun ' * 60)  # " + "yorum " * 30
    run(cell, IMPORT + code + "\ngoster(Tablo(veri.sutunlar, [[1] * 11]))\nassert False, 'x' * 200")
    expect(cell.locator(".live > *")).to_have_count(3)
    page.evaluate(DETECTORS)
    assert page.evaluate("detect.overflow()") == []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page, within=".run-intro, div.cell:has(.cm-editor), .origin") == []


@pytest.mark.parametrize("body", ["pass", "print('yine')"])
def test_durdur_ends_an_endless_loop_and_the_page_works_again(cells, cell, body):
    write(cell, f"print('başladı')\nwhile True: {body}")
    button(cell, "Çalıştır").click()
    seen = "başladı" if body == "pass" else "Çıktı çok uzun"
    expect(cell.locator(".live")).to_contain_text(seen, timeout=SLOW)
    for name, said in [
        ("Sıfırla", "Dersin çıktısı geri getirildi."),
        ("Durdur", "Sıradan çıkarıldı."),
    ]:
        button(cells.nth(3), "Çalıştır").click()
        button(cells.nth(3), name).click()  # a waiting cell leaves, and the loop goes on
        assert finished(cells.nth(3)) == said
    button(cell, "Durdur").click()
    assert finished(cell) == "Durduruldu."
    expect(button(cell, "Çalıştır")).to_be_focused()
    assert run(cell, "len(bolme.dogrulama)") == "Bitti."
    expect(cell.locator(".live")).to_have_text("252")
    expect(status(cell)).to_have_text("Bitti.")
