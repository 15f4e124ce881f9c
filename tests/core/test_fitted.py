"""`egit`: scoring raw rows and files, and the final score with its interval."""

import pickle
import random
from pathlib import Path

import pandas as pd
import pytest
from scipy import stats

import uretme_core as core
from uretme_core import Veri, bol, doldur, egit, gosterge, hazirla, lojistik, olc, olcekle

from .test_numeric import houses
from .test_steps import LEARNERS

TABLES = Path(__file__).parent / "tables"
RECIPE = [doldur(), gosterge("paket", "kanal"), olcekle(), lojistik()]
NEW = [
    {"ay": 3, "tutar": 250, "paket": "aylik", "kanal": "web"},
    {"ay": 40, "tutar": None, "paket": "yillik", "kanal": "sube"},
    {"ay": 12, "tutar": 610, "paket": "haftalik", "kanal": "web"},
]


@pytest.fixture(scope="module")
def members():
    return core.oku(TABLES / "uyeler.csv", etiket="ayrildi")


@pytest.fixture(scope="module")
def fitted(members):
    return egit(members, RECIPE)


def test_raw_rows_a_frame_and_a_file_get_the_same_scores(members, fitted):
    scores = fitted.tahmin(NEW)
    assert len(scores) == 3 and all(0 < p < 1 for p in scores)
    assert fitted.tahmin(TABLES / "etiketsiz.csv") == scores
    assert fitted.tahmin(pd.read_csv(TABLES / "etiketsiz.csv")) == scores
    assert fitted.tahmin({**row, "ayrildi": "?", "kanal_web": 9} for row in NEW) == scores
    assert pickle.loads(pickle.dumps(fitted)).tahmin(NEW) == scores
    median = pd.Series(members.sutun("tutar")).median()
    assert fitted.tahmin([NEW[1] | {"tutar": median}]) == scores[1:2]
    assert fitted.tahmin([]) == []


def test_it_shows_what_it_learned(fitted):
    learned = {(row["adım"], row["sütun"]): row["öğrenilen"] for row in fitted.satirlar()}
    assert learned["doldur", "tutar"] == core.Tablo.yaz(fitted.ogrenilenler["doldur"]["tutar"], "g")
    assert "paket_aylik" in learned["gosterge", "paket"]
    assert learned["model", "ay"] == core.Tablo.yaz(fitted.model.katsayilar["ay"], "g")


@pytest.mark.parametrize("seed", range(6))
def test_it_gives_what_measuring_gave(seed):
    rng = random.Random(seed)
    split = bol(core.aboneler(ekler=["mahalle", "tuketim_eksik"]), tekrar=seed)
    steps = [*LEARNERS, core.hedef_kodla("mahalle"), olcekle(), core.cikar("donem")]
    steps = [core.kullan("tuketim_eksik"), doldur(bayrak=True), *rng.sample(steps, 4)]
    model = rng.choice([core.agac(), lojistik()])
    measured, fitted = (
        olc(hazirla(split, steps), kume="sinama", model=model),
        egit(split.egitim, [*steps, model]),
    )
    raw = [{k: v for k, v in row.items() if k != "supheli"} for row in split.sinama]
    assert tuple(fitted.tahmin(raw)) == measured.olasiliklar
    assert fitted.sina(split.sinama).puan == measured.ayrilmis


def test_a_second_file_is_read_with_the_first_ones_types(tmp_path):
    first, second = tmp_path / "a.csv", tmp_path / "b.csv"
    first.write_text("il;tutar;y\n" + "06;1.250,5;0\n34;980,0;1\n" * 5, "utf-8")
    second.write_text("il;tutar\n34;1.250\n6;980\n", "utf-8")
    recipe = [gosterge("il"), core.cikar("tutar"), core.agac()]
    assert egit(core.oku(first, etiket="y"), recipe).tahmin(second) == [1, 0]
    table = egit(core.oku(first, etiket="y"), []).tahmin_tablosu(second, alanlar=["il", "tutar"])
    assert table.satirlar()[0] == {"il": "34", "tutar": 1250, "olasilik": 1}


@pytest.mark.parametrize("name", ["ay", "paket"])
def test_a_missing_column_is_named(fitted, name, tmp_path):
    rows = pd.DataFrame(NEW).drop(columns=name)
    rows.to_csv(tmp_path / "t.csv", index=False)
    for source in (rows, tmp_path / "t.csv", [NEW[0], *rows.to_dict("records")]):
        with pytest.raises(ValueError, match=rf"\b{name}\b.* yok|yok: '?{name}\b"):
            fitted.tahmin(source)


def test_other_bad_input(members, fitted):
    with pytest.raises(TypeError, match=r"\[satir\]"):
        fitted.tahmin(NEW[0])
    with pytest.raises(ValueError, match=r"'ay' sütununda.*'üç'"):
        fitted.tahmin([NEW[0] | {"ay": "üç"}])
    with pytest.raises(ValueError, match=r"'tutar' sütununda.*önce doldurun"):
        egit(members, [])
    with pytest.raises(TypeError, match="'veri' bir Veri"):
        egit(bol(members), RECIPE)


def test_a_model_fitted_on_prepared_rows_says_that_raw_ones_are_not(members):
    fitted = egit(hazirla(bol(members), [doldur(), olcekle()]).egitim, [])
    with pytest.warns(UserWarning, match="hazırlanmamış"):
        fitted.tahmin(NEW[:1])


def test_testing_on_training_rows_is_marked(members):
    split = bol(members)
    fitted = egit(split.egitim, [core.cikar("tutar")])
    assert "SIZINTILI" not in repr(fitted.sina(split.sinama))
    assert "SIZINTILI" in repr(fitted.sina(members))


def test_accuracy_gets_wilsons_interval(split):
    final = egit(split.egitim, []).sina(split.sinama)
    assert final.aralik == pytest.approx(stats.binomtest(196, 252).proportion_ci(method="wilson"))


@pytest.mark.parametrize("group", [None, "ort_tuketim"])
def test_aucs_own_bootstrap_equals_the_general_one(split, group):
    fitted = egit(split.egitim, [], grup=group)
    plain = fitted.sina(split.sinama, olcut=lambda y, p: core.auc(y, p))
    assert fitted.sina(split.sinama, olcut=core.auc).aralik == plain.aralik


def test_an_error_gets_the_bootstraps_interval_and_groups_widen_it():
    train, test = houses(seed=1), houses(seed=2)
    fitted = egit(train, [core.dogrusal()])
    errors = [abs(p - y) for p, y in zip(fitted.tahmin(test), test.etiketler)]
    expected = stats.t.interval(0.95, 299, stats.tmean(errors), stats.sem(errors))
    assert fitted.sina(test).aralik == pytest.approx(expected, rel=0.02)
    rows = [dict(row) | {"ay": i} for i, row in enumerate(test[:40]) for _ in range(9)]
    repeated = Veri(rows, sutunlar=test.sutunlar, etiket="fiyat", hedef="sayi")
    (a, b), (c, d) = (egit(train, [], grup=g).sina(repeated).aralik for g in (None, "ay"))
    assert (d - c) / (b - a) == pytest.approx(3, rel=0.15)
    split = bol(repeated, grup="ay")
    assert egit(split.egitim, []).grup == "ay"
    with pytest.raises(ValueError, match="en az 10 grup"):
        fitted.sina(split.sinama)
    with pytest.raises(ValueError, match="en az 10 satır"):
        fitted.sina(test[:9])
