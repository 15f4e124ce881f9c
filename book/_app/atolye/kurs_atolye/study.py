"""The stored work, as JSON. It holds the reader's choices, code and scores, and never a row.

docs/workshop.md describes the format. Times are milliseconds since 1970, set by the page.
"""

from typing import NotRequired, TypedDict

from .table import Setup


class Gain(TypedDict):
    """A `Katki`. With an error metric a gain is negative."""

    mean: float
    interval: list[float] | None  # None where the core gives none
    verdict: str


class Attempt(TypedDict):
    """One feature, cross-validated beside one noise column. The first four fields identify it."""

    code: str
    base: list[str]  # the code of the features that were accepted then, in order
    model: str  # a key of `recipe.MODELS`
    metric: str  # a key of `recipe.METRICS`
    seed: int  # of its noise column
    baseline: float  # the mean score without the feature
    smaller_is_better: bool
    gain: Gain
    noise: Gain
    leak: bool  # warned of as a leak: never show it as the best
    warnings: list[str]
    time: int
    split: NotRequired[str]  # as the core words it; without it, exactly as the setup says


class Scoring(TypedDict):
    """One look at the test rows. Scorings are never removed."""

    features: list[str]  # the accepted features' code
    model: str
    metric: str
    score: float
    interval: list[float]
    baseline: float  # the score without the accepted features
    rows: int
    leak: bool
    warnings: list[str]
    time: int
    guarded: NotRequired[bool]  # whether test rows that the model had met were looked for


class Study(TypedDict):
    """All that was done with one setup of a table."""

    setup: Setup
    attempts: list[Attempt]  # oldest first; the page numbers them from 1
    accepted: list[str]  # code, in the order of acceptance
    scorings: list[Scoring]
    time: int  # when it was last in hand


class InHand(Study):
    """What the downloads get. The test rows were scored here and in `others`, taken together."""

    others: list[Study]  # the same table's other setups


class Work(TypedDict):
    """The value under `uretme-atolye-v1:ID`."""

    version: int
    studies: list[Study]
