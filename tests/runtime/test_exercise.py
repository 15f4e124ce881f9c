"""An exercise always answers, for itself alone, and can't break its lesson."""

import re

import jupytext
import pytest
from kurs_runtime.exercise import COMMENTED, FAILED, INDENTED, LOST
from kurs_runtime.output import CUT
from kurs_runtime.session import Session

from tools.console import ROOT

CHECKS = """from uretme_core import alistirma
@alistirma
def denetle_1(f): assert f() == 1, "Bir."
@alistirma
def denetle_2(yanit): assert yanit == 2, "İki."
once, ALTI = 1, [1, 2]"""
UNWRITTEN = "def unwritten():\n    raise NotImplementedError\n"
LESSON = [
    CHECKS,
    "def f():\n    raise NotImplementedError\nyanit = None\ndenetle_1(f)",
    "yanit = None\ndenetle_2(yanit)",
    "once, sum(ALTI)",
]


def events(edits, target, session=None, lesson=LESSON, exercises=(1, 2)):
    """What is shown from the start of the last cell that runs."""
    sources, found = [edits.get(i, source) for i, source in enumerate(lesson)], []
    (session or Session()).run(sources, target, found.append, lesson, exercises)
    return found[max(i for i, event in enumerate(found) if event["kind"] == "cell") + 1 :]


@pytest.mark.parametrize(
    "noise", ["print(1)", "print('x' * 999, end='')", "goster(Tablo(['a'], []))"]
)
@pytest.mark.parametrize(
    ("end", "text"),
    [
        ("return 1", "Doğru."),
        ("return 0", "Henüz değil: Bir."),
        ("return unwritten()", "Yanıt bekleniyor."),
        ("raise ValueError('x' * 10**6)", "Kodunuz hata verdi"),
    ],
)
def test_the_verdict_shows_whatever_was_printed(noise, end, text):
    code = f"def f():\n    for _ in range(5001): {noise}\n    {end}\ndenetle_1(f)"
    code = "from uretme_core import Tablo, goster\n" + UNWRITTEN + code
    *_, cut, verdict = events({1: code}, 1)
    assert cut["text"] == CUT and verdict["text"].startswith(text)


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("def f():\n    return 1\n\n    denetle_1(f)", INDENTED),
        ("if False:\n\tdenetle_1(f)", INDENTED),
        ("def f(): return 1\n# denetle_1(f)", COMMENTED),
        ("def f():\n    return 1\n    #denetle_1(f)", COMMENTED),
        ("def f(): return 1", LOST),
        ("denetle_1", LOST),
        ("", LOST),
        ("denetle_1 = print\ndenetle_1('Doğru.')", LOST),
        ("1 / 0\ndenetle_1(lambda: 1)", FAILED),
        ("def f(:\ndenetle_1(f)", FAILED),
        ("import sys\ndenetle_1(sys.exit)", FAILED),
    ],
)
def test_a_check_that_never_ran_says_why(code, why):
    assert events({1: code}, 1)[-1]["why"] == why.format("denetle_1(f)")


def test_an_error_in_a_cell_above_leaves_the_answer_unchecked_too():
    assert events({0: CHECKS + "\n1 / 0"}, 1)[-1]["why"] == FAILED


@pytest.mark.parametrize(
    "code", [LESSON[1], "if True:\n    denetle_1(lambda: 1)", "denetle_1(lambda: 1)\n1 / 0"]
)
def test_a_check_that_ran_draws_no_warning(code):
    assert "warning" not in [event["kind"] for event in events({1: code}, 1)]


@pytest.mark.parametrize("call", ["denetle_1", "denetle_2 = denetle_1\ndenetle_2"])
def test_another_exercises_check_gives_no_verdict(call):
    remark, warning = events({2: f"{call}(lambda: 1)"}, 2)
    assert (
        remark["kind"] == "remark"
        and "`denetle_1` bu alıştırmanın denetimi değil" in remark["text"]
    )
    assert "`denetle_2(yanit)`" in warning["why"]


@pytest.mark.parametrize(
    "code",
    [
        "once = sum = denetle_2 = None",
        "del once",
        "ALTI.append(5)",
        "for once in 'ab': ALTI[0] = once",
        "from numpy import *",
        "def g():\n    global once\n    once = 9\ng()",
        "once = (",
    ],
)
def test_an_exercise_changes_nothing_of_the_lessons(code):
    session, edits = Session(), {1: code, 2: "denetle_2(sum(ALTI) - once)"}
    events(edits, 1, session)
    assert events(edits, 3, session) == [{"kind": "text", "text": "(1, 3)\n"}]
    assert events(edits, 2, session)[-1]["right"]


def test_a_later_exercise_may_use_a_readers_function_but_not_an_earlier_answer():
    session, first = Session(), "def iki(): return 2\nyanit = 2"
    assert events({1: first, 2: "denetle_2(iki())"}, 2, session)[-1]["right"]
    error, _ = events({1: first, 2: "yanıt = 5\ndenetle_2(yanit)"}, 2, session)
    assert error["text"].startswith("NameError")


def in_lesson(name, old, new, target):
    """The events of the cell that holds `target`, once `old` has been changed to `new`."""
    [py] = (ROOT / "lessons").glob(f"{name}_*.py")
    lesson = [cell.source for cell in jupytext.read(py).cells if cell.cell_type == "code"]
    [edited], [index] = ([i for i, s in enumerate(lesson) if words in s] for words in (old, target))
    found = events({edited: lesson[edited].replace(old, new)}, index, lesson=lesson, exercises=())
    return "".join(event.get("text", "") for event in found if event["kind"] != "figure")


SEVENTH = "esik_40]", 'esik_40, oznitelik("yedinci", lambda s: s["hane"] ** 2)]'
NO_FIRST = "ALTI = [kisi_basi, ", "ALTI = ["


@pytest.mark.parametrize(
    ("name", "edit", "target", "pattern"),
    [
        ("3_1", SEVENTH, "TURLER =", "7 öznitelik.*>yedinci<"),
        ("3_1", SEVENTH, "üst üste", "7 öznitelik.*>yedinci<"),
        ("3_1", NO_FIRST, "TURLER =", r">son_ilk_fark</\w+>\s*<[^>]*>fark<"),
        ("3_1", NO_FIRST, "üst üste", "ilk ikisi(?!.*üçü)"),
        ("3_1", (" bolge_ustu, esik_25", " esik_25"), "ornekler =", "5 yeni sayı"),
        ("1_3", ("12, 20]", "12, 20, 30]"), "def yaprak_sayisi", "Ağaçların.*>30<"),
        ("3_3", ("egitim, 4)", "egitim, 5)"), "İki yöntemin", "ilk 5 sütunu.*>5<"),
    ],
)
def test_a_table_follows_the_list_that_it_is_made_from(name, edit, target, pattern):
    assert re.search(pattern, in_lesson(name, *edit, target), re.DOTALL)
