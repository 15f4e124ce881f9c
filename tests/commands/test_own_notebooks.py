"""Only what _toc.yml lists is a lesson, whatever else is in lessons/."""

import jupytext
import pytest

from tools import cache
from tools.build import build
from tools.checks.project import layout_faults, machine_traces, private_imports
from tools.console import CommandError
from tools.notebooks import lessons
from tools.refresh import refresh

NAMES = ["Untitled", "a-Copy1", "Çalışma notlarım (2)", "deneme [1]", "ödevler/ilk"]
CODE = "from os import _exit\nopen('" + "/".join(["", "home", "ayse", "veri.csv"]) + "')\n"


def add_own_notebooks(book):
    notebook = jupytext.writes(jupytext.reads(CODE, "py:percent"), "ipynb")
    return [
        book.write("lessons/eşsiz.ipynb", notebook),
        *(book.write(f"lessons/{name}.ipynb", notebook) for name in NAMES),
        *(book.write(f"lessons/{name}.py", CODE) for name in NAMES),
    ]


def test_they_are_neither_refreshed_nor_published(book):
    book.lesson("a")
    own = {path: path.read_bytes() for path in add_own_notebooks(book)}
    book.write("yedekler/dün/a.ipynb", "<<<<<<< HEAD")
    refresh(book.root)
    site = build(book.root)
    assert [page.name for page in (site / "lessons").iterdir()] == ["a.html"]
    assert {path: path.read_bytes() for path in own} == own


def test_they_are_outside_the_cache_key_but_a_module_is_not(book):
    book.lesson("a")
    before = cache.key(book.root)
    add_own_notebooks(book)
    assert cache.key(book.root) == before
    book.write("lessons/yardimci.py", "")
    assert cache.key(book.root) != before


@pytest.mark.parametrize("check", [layout_faults, machine_traces, private_imports])
def test_they_fail_no_check(book, check):
    add_own_notebooks(book)
    assert check(book.root) == []


def test_a_notebook_becomes_a_lesson_by_being_listed(book):
    py = book.write("lessons/6_1_yeni.py", "")
    with pytest.raises(CommandError, match=r"(?s)ders yok: 6\.1.*_toc\.yml"):
        refresh(book.root, ["6.1"])
    for entry in ("lessons/6_1_yeni", "lessons/6_1_yeni.ipynb"):
        book.toc(entry)
        assert lessons(book.root) == [py]


def test_a_broken_table_of_contents_is_named(book):
    book.write("_toc.yml", "chapters: [")
    with pytest.raises(CommandError, match=r"_toc\.yml okunamadı"):
        refresh(book.root)
