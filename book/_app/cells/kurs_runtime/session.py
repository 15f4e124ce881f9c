"""Run one cell of a lesson, after whichever cells it needs and that have not yet run as written."""

import ast
import pickle
import sys
import warnings
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from types import ModuleType
from typing import Any

from uretme_core.ozdenetim import olculenler

from .claims import soften
from .dependencies import Starters, basis, names, plan, providers, reserved
from .errors import describe, place, register
from .exercise import Exercise
from .mistakes import COMMA_WARNING, decimal_commas
from .output import Emit, captured


@dataclass(eq=False)
class Run:
    source: str
    inputs: list["Run"]
    bound: dict[str, Any]
    changed_by: set[int] = field(default_factory=set)  # cells that changed its values in place
    states: list[object] = field(default_factory=list)  # of its values, when last looked at

    def look(self) -> bool:
        """Whether a value has changed in place since the last look."""
        before, self.states = self.states, list(map(_state, self.bound.values()))
        return self.states != before


def _is_log(value: object) -> bool:
    """Many rows, in a list or in a list for each key. Their repr would add seconds to a cell."""
    if not isinstance(value, list | dict) or len(value) < 1000:
        return False
    rows = next(iter(value.values())) if isinstance(value, dict) else value
    return isinstance(rows, list) and bool(rows) and type(rows[0]) is dict


def _state(value: object) -> object:
    """Something that compares unequal once the value has been changed in place."""
    try:
        if isinstance(value, Random):
            return value.getstate()
        if _is_log(value):
            return hash(pickle.dumps(value))
        if isinstance(value, list | dict | set | deque | bytearray):
            return hash(repr(value))
        if type(value).__module__ == "__ders__":
            return hash(repr(vars(value)))
    except Exception:  # the reader's own __repr__ may fail
        return object()
    return object() if isinstance(value, Iterator) else None


class Session:
    """A cell sees what the cells above it bound, whatever order the reader ran them in.

    An exercise adds names for the cells below it, but replaces none that is `reserved`.
    """

    def __init__(self) -> None:
        self._runs: dict[int, Run] = {}
        self._starters: Starters = {}
        self._module = sys.modules["__ders__"] = ModuleType("__ders__")  # dataclasses look it up

    def run(
        self,
        sources: Sequence[str],
        target: int,
        emit: Emit,
        originals: Sequence[str] = (),
        exercises: Collection[int] = (),
        measured: Sequence[str] = (),
    ) -> None:
        """`originals` is the lesson's own code. An exercise that fails on the way is left out.

        `measured` is what the page has kept of the verdicts' field of that name.
        """
        sources, skipped = list(sources), list[int]()
        self._starters = starters = {i: originals[i] if originals else "" for i in exercises}
        olculenler[:] = measured

        def rests_on(index: int) -> dict[str, list[Any]]:
            found = basis(sources, index, starters)
            return found | {"cells": sorted({*found["cells"], *(i for i in skipped if i < index)})}

        due = self._due(sources, target)
        while due:
            i = due.pop(0)
            needed, exercise = plan(sources, i, starters), Exercise(starters.get(i, ""), emit)
            changed = originals and any(sources[j] != originals[j] for j in needed)
            emit({"kind": "cell", "index": i, "basis": rests_on(i)})
            try:
                self._record(sources, i, exercise.emit, originals[i] if changed else "")
            except BaseException as error:  # exit() must not end the interpreter either
                passed = i != target and i in exercises
                event = {"kind": "error", "skipped": passed, "basis": rests_on(target)}
                emit(event | describe(error, (n for s in sources[:i] for n in names(s).writes)))
                exercise.end(None)
                if not passed:
                    if i != target:
                        Exercise(starters.get(target, ""), emit).end(None)
                    return
                sources[i] = ""
                skipped.append(i)
                due = self._due(sources, target)
            else:
                exercise.end(sources[i])

    def _record(self, sources: Sequence[str], index: int, emit: Emit, claims: str) -> None:
        """Execute the cell, and note what it bound and which earlier values it changed."""
        inputs = [self._runs[j] for j in sorted(providers(sources, index, self._starters))]
        watched = [self._runs[j] for j in plan(sources, index, self._starters)[:-1]]
        for run in watched:
            if not run.states:
                run.look()
        self._runs.pop(index, None)
        try:
            bound = self._execute(sources, index, emit, claims)
            self._runs[index] = Run(sources[index], inputs, bound)
        finally:
            for run in watched:
                if run.look():
                    run.changed_by.add(index)

    def _due(self, sources: Sequence[str], target: int) -> list[int]:
        """The cells of the target's plan whose last run, if any, cannot be reused."""
        cells = plan(sources, target, self._starters)
        needs = {i: sorted(providers(sources, i, self._starters)) for i in cells}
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

    def _execute(
        self, sources: Sequence[str], index: int, emit: Emit, claims: str
    ) -> dict[str, Any]:
        namespace, source = vars(self._module), sources[index]
        namespace.clear()  # in place: functions from earlier cells look their globals up here
        namespace["__name__"] = "__ders__"
        taken = reserved(sources, index, self._starters)
        for i, run in sorted(self._runs.items()):
            if i < index and run.source == sources[i]:
                hidden = taken if i in self._starters else ()
                namespace |= {name: run.bound[name] for name in run.bound if name not in hidden}
        before = dict(namespace)

        def warn(text: str, line: int) -> None:
            emit({"kind": "warning", "why": text, "places": [place(filename, line)]})

        filename = register(index, source)
        tree, final = ast.parse(source, filename), None
        for line in decimal_commas(tree, source)[:3]:
            warn(COMMA_WARNING, line)
        soften(tree, claims, namespace, warn)
        # Python's guess at `2(a)` is wrong and in English; the error that follows is explained.
        warnings.filterwarnings("ignore", ".*perhaps you missed a comma", SyntaxWarning)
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
