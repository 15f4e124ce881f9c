"""A model that is never fitted twice on the same numbers.

`capraz_dogrula` measures its baseline in every call. Given this model, it finds the baseline's
predictions ready from the second attempt on, and those of a feature that has just been accepted.
"""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b

import uretme_core as core
from uretme_core.olcum import model_adi

MOST_KEPT = 2000  # folds; each holds a float for every held-out row
Watch = Callable[[core.Veri, Sequence[float]], object]

_predictions: dict[tuple[str, bytes], Sequence[float]] = {}


@dataclass(frozen=True)
class Remembering:
    """The core's model of this name. `watch` is shown each held-out set with its predictions."""

    name: str
    watch: Watch

    @property
    def ad(self) -> str:
        return model_adi(getattr(core, self.name)())

    def egit(self, train: core.Veri, /) -> "_Fitted":
        return _Fitted(self, train)


@dataclass(frozen=True)
class _Fitted:
    model: Remembering
    train: core.Veri

    def olasiliklar(self, held_out: core.Veri, /) -> Sequence[float]:
        key = self.model.name, _fingerprint(self.train, held_out)
        found = _predictions.pop(key, None)
        if found is None:
            fitted = getattr(core, self.model.name)().egit(self.train)
            found = array("d", fitted.olasiliklar(held_out))
        _predictions[key] = found  # the most recently used come last
        if len(_predictions) > MOST_KEPT:
            del _predictions[next(iter(_predictions))]
        self.model.watch(held_out, found)
        return found


def _fingerprint(train: core.Veri, held_out: core.Veri) -> bytes:
    """All that the predictions depend on."""
    digest = blake2b(f"{train.hedef} {len(train)} {len(held_out)}".encode())
    digest.update(array("d", train.etiketler))
    for name in train.sutunlar:
        digest.update(array("d", train.sayilar(name) + held_out.sayilar(name)))
    return digest.digest()
