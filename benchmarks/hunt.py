"""How often each idea solves each puzzle of the hunt. docs/measurements.md has the command."""

import argparse
from collections.abc import Iterator, Sequence
from statistics import median

from kurs_av import scoring
from kurs_av.puzzle import Puzzle
from kurs_av.puzzles import PUZZLES

from uretme_core import Adim, gurultu


def ideas(puzzle: Puzzle, seed: str) -> Iterator[tuple[str, list[Adim]]]:
    codes = {"intended": puzzle.answer} if puzzle.answer else {}
    codes |= {f"variant {n}": code for n, code in enumerate(puzzle.variants, start=1)}
    codes |= {f"wrong {n}": code for n, code in enumerate(puzzle.decoys, start=1)}
    for name, code in codes.items():
        yield name, scoring.steps(scoring.feature(puzzle, seed, code))
    yield "noise", [gurultu()]


def row(puzzle: Puzzle, seeds: Sequence[str]) -> list[str]:
    scores: dict[str, list[scoring.Score]] = {}
    gains = dict.fromkeys(["intended", "wrong 1", "noise"], 0)
    for seed in seeds:
        for name, steps in ideas(puzzle, seed):
            scores.setdefault(name, []).append(scoring.score(puzzle, seed, steps))
            if name in gains:
                verdict = scoring.measure(puzzle, seed, steps)[scoring.CANDIDATE].karar
                gains[name] += verdict == "kazanç"

    def cell(kind: str) -> str:
        found = [score for name in scores if name.startswith(kind) for score in scores[name]]
        shares = [round(100 * score.share) for score in found if score.share is not None]
        spread = f" ({min(shares)} to {max(shares)})" if shares else ""
        return f"{sum(score.solved for score in found)}/{len(found)}{spread}" if found else "-"

    best = median(score.best for score in scores["noise"])
    verdicts = " / ".join(str(gains[name]) if name in scores else "-" for name in gains)
    return [
        puzzle.id,
        f"{best:.3f}",
        *map(cell, ["intended", "variant", "wrong", "noise"]),
        verdicts,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="how many, counting from 101")
    seeds = [str(101 + n) for n in range(parser.parse_args().seeds)]
    print("| puzzle | best gain | intended | variants | wrong ideas | noise | verdicts of gain |")
    print("|---" * 7 + "|")
    for puzzle in PUZZLES:
        print(f"| {' | '.join(row(puzzle, seeds))} |", flush=True)


if __name__ == "__main__":
    main()
