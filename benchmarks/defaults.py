"""The interval benchmark's second table: verdicts with every default left alone.

`python -m benchmarks.interval --defaults [WORLD ...]`.
"""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from benchmarks.linked_worlds import WORLDS, Row
from uretme_core import Karsilastirma, Veri, capraz_dogrula, kullan
from uretme_core.kopru import degerlendir

SEEN, TABLES = ["x1", "x2"], 100
HEADER = "| world | call | tables | null gains | real found | declared | remarks | seconds |"


def core(rows: list[Row], columns: Sequence[str], numeric: bool, **rule: str) -> Karsilastirma:
    table = Veri(rows, sutunlar=SEEN, etiket="y", hedef="sayi" if numeric else "sinif")
    options: dict[str, Any] = rule
    return capraz_dogrula(table, {name: [kullan(name)] for name in columns}, **options)


def bridge(rows: list[Row], columns: Sequence[str], numeric: bool, **rule: Any) -> Karsilastirma:
    tree = (DecisionTreeRegressor if numeric else DecisionTreeClassifier)(
        max_depth=6, random_state=0
    )
    candidates = {name: lambda X, name=name: X[[name]] for name in columns}
    frame = pd.DataFrame(rows)
    return degerlendir(frame, candidates, etiket="y", model=tree, sutunlar=SEEN, **rule)


CALLS: dict[str, Callable[..., Karsilastirma]] = {"capraz_dogrula": core, "degerlendir": bridge}


class Trial(NamedTuple):
    null: bool | None
    real: bool
    declared: bool | None
    remark: bool
    seconds: float


def trials(name: str, calls: Sequence[str], seed: int) -> list[Trial]:
    """Where rows are linked each column has a call of its own, so neither sets the other's plan."""
    world = WORLDS[name]
    rows = world.make(Random(seed))
    known = [dict(row) for row in dict.fromkeys(tuple(row.items()) for row in rows)]
    known = [{k: v for k, v in row.items() if k != "null"} for row in known]
    found = []
    for call in map(CALLS.__getitem__, calls):
        start, declared = process_time(), None
        if world.declared is None:
            null = real = call(rows, ["null", "real"], world.numeric)
        else:
            null, real = (call(rows, [column], world.numeric) for column in ("null", "real"))
        seconds = process_time() - start
        if world.declared is not None:
            declared = call(known, ["real"], world.numeric, **world.declared)["real"].karar
        result = Trial(
            None if name == "brand" else null["null"].karar == "kazanç",
            real["real"].karar == "kazanç",
            None if declared is None else declared == "kazanç",
            bool(null.uyarilar or real.uyarilar),
            seconds,
        )
        found.append(result)
    return found


def report(name: str, calls: Sequence[str], found: list[list[Trial]]) -> None:
    for call, done in zip(calls, zip(*found)):
        *flags, seconds = zip(*done)
        shares = ["" if None in column else f"{100 * fmean(column):.0f}" for column in flags]
        cells = [name, f"`{call}`", str(len(done)), *shares, f"{fmean(seconds):.2f}"]
        print("|", " | ".join(cells), "|", flush=True)
