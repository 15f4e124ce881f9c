"""An error as the page shows it: the reader's lines that led to it, the message, and why."""

import linecache
import traceback
from collections.abc import Iterable
from typing import Any

from .mistakes import explain

_CELLS: dict[str, int] = {}


def register(index: int, source: str) -> str:
    """A file name to compile the cell under, so that tracebacks can quote it."""
    filename = f"<{index + 1}. hücre>"
    _CELLS[filename] = index
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    return filename


def place(filename: str, line: int) -> dict[str, Any]:
    code = linecache.getline(filename, line).strip()[:200]
    return {"cell": _CELLS[filename], "line": line, "code": code}


def _chain(error: BaseException) -> list[BaseException]:
    chain = [error]
    while (cause := chain[-1].__cause__) and cause not in chain:
        chain.append(cause)
    return chain


def _places(error: BaseException) -> list[dict[str, Any]]:
    """The last few lines of the cells that led to the error."""
    lines = [
        (frame.f_code.co_filename, line)
        for link in _chain(error)
        for frame, line in traceback.walk_tb(link.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 1))
    return [place(*line) for line in dict.fromkeys(lines) if line[0] in _CELLS][-4:]


def describe(error: BaseException, above: Iterable[str]) -> dict[str, Any]:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # the reader's own __str__ may fail
        message = ""
    places = _places(error)
    return {
        "text": f"{type(error).__name__}: {message[:2000]}".removesuffix(": "),
        "places": places,
        "why": explain(error, places[-1]["code"] if places else "", above),
    }


def behind_verdict(error: BaseException | None) -> dict[str, Any]:
    """Where the answer failed, if it raised. The verdict itself says why."""
    if isinstance(error, AssertionError):
        error = error.__context__  # a check words the answer's error as its own
    return {"places": _places(error)[-1:] if error else []}
