"""Seeded property tests of the fast tree against the plain one."""

import random

import pytest

from uretme_core import Veri, agac, cogunluk, dogruluk
from uretme_core.model import hizli_agac
from uretme_core.model.duz_agac import buyut


def random_table(rng, n=None):
    """Columns on both sides of the 10-value and 32-value limits, with copies to force ties."""
    n = n or rng.choice([1, 2, 3, 4, 5, 12, 40, 90, 200])
    columns = {}
    for j in range(rng.randint(0, 6)):
        kinds = rng.choice([1, 2, 3, 9, 10, 11, 31, 32, 33, 10**6])
        scale = rng.choice([1, -1, 0.1, 1e-9, 1e12])
        columns[f"x{j}"] = [(rng.randrange(kinds) - kinds // 2) * scale for _ in range(n)]
        if rng.random() < 0.3:
            columns[f"mirror{j}"] = [rng.choice([1, 1.0]) * -x for x in columns[f"x{j}"]]
    share = rng.choice([0, 0.05, 0.3, 0.5, 0.5, 1])
    rows = [
        {"y": int(rng.random() < share), **{name: values[i] for name, values in columns.items()}}
        for i in range(n)
    ]
    return rows, list(columns)


@pytest.mark.parametrize("seed", range(30))
def test_same_tree_and_predictions_as_the_plain_tree(seed):
    rng = random.Random(seed)
    for _ in range(10):
        rows, columns = random_table(rng)
        depth, leaf = rng.choice([0, 1, 3, 6, 12]), rng.choice([1, 2, 2, 7])
        table = Veri(rows, sutunlar=columns, etiket="y")
        train = table[: max(1, len(rows) * 3 // 4)]
        tree = agac(derinlik=depth, yaprak=leaf).egit(train)
        assert tree == buyut(train, depth, leaf)
        assert tree.olasiliklar(table) == [walk(tree, row) for row in rows]


def walk(node, row):
    while node.sutun is not None:
        node = node.sol if row[node.sutun] < node.esik else node.sag
    return node.oran


def test_row_order_and_units_do_not_matter(split):
    columns = split.egitim.sutunlar
    rows = [dict(row) for row in split.egitim]
    tree = agac().egit(split.egitim)
    assert agac().egit(Veri(rows[::-1], sutunlar=columns, etiket="supheli")) == tree
    cubed = [{**row, "oynaklik": row["oynaklik"] ** 3} for row in rows]
    cubed = Veri(cubed, sutunlar=columns, etiket="supheli")
    assert agac().egit(cubed).olasiliklar(cubed) == tree.olasiliklar(split.egitim)


@pytest.mark.parametrize("model", [cogunluk(), agac()])
def test_a_tie_predicts_zero(model):
    tied = Veri([{"x": 1, "y": 0}, {"x": 1, "y": 1}], sutunlar=["x"], etiket="y")
    assert dogruluk([0, 0], model.egit(tied).olasiliklar(tied)) == 1


def test_a_tree_prints_its_rules(split):
    lines = repr(agac(derinlik=1).egit(split.egitim)).splitlines()
    assert [line.split(":")[0] for line in lines] == [
        "kök",
        "  oynaklik < 11,69",
        "  oynaklik ≥ 11,69",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_branches_grown_apart_from_a_large_table_are_the_same(seed, monkeypatch):
    monkeypatch.setattr(hizli_agac, "BUYUK_TABLO", 0)
    rng = random.Random(seed)
    rows = [{"a": rng.random(), "b": rng.randrange(9), "y": rng.randrange(2)} for _ in range(300)]
    table = Veri(rows, sutunlar=["a", "b"], etiket="y")
    assert agac(derinlik=15, yaprak=1).egit(table) == buyut(table, 15, 1)
