"""What the worker calls. Requests and events cross the boundary as JSON text."""

import json
from collections.abc import Callable

from . import workshop, workshop_file
from .session import Session

JOBS: dict[str, Callable[..., None]] = {
    "cell": Session().run,
    "workshop": workshop.run,
    "workshop_file": workshop_file.run,
}


def handle(job: str, arguments: str, post: Callable[[str], object]) -> None:
    JOBS[job](**json.loads(arguments), emit=lambda event: post(json.dumps(event)))
