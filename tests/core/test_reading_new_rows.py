"""New rows are read with the training file's decisions."""

import pickle
from datetime import date, datetime
from itertools import count
from pathlib import Path

import pytest

from uretme_core import Veri, bol, hazirla, incele, oku, oznitelik
from uretme_core.okuma import satirlari_oku

FILES = Path(__file__).parent / "files"


@pytest.fixture
def save(tmp_path):
    names = count()

    def write(text):
        (path := tmp_path / f"{next(names)}.csv").write_text(text, "utf-8-sig")
        return path

    return write


def column(cells):
    return "x;y\n" + "".join(f"{cell};{i % 2}\n" for i, cell in enumerate(cells.split("|")))


def test_codes_compare_equal_across_files():
    train = oku(FILES / "kod_egitim.csv", etiket="y")
    new = oku(FILES / "kod_yeni.csv", gibi=train)
    assert (new.sutun("il"), new.sutunlar, new.etiket) == (("34", "35"), ("x",), "y")
    assert new.iz.okunus == train.iz.okunus


@pytest.mark.parametrize(
    ("old", "options", "new", "values"),
    [
        ("06|34", {}, "6|34", ("06", "34")),
        ("6|34", {}, "06|34", (6, 34)),
        ("6|34", {"turler": {"x": "metin"}}, "06|NA", ("06", "NA")),
        ("001|002", {}, "007|07|7", ("007", "07", "7")),
        ("A1|A2|12345678", {}, "42|7", ("42", "7")),
        ("2,5|1", {}, "2.5|1", (2.5, 1)),
        ("a|b", {}, "1,5|NA", ("1,5", None)),
        ("2,5|1", {}, "1.250|3", (1250, 3)),
        ("2.5|1", {}, "1.250|3", (1.25, 3)),
        ("2|1", {}, "2,5|3 TL", (2.5, 3)),
        ("5 km|6 km", {"turler": {"x": "sayi"}}, "7 km|8", (7, 8)),
        ("1|-999", {"eksikler": [-999]}, "-999|2", (None, 2)),
        ("3/25/2024|", {"ay_once": True}, "3/4/2024|", (date(2024, 3, 4), None)),
        ("1.2.2024 9:30|", {}, "1.2.2024|", (datetime(2024, 2, 1), None)),
        ("|", {}, "1|2", (1, 2)),
        ("1|2", {}, "|", (None, None)),
    ],
)
def test_each_decision_is_kept(save, old, options, new, values):
    train = oku(save(column(old)), etiket="y", **options)
    table = oku(path := save(column(new)), gibi=train)
    assert (table.sutun("x"), table.sutunlar) == (values, train.sutunlar)
    assert satirlari_oku(path, train) == [{"x": value} for value in values]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1|2", "a|b"),
        ("2,5|1", "1.125|2.5"),
        ("%5|%6", "5|6"),
        ("5|6", "%5|%6"),
        ("5|6", "5 km|6 km"),
        ("5 TL|6 TL", "5 $|6 $"),
        ("1.2.2024|", "7|8"),
        ("1.2.2024|", "1.2.2024 9:30|"),
        ("1|2", "1.250|3"),
    ],
)
def test_a_column_that_cannot_be_read_as_it_was_is_named(save, old, new):
    with pytest.raises(ValueError, match=r"'x' sütununda, dosyanın 2\. satırında"):
        oku(save(column(new)), gibi=oku(save(column(old)), etiket="y"))


def test_numbers_that_would_merge_are_asked_about(save):
    train, path = (
        oku(save("x;z;y\n1;5;0\n2;6;1\n"), etiket="y", sutunlar=["z"]),
        save("x;z\n0123;1\n123;2\n"),
    )
    with pytest.raises(ValueError, match=r"'0123' ile aynı olur.*turler={'x': 'metin'}"):
        satirlari_oku(path, train)
    assert [row["x"] for row in satirlari_oku(path, train, turler={"x": "metin"})] == [
        "0123",
        "123",
    ]


def test_an_option_overrides_a_decision(save):
    train = oku(save(column("2,5|1")), etiket="y")
    assert oku(save(column("1.125|1")), gibi=train, ondalik=".").sutun("x") == (1.125, 1)


def test_the_positive_label_is_kept(save):
    train = oku(save("x;y\n1;kaldı\n2;geçti\n"), etiket="y", pozitif="kaldı")
    assert oku(save("X;Y\n1;GEÇTİ\n2;geçti\n"), gibi=train).etiketler == (0, 0)
    with pytest.raises(ValueError, match=r"'belki' var\. Eğitim dosyasında"):
        oku(save("x;y\n1;kaldı\n2;belki\n"), gibi=train)


def test_the_decisions_survive_splits_steps_and_pickling(save):
    train = oku(save(column("|".join(f"{i},5" for i in range(20)))), etiket="y")
    part = hazirla(bol(train[1:]), [oznitelik("iki", lambda s: 2 * s["x"])]).egitim
    assert pickle.loads(pickle.dumps(part.iz.okunus)) == train.iz.okunus
    assert satirlari_oku(save("x\n1.250\n"), part) == [{"x": 1250}]


def test_rows_without_a_label(save):
    train = oku(save("ay;tutar;paket;kanal;y\n1;2;a;b;0\n3;4;c;d;1\n"), etiket="y")
    rows = satirlari_oku(FILES / "etiketsiz.csv", train)
    assert rows[1] == {"ay": 40, "tutar": None, "paket": "yillik", "kanal": "sube"}
    assert "3 veri satırı" in repr(incele(FILES / "etiketsiz.csv", gibi=train))
    assert satirlari_oku(save("y;tutar;ay\n;1;2\n"), train) == [{"tutar": 1, "ay": 2}]
    with pytest.raises(ValueError, match="bu dosyada yok: tutar"):
        satirlari_oku(save("ay;paket\n1;a\n"), train)


def test_a_table_built_in_code_lends_the_types_of_its_values(save):
    rows = [{"il": "06", "x": 1.5, "gun": date(2024, 1, 1), "y": 1}]
    train = Veri(rows, sutunlar=["x"], etiket="y")
    path = save("il;x;gun;y\n6;07;20240315;0\n")
    assert satirlari_oku(path, train) == [{"il": "06", "x": 7, "gun": date(2024, 3, 15)}]
    assert oku(path, gibi=train).etiketler == (0,)


@pytest.mark.parametrize(("options", "words"), [({}, "'etiket'"), ({"gibi": "a.csv"}, "'gibi'")])
def test_a_label_or_a_training_table_is_needed(options, words):
    with pytest.raises(TypeError, match=words):
        oku(FILES / "kod_yeni.csv", **options)
