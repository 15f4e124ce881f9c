"""New rows are scored as the training rows would be, and what the model ignores is left alone."""

import pickle

import pandas as pd
import pytest

import uretme_core as core
from uretme_core import Veri, egit, gosterge, hedef_kodla, lojistik, oku, oznitelik, satirlari_oku
from uretme_core.kopru import donusturucuye
from uretme_core.okuma import Belirsizlik

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).write_bytes(text.encode("cp1254"))
        return name

    return write


@pytest.fixture
def members(save):
    plans = ["aylık", "yıllık"]
    rows = (f"{100 + i};Gizli{i % 2};{i % 7};{i % 5},5;{plans[i % 2]};{i % 2}\n" for i in range(40))
    return oku(save("e.csv", "no;ad;x;borc;paket;y\n" + "".join(rows)), etiket="y")


@pytest.fixture
def model(members):
    return egit(members, [core.cikar("no", "borc"), gosterge("paket"), lojistik()])


@pytest.mark.parametrize(
    "cells",
    [
        ["000123", "0123", "123", "12E3"],
        ["A1", "NA", "-", "#SAYI/0!"],
        ["1.250", "3,50", "1.01.2024", "7"],
    ],
)
@pytest.mark.parametrize("name", ["no", "ad", "yeni"])
def test_an_unused_field_passes_through_as_written(model, save, name, cells):
    rows = [{"no": 1, "borc": 1, "x": 3, "paket": "aylık", name: cell} for cell in cells]
    pd.DataFrame(rows).to_csv("n.csv", sep=";", index=False)
    table = model.tahmin_tablosu("n.csv", alanlar=[name])
    table.kaydet("t.csv")
    assert [row[name] for row in table.satirlar()] == cells
    assert satirlari_oku("t.csv") == table.satirlar()


def test_plain_numbers_stay_numbers_and_codes_stay_apart_even_in_the_model(members, model, save):
    plain = save("n.csv", "no;x;borc;paket\n5;3;1;aylık\n")
    assert model.tahmin_tablosu(plain, alanlar=["no"]).satirlar()[0]["no"] == 5
    coded = save("n.csv", "no;x;borc\n005;3;1\n")
    assert egit(members, []).tahmin_tablosu(coded, alanlar=["no"]).satirlar()[0]["no"] == "005"


@pytest.mark.parametrize("read", [lambda s: s["borc"], lambda s: s.get("borc") or 0])
def test_a_field_that_a_step_reads_must_be_readable_and_tahmin_takes_the_way_on(
    members, save, read
):
    model = egit(members.sutunlarla([]), [oznitelik("b", read), lojistik()])
    path = save("n.csv", "borc;x\n1,5;?!\nyok;?!\n")
    with pytest.raises(Belirsizlik, match=r"'borc'.*'yok'.*yerine="):
        model.tahmin(path)
    expected, options = model.tahmin([{"borc": 1.5}, {"borc": 0}]), {"yerine": {"borc": {"yok": 0}}}
    assert model.tahmin(path, **options) == expected
    assert [row["olasilik"] for row in model.tahmin_tablosu(path, **options).satirlar()] == expected
    with pytest.raises(TypeError, match="'yerin' diye bir seçenek yok"):
        model.tahmin(path, yerin={})


def test_rows_left_out_of_a_scored_file_are_said(model, save):
    path = save("n.csv", "no;x;borc;paket\n1;3;1;aylık\n2;4;1;aylık\nToplam;7;2;\n")
    with pytest.warns(UserWarning, match="1 satır okunmadı. Satır numaraları: 4"):
        assert len(scores := model.tahmin(path)) == 2
    assert "okunmadı" in scores.notlar[0]


@pytest.mark.parametrize(
    ("trained", "given"),
    [
        ("34", 34),
        ("34", 34.0),
        (34, "34"),
        ("06", 6),
        ("aylık", "AYLIK "),
        ("İl", "il"),
        (True, "True"),
    ],
)
@pytest.mark.parametrize("kind", ["gosterge", "hedef_kodla", "oznitelik"])
def test_type_and_case_do_not_change_a_prediction(trained, given, kind):
    other = "35" if isinstance(trained, str) else 0
    rows = [{"k": k, "y": int(k == trained)} for k in [trained, other] * 40]
    steps = {
        "gosterge": gosterge("k"),
        "hedef_kodla": hedef_kodla("k"),
        "oznitelik": oznitelik("o", lambda s: s["k"] == trained),
    }
    model = egit(Veri(rows, sutunlar=[], etiket="y"), [steps[kind], lojistik()])
    scores = model.tahmin(pd.DataFrame({"k": [given]}))
    assert scores == model.tahmin([{"k": trained}]) and scores[0] > 0.6
    assert scores.gorulmeyenler == {} and "eğitimdeki gibi yazıldı" in repr(scores)


def test_categories_too_many_to_keep_and_the_transformer_match_too():
    frame = pd.DataFrame({"k": [f"Mahalle {i}" for i in range(1200)]})
    fitted = donusturucuye([hedef_kodla("k")]).fit(frame, [i % 2 for i in range(1200)])
    assert fitted.transform(frame.k.str.upper().to_frame()).equals(fitted.transform(frame))


def test_unseen_values_are_counted(model):
    plans = ["aylık", "Aylık", "yıllık", "haftalık", "haftalık", None]
    rows = [{"no": 1, "ad": "Yeni", "x": 1, "borc": 1, "paket": plan} for plan in plans]
    table = model.tahmin_tablosu(rows)
    assert (
        model.tahmin(rows).gorulmeyenler
        == table.gorulmeyenler
        == {"paket": {"haftalık": 2, None: 1}}
    )
    assert "3 satırda eğitimde hiç geçmeyen bir değer taşıyor: 'haftalık' (2), eksik (1)." in repr(
        table
    )
    with pytest.warns(UserWarning, match="eğitimde hiç geçmeyen"):
        model.tahmin(rows[3:])


def test_a_rare_category_was_seen_and_two_trained_spellings_are_pointed_out():
    rows = [{"k": k, "y": i % 2} for i, k in enumerate(["a", "A"] * 9 + ["b"])]
    model = egit(Veri(rows, sutunlar=[], etiket="y"), [gosterge("k", en_az=2)])
    scores = model.tahmin([{"k": "b"}])
    assert scores.gorulmeyenler == {} and "'a', 'A'" in scores.notlar[0]


def test_keys_without_events_are_counted():
    events = [{"k": k, "t": 1} for k in "abz"]
    rows = [{"k": "abc"[i % 3], "t": 5, "y": i % 2} for i in range(30)]
    steps = [core.gecmis(name, events, zaman="t", anahtar="k") for name in ("g", "h")]
    scores = egit(Veri(rows, sutunlar=[], etiket="y"), steps).tahmin(
        {"k": k, "t": 5} for k in "azq"
    )
    assert scores.gorulmeyenler == {"k": {"q": 1}} and "olay tablosunda" in scores.notlar[0]


def test_a_model_keeps_no_value_of_a_field_that_it_does_not_use(model):
    assert b"Gizli" not in pickle.dumps(model)


@pytest.mark.parametrize(
    "load", [str, satirlari_oku, lambda path: pd.read_csv(path, sep=";", encoding="cp1254")]
)
@pytest.mark.parametrize("target", ["n.csv", "./n.csv", "e.csv"])
def test_predictions_do_not_replace_their_rows(model, save, tmp_path, load, target):
    table = model.tahmin_tablosu(
        load(save("n.csv", "no;x;borc;paket\n1;3;1;aylık\n")), alanlar=["x"]
    )
    before = (tmp_path / target).read_bytes()
    with pytest.raises(ValueError, match="Başka bir ad verin"):
        table.kaydet(target)
    assert (tmp_path / target).read_bytes() == before
    for _ in range(2):  # but they do replace earlier predictions
        table.kaydet("t.csv")


@pytest.mark.parametrize(
    "text", ["x\n1,5\n2,5\n", "ad;x;2023;2024\na;1;5;6\n", "x;olasilik\n1;0,5\n"]
)
@pytest.mark.parametrize("parsed", [False, True])
def test_unusual_sources_are_scored_and_protected_too(members, save, text, parsed):
    train = members.sutunlarla(["x"])
    rows = satirlari_oku(save("n.csv", text), train) if parsed else save("n.csv", text)
    with pytest.raises(ValueError, match="Başka bir ad verin"):
        egit(train, []).tahmin_tablosu(rows).kaydet("n.csv")


def test_a_field_is_found_by_the_name_in_the_new_file(model, save):
    path = save("n.csv", "NO;X;BORC;PAKET\n5;3;1;aylık\n")
    assert model.tahmin_tablosu(path, alanlar=["NO"]).satirlar()[0]["NO"] == 5


def test_case_does_not_matter_in_a_small_table_either():
    rows = [{"p": p, "y": int(p == "aylık")} for p in ["aylık", "yıllık", "aylık", "günlük"]]
    steps = [oznitelik("k", lambda s: s["p"] == "aylık"), lojistik()]
    low, high = egit(Veri(rows, sutunlar=[], etiket="y"), steps).tahmin([{"p": "Aylık"}, rows[0]])
    assert low == high
