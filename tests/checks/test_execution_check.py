import pytest
from nbformat.v4 import new_output
from scratch_cells import code, figure, html, printed

from tools.checks.execution import run_lesson, stored_faults
from uretme_core import sekil

SHOW = 'display({"text/html": "<b>0,5</b>", "text/plain": "0,5"}, raw=True)'


def test_accepts_true_outputs_and_writes_nothing(scratch_lesson):
    py = scratch_lesson(code("print(1 + 1)", printed("2")), code(SHOW, html("<b>0,5</b>", "0,5")))
    before = {path: path.read_bytes() for path in py.parent.iterdir()}
    run = run_lesson(py)
    assert stored_faults(py) == run.stale == []
    assert {path: path.read_bytes() for path in py.parent.iterdir()} == before


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (code("print(1 + 1)", printed("3")), "hücrenin çıktısı kayıtlı çıktıdan farklı"),
        (code(SHOW, html("<b>0,6</b>", "0,5")), "hücrenin çıktısı kayıtlı çıktıdan farklı"),
        (code("1 / 0"), "hücre çalışırken hata verdi"),
    ],
    ids=["text", "html", "raises"],
)
def test_nbval_refuses(scratch_lesson, cell, words):
    run = run_lesson(scratch_lesson("Giriş", code("x = 1"), cell, code("y = 2")))
    [fault] = run.stale
    assert fault.startswith(f"ders.py:8: {words}")
    assert run.notebook is None


@pytest.mark.parametrize(("height", "faults"), [(0.5, 0), (0.50001, 1)])
def test_nbval_compares_a_figures_numbers(scratch_lesson, monkeypatch, height, faults):
    draw, shown = "sekil.nokta([dict(x=1, y={})], 'x', 'y').sun(alt='Nokta')", []
    monkeypatch.setattr("builtins.display", shown.append, raising=False)
    exec(draw.format(0.5), {"sekil": sekil})
    stored = figure("Nokta", spec=shown[0].tanim)
    cell = code(f"from uretme_core import sekil\n{draw.format(height)}", stored)
    assert len(run_lesson(scratch_lesson(cell)).stale) == faults


@pytest.mark.parametrize(
    "cell",
    [code("# NBVAL_SKIP\nprint(1)", printed("1")), code("import uretme_core")],
    ids=["an exempted cell", "another book's core"],
)
def test_a_run_that_differs_from_the_builds_is_not_published(scratch_lesson, cell):
    run = run_lesson(scratch_lesson(cell))
    assert (run.stale, run.notebook) == ([], None)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (code("%xmode Plain"), "düz Python değil"),
        (code("x = 1", count=None), "çalıştırılmamış"),
        (code("# NBVAL_SKIP\nx = 1"), "NBVAL_SKIP"),
        (code("## NBVAL_IGNORE_OUTPUT\nx = 1"), "NBVAL_IGNORE_OUTPUT"),
        (code("#NBVAL_RAISES_EXCEPTION\nx = 1"), "NBVAL_RAISES_EXCEPTION"),
        (code("# PYTEST_VALIDATE_IGNORE_OUTPUT\nx = 1"), "PYTEST_VALIDATE"),
        (code("x = 1", tags=["nbval-ignore-output"]), "nbval-ignore-output"),
        (code("x = 1", tags=["nbval-skip"]), "nbval-skip"),
        (code("x = 1", tags=["pytest-validate-ignore-output"]), "pytest-validate"),
        (code("x = 1", tags=["raises-exception"]), "raises-exception"),
        (code("x = 1", tags=["skip-execution"]), "skip-execution"),
        (code("x = 1", printed("Uyarı", "stderr")), "stderr"),
        (code("x = 1", new_output("error", ename="KeyError", evalue="", traceback=[])), "KeyError"),
    ],
)
def test_refuses_what_nbval_would_pass(scratch_lesson, cell, words):
    [fault] = stored_faults(scratch_lesson(cell))
    assert fault.startswith("ders.py:2: ") and words in fault
