"""Run nbval on one notebook, and make further use of its kernel.

`python -m tools.checks.nbval_plugin NOTEBOOK FOLDER` reads FOLDER/request.json and writes
FOLDER/reply.json. nbval runs and judges every cell as usual. The plugin listens to the outputs,
and tries the exercises once the last cell has been judged.
"""

import ast
import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionComplete

from tools.execute import CELL_TIMEOUT, tidy

LOAD = (
    "setattr(get_ipython(), 'trials', "
    f"__import__('runpy').run_path({str(Path(__file__).with_name('trials.py'))!r})"
    "['Trials'](globals()))"
)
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
    def __init__(self, ipynb: Path, groundwork: list[bool], steps: list[list[Any]]) -> None:
        self.recorder = Recorder(ipynb)
        self.reply: dict[str, Any] = {}
        self._groundwork, self._steps = groundwork, steps

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: Any) -> None:
        def receive(timeout: float) -> Any:
            message = item.parent.kernel.get_message("iopub", timeout=timeout)
            self.recorder.record(item.cell_num, message)
            return message

        item.parent.get_kernel_message = receive
        if item.cell_num == 0:
            _evaluate(item, LOAD)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> Any:
        """Go on after a stale output, for the exercises' sake, but not after an error."""
        error = call.excinfo.value if call.excinfo else None
        if isinstance(error, Exception) and str(error) != "Cell outputs differ":
            item.session.shouldfail = "a cell did not finish"
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, item: Any) -> Any:
        try:
            if not item.session.shouldfail:
                self._after_cell(item)
        finally:
            yield  # stops the kernel after the last cell

    def _after_cell(self, item: Any) -> None:
        if item.cell_num < len(self._groundwork):
            arguments = item.cell.source, self._groundwork[item.cell_num]
            _evaluate(item, f"get_ipython().trials.note{arguments!r}")
        if item is item.session.items[-1]:
            self.reply = {
                "core": _evaluate(item, CORE),
                "borrowed": _evaluate(item, "get_ipython().trials.borrowed()"),
                "trials": _evaluate(item, f"get_ipython().trials.run({self._steps!r})"),
                "notebook": tidy(self.recorder.notebook),
            }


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


def main(ipynb: Path, folder: Path) -> int:
    plugin = Plugin(ipynb, **json.loads((folder / "request.json").read_bytes()))
    (settings := folder / "pytest.ini").touch()  # in place of the project's
    options = ["--disable-plugin-autoload", "-p", "nbval.plugin", "-p", "no:cacheprovider"]
    options += ["--nbval", "--nbval-current-env", f"--nbval-cell-timeout={CELL_TIMEOUT}"]
    options += ["-c", str(settings), f"--rootdir={ipynb.parent}", "--noconftest"]
    options += [f"--confcutdir={ipynb.parent}", "-q", "--color=no"]
    code = pytest.main([*options, str(ipynb)], plugins=[plugin])
    (folder / "reply.json").write_bytes(json.dumps(plugin.reply).encode())
    return code


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
