"""`degerlendir` warns where the core does, on small and large frames."""

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, TimeSeriesSplit
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

import uretme_core as core
from uretme_core.kopru import cerceveye, degerlendir

from .frames import customers, pipeline, rate, read

TREE = DecisionTreeClassifier(random_state=0, max_depth=6)
SHUFFLED = KFold(5, shuffle=True, random_state=0)


def measure(frame, column, **options):
    """The label is the last column."""
    hidden = (column, frame.columns[-1], options.get("grup"), options.get("zaman"))
    options = {"model": TREE, "sutunlar": [c for c in frame if c not in hidden]} | options
    return degerlendir(frame, {"new": lambda X: X[[column]]}, etiket=frame.columns[-1], **options)


def test_a_repeated_person_is_named_and_grup_removes_the_gain():
    frame = read("gruplu")
    others = [c for c in frame.columns[:-1] if c not in ("boy", "musteri")]
    wrong = measure(frame, "boy", sutunlar=others, cv=SHUFFLED)
    assert wrong["new"].karar == "geçersiz" and "grup='musteri'" in wrong.uyarilar[0]
    right = measure(frame, "boy", grup="musteri")
    assert (right["new"].karar, right["new"].birim, right.uyarilar) == ("belirsiz", 60, [])
    mixed = measure(frame, "boy", grup="musteri", cv=SHUFFLED)
    assert mixed["new"].karar == "geçersiz" and "iki yana" in mixed.uyarilar[0]


def test_time():
    frame = read("zamanli")
    assert measure(frame, "gun", cv=SHUFFLED)["new"].karar == "geçersiz"
    assert measure(frame, "gun", cv=SHUFFLED, rastgele=True)["new"].karar == "kazanç"
    assert measure(frame, "gun", zaman="gun")["new"].karar != "kazanç"
    assert measure(frame.set_index("gun"), "gun", zaman="gun")["new"].karar != "kazanç"
    assert "yalnızca 3 dönem" in measure(frame, "gun", zaman="gun", cv=3).uyarilar[0]
    unsorted = measure(
        frame.sample(frac=1, random_state=0), "gun", zaman="gun", cv=TimeSeriesSplit()
    )
    assert "yeni olanlarla" in unsorted.uyarilar[0]


def test_copies_a_record_number_and_a_perfect_score():
    assert "yinelenen satırlar" in measure(read("yinelenen"), "b").uyarilar[0]
    number, perfect = measure(read("kimlik"), "kayit_no", cv=SHUFFLED).uyarilar
    assert "'kayit_no' sütunu, etiketi ele veriyor" in number
    assert "kusursuza yakın ('new')" in perfect and "'kayit_no'" in perfect


@pytest.mark.parametrize("fault", ["none", "copies", "person", "number"])
def test_a_large_frame_is_judged_from_a_sample(fault):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"a": rng.random(40_000), "b": rng.integers(500, size=40_000)})
    frame["y"] = frame["a"] + frame["b"] / 500 + rng.normal(0, 0.4, len(frame)) > 1
    if fault == "copies":
        frame = pd.concat([frame, frame.iloc[::20]])
    elif fault == "person":
        frame = frame.assign(
            b=frame.index // 3 * 7, y=rng.random(len(frame))[frame.index // 3] < 0.5
        )
    elif fault == "number":
        frame = frame.sort_values("y").assign(b=np.arange(len(frame)))
    result = measure(frame, "a", cv=5, model=DecisionTreeClassifier(max_depth=1))
    found = [str(finding) for finding in result.bulgular if finding.tur != "kusursuz"]
    expected = {
        "copies": "yinelenen satırlar",
        "person": "grup='b'",
        "number": "'b' sütunu, etiketi ele",
    }
    assert [expected.get(fault, "?") in warning for warning in found] == [True] * (fault != "none")


LOOKING = {
    "mean": lambda X: X["months"] - X["months"].mean(),
    "largest": lambda X: X["months"] / X["months"].max(),
    "rank": lambda X: X["months"].rank(),
    "group mean": lambda X: X.groupby("plan")["months"].transform("mean"),
    "count": lambda X: X["plan"].map(X["plan"].value_counts()),
    "shift": lambda X: X["months"].shift(),
    "quantiles": lambda X: pd.qcut(X["months"], 4, labels=False),
    "commonest": lambda X: (
        (X["bill"] > 0).where(X["bill"].notna()).astype(float).fillna((X["bill"] // 1000).median())
    ),
}
ROW_BY_ROW = {
    "ratio": rate,
    "text": lambda X: X["plan"].str.upper(),
    "indicators": lambda X: pd.get_dummies(X["plan"]),
    "fixed bins": lambda X: pd.cut(X["months"], [0, 12, 99]).astype(str),
    "gap": lambda X: X["bill"].isna(),
    "apply": lambda X: X.apply(lambda row: row["calls"] ** 2, axis=1),
    "noise": lambda X: np.random.default_rng().random(len(X)),
}


def test_a_function_that_looks_at_other_rows_is_noticed():
    result = degerlendir(customers(), LOOKING | ROW_BY_ROW, etiket="y", model=pipeline(), cv=2)
    named = [warning.split("'")[1] for warning in result.uyarilar if "başka satırlara" in warning]
    assert named == list(LOOKING)


def test_what_the_model_hides():
    frame = customers()[["months", "calls", "y"]]

    def warnings(model, f=rate):
        return " ".join(degerlendir(frame, {"r": f}, etiket="y", model=model, cv=5).uyarilar)

    assert "'r' sütununun ölçeği" in warnings(LogisticRegression(), lambda X: rate(X) / 1000)
    named = make_column_transformer(("passthrough", ["months"]))
    assert "'r' sütunu modele hiç ulaşmamış" in warnings(make_pipeline(named, TREE))
    frozen = FrozenEstimator(named.fit(frame.drop(columns="y")))
    assert "FrozenEstimator" in warnings(make_pipeline(frozen, TREE))


def test_the_leak_mark_travels_with_the_frame():
    split = core.bol(core.aboneler(ekler=["mahalle"]))
    frame = cerceveye(core.hazirla(split, [core.hedef_kodla("mahalle")]).egitim)
    result = measure(frame[["hane", "mahalle_kod", "supheli"]], "mahalle_kod", cv=5)
    assert result["new"].sizintili and "'hedef_kodla' adımı" in result.uyarilar[0]
