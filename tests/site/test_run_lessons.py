"""Every cell of every lesson, run through its button, against the notebook's stored output."""

import json

import nbformat
import pytest

import uretme_core
from tools.checks.shape import for_jupyter, sections
from tools.console import ROOT
from tools.notebooks import lessons
from uretme_core import gercek, model
from uretme_core.sekil.sunum import MIME

from .running import lesson_cells, require_runtime, run, visit

SAMPLE = ["0_1", "2_2", "2_3", "4_1", "5_5", "5_6", "5_8"]  # what plain `sina` runs
IN_PAGE = [py for py in lessons(ROOT) if not for_jupyter(py)]
WITH_LIBRARIES = ["İş Başında", "Daha Derine"]
# Neighbouring texts are joined. A table counts by its cells, since the page adds its own layout.
NORMAL = """(parts) => parts.reduce((all, [kind, text]) => {
    if (kind === "html") {
        const box = document.createElement("template");
        box.innerHTML = text;
        const cells = [...box.content.querySelectorAll("caption, th, td")];
        text = cells.map((c) => [c.localName, c.cellIndex, c.style.textAlign, c.textContent]);
    }
    if (kind === "text" && all.at(-1)?.[0] === "text") all.at(-1)[1] += text;
    else all.push([kind, text]);
    return all;
}, [])"""
LIVE = """(live) => [...live.children].map((part) =>
    part.matches(".chart") ? ["figure", JSON.parse(part.dataset.spec)] :
    part.matches(".text_html") ? ["html", part.innerHTML] : ["text", part.textContent])"""

# Lists the cells that Python starts. It is made at the first run, after this.
WATCH = """() => {
    window.started = [];
    window.Worker = class extends Worker {
        constructor(...parts) {
            super(...parts);
            this.addEventListener("message", ({ data }) => {
                const { kind, index } = JSON.parse(data);
                if (kind === "cell") started.push(index);
            });
        }
    };
}"""


def stored(cell):
    for output in cell.outputs:
        if output.output_type == "stream":
            yield "text", output.text
        elif MIME in output.data:
            yield "figure", json.loads(json.dumps(output.data[MIME]))
        elif "text/html" in output.data:
            yield "html", output.data["text/html"]
        else:
            yield "text", output.data["text/plain"] + "\n"


def test_the_sample_uses_every_model_and_table():
    code = "".join(py.read_text("utf-8") for py in lessons(ROOT) if py.stem[:3] in SAMPLE)
    models = [name for name in model.__all__ if name in uretme_core.__all__ and name.islower()]
    unused = [name for name in (*models, *gercek.__all__, "aboneler") if f"{name}(" not in code]
    assert models and unused == []


@pytest.mark.spread
@pytest.mark.parametrize(
    "py",
    [pytest.param(p, marks=[] if p.stem[:3] in SAMPLE else pytest.mark.tam) for p in IN_PAGE],
    ids=lambda py: py.stem,
)
def test_every_cell_gives_its_stored_output(page, base_url, site, py):
    require_runtime(site)
    notebook = nbformat.read(py.with_suffix(".ipynb"), as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    cells = visit(page, base_url, py.stem)
    data = lesson_cells(page)
    assert [cell["source"] for cell in data] == [cell.source for cell in code]
    assert cells.count() == len(code)
    page.evaluate(WATCH)
    ran, parts = 0, sections(py)
    excused = [c.source for title in WITH_LIBRARIES for c in parts.get(title, [])]
    for cell, about, source in zip(cells.all(), data, code):
        assert cell.locator(".cell_input pre").text_content().strip() == source.source.strip()
        if about["missing"]:
            is_exercise = "alistirma" in source.metadata.get("tags", [])
            assert "pd.read_csv(" in source.source if is_exercise else source.source in excused
            assert cell.locator(".run-note a[href$='kurulum.html']").count() == is_exercise
            assert about["missing"][0] in cell.locator(".run-note").text_content()
            assert cell.locator("button.run").count() == 0
            assert cell.locator(".cell_output:not(.live)").is_visible() == bool(source.outputs)
            continue
        for summary in cell.locator(".folded-code:not([open]) > summary").all():
            summary.click()
        assert run(cell) == "Bitti.", cell.locator(".live").text_content()
        expected = page.evaluate(NORMAL, [list(part) for part in stored(source)])
        live = page.evaluate(NORMAL, cell.locator(".live").evaluate(LIVE))
        assert live == expected, source.source
        for chart in cell.locator(".live .chart").all():
            chart.locator(".plot svg").wait_for()
        ran += 1
    assert ran >= 3  # the exercises, at the least
    started = page.evaluate("started")
    assert len(started) == ran, f"read from the top, the lesson runs a cell twice: {started}"


@pytest.mark.parametrize("py", list(filter(for_jupyter, lessons(ROOT))), ids=lambda py: py.stem)
def test_a_lesson_for_jupyter_says_so_once_and_shows_its_plots(page, base_url, site, py):
    require_runtime(site)
    visit(page, base_url, py.stem)
    assert "sayfada çalışmaz" in page.text_content(".run-intro:has(a[href$='kurulum.html'])")
    assert page.locator("button.run, .run-note, table.dataframe").count() == 0
    assert page.locator(".cell_output img").count() == py.read_text("utf-8").count("plt.show()") > 0
