import io
import random
from contextlib import redirect_stdout

import pytest
from kurs_runtime.claims import BROKEN
from kurs_runtime.output import CUT, MAX_CHARACTERS, MAX_EVENTS
from kurs_runtime.session import Session


def events(sources, target=-1, session=None, **lesson):
    found = []
    (session or Session()).run(sources, target % len(sources), found.append, **lesson)
    return found


def shown(*arguments):
    """What the target itself showed."""
    found = events(*arguments)
    start = max(i for i, event in enumerate(found) if event["kind"] == "cell")
    return "".join(event["text"] for event in found[start + 1 :])


def ran(*arguments):
    return [event["index"] for event in events(*arguments) if event["kind"] == "cell"]


@pytest.mark.parametrize("seed", range(10))
def test_any_order_gives_the_top_to_bottom_results(seed):
    cells = {
        "import random\nn, xs, rng = 1, [], random.Random(0)": "",
        "def f(): return n * 10\nf()": "10\n",
        "len(xs)": "0\n",
        "n += 1\nxs.append(n)\nxs": "[2]\n",
        "f(), xs": "(20, [2])\n",
        "xs += [5]\nsum(xs)": "7\n",
        "print(rng.randrange(100))": "49\n",
        "class K: sayi = 0\nk, it = K(), iter('ab')": "",
        "k.sayi += 1\nk.sayi, next(it)": "(1, 'a')\n",
        "n = 7\nf()": "70\n",
    }
    session, sources = Session(), list(cells)
    for i in random.Random(seed).choices(range(len(sources)), k=40):
        assert shown(sources, i, session) == cells[sources[i]], sources[i]


def test_an_edit_reruns_what_rests_on_it_and_nothing_else():
    session, sources = Session(), ["a = 1", "b = [2]", "c = a + 1", "b[0] + c"]
    assert ran(sources, 3, session) == [0, 1, 2, 3]
    assert ran(sources, 3, session) == [3]
    sources[0] = "a = 10"
    assert ran(sources, 3, session) == [0, 2, 3]
    assert shown(sources, 3, session) == "13\n"
    sources[2] = "pass"
    assert "NameError" in shown(sources, 3, session)


def test_a_finished_change_in_place_is_not_repeated_for_the_cells_below():
    session, sources = Session(), ["a = []", "a.append(1)", "a"]
    assert ran(sources, 2, session) == [0, 1, 2]
    assert ran(sources, 2, session) == [2]


@pytest.mark.parametrize(
    ("log", "row"),
    [
        ("[{'n': 0} for _ in range(9000)]", "a[7000]"),
        ("{key: [{'n': 0}] for key in range(9000)}", "a[7000][0]"),
    ],
)
def test_a_change_to_one_row_of_a_long_log_is_not_made_twice(log, row):
    session, sources = Session(), [f"a = {log}", f"{row}['n'] += 1\n{row}"]
    assert shown(sources, 1, session) == shown(sources, 1, session) == "{'n': 1}\n"


def test_a_value_is_looked_at_once_for_each_cell_that_rests_on_it():
    counting = "class Sayan:\n    def __repr__(self):\n        print('bakıldı')\n        return ''"
    session, sources = Session(), [f"{counting}\na = [Sayan()]", "b = a", "len(a)"]
    events(sources, 1, session)
    with redirect_stdout(io.StringIO()) as printed:
        events(sources, 2, session)
    assert printed.getvalue() == "bakıldı\n"


def test_a_failed_cell_stops_the_run_and_leaves_no_half_change():
    session, sources = Session(), ["a = []", "a.append(1)\n1 / 0", "a"]
    assert ran(sources, 2, session) == [0, 1]
    sources[1] = "a.append(2)"
    assert shown(sources, 2, session) == "[2]\n"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("1\n'ğ'", "'ğ'\n"),
        ("0", "0\n"),
        ("None", ""),
        ("1;", ""),
        ("", ""),
        ("print(1, end='')\n2", "12\n"),
        ("a = 1\nb = (", "SyntaxError: '(' was never closed"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_what_a_cell_shows(source, text):
    assert shown([source]) == text


def test_a_traceback_holds_only_the_readers_lines():
    sources = ["import json\ndef f():\n    json.loads('')", "f()"]
    error = events(sources)[-1]
    assert error["places"] == [
        {"cell": 1, "line": 1, "code": "f()"},
        {"cell": 0, "line": 3, "code": "json.loads('')"},
    ]
    assert error["text"].startswith("JSONDecodeError: ")
    assert len(events(["def f(): f()\nf()"])[-1]["places"]) <= 4
    assert events(["a = 1\nb = ("])[-1]["places"] == [{"cell": 0, "line": 2, "code": "b = ("}]


def test_a_failing_exercise_does_not_block_the_cells_below():
    sources = ["yanit = 1", "yanit = 2\n1 / 0", "yanit"]
    _, error, _, start, result = events(sources, exercises=[0, 1])
    assert (error["skipped"], result["text"]) == (True, "1\n")
    assert start["basis"]["cells"] == [0, 1, 2]  # mending the exercise outdates this output
    assert not events(sources)[-1]["skipped"]


def test_after_an_edit_the_lessons_assert_warns_once_and_the_cell_goes_on():
    originals = ["a = 1", "for _ in 'xy':\n    assert a == 1\na"]
    assert [event["kind"] for event in events(originals, originals=originals)][2:] == ["text"]
    *_, warning, result = events(["a = 2", originals[1]], originals=originals)
    assert (warning["why"], warning["places"][0]["line"], result["text"]) == (BROKEN, 2, "2\n")


@pytest.mark.parametrize(
    ("original", "edited"),
    [
        ("assert True", "assert False"),  # the reader's own
        ("def f(a):\n    assert a\nf(1)", "def f(a):\n    assert a\nf(0)"),  # a function's guard
        ("assert False", "assert False"),  # no edit excuses it
    ],
)
def test_other_asserts_stay_errors(original, edited):
    assert events([edited], originals=[original])[-1]["text"] == "AssertionError"


def test_a_verdict_says_whether_it_is_right_and_cannot_be_printed():
    check = "from uretme_core import alistirma\n@alistirma\ndef d(f): assert f() == 1, 'Bir.'"
    right, wrong, raised, printed = (
        events([check, answer])[-1]
        for answer in ("d(lambda: 1)", "d(lambda: 2)", "bir = 1\nd(lambda: bır)", "print('Doğru.')")
    )
    assert (right["right"], wrong["right"], raised["right"]) == (True, False, False)
    assert "`bır` değil, `bir` yazın." in raised["text"]
    assert raised["places"] == [{"cell": 1, "line": 2, "code": "d(lambda: bır)"}]
    assert printed["kind"] == "text"


def test_only_the_cores_tables_are_html():
    fake = "class A:\n    def _repr_html_(self): return '<b>'\nA()"
    assert events([fake])[-1]["kind"] == "text"
    assert events(["from uretme_core import Tablo\nTablo(['a'], [[1]])"])[-1]["kind"] == "html"


@pytest.mark.parametrize("line", ["print(1)", "print('x' * 999)", "print('x' * 99, end='')"])
def test_output_is_capped_and_an_error_still_shows(line):
    found = events([f"for _ in range(9000): {line}\n1 / 0"])
    assert len(found) <= MAX_EVENTS + 3
    assert sum(len(e["text"]) for e in found if e["kind"] == "text") <= MAX_CHARACTERS
    assert found[-2]["text"] == CUT
    assert "ZeroDivisionError" in found[-1]["text"]


def test_every_row_of_the_table_can_be_printed():
    assert shown(["for i in range(1260): print(i)"]).endswith("1259\n")


def test_progress_lines_cannot_flood_the_page(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 1.0)
    found = events([r"for _ in range(100): print('\r1/9\r', end='')"])
    assert found[1:] == [{"kind": "progress", "text": "1/9"}]
