"""Excel workbooks."""

import re
import sys
import zipfile
from datetime import date, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from uretme_core import incele, oku
from uretme_core.okuma import Belirsizlik, metin_dosyasi, xlsx_dosyasi


def workbook(*cells):
    book = Workbook()
    for row in [["Rapor"], [], ["x", "y"], *([cell, i == 0] for i, cell in enumerate(cells))]:
        book.active.append(row)
    return book


@pytest.fixture
def path(tmp_path):
    return tmp_path / "t.xlsx"


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ([1.125, 3, None, "#N/A"], (1.125, 3, None, None)),
        ([1.125, "2,5"], (1.125, 2.5)),
        ([date(2024, 2, 1), "03.02.2024"], (date(2024, 2, 1), date(2024, 2, 3))),
        (["a_x000D_\nb", "c_x000D_"], ("a\r\nb", "c")),
        ([timedelta(hours=26.5), timedelta(minutes=5)], ("26:30:00", "0:05:00")),
        (["06100", 34100], ("06100", "34100")),
    ],
)
def test_values(path, cells, values):
    workbook(*cells).save(path)
    table = oku(path, etiket="y")
    assert (table.sutun("x"), table.etiketler[:2]) == (values, (1, 0))


def test_a_zero_padded_format_makes_a_code(path):
    book = workbook(6100, 34100)
    book.active["A4"].number_format = "00000"
    book.save(path)
    assert oku(path, etiket="y").sutun("x") == ("06100", "34100")


def test_an_error_cell_is_named(path):
    workbook(1, "#DIV/0!").save(path)
    with pytest.raises(Belirsizlik, match=r"5\. satırında '#DIV/0!'"):
        oku(path, etiket="y")


def test_a_formula_needs_its_saved_result(path):
    workbook("=1+1", '=""').save(path)
    with pytest.raises(ValueError, match="A4 hücresindeki formül"):
        oku(path, etiket="y")
    rewrite(path, lambda part: part.replace(b"1+1</f>", b"1+1</f><v>2</v>"))
    rewrite(path, lambda part: part.replace(b'<c r="A5"', b'<c r="A5" t="str"'))
    assert oku(path, etiket="y").sutun("x") == (2, None)


def test_a_result_left_for_excel_to_calculate_is_not_a_zero(path):
    workbook("=1+1", "=1+2").save(path)
    rewrite(path, lambda part: re.sub(rb"</f><v\s*(/>|></v>)", b"</f><v>0</v>", part))
    with pytest.raises(ValueError, match="A4 hücresindeki formül hesaplanmamış"):
        oku(path, etiket="y")
    rewrite(path, lambda part: part.replace(b'fullCalcOnLoad="1"', b""))
    assert oku(path, etiket="y").sutun("x") == (0, 0)


def test_durations_are_hours_on_request(path):
    workbook(timedelta(hours=26.5), timedelta(minutes=15)).save(path)
    assert "turler={'x': 'sayi'}" in repr(incele(path))
    with pytest.warns(UserWarning, match="saate çevrildi"):
        assert oku(path, etiket="y", turler={"x": "sayi"}).sutun("x") == (26.5, 0.25)


def test_day_numbers_follow_the_workbooks_calendar(path):
    book = workbook(43830, 43831)
    book.epoch = CALENDAR_MAC_1904
    book.save(path)
    assert oku(path, etiket="y", turler={"x": "tarih"})[0]["x"] == date(2024, 1, 1)


def test_merged_cells_hold_their_value_and_hidden_rows_are_named(path):
    book = Workbook()
    for row in [
        ["Şube raporu", None, None, date(2024, 1, 1)],
        ["il", "Satış", None, "y"],
        [None, "adet", "tutar", None],
        ["Van", 1, 10, 1],
        [None, 7, None, 0],
        ["Bolu", None, 30, 0],
        ["Tutarlar bin liradır ve geçicidir."],
    ]:
        book.active.append(row)
    for cells in ("A1:C1", "A2:A3", "B2:C2", "D2:D3", "A4:A5", "B5:C5", "A7:D7"):
        book.active.merge_cells(cells)
    book.active.row_dimensions[6].hidden = True
    book.save(path)
    with pytest.warns(UserWarning) as said:
        table = oku(path, etiket="y", uymayanlar="atla")
    assert table.alanlar == ("il", "Satış adet", "Satış tutar", "y")
    rows = [("Van", 1, 10, 1), ("Van", 7, 7, 0), ("Bolu", None, 30, 0)]
    assert [tuple(row.values()) for row in table] == rows
    text = " ".join(str(warning.message) for warning in said)
    assert "gizlenmiş satırlar da okundu. Numaraları: 6." in text and "Birleştirilmiş" in text


def test_a_column_widened_by_merging_is_one_column(path):
    book = Workbook()
    for number, row in enumerate([["x", None, "y"], [5, None, 1], [8, None, 0]], start=1):
        book.active.append(row)
        book.active.merge_cells(f"A{number}:B{number}")
    book.save(path)
    assert oku(path, etiket="y").satirlar() == [{"x": 5, "y": 1}, {"x": 8, "y": 0}]


def test_only_sheets_with_tables_compete(path):
    book = workbook(1, 2)
    other = book.create_sheet("Notlar", 0)
    other.append(["not"])
    book.save(path)
    assert oku(path, etiket="y").sutun("x") == (1, 2)
    other.append(["x", "y"])
    other.append([3, 1])
    book.save(path)
    with pytest.raises(Belirsizlik) as caught:
        oku(path, etiket="y")
    assert (caught.value.secenek, caught.value.secimler) == ("sayfa", ("Notlar", "Sheet"))
    assert oku(path, etiket="y", sayfa="Sheet").sutun("x") == (1, 2)


@pytest.mark.parametrize(
    ("content", "message"), [(b"\xd0\xcf\x11\xe0", r"\(\.xls\)"), (b"PK\x03\x04", "bozuk")]
)
def test_old_and_broken_files(path, content, message):
    path.write_bytes(content)
    with pytest.raises(ValueError, match=message):
        oku(path, etiket="y")


def test_the_unpacked_size_is_limited(path, monkeypatch):
    workbook(1, 2).save(path)
    monkeypatch.setattr(xlsx_dosyasi, "EN_COK_ACIK_BAYT", path.stat().st_size)
    with pytest.raises(ValueError, match="açılmış hâliyle"):
        oku(path, etiket="y")


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, change(part))


def test_a_strict_workbook_is_named(path):
    workbook(1, 2).save(path)
    usual = b"schemas.openxmlformats.org/officeDocument/2006"
    rewrite(path, lambda part: part.replace(usual, b"purl.oclc.org/ooxml/officeDocument"))
    with pytest.raises(ValueError, match=r"Strict.*olağan bir Excel Çalışma Kitabı"):
        oku(path, etiket="y")


def test_too_many_cells_are_refused_before_any_is_parsed(path, monkeypatch):
    book = workbook(*range(20))
    book.save(path)
    monkeypatch.setattr(metin_dosyasi, "EN_COK_HUCRE", 42)
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "openpyxl", None)
        with pytest.raises(ValueError, match="milyon hücre"):
            oku(path, etiket="y")
    small = book.create_sheet("Küçük")
    for row in [["x", "y"], [1, 0], [2, 1]]:
        small.append(row)
    book.save(path)
    with pytest.raises(Belirsizlik, match="sayfa='Küçük'"):
        oku(path, etiket="y")
    assert oku(path, etiket="y", sayfa="Küçük").sutun("x") == (1, 2)


def test_empty_styled_cells_far_right_do_not_count(path):
    book = workbook(*range(400))
    for row in range(1, 404):
        book.active.cell(row, 16384).fill = PatternFill("solid", fgColor="FFFF00")
    book.save(path)
    assert oku(path, etiket="y").sutun("x") == tuple(range(400))


def test_one_stray_space_far_right_does_not_count(path):
    book = workbook(*range(400))
    book.active["XFD9"] = " "
    book.save(path)
    assert oku(path, etiket="y").sutun("x") == tuple(range(400))


def test_gaps_between_values_count_before_any_cell_is_parsed(path, monkeypatch):
    book = workbook(*range(400))
    for row in range(3, 404):
        book.active.cell(row, 16384, 1)
    book.save(path)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(ValueError, match="milyon hücre"):
        oku(path, etiket="y")


def test_cells_without_addresses_are_all_read(path):
    workbook(1, 2).save(path)
    rewrite(path, lambda part: re.sub(rb'<c r="B\d+"', b"<c", part))
    assert oku(path, etiket="y").etiketler == (1, 0)


def test_a_missing_openpyxl_gives_the_command(path, monkeypatch):
    workbook(1, 2).save(path)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(ImportError, match="python -m pip install openpyxl"):
        oku(path, etiket="y")
