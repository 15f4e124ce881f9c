"""Wrong verdicts under a hard null, and power: `python -m benchmarks.interval [WORLD ...]`."""

import argparse
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks import defaults, linked_worlds, worlds
from uretme_core import (
    Karsilastirma,
    Katki,
    Veri,
    auc,
    bol,
    capraz_dogrula,
    dogruluk,
    karsilastir,
    kullan,
    lojistik,
)

HEADER = (
    "| world | design | metric | tables | wrong | weak gain | strong gain | stated gain found |"
)
CANDIDATES = {name: [kullan(name)] for name in ("a", "b", "weak")}


def resplits(table: Veri, **rule: Any) -> Karsilastirma:
    return karsilastir(
        table, CANDIDATES, kume="sinama", tekrarlar=range(1, 51), rastgele=True, **rule
    )


def five_folds(table: Veri, olcut: Any, **rule: Any) -> Karsilastirma:
    return capraz_dogrula(
        bol(table, **rule), CANDIDATES, olcut=olcut, kat=5, tekrarlar=range(1, 11), rastgele=True
    )


def ten_folds(table: Veri, repeats: int = 5, **options: Any) -> Karsilastirma:
    return capraz_dogrula(
        table, CANDIDATES, kat=10, tekrarlar=range(1, repeats + 1), rastgele=True, **options
    )


DESIGNS: dict[str, Callable[..., Karsilastirma]] = {
    "50 re-splits": resplits,
    "5 folds x 10 on four fifths": five_folds,
    "10 folds x 5": ten_folds,
    "10 folds x 10": partial(ten_folds, repeats=10),
    "10 folds x 5, stratified": partial(ten_folds, tabakali=True),
    "10 folds x 1, logistic": partial(ten_folds, repeats=1, model=lojistik()),
    "10 periods": ten_folds,
    "5 periods on four fifths": five_folds,
    "10 periods, logistic": partial(ten_folds, model=lojistik()),
}
NAMES = list(DESIGNS)
BRIEF, PERIODS = [NAMES[0], NAMES[2]], NAMES[6:]
USUAL = [*NAMES[:3], NAMES[5]]
PERSON, DAY = {"grup": "person"}, {"zaman": "day"}


class World(NamedTuple):
    make: Callable[[int], Veri]
    tables: int
    designs: list[str]
    rule: Mapping[str, str] = {}


WORLDS = {
    "subscribers": World(worlds.subscribers, 300, NAMES[:4]),
    "random-200": World(partial(worlds.independent, 200), 600, [*USUAL, NAMES[4]]),
    "random-2000": World(partial(worlds.independent, 2000), 200, BRIEF),
    "ten-groups": World(partial(worlds.grouped, 200, (20, 20)), 600, [*BRIEF, NAMES[5]], PERSON),
    "grouped-200": World(partial(worlds.grouped, 200, (10, 10)), 600, USUAL, PERSON),
    "grouped-2000": World(partial(worlds.grouped, 2000, (1, 19)), 200, BRIEF, PERSON),
    "forward-200": World(partial(worlds.drifting, 200), 600, PERIODS, DAY),
    "forward-2000": World(partial(worlds.drifting, 2000), 400, PERIODS, DAY),
}


def trial(name: str, k: int) -> dict[tuple[str, str], dict[str, Katki]]:
    world, found = WORLDS[name], {}
    table = world.make(k)
    for design in world.designs:
        result = DESIGNS[design](table, olcut=dogruluk, **world.rule)
        scores = {"accuracy": result}
        with suppress(ValueError):  # a small fold may hold one label only
            if len((ranked := result.olcutle(auc))["a"].once) == len(result["a"].once):
                scores["AUC"] = ranked
        for metric, scored in scores.items():
            found[design, metric] = {"null": scored.tabanla("a")["b"], **scored}
    return found


def share(gains: list[Katki], *verdicts: str) -> str:
    return f"{fmean(gain.karar in verdicts for gain in gains):.1%}"


def lifted(null: Katki) -> Katki:
    """The null comparison, had the candidate truly gained what it says it could have shown."""
    if (best := null.kusursuz) is None:
        return replace(null, sonra=tuple(x + null.gorulebilir for x in null.sonra))
    # A short period's score would pass 1, so each period loses the same share of its error.
    left = max(0, 1 - null.gorulebilir / (best - fmean(null.sonra) or 1))
    return replace(null, sonra=tuple(best - (best - x) * left for x in null.sonra))


def report(name: str, trials: list[dict[tuple[str, str], dict[str, Katki]]]) -> None:
    for key in dict.fromkeys(key for found in trials for key in found):
        null, strong, weak = (
            [t[key][x] for t in trials if key in t] for x in ("null", "a", "weak")
        )
        judged = [gain for gain in null if gain.yeterli and gain.gorulebilir < 1e9]
        cells = [name, *key, str(len(null)), share(null, "kazanç", "kayıp")]
        for gains in (weak, strong):
            cells.append(f"{fmean(g.ortalama for g in gains):+.3f}: {share(gains, 'kazanç')}")
        cells.append(share(list(map(lifted, judged)), "kazanç") if judged else "no verdicts")
        print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="*", help=", ".join([*WORLDS, *linked_worlds.WORLDS]))
    parser.add_argument("--defaults", action="store_true", help="with no structure declared")
    parser.add_argument("--call", choices=defaults.CALLS, help="with --defaults, only this one")
    parser.add_argument("--tables", type=int, help="instead of the usual number")
    parser.add_argument("--first", type=int, default=1, help="the first table's seed")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    print(defaults.HEADER if options.defaults else HEADER)
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.worlds or list(linked_worlds.WORLDS if options.defaults else WORLDS):
            count = options.tables or (defaults.TABLES if options.defaults else WORLDS[name].tables)
            seeds = range(options.first, options.first + count)
            if options.defaults:
                calls = [options.call] if options.call else list(defaults.CALLS)
                found = pool.map(partial(defaults.trials, name, calls), seeds)
                defaults.report(name, calls, list(found))
            else:
                report(name, list(pool.map(partial(trial, name), seeds, chunksize=5)))


if __name__ == "__main__":
    main()
