import pytest
from nbformat.v4 import new_output
from scratch_cells import code, html, printed

from tools.checks.execution import stale_outputs, stored_faults

SHOW = 'display({"text/html": "<b>0,5</b>", "text/plain": "0,5"}, raw=True)'


def test_accepts_true_outputs_and_writes_nothing(scratch_lesson):
    py = scratch_lesson(code("print(1 + 1)", printed("2")), code(SHOW, html("<b>0,5</b>", "0,5")))
    before = {path: path.read_bytes() for path in py.parent.iterdir()}
    assert stored_faults(py) == stale_outputs(py) == []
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
    [fault] = stale_outputs(scratch_lesson("Giriş", code("x = 1"), cell))
    assert fault.startswith(f"ders.py:8: {words}")


@pytest.mark.parametrize(
    ("cell", "words"),
    [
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
