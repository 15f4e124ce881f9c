import pytest
from kurs_atolye.feature import build, extend
from kurs_atolye.fields import offer

import uretme_core as core
from uretme_core.abone import EKLER

from .orders import orders


def suggested(table, **how):
    return {s["title"]: s["code"] for s in offer(table, **how)["suggestions"]}


def holed():
    """Each field is missing from another row."""
    table = orders()
    rows = [
        {name: None if i == j and name != "y" else x for j, (name, x) in enumerate(row.items())}
        for i, row in enumerate(table)
    ]
    return core.Veri(rows, sutunlar=table.sutunlar, etiket="y")


@pytest.mark.parametrize("make", [orders, holed, lambda: core.aboneler(ekler=list(EKLER))])
def test_each_suggestion_runs_on_every_row_varies_and_does_not_leak(make):
    table = make()
    codes = suggested(table)
    assert {"Oran", "Logaritma", "Grubundan farkı", "Gün farkı", "Son eksi ilk"} <= set(codes)
    for code in codes.values():
        feature = build("yeni", code, table)
        assert len(set(extend(table, [feature]).sutun("yeni"))) > 1
        assert feature.warnings == ()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Müşteri No", lambda i: 1 + i // 3 * 17),
        ("customerID", lambda i: i**3),
        ("Posta Kodu", lambda i: 34000 + i % 23),
        ("x", lambda i: 1 + i),
        ("x", lambda i: 10**10 + i**5),
    ],
)
def test_an_identifier_is_never_suggested_even_as_a_model_column(name, value):
    rows = [{name: value(i), "tutar": 100.5 + i, "y": i % 2} for i in range(60)]
    table = core.Veri(rows, sutunlar=[name, "tutar"], etiket="y")
    assert suggested(table) == {"Logaritma": 'log1p(satir["tutar"])'}
    assert suggested(table, skip=["tutar"]) == suggested(table, suggest=False) == {}


def test_the_fields_are_listed_without_the_label():
    fields = {f["code"]: (f["holds"], f["example"]) for f in offer(orders())["fields"]}
    assert len(fields) == 11
    assert 'satir["y"]' not in fields
    assert fields['satir["gelir"]'] == ("sayı; 6 satırda None", "100")
    assert fields['satir["gun"]'] == ("tarih", "date(2024, 1, 1)")
    assert fields['satir["an"]'][0] == "tarih ve saat"
    assert fields['satir["gecmis"]'] == ("sayı listesi", "(0, 1)")
