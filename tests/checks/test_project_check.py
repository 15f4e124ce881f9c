import shutil
import subprocess
from pathlib import Path

import pytest

from tools.checks.project import files, layout_faults, machine_traces, private_imports

TOC = "root: book/index\nparts:\n- chapters:\n  - file: lessons/ders\n  # - file: lessons/yeni\n"
# Joined here so that this file holds none of them.
TRACES = [
    "/".join(["", "home", "ayse", "kurs"]),
    "/".join(["", "tmp", "ipykernel_1", "2.py"]),
    "/".join(["file:", "", "", "Users", "ayse"]),
    "\\".join(["C:", "Users", "ayse", "AppData"]),
    ".".join(["https://registry", "npmjs", "invalid/a.tgz"]),
    " ".join(["--index-url", "https://example.org/simple"]),
]


@pytest.mark.all_lessons
def test_project_holds_no_trace_of_a_machine(root, require):
    require(machine_traces(root))


@pytest.mark.parametrize("trace", TRACES)
def test_finds_a_trace_without_git(tmp_path, trace):
    (tmp_path / ".gitignore").write_text("_build/\n")
    (tmp_path / "_build").mkdir()
    (tmp_path / "_build" / "log.txt").write_text(trace)
    (tmp_path / "a.txt").write_text(f"https://example.org/home/a book/tmp/b\nbkz. {trace}\n")
    [fault] = machine_traces(tmp_path)
    assert fault.startswith("a.txt:2: ")


@pytest.mark.skipif(not shutil.which("git"), reason="git kurulu değil")
def test_with_git_only_tracked_files_count(tmp_path):
    for name in ["a.txt", "b.txt"]:
        (tmp_path / name).write_text(TRACES[0])
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    subprocess.run(["git", "add", "a.txt"], cwd=tmp_path, check=True)
    [fault] = machine_traces(tmp_path)
    assert fault.startswith("a.txt:1: ")
    assert files(tmp_path, untracked=True) == [Path("a.txt"), Path("b.txt")]


def test_no_module_imports_anothers_underscored_name(root, require):
    require(private_imports(root))


def test_finds_an_underscored_name_from_the_same_package(tmp_path):
    (tmp_path / "a.py").write_text("from . import _b\nfrom .c import __all__, d, _e\n")
    [fault] = private_imports(tmp_path)
    assert fault.startswith("a.py:2: _e, c ")


@pytest.fixture
def py(scratch_lesson, tmp_path):
    (tmp_path / "_toc.yml").write_text(TOC)
    py = scratch_lesson("Giriş")
    assert layout_faults(tmp_path) == []
    return py


@pytest.mark.parametrize(("lost", "left"), [(".py", ".ipynb"), (".ipynb", ".py")])
def test_finds_an_orphan(py, tmp_path, lost, left):
    py.with_suffix(lost).unlink()
    assert layout_faults(tmp_path) == [f"ders{left}:1: eşi olan ders{lost} yok."]


def test_a_notebook_outside_the_book_is_no_lesson(py, scratch_lesson, tmp_path):
    scratch_lesson("Giriş", name="yeni")
    assert layout_faults(tmp_path) == []


def test_finds_a_lesson_in_a_subfolder(py, tmp_path):
    shutil.copytree(py.parent, py.parent / "ek")
    (tmp_path / "_toc.yml").write_text(TOC.replace("lessons/ders", "lessons/ek/ders"))
    [fault] = layout_faults(tmp_path)
    assert "doğrudan lessons/" in fault
