"""Each lesson's one native run: nbval, then the exercises. `sina` runs this before the build."""

import pytest

from tools.checks.execution import run_and_keep
from tools.console import ROOT
from tools.notebooks import lessons


@pytest.mark.spread
@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_nbval_passes_and_each_answer_gets_its_verdict(py, require):
    if not py.with_suffix(".ipynb").exists():
        require([f"{py.name}:1: defteri yok; `python kurs.py yenile` çalıştırın."])
    wrong = ROOT / "tests" / "exercises" / "wrong" / f"{py.stem}.txt"  # its absence has a test
    run = run_and_keep(py, wrong.read_text("utf-8") if wrong.exists() else "")
    require(run.stale + run.exercises)
