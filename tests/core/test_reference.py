"""The generator, split and tree against values fixed before the core was written."""

import csv
import json
from pathlib import Path

import pytest

from uretme_core import aboneler, bol, cogunluk, hazirla, olc
from uretme_core.model.duz_agac import buyut

from .features import SIX

REFERENCE = Path(__file__).parent / "reference"
TREES = [json.loads(line) for line in (REFERENCE / "trees.jsonl").read_text("utf-8").splitlines()]
SETS = ("egitim", "dogrulama", "sinama")


def as_dict(node):
    """A fitted `Dugum` in the reference file's form."""
    if node.sutun is None:
        return {"tahmin": int(node.oran > 0.5)}
    branches = {"sol": as_dict(node.sol), "sag": as_dict(node.sag)}
    return {"alan": node.sutun, "esik": node.esik, **branches}


def test_every_row_and_its_place_in_the_split(table, split):
    with (REFERENCE / "subscribers.csv").open(encoding="utf-8", newline="") as file:
        expected = list(csv.DictReader(file))
    prepared = hazirla(split, SIX.values())
    assert len(expected) == len(table) == sum(len(getattr(prepared, s)) for s in SETS) == 1260
    assert table.sutun("no") == tuple(int(row["no"]) for row in expected)
    assert list(prepared.egitim.sutunlar) == list(expected[0])[2:19]
    for row in expected:
        actual = getattr(prepared, row.pop("kume"))[int(row.pop("kume_sira"))]
        readings = tuple(map(float, row.pop("okuma").split()))
        region = row.pop("bolge_ad")
        numbers = {name: float(value) for name, value in row.items()}
        assert dict(actual) == {**numbers, "okuma": readings, "bolge_ad": region}


def test_all_reference_trees_are_there():
    assert len(TREES) == 17


@pytest.mark.parametrize("case", TREES, ids=lambda c: f"{c['resplit']}-{'+'.join(c['added'])}")
def test_reference_tree(table, case):
    prepared = hazirla(bol(table, tekrar=case["resplit"]), [SIX[name] for name in case["added"]])
    validation, test = olc(prepared, kume="dogrulama"), olc(prepared, kume="sinama")
    assert as_dict(test.model) == case["tree"]
    assert [test.egitim, validation.ayrilmis, test.ayrilmis] == [
        case["correct"][name] / len(getattr(prepared, name)) for name in SETS
    ]
    assert as_dict(buyut(prepared.egitim, 6, 2)) == case["tree"]


def test_majority_baseline(split):
    assert olc(split, kume="sinama", model=cogunluk()).ayrilmis == 191 / 252


def test_another_seed_gives_another_table(table):
    fresh = aboneler(tohum=21260218)
    assert fresh.sutunlar == table.sutunlar
    assert fresh.sutun("okuma")[:50] != table.sutun("okuma")[:50]
