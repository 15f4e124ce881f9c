"""The two linear models against scikit-learn, on unscaled numbers and indicators together."""

import copy
import math
import pickle
import random

import pytest
from sklearn.linear_model import LogisticRegression, Ridge

import uretme_core as core
from uretme_core import Veri, dogrusal, lojistik

from .test_numeric import houses, matrix


def mixed(seed, hedef):
    rng, rows = random.Random(seed), []
    for _ in range(rng.choice([8, 60, 400])):
        kind, size = rng.randrange(3), rng.gauss(5000, 900)
        row = {
            f"kind{k}": kind == k for k in range(3)
        }  # a full set, so collinear with the constant
        row |= {"size": size, "tiny": rng.random() / 50, "one": 1, "zero": 0}
        row |= {"rare": int(not rows), "count": rng.randrange(3)}
        y = size / 900 - 6.5 + kind + rng.gauss()
        rows.append(
            row | {"y": 1e4 * y if hedef == "sayi" else int(y > 0 if rows[1:] else len(rows))}
        )
    return Veri(rows, sutunlar=list(row), etiket="y", hedef=hedef)


@pytest.mark.parametrize("penalty", [0.01, 1, 100])
@pytest.mark.parametrize("seed", range(6))
def test_coefficients_and_predictions(seed, penalty):
    table = mixed(seed, "sayi")
    ours = dogrusal(ceza=penalty).egit(table)
    theirs = Ridge(penalty, solver="svd").fit(matrix(table), table.etiketler)
    assert list(ours.katsayilar.values()) == pytest.approx(theirs.coef_, rel=1e-6, abs=1e-3)
    assert ours.olasiliklar(table) == pytest.approx(theirs.predict(matrix(table)), abs=1e-5)
    table = mixed(seed, "sinif")
    theirs = LogisticRegression(C=1 / penalty, solver="newton-cholesky", tol=1e-12)
    expected = theirs.fit(matrix(table), table.etiketler).predict_proba(matrix(table))[:, 1]
    assert lojistik(ceza=penalty).egit(table).olasiliklar(table) == pytest.approx(
        expected, abs=1e-7
    )


@pytest.mark.parametrize(("model", "hedef"), [(dogrusal(), "sayi"), (lojistik(), "sinif")])
def test_a_fitted_model_can_be_copied_and_stays_read_only(model, hedef):
    table = mixed(1, hedef)
    fitted = model.egit(table)
    for twin in (copy.deepcopy(fitted), pickle.loads(pickle.dumps(fitted))):
        assert twin == fitted and twin.olasiliklar(table) == fitted.olasiliklar(table)
        with pytest.raises(TypeError):
            twin.katsayilar["size"] = 0


@pytest.mark.parametrize("scale", [1, 1e9])
def test_the_neighbours_are_the_nearest_and_among_equals_the_earliest(scale):
    rng = random.Random(0)
    rows = [{"a": scale * rng.randrange(3), "b": rng.randrange(9), "y": i} for i in range(300)]
    table = Veri(rows, sutunlar=["a", "b"], etiket="y", hedef="sayi")
    points = [(row["a"], row["b"]) for row in rows]
    nearest = [sorted(range(300), key=lambda i: math.dist(points[i], p))[:15] for p in points]
    assert core.komsu().egit(table).olasiliklar(table) == [sum(found) / 15 for found in nearest]


def test_a_column_that_the_penalty_hides_is_named():
    table = houses()
    table = table.ekle("oran", [x / 1e6 for x in table.sutun("alan")])
    result = core.capraz_dogrula(table, {"a": []}, taban=[core.cikar("oran")], model=dogrusal())
    assert result["a"].goreli > -0.01 and "'oran' sütununun ölçeği" in result.uyarilar[0]


CASES = {
    "lojistik\\(\\) kullanın": lambda: dogrusal().egit(mixed(0, "sinif")),
    "dogrusal\\(\\) kullanın": lambda: lojistik().egit(houses()),
    "'ceza' sıfırdan büyük": lambda: dogrusal(ceza=0),
    "çok büyük": lambda: dogrusal().egit(houses().ekle("dev", [1e200 * i for i in range(300)])),
}


@pytest.mark.parametrize("message", CASES)
def test_message(message):
    with pytest.raises(ValueError, match=message):
        CASES[message]()
