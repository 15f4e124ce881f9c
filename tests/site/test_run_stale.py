"""An output that rests on edited code says so, and can be made again."""

import json

import pytest
from kurs_runtime.dependencies import names
from playwright.sync_api import expect

from tools.console import ROOT
from tools.notebooks import lessons

from .running import button, finished, lesson_cells, require_runtime, run, status, visit, write

BINDS = """async ([module, sources]) => {
    const { bindings } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
    return sources.map((source) => [...bindings(source)]);
}"""


@pytest.fixture
def cells(page, base_url, site):
    require_runtime(site)
    return visit(page, base_url)


def marked(cells):
    return cells.evaluate_all("(all) => all.flatMap((c, i) => c.matches('.stale') ? [i] : [])")


def test_changing_kisi_basi_marks_its_tables_and_figures_and_nothing_else(page, base_url, site):
    require_runtime(site)
    cells = visit(page, base_url, "3_1_oznitelik_uretme")
    sources = [cell["source"] for cell in lesson_cells(page)]
    assert marked(cells) == []
    write(cells.nth(1), sources[1].replace('/ s["hane"]', '/ s["hane"] ** 2'))
    for _ in ("at once", "after a reload"):
        found = marked(cells)
        for words, stale in [
            ("TURLER = ", True),  # the table of six features
            ("from itertools import product", True),  # a figure
            ("tek_tabloda = ", True),  # a later table
            ("denetle_1(son_oran)", False),
        ]:
            [index] = [i for i, source in enumerate(sources) if words in source]
            assert (index in found) == stale, words
        assert 0 not in found
        page.reload()
    notice = cells.nth(found[-1]).locator(".origin")
    expect(notice).to_contain_text("2. hücre sonradan değişti. Dersin metni de özgün kodu anlatır.")
    button(cells.nth(1), "Sıfırla").click()
    assert marked(cells) == []


def test_a_new_binding_marks_the_cells_that_use_the_name(page, cells):
    source = lesson_cells(page)[2]["source"]
    write(cells.nth(2), source + "\nyeni_ad = 1")
    assert 3 not in marked(cells)
    write(cells.nth(2), source + "\nbolme = None")
    assert 3 in marked(cells)
    button(cells.nth(2), "Sıfırla").click()
    write(cells.nth(17), "bolme = olcum = None")  # an exercise replaces none of the lesson's names
    assert marked(cells) == [17]


def test_one_button_reruns_what_is_stale(page, cells):
    source = lesson_cells(page)[4]["source"]
    write(cells.nth(4), source.replace("derinlik=6", "derinlik=2"))
    before, built = marked(cells), cells.nth(5).locator(".cell_output").first.text_content()
    button(cells.nth(5), f"Eski çıktıları yenile ({len(before)})").click()
    for index in before:
        assert finished(cells.nth(index)) == "Bitti."
    assert marked(cells) == []
    assert cells.nth(5).locator(".live").text_content().strip() not in built
    expect(cells.nth(5).locator(".origin")).to_have_text(
        "Bu çıktı sizin kodunuzdan geliyor (5. hücre). "
        "Dersin metni özgün kodun sonuçlarını anlatır."
    )

    button(cells.nth(4), "Sıfırla").click()  # now the live outputs are the old ones
    assert 5 in marked(cells)
    expect(status(cells.nth(5))).to_be_empty()

    solution = page.locator("details pre", has_text="denetle_1(yanit)").last.text_content()
    assert run(cells.nth(17), solution) == "Bitti."
    assert 17 not in marked(cells)
    write(cells.nth(17), "yanit = 0\ndenetle_1(yanit)")
    assert 17 in marked(cells)
    expect(status(cells.nth(17))).not_to_contain_text("Bitti.")


def test_the_page_sees_every_name_that_python_sees_bound(page):
    books = [json.loads(py.with_suffix(".ipynb").read_text("utf-8")) for py in lessons(ROOT)]
    code = [cell for book in books for cell in book["cells"] if cell["cell_type"] == "code"]
    sources = ["".join(cell["source"]) for cell in code]
    module = (ROOT / "book" / "_app" / "cells" / "stale.js").read_text("utf-8")
    found = page.evaluate(BINDS, [module, sources])
    lost = {s: missed for s, js in zip(sources, found) if (missed := names(s).writes - set(js))}
    assert lost == {}
    assert page.evaluate(BINDS, [module, ["f(a=1)\nprint('b = 2', c == 3)  # d = 4"]]) == [[]]
