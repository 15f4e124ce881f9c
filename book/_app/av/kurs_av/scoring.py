"""A feature's gain: as the reader's own table promises it, and as fresh rows deliver it."""

from dataclasses import dataclass

from kurs_atolye.feature import Feature, build

import uretme_core as core

from . import tables
from .puzzle import Puzzle
from .rules import FOLDS, REPEATS, SOLVED_PERCENT

CANDIDATE = "özniteliğiniz"
MODEL = core.lojistik()
PREPARATION = (core.doldur(), core.olcekle())


@dataclass(frozen=True)
class Score:
    """AUCs on the fresh rows."""

    before: float  # of the model as the puzzle gives it
    after: float | None  # with the feature; None for the answer that nothing helps
    truth: float  # of the true probabilities
    findable: bool  # whether the truth holds more than the model's columns can say
    leaks: bool = False  # whether the feature rests on what was written after the label

    @property
    def gain(self) -> float:
        return 0.0 if self.after is None else self.after - self.before

    @property
    def best(self) -> float:
        """Adding nothing is always possible, so a model that beats the truth by luck leaves 0."""
        return max(0.0, self.truth - self.before)

    @property
    def share(self) -> float | None:
        """Rounded as it is shown, so that what reads as 80% is never refused."""
        return round(100 * self.gain / self.best) / 100 if self.findable else None

    @property
    def solved(self) -> bool:
        if self.share is None:
            return self.after is None
        return self.share >= SOLVED_PERCENT / 100 and not self.leaks


def feature(puzzle: Puzzle, seed: str, code: str) -> Feature:
    return build("oznitelik", code, tables.own(puzzle, seed))


def steps(added: Feature) -> list[core.Adim]:
    """Text becomes one column too, so that no feature can make a measurement slow."""
    return [added.step, *([core.hedef_kodla(added.name)] if added.kind == "category" else [])]


def measure(puzzle: Puzzle, seed: str, added: list[core.Adim]) -> core.Karsilastirma:
    return core.capraz_dogrula(
        tables.own(puzzle, seed),
        {CANDIDATE: [*added, *PREPARATION]},
        taban=PREPARATION,
        model=MODEL,
        olcut=core.auc,
        kat=FOLDS,
        tekrarlar=range(1, REPEATS + 1),
        rastgele=True,  # the rows are drawn independently, so any structure found is chance
    )


def fitted(sets: core.Bolme, *added: core.Adim) -> core.Olcum:
    ready = core.hazirla(sets, [*added, *PREPARATION])
    return core.olc(ready, kume="sinama", model=MODEL, olcut=core.auc)


def score(puzzle: Puzzle, seed: str, added: list[core.Adim] | None) -> Score:
    rows, truth = tables.fresh(puzzle, seed)
    sets = core.Bolme(tables.own(puzzle, seed), sinama=rows)
    return Score(
        before=fitted(sets).ayrilmis,
        after=None if added is None else fitted(sets, *added).ayrilmis,
        truth=core.auc(rows.etiketler, truth),
        findable=puzzle.answer is not None,
        leaks=added is not None and leaks(puzzle, seed, added[0]),
    )


def leaks(puzzle: Puzzle, seed: str, step: core.Adim) -> bool:
    """Whether any past row would have had another value at the time of its own prediction."""
    now, then = (
        step.uygula(rows, step.ogrenilen(rows)).sutun(step.ad)
        for rows in (tables.own(puzzle, seed), tables.as_known(puzzle, seed))
    )
    return now != then
