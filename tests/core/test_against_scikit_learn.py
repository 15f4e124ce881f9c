"""scikit-learn and SciPy as oracles for the models, metrics and statistics."""

import random

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

import uretme_core as core
from uretme_core.olcum.istatistik import t_carpani, yazi_tura


def as_table(x, y):
    names = [f"x{j}" for j in range(len(x[0]))]
    rows = [{**dict(zip(names, map(float, row))), "y": int(label)} for row, label in zip(x, y)]
    return core.Veri(rows, sutunlar=names, etiket="y")


def problem(kind, seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(80, 3))
    y = x[:, 0] + rng.normal(size=80) > 0.5
    return {
        "plain": (x, y),
        "collinear": (np.c_[x, x[:, 0], 2 * x[:, 0] - x[:, 1]], y),
        "separable": (x, x[:, 0] > 0),
        "constant": (np.c_[x, np.full(80, 7.0)], y),
        "unscaled": (x * [1e4, 1, 1e-3] + [2e4, 2026, 0], y),
        "outlier": (np.r_[x[:-1], [[500, 0, 0]]], np.r_[y[:-1], False]),
        "wide": (rng.normal(size=(12, 30)), np.arange(12) % 2),
        "one positive": (x, np.arange(80) == 3),
    }[kind]


@pytest.mark.parametrize("penalty", [0.01, 1, 50])
@pytest.mark.parametrize(
    "kind",
    ["plain", "collinear", "separable", "constant", "unscaled", "outlier", "wide", "one positive"],
)
def test_logistic_regression(kind, penalty):
    for seed in range(3):
        x, y = problem(kind, seed)
        centred = x - x.mean(axis=0)  # the same model, and easier for the oracle to solve
        peer = LogisticRegression(C=1 / penalty, solver="newton-cholesky", tol=1e-11, max_iter=500)
        peer.fit(centred, y)
        table = as_table(x, y)
        ours = core.lojistik(ceza=penalty).egit(table)
        assert ours.olasiliklar(table) == pytest.approx(peer.predict_proba(centred)[:, 1], abs=1e-6)
        assert list(ours.katsayilar.values()) == pytest.approx(peer.coef_[0], abs=1e-5)


@pytest.mark.parametrize("scale", [1e6, 1e12])
def test_logistic_regression_where_the_penalty_is_lost_in_rounding(scale):
    x, y = problem("collinear", 0)
    unpenalised = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-11).fit(x[:, :3], y)
    table = as_table(x * scale, y)
    expected = unpenalised.predict_proba(x[:, :3])[:, 1]
    assert core.lojistik().egit(table).olasiliklar(table) == pytest.approx(expected, abs=1e-4)
    separable = as_table(x * scale, x[:, 0] > 0)
    chances = core.lojistik().egit(separable).olasiliklar(separable)
    assert core.dogruluk(separable.etiketler, chances) == 1


@pytest.mark.parametrize("model", [core.lojistik(), core.komsu(k=2), core.agac()], ids=repr)
@pytest.mark.parametrize("label", [0, 1])
def test_one_class_is_predicted_for_everyone(model, label):
    table = as_table([[1], [2], [3]], [label] * 3)
    assert list(model.egit(table).olasiliklar(table)) == [label] * 3


@pytest.mark.parametrize("k", [1, 4, 15, 60])
@pytest.mark.parametrize("kind", ["plain", "collinear", "separable", "unscaled"])
def test_nearest_neighbours(kind, k):
    x, y = problem(kind, k)
    peer = KNeighborsClassifier(k, algorithm="kd_tree").fit(x[:60], y[:60])
    ours = core.komsu(k=k).egit(as_table(x[:60], y[:60])).olasiliklar(as_table(x[60:], y[60:]))
    assert ours == pytest.approx(peer.predict_proba(x[60:])[:, 1])
    assert [p > 0.5 for p in ours] == list(peer.predict(x[60:]))  # a tied vote gives 0


def test_equally_near_rows_are_taken_in_training_order():
    """scikit-learn leaves this open, so it gets distances with the order worked in."""
    rng = np.random.default_rng(0)
    x, y = rng.integers(3, size=(50, 2)), rng.integers(2, size=50)
    distances = np.linalg.norm(x[:, None] - x, axis=2) + np.arange(50) * 1e-9
    peer = KNeighborsClassifier(7, metric="precomputed").fit(distances, y)
    table = as_table(x, y)
    expected = peer.predict_proba(distances)[:, 1]
    assert core.komsu(k=7).egit(table).olasiliklar(table) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(25))
def test_metrics(seed):
    rng = random.Random(seed)
    y = [0, 1] + [int(rng.random() < 0.3) for _ in range(rng.choice([0, 5, 60]))]
    levels = rng.choice([1, 2, 4, 1000])  # few levels: many ties, some exactly at the threshold
    p, threshold = [rng.randrange(levels) / levels for _ in y], rng.choice([0.25, 0.5])
    said = [int(chance > threshold) for chance in p]
    for ours, expected in [
        (core.dogruluk, metrics.accuracy_score(y, said)),
        (core.dengeli_dogruluk, metrics.balanced_accuracy_score(y, said)),
        (core.kesinlik, metrics.precision_score(y, said, zero_division=0)),
        (core.duyarlilik, metrics.recall_score(y, said)),
    ]:
        assert ours(y, p, esik=threshold) == pytest.approx(expected)
    assert core.auc(y, p) == pytest.approx(metrics.roc_auc_score(y, p))
    expected = core.Karisiklik(*metrics.confusion_matrix(y, said).ravel())
    assert core.karisiklik(y, p, esik=threshold) == expected


@pytest.mark.parametrize("metric", [core.auc, core.duyarlilik, core.dengeli_dogruluk])
def test_a_metric_undefined_on_one_class_says_so(metric):
    with pytest.raises(ValueError, match=f"'{metric.__name__}'.*etiketi 1 olan satır yok"):
        metric([0, 0], [0.2, 0.7])


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 30, 199, 2000])
def test_t_multiplier(freedom):
    assert t_carpani(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-9)


@pytest.mark.parametrize(("won", "lost"), [(10, 7), (0, 1), (5, 5), (2, 16), (700, 620), (3, 0)])
def test_exact_mcnemar(won, lost):
    assert yazi_tura(won, lost) == pytest.approx(stats.binomtest(won, won + lost).pvalue)
