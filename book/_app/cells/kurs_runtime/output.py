"""What running code shows: text, tables, figures, progress and exercises' verdicts, as events."""

import builtins
import io
import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from uretme_core.ozdenetim import Yargi, olculenler
from uretme_core.sekil.sunum import Sunum
from uretme_core.tablo import Tablo, TabloOlarakGorunen

from .errors import behind_verdict

Emit = Callable[[dict[str, Any]], object]

# An endless print would otherwise flood the page with messages until Durdur cannot be pressed.
# Each kind of output has this much room, so that prints crowd out no table and no verdict.
MAX_EVENTS, MAX_CHARACTERS = 5000, 200_000
MAX_VERDICT = 5000  # it may quote an error that holds a whole table
CUT = "Çıktı çok uzun; gerisi gösterilmiyor."


class Output(io.TextIOBase):
    def __init__(self, emit: Emit) -> None:
        self._emit, self._line = emit, ""
        self._room = defaultdict[str, tuple[int, int]](lambda: (MAX_EVENTS, MAX_CHARACTERS))
        self._cut: set[str] = set()
        self._next_progress = 0.0

    def write(self, text: str) -> int:
        if isinstance(text, Yargi):
            self.flush()
            kind = "remark" if text.dogru is None else "verdict"
            facts = {"check": text.denetim, "right": text.dogru, "measured": olculenler[:]}
            self._send(kind, text[:MAX_VERDICT], **facts, **behind_verdict(text.hata))
        elif len(text) > 1 and text[0] == text[-1] == "\r":  # the core's progress line
            if (now := time.monotonic()) >= self._next_progress:
                self._next_progress = now + 0.05
                self._emit({"kind": "progress", "text": text.strip()[:200]})
        elif "text" not in self._cut:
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
        if kind in self._cut:
            return
        events, characters = self._room[kind]
        if events and len(text) <= characters:
            self._emit({"kind": kind, "text": text, **more})
            self._room[kind] = events - 1, characters - len(text)
            return
        if events and kind == "text":
            self._emit({"kind": kind, "text": text[:characters]})
        self._emit({"kind": "note", "text": CUT})
        self._cut.add(kind)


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
