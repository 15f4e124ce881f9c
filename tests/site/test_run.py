"""Running, stopping and resetting. One page, and so one Python, serves most of these tests."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from .hosting import fenced_page
from .running import SLOW, button, finished, require_runtime, run, status, visit, write
from .survey import DESKTOP, DETECTORS, PHONE, _axe
from .test_keyboard import tab_to

IMPORT = "from uretme_core import Tablo\n"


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
    expect(tab_to(page, ".run-bar button:last-of-type", presses=2)).to_have_text("Sıfırla")
    keys.press("Enter")
    expect(cell.locator(".cm-content")).to_contain_text("cogunluk()")
    expect(built).to_be_visible()
    expect(cell.locator(".live")).to_be_empty()
    expect(button(cell, "Çalıştır")).to_be_focused()


def test_an_exercise_tells_a_wrong_answer_from_the_solution(cells):
    exercise = cells.filter(has_text="denetle_1(yanit)").last
    run(exercise, "yanit = 0.5\ndenetle_1(yanit)")
    expect(exercise.locator(".live")).to_contain_text("Henüz değil")
    solution = cells.page.locator("details pre", has_text="denetle_1(yanit)").last.text_content()
    run(exercise, solution)
    expect(exercise.locator(".live")).to_have_text("Doğru.")


def test_printed_html_stays_text(cell):
    tag = "<img src=x onerror=alert(1)>"
    code = f"t = {tag!r}\nprint(t)\ngoster(Tablo([t], [[t]], baslik=t))\nraise ValueError(t)"
    assert run(cell, IMPORT + code) == "Hata verdi."
    for part in (".printed", "td, tbody th", ".traceback"):
        expect(cell.locator(".live").locator(part)).to_contain_text(tag)
    expect(cell.locator("img")).to_have_count(0)


def test_an_error_above_is_shown_where_the_reader_is(cells, cell):
    write(cells.nth(1), "bolme = 1 / 0")
    assert run(cell) == "Dayandığı bir hücre hata verdi."
    expect(cell.locator(".traceback")).to_contain_text("2. hücre, 1. satır: bolme = 1 / 0")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_open_editor_and_live_output_fit_and_pass_axe(cell, size):
    page = cell.page
    page.set_viewport_size(size)
    code = "print('uzun ' * 60)  # " + "yorum " * 30
    run(cell, IMPORT + code + "\ngoster(Tablo(veri.sutunlar, [[1] * 11]))\nassert False, 'x' * 200")
    expect(cell.locator(".live > *")).to_have_count(3)
    page.evaluate(DETECTORS)
    page.evaluate(AXE_SCRIPT)
    assert page.evaluate("detect.overflow()") == []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert _axe(page, within=".run-intro, div.cell:has(.cm-editor)") == []


@pytest.mark.parametrize("body", ["pass", "print('yine')"])
def test_durdur_ends_an_endless_loop_and_the_page_works_again(cell, body):
    write(cell, f"print('başladı')\nwhile True: {body}")
    button(cell, "Çalıştır").click()
    seen = "başladı" if body == "pass" else "Çıktı çok uzun"
    expect(cell.locator(".live")).to_contain_text(seen, timeout=SLOW)
    button(cell, "Durdur").click()
    assert finished(cell) == "Durduruldu."
    expect(button(cell, "Çalıştır")).to_be_focused()
    assert run(cell, "len(bolme.dogrulama)") == "Bitti."
    expect(cell.locator(".live")).to_have_text("252")
    expect(status(cell)).to_have_text("Bitti.")
