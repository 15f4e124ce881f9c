import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression, LogisticRegression, RidgeClassifier
from sklearn.metrics import roc_auc_score
from sklearn.multiclass import OutputCodeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.estimator_checks import parametrize_with_checks

from uretme_core import Veri, aboneler, agac, auc, gurultu, karsilastir, lojistik, olc
from uretme_core.abone import EKLER
from uretme_core.kopru import AgacSiniflandirici, adlarla, cerceveden, cerceveye


def xy(rows):
    return cerceveye(rows)[list(rows.sutunlar)], list(rows.etiketler)


@parametrize_with_checks([AgacSiniflandirici()])
def test_estimator_checks(estimator, check):
    check(estimator)


def test_the_estimator_is_our_tree(split):
    fitted = AgacSiniflandirici().fit(*xy(split.egitim))
    assert fitted.kok_ == agac().egit(split.egitim)
    assert fitted.score(*xy(split.sinama)) == 196 / 252


def test_a_table_survives_the_round_trip():
    table = aboneler(ekler=EKLER)
    back = cerceveden(cerceveye(table), etiket="supheli", sutunlar=table.sutunlar)
    assert (list(back), back.sutunlar) == (list(table), table.sutunlar)
    big = Veri([{"n": 2**60 + 1, "y": 0}, {"n": None, "y": 1}], sutunlar=[], etiket="y")
    assert cerceveden(cerceveye(big), etiket="y").sutun("n") == (2**60 + 1, None)


def test_every_kind_of_gap_becomes_none():
    frame = pd.DataFrame(
        {
            "a": [1.5, np.nan],
            "b": pd.array([3, pd.NA], dtype="Int64"),
            "c": pd.Categorical(["x", None]),
            "d": pd.to_datetime(["2024-01-02", None]),
            "y": [True, False],
        },
        index=pd.Index([7, 8], name="kod"),
    )
    table = cerceveden(frame, etiket="y")
    assert table.sutunlar == ("a", "b")
    assert dict(table[1]) == {"kod": 8, "a": None, "b": None, "c": None, "d": None, "y": 0}
    assert [type(table[0][name]) for name in "aby"] == [float, int, int]


def test_a_classifier_as_the_model_of_a_comparison(table):
    peer = LogisticRegression(solver="newton-cholesky", tol=1e-10)
    candidates = {"noise": [gurultu()], "tree": [DecisionTreeClassifier(max_depth=2)]}
    theirs, ours = (
        karsilastir(table, candidates, kume="sinama", tekrarlar=[1, 2], model=model, olcut=auc)
        for model in (peer, lojistik())
    )
    assert theirs["noise"].katkilar == pytest.approx(ours["noise"].katkilar)
    assert theirs["tree"].katkilar != (0, 0)
    assert not hasattr(peer, "coef_")


@pytest.mark.parametrize(
    "classifier", [RidgeClassifier(), OutputCodeClassifier(RidgeClassifier(), random_state=0)]
)
def test_a_classifier_without_probabilities_keeps_its_decisions(split, classifier):
    ours = olc(split, kume="sinama", model=classifier)
    x, y = xy(split.sinama)
    assert ours.ayrilmis == classifier.fit(*xy(split.egitim)).score(x, y)
    if hasattr(classifier, "decision_function"):
        expected = roc_auc_score(y, classifier.decision_function(x))
        assert auc(y, ours.olasiliklar) == pytest.approx(expected)


def test_columns_by_name(split):
    pipeline = make_pipeline(
        make_column_transformer((StandardScaler(), ["oynaklik"])), LogisticRegression()
    )
    ours = olc(split, kume="sinama", model=adlarla(pipeline))
    assert ours.ayrilmis == pipeline.fit(*xy(split.egitim)).score(*xy(split.sinama))


@pytest.mark.parametrize("model", [LinearRegression(), StandardScaler(), LogisticRegression])
def test_what_is_not_a_classifier_is_refused(split, model):
    with pytest.raises(TypeError, match="'model' bir sınıflandırıcı olmalı"):
        olc(split, kume="sinama", model=model)


@pytest.mark.parametrize(
    ("columns", "message"), [(["a", "a", "y"], "'a' sütunu .* 2 kez"), ([0, 1, "y"], "sütun adı")]
)
def test_bad_column_names(columns, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cerceveden(pd.DataFrame([[1, 2, 0]], columns=columns), etiket="y")


@pytest.mark.parametrize("missing", ["pandas", "sklearn"])
def test_a_missing_extra_gives_the_command(missing):
    code = f"import sys; sys.modules[{missing!r}] = None; import uretme_core.kopru"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert b'python -m pip install pandas "scikit-learn>=1.6"' in result.stderr
