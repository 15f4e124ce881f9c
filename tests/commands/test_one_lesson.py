"""Naming a lesson, and what `sina LESSON` chooses to run."""

import re
import subprocess
import sys

import pytest

from tools import verify
from tools.console import ROOT, CommandError
from tools.notebooks import select


@pytest.fixture
def course(tmp_path):
    (tmp_path / "lessons").mkdir()
    names = ("1_1_bir", "3_1_iki", "3_10_uc")
    for name in (*names, "3_1_iki-Copy1"):
        (tmp_path / "lessons" / f"{name}.py").touch()
    chapters = "".join(f"- file: lessons/{name}\n" for name in names)
    (tmp_path / "_toc.yml").write_text(f"root: index\nchapters:\n{chapters}")
    return tmp_path


@pytest.mark.parametrize(
    "name", ["3_1_iki", "lessons/3_1_iki.py", "3_1_iki.ipynb", "3_1", "3.1", "3_1_i"]
)
def test_a_lesson_is_found_by_its_name_or_the_start_of_it(course, name):
    assert select(course, [name, "3_1_iki"]) == [course / "lessons" / "3_1_iki.py"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("9.9", "ders yok: 9.9. Dersler: 1_1_bir, 3_10_uc, 3_1_iki"),
        ("", "ders yok: . Dersler"),
        ("3", "Birden çok ders 3 ile başlıyor: 3_10_uc, 3_1_iki"),
    ],
)
def test_any_other_name_lists_the_lessons(course, name, message):
    with pytest.raises(CommandError, match=re.escape(message)):
        verify.main(course, [name])


def test_the_lessons_own_tests_are_chosen_and_no_others(tmp_path, monkeypatch):
    (py,) = select(ROOT, ["3.1"])
    (tmp_path / "lessons").mkdir()
    for name in (py.stem, "1_1_taban_cizgisi"):
        (tmp_path / "lessons" / f"{name}.html").touch()
    monkeypatch.setenv("KURS_SITE", str(tmp_path))
    steps = verify.lesson_steps([py], tmp_path)
    listed = "".join(
        subprocess.check_output(
            [sys.executable, *steps[title], "--collect-only", "-q"], cwd=ROOT, encoding="utf-8"
        )
        for title in (verify.RUNS, verify.TESTS)
    )
    assert set(re.findall(r"(\w+)\.py::", listed)) >= {
        *("test_lesson_runs", "test_every_lesson", "test_fixed_tables", "test_exercises"),
        *("test_spelling", "test_project_check", "test_every_page", "test_run_lessons"),
        *("test_downloads", "test_glossary"),
    }
    assert f"test_page[lessons/{py.stem}.html]" in listed
    assert "1_1_taban_cizgisi" not in listed and "test_packaging" not in listed
