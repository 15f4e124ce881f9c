import json

import pytest
from kurs_atolye.feature import build
from kurs_atolye.picture import event, picture

from .orders import orders


def drawn(code, table=None, rows=None):
    """The slices' names and values, and the event."""
    table = table or orders()
    shown = event(rows or table, build("yeni", code, table))
    json.dumps(shown, allow_nan=False)
    marks = shown["spec"]["datasets"]["veri1"]
    return {mark["y"].replace("\n", " "): mark["x"] for mark in marks}, shown


def test_a_number_is_sliced_in_order_and_its_gaps_are_counted():
    slices, shown = drawn('satir["gelir"]')
    assert list(slices.items()) == [
        ("100 … 177 (11)", 0),
        ("184 … 261 (11)", 0),
        ("268 … 345 (11)", pytest.approx(100 * 6 / 11, abs=1e-4)),
        ("359 … 436 (11)", 100),
        ("443 … 513 (10)", 100),
        ("(eksik) (6)", 50),
    ]
    assert "6 satırda eksik" in shown["caption"]
    assert "(eksik) (6): %50,0. Genel: %50,0." in shown["spec"]["description"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ('satir["tutar"] > 1610', {"hayır (41)": 1020, "evet (19)": 1050}),
        ('satir["sube"]', {"A (20)": 1028.5, "B (20)": 1029.5, "C (20)": 1030.5}),
        ('satir["hane"] // 3 / 4', {"0 (30)": 1028.5, "0,25 (30)": 1030.5}),
    ],
)
def test_a_numeric_label_shows_each_slices_mean(code, expected):
    assert drawn(code, orders("sayi"))[0] == expected


@pytest.mark.parametrize(
    "code",
    [
        '1 + satir["tutar"] * 1e-12',
        'satir["tutar"] * 1e-30',
        '-satir["tutar"] * 1e50',
        'max(satir["tutar"], 2000)',
        "f\"{satir['borc'] % 20}\"",
        '"uzun " * 9 + satir["sube"]',
        '{"A": "(eksik)", "B": ""}.get(satir["sube"])',
    ],
)
def test_every_row_is_in_one_slice_with_a_name_of_its_own(code):
    names = list(drawn(code)[0])
    assert 2 < len(names) <= 12
    assert sum(int(name.rpartition("(")[2].rstrip(")′")) for name in names) == 60


def test_only_the_given_rows_are_drawn_and_learned_from():
    table = orders()
    feature = build("yeni", 'grup_ortalamasi("borc")', table)
    assert "6 (3): %0,0." in picture(table[:3], feature)["description"]
    assert "aynı değeri aldığı" in event(table[:3], feature)["caption"]
