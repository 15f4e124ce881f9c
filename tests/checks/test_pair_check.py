import os

import pytest
from scratch_cells import COLLAPSED, code, printed

from tools.notebooks import lessons, pair_difference


@pytest.fixture
def py(scratch_lesson):
    return scratch_lesson("Giriş\n\nSöz", code("a = 1\nb = 2", printed("x"), **COLLAPSED))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_accepts_a_pair_that_agrees(py, tmp_path):
    (tmp_path / "_toc.yml").write_text("root: lessons/ders\n")
    assert lessons(tmp_path) == [py]
    assert pair_difference(py) is None


@pytest.mark.parametrize("suffix", [".py", ".ipynb"])
@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Söz", "Laf", 4, "içerik"),
        ("b = 2", "b = 3", 8, "içerik"),
        ("hide-input", "hide-cell", 7, "etiketler"),
        ('"source_hidden": true', '"source_hidden": false', 7, "jupyter"),
    ],
)
def test_finds_an_edit_to_either_file_and_touches_neither(py, suffix, old, new, line, words):
    edit(py.with_suffix(suffix), old, new)
    os.utime(py.with_suffix(suffix), (1e9, 1e9))

    def state():
        return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in py.parent.iterdir()}

    before = state()
    difference = pair_difference(py)
    assert difference.startswith(f"ders.py:{line}: ") and words in difference
    assert state() == before


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[markdown]", "[raw]", "hücre türü"),
        ("b = 2\n", "b = 2\n\n# %%\nc = 3\n", "3. hücre ders.ipynb dosyasında yok"),
    ],
)
def test_finds_a_changed_or_added_cell(py, old, new, words):
    edit(py, old, new)
    assert words in pair_difference(py)


def test_finds_a_cell_only_in_the_notebook(py):
    py.write_text("# %% [markdown]\n# Giriş\n#\n# Söz\n", encoding="utf-8")
    assert "2. hücre yalnızca ders.ipynb" in pair_difference(py)


def test_reports_a_broken_or_missing_notebook(py):
    py.with_suffix(".ipynb").write_text("<<<<<<< HEAD")
    assert "okunamıyor" in pair_difference(py)
    py.with_suffix(".ipynb").unlink()
    assert "ders.ipynb yok" in pair_difference(py)
