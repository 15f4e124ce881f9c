"""Numeric labels through every model, split and comparison. scikit-learn is the oracle."""

import random
from pathlib import Path
from statistics import fmean, stdev

import pandas as pd
import pytest
from sklearn import metrics
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeRegressor

import uretme_core as core
from uretme_core import Veri, agac, bol, kullan, olc
from uretme_core.kopru import cerceveden
from uretme_core.model.duz_agac import buyut

from .test_tree import random_table

PRICES = Path(__file__).parent / "tables" / "fiyat.csv"
SIZE = {"alan": [kullan("alan")]}


def houses(n=300, seed=0):
    rng, rows = random.Random(seed), []
    for i in range(n):
        area, rooms, age = rng.randrange(5, 14) * 10, rng.randint(1, 5), rng.randrange(9)
        price = 20_000 * area + 90_000 * rooms - 30_000 * age + rng.gauss(0, 200_000)
        rows.append({"alan": area, "oda": rooms, "yas": age, "ay": i // 10, "fiyat": price})
    return Veri(rows, sutunlar=["oda", "yas"], etiket="fiyat", hedef="sayi")


def matrix(table):
    return list(zip(*map(table.sutun, table.sutunlar)))


@pytest.mark.parametrize("seed", range(30))
def test_the_fast_regression_tree_is_the_plain_one(seed):
    rng = random.Random(seed)
    for _ in range(5):
        rows, columns = random_table(rng)
        unit, offset = rng.choice([1, 0.1, 1e-8, 1e6]), rng.choice([0, 1000])
        draw = rng.choice([rng.random, lambda: rng.randrange(3), lambda: 1])
        rows = [row | {"y": (offset + draw()) * unit} for row in rows]
        table = Veri(rows, sutunlar=columns, etiket="y", hedef="sayi")
        depth, leaf = rng.choice([0, 1, 3, 6, 12]), rng.choice([1, 2, 7])
        assert agac(derinlik=depth, yaprak=leaf).egit(table) == buyut(table, depth, leaf)


@pytest.mark.parametrize("seed", range(5))
def test_the_tree_is_scikit_learns_where_both_try_every_threshold(seed):
    table = houses(seed=seed).sutunlarla(["alan", "oda", "yas"])
    ours = agac(derinlik=5, yaprak=4).egit(table)
    theirs = DecisionTreeRegressor(max_depth=5, min_samples_leaf=4)
    theirs.fit(matrix(table), table.etiketler)
    assert ours.olasiliklar(table) == pytest.approx(theirs.predict(matrix(table)))
    assert repr(ours).startswith("kök: 300 satır, ortalama ")


def test_the_mean_and_the_neighbours():
    rng = random.Random(0)
    split = bol(houses().ekle("x", [rng.random() for _ in range(300)]))
    mean = sum(split.egitim.etiketler) / len(split.egitim)
    assert olc(split, kume="sinama", model=core.ortalama()).olasiliklar == pytest.approx(
        [mean] * 60
    )
    theirs = KNeighborsRegressor(5).fit(matrix(split.egitim), split.egitim.etiketler)
    ours = olc(split, kume="sinama", model=core.komsu(k=5))
    assert ours.olasiliklar == pytest.approx(theirs.predict(matrix(split.sinama)))
    assert ours.ayrilmis == core.mutlak_hata(ours.etiketler, ours.olasiliklar)


ERRORS = {
    core.mutlak_hata: metrics.mean_absolute_error,
    core.karesel_hata: metrics.root_mean_squared_error,
    core.yuzde_hata: metrics.mean_absolute_percentage_error,
    core.r2: metrics.r2_score,
}


@pytest.mark.parametrize("ours", ERRORS)
def test_each_error_is_scikit_learns_and_knows_its_direction(ours):
    rng = random.Random(1)
    y, p = ([rng.gauss(1, 5) for _ in range(40)] for _ in "yp")
    assert ours(y, p) == pytest.approx(ERRORS[ours](y, p))
    for metric in (ours, ERRORS[ours]):
        gain = core.capraz_dogrula(houses(), SIZE, olcut=metric, tekrarlar=[1])["alan"]
        assert (gain.karar, gain.kucuk_iyi) == ("kazanç", ours is not core.r2)


@pytest.mark.parametrize("model", [agac(), core.dogrusal()], ids=repr)
@pytest.mark.parametrize("rule", [{}, {"grup": "ay"}, {"zaman": "ay"}, {"tabakali": True}], ids=str)
def test_every_split_and_comparison(rule, model):
    table = houses()
    fresh = [bol(houses(seed=k), **rule) for k in range(6)]
    for result in (
        core.karsilastir(table, SIZE, kume="sinama", tekrarlar=range(1, 9), model=model, **rule),
        core.capraz_dogrula(bol(table, **rule), SIZE, tekrarlar=[1, 2], model=model),
        core.bagimsiz_karsilastir(fresh, SIZE, kume="sinama", model=model),
    ):
        gain = result["alan"]
        assert (gain.karar, result.uyarilar) == ("kazanç", [])
        assert -0.8 < gain.goreli == pytest.approx(sum(gain.sonra) / sum(gain.once) - 1)
        assert "mutlak hata" in repr(result)
        assert core.Tablo.yaz(gain.goreli, "+.1%") in repr(result)


def test_stratified_splits_of_a_price_differ_and_have_like_means():
    table = houses()
    plain, even = (
        [bol(table, tekrar=t, tabakali=s).sinama for t in range(30)] for s in (False, True)
    )
    assert len({frozenset(rows.konumlar) for rows in even}) == 30
    spread = [stdev(fmean(rows.etiketler) for rows in splits) for splits in (plain, even)]
    assert spread[1] < spread[0] / 2


def test_a_column_that_gives_the_price_away_is_questioned():
    table = houses()
    table = table.ekle("komisyon", [0.02 * y for y in table.etiketler])
    (warning,) = core.capraz_dogrula(table, SIZE, tekrarlar=[1], model=core.dogrusal()).uyarilar
    assert "kusursuza yakın" in warning and "'komisyon'" in warning


@pytest.mark.parametrize(
    "read",
    [
        lambda **options: core.oku(PRICES, etiket="fiyat", **options),
        lambda **options: cerceveden(pd.read_csv(PRICES), etiket="fiyat", **options),
    ],
    ids=["oku", "cerceveden"],
)
def test_a_price_needs_the_option_that_the_error_names(read):
    with pytest.raises(ValueError, match='hedef="sayi"'):
        read()
    table = read(hedef="sayi")
    assert (table.etiketler[0], table.sutunlar, table.hedef) == (1508000, ("alan", "oda"), "sayi")
    split = bol(table)
    errors = [olc(split, kume="sinama", model=m).ayrilmis for m in (core.ortalama(), agac())]
    assert errors[1] < errors[0]


def test_a_numeric_label_is_read_like_any_number_and_again_in_a_second_file(tmp_path):
    first, second = tmp_path / "a.csv", tmp_path / "b.csv"
    first.write_text("x;y\n1;1.250,5 TL\n2;-999\n3;bilinmiyor\n4;7 TL\n", "utf-8")
    second.write_text("x;y\n1;1.250\n", "utf-8")
    options = {"etiket": "y", "hedef": "sayi", "eksikler": [-999]}
    with pytest.raises(ValueError, match="Böyle 2 satır var: 3, 4"):
        core.oku(first, **options)
    table = core.oku(first, **options, etiketsizleri_atla=True)
    assert (table.etiketler, core.oku(second, gibi=table).etiketler) == ((1250.5, 7), (1250,))
    assert core.satirlari_oku(second, ondalik=".") == [{"x": 1, "y": 1.25}]


def numbers(*labels, hedef="sayi"):
    return Veri([{"y": y} for y in labels], sutunlar=[], etiket="y", hedef=hedef)


CASES = {
    "sonlu bir sayı olmalı; tablonun 2. satırında None": lambda: numbers(1, None),
    "'hedef' 'sinif' ya da 'sayi'": lambda: numbers(1, hedef="sayı"),
    "mutlak_hata gibi": lambda: olc(bol(houses()), kume="sinama", olcut=core.auc),
    "sayısal etikette kullanılmaz": lambda: core.mcnemar(*[olc(bol(houses()), kume="sinama")] * 2),
    "etiketi 'egitim'den farklı": lambda: core.Bolme(numbers(1), numbers(1, hedef="sinif")),
    "Etiketi 0 olan": lambda: core.yuzde_hata([0, 1], [1, 1]),
    "bütün etiketler aynı": lambda: core.r2([1, 1], [1, 2]),
    "'etiketler' 1, 'tahminler' 2": lambda: core.mutlak_hata([1], [1, 2]),
    "'tahminler' yalnızca sonlu": lambda: core.karesel_hata([1], [float("nan")]),
}


@pytest.mark.parametrize("message", CASES)
def test_message(message):
    with pytest.raises(ValueError, match=message):
        CASES[message]()
