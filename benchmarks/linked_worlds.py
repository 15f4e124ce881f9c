"""Tables whose rows are linked, or only look so, and whose caller says nothing about it.

The model sees `x1` and `x2`. `real` helps it; `null` has no effect on new rows. No field's name
hints at its part.
"""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

Row = dict[str, Any]
START = date(2023, 1, 1)


def _row(rng: Random, shift: float = 0, **fields: Any) -> Row:
    x1, x2, real = rng.gauss(), rng.gauss(), rng.gauss()
    score = 0.8 * x1 + 0.4 * x2 + 0.8 * real + shift + 0.6 * rng.gauss()
    return {"x1": x1, "x2": x2, "real": real, "y": int(score > 0), "score": score, **fields}


def _labelled(rows: Iterable[Row], label: str = "y") -> list[Row]:
    return [{k: v for k, v in row.items() if k != "score"} | {"y": row[label]} for row in rows]


def copies(rng: Random) -> list[Row]:
    """400 observations, each entered one to three times."""
    once = [_row(rng, null=rng.random()) for _ in range(400)]
    rows = [row for row in once for _ in range(rng.randint(1, 3))]
    return _labelled(rng.sample(rows, len(rows)))


def people(rng: Random) -> list[Row]:
    """80 people of four to twelve rows, in no order. Each has a lean, and a trait of no effect."""
    rows = []
    for person in range(80):
        lean, trait, key = rng.gauss(0, 1.5), round(rng.gauss(170, 9), 1), f"k{person}"
        rows += [_row(rng, lean, k=key, null=trait) for _ in range(rng.randint(4, 12))]
    return _labelled(rng.sample(rows, len(rows)))


def sorted_file(rng: Random) -> list[Row]:
    """Sorted by the label, then numbered."""
    rows = sorted((_row(rng) for _ in range(400)), key=lambda row: row["y"])
    return _labelled(row | {"null": 5001 + i} for i, row in enumerate(rows))


def random_walk(rng: Random) -> list[Row]:
    """Two years of a daily amount whose level wanders. The column of no effect is the month."""
    rows, level = [], 0.0
    for day in (START + timedelta(i) for i in range(730)):
        level += rng.gauss(0, 0.06)
        rows.append(_row(rng, level, k=day, null=day.month))
    return _labelled(rows, "score")


def shocks(rng: Random) -> list[Row]:
    """80 days of twelve rows. Each day has a level, and a reading of no effect."""
    rows = []
    for day in (START + timedelta(i) for i in range(80)):
        level, reading = rng.gauss(0, 1.5), round(rng.gauss(15, 8), 1)
        rows += [_row(rng, level, k=day, null=reading) for _ in range(12)]
    return _labelled(rows)


def harmless_date(rng: Random) -> list[Row]:
    days = sorted(START + timedelta(rng.randrange(200)) for _ in range(400))
    return _labelled(_row(rng, k=day, null=day.month) for day in days)


def brand(rng: Random) -> list[Row]:
    """Forty brands that matter. The other column is a brand's code, which is a real gain too."""
    effects = [rng.gauss() for _ in range(40)]
    drawn = rng.choices(range(40), k=600)
    return _labelled(_row(rng, effects[b], k=f"b{b}", null=b) for b in drawn)


def ties(rng: Random) -> list[Row]:
    """Every column is coarse, so that many rows are equal by chance."""
    rows = _labelled(_row(rng, null=rng.randrange(3)) for _ in range(600))
    return [{name: round(value) for name, value in row.items()} for row in rows]


class World(NamedTuple):
    """`declared` holds the options of a caller who knows; None if there is nothing to know."""

    make: Callable[[Random], list[Row]]
    declared: Mapping[str, str] | None = None
    numeric: bool = False


WORLDS = {
    "copies": World(copies, {}),
    "people": World(people, {"grup": "k"}),
    "sorted": World(sorted_file, {}),
    "random-walk": World(random_walk, {"zaman": "k"}, numeric=True),
    "day-shocks": World(shocks, {"zaman": "k"}),
    "harmless-date": World(harmless_date),
    "brand": World(brand),
    "ties": World(ties),
}
