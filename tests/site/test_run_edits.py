"""Edits are kept, offered back and downloaded. None of this starts Python."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from .conftest import SITE
from .running import KEY, LESSON, button, lesson_cells, require_runtime, status, visit, write

# Readers' browsers hold values like this one. Never change it: it must keep opening.
VERSION_1 = (
    '{"version":1,"edits":[{"original":"a = 1","occurrence":0,"of":1,"code":"a = \'ığ\'"},'
    '{"original":"print(a)","occurrence":1,"of":2,"code":"print(a * 2)"}]}'
)
DOWNLOAD = "Defteri düzenlemelerimle indir"


@pytest.fixture
def cells(page, base_url, site):
    require_runtime(site)
    return visit(page, base_url)


def store(page, value):
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, value])


def reload_as(page, sources, unrunnable=()):
    """Reload as though the lesson's first cells had been rewritten."""

    def rewrite(route):
        html = (SITE / "lessons" / f"{LESSON}.html").read_text("utf-8")
        old = re.search(r'id="lesson-data">(.*?)</script>', html)[1]
        data = json.loads(old)
        for i, source in enumerate(sources):
            data["cells"][i]["source"] = source
            data["cells"][i]["missing"] = ["pandas"] * (i in unrunnable)
        route.fulfill(body=html.replace(old, json.dumps(data)), content_type="text/html")

    page.route(page.url, rewrite, times=1)
    page.reload()


def restored(cells):
    found = cells.evaluate_all(
        "(all) => all.map((c) => c.matches('.edited') && c.querySelector('pre').textContent)"
    )
    return {i: code for i, code in enumerate(found) if code}


def offered(page):
    return [box.input_value() for box in page.locator(".orphans textarea").all()]


def download(page):
    with page.expect_download() as event:
        button(page, DOWNLOAD).click()
    notebook = nbformat.reads(event.value.path().read_text("utf-8"), as_version=4)
    nbformat.validate(notebook)
    return notebook


def test_an_edit_survives_a_reload_until_it_is_reset(page, cells):
    original = lesson_cells(page)[1]["source"]
    write(cells.nth(1), "print('<b>ğ</b>')")
    page.reload()
    assert restored(cells) == {1: "print('<b>ğ</b>')"}
    button(cells.nth(1), "Sıfırla").click()
    expect(cells.nth(1).locator("pre").first).to_have_text(original)
    page.reload()
    assert restored(cells) == {}
    assert page.evaluate("(key) => localStorage.getItem(key)", KEY) is None


def test_version_1_follows_its_cells_and_never_enters_another(page, cells):
    first, second = "a = 'ığ'", "print(a * 2)"
    store(page, VERSION_1)
    for sources, unrunnable, placed, back in [
        (["a = 1", "print(a)", "print(a)"], (), {0: first, 2: second}, []),
        (["b = 0", "a = 1", "print(a)", "print(a)"], (), {1: first, 3: second}, []),
        (["a = 2", "print(a)", "print(a)"], (), {2: second}, [first]),
        (["a = 1", "print(a)", "print(a)", "print(a)"], (), {0: first}, [second]),
        (["a = 1", "print(a)", "print(a)"], (2,), {0: first}, [second]),
    ]:
        reload_as(page, sources, unrunnable)
        assert (restored(cells), offered(page)) == (placed, back)
    page.reload()
    button(page, "Bu kodu sil").first.click()
    page.reload()
    assert offered(page) == [second]


@pytest.mark.parametrize("value", ['{"version":1,"edi', '{"version":1,"edits":[null]}'])
def test_a_damaged_value_is_offered_back_and_outlives_new_edits(page, cells, value):
    store(page, value)
    write(cells.first, "1")
    page.reload()
    assert (restored(cells), offered(page)) == ({0: "1"}, [value])


def test_blocked_storage_is_reported_and_the_download_still_has_the_edit(page, cells):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    page.reload()
    write(cells.first, "kalsin = 1")
    expect(cells.first.get_by_role("alert")).to_contain_text("saklayamadı")
    assert "kalsin = 1" in [cell.source for cell in download(page).cells]


def test_the_download_is_a_valid_notebook_with_every_edit(page, cells):
    store(page, VERSION_1)
    write(cells.nth(1), "print('ğ')\n2")
    page.route("**/*.ipynb", lambda route: route.abort(), times=1)
    button(page, DOWNLOAD).click()
    expect(status(page.locator(".run-intro"))).to_contain_text("Defter indirilemedi.")
    notebook = download(page)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    expected = [cell["source"] for cell in lesson_cells(page)]
    expected[1] = "print('ğ')\n2"
    assert [cell.source for cell in code] == expected
    assert [bool(cell.outputs) for cell in code[:8]] == [True, *[False] * 6, True]
    assert notebook.cells[-1].source.endswith("print(a * 2)")


def test_every_edit_to_a_released_cell_is_restored_or_offered_back(page, cells, root):
    value = (root / "tests" / "released" / "v1_edits.json").read_text("utf-8")
    store(page, value)
    page.reload()
    written = sorted(edit["code"] for edit in json.loads(value)["edits"])
    assert offered(page)
    assert sorted([*restored(cells).values(), *offered(page)]) == written
    saved = "".join(cell.source for cell in download(page).cells)
    assert all(code in saved for code in written)
