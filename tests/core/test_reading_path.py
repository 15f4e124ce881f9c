"""The code that book/kod.md walks a learner through stays short and plain."""

import ast
import doctest
import re

import pytest

from tools.console import ROOT

PAGE = ROOT / "book" / "kod.md"
FILES = dict.fromkeys(re.findall(r"\{literalinclude\} \.\./(\S+)", PAGE.read_text("utf-8")))
MOST_LINES = 500  # blank lines aside
BIT_OPERATORS = (ast.BitAnd, ast.BitXor, ast.LShift, ast.RShift, ast.Invert)


def tricks(source):
    """Caches, identities and bit masks."""
    found = []
    for node in ast.walk(ast.parse(source)):
        name = getattr(node, "id", None) or getattr(node, "attr", "")
        if isinstance(node, BIT_OPERATORS) or re.search("cache|mask|bit_count|^id$", name):
            found.append(name or type(node).__name__)
    return found


def test_the_path_is_seven_short_files_without_tricks():
    sources = [(ROOT / name).read_text("utf-8") for name in FILES]
    assert len(sources) == 7
    assert sum(bool(line.strip()) for s in sources for line in s.splitlines()) <= MOST_LINES
    assert [trick for source in sources for trick in tricks(source)] == []


@pytest.mark.parametrize("source", ["a & b", "id(x)", "@functools.cache\ndef f(): ...", "maske"])
def test_a_trick_is_found(source):
    assert tricks(source)


def test_the_pages_examples_give_what_it_shows():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
