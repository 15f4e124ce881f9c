"""One hand-in's result: the hunt's score on the new rows, and how the claim compares with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import pandas as pd
from kurs_av import scoring

import uretme_core as core

from .folder import ANSWERS
from .hand_in import HandIn

Z = 2.58  # an honest claim is called wrong about once in a hundred
SLACK = 0.01  # a useless column moves the AUC by this much through the error of its coefficient


@dataclass(frozen=True)
class Mark:
    score: scoring.Score
    claim: float | str  # or why there is none
    margin: float  # how far chance may part an honest claim from the gain
    at_home: float  # the gain on the training rows, to tell a leak from a number out of nowhere

    @property
    def verdict(self) -> str:
        if isinstance(self.claim, str):
            return "okunamadı"
        if abs(self.claim - self.score.gain) <= self.margin:
            return "dürüst"
        return "iyimser" if self.claim > self.score.gain else "kötümser"


def mark(key: pd.DataFrame, hand_in: HandIn) -> Mark:
    is_new = key["yeni"] == 1
    given = list(key.columns.drop(list(ANSWERS)))
    added = hand_in.columns.set_axis(range(hand_in.columns.shape[1]), axis=1).add_prefix("sutun_")
    rows = key[[*given, "etiket"]].join(added.astype(object).where(added.notna(), None))
    past, new = (
        core.Veri(part.to_dict("records"), sutunlar=given, etiket="etiket")  # type: ignore[arg-type]
        for part in (rows[~is_new], rows[is_new])
    )
    sets = core.Bolme(past, sinama=new)
    before, after = scoring.fitted(sets), scoring.fitted(sets, *map(core.kullan, added.columns))
    truth = core.auc(new.etiketler, key["olasilik"][is_new].tolist())
    error = standard_error(new.etiketler, before.olasiliklar, after.olasiliklar)
    error *= sqrt(1 + len(new) / len(past))  # the claim has its own, from the training rows
    return Mark(
        scoring.Score(before.ayrilmis, after.ayrilmis, truth, findable=True),
        hand_in.claim,
        margin=Z * error + SLACK,
        at_home=after.egitim - before.egitim,
    )


def standard_error(y: Sequence[int], before: Sequence[float], after: Sequence[float]) -> float:
    """That of a difference between two AUCs on the same rows, by DeLong's method."""
    labels = pd.Series(y)
    guesses = pd.DataFrame({"before": before, "after": after})
    beaten = guesses.rank() - guesses.groupby(labels).rank()  # rows of the other class below it
    changes = (beaten["after"] - beaten["before"]).groupby(labels)
    sizes = changes.size()
    return sqrt((changes.var() / (len(labels) - sizes) ** 2 / sizes).sum())
