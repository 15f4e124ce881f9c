"""How far the approximate sparse model is from scikit-learn's exact one."""

import pickle
import re
from collections import Counter

import numpy as np
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import uretme_core as core
from uretme_core.gercek import urunler

# The mean and the largest gap in probability, and the gap in AUC.
CLOSE = (0.01, 0.07, 0.003)
WEAK_PENALTY = (0.02, 0.35, 0.01)
MANY_TIES = (0.01, 0.07, 0.03)  # Many rows share a note, so a tiny gap reorders whole blocks.


def words(text):
    return Counter(re.findall(r"\w+", text))


def grams(text):
    return Counter(f"_{w}_"[i : i + 4] for w in words(text).elements() for i in range(len(w) - 1))


def names(bag):
    return core.hazirla(core.bol(urunler()), [core.donustur("ad", lambda s: bag(s["ad"]))]), "ad"


def notes(bag, *steps):
    def known(row):
        return bag(" ".join(m for day, m in row["notlar"] if day < row["denetim_tarihi"]).lower())

    table = core.aboneler(ekler=["notlar", "denetim_tarihi"])
    return core.hazirla(core.bol(table), [core.donustur("notlar", known), *steps]), "notlar"


def tiny(bags, labels, **options):
    rows = [{"ad": bag, "y": label} for bag, label in zip(bags, labels)]
    return core.Veri(rows, sutunlar=[], etiket="y", **options)


def assert_close(split, field, bounds, penalty):
    def dicts(table):
        return [{**row[field], **{f"#{c}": row[c] for c in table.sutunlar}} for row in table]

    train, held = split.egitim, split.dogrulama
    columns = DictVectorizer()
    peer = LogisticRegression(C=1 / penalty, tol=1e-8, max_iter=2000)
    peer.fit(columns.fit_transform(dicts(train)), train.etiketler)
    exact = peer.predict_proba(columns.transform(dicts(held)))[:, 1]
    ours = core.seyrek_lojistik(field, ceza=penalty).egit(train).olasiliklar(held)
    mean, largest, auc = bounds
    assert np.abs(ours - exact).mean() < mean
    assert np.abs(ours - exact).max() < largest
    assert abs(roc_auc_score(held.etiketler, ours) - roc_auc_score(held.etiketler, exact)) < auc


@pytest.mark.parametrize(("penalty", "bounds"), [(0.1, WEAK_PENALTY), (1, CLOSE), (20, CLOSE)])
@pytest.mark.parametrize("bag", [words, grams])
def test_product_names(bag, penalty, bounds):
    assert_close(*names(bag), bounds, penalty)


@pytest.mark.parametrize(("penalty", "bounds"), [(1, MANY_TIES), (20, CLOSE)])
@pytest.mark.parametrize("bag", [words, grams])
def test_field_notes(bag, penalty, bounds):
    assert_close(*notes(bag, core.sutun_sec(lambda _: [])), bounds, penalty)


def test_scaled_columns_join_the_bag():
    assert_close(*notes(words, core.olcekle()), CLOSE, 1)


def test_unscaled_columns_are_refused_rather_than_fitted_badly():
    split, field = notes(words)
    with pytest.raises(ValueError, match="ölçekleyin"):
        core.seyrek_lojistik(field).egit(split.egitim[:100])


def test_the_intercept_is_not_penalised():
    table = tiny([{}] * 10, [1] + [0] * 9)
    fitted = core.seyrek_lojistik("ad", ceza=1000).egit(table)
    assert fitted.olasiliklar(table) == pytest.approx([0.1] * 10, abs=0.001)


def test_unseen_pieces_are_ignored_and_the_model_pickles():
    fitted = core.seyrek_lojistik("ad").egit(tiny([{"a": 1}, {"b": 1}], [1, 0]))
    new = tiny([{"a": 1}, {"a": 1, "c": 5}], [1, 1])
    plain, extended = pickle.loads(pickle.dumps(fitted)).olasiliklar(new)
    assert plain == extended > 0.5


def test_one_label_gives_that_label():
    table = tiny([{"a": 1}, {"b": 1}], [1, 1])
    assert list(core.seyrek_lojistik("ad").egit(table).olasiliklar(table)) == [1, 1]


@pytest.mark.parametrize("bag", ["elma suyu", None, {"a": "1"}, {"a": float("nan")}])
def test_a_field_that_is_no_bag_is_refused(bag):
    with pytest.raises(ValueError, match="sözlüğe çevirin"):
        core.seyrek_lojistik("ad").egit(tiny([{"a": 1}, bag], [0, 1]))


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="'alan'"):
        core.seyrek_lojistik(["ad"])
    with pytest.raises(ValueError, match="'ceza'"):
        core.seyrek_lojistik("ad", ceza=0)
    with pytest.raises(ValueError, match="0 ya da 1"):
        core.seyrek_lojistik("ad").egit(tiny([{}, {}], [2.5, 4], hedef="sayi"))
