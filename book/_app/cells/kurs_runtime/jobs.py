"""What the worker calls. Requests and events cross the boundary as JSON text."""

import json
from collections.abc import Callable
from importlib import import_module


def handle(job: str, arguments: str, post: Callable[[str], object]) -> None:
    """A job is a module with a `run` function, so a page loads only the code that it uses."""
    import_module(job).run(**json.loads(arguments), emit=lambda event: post(json.dumps(event)))
