"""What running code shows: text, tables, figures, progress and exercises' verdicts, as events."""

import builtins
import io
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from uretme_core.ozdenetim import Yargi
from uretme_core.sekil.sunum import Sunum
from uretme_core.tablo import Tablo, TabloOlarakGorunen

from .errors import behind_verdict

Emit = Callable[[dict[str, Any]], object]

# An endless print would otherwise flood the page with messages until Durdur cannot be pressed.
MAX_EVENTS, MAX_CHARACTERS = 5000, 200_000
CUT = "Çıktı çok uzun; gerisi gösterilmiyor."


class Output(io.TextIOBase):
    def __init__(self, emit: Emit) -> None:
        self._emit, self._line = emit, ""
        self._events, self._room = MAX_EVENTS, MAX_CHARACTERS
        self._next_progress = 0.0

    def write(self, text: str) -> int:
        if isinstance(text, Yargi):
            self.flush()
            self._send("verdict", text, right=text.dogru, **behind_verdict(text.hata))
        elif len(text) > 1 and text[0] == text[-1] == "\r":  # the core's progress line
            if (now := time.monotonic()) >= self._next_progress:
                self._next_progress = now + 0.05
                self._emit({"kind": "progress", "text": text.strip()[:200]})
        elif self._events >= 0:
            self._line += text
            if "\n" in text or len(self._line) > 1000:
                self.flush()
        return len(text)

    def flush(self) -> None:
        line, self._line = self._line, ""
        if line:
            self._send("text", line)

    def isatty(self) -> bool:
        return True  # someone is watching, so the core reports progress

    def display(self, *values: object) -> None:
        self.flush()
        for value in values:
            if isinstance(value, TabloOlarakGorunen):
                value = value.tablo()
            if isinstance(value, Tablo):  # it escapes its cells
                self._send("html", value.html())
            elif isinstance(value, Sunum):
                self._send(
                    "figure", json.dumps(value.tanim, ensure_ascii=False, separators=(",", ":"))
                )
            else:
                self._send("text", f"{value!r}\n")

    def _send(self, kind: str, text: str, **more: object) -> None:
        if self._events < 0:
            return
        if self._events and len(text) <= self._room:
            self._emit({"kind": kind, "text": text, **more})
            self._events, self._room = self._events - 1, self._room - len(text)
            return
        if self._events and kind == "text":
            self._emit({"kind": kind, "text": text[: self._room]})
        self._emit({"kind": "note", "text": CUT})
        self._events = -1


@contextmanager
def captured(emit: Emit) -> Iterator[Output]:
    """Send prints and `goster` to the page."""
    output: Any = Output(emit)
    vars(builtins)["display"] = output.display
    try:
        with redirect_stdout(output), redirect_stderr(output):
            yield output
    finally:
        output.flush()
        del vars(builtins)["display"]
