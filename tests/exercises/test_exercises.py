from functools import partial
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell

from tools.checks.exercises import exercise_faults
from tools.console import ROOT
from tools.notebooks import lessons


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_solutions_pass_and_wrong_answers_do_not(py, require):
    wrong = (Path(__file__).parent / "wrong" / f"{py.stem}.txt").read_text("utf-8")
    require(exercise_faults(py, wrong))


def answer(body):
    return f"def f():\n    {body}\ndenetle(f)\n"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({}, None),
        ({"count": 2}, "en az üç"),
        ({"hint": ""}, "ipucu"),
        ({"solution": "return 3"}, "çözüm için"),
        ({"check": "assert f() > 0, 'Artı olmalı.'"}, "yanlış yanıt için"),
        ({"check": "assert f() == 4"}, "yanlış yanıt için"),  # rejects without saying why
        ({"starter": "return 4"}, "başlangıç hücresi için"),
    ],
)
def test_the_check_can_fail(scratch_lesson, change, fault):
    parts = {
        "count": 3,
        "hint": "Toplayın.",
        "solution": "return 4",
        "check": "assert f() == 4, 'Dört olmalı.'",
        "starter": "raise NotImplementedError",
    } | change
    checker = (
        f"from uretme_core import alistirma\n@alistirma\ndef denetle(f):\n    {parts['check']}"
    )
    starter = partial(new_code_cell, answer(parts["starter"]), metadata={"tags": ["alistirma"]})
    after = (
        f"<details><summary>İpucu</summary>\n\n{parts['hint']}\n\n</details>\n\n"
        "<details><summary>Çözüm</summary>\n\n"
        f"```python\n{answer(parts['solution'])}```\n</details>"
    )
    cells = [cell for _ in range(parts["count"]) for cell in (starter(), after)]
    py = scratch_lesson(new_code_cell(checker), *cells)
    faults = exercise_faults(py, f"# %%\n{answer('return 5')}" * parts["count"])
    assert fault in faults[0] if fault else not faults
