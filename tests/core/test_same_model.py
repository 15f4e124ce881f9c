"""Both sides of a comparison use one model, or the result says that they don't."""

import pytest
from sklearn.linear_model import LogisticRegression

import uretme_core as core
from uretme_core import agac, bol, cogunluk, gurultu, lojistik
from uretme_core.kopru import cerceveye, degerlendir

CALLS = [
    lambda table, *more, **given: core.capraz_dogrula(table, *more, tekrarlar=[1], **given),
    lambda table, *more, **given: core.karsilastir(
        table, *more, kume="sinama", tekrarlar=[1], **given
    ),
    lambda table, *more, **given: core.bagimsiz_karsilastir(
        [bol(table)], *more, kume="sinama", **given
    ),
]
OTHER = "başka bir modelle"


@pytest.fixture(scope="module")
def rows():
    return core.aboneler()[:200].sutunlarla(["hane", "oynaklik"])


@pytest.mark.parametrize("compare", CALLS)
@pytest.mark.parametrize("model", [lojistik, LogisticRegression])
def test_a_candidate_takes_the_baselines_model(rows, compare, model):
    candidates = {"bare": [gurultu()], "named": [gurultu(), model()]}
    result = compare(rows, candidates, taban=[model()], olcut=core.auc)
    assert result["bare"].sonra == result["named"].sonra
    assert OTHER not in repr(result)


def test_the_result_names_the_candidates_with_another_model(rows):
    candidates = {"a": [gurultu()], "b": [agac(derinlik=2)], "c": [gurultu(), agac(derinlik=2)]}
    result = CALLS[0](rows, candidates)
    assert f"'b', 'c' {OTHER}" in repr(result.olcutle(core.auc))
    assert f"\n'a' {OTHER}" in repr(result.tabanla("b"))
    assert OTHER in repr(CALLS[0](rows, {"a": []}, taban=[lojistik()], model=agac()))


def test_a_baseline_that_sees_no_column_lends_no_model(rows):
    result = CALLS[0](rows, {"bare": [], "tree": [agac()]}, taban=[cogunluk()])
    assert result["bare"].sonra == result["tree"].sonra
    assert f"Adayların hepsi {OTHER}" in repr(result)


def test_degerlendir_says_so_too(rows):
    frame = cerceveye(rows)[["hane", "oynaklik", "supheli"]]
    candidates = {"a": lambda X: X.hane**2, "b": LogisticRegression(fit_intercept=False)}
    result = degerlendir(frame, candidates, etiket="supheli", model=LogisticRegression(), cv=2)
    assert f"\n'b' {OTHER}" in repr(result)
