"""Bytes to text."""

import random
import subprocess
import sys

import pytest

from benchmarks.encodings import ENCODINGS, misread
from uretme_core import incele, oku

CITIES = ["Çorum", "İzmir", "Muş", "Niğde", "Iğdır", "Şırnak", "Gümüşhane", "Van", "Bursa"]


def write(folder, cells, encoding):
    text = "il;y\r\n" + "".join(f"{cell};{i % 2}\r\n" for i, cell in enumerate(cells))
    (folder / "a.csv").write_bytes(text.encode(encoding))
    return folder / "a.csv"


@pytest.mark.parametrize("encoding", ["cp857", "windows-1254", "utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("rows", [30, 300, 3000])
def test_turkish_rows_are_read_in_every_encoding(tmp_path, encoding, rows):
    cities = ("Çorum", *random.Random(rows).choices(CITIES, k=rows))
    path = write(tmp_path, cities, encoding)
    assert oku(path, etiket="y").sutun("il") == cities
    assert f"Kodlama: {encoding};" in repr(incele(path))


def test_typographic_quotes_are_windows_text(tmp_path):
    cells = ("“Ali”nin", "Ayşe’nin")
    assert oku(write(tmp_path, cells, "cp1254"), etiket="y").sutun("il") == cells


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_small_files_with_few_distinct_words(tmp_path, encoding):
    wrong = {written for written, _ in misread(tmp_path, encoding, files=60, seed=1)}
    # With no telling letter beside it, a sign is the same bytes as a letter of the other encoding.
    assert wrong <= {"cp857": {"m²", "°C"}, "cp1254": {"5 €", "90 €"}}.get(encoding, set())


def test_taking_a_file_for_ms_dos_is_said(tmp_path):
    with pytest.warns(UserWarning, match="MS-DOS.*windows-1254"):
        oku(write(tmp_path, CITIES, "cp857"), etiket="y")


def test_bytes_that_are_no_text_are_refused(tmp_path):
    (path := tmp_path / "a.csv").write_bytes(bytes(range(255)) * 3)
    with pytest.raises(ValueError, match="metin ol"):
        oku(path, etiket="y")


def test_the_decoder_is_imported_only_when_a_file_is_read(tmp_path, root):
    code = (
        "import sys, uretme_core\n"
        "print('chardet' in sys.modules)\n"
        "uretme_core.oku(sys.argv[1], etiket='y')\n"
        "print('chardet' in sys.modules)"
    )
    command = [sys.executable, "-c", code, write(tmp_path, CITIES, "utf-8")]
    assert subprocess.check_output(command, cwd=root, text=True).split() == ["False", "True"]
