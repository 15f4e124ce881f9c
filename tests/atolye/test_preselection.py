"""A file that needs a stricter split gets it, and earlier work keeps the split that it had."""

import json

import pytest
from kurs_atolye.table import SHUFFLED, course_setup, file_setup

from tests.core.test_plan import FILES, panel
from tools.console import ROOT

from .test_downloads import Desk
from .test_workshop_file import Panel

MONTH = 'satir["Tarih"].month'
SALES = (FILES / "gunluk_satis.csv").read_bytes()


@pytest.mark.parametrize(
    ("name", "label", "split", "code"),
    [
        ("gunluk_satis", "Satış", {"by": "zaman", "column": "Tarih"}, MONTH),
        ("magaza", "Satış", {"by": "zaman", "column": "Tarih"}, MONTH),
        (
            "musteri_kodu",
            "Ayrıldı",
            {"by": "grup", "column": "Müşteri Kodu"},
            'satir["Müşteri Kodu"]',
        ),
    ],
)
def test_a_column_of_no_effect_gains_nothing(name, label, split, code):
    file = Panel((FILES / f"{name}.csv").read_bytes(), label)
    assert file.view["split"] == file.view["ready"]["split"] == split
    assert [repr(split["column"]) in why for why in file.view["reasons"]] == [True]
    desk, metric = Desk(file.setup, file.bytes), "auc" if label == "Ayrıldı" else "mutlak_hata"
    desk.measure(code, "agac", metric)
    desk.score("agac", metric)
    [attempt], [scoring] = desk.study["attempts"], desk.study["scorings"]
    assert attempt["gain"]["verdict"] != "kazanç" and split["column"] in attempt["split"]
    assert not (attempt["warnings"] or scoring["warnings"] or scoring["leak"])


def test_people_over_time_get_both():
    lines = [";".join(map(str, (r["k"], r["t"], r["x1"], r["y"]))) for r in panel()]
    file = Panel("\n".join(["k;t;x;y", *lines]))
    assert file.view["split"] == {"by": "ikisi", "column": "k", "time": "t"}
    assert file.loaded.rule == {"grup": "k", "zaman": "t"}


def test_rows_called_independent_are_still_guarded_and_the_remedies_are_buttons():
    desk = Desk(file_setup("a.csv", SALES, "Satış") | {"split": SHUFFLED}, SALES)
    how = {
        "code": MONTH,
        "base": [],
        "model": "agac",
        "metric": "mutlak_hata",
        "seed": 0,
        "time": 0,
    }
    result = desk.job("workshop", **how)
    assert result["attempt"]["gain"]["verdict"] != "kazanç"
    assert ["=" in warning for warning in result["attempt"]["warnings"]] == [False]
    forward, anyway = (remedy["split"] for remedy in result["remedies"])
    assert forward == {"by": "zaman", "column": "Tarih"}
    desk.study["accepted"] = [MONTH]
    desk.score("agac", "mutlak_hata")
    assert desk.study["scorings"][0]["leak"]
    desk.table["setup"]["split"] = anyway
    assert desk.job("workshop", **how)["attempt"]["gain"]["verdict"] == "kazanç"


def test_a_known_leak_has_no_verdict():
    desk = Desk(course_setup("yolcular"))
    desk.measure('satir["sicaklik"]', "agac", "mutlak_hata")
    assert desk.study["attempts"][0]["gain"]["verdict"] == "geçersiz"


def test_the_notebook_repeats_released_work_on_the_split_that_it_had(monkeypatch):
    """The record was made by 1779c09, which shuffled this file and called its month a gain."""
    record = json.loads((ROOT / "tests/released/workshop_v1_shuffled.json").read_text("utf-8"))
    [earlier], names = record["studies"], {}
    desk = Desk(Panel(SALES, "Satış", "gunluk_satis.csv").view["ready"], SALES)
    study = desk.study | {"others": [earlier]}
    notebook = desk.job("downloads", file="notebook", study=study, today="1 Ocak 2030")["text"]
    monkeypatch.chdir(FILES)
    for cell in json.loads(notebook)["cells"]:
        exec(cell["source"] if cell["cell_type"] == "code" else "", names)
    gain = names["ayar_2_deneme_1"]["öznitelik"]
    assert (gain.ortalama, gain.karar) == (
        pytest.approx(earlier["attempts"][0]["gain"]["mean"]),
        "kazanç",
    )
    assert names["sinama_1"].puan == pytest.approx(earlier["scorings"][0]["score"])
