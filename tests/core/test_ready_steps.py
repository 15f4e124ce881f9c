"""The ready-made steps against scikit-learn's, and where they go beyond it."""

import copy
import math
import pickle
import random

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler, TargetEncoder

import uretme_core as core
from uretme_core import Bolme, Veri, bol, doldur, gosterge, hazirla, hedef_kodla, olcekle

from .features import SIX
from .test_steps import double_positives


def table_of(**columns):
    columns.setdefault("y", [i % 2 for i in range(len(next(iter(columns.values()))))])
    rows = [dict(zip(columns, row)) for row in zip(*columns.values())]
    return Veri(rows, sutunlar=[name for name in columns if name != "y"], etiket="y")


def prepare(step, train, new):
    split = hazirla(Bolme(table_of(k=train), table_of(k=new)), [step])
    return [{name: row[name] for name in split.egitim.sutunlar} for row in split.dogrulama]


def matrix(table, dtype=float):
    return np.array([table.sutun(name) for name in table.sutunlar], dtype=dtype).T


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (doldur(), SimpleImputer(strategy="median")),
        (doldur(bayrak=True), SimpleImputer(strategy="median", add_indicator=True)),
        (doldur("a", "b", yontem="ortalama"), SimpleImputer()),
        (doldur(deger=-1), SimpleImputer(strategy="constant", fill_value=-1)),
        (olcekle(), StandardScaler()),
        (olcekle(yontem="min_maks"), MinMaxScaler()),
    ],
    ids=repr,
)
@pytest.mark.parametrize("seed", range(3))
def test_filling_and_scaling_are_scikit_learns(ours, theirs, seed):
    rng = random.Random(seed)
    gappy = [rng.choice([None, math.nan, *[rng.gauss(50, 9)] * 6]) for _ in range(101)]
    split = bol(table_of(a=gappy, b=[rng.randrange(7) for _ in gappy], c=[0.1] * 101))
    prepared = hazirla(split, [ours])
    theirs.fit(matrix(split.egitim))
    for raw, ready in zip(split.kumeler, prepared.kumeler):
        np.testing.assert_allclose(matrix(ready), theirs.transform(matrix(raw)), atol=1e-12)


def test_text_takes_its_commonest_value_and_a_named_flag_is_always_there():
    assert prepare(doldur("k"), ["a", "b", "b", None], [None]) == [{"k": "b"}]
    assert prepare(doldur("k", bayrak=True), [1, 3], [None]) == [{"k": 2, "k_eksik": 1}]
    assert prepare(doldur(), [None, None], [None, 4]) == [{"k": 0}, {"k": 4}]


def test_indicators_for_gaps_rare_and_unseen_values():
    train, new = ["b", "a", "a", "b", None, None, "c"], ["a", math.nan, "c", "yeni"]
    assert [[name for name in row if row[name]] for row in prepare(gosterge("k"), train, new)] == [
        *(["k_a"], ["k_eksik"], ["k_c"], [])
    ]
    rows = prepare(gosterge("k", en_az=2), train, new)
    assert list(rows[0]) == ["k_a", "k_b", "k_eksik", "k_seyrek"]
    assert [row["k_seyrek"] for row in rows] == [0, 0, 1, 1]
    (row,) = prepare(gosterge("k"), [10, 2, "2", "eksik", None], [None])
    assert row == {"k_2": 0, "k_10": 0, "k_2_": 0, "k_eksik": 0, "k_eksik_": 1}


@pytest.fixture(scope="module")
def districts():
    return bol(core.aboneler(ekler=["mahalle"]).sutunlarla(["mahalle"]))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (gosterge("mahalle"), OneHotEncoder(handle_unknown="ignore", sparse_output=False)),
        (
            gosterge("mahalle", en_az=5),
            OneHotEncoder(
                handle_unknown="infrequent_if_exist", min_frequency=5, sparse_output=False
            ),
        ),
        (hedef_kodla("mahalle", yumusatma=7), TargetEncoder(smooth=7.0)),
    ],
    ids=repr,
)
def test_held_out_categories_are_encoded_as_scikit_learn_does(districts, ours, theirs):
    theirs.fit(matrix(districts.egitim, object), districts.egitim.etiketler)
    expected = theirs.transform(matrix(districts.sinama, object))
    np.testing.assert_allclose(matrix(hazirla(districts, [ours]).sinama), expected)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("case", ["rows", "copies", "groups"])
def test_a_training_rows_code_never_depends_on_its_own_label(seed, case):
    rng = random.Random(seed)
    columns = {"k": [rng.randrange(6) for _ in range(90)], "kim": [i // 3 for i in range(90)]}
    labels = [rng.randrange(2) for _ in range(90)]
    twice = [core.ornekle(lambda train: [*range(len(train))] * 2)] * (case == "copies")

    def codes(flipped=()):
        table = table_of(**columns, y=[y ^ (i in flipped) for i, y in enumerate(labels)])
        split = bol(table, grup="kim" if case == "groups" else None)
        train = hazirla(split, [*twice, hedef_kodla("k", yumusatma=0)]).egitim
        return dict(zip(train.konumlar, train.sutun("k_kod")))

    row = rng.choice(list(codes()))
    own = range(row // 3 * 3, row // 3 * 3 + 3) if case == "groups" else [row]
    assert codes(own)[row] == codes()[row] and codes(own) != codes()


def test_encoding_a_meaningless_field_gains_nothing_unless_it_is_leaked():
    step = hedef_kodla("mahalle", yumusatma=0)
    fresh = map(bol, core.taze_tablolar(8, ekler=["mahalle"]))
    candidates = {"honest": [step], "leak": [core.sizdir(step)]}
    options = {"kume": "sinama", "olcut": core.auc, "model": core.lojistik()}
    result = core.bagimsiz_karsilastir(fresh, candidates, **options)
    assert abs(result["honest"].ortalama) < 0.005 < result["leak"].aralik[0]


def ends(row):
    return {"ilk": row["okuma"][0], "son": row["okuma"][-1]}


def later_columns(train):
    return train.sutunlar[1:]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_steps_splits_and_measurements_can_be_copied(clone):
    split = bol(core.aboneler(ekler=["mahalle", "tuketim_eksik"]), tabakali=True)
    steps = [
        *(core.kullan("tuketim_eksik"), doldur(bayrak=True), gosterge("bolge_ad", en_az=150)),
        *(hedef_kodla("mahalle"), core.oznitelikler("uc", ends), core.gurultu(), olcekle()),
        *(core.sizdir(SIX["bolge_ustu"]), core.cikar("hane"), core.donustur("donem", len)),
        *(core.sutun_sec(later_columns), core.ornekle(double_positives)),
        core.gecmis("onceki", split.egitim, zaman="no", anahtar="mahalle"),
    ]
    prepared = hazirla(split, steps)
    for other in clone(prepared), hazirla(clone(split), clone(steps)):
        assert list(other.sinama) == list(prepared.sinama) and other.sizintili
        assert (other.ogrenilenler, other.kural) == (prepared.ogrenilenler, prepared.kural)
    measured = core.olc(prepared, kume="sinama", model=core.lojistik())
    assert repr(clone(measured)) == repr(measured)


def test_numpys_booleans_are_accepted():
    values = np.array([True, False, True])
    table = table_of(k=values, y=values).ekle("z", ~values)
    assert (table.sayilar("k"), table.sayilar("z"), table.etiketler) == (
        (1, 0, 1),
        (0, 1, 0),
        (1, 0, 1),
    )


CASES = {
    "'yontem' 'ortanca' ya da": lambda: doldur("k", yontem="medyan"),
    "'yontem' 'standart' ya da": lambda: olcekle("k", yontem="z"),
    "'doldur': sütun adı": lambda: doldur(["k"]),
    "en az bir alan adı": gosterge,
    "'yumusatma' eksi olmayan": lambda: hedef_kodla("k", yumusatma=-1),
    "'kk' adında bir sütun yok": lambda: prepare(olcekle("kk"), [1], [1]),
    "'y' etikettir": lambda: prepare(hedef_kodla("y"), [1, 2], [1]),
    "'y' etikettir;": lambda: prepare(doldur("y", bayrak=True), [1, 2], [1]),
    "'k' sütununda.*'a' var; yalnızca sayılar": lambda: prepare(olcekle(), [1, 2], ["a"]),
    "1001 kategori var": lambda: prepare(gosterge("k"), range(1001), [1]),
    "'z' için 1 değer verildi": lambda: table_of(k=[1, 2]).ekle("z", [1]),
    "'konumlar', 2 satırlık": lambda: table_of(k=[1, 2]).al([2]),
}


@pytest.mark.parametrize("message", CASES)
def test_message(message):
    with pytest.raises((ValueError, TypeError), match=message):
        CASES[message]()
