"""Results as rows and files, and the helpers that build and show them."""

import csv
import io
from contextlib import redirect_stdout
from datetime import date

import pandas as pd
import pytest

import uretme_core as core
from uretme_core import Tablo, bol, hazirla, olc

from .features import SIX
from .test_warnings import brier

CANDIDATES = {"=1+1": [SIX["kisi_basi"]], "sığ": [core.agac(derinlik=2)]}


def cells(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")  # else Excel shows ÅŸ for ş
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=";"))


@pytest.fixture(scope="module")
def result(table):
    return core.karsilastir(table, CANDIDATES, kume="sinama", tekrarlar=range(1, 6))


def test_a_comparison_as_rows_a_frame_and_a_file(result, tmp_path):
    frame, gain = pd.DataFrame(result.satirlar()).set_index("aday"), result["sığ"]
    wanted = ["katki", "alt", "ust", "karar"]
    assert list(frame.loc["sığ", wanted]) == [gain.ortalama, *gain.aralik, gain.karar]
    result.kaydet(tmp_path / "s.csv")
    saved = pd.read_csv(tmp_path / "s.csv", sep=";", decimal=",")
    assert list(saved.aday) == ["'=1+1", "sığ"]
    assert list(saved.loc[1, wanted]) == pytest.approx(list(frame.loc["sığ", wanted]))


def test_a_saved_comparison_keeps_its_warnings(table):
    few = core.karsilastir(table, CANDIDATES, kume="sinama", tekrarlar=[1, 2])
    assert [(row["alt"], row["uyarilar"]) for row in few.satirlar()] == [(None, *few.uyarilar)] * 2


@pytest.mark.parametrize(
    "text",
    [
        *("=A1", "+90 555", "-x", "@kim", " =A1", "\t=A1", "\r=A1", "06100", "12345678901234567"),
        *("1/2", "3-4", "5 / 0 / 2", "1,5", "2E10", "%5", "12:30", "5 Mart", "Oca-24", "DOĞRU"),
    ],
)
def test_text_that_excel_would_interpret_is_kept_as_text(tmp_path, text):
    Tablo([text], [[text]]).kaydet(tmp_path / "t.csv")
    assert cells(tmp_path / "t.csv") == [[f"'{text}"]] * 2


def test_other_values_are_written_as_turkish_excel_reads_them(tmp_path):
    row = ['a;"b"\nç', "M064", -0.125, -3, None, float("nan"), date(2024, 2, 1), True]
    Tablo(list("abcdefgh"), [row]).kaydet(tmp_path / "t.csv")
    assert cells(tmp_path / "t.csv")[1] == [*row[:2], "-0,125", "-3", "", "", "01.02.2024", "1"]


def test_a_whole_table_is_saved_and_reads_back(tmp_path):
    table = core.aboneler(ekler=["mahalle", "baslangic", "tuketim_eksik"])
    table = table.ekle("posta", [f"0{no}" for no in table.sutun("no")]).ekle("=ad", ["=x"] * 1260)
    table.kaydet(tmp_path / "t.csv")
    again = core.oku(tmp_path / "t.csv", etiket="supheli")
    assert [name for name in table.alanlar if again.sutun(name) != table.sutun(name)] == ["okuma"]


@pytest.mark.parametrize(("name", "message"), [("t.xlsx", "t.csv"), ("yok/t.csv", "klasör yok")])
def test_a_path_that_cannot_be_written(tmp_path, name, message):
    with pytest.raises((ValueError, OSError), match=message):
        Tablo(["a"], []).kaydet(tmp_path / name)


@pytest.mark.parametrize("encoding", ["cp1254", "cp857", "ascii"])
def test_goster_under_a_narrow_encoding_keeps_every_sign(result, encoding, monkeypatch):
    monkeypatch.delattr("builtins.display", raising=False)
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)) as stream:
        core.goster(result)
    text = stream.buffer.getvalue().decode(encoding)
    assert Tablo.yaz(result["sığ"].aralik, "+.4f").replace("−", "-") in text
    assert ("sığ" in text and "?" not in text) == (encoding != "ascii")


def test_fresh_tables_are_the_lessons_own():
    first, second = core.taze_tablolar(2, ekler=["depozito"])
    assert list(second) == list(core.aboneler(tohum=22260218, ekler=["depozito"])) != list(first)


def test_a_gain_from_separate_measurements_equals_the_comparisons():
    splits, steps = list(map(bol, core.taze_tablolar(5))), [core.sizdir(SIX["bolge_ustu"])]
    before = [olc(split, kume="sinama", olcut=brier) for split in splits]
    after = [olc(hazirla(split, steps), kume="sinama", olcut=brier) for split in splits]
    compared = core.bagimsiz_karsilastir(splits, {"x": steps}, kume="sinama", olcut=brier)
    assert core.bagimsiz_katki(before, after) == compared["x"]
    with pytest.raises(ValueError, match="5 ve 4 değer"):
        core.bagimsiz_katki(before, after[1:])


def test_the_difference_of_two_gains(result):
    difference, direct = core.katki_farki(*result.values()), result.tabanla("=1+1")["sığ"]
    assert difference.aralik == pytest.approx(direct.aralik)
    with pytest.raises(ValueError, match="aynı bölmelerde"):
        core.katki_farki(direct, core.bagimsiz_katki([1] * 5, [2] * 5))


def test_a_table_of_gains(result):
    gain = result["sığ"]
    (row,) = core.katki_tablosu({"ağaç": gain}, satir=252).satirlar()
    assert list(row.values())[3:] == [gain.ortalama, gain.aralik, 252 * gain.ortalama, gain.karar]
    (row,) = core.katki_tablosu({"ağaç": gain}, goreli=True).satirlar()
    assert row["göreli"] == pytest.approx(row["katkı"] / row["önce"])


def test_a_split_with_one_set_replaced(split):
    other = split.kumelerle(sinama=split.sinama[:9])
    assert (other.egitim, len(other.sinama), other.kural) == (split.egitim, 9, split.kural)
    assert list(map(len, core.Bolme(split.egitim, sinama=split.sinama).kumeler)) == [756, 0, 252]
