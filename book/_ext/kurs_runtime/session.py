"""Run one cell of a lesson, after whichever cells it needs and that have not yet run as written."""

import ast
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from .dependencies import names, plan, providers
from .output import Emit, captured, remember, short_traceback


@dataclass(eq=False)
class Run:
    source: str
    inputs: list["Run"]
    bound: dict[str, Any]


class Session:
    """A cell sees what the cells above it bound, whatever order the reader ran them in."""

    def __init__(self) -> None:
        self._runs: dict[int, Run] = {}
        self._module = sys.modules["__ders__"] = ModuleType("__ders__")  # dataclasses look it up

    def run(self, sources: Sequence[str], target: int, emit: Emit) -> None:
        for i in plan(sources, target):
            inputs = [self._runs[j] for j in sorted(providers(sources, i))]
            last = self._runs.get(i)
            if i != target and last and (last.source, last.inputs) == (sources[i], inputs):
                continue
            self._runs.pop(i, None)
            emit({"kind": "cell", "index": i})
            try:
                self._runs[i] = Run(sources[i], inputs, self._execute(sources, i, emit))
            except BaseException as error:  # exit() must not end the interpreter either
                emit({"kind": "error", "text": short_traceback(error)})
                return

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
