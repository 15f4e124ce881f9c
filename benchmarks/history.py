"""`gecmis` beside pandas' as-of join: `python -m benchmarks.history`."""

import tracemalloc
from random import Random
from typing import Any

import pandas as pd

from benchmarks.tree import race
from uretme_core import Bolme, Veri, gecmis, hazirla

WINDOW = 28


def ours(events: list[dict[str, Any]], rows: Veri) -> list[int]:
    step = gecmis(
        "spend", events, zaman="day", anahtar="who", ozet="toplam", deger="paid", pencere=WINDOW
    )
    return list(hazirla(Bolme(rows), [step]).egitim.sutun("spend"))


def peer(events: pd.DataFrame, rows: pd.DataFrame) -> list[int]:
    """The running total just before the row's day, less that just before the window."""
    events = events.sort_values("day")
    events["total"] = events.groupby("who")["paid"].cumsum()

    def before(days: int) -> Any:
        asked = rows.assign(day=rows["day"] - days).sort_values("day")
        found = pd.merge_asof(asked, events, on="day", by="who", allow_exact_matches=False)
        return found["total"].fillna(0).set_axis(asked.index).sort_index()

    return list(before(0) - before(WINDOW))


def measure(n: int) -> None:
    """Sixty events and six rows a person, over a year."""
    rng = Random(0)
    events = [
        {"who": rng.randrange(n // 60), "day": rng.randrange(365), "paid": rng.randrange(1, 900)}
        for _ in range(n)
    ]
    asked = [{"who": i // 6, "day": rng.randrange(365), "y": 0} for i in range(n // 10)]
    table, frames = (
        Veri(asked, sutunlar=[], etiket="y"),
        (pd.DataFrame(events), pd.DataFrame(asked)),
    )
    tracemalloc.start()
    answer = ours(events, table)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    if answer != peer(*frames):
        raise SystemExit("The two give different sums.")
    seconds = race({"ours": lambda: ours(events, table), "pandas": lambda: peer(*frames)}, 3)
    times = "  ".join(f"{name} {value:.2f} s" for name, value in seconds.items())
    print(f"{n} events, {len(table)} rows: {times}  our peak {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    for size in (150_000, 1_500_000):
        measure(size)
