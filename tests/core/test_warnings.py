"""Tables that mislead a comparison are named, with a remedy that works; sound ones are not."""

import random
from functools import partial
from pathlib import Path

import pytest
from sklearn.compose import make_column_transformer
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, recall_score
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import uretme_core as core
from uretme_core import Bolme, Veri, bol, capraz_dogrula, gurultu, kullan, oku, oznitelik
from uretme_core.abone import EKLER
from uretme_core.kopru import adlarla

from .features import SIX

TABLES = Path(__file__).parent / "tables"
NOISE = {"g": [gurultu()]}
compare = partial(core.karsilastir, kume="sinama", tekrarlar=range(1, 21))
briefly = partial(compare, tekrarlar=range(1, 6))


def read(name, *columns):
    return oku(TABLES / f"{name}.csv", etiket="y", sutunlar=columns or None)


def warned(result, *words):
    """Whether one warning has all these words, and the table shows it."""
    found = [text for text in result.uyarilar if all(word in text for word in words)]
    return len(found) == 1 and f"Uyarı: {found[0]}" in repr(result)


def test_a_repeated_person():
    table, height = read("gruplu", "tutar"), {"boy": [kullan("boy")]}
    assert warned(compare(table, height), "'musteri'", "grup='musteri'")
    for result in (
        compare(table, height, grup="musteri"),
        capraz_dogrula(bol(table, grup="musteri"), height),
    ):
        assert (result["boy"].karar, result.uyarilar) == ("belirsiz", [])


def test_time():
    table, day = read("zamanli", "x"), {"gun": [kullan("gun")]}
    assert warned(compare(table, day), "zaman='gun'")
    for result in compare(table, day, zaman="gun"), capraz_dogrula(bol(table, zaman="gun"), day):
        assert (result["gun"].karar, result.uyarilar) == ("belirsiz", [])
    by_hand = Bolme(table[:240], table[240:320], table[320:])
    assert warned(capraz_dogrula(by_hand, NOISE, tekrarlar=[1]), "yeniden karıştırıyor")
    assert capraz_dogrula(by_hand, day, zaman="gun").uyarilar == []


def test_repeated_rows_with_or_without_a_record_number():
    table, b = read("yinelenen", "a"), {"b": [kullan("b")]}
    once = compare(table.tekil(), b)
    assert once.uyarilar == []
    for rows in table, table.ekle("no", range(240)).sutunlarla(["a"]):
        result = compare(rows, b)
        assert warned(result, "yinelenen satırlar") and result["b"] == once["b"]


def test_a_record_number_and_a_perfect_score():
    result = briefly(read("kimlik", "kayit_no", "x"), NOISE)
    assert (
        warned(result, "'kayit_no' sütunu, etiketi ele veriyor") and result["g"].karar == "geçersiz"
    )
    assert warned(result, "kusursuza yakın", "'kayit_no'")
    assert briefly(read("kimlik"), NOISE).uyarilar == []


def test_a_rare_label_is_stratified():
    for result in capraz_dogrula(bol(read("seyrek")), NOISE), compare(read("seyrek"), NOISE):
        assert result.uyarilar == [] and "tabakalı" in result.plan and "AUC" in result.plan


@pytest.mark.parametrize(
    "model",
    [
        core.lojistik(),
        core.komsu(),
        LogisticRegression(solver="newton-cholesky"),
        KNeighborsClassifier(),
    ],
    ids=repr,
)
def test_a_column_hidden_by_its_scale(model):
    table = oku(TABLES / "kucuk_oran.csv", etiket="Ayrıldı", sutunlar=["Yaş", "Arama Sayısı"])
    table = table.suz(lambda row: None not in row.values())[:400]
    ratio = oznitelik("oran", lambda row: row["Fatura"] / row["Gelir"])
    assert warned(briefly(table, {"oran": [ratio]}, model=model), "'oran'", "ölçeği", "olcekle")
    assert warned(briefly(table, {"yok": []}, taban=[ratio], model=model), "'oran'", "ölçeği")
    assert briefly(table, {"oran": [ratio, core.olcekle()]}, model=model).uyarilar == []
    assert briefly(table, {"oran": [ratio]}).uyarilar == []


def test_too_few_or_identical_differences_give_no_verdict(table):
    result = compare(table, {"g": [gurultu(tohum=7)]}, kume="dogrulama", tekrarlar=[1, 2])
    assert result["g"].karar == "belirsiz" and warned(result, "Yalnızca 2 ölçüm")
    assert core.Katki((0.5,) * 9, (0.6,) * 9, 0, False).karar == "belirsiz"
    rows = [{"x": i % 2, "y": i % 2} for i in range(100)]
    same = briefly(Veri(rows, sutunlar=[], etiket="y"), {"x": [kullan("x")]}, olcut=core.auc)
    assert same["x"].karar == "belirsiz" and warned(same, "'x' için bütün farklar aynı")


def test_an_undecided_candidate_says_what_could_have_been_seen(table):
    result = compare(table, NOISE)
    low, high = result["g"].aralik
    assert (high - low) / 2 < result["g"].gorulebilir < high - low
    assert f"g için {core.Tablo.yaz(result['g'].gorulebilir)}" in repr(result)


def brier(labels, chances):
    return sum((p - y) ** 2 for y, p in zip(labels, chances)) / len(labels)


def cost(labels, chances):
    counts = core.karisiklik(labels, chances, esik=0.3)
    return 3 * counts.yanlis_negatif + counts.yanlis_pozitif


@pytest.fixture(scope="module")
def signal(table):
    rng = random.Random(0)
    hinted = table.ekle("ipucu", [y + rng.gauss(0, 0.5) for y in table.etiketler])
    return briefly(
        hinted.sutunlarla(table.sutunlar), {"s": [kullan("ipucu")]}, model=core.lojistik()
    )


@pytest.mark.parametrize("loss", [log_loss, brier, cost, lambda y, p: 1 - core.auc(y, p)])
def test_a_smaller_loss_is_a_gain(signal, loss):
    result = signal.olcutle(loss)
    gain = result["s"]
    assert (gain.karar, gain.artan, gain.azalan, result.uyarilar) == ("kazanç", 5, 0, [])
    assert gain.aralik[1] < 0 and "küçük değer iyidir" in repr(result)
    assert result.olcutle(lambda y, p: -loss(y, p))["s"].karar == "kazanç"


def test_a_metric_without_a_direction_is_asked_for_one(signal):
    def mean_chance(labels, chances):
        return sum(chances) / len(chances)

    assert warned(signal.olcutle(mean_chance), "kucuk_iyi")
    mean_chance.kucuk_iyi = True
    result = signal.olcutle(mean_chance)
    assert result["s"].kucuk_iyi and result.uyarilar == []


def test_a_model_with_its_own_threshold_is_scored_on_its_decisions(table, split):
    model = FixedThresholdClassifier(LogisticRegression(solver="newton-cholesky"), threshold=0.2)
    ours = core.olc(split, kume="sinama", model=model, olcut=core.duyarlilik)
    x = [[row[name] for name in table.sutunlar] for row in split.sinama]
    theirs = ours.model.siniflandirici
    assert ours.ayrilmis == recall_score(split.sinama.etiketler, theirs.predict(x)) > 0.6
    assert list(ours.olasiliklar) == list(theirs.predict_proba(x)[:, 1])
    result = compare(table, NOISE, model=model, tekrarlar=[0]).olcutle(core.duyarlilik)
    assert result["g"].once == (ours.ayrilmis,)
    frozen = FixedThresholdClassifier(FrozenEstimator(theirs.estimator_), threshold=0.2)
    assert warned(briefly(table, {"aynı": []}, model=frozen), "FrozenEstimator")


@pytest.mark.parametrize("columns", [["hane", "oynaklik"], [1, 2]])
def test_a_new_column_that_a_column_transformer_drops(table, columns):
    def run(**options):
        picker = make_column_transformer((StandardScaler(), columns), **options)
        model = adlarla(make_pipeline(picker, LogisticRegression(solver="newton-cholesky")))
        return briefly(table, {"k": [SIX["kisi_basi"]]}, model=model)

    assert warned(run(), "'kisi_basi'", "ulaşmamış") and run()["k"].karar == "geçersiz"
    assert run(remainder="passthrough").uyarilar == []


def test_the_courses_table_with_every_extra_field_is_sound():
    table = core.aboneler(ekler=EKLER)
    candidates = {name: [step] for name, step in SIX.items()} | NOISE
    assert briefly(table, candidates).uyarilar == []
    assert (
        capraz_dogrula(bol(table), candidates, tekrarlar=[1], model=core.lojistik()).uyarilar == []
    )


@pytest.mark.parametrize("seed", range(40))
def test_independent_rows_get_no_warning_however_coarse_or_correlated(seed):
    rng, rows = random.Random(seed), []
    kinds, share = rng.choice([2, 5, 30, 100, 10**6]), rng.choice([0.1, 0.5])
    for _ in range(rng.choice([80, 300, 1500])):
        x, city = rng.randrange(kinds), rng.randrange(20)
        y = int(rng.random() < share * (0.3 + x / kinds + city % 2 * 0.3))
        rows.append({"x": x, "kare": x * x, "il": f"il{city}", "z": rng.randrange(3), "y": y})
    table = Veri(rows, sutunlar=["x", "kare", "z"], etiket="y")
    assert capraz_dogrula(table, NOISE, tekrarlar=[1], olcut=core.dogruluk).uyarilar == []
