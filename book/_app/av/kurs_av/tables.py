"""A seed's two tables: the reader's own, and the fresh rows that a submission is scored on."""

from functools import lru_cache
from math import exp
from random import Random

from uretme_core import Veri

from .puzzle import Puzzle, Row
from .rules import FRESH_ROWS, OWN_ROWS


@lru_cache(maxsize=2)
def own(puzzle: Puzzle, seed: str) -> Veri:
    """Past rows, with all that was written into them after their labels were known."""
    rng = Random(f"own/{puzzle.id}/{seed}")
    rows, _ = _draw(puzzle, rng, OWN_ROWS)
    return _table(puzzle, [row | puzzle.afterwards(rng, row, row[puzzle.label]) for row in rows])


@lru_cache(maxsize=2)
def as_known(puzzle: Puzzle, seed: str) -> Veri:
    """The rows of `own`, as they stood before their labels were known."""
    return _table(puzzle, _draw(puzzle, Random(f"own/{puzzle.id}/{seed}"), OWN_ROWS)[0])


@lru_cache(maxsize=2)
def fresh(puzzle: Puzzle, seed: str) -> tuple[Veri, tuple[float, ...]]:
    """Rows as they are at the time of use, and the true probability of each one's label."""
    rows, truth = _draw(puzzle, Random(f"fresh/{puzzle.id}/{seed}"), FRESH_ROWS)
    return _table(puzzle, rows), tuple(truth)


def _draw(puzzle: Puzzle, rng: Random, count: int) -> tuple[list[Row], list[float]]:
    rows, truth = [], []
    for _ in range(count):
        row, log_odds = puzzle.draw(rng)
        truth.append(probability := 1 / (1 + exp(-log_odds)))
        rows.append(row | {puzzle.label: int(rng.random() < probability)})
    return rows, truth


def _table(puzzle: Puzzle, rows: list[Row]) -> Veri:
    return Veri(rows, sutunlar=puzzle.columns, etiket=puzzle.label)
