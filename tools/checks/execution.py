"""Stored outputs are what the code gives today: nbval, and the gaps that nbval leaves.

A lesson is run once. nbval judges its cells, and the fresh outputs can stand in for the build's.
"""

import ast
import functools
import multiprocessing
import re
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from tools import cache
from tools.checks.lesson import Cell, read
from tools.checks.nbval_plugin import judge
from tools.execute import kernel_environment

MARKER = re.compile(r"#[#\s]*(NBVAL_\w+|PYTEST_VALIDATE_IGNORE_OUTPUT)")
EXEMPTING_TAG = re.compile(r"nbval-.*|pytest-validate-.*|raises-exception|skip-execution")


@dataclass(frozen=True)
class Run:
    stale: list[str]  # nbval's faults
    notebook: NotebookNode | None = None  # with this run's outputs, if the site may show them


def stored_faults(py: Path) -> list[str]:
    """Cells that nbval would pass without comparing, and stored errors or warnings."""
    faults = []
    for cell in read(py):
        if cell.kind != "code":
            continue
        try:
            ast.parse(cell.source)
        except SyntaxError:
            faults.append(cell.fault("hücre düz Python değil; sayfada ve betikte çalışmaz."))
        if cell.execution_count is None:
            faults.append(cell.fault("hücre çalıştırılmamış; `python kurs.py yenile` çalıştırın."))
        for match in MARKER.finditer(cell.source):
            message = f"{match[1]} işareti çıktı denetimini gevşetir; kaldırın."
            faults.append(cell.fault(message, match.start(), cell.source))
        for tag in filter(EXEMPTING_TAG.fullmatch, cell.metadata.get("tags", [])):
            faults.append(cell.fault(f"{tag} etiketi çıktı denetimini gevşetir; kaldırın."))
        for output in cell.outputs:
            if output["output_type"] == "error":
                faults.append(cell.fault(f"kayıtlı çıktıda hata var: {output['ename']}."))
            elif output.get("name") == "stderr":
                faults.append(cell.fault(f"kayıtlı çıktıda stderr var: {output['text'].strip()}"))
    return faults


def run_and_keep(py: Path) -> Run:
    """Run the lesson, and spare the next build from running it again if nbval passed it."""
    root, ipynb = py.resolve().parents[1], py.with_suffix(".ipynb")
    keys = cache.key(root), cache.checks_key(root, ipynb)
    run = run_lesson(py)
    if run.notebook and keys == (cache.key(root), cache.checks_key(root, ipynb)):  # nothing edited
        cache.keep(root / "_build", *keys, ipynb, run.notebook)
    return run


def run_lesson(py: Path) -> Run:
    """Run nbval in strict mode with this Python."""
    cells = read(py)
    if not any(cell.kind == "code" for cell in cells):
        return Run([])
    failure, reply = _nbval(py.with_suffix(".ipynb").resolve())
    stale = [] if failure is None else [_first_failure(py, cells, failure)]
    if not reply:
        return Run(stale or [f"{py.name}:1: ders sonuna dek çalışmadı."])
    # The build imports the book's own core, whichever one is installed.
    core = py.resolve().parents[1] / "uretme_core"
    same_core = reply["core"] is None or Path(reply["core"]).resolve().parent == core
    publishable = same_core and not stale and not stored_faults(py)
    return Run(stale, reply["notebook"] if publishable else None)


@functools.cache
def _nbval_process() -> ProcessPoolExecutor:
    """One for all lessons, since it is slow to start. Each still has a new kernel."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def _nbval(ipynb: Path) -> tuple[str | None, dict[str, Any]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # The hash seed is left free, unlike the build's: outputs must not depend on it.
        env = {k: v for k, v in kernel_environment(scratch).items() if not k.startswith("PYTEST_")}
        return _nbval_process().submit(judge, ipynb, env).result()


def _first_failure(py: Path, cells: list[Cell], report: str) -> str:
    failed = re.search(r"^Cell (\d+): (.*)", report, re.MULTILINE)
    if failed is None:
        return f"{py.name}:1: nbval dersi çalıştıramadı.\n{report}"
    if failed[2] == "Cell outputs differ":
        message = "hücrenin çıktısı kayıtlı çıktıdan farklı."
    else:
        message = "hücre çalışırken hata verdi."
    code = [cell for cell in cells if cell.kind == "code"]
    return code[int(failed[1])].fault(f"{message}\n{report}")
