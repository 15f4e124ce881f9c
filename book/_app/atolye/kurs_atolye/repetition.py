"""Whether a feature only says again what one of the model's columns says."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from uretme_core import Veri

CONSTANT = "Öznitelik bütün satırlarda aynı değeri alıyor; satırları birbirinden ayıramaz."
SAME = "Model bu sütunu zaten görüyor: özniteliğin değerleri '{}' sütunundakilerle aynı."
RENAMED = (
    "Model bu bilgiyi zaten görüyor: öznitelik, '{}' sütununun değerlerine başka adlar veriyor."
)
SCALED = "Model bu bilgiyi zaten görüyor: öznitelik, '{}' sütununun başka bir ölçekle yazılmışı."
ORDERED = (
    "Öznitelik satırları, modelin zaten gördüğü '{}' sütunuyla aynı ya da tam ters sıraya diziyor. "
    "Ağaç yalnızca sıraya bakar; bu dönüşüm ona yeni bir şey söylemez."
)


def remark(rows: Veri, name: str, seen: Sequence[str], model: str) -> str:
    """A sentence that names the column of `seen` which `name` repeats, or nothing."""
    values = rows.sutun(name)
    if len(set(values)) == 1:
        return CONSTANT
    likenesses = {_likeness(values, rows.sutun(column)): column for column in reversed(seen)}
    telling = [SAME, RENAMED, SCALED, *[ORDERED] * (model == "agac")]
    return next((words.format(likenesses[words]) for words in telling if words in likenesses), "")


def _likeness(own: Sequence[Any], other: Sequence[Any]) -> str:
    if own == other:
        return SAME
    pairs = set(zip(own, other))
    if not len(pairs) == len(set(own)) == len(set(other)):
        return ""
    worded = [any(isinstance(value, str) for value in side) for side in zip(*pairs)]
    if len(pairs) == 2 or all(worded):
        return RENAMED
    pairs.discard((None, None))
    if any(worded) or any(None in pair for pair in pairs):
        return ""
    xs, ys = zip(*sorted(pairs))
    if len({a < b for a, b in pairwise(ys)}) > 1:
        return ""
    bends = (
        (x - xs[0]) / (xs[-1] - xs[0]) - (y - ys[0]) / (ys[-1] - ys[0]) for x, y in zip(xs, ys)
    )
    return SCALED if max(map(abs, bends)) < 1e-9 else ORDERED
