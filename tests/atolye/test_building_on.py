"""A feature that reads an accepted one, and one that only repeats what the model sees."""

import csv
import io
from base64 import b64decode
from statistics import fmean

import pytest
from bs4 import BeautifulSoup
from kurs_atolye import recipe
from kurs_atolye.table import load

import uretme_core as core

from .notebooks import assert_reproduces, results
from .test_downloads import Desk
from .test_workshop import RATIO, SUBSCRIBERS, attempt, by_hand, customers, events, held_back, table

AGAINST_BRANCH = 'satir["oznitelik_2"] - grup_ortalamasi("oznitelik_2", "Sube")'
SIDE = '"üst" if satir["oznitelik_3"] > 0 else "alt"'


@pytest.fixture(scope="module", autouse=True)
def one_repeat():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recipe, "MOST_REPEATS", 1)
        yield


def names(*codes):
    return [{"name": f"oznitelik_{n}", "code": c, "time": 0} for n, c in enumerate(codes, start=1)]


def on_top(source):
    """The first feature was withdrawn, and the second keeps its name."""
    return source | {"named": names("0", RATIO, AGAINST_BRANCH, SIDE)}


def test_a_feature_that_learns_from_an_accepted_one_learns_in_each_fold():
    source, (ratio, ready) = table(customers()), by_hand()

    def means(train):
        rows = list(zip(train.sutun("Sube"), train.sutun("oran")))
        return {b: fmean(x for other, x in rows if other == b) for b in set(train.sutun("Sube"))}

    against = core.oznitelik("fark", lambda s, m: s["oran"] - m[s["Sube"]], ogren=means)
    (own,) = core.capraz_dogrula(
        core.bol(load(**source).veri),
        {"fark": [ratio, against, *ready]},
        taban=[ratio, *ready],
        model=core.lojistik(),
        olcut=core.auc,
        kat=5,
        tekrarlar=[1],
        tabakali=True,
    ).values()
    found = attempt(on_top(source), AGAINST_BRANCH, "lojistik", base=[RATIO])
    assert found["gain"]["mean"] == pytest.approx(own.ortalama, abs=1e-12)
    assert own.ortalama


def test_the_test_rows_reach_no_feature_through_another():
    rows, base = customers(), [RATIO, AGAINST_BRANCH]
    before = on_top(table(rows))
    for i in held_back(table(rows)):
        rows[i] |= {"Gelir": 7 + i}
    after = on_top(table(rows))
    assert attempt(after, SIDE, base=base) == attempt(before, SIDE, base=base)
    pictures = [events("preview", **source, code=SIDE, base=base)[-1] for source in (before, after)]
    assert pictures[0] == pictures[1]
    assert "üst" in pictures[0]["spec"]["description"]


def test_reading_a_withdrawn_feature_says_which_to_accept():
    error = events("preview", **on_top(table(customers())), code=AGAINST_BRANCH)[-1]
    assert error["in_code"]
    assert "`oznitelik_2` özniteliğini okuyor" in error["text"]
    assert error["quoted"] == RATIO


def test_a_leak_passes_through_an_accepted_feature():
    base = ['len(satir["notlar"])', 'satir["oznitelik_1"] > 2']
    source, code = SUBSCRIBERS | {"named": names(*base)}, 'satir["oznitelik_2"] * satir["hane"]'
    found = attempt(source, code, base=base)
    assert (found["leak"], found["gain"]["verdict"]) == (True, "geçersiz")
    (warning,) = events("preview", **source, code=code, base=base)[-1]["warnings"]
    assert "denetimden sonra" in warning


def test_a_files_own_column_keeps_a_name_that_a_feature_would_take():
    source = table([{"oznitelik_1": row["Gun"] % 4} | row for row in customers()])
    built = recipe.features(load(**source), [RATIO, 'satir["oznitelik_1"] * satir["oznitelik_2"]'])
    assert [(f.name, len(f.beneath)) for f in built] == [("oznitelik_2", 0), ("oznitelik_3", 1)]


@pytest.fixture(scope="module")
def desk():
    source = on_top(table(customers(200)))
    desk = Desk(source["setup"])
    desk.table, desk.study["features"] = source, source["named"]
    desk.measure(RATIO, "agac", "auc")
    for code in (RATIO, AGAINST_BRANCH, SIDE):
        desk.measure(code, "lojistik", "auc", accept=True)
    desk.measure('satir["oznitelik_4"] == "üst"', "lojistik", "auc")
    desk.score("lojistik", "auc")
    desk.table = {key: source[key] for key in ("setup", "content")}
    desk.study["features"][1]["attempt"] = 1
    return desk


def test_the_notebook_builds_one_feature_on_another(desk, tmp_path):
    (tmp_path / "musteriler.csv").write_bytes(b64decode(desk.table["content"]))
    assert_reproduces(results(desk.download("notebook")["text"], tmp_path), desk.study)


def test_the_table_has_each_feature_under_the_name_that_code_reads(desk):
    rows = list(csv.DictReader(io.StringIO(desk.download("table")["text"]), delimiter=";"))
    assert list(rows[0])[-3:] == ["oznitelik_2", "oznitelik_3", "oznitelik_4"]
    sides = {(row["oznitelik_3"].startswith("-"), row["oznitelik_4"]) for row in rows}
    assert sides == {(True, "alt"), (False, "üst")}


def test_the_report_names_the_attempt_that_was_accepted(desk):
    report = BeautifulSoup(desk.download("report")["text"], "html.parser").text
    assert "Modeldeki öznitelikler: 2. denemedeki oznitelik_2, 3. denemedeki oznitelik_3" in report
    assert "1. denemedeki" not in report
    assert "2. deneme (Lojistik regresyon, AUC): kazanç. Kabul edilen deneme budur." in report
    assert "'oznitelik_4' sütununun değerlerine başka adlar" in report


def test_the_report_marks_what_reads_a_leak_that_another_model_found(desk):
    tree, *others = desk.study["attempts"]
    study = desk.study | {"attempts": [tree | {"leak": True}, *others], "others": []}
    report = desk.job("downloads", file="report", study=study, today="")["text"]
    assert report.count("okuduğu bir öznitelik") == 4


@pytest.mark.parametrize(
    ("code", "model", "words"),
    [
        ('satir["Gelir"]', "agac", "değerleri 'Gelir' sütunundakilerle aynı"),
        ('satir["Yas"]', "komsu", "değerleri 'Yas' sütunundakilerle aynı"),
        ('satir["Sube"].upper()', "agac", "'Sube' sütununun değerlerine başka adlar"),
        ('5 - satir["Gelir"] / 12', "lojistik", "'Gelir' sütununun başka bir ölçekle"),
        (f"100 * {RATIO}", "lojistik", "'oznitelik_1' sütununun başka bir ölçekle"),
        ('log(satir["Gelir"])', "agac", "'Gelir' sütunuyla aynı ya da tam ters sıraya"),
        ("1", "agac", "aynı değeri alıyor"),
        ('log(satir["Gelir"])', "lojistik", ""),
        ('satir["Yas"] or 0', "agac", ""),
        ('satir["Gelir"] > 9000', "agac", ""),
        ('satir["Fatura"]', "agac", ""),
    ],
)
def test_a_feature_that_repeats_a_model_column_is_told_which(code, model, words):
    source = table(customers(100), ticks={"Fatura": False, "Sube": True})
    remark = attempt(source, code, model, base=[RATIO])["remark"]
    assert words in remark
    assert bool(remark) == bool(words)
