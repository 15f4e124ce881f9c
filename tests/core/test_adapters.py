"""scikit-learn's models in the core, and the core's steps and recipes in scikit-learn."""

import pickle

import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import uretme_core as core
from uretme_core import bol, doldur, egit, gosterge, hazirla, kullan, olc, olcekle
from uretme_core.kopru import cerceveden, cerceveye, donusturucuye, tahminciye

from .frames import TABLES, pipeline, read
from .test_numeric import houses

FRAME = read("uyeler")
X, Y = FRAME.drop(columns="ayrildi"), FRAME["ayrildi"]
MEMBERS = cerceveden(FRAME, etiket="ayrildi")
STEPS = [doldur("ay", "tutar"), gosterge("paket", "kanal"), olcekle()]


def by_name():
    columns = make_column_transformer(("passthrough", ["ay"]), (OneHotEncoder(), ["paket"]))
    return make_pipeline(columns, LogisticRegression())


@pytest.mark.parametrize(
    ("model", "steps", "kind"),
    [
        (HistGradientBoostingClassifier(max_iter=3), [], "str"),
        (HistGradientBoostingClassifier(max_iter=3), [kullan("paket", "kanal")], "category"),
        (pipeline(), [kullan("paket", "kanal")], "object"),
    ],
    ids=["gaps", "text to boosting", "text to an encoder"],
)
def test_gaps_and_text_reach_a_model_that_takes_them(model, steps, kind):
    fitted = egit(MEMBERS, [*steps, model])
    x = X.astype({"paket": kind, "kanal": kind})[list(fitted.sutunlar)]
    assert fitted.tahmin(X) == pytest.approx(clone(model).fit(x, Y).predict_proba(x)[:, 1])
    assert len(fitted.tahmin(TABLES / "etiketsiz.csv")) == 3
    assert len(fitted.tahmin([dict.fromkeys(X.columns)])) == 1


def test_a_pipeline_gets_the_raw_fields_that_it_names_and_that_is_said():
    split = bol(MEMBERS)
    theirs = by_name().fit(cerceveye(split.egitim), split.egitim.etiketler)
    expected = theirs.predict_proba(cerceveye(split.sinama))[:, 1]
    assert olc(split, kume="sinama", model=by_name()).olasiliklar == pytest.approx(expected)
    result = core.capraz_dogrula(split, {"p": [kullan("paket")]}, model=by_name(), tekrarlar=[1])
    assert "'paket' sütununu adıyla istiyor" in result.uyarilar[0]


def test_a_pipeline_cannot_name_the_label():
    peeking = make_pipeline(make_column_transformer(("passthrough", ["ayrildi"])), by_name()[-1])
    with pytest.raises(ValueError, match="column"):
        egit(MEMBERS, [doldur(), peeking])


def test_a_model_that_refuses_a_gap_is_told_where_it_is():
    with pytest.raises(ValueError, match=r"'tutar' sütununda.*doldurun.*Modelin iletisi"):
        olc(bol(MEMBERS), kume="sinama", model=LogisticRegression())


def test_a_regressor():
    split = bol(houses())
    ours, theirs = (olc(split, kume="sinama", model=m) for m in (core.dogrusal(), Ridge()))
    assert theirs.olasiliklar == pytest.approx(ours.olasiliklar)
    with pytest.raises(TypeError, match="regresyon modeli olmalı"):
        olc(split, kume="sinama", model=LogisticRegression())


def test_steps_in_a_pipeline_and_a_recipe_as_a_model_agree():
    peer = LogisticRegression(solver="newton-cholesky", tol=1e-10)
    steps = make_pipeline(donusturucuye(STEPS), peer).set_output(transform="pandas")
    fitted = egit(MEMBERS, [*STEPS, core.lojistik()])
    recipe, new = pickle.loads(pickle.dumps(tahminciye(fitted))), read("etiketsiz")
    assert recipe.predict_proba(new)[:, 1].tolist() == fitted.tahmin(new)
    assert steps.fit(X, Y).predict_proba(new) == pytest.approx(recipe.predict_proba(new))
    words = Y.map({0: "kaldı", 1: "ayrıldı"})
    ours, theirs = (cross_val_score(m, X, words, scoring="roc_auc") for m in (recipe, steps))
    assert ours == pytest.approx(theirs)
    with pytest.raises(ValueError, match="'ay'"):
        steps.predict(new.drop(columns="ay"))


def test_a_transformer_keeps_the_index_and_encodes_out_of_fold():
    step, x = core.hedef_kodla("paket"), X.set_axis(X.index + 1000)
    transformer = donusturucuye([step])
    first = transformer.fit_transform(x, Y)
    assert first.index.equals(x.index) and list(first) == list(transformer.get_feature_names_out())
    expected = hazirla(core.Bolme(MEMBERS), [step]).egitim.sutun("paket_kod")
    assert tuple(first["paket_kod"]) == expected != tuple(transformer.transform(x)["paket_kod"])


def test_a_numeric_recipe():
    frame = cerceveye(houses())
    x, y = frame[["oda", "yas"]], frame["fiyat"]
    ours = tahminciye(egit(houses(), [core.dogrusal()]))
    assert ours.predict(frame) == pytest.approx(Ridge().fit(x, y).predict(x))
    scores = [cross_val_score(model, x, y, cv=KFold(3)) for model in (ours, Ridge())]
    assert scores[0] == pytest.approx(scores[1])
