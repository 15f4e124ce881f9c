"""Run nbval on one notebook, and keep the outputs that it has judged.

nbval runs and judges every cell as usual; the plugin only listens. `judge` starts a pytest session
and replaces the environment, so it needs a process of its own.
"""

import ast
import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionComplete

from tools.execute import CELL_TIMEOUT, tidy

CORE = "getattr(__import__('sys').modules.get('uretme_core'), '__file__', None)"


class Recorder:
    """Writes the kernel's messages into a notebook, with the code that `derle` uses for it."""

    def __init__(self, ipynb: Path) -> None:
        self.notebook = nbformat.read(ipynb, as_version=4)
        self._cells = [x for x in enumerate(self.notebook.cells) if x[1].cell_type == "code"]
        for _, cell in self._cells:
            cell.outputs = []
        self._client = NotebookClient(self.notebook, record_timing=False)
        self._client.clear_before_next_output = False
        self._request = None

    def record(self, number: int, message: dict[str, Any]) -> None:
        request = message["parent_header"].get("msg_id")
        if message["msg_type"] == "execute_input":  # the plugin's own requests announce none
            self._request = request
        if request and request == self._request:
            index, cell = self._cells[number]
            with suppress(CellExecutionComplete):
                self._client.process_message(message, cell, index)


class Plugin:
    def __init__(self, ipynb: Path) -> None:
        self.recorder = Recorder(ipynb)
        self.reply: dict[str, Any] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: Any) -> None:
        def receive(timeout: float) -> Any:
            message = item.parent.kernel.get_message("iopub", timeout=timeout)
            self.recorder.record(item.cell_num, message)
            return message

        item.parent.get_kernel_message = receive

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, item: Any) -> Any:
        try:
            if item is item.session.items[-1] and not item.session.testsfailed:
                self.reply = {
                    "core": _evaluate(item, CORE),
                    "notebook": tidy(self.recorder.notebook),
                }
        finally:
            yield  # stops the kernel after the last cell


def _evaluate(item: Any, expression: str) -> Any:
    """An expression's value in nbval's kernel. It binds no name and leaves no history."""
    reply = item.parent.kernel.kc.execute(
        "",
        silent=True,
        allow_stdin=False,
        user_expressions={"value": f"__import__('json').dumps({expression})"},
        reply=True,
        timeout=CELL_TIMEOUT,
    )
    value = reply["content"]["user_expressions"]["value"]
    if value["status"] != "ok":
        raise RuntimeError(f"{value['ename']}: {value['evalue']}")
    return json.loads(ast.literal_eval(value["data"]["text/plain"]))


def judge(ipynb: Path, environment: dict[str, str]) -> tuple[str | None, dict[str, Any]]:
    """nbval's report if it failed, and the plugin's reply if the lesson ran to its end."""
    os.environ.clear()  # nbval's kernel inherits it
    os.environ.update(environment)
    plugin = Plugin(ipynb)
    options = ["--disable-plugin-autoload", "-p", "nbval.plugin", "-p", "no:cacheprovider"]
    options += ["-p", "no:unraisableexception"]  # it would watch this process, not the kernel
    options += ["--nbval", "--nbval-current-env", f"--nbval-cell-timeout={CELL_TIMEOUT}"]
    options += ["-c", os.devnull, f"--rootdir={ipynb.parent}", "--noconftest"]
    options += [f"--confcutdir={ipynb.parent}", "-q", "--color=no", "--exitfirst"]
    with redirect_stdout(io.StringIO()) as report, redirect_stderr(report):
        code = pytest.main([*options, str(ipynb)], plugins=[plugin])
    return report.getvalue() if code else None, plugin.reply
