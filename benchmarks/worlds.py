"""Tables whose truth is known, for measuring how often a verdict is right.

Each has three fields that the model doesn't see at first. `a` and `b` are drawn alike and enter the
label alike, so swapping one for the other changes nothing on average. `weak` helps less.
"""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random
from typing import Any

from uretme_core import Veri, aboneler
from uretme_core.abone.uretec import etiket_gurultusu

Row = dict[str, Any]
STRONG, WEAK = 0.63, 1.04  # blur of the subscribers' planted fields; set for +3.9 and +1.5 points


def subscribers(k: int) -> Veri:
    """Fresh table k, with three blurred views of the label's noise term."""
    seed, rng = 20260218 + k * 1_000_000, Random(k)
    table = aboneler(tohum=seed)
    hidden = [etiket_gurultusu(seed, no) for no in table.sutun("no")]
    columns = table.sutunlar
    for name, blur in (("a", STRONG), ("b", STRONG), ("weak", WEAK)):
        table = table.ekle(name, [x + rng.gauss(0, blur) for x in hidden])
    return table.sutunlarla(columns)


def _row(rng: Random, shared: list[float], share: float, **fields: int) -> Row:
    """`share` of each normal draw's variance comes from `shared`, which other rows have too."""
    x1, x2, a, b, weak, noise = (
        sqrt(share) * common + sqrt(1 - share) * rng.gauss() for common in shared
    )
    kind, flag = rng.randrange(5), rng.randrange(2)
    score = 0.8 * x1 + 0.5 * x2 + 0.2 * (kind - 2) + 0.3 * flag + 0.7 * (a + b) + 0.45 * weak
    label = int(score + 0.6 * noise > 0.8)
    return dict(x1=x1, x2=x2, kind=kind, flag=flag, a=a, b=b, weak=weak, y=label, **fields)


def _table(rows: Iterator[Row], n: int) -> Veri:
    return Veri(islice(rows, n), sutunlar=["x1", "x2", "kind", "flag"], etiket="y")


def independent(n: int, k: int) -> Veri:
    rng = Random(k)
    return _table((_row(rng, [0.0] * 6, 0) for _ in range(n)), n)


def grouped(n: int, sizes: tuple[int, int], k: int) -> Veri:
    """People with between sizes[0] and sizes[1] rows. Half of every draw belongs to the person."""
    rng = Random(k)

    def rows() -> Iterator[Row]:
        for person in range(n):
            own = [rng.gauss() for _ in range(6)]
            yield from (_row(rng, own, 0.5, person=person) for _ in range(rng.randint(*sizes)))

    return _table(rows(), n)


def drifting(n: int, k: int) -> Veri:
    """Five rows a day. Half of every draw is the day's, and correlates 0.9 with the day before."""
    rng = Random(k)

    def rows() -> Iterator[Row]:
        today = [rng.gauss() for _ in range(6)]
        for day in range(n):
            today = [0.9 * x + sqrt(1 - 0.9**2) * rng.gauss() for x in today]
            yield from (_row(rng, today, 0.5, day=day) for _ in range(5))

    return _table(rows(), n)
