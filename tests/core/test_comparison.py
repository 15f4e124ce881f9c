import math
import random
from functools import partial

import pytest
from scipy import stats

import uretme_core as core
from uretme_core import Bolme, Veri, bol, capraz_dogrula, gurultu, hazirla, karsilastir, olc
from uretme_core.model import HatirlayanAgac
from uretme_core.model.duz_agac import buyut

from .features import SIX
from .test_steps import LEARNERS, with_other_held_out_rows
from .test_tree import random_table

NOISE = {"g": [gurultu()]}


def test_the_re_split_table_of_lesson_3_1(table):
    result = karsilastir(table, {name: [step] for name, step in SIX.items()}, kume="sinama")
    assert [
        (round(sum(k.katkilar) * 252), round(k.sapma, 4), k.artan, k.ayni, k.azalan)
        for k in result.values()
    ] == [
        (-85, 0.0148, 80, 29, 91),
        (-105, 0.0152, 70, 35, 95),
        (-2, 0.0037, 11, 176, 13),
        (-37, 0.0101, 23, 143, 34),
        (-64, 0.0129, 69, 39, 92),
        (0, 0.0, 0, 200, 0),
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_short_cuts_give_what_the_plain_loop_gives(table, seed):
    rng = random.Random(seed)
    steps = [*LEARNERS, SIX["kisi_basi"], SIX["esik_25"], gurultu(), core.cikar("oynaklik")]
    steps += [core.donustur("hane", lambda row: row["hane"] % 3 + 1)]
    base, *lists = (rng.sample(steps, rng.randint(0, 4)) for _ in range(5))
    models = [core.agac(derinlik=rng.choice([2, 6]), yaprak=rng.choice([2, 9])) for _ in lists]
    rows = table[rng.randrange(300) :]
    candidates = {str(i): [*steps, model] for i, (steps, model) in enumerate(zip(lists, models))}
    result = karsilastir(rows, candidates, kume="dogrulama", tekrarlar=[3, 0], taban=base)

    for metric, scored in ((core.dogruluk, result), (core.auc, result.olcutle(core.auc))):
        score = partial(olc, kume="dogrulama", olcut=metric)
        for contribution, steps, model in zip(scored.values(), lists, models):
            assert contribution.katkilar == tuple(
                score(hazirla(split, steps), model=model).ayrilmis
                - score(hazirla(split, base)).ayrilmis
                for split in (bol(rows, tekrar=3), bol(rows))
            )


@pytest.mark.parametrize("seed", range(20))
def test_trees_that_share_their_search_equal_the_plain_tree(seed):
    rng = random.Random(seed)
    rows, columns = random_table(rng, n=120)
    table, shared = Veri(rows, sutunlar=columns, etiket="y"), HatirlayanAgac(core.agac())
    for _ in range(6):
        some = rng.sample(columns, rng.randint(0, len(columns)))
        train = rng.choice([table, table, table[20:]]).sutunlarla(some)
        assert shared.egit(train) == buyut(train, 6, 2)


def test_a_candidate_can_become_the_baseline(table):
    run = partial(karsilastir, table, kume="sinama", tekrarlar=[1, 2, 3])
    both = run({"oran": [SIX["kisi_basi"]], **NOISE})
    assert both.tabanla("oran") == run(NOISE, taban=[SIX["kisi_basi"]])
    with pytest.raises(KeyError, match="'yok' adında bir aday yok"):
        both.tabanla("yok")


def test_intervals(table, split):
    fresh = [bol(core.aboneler(tohum=k * 10**6)) for k in range(1, 5)]
    for result, overlap in [
        (karsilastir(table, NOISE, kume="sinama", tekrarlar=range(1, 9)), 1 / 3),
        (capraz_dogrula(split, NOISE, kat=4, tekrarlar=[1, 2]), 1 / 3),
        (capraz_dogrula(split, NOISE, tekrarlar=[1]), 1 / 9),
        (core.bagimsiz_karsilastir(fresh, NOISE, kume="sinama"), 0),
    ]:
        d = result["g"].katkilar
        error = stats.tstd(d) * math.sqrt(1 / len(d) + overlap)
        expected = stats.t.interval(0.95, len(d) - 1, stats.tmean(d), error)
        assert result["g"].aralik == pytest.approx(expected)


@pytest.mark.parametrize(
    ("after", "verdict"),
    [
        ((0.6, 0.61, 0.6), "kazanç"),
        ((0.4, 0.41, 0.4), "kayıp"),
        ((0.6, 0.51, 0.6), "belirsiz"),
        ((0.5, 0.5, 0.5), "fark yok"),
        ((0.9,), "belirsiz"),
    ],
)
def test_verdict(after, verdict):
    assert core.Katki((0.5,) * len(after), after, 1 / 3, False).karar == verdict


def test_folds_hold_each_row_out_once_and_never_touch_the_test_set(split):
    trained, touched = [], set()
    spy = core.oznitelik(
        "x",
        lambda row, _: touched.add(row["no"]) or 0,
        ogren=lambda train: trained.append(set(train.sutun("no"))),
    )
    result = capraz_dogrula(split, {"x": [spy], **NOISE}, tekrarlar=[1])
    pool = {*split.egitim.sutun("no"), *split.dogrulama.sutun("no")}
    assert touched == pool
    assert sorted(no for rows in trained for no in pool - rows) == sorted(pool)
    other = Bolme(split.egitim, split.dogrulama, with_other_held_out_rows(split, 0).sinama)
    assert capraz_dogrula(other, NOISE, tekrarlar=[1])["g"] == result["g"]


def test_cross_validation_of_sets_that_were_built_apart(split):
    apart = Bolme(*(Veri(rows, sutunlar=rows.sutunlar, etiket="supheli") for rows in split.kumeler))
    run = partial(capraz_dogrula, adaylar={"x": [SIX["kisi_basi"]]}, tekrarlar=[1])
    assert run(apart)["x"] == run(split)["x"]
    assert len(set(hazirla(bol(apart.egitim), [gurultu()]).egitim.sutun("gurultu"))) == 453


def test_noise_follows_the_row_and_differs_by_name_and_seed(table):
    def values(step, tekrar=0):
        prepared = hazirla(bol(table, tekrar=tekrar), [step])
        return {row["no"]: row[step.ad] for rows in prepared.kumeler for row in rows}

    assert values(gurultu()) == values(gurultu(), tekrar=5)
    assert values(gurultu("a")) != values(gurultu()) != values(gurultu(tohum=1))


def test_a_leak_is_marked_in_the_comparison(table):
    candidates = {"leak": [core.sizdir(SIX["bolge_ustu"])], "clean": [SIX["bolge_ustu"]]}
    result = karsilastir(table, candidates, kume="sinama", tekrarlar=[1, 2])
    assert [k.sizintili for k in result.olcutle(core.auc).values()] == [True, False]
    assert repr(result).count("SIZINTILI") == 1


def test_rows_won_and_lost(split):
    before = olc(split, kume="sinama")
    after = olc(hazirla(split, [SIX["kisi_basi"]]), kume="sinama")
    p = pytest.approx(stats.binomtest(10, 17).pvalue)
    assert core.mcnemar(before, after) == core.Eslesme(10, 7, p, False)
    assert core.mcnemar(before, before) == core.Eslesme(0, 0, 1, False)


def compare(candidates=NOISE, **options):
    return lambda split: karsilastir(split.egitim, candidates, **{"kume": "sinama", **options})


CASES = {
    "'adaylar' boş olmayan bir sözlük": compare([gurultu()]),
    r"'adaylar\['g'\]' bir adım listesi": compare({"g": gurultu()}),
    r"adaylar\['g'\], 1. bölme: 'x' sütununda": compare({"g": [core.oznitelik("x", str)]}),
    "'taban' bir adım listesi": compare(taban=gurultu()),
    "'tekrarlar' numaralardan": compare(tekrarlar=50),
    "'tekrarlar' boş": compare(tekrarlar=[]),
    "iki kez": compare(tekrarlar=[1, 1]),
    "'kume'": compare(kume="test"),
    "'olcut' her bölmede": compare(olcut=core.karisiklik, tekrarlar=[1]),
    "'kat' en az 2": lambda s: capraz_dogrula(s, NOISE, kat=1),
    "'kat' 2000": lambda s: capraz_dogrula(s, NOISE, kat=2000),
    "katlara sızar": lambda s: capraz_dogrula(hazirla(s, [SIX["bolge_ustu"]]), NOISE),
    "'bolmeler' boş": lambda s: core.bagimsiz_karsilastir([], NOISE, kume="sinama"),
    "aynı kümesinde": lambda s: core.mcnemar(olc(s, kume="sinama"), olc(s, kume="dogrulama")),
    "'ceza'": lambda s: core.lojistik(ceza=0),
    "'k' en az 1": lambda s: core.komsu(k=0),
    "'k' 757": lambda s: core.komsu(k=757).egit(s.egitim),
}


@pytest.mark.parametrize("message", CASES)
def test_message(split, message):
    with pytest.raises((ValueError, TypeError), match=message):
        CASES[message](split)
