"""Run one cell of a lesson, after whichever cells it needs and that have not yet run as written."""

import ast
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from types import ModuleType
from typing import Any

from .dependencies import names, plan, providers
from .output import Emit, captured, remember, short_traceback


@dataclass(eq=False)
class Run:
    source: str
    inputs: list["Run"]
    bound: dict[str, Any]
    changed_by: set[int] = field(default_factory=set)  # cells that changed its values in place


def _state(value: object) -> object:
    """Something that compares unequal once the value has been changed in place."""
    try:
        if isinstance(value, Random):
            return value.getstate()
        if isinstance(value, list | dict | set | deque | bytearray):
            return hash(repr(value))
        if type(value).__module__ == "__ders__":
            return hash(repr(vars(value)))
    except Exception:  # the reader's own __repr__ may fail
        return object()
    return object() if isinstance(value, Iterator) else None


class Session:
    """A cell sees what the cells above it bound, whatever order the reader ran them in."""

    def __init__(self) -> None:
        self._runs: dict[int, Run] = {}
        self._module = sys.modules["__ders__"] = ModuleType("__ders__")  # dataclasses look it up

    def run(self, sources: Sequence[str], target: int, emit: Emit) -> None:
        for i in self._due(sources, target):
            inputs = [self._runs[j] for j in sorted(providers(sources, i))]
            watched = [
                (self._runs[j], value, _state(value))
                for j in plan(sources, i)[:-1]
                for value in self._runs[j].bound.values()
            ]
            self._runs.pop(i, None)
            emit({"kind": "cell", "index": i})
            try:
                self._runs[i] = Run(sources[i], inputs, self._execute(sources, i, emit))
            except BaseException as error:  # exit() must not end the interpreter either
                emit({"kind": "error", "text": short_traceback(error)})
                return
            finally:
                for run, value, state in watched:
                    if _state(value) != state:
                        run.changed_by.add(i)

    def _due(self, sources: Sequence[str], target: int) -> list[int]:
        """The cells of the target's plan whose last run, if any, cannot be reused."""
        needs = {i: sorted(providers(sources, i)) for i in plan(sources, target)}
        due, known = {target}, 0
        while known < len(due):
            known = len(due)
            for i, above in needs.items():
                last, inputs = self._runs.get(i), [self._runs.get(j) for j in above]
                if (
                    not last
                    or (last.source, last.inputs) != (sources[i], inputs)
                    or due.intersection(above)
                    # A change in place must not happen twice, nor reach a cell above it.
                    or any(j in due or j not in needs for j in last.changed_by)
                    or any(i < k < j for j in last.changed_by for k in due)
                ):
                    due.add(i)
        return sorted(due)

    def _execute(self, sources: Sequence[str], index: int, emit: Emit) -> dict[str, Any]:
        namespace, source = vars(self._module), sources[index]
        namespace.clear()  # in place: functions from earlier cells look their globals up here
        namespace["__name__"] = "__ders__"
        for i, run in sorted(self._runs.items()):
            if i < index and run.source == sources[i]:
                namespace |= run.bound
        before = dict(namespace)

        filename = f"<{index + 1}. hücre>"
        remember(filename, source)
        tree, final = ast.parse(source, filename), None
        if tree.body and isinstance(last := tree.body[-1], ast.Expr):
            tree.body.pop()
            final = compile(ast.Expression(last.value), filename, "eval")
        with captured(emit) as output:
            exec(compile(tree, filename, "exec"), namespace)
            value = eval(final, namespace) if final else None
            if value is not None and not source.rstrip().endswith(";"):
                output.display(value)
        return {
            name: value
            for name, value in namespace.items()
            if name in names(source).writes or name not in before or before[name] is not value
        }


run = Session().run  # A worker serves one page, and so one lesson.
