"""The job behind Çiz: the feature against the label, without the test rows."""

from collections.abc import Sequence

from kurs_runtime.output import Emit

from . import picture, recipe
from .feature import extend
from .job import reporting
from .study import Named
from .table import Setup, load


def run(
    *,
    setup: Setup,
    content: str | None,
    code: str,
    emit: Emit,
    base: Sequence[str] = (),
    named: Sequence[Named] = (),
) -> None:
    with reporting(emit):
        loaded = load(setup, content, named)
        feature = recipe.features(loaded, [*base, code])[-1]
        emit(picture.event(extend(recipe.choosing_rows(loaded), feature.beneath), feature))
