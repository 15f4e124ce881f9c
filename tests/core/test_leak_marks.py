"""Rows remember what was learned from them, however they are sliced, joined or rebuilt."""

import copy
import pickle
from functools import partial

import pytest

import uretme_core as core
from uretme_core import Bolme, Veri, bol, gurultu, hazirla, olc, sizdir
from uretme_core.kopru import cerceveden, cerceveye

from .features import SIX
from .test_steps import LEARNERS

NOISE = {"g": [gurultu()]}
compare = partial(core.karsilastir, adaylar=NOISE, kume="sinama", tekrarlar=range(1, 6))
independent = partial(core.bagimsiz_karsilastir, adaylar=NOISE, kume="sinama")
ROUTES = {
    "as it is": lambda rows: rows,
    "sliced": lambda rows: rows[10:],
    "filtered": lambda rows: rows.suz(lambda row: row["hane"] > 1),
    "joined": lambda rows: rows[:50].birlestir(rows[50:]),
    "rebuilt": lambda rows: Veri(reversed(rows), sutunlar=rows.sutunlar, etiket=rows.etiket),
    "pickled": lambda rows: pickle.loads(pickle.dumps(rows)),
    "through pandas": lambda rows: cerceveden(cerceveye(rows).iloc[5:], etiket=rows.etiket),
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("step", LEARNERS, ids=repr)
def test_rows_that_a_step_learned_from_cannot_be_held_out_unmarked(split, step, route):
    prepared = hazirla(split, [step])
    result = compare(ROUTES[route](prepared.egitim))
    assert result["g"].sizintili and "SIZINTILI" in repr(result)
    assert f"{step.ad!r} adımı" in result.uyarilar[-1]
    assert not compare(ROUTES[route](prepared.dogrulama))["g"].sizintili


@pytest.mark.parametrize("route", ROUTES)
def test_a_deliberate_leak_stays_marked(split, route):
    leaked = hazirla(split, [sizdir(SIX["bolge_ustu"])])
    rebuilt = Bolme(*map(ROUTES[route], leaked.kumeler), sizintili=False)
    assert olc(rebuilt, kume="sinama").sizintili
    assert compare(ROUTES[route](leaked.sinama))["g"].sizintili


def test_an_honest_split_can_be_rebuilt_without_a_mark(split):
    prepared = hazirla(split, LEARNERS)
    merged = prepared.egitim.birlestir(prepared.dogrulama)
    assert not Bolme(merged, merged[:0], prepared.sinama).sizintili
    assert Bolme(prepared.sinama, prepared.dogrulama, prepared.egitim).sizintili
    assert core.capraz_dogrula(Bolme(*prepared.kumeler), NOISE, tekrarlar=[1])["g"].sizintili


def fresh(k):
    return core.aboneler(tohum=k * 10**6)


def test_one_leaky_split_among_clean_ones_marks_the_comparison():
    step = SIX["bolge_ustu"]
    splits = [hazirla(bol(fresh(k)), [sizdir(step) if k == 5 else step]) for k in range(1, 6)]
    assert independent(splits)["g"].sizintili
    assert not independent(splits[:4])["g"].sizintili


@pytest.mark.parametrize("again", [copy.copy, lambda _: core.aboneler()], ids=["same", "remade"])
def test_re_splits_passed_as_independent_are_corrected_and_said(table, again):
    result = independent(bol(again(table), tekrar=k) for k in range(1, 6))
    assert result["g"].aralik == pytest.approx(compare(table)["g"].aralik)
    assert "bağımsız tablo" not in repr(result)
    assert ["Bölmeler bağımsız değil" in text for text in result.uyarilar] == [True]


def test_only_related_splits_count_towards_the_overlap():
    assert independent(bol(fresh(k)) for k in range(1, 6)).uyarilar == []
    mixed = independent(bol(fresh(k), tekrar=t) for k in (1, 2, 3) for t in (1, 2))
    assert mixed["g"].ortusme == pytest.approx(1 / 3 * 3 / 15, rel=0.02)


def test_coarse_tables_are_not_taken_for_one_another():
    rows = [{"x": i % 3, "y": i % 2} for i in range(60)]
    tables = [Veri(rows, sutunlar=["x"], etiket="y") for _ in range(5)]
    assert independent(map(bol, tables))["g"].ortusme == 0
    assert independent(bol(tables[0], tekrar=k) for k in range(5))["g"].ortusme > 0


@pytest.mark.parametrize("model", [core.agac(), core.lojistik(), core.komsu()], ids=repr)
def test_a_fitted_model_says_when_rows_skipped_its_steps(split, model, recwarn):
    prepared = hazirla(split, [LEARNERS[1]])
    measured, plain = olc(prepared, kume="sinama", model=model), model.egit(prepared.egitim)
    assert measured.model == plain == measured.model and repr(measured.model) == repr(plain)
    assert isinstance(measured.model, type(plain))
    assert tuple(measured.model.olasiliklar(prepared.sinama)) == measured.olasiliklar
    assert not recwarn
    with pytest.warns(UserWarning, match="hazırlanmamış.*'ort_tuketim'.*egit"):
        measured.model.olasiliklar(split.sinama)
    fitted = core.egit(split.egitim, [LEARNERS[1], model])
    assert tuple(fitted.tahmin(split.sinama)) == measured.olasiliklar
