"""The archive of the whole course."""

import os
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest
from kurs_site.archive import LIST, NAME, own_files, write_archive

from tools import cli
from tools.checks import project
from tools.console import ROOT

LITTER = [".env", ".venv/a.py", "_build/a.html", "ortam/a.py", "tools/__pycache__/a.pyc"]


@pytest.fixture
def archive(site):
    return site / "indir" / f"{NAME}.zip"


@pytest.fixture
def unpacked(archive, tmp_path):
    with ZipFile(archive) as opened:
        opened.extractall(tmp_path / "İndirilen Dosyalar")
    return tmp_path / "İndirilen Dosyalar" / NAME


def plant(root, names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("özel", "utf-8")


def test_it_holds_the_project_byte_for_byte(unpacked):
    def contents(root):
        names = [name for name in project.files(root) if name.name != LIST]
        return {name: (root / name).read_bytes() for name in names}

    packed, ours = contents(unpacked), contents(ROOT)
    assert [name for name in ours if packed.get(name) != ours[name]] == []
    assert set(packed) <= set(project.files(ROOT, untracked=True))


def test_unpacked_and_used_it_gives_the_same_archive(archive, unpacked, tmp_path):
    plant(unpacked, [*LITTER, "notlar.txt", "lessons/ogrenciler.csv", "lessons/Untitled.ipynb"])
    os.utime(unpacked / "kurs.py", (0, 1e9))
    write_archive(unpacked, [unpacked / "index.md"], tmp_path / "again.zip")
    assert (tmp_path / "again.zip").read_bytes() == archive.read_bytes()


def test_a_lesson_added_to_the_book_goes_in(unpacked):
    before, added = own_files(unpacked, []), ["lessons/6_1_yeni.ipynb", "lessons/6_1_yeni.py"]
    plant(unpacked, added)
    assert own_files(unpacked, [unpacked / added[0]]) == sorted(before + added)


def test_with_neither_git_nor_the_list_the_usual_places_decide(unpacked):
    listed = own_files(unpacked, [])
    (unpacked / LIST).unlink()
    plant(unpacked, LITTER)
    assert own_files(unpacked, []) == listed


def test_a_script_stays_executable(archive):
    with ZipFile(archive) as opened:
        assert opened.getinfo(f"{NAME}/.ci/run").external_attr >> 16 & 0o111


def test_the_set_up_page_offers_it_and_names_commands_that_it_has(site, unpacked):
    html = (site / "book" / "kurulum.html").read_text("utf-8")
    assert f'href="../indir/{NAME}.zip" download' in html
    command = [sys.executable, "-S", "kurs.py", "--help"]
    usage = subprocess.check_output(command, cwd=unpacked, encoding="utf-8")
    named = set(re.findall(r"python kurs\.py (\w+)", (ROOT / "book/kurulum.md").read_text("utf-8")))
    assert named == set(cli.COMMANDS) == set(re.findall(r"^  (\w+)", usage, re.MULTILINE))
