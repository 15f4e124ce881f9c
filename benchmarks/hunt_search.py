"""Which features that need no idea solve a puzzle. docs/measurements.md has the command.

Every field is read in each way that its type allows, then bent, cut up or paired with another.
All are scored on the first seed, and those that come near on every seed.
"""

import argparse
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import combinations, permutations
from statistics import quantiles
from typing import Any

from kurs_atolye.feature import FeatureError, extend
from kurs_av import scoring, tables
from kurs_av.puzzle import Puzzle
from kurs_av.puzzles import PUZZLES

NEAR = 0.5
CURVES = (
    *("{x}", "{x} ** 2", "{x} ** 3", "sqrt(abs({x}))", "log(1 + abs({x}))", "1 / (1 + abs({x}))"),
    *("exp({x} / {span})", "sin({x})", "cos({x})", "{x} % 2", "{x} % 10", "str(round({x}) % 400)"),
    *("{x} > {low}", "{x} > {middle}", "{x} > {high}", "min({x}, {middle})", "max({x}, {middle})"),
    *("abs({x} - {middle})", "str(4 * {x} // {span})"),
)
SUMMARIES = ("sum", "mean", "median", "min", "max", "pstdev", "len")


def readings(x: str, value: Any) -> list[str]:
    """The numbers that a field of this type gives without thought."""
    if isinstance(value, tuple):
        whole = [f"{name}({x})" for name in SUMMARIES if len(value) > 2]
        return [f"{x}[0]", f"{x}[-1]", *whole]
    if isinstance(value, date):
        parts = ["toordinal()", "month", "day", "weekday()"]
        return [f"{x}.{part}" for part in parts + ["hour", "minute"] * isinstance(value, datetime)]
    if isinstance(value, str):
        return [f"len({x})", f"len({x}.split())", f"ord({x}[0])", f"ord({x}[-1])"]
    return [x]


def blind(puzzle: Puzzle, seed: str) -> Iterator[str]:
    table = tables.own(puzzle, seed)
    numbers = []
    for name in puzzle.fields:
        field, first = f'satir["{name}"]', table.sutun(name)[0]
        for x in readings(field, first):
            values = extend(table, [scoring.feature(puzzle, seed, x)]).sutun("oznitelik")
            if span := round(max(values) - min(values), 1):
                low, middle, high = (round(q, 1) for q in quantiles(values))
                numbers.append(x)
                for curve in CURVES:
                    yield curve.format(x=x, low=low, middle=middle, high=high, span=span)
        if isinstance(first, str):
            words = {w.strip(",.") for text in table.sutun(name) for w in text.lower().split()}
            yield from (f'{field}.lower().count("{word}")' for word in sorted(words))
    for a, b in combinations(numbers, 2):
        yield from (f"{a} {sign} {b}" for sign in "+-*>")
    yield from (f"{a} / (1 + abs({b}))" for a, b in permutations(numbers, 2))
    plain = [name for name in puzzle.fields if f'satir["{name}"]' in numbers]
    for value in plain:
        yield from (f'grup_ortalamasi("{value}", "{by}")' for by in puzzle.fields if by != value)


def scores(puzzle: Puzzle, seed: str, codes: Sequence[str]) -> dict[str, scoring.Score]:
    """Without the codes that the page would refuse."""
    found = {}
    for code in codes:
        try:
            steps = scoring.steps(scoring.feature(puzzle, seed, code))
            found[code] = scoring.score(puzzle, seed, steps)
        except FeatureError:
            continue
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many, counting from 101")
    seeds = [str(101 + n) for n in range(parser.parse_args().seeds)]
    for puzzle in PUZZLES:
        first = scores(puzzle, seeds[0], list(blind(puzzle, seeds[0])))
        near = [code for code, score in first.items() if (score.share or 0) >= NEAR]
        every = [scores(puzzle, seed, near) for seed in seeds]
        print(f"{puzzle.id}: {len(first)} tried, {len(near)} came near", flush=True)
        for code in near:
            found = [one[code] for one in every if code in one]
            shares = [round(100 * (score.share or 0)) for score in found]
            solved = sum(score.solved for score in found)
            print(f"  {solved:2}/{len(found)} ({min(shares)} to {max(shares)})  {code}", flush=True)


if __name__ == "__main__":
    main()
