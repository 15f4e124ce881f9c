import jupytext
import pytest

from tools import cache
from tools.build import build
from tools.checks.execution import run_and_keep
from tools.console import CommandError
from tools.preview import preview
from tools.refresh import KERNEL, refresh


def paired(book, name, *code):
    """A lesson whose notebook has no outputs, so any on the site come from the build."""
    py = book.lesson(name, *code)
    notebook = jupytext.read(py)
    notebook.metadata.kernelspec = KERNEL
    jupytext.write(notebook, py.with_suffix(".ipynb"))


def test_only_what_changed_is_executed_and_nothing_stale_is_published(book):
    paired(book, "a")
    paired(book, "b")
    book.write("eski.md", "# Eski\n")
    book.toc("lessons/a", "lessons/b", "eski")
    site = build(book.root)
    assert book.executed() == ["a", "b"]
    assert "ilk-deger" in book.read("_build/html/lessons/a.html")
    assert (site / "eski.html").exists()

    paired(book, "b", "print(DEGER.upper())")
    book.toc("lessons/a", "lessons/b")
    (book.root / "eski.md").unlink()
    build(book.root)
    assert book.executed() == ["b"]
    assert "ILK-DEGER" in book.read("_build/html/lessons/b.html")
    assert "ilk-deger" in book.read("_build/html/lessons/a.html")
    assert not (site / "eski.html").exists()

    book.replace("uretme_core/__init__.py", "ilk", "son")
    build(book.root)
    assert book.executed() == ["a", "b"]
    assert "son-deger" in book.read("_build/html/lessons/a.html")


def test_editing_a_self_check_executes_only_its_lesson(book):
    for name in "ab":
        book.write(f"uretme_core/alistirmalar/ders_{name}.py", "YANIT = 1\n")
        paired(book, name, f"from uretme_core.alistirmalar.ders_{name} import YANIT")
    notebooks = sorted(book.root.glob("lessons/*.ipynb"))
    for answer, executed in ((1, ["a", "b"]), (1, []), (2, ["b"])):
        book.write("uretme_core/alistirmalar/ders_b.py", f"YANIT = {answer}\n")
        cache.fill(book.root, book.root / "_build", notebooks)
        assert book.executed() == executed


@pytest.mark.parametrize("name", ["requirements.txt", "uretme_core/alt/x.py", "lessons/veri.csv"])
def test_the_cache_key_covers_pins_core_and_data(book, name):
    before = cache.key(book.root)
    book.write("uretme_core/__pycache__/x.pyc", "")
    assert cache.key(book.root) == before
    book.write(name, "1")
    assert cache.key(book.root) != before


def test_a_run_that_nbval_passed_gives_the_page_that_the_build_would(book, tmp_path):
    figure = "display({'image/png': 'AAAA', 'text/plain': 'şekil'}, raw=True)"
    good = book.lesson("a", f"print(1, flush=True)\nprint(2)\n{figure}\nprint(3)\n4")
    stale = book.lesson("b", "print('bir' * 2)")
    book.toc("lessons/a", "lessons/b")
    for name in ("a", "b"):  # nbval's kernel would import the installed core
        book.replace(f"lessons/{name}.py", "from uretme_core import DEGER", "DEGER = 0")
    refresh(book.root)
    book.replace("lessons/a.ipynb", '"AAAA"', '"BBBB"')  # nbval doesn't compare pixels
    book.replace("lessons/b.ipynb", "birbir", "eskimis")
    assert run_and_keep(good).stale == []
    assert run_and_keep(stale).stale != []
    book.executed()
    site = build(book.root)
    assert book.executed() == ["b"]
    own = build(book.root, tmp_path / "out")
    assert book.executed() == ["a", "b"]
    for page in ("lessons/a.html", "lessons/b.html"):
        assert (site / page).read_text("utf-8") == (own / page).read_text("utf-8")


def test_a_preview_executes_only_its_lesson_and_publishes_nothing(book, tmp_path):
    paired(book, "a")
    paired(book, "b", "1 / 0")
    book.toc("lessons/a", "lessons/b")
    preview(book.root, tmp_path / "preview", ["a"])
    assert book.executed() == ["a"]
    assert "ilk-deger" in (tmp_path / "preview" / "lessons" / "a.html").read_text("utf-8")
    assert (tmp_path / "preview" / "lessons" / "b.html").exists()
    assert not (book.root / "_build" / "html").exists()


def test_a_warning_fails_every_build(book, tmp_path, capfd):
    book.write("sayfa.md", "# Sayfa\n\n{py:func}`olmayan_islev`\n")
    book.toc("sayfa")
    for _ in range(2):
        with pytest.raises(CommandError, match="Uyarılar da hata"):
            build(book.root, tmp_path / "out")
        assert "olmayan_islev" in capfd.readouterr().err
    assert not (tmp_path / "out" / "html").exists()
    assert not (book.root / "_build").exists()


def test_a_raising_lesson_fails_every_build(book):
    paired(book, "a", "1 / 0")
    book.toc("lessons/a")
    for _ in range(2):
        with pytest.raises(CommandError, match=r"(?s)a dersinde.*ZeroDivisionError"):
            build(book.root)


def test_a_drifted_pair_is_not_published(book):
    paired(book, "a")
    book.replace("lessons/a.py", "print(DEGER)", "print(2)")
    with pytest.raises(CommandError, match=r"(?s)a\.py:\d+.*yenile"):
        build(book.root)
