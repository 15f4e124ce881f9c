import json
import os
import subprocess
import sys

import pytest

from tools.console import ROOT, CommandError
from tools.notebooks import pair_difference
from tools.refresh import refresh


def test_refresh_is_byte_stable_and_keeps_cell_metadata(book):
    py = book.lesson("a", "import time\nprint(1, flush=True)\ntime.sleep(0.1)\nprint(DEGER)")
    source, ipynb = py.read_bytes(), py.with_suffix(".ipynb")
    refresh(book.root)
    first = ipynb.read_bytes()
    ipynb.unlink()
    refresh(book.root)
    assert (py.read_bytes(), ipynb.read_bytes()) == (source, first)
    notebook = json.loads(first)
    assert notebook["cells"][1]["metadata"] == {
        "jupyter": {"source_hidden": True},
        "tags": ["hide-input"],
    }
    assert [output["text"] for output in notebook["cells"][2]["outputs"]] == [
        ["1\n", "ilk-deger\n"]
    ]
    assert "version" not in notebook["metadata"]["language_info"]


def test_an_edit_to_the_source_is_taken_and_one_to_the_notebook_is_protected(book):
    py = book.lesson("a", "print('bir')")
    refresh(book.root)
    book.replace("lessons/a.py", "bir", "iki")
    refresh(book.root, ["lessons/a.py"])
    assert pair_difference(py) is None

    book.replace("lessons/a.ipynb", "print('iki')", "print('defterde')")
    edited = book.read("lessons/a.ipynb")
    with pytest.raises(CommandError, match=r"(?s)olmayan bir değişiklik.*--to py:percent.*Atmak"):
        refresh(book.root)
    book.replace("lessons/a.py", "iki", "kaynakta")
    with pytest.raises(CommandError, match="elle taşıyıp"):
        refresh(book.root)
    assert book.read("lessons/a.ipynb") == edited

    keep = [sys.executable, "-m", "jupytext", "--to", "py:percent", "lessons/a.ipynb"]
    subprocess.run(keep, cwd=book.root, check=True)
    refresh(book.root)
    assert "defterde" in book.read("lessons/a.py")
    assert '"defterde\\n"' in book.read("lessons/a.ipynb")


def test_nothing_is_written_when_a_lesson_raises(book):
    book.lesson("a")
    book.lesson("b", "1 / 0")
    with pytest.raises(CommandError, match=r"(?s)b dersinde.*ZeroDivisionError"):
        refresh(book.root)
    assert book.executed() == ["a", "b"]
    assert not list(book.root.rglob("*.ipynb"))


def test_an_unreadable_notebook_is_kept(book):
    book.lesson("a")
    book.write("lessons/a.ipynb", "<<<<<<< HEAD")
    with pytest.raises(CommandError, match=r"a\.ipynb defter olarak okunamadı"):
        refresh(book.root)
    assert book.read("lessons/a.ipynb") == "<<<<<<< HEAD"


def test_an_unknown_name_lists_the_lessons(book):
    book.lesson("a")
    with pytest.raises(CommandError, match=r"ders yok: z\. Dersler: a"):
        refresh(book.root, ["z"])


def test_the_bytes_do_not_depend_on_the_hash_seed(book):
    py = book.lesson("a")
    code = (
        "import sys, pathlib, tools.refresh as r;"
        "print(r._read_source(pathlib.Path(sys.argv[1])).metadata)"
    )
    seen = {
        subprocess.check_output(
            [sys.executable, "-c", code, py], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "0123"
    }
    assert len(seen) == 1
