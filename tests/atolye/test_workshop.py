import json
import re

import pytest
from kurs_atolye import report, workshop
from kurs_atolye.feature import with_feature
from kurs_runtime.jobs import handle

import uretme_core as core

RATIO = 'satir["ort_tuketim"] / satir["hane"]'


@pytest.fixture(autouse=True)
def few_resplits(monkeypatch):
    monkeypatch.setattr(workshop, "RESPLITS", range(1, 4))


def ask(code, model="agac", metric="dogruluk", earlier=()):
    events = []
    request = {"code": code, "model": model, "metric": metric, "earlier": earlier}
    handle("kurs_atolye.workshop", json.dumps(request), events.append)
    return json.loads(events[-1])


@pytest.mark.parametrize(
    ("model", "metric"), [("agac", "dogruluk"), ("lojistik", "auc"), ("komsu", "dengeli_dogruluk")]
)
def test_the_numbers_are_the_cores(model, metric):
    how = {"kume": "dogrulama", "model": getattr(core, model)(), "olcut": getattr(core, metric)}
    ratio = core.oznitelik("oran", lambda s: s["ort_tuketim"] / s["hane"])
    table, candidates = core.aboneler(), {"oran": [ratio], "gürültü": [core.gurultu()]}
    expected = core.karsilastir(table, candidates, tekrarlar=range(1, 4), **how)
    before, after = (core.olc(core.hazirla(core.bol(table), s), **how) for s in ([], [ratio]))
    result = ask(RATIO, model, metric)
    drawn = [tuple(series["values"]) for series in result["chart"]["series"]]
    assert drawn == [k.katkilar for k in expected.values()]
    assert result["attempts"][0]["gain"] == after.ayrilmis - before.ayrilmis
    assert result["verdict"]["word"] == expected["oran"].karar
    ticks = [tick["value"] for tick in result["chart"]["ticks"]]
    assert all(ticks[0] <= x <= ticks[-1] for values in drawn for x in values)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (" \n", "Önce bir öznitelik yazın"),
        ("\nx = 1\n(x +", "3. satırında yazım hatası"),
        ("x = 1", "Son satır"),
        ("return 1", "Son satır"),
        ("# yorum", "Son satır"),
        ('satir["hanee"]', "'hane' olabilir mi"),
        ('satir["supheli"]', "'supheli' etikettir"),
        ("hane * 2", 'satir["hane"] diye'),
        ('satir["tuketim_eksik"]', "Sonuç None"),
        ('satir["tuketim_eksik"] + 1', "Eksik bir değerle"),
        ('satir["mahalle"]', "Sonuç bir metin"),
        ('satir["okuma"]', "tek bir sayı"),
        ("nan", "tanımsız"),
        ("10 ** 400", "büyük"),
        ("raise SystemExit\n1", "SystemExit"),
        ('1 / (satir["no"] - 10001)', "1. satırında: Sıfıra bölme"),
    ],
)
def test_bad_code_gets_a_short_message(code, message):
    event = ask(code)
    assert event["kind"] == "error"
    assert message in event["text"]
    assert len(event["text"]) < 200


def test_statements_maths_and_comprehensions_see_the_row():
    table = core.aboneler()[:5]
    code = 'k = satir["hane"]\nmean([sqrt(x) / k for x in satir["okuma"]])'
    expected = [sum(x**0.5 / s["hane"] for x in s["okuma"]) / s["donem"] for s in table]
    assert with_feature(table, "yeni", code).sutun("yeni") == pytest.approx(expected)


def test_each_new_attempt_and_only_a_new_one_draws_new_noise():
    first = ask(RATIO)
    second = ask("1", earlier=first["attempts"])
    assert second["verdict"]["word"] == "fark yok"
    assert second["chart"]["series"][1] != first["chart"]["series"][1]
    assert ask(RATIO + "\n", earlier=second["attempts"])["attempts"] == second["attempts"]


def test_the_best_feature_and_the_best_noise_are_chosen_separately():
    rest = {"code": "", "mean": 0.001, "interval": [0, 0], "verdict": "", "noise_mean": -0.002}
    attempts = [{**rest, "gain": g, "noise_gain": n} for g, n in ((0.02, 0.0), (0.01, 0.03))]
    history = report.history(attempts)
    assert re.findall(r">([^<]+)</td>", history["best"]) == [
        *("özniteliğiniz", "1", "+0,0200", "+0,0010"),
        *("gürültü", "2", "+0,0300", "−0,0020"),
    ]
    assert "geçemiyor" in history["reminder"]
    assert "geçiyor" in report.history(attempts[:1])["reminder"]


def test_notes_read_without_the_date_get_a_warning():
    assert "sızıntı" in ask('len(satir["notlar"])')["warning"]
    assert not ask('sum(t < satir["denetim_tarihi"] for t, _ in satir["notlar"])')["warning"]


def test_another_table_works_even_if_its_names_collide(monkeypatch):
    monkeypatch.setattr(workshop, "RESPLITS", range(1, 6))  # the fewest that give a verdict
    rows = [{"oznitelik": i % 3, "gurultu": i, "y": int(i >= 50)} for i in range(100)]
    table = core.Veri(rows, sutunlar=["oznitelik"], etiket="y")
    result = workshop.measure(table, 'satir["gurultu"]', "agac", "dogruluk", [])
    assert result["verdict"]["word"] == "kazanç"
    assert "20 satır" in result["validation"]["text"]


def test_the_page_lists_every_field(root):
    text = (root / "book" / "atolye.md").read_text("utf-8")
    assert [name for name in workshop.subscribers()[0] if f"`{name}`" not in text] == []


def test_identical_differences_give_a_reason_and_valid_json(monkeypatch):
    monkeypatch.setattr(core.Katki, "katkilar", property(lambda gain: (0.01,) * len(gain.once)))
    result = ask(RATIO)
    assert result["verdict"] == {"word": "belirsiz", "text": report.NO_SPREAD}
    assert "Infinity" not in json.dumps(result)
