"""What the page's jobs share."""

from collections.abc import Iterator
from contextlib import contextmanager

from kurs_runtime.output import Emit, captured

from .feature import FeatureError


@contextmanager
def reporting(emit: Emit) -> Iterator[None]:
    """Pass on the core's progress, drop what the reader's code prints, and explain a failure."""
    try:
        with captured(lambda event: emit(event) if event["kind"] == "progress" else None):
            yield
    except (FeatureError, ValueError, ArithmeticError) as error:
        if fault := FeatureError.behind(error):
            emit({**fault.event(), "in_code": True})
        else:
            emit({"kind": "error", "text": f"Hesap tamamlanamadı. {error}", "in_code": False})
