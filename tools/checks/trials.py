"""Try answers in the kernel that has just run a lesson. Standard library only.

The kernel loads this file by its path. An answer sees what a reader's would see in the page: the
names bound above the first exercise, apart from those that only a figure's cell bound.
"""

import io
import symtable
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any


class Trials:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._live = namespace
        self._last = dict(namespace)
        self._kept = dict(namespace)
        self._borrowed: set[str] = set()

    def note(self, source: str, keep: bool) -> None:
        """Take account of a cell that has just run. A figure's names are not kept."""
        live, last = self._live, self._last
        if keep:
            table = symtable.symtable(source, "<hücre>", "exec")
            bound = {s.get_name() for s in table.get_symbols() if s.is_local()}
            bound |= {name for name in live if name not in last or last[name] is not live[name]}
            self._borrowed |= set(_globals_read(table)) & last.keys() - self._kept.keys() - bound
            kept = self._kept | {name: live[name] for name in bound & live.keys()}
            self._kept = {name: value for name, value in kept.items() if name in live}
        self._last = dict(live)

    def borrowed(self) -> list[str]:
        """Names that a cell has taken from a figure's cell."""
        return sorted(self._borrowed)

    def run(self, steps: list[tuple[str, bool]]) -> list[tuple[list[str], str]]:
        """For each piece of code, the lines that it prints and its traceback, if it raises."""
        results = []
        for code, keep in steps:
            self._live.clear()  # in place: the lesson's functions look their globals up here
            self._live.update(self._kept)
            error = ""
            with redirect_stdout(io.StringIO()) as printed:
                try:
                    exec(code, self._live)
                except (Exception, SystemExit):
                    error = traceback.format_exc()
            results.append((printed.getvalue().splitlines(), error))
            if keep:
                self._kept = dict(self._live)
        return results


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced())
    for child in table.get_children():
        yield from _globals_read(child)
