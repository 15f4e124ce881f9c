"""Each usual mistake gets its own explanation, wherever it is made and in either Python."""

import ast
import json
import subprocess

import jupytext
import pytest
from kurs_runtime.mistakes import COMMA_WARNING, decimal_commas

from tools.console import ROOT, under_ci
from tools.frontend import find_node
from tools.notebooks import lessons
from uretme_core.hatalar import Neden

from . import mistakes
from .test_session import events

PYODIDE = """
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.mountNodeFS("/kurs", ".");
console.log(python.runPython(`
import json, sys
sys.path += ["/kurs", "/kurs/book/_app/cells", "/kurs/book/_app/atolye"]
from tests.runtime.mistakes import all_faults
json.dumps(all_faults())`));
"""


def test_each_mistake_gets_its_own_advice_in_a_cell_a_check_and_the_code_box():
    assert mistakes.all_faults() == []


def test_so_it_does_in_the_pages_python_which_words_errors_otherwise():
    programs = find_node()
    if not under_ci() and not (programs and (ROOT / "node_modules" / "pyodide").exists()):
        pytest.skip("needs Node.js and the npm packages that a build installs")
    command = [programs[0], "--input-type=module", "--eval", PYODIDE]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    assert json.loads(printed) == []


@pytest.mark.parametrize("place", [mistakes.in_a_cell, mistakes.in_a_check])
def test_so_does_a_mistake_in_pandas(place):
    assert list(mistakes.faults(mistakes.WITH_PANDAS, place, mistakes.FRAME)) == []


def test_every_explanation_has_a_case():
    assert {*Neden} <= {*mistakes.RUNNING, *mistakes.IN_A_CELL, *mistakes.WITH_PANDAS}


@pytest.mark.parametrize(
    ("code", "python", "turkish"),
    [
        ("yanit = c", "NameError", '`"c"`'),
        ("sqrt(3)", "NameError", "`from math import sqrt`"),
        ("sum = 0\nsum([1])", "TypeError", "`sum` hazır"),
        ("satir('okuma')", "TypeError", "`satir[…]`"),
        ("satir['kişi']", "KeyError", "`kişi` değil, `kisi`"),
        ("sayılar", "NameError", "`sayılar` değil, `sayilar`"),
        ("pd.read_csv('a')", "NameError", "tarayıcıda yok"),
        ("open('yok_boyle.csv')", "FileNotFoundError", "Atölye"),
        ("return 1", "SyntaxError", "fonksiyonun içinde"),
        (
            "from uretme_core import *\n"
            "hazirla(bol(aboneler()), [oznitelik('a', lambda s: s('hane'))])",
            "",
            "`s[…]`",
        ),
    ],
)
def test_the_explanation_names_the_readers_words_beside_pythons_message(code, python, turkish):
    error = events(["satir, sayilar = {'kisi': 3}, []", code])[-1]
    assert error["text"].startswith(python)
    assert turkish in error["why"]
    assert error["places"][-1]["cell"] == 1


def test_a_starter_waits_for_its_answer():
    assert mistakes.in_a_check("'Belge.'\nraise NotImplementedError") == "Yanıt bekleniyor.\n"


def test_a_lessons_hint_is_given_for_an_error_that_is_not_recognised():
    assert "Dersin ipucu." in mistakes.in_a_check("1 / 0")


def test_pythons_english_warning_does_not_come_before_the_explanation(recwarn):
    assert [event["kind"] for event in events(["2(3 / 5)"])] == ["cell", "error"]
    assert not recwarn


def test_the_librarys_own_message_gets_no_general_advice():
    error = events(["from uretme_core import *\nbol(aboneler(), grup='yok')"])[-1]
    assert "yok" in error["text"]
    assert error["why"] == ""


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("a = 1\nesik = 0,5", [2]),
        ("def f(x):\n    return x * 1,5", [2]),
        ("a = (2 * 0,5)", [1]),
        ("a, b = 1,2", []),
        ("a = (1,2)", []),
        ("a = 1, 2", []),
        ("a = [1,2]", []),
        ("for a in 1,2: pass", []),
        ("a = round(1.25,1)", []),
    ],
)
def test_a_decimal_comma_that_python_accepts_is_pointed_out(code, lines):
    warnings = [event for event in events([code]) if event.get("why") == COMMA_WARNING]
    assert [warning["places"][0]["line"] for warning in warnings] == lines


def test_no_lesson_cell_is_taken_for_a_decimal_comma():
    cells = [c for py in lessons(ROOT) for c in jupytext.read(py).cells if c.cell_type == "code"]
    assert [c.source for c in cells if decimal_commas(ast.parse(c.source), c.source)] == []
