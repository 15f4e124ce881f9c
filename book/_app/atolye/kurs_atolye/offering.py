"""The job that lists a table's fields and suggests features for it. It reads no label."""

from kurs_runtime.output import Emit

from . import fields
from .comparison import unknown_in_time
from .job import reporting
from .table import Setup, load


def run(*, setup: Setup, content: str | None, emit: Emit) -> None:
    with reporting(emit):
        refused = [name for name, ticked in setup["ticks"].items() if not ticked]
        refused += unknown_in_time(setup)
        emit({"kind": "offer", **fields.offer(load(setup, content).veri, skip=refused)})
