"""The measuring jobs, called as the worker calls them."""

import json
import re
from base64 import b64encode
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest
from kurs_atolye import fits, recipe
from kurs_atolye.catalogue import TABLES
from kurs_atolye.table import course_setup, file_setup, load
from kurs_runtime.jobs import handle

import uretme_core as core
from tools.console import ROOT
from uretme_core.model import Agac

RATIO = 'satir["Fatura"] / satir["Gelir"]'
AGE = 'satir["Yas"] ** 2'
SUBSCRIBERS = {"setup": course_setup("aboneler"), "content": None}


@pytest.fixture(autouse=True)
def one_repeat(monkeypatch):
    monkeypatch.setattr(recipe, "MOST_REPEATS", 1)


def customers(count=500):
    """Both labels follow a ratio of a few hundredths."""
    dice, rows = Random(0), []
    for n in range(count):
        income = round(dice.lognormvariate(9, 0.9))
        share = dice.uniform(0.01, 0.05)
        rows.append(
            {
                "Fatura": round(income * share),
                "Gelir": income,
                "Yas": dice.randrange(18, 80) if n % 9 else "",
                "Plan": dice.choice(["aylik", "yillik", "hatsiz", ""]),
                "Sube": f"sube{dice.choice('ABCDEFGHIJKLMNOPQRST')}",
                "Gun": n // 5,
                "Ayrildi": int(share + dice.gauss(0, 0.008) > 0.03),
                "Puan": round(1000 * share + dice.gauss(0, 5)),
            }
        )
    return rows


def table(rows, label="Ayrildi", **choices):
    names = [name for name in rows[0] if name == label or name not in ("Ayrildi", "Puan")]
    lines = [names, *([row[name] for name in names] for row in rows)]
    content = "\n".join(";".join(map(str, line)) for line in lines).encode()
    setup = file_setup("musteriler.csv", content, label) | choices
    return {"setup": setup, "content": b64encode(content).decode()}


def events(job, **request):
    sent = []
    handle(f"kurs_atolye.{job}", json.dumps(request), sent.append)
    return [json.loads(event) for event in sent]


def measuring(source, code, model="agac", metric="auc", base=(), seed=0):
    how = {"model": model, "metric": metric, "base": base, "seed": seed, "time": 0}
    return events("workshop", **source, code=code, **how)


def attempt(*given, **how):
    last = measuring(*given, **how)[-1]
    assert last["kind"] == "result", last
    return last["attempt"]


def scoring(source, features, model="lojistik", metric="dogruluk"):
    last = events("scoring", **source, features=features, model=model, metric=metric, time=0)[-1]
    assert last["kind"] == "scored", last
    return last["scoring"]


def held_back(source):
    return list(recipe.split(load(**source)).sinama.konumlar)


def by_hand():
    """The customers' ratio and preparation, written without the Atölye."""
    ratio = core.oznitelik("oran", lambda s: s["Fatura"] / s["Gelir"])
    return ratio, [core.hedef_kodla("Sube"), core.doldur(), core.olcekle(), core.gosterge("Plan")]


@pytest.mark.parametrize(
    ("split", "rule", "folds"),
    [
        (None, {}, {"tekrarlar": [1], "tabakali": True}),
        ({"by": "zaman", "column": "Gun"}, {"zaman": "Gun"}, {}),
    ],
)
def test_the_numbers_are_the_cores(split, rule, folds):
    source = table(customers(), split=split)
    ratio, ready = by_hand()
    own, noise = core.capraz_dogrula(
        core.bol(load(**source).veri, **rule),
        {"oran": [ratio, *ready], "gürültü": [core.gurultu(tohum=3), *ready]},
        taban=ready,
        model=core.lojistik(),
        olcut=core.auc,
        kat=5,
        **folds,
    ).values()
    sent = measuring(source, RATIO, "lojistik", seed=3)
    found = sent[-1]["attempt"]
    assert found["baseline"] == fmean(own.once)
    assert found["gain"] == {"mean": own.ortalama, "interval": [*own.aralik], "verdict": own.karar}
    assert found["noise"]["mean"] == noise.ortalama
    early = [event["mean"] for event in sent if event["kind"] == "provisional"]
    assert early == [fmean(own.katkilar[:k]) for k in range(1, 6)]


def test_a_group_is_never_on_both_sides(monkeypatch):
    source, overlaps = table(customers(), split={"by": "grup", "column": "Sube"}), []
    fingerprint = fits._fingerprint

    def note(train, held_out):
        overlaps.append(set(train.sutun("Sube")) & set(held_out.sutun("Sube")))
        return fingerprint(train, held_out)

    monkeypatch.setattr(fits, "_fingerprint", note)
    attempt(source, RATIO)
    assert overlaps == [set()] * 15
    loaded = load(**source)
    tested = set(recipe.split(loaded).sinama.sutun("Sube"))
    assert tested.isdisjoint(recipe.choosing_rows(loaded).sutun("Sube"))


def small_ratio():
    content = (ROOT / "tests" / "core" / "tables" / "kucuk_oran.csv").read_bytes()
    setup = file_setup("kucuk_oran.csv", content, "Ayrıldı")
    return {"setup": setup, "content": b64encode(content).decode()}


@pytest.mark.parametrize("model", ["agac", "lojistik", "komsu"])
def test_the_verdict_does_not_depend_on_the_unit(model):
    small, large = (attempt(small_ratio(), code, model) for code in (RATIO, f"{RATIO} * 100"))
    assert small["gain"]["verdict"] == large["gain"]["verdict"]
    assert small["gain"]["interval"] == pytest.approx(large["gain"]["interval"])
    assert small["gain"]["verdict"] == "kazanç" or model != "lojistik"


@pytest.mark.parametrize("model", ["agac", "dogrusal", "komsu"])
def test_nor_does_it_with_a_numeric_label(model):
    source = table(customers(), "Puan")
    small, large = (attempt(source, f"{RATIO} * {k}", model, "mutlak_hata") for k in (1e-6, 100))
    assert small["gain"]["verdict"] == large["gain"]["verdict"] == "kazanç"
    assert small["gain"]["interval"] == pytest.approx(large["gain"]["interval"])
    assert small["smaller_is_better"]
    assert small["gain"]["mean"] < 0


@pytest.mark.parametrize("code", [RATIO, 'grup_ortalamasi("Gelir", "Sube")'])
def test_the_test_rows_change_no_attempt_and_no_picture(code):
    rows = customers()
    before = table(rows)
    for i in held_back(before):
        rows[i] |= {"Ayrildi": 1 - rows[i]["Ayrildi"], "Gelir": 7 + i, "Yas": 99, "Plan": "yeni"}
    after = table(rows)
    assert attempt(after, code) == attempt(before, code)
    pictures = [events("preview", **source, code=code)[-1] for source in (before, after)]
    assert pictures[0] == pictures[1]
    assert pictures[0]["kind"] == "picture"
    assert scoring(after, [code])["score"] != scoring(before, [code])["score"]


def test_columns_and_the_label_do_not_choose_the_test_rows():
    rows = customers()
    fewer = table(rows, ticks={"Gelir": False, "Plan": False})
    assert "Gelir" not in load(**fewer).numbers
    assert held_back(table(rows)) == held_back(fewer) == held_back(table(rows, "Puan"))


def test_the_next_feature_is_measured_on_top_of_the_accepted():
    source = table(customers())
    first = attempt(source, RATIO, "lojistik")
    again = attempt(source, f"100 * {RATIO}", "lojistik", base=[RATIO])
    assert again["baseline"] == pytest.approx(first["baseline"] + first["gain"]["mean"])
    assert again["gain"]["verdict"] != "kazanç" == first["gain"]["verdict"]


def test_the_baseline_is_fitted_once(monkeypatch):
    source, fitted, fit = table(customers()), [], Agac.egit
    monkeypatch.setattr(Agac, "egit", lambda tree, rows: fitted.append(1) or fit(tree, rows))
    monkeypatch.setattr(fits, "_predictions", {})

    def count(*given, **how):
        fitted.clear()
        attempt(source, *given, **how)
        return len(fitted) / recipe.FOLDS

    assert count(RATIO) == 3  # the baseline, the feature and the noise
    assert count(AGE.replace("** 2", "is None"), seed=1) == 2
    assert count(RATIO, metric="dogruluk") == 0
    assert count('satir["Gun"] % 7', base=[RATIO], seed=2) == 2


@pytest.mark.parametrize(
    "code", ['satir["Yas"]', 'satir["Sube"][-1]', '"az" if satir["Gelir"] < 9000 else None']
)
def test_a_feature_may_hold_gaps_or_categories(code):
    source = table(customers())
    assert attempt(source, code, "lojistik")["gain"]["interval"]
    assert scoring(source, [code])["rows"] == 100


def test_a_model_without_columns_measures_the_feature_alone():
    rows = customers()
    source = table(rows, ticks=dict.fromkeys(list(rows[0])[:6], False))
    found = attempt(source, RATIO, "lojistik")
    assert (found["baseline"], found["gain"]["verdict"]) == (0.5, "kazanç")


def test_the_test_score_is_the_cores():
    source = table(customers())
    sets, (ratio, ready) = core.bol(load(**source).veri), by_hand()
    train = sets.egitim.birlestir(sets.dogrulama)
    own, plain = (
        core.egit(train, [*added, *ready, core.lojistik()]).sina(sets.sinama)
        for added in ([ratio], [])
    )
    found = scoring(source, [RATIO])
    assert (found["score"], found["interval"]) == (own.puan, [*own.aralik])
    assert found["baseline"] == plain.puan == scoring(source, [])["score"]


def test_a_leak_marks_all_that_rests_on_it():
    leak, sound = 'len(satir["notlar"])', 'satir["ort_tuketim"] / satir["hane"]'
    assert not attempt(SUBSCRIBERS, sound)["leak"]
    on_top = attempt(SUBSCRIBERS, sound, base=[leak])
    for found in (attempt(SUBSCRIBERS, leak), on_top, scoring(SUBSCRIBERS, [leak], "agac")):
        assert found["leak"]
        assert "sızıntı" in found["warnings"][0]


def test_tomorrows_weather_is_a_leak_and_is_not_suggested():
    days = {"setup": course_setup("yolcular"), "content": None}
    assert not attempt(days, 'satir["tarih"].weekday()', "dogrusal", "r2")["leak"]
    found = attempt(days, "satir['kar']", "dogrusal", "r2")
    assert found["leak"]
    assert "'kar' alanını okuyor" in found["warnings"][0]
    suggested = events("offering", **days)[-1]["suggestions"]
    assert suggested
    assert not [s for s in suggested if re.search('"(sicaklik|yagmur|kar)"', s["code"])]


@pytest.mark.parametrize("in_model", [True, False])
def test_a_warning_names_the_field_and_not_its_value(in_model):
    rows = [row | {"Durum": ["suruyor", "feshedildi"][row["Ayrildi"]]} for row in customers()]
    source = table(rows, ticks={"Durum": in_model})
    for found in (attempt(source, 'satir["Durum"]'), scoring(source, ['satir["Durum"]'])):
        assert found["leak"]
        assert any("kusursuza yakın" in warning for warning in found["warnings"])
        assert "suruyor" not in str(found)
        assert "feshedildi" not in str(found)


@pytest.mark.parametrize("in_model", [True, False])
def test_a_leak_that_no_correlation_shows_is_not_blamed_on_another_column(in_model):
    rows = [r | {"Kod": 2 + r["Ayrildi"] * (-1) ** n} for n, r in enumerate(customers())]
    source, code = table(rows, ticks={"Kod": in_model}), 'satir["Kod"]'
    for found in (attempt(source, code), scoring(source, [code], "agac")):
        warning, advice = found["warnings"]
        assert "kusursuza yakın" in warning
        assert ("başka bir sütunda da olabilir" in advice) == in_model
        assert ("kodunuzun okuduğu alanlarda" in advice) != in_model


def test_the_tables_warnings_stay_with_the_result(monkeypatch):
    loaded = replace(load(**table(customers())), warnings=("Tablonun uyarısı.",))
    monkeypatch.setattr("kurs_atolye.workshop.load", lambda *given: loaded)
    assert "Tablonun uyarısı." in attempt(SUBSCRIBERS, RATIO)["warnings"]


def test_a_failure_is_blamed_on_the_code_only_if_it_is_there():
    faulty = measuring(table(customers()), AGE)[-1]
    assert (faulty["kind"], faulty["in_code"], faulty["line"]) == ("error", True, 1)
    unsuited = measuring(table(customers(), "Puan"), RATIO, "lojistik")[-1]
    assert (unsuited["kind"], unsuited["in_code"]) == ("error", False)


@pytest.mark.parametrize("key", TABLES)
def test_every_course_table_has_a_few_suggestions_that_run(key):
    source = {"setup": course_setup(key), "content": None}
    suggested = events("offering", **source)[-1]["suggestions"]
    assert len(suggested) >= 2
    for suggestion in suggested:
        assert events("preview", code=suggestion["code"], **source)[-1]["kind"] == "picture"
