"""Each lesson's exercises have their parts, and the checks on exercises can fail.

tests/checks/test_lesson_runs.py tries the lessons' own answers, in nbval's kernel.
"""

from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell

from tools.checks.execution import run_lesson
from tools.checks.exercises import shape_faults
from tools.console import ROOT
from tools.notebooks import lessons

CHECKERS = """\
from unittest.mock import Mock
from uretme_core import alistirma
cizim = Mock()
@alistirma
def denetle(f):
    assert f() == 4, 'Dört olmalı.'
@alistirma
def gevsek(f):
    assert f() > 0, 'Artı olmalı.'
@alistirma
def sessiz(f):
    assert f() == 4"""
FIGURE = "import math\nsekilden = 4\n_ = cizim.sun()"


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_every_exercise_has_its_parts(py, require):
    wrong = (Path(__file__).parent / "wrong" / f"{py.stem}.txt").read_text("utf-8")
    require(shape_faults(py, wrong))


def exercise(starter="raise NotImplementedError", solution="return 4", check="denetle", hint="?"):
    """The starter's cell, the Markdown below it, and a wrong answer."""

    def answer(body):
        return f"def f():\n    {body}\n{check}(f)\n"

    return (
        new_code_cell(f"baslangictan = 4\n{answer(starter)}", metadata={"tags": ["alistirma"]}),
        f"<details><summary>İpucu</summary>\n\n{hint}\n\n</details>\n\n"
        f"<details><summary>Çözüm</summary>\n\n```python\n{answer(solution)}```\n</details>",
        f"# %%\n{answer('return 5')}",
    )


@pytest.fixture
def lesson(scratch_lesson):
    """Write a lesson, and return it with its wrong answers."""

    def write(*exercises, above=(), below=()):
        cells = [*map(new_code_cell, [CHECKERS, FIGURE, *above])]
        cells += [cell for parts in exercises for cell in parts[:2]]
        py = scratch_lesson(*cells, *map(new_code_cell, below))
        return py, "".join(wrong for *_, wrong in exercises)

    return write


def test_sound_exercises_pass(lesson):
    last = exercise(solution="return math.floor(4.5)")
    py, wrong = lesson(exercise(), exercise(), last, above=["import math"], below=["denetle"])
    assert shape_faults(py, wrong) == run_lesson(py, wrong).exercises == []


@pytest.mark.parametrize(
    ("count", "hint", "extra", "words"),
    [(2, "?", "", "en az üç"), (3, "", "", "ipucu"), (3, "?", "# %%\n", "4 yanlış yanıt")],
)
def test_a_missing_part_is_found(lesson, count, hint, extra, words):
    py, wrong = lesson(*(exercise(hint=hint) for _ in range(count)))
    assert words in shape_faults(py, wrong + extra)[0]


def test_each_planted_fault_is_found(lesson):
    plants = [
        (exercise(solution="return 3"), "alıştırma 1: çözüm için"),
        (exercise(check="gevsek"), "alıştırma 2: yanlış yanıt için"),
        (exercise(check="sessiz"), "alıştırma 3: yanlış yanıt için"),  # it doesn't say why
        (exercise(starter="return 4"), "alıştırma 4: başlangıç hücresi için"),
        (exercise(solution="return sekilden"), "alıştırma 5: çözüm için"),
        (exercise(solution="return baslangictan"), "alıştırma 6: çözüm için"),
        (exercise(solution="return ("), "alıştırma 7: çözüm hata verdi"),
    ]
    exercises, expected = zip(*plants)
    py, wrong = lesson(*exercises, above=["def g():\n    return math.pi"], below=["baslangictan"])
    expected += (
        "başlangıç hücreleri atlanınca",
        "şekil hücresinde tanımlanan adı kullanıyor: math",
    )
    for words, fault in zip(expected, run_lesson(py, wrong).exercises, strict=True):
        assert words in fault


def test_a_lesson_that_stops_does_not_pass_untried(lesson):
    [fault] = run_lesson(*lesson(exercise(), above=["1 / 0"])).exercises
    assert "denenemedi" in fault
