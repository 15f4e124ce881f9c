"""What an assignment is, and how one student's tables are drawn from it.

As in the hunt, past rows carry what was written after their labels were known, and new rows are as
they stand at the time of use. Whole columns are drawn at once, since a class needs a million rows.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.random import Generator

PAST_ROWS, NEW_ROWS = 1000, 2000
MOST_COLUMNS = 3
ID, CLAIM = "kayit", "iddia"
STRENGTH = 1.7  # log-odds for one standard deviation of the rule's feature; a given column has 0.5

Tables = dict[str, pd.DataFrame]  # "tablo", past rows first, and perhaps "olaylar"


@dataclass(frozen=True)
class Rule:
    words: str
    code: str  # pandas, as in the starter notebook; it sets `oznitelik`
    rising: bool = False  # whether the story needs the label to rise with it; else that is drawn
    choices: Mapping[str, str] = field(default_factory=dict)

    def on(self, **choices: str) -> "Rule":
        """This form, with its blanks filled."""
        return Rule(self.words.format(**choices), self.code.format(**choices), self.rising, choices)

    def feature(self, tables: Tables) -> "pd.Series[float]":
        names: dict[str, Any] = {"np": np, "pd": pd, **tables}
        exec(self.code, names)
        values: pd.Series[float] = names["oznitelik"]
        return values.reindex(tables["tablo"].index)


@dataclass(frozen=True, kw_only=True)
class Assignment:
    title: str
    after: str  # the lessons that it follows
    story: tuple[str, ...]  # paragraphs
    fields: Mapping[str, str]  # descriptions
    label: str
    given: tuple[str, ...]  # the columns that the model already sees
    dates: tuple[str, ...] = ()
    starter: str  # an expression that runs and solves nothing
    rules: Sequence[Rule]
    draw: Callable[[Generator, "pd.Index[str]", Rule], Tables]
    afterwards: Callable[[Generator, Tables, "pd.Series[int]"], Tables] = lambda rng, t, past: t


class Problem(NamedTuple):
    tables: Tables
    labels: "pd.Series[int]"
    truth: "pd.Series[float]"  # each label's probability
    rising: bool  # whether the label grows likelier with the rule's feature


def problem(assignment: Assignment, rule: Rule, rng: Generator, code: str) -> Problem:
    """`code` begins each row's name, so that a hand-in says whose rows it has."""
    rows = pd.Index([f"{code}-{n:04}" for n in range(1, PAST_ROWS + NEW_ROWS + 1)], name=ID)
    tables = assignment.draw(rng, rows, rule)
    causes = tables["tablo"][list(assignment.given)].assign(kural=rule.feature(tables))
    weights = rng.choice([-1, 1], causes.shape[1]) * [*(0.5 for _ in assignment.given), STRENGTH]
    weights[-1] = STRENGTH if rule.rising else weights[-1]
    log_odds = ((causes - causes.mean()) / causes.std()).dot(weights) - 0.8
    truth = pd.Series(1 / (1 + np.exp(-log_odds)))
    labels = (truth > rng.random(len(rows))).astype(int)
    tables = assignment.afterwards(rng, tables, labels.iloc[:PAST_ROWS])
    return Problem(tables, labels, truth, bool(weights[-1] > 0))
