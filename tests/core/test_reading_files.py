"""Files as people really save them. Every value in `files/` is invented."""

from datetime import date, datetime
from pathlib import Path

import pytest

from uretme_core import incele, oku, satirlari_oku
from uretme_core.okuma import Belirsizlik

FILES = Path(__file__).parent / "files"


@pytest.fixture
def save(tmp_path):
    def write(text):
        (tmp_path / "t.csv").write_text(text, "utf-8-sig")
        return tmp_path / "t.csv"

    return write


def column(cells):
    return "x;y\n" + "".join(f"{cell};{i % 2}\n" for i, cell in enumerate(cells))


def asked(path, etiket="y", **options):
    with pytest.raises(Belirsizlik) as caught:
        oku(path, etiket=etiket, **options)
    return caught.value


def test_another_columns_decimals_settle_nothing(save):
    path = FILES / "binlik_ve_enlem.csv"
    assert (asked(path).secenek, asked(path).sutun) == ("ondalik", "tutar")
    table = oku(path, etiket="y", ondalik={"tutar": ","})
    assert (table.sutun("tutar"), table[0]["enlem"]) == ((1250, 980, 12500), 41.0082)
    assert asked(save("x;a;y\n1.250;2,5;0\n3;1;1\n")).sutun == "x"


def test_a_date_that_lost_a_dot_is_asked_about():
    path = FILES / "noktasiz_tarih.csv"
    assert (asked(path).sutun, asked(path).secimler) == ("Tarih", ("tarih", "sayi", "metin"))
    table = oku(path, etiket="y", turler={"Tarih": "tarih"})
    assert table.sutun("Tarih") == (date(2021, 3, 15), date(2021, 3, 16), date(2021, 4, 1))
    assert table.sutunlar == ("kur",)
    assert oku(path, etiket="y", turler={"Tarih": "sayi"})[0]["Tarih"] == 15.032021


@pytest.mark.parametrize(
    "cells",
    ["01.2024 10.2020", "1,2024 10,202", "2024.01 2020.10", "1012024 1102020", "20240101 20201001"],
)
def test_other_dates_that_look_like_numbers(save, cells):
    path = save(column(cells.split()))
    assert asked(path).secenek == "turler"
    dates = oku(path, etiket="y", turler={"x": "tarih"}).sutun("x")
    assert dates == (date(2024, 1, 1), date(2020, 10, 1))


@pytest.mark.parametrize("cells", ["1.2024 1.3517", "15.032021 41.008238", "1012000 1500000"])
def test_one_number_that_looks_like_a_date_is_a_number(save, cells):
    assert oku(save(column(cells.split())), etiket="y").sutunlar == ("x",)


def test_excels_serial_numbers_under_a_dates_name(save):
    path = save("Kayıt Tarihi;maaş;y\n45292;45292;0\n45366;45366;1\n")
    assert (asked(path).sutun, asked(path).secimler) == ("Kayıt Tarihi", ("tarih", "sayi"))
    table = oku(path, etiket="y", turler={"Kayıt Tarihi": "tarih"})
    assert table.sutun("Kayıt Tarihi") == (date(2024, 1, 1), date(2024, 3, 15))
    assert table.sutunlar == ("maaş",)


def test_a_full_stop_makes_no_new_class(save):
    assert oku(save("x;y\n1;Evet\n2;Hayır\n3;Evet.\n"), etiket="y").etiketler == (1, 0, 1)


def test_a_lira_sign_saved_as_a_question_mark():
    table = oku(FILES / "lira.csv", etiket="y")
    assert (table.sutun("tutar"), table.sutunlar) == ((283.29, 1120.5, 45), ("tutar",))
    assert "₺ olabilir" in repr(incele(FILES / "lira.csv"))


def test_units_are_dropped_on_request():
    path, types = FILES / "birimli.csv", {"yol": "sayi", "alan": "sayi"}
    assert f"turler={types}" in repr(incele(path))
    assert (asked(path, turler=types).secenek, asked(path, turler=types).sutun) == (
        "ondalik",
        "yol",
    )
    table = oku(path, etiket="y", turler=types, ondalik=",")
    assert (table.sutun("yol"), table.sutun("alan")) == ((120000, 64500, 9000), (85, 110, 140))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,5 kg", "2KG", "3"], (1.5, 2, 3)),
        (["-4 °C", "-"], (-4, None)),
        (["8 m2", "9 m2"], (8, 9)),
    ],
)
def test_one_unit(save, cells, values):
    assert oku(save(column(cells)), etiket="y", turler={"x": "sayi"}).sutun("x") == values


@pytest.mark.parametrize(
    ("cells", "option"),
    [
        (["5 kg", "500 g"], "turler"),
        (["5 bin", "750"], "turler"),
        (["?5", "5"], "turler"),
        (["1 sa 30 dk", "2 sa 30 dk"], "turler"),
        (["1.250 kg", "2.000 kg", "3.500 kg"], "ondalik"),
    ],
)
def test_units_that_could_mislead_stop(save, cells, option):
    assert asked(save(column(cells)), turler={"x": "sayi"}).secenek == option


def test_an_index_stays_out_of_the_model(save):
    table = oku(FILES / "dizin_sutunu.csv", etiket="y")
    assert (table.sutun("yas"), table.sutunlar) == ((31, 45, 28), ("yas",))
    twice = oku(save(",Unnamed: 0,dizin,y\n0,0,5,1\n0,1,6,0\n"), etiket="y")
    assert (twice.sutunlar, twice.sutun("dizin_")) == (("dizin",), (0, 0))


@pytest.mark.parametrize("label", ["y", "evet"])
def test_a_file_without_a_header(label):
    path = FILES / "basliksiz.csv"
    assert (asked(path, label).secenek, asked(path, label).secimler) == ("baslik_satiri", (1, 0))
    table = oku(path, etiket="y", basliklar=["yas", "is", "okul", "hal", "y"])
    assert (table.sutun("yas"), table.etiketler) == ((31, 45, 28, 52), (1, 0, 1, 0))
    assert oku(path, etiket="sutun_5", baslik_satiri=0).etiketler == (1, 0, 1, 0)


@pytest.mark.parametrize(
    "text", ["il;2023;nüfus;tür\nVan;1;2;a\nMuş;3;4;b\n", "metin;spam\nal;spam\nsat;ham\n"]
)
def test_a_header_with_a_year_or_a_class_in_it_is_a_header(save, text):
    assert ";".join(satirlari_oku(save(text))[0]) == text.partition("\n")[0]


def test_given_names_can_replace_a_header(save):
    table = oku(save("x;x;\n1;2;0\n3;4;1\n"), etiket="y", baslik_satiri=1, basliklar=list("aby"))
    assert (table.sutunlar, len(table)) == (("a", "b"), 2)


def test_names_that_end_in_colons():
    assert "başlık: 1. satır; 4 veri" in repr(incele(FILES / "iki_noktali_baslik.csv"))


def test_one_class_against_the_rest(save):
    path = FILES / "uc_sinif.csv"
    assert asked(path, "durum").secimler == ("iyi", "orta", "zayif")
    assert oku(path, etiket="durum", pozitif="iyi").etiketler == (0, 1, 0, 0, 1)
    assert "iyi → 1; orta, zayif → 0" in repr(incele(path, etiket="durum", pozitif="iyi"))
    unknown = save("x;y\n1;Evet\n2;Hayır\n3;Bilinmiyor\n")
    assert asked(unknown, pozitif="evet").secenek == "etiketsizleri_atla"


def test_missing_labels_are_counted_and_can_be_skipped(save):
    assert oku(FILES / "bos_etiket.csv", etiket="y", etiketsizleri_atla=True).sutun("x") == (
        1,
        3,
        4,
    )
    assert "Böyle 3 satır var: 3, 5, 6." in asked(save("x;y\n1;1\n2;\n3;0\n4;NA\n5;-\n")).sorun
    path = save("x;y\n1;+\nbelki;\n3;-\n4;NA\n5;?\n")
    assert oku(path, etiket="y", etiketsizleri_atla=True).sutun("x") == (1, 3)
    assert "3 satır atlandı: 3, 5, 6." in repr(incele(path, etiket="y", etiketsizleri_atla=True))


def test_month_first_dates(save):
    path = FILES / "ay_once.csv"
    assert (asked(path).secenek, asked(path).sutun) == ("ay_once", "tarih")
    dates = oku(path, etiket="y", ay_once=True).sutun("tarih")
    assert dates == (date(2024, 3, 4), date(2024, 3, 25), date(2024, 11, 30))
    path = save("a;b;y\n3/4/2024 12:05 AM;3/4/2024;0\n2024-03-04;5 Mart 2024;1\n")
    table = oku(path, etiket="y", ay_once={"a": True})
    assert table.sutun("a") == (datetime(2024, 3, 4, 0, 5), datetime(2024, 3, 4))
    assert table.sutun("b") == (date(2024, 4, 3), date(2024, 3, 5))


def test_a_column_too_narrow_gets_a_short_remedy():
    error = asked(FILES / "genislik.csv")
    assert "eksikler=['###']" in error.oneri
    assert len(str(error)) < 250
    assert oku(FILES / "genislik.csv", etiket="y", eksikler=["###"]).sutun("b") == (2.5, None, 4.5)


def test_incele_points_out_repeats_numbers_and_constants(save):
    rows = [f"{i * i};7;{i % 2}" for i in range(20)] * 2
    plain = repr(incele(save("\n".join(["x;k;y", *rows])), etiket="y"))
    assert "20 satır, daha önceki bir satırın aynısı" in plain
    assert "veri.tekil()" in plain
    assert "'k' bütün satırlarda aynı" in plain
    rows = [f"{i};{i % 20};{i % 20 * 7};{i % 2}" for i in range(40)]
    path = save("\n".join(["kayit_no;x;z;y", *rows]))
    numbered = repr(incele(path, etiket="y", sutunlar=["kayit_no", "x", "z"]))
    assert "'kayit_no' kayıt numarasına benziyor" in numbered
    assert "sutunlar=['x', 'z']" in numbered
    assert "veri.tekil(haric=['kayit_no'])" in numbered
    assert oku(path, etiket="y").sutunlar == ("x", "z")
    assert "numarasına benziyor" not in (plain := repr(incele(path, etiket="y")))
    assert "kayıt numarası olabilir" in plain


def test_incele_says_nothing_of_a_sound_table(save):
    assert repr(incele(save(column([5, 9, 2, 40])), etiket="y")).endswith("4 veri satırı")
