"""The job behind Çiz: the feature against the label, without the test rows."""

from kurs_runtime.output import Emit

from . import picture, recipe
from .job import reporting
from .table import Setup, load


def run(*, setup: Setup, content: str | None, code: str, emit: Emit) -> None:
    with reporting(emit):
        loaded = load(setup, content)
        (feature,) = recipe.features(loaded, [code])
        emit(picture.event(recipe.choosing_rows(loaded), feature))
