import json
import os
import subprocess
import sys
from pathlib import Path

import jupytext
import nbformat
import pytest

from tools.console import ROOT, CommandError
from tools.notebooks import pair_difference
from tools.refresh import refresh
from tools.stamp import stamp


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


def save_as_lab_does(py, change):
    notebook = nbformat.read(py.with_suffix(".ipynb"), 4)
    change(notebook.cells)
    stamp(notebook)
    nbformat.write(notebook, py.with_suffix(".ipynb"))
    jupytext.write(notebook, py, fmt="py:percent")


def test_attachments_stay_with_their_cells(book):
    py = book.lesson("a")
    refresh(book.root)
    pasted = "![](attachment:image.png)"  # some editors give every picture this name
    added = [
        nbformat.v4.new_markdown_cell(pasted, attachments={"image.png": {"image/png": "AAAA"}}),
        nbformat.v4.new_markdown_cell(pasted, attachments={"image.png": {"image/png": "BBBB"}}),
        nbformat.v4.new_raw_cell("ham", attachments={"ek.png": {"image/png": "CCCC"}}),
        nbformat.v4.new_markdown_cell(
            "![](attachment:%C3%A7%201.png) son", attachments={"ç 1.png": {"image/png": "DDDD"}}
        ),
    ]
    save_as_lab_does(py, lambda cells: cells.extend(added))
    book.replace("lessons/a.py", "# ![](attachment:%C3%A7%201.png) son", "# Başka")
    book.replace("lessons/a.py", "# # Başlık", "# # Başlık ![](attachment:%C3%A7%201.png)")
    for _ in range(2):
        refresh(book.root)
        cells = json.loads(book.read("lessons/a.ipynb"))["cells"]
        first, second, raw, moved = (cell.attachments for cell in added)
        expected = [moved, None, None, first, second, raw, None]
        assert [cell.get("attachments") for cell in cells] == expected
    assert len(book.copies("a.ipynb")) == 1


def test_every_notebook_that_is_replaced_is_copied_first(book):
    py = book.lesson("a")
    refresh(book.root)
    source, replaced = book.read("lessons/a.py"), []
    for change in (
        lambda cells: cells[2].outputs[0].update(text="bir daha çıkmayacak sonuç"),
        lambda cells: cells[2].metadata.update(notum="yalnızca defterde"),
        lambda cells: cells.append(nbformat.v4.new_raw_cell("kaynaktan silinen hücre")),
    ):
        save_as_lab_does(py, change)
        book.write("lessons/a.py", source)
        replaced.append(book.read("lessons/a.ipynb"))
        refresh(book.root)
    assert book.copies("a.ipynb") == replaced


@pytest.mark.parametrize("failing", ["copy", "write"])
def test_a_failure_to_copy_or_write_leaves_the_notebook_whole(book, monkeypatch, failing):
    book.lesson("a", "print('bir')")
    refresh(book.root)
    book.replace("lessons/a.py", "bir", "iki")
    before = {path: path.read_bytes() for path in (book.root / "lessons").iterdir()}

    def fill_the_disk(path, content):
        with path.open("wb") as file:
            file.write(content[:9])
        raise OSError("disk dolu")

    if failing == "copy":
        book.write("yedekler", "")
    else:
        monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(OSError):
        refresh(book.root)
    assert {path: path.read_bytes() for path in (book.root / "lessons").iterdir()} == before
