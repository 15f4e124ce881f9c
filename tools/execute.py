"""Execute notebooks in parallel, so that the same code always gives the same bytes."""

import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from tools import GC_THRESHOLD
from tools.console import child_environment, say

CELL_TIMEOUT = 600  # seconds; stops an endless loop, and is no speed check
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
ALT = re.compile(r"# Şekil:(.*(?:\n#.*)*)")  # the comment that begins a cell which plots


@dataclass(frozen=True)
class Result:
    path: Path
    notebook: NotebookNode
    seconds: float
    error: str | None


def execute_all(notebooks: dict[Path, NotebookNode], root: Path) -> Iterator[Result]:
    """Yield and announce each notebook's result as it finishes."""
    for done, result in enumerate(_results(notebooks, root), start=1):
        outcome = "HATA" if result.error else f"{result.seconds:.1f} sn".replace(".", ",")
        say(f"  [{done}/{len(notebooks)}] {result.path.stem}: {outcome}")
        yield result


def _results(notebooks: dict[Path, NotebookNode], root: Path) -> Iterator[Result]:
    workers = min(len(notebooks), _cores())
    if workers <= 1:
        yield from (_execute(path, notebook, root) for path, notebook in notebooks.items())
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        jobs = [pool.submit(_execute, *item, root) for item in notebooks.items()]
        yield from (job.result() for job in as_completed(jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def kernel_environment(scratch: str) -> dict[str, str]:
    """For a kernel with a profile of its own in `scratch`, and none of the user's settings."""
    (profile := Path(scratch, "profile_default")).mkdir()
    (profile / "ipython_config.py").write_text(f"import gc; gc.set_threshold({GC_THRESHOLD})")
    # Each core already has a notebook.
    return child_environment() | {"IPYTHONDIR": scratch, "OMP_NUM_THREADS": "1"}


def _execute(path: Path, notebook: NotebookNode, root: Path) -> Result:
    start = time.perf_counter()
    error = None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # With no kernel directories, "python3" can only mean this interpreter.
        manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        if sys.platform == "linux":  # kernels that start together can pick the same TCP port
            manager.transport, manager.ip = "ipc", str(Path(scratch, "kernel"))
        client = NotebookClient(notebook, km=manager, timeout=CELL_TIMEOUT, record_timing=False)
        environment = kernel_environment(scratch) | {
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONHASHSEED": "0",
            "PYTHONPATH": str(root),
        }
        try:
            client.execute(
                cleanup_kc=True, cwd=str(path.parent), env=environment, stdout=subprocess.DEVNULL
            )
        except CellExecutionError as failure:
            error = f"{path.stem} dersinde bir hücre hata verdi:\n{COLOUR.sub('', str(failure))}"
        except CellTimeoutError:
            error = f"{path.stem} dersinde bir hücre {CELL_TIMEOUT} saniyede bitmedi."
        except DeadKernelError:
            error = f"{path.stem} dersi çalışırken Python beklenmedik biçimde kapandı."
    return Result(path, tidy(notebook), time.perf_counter() - start, error)


def tidy(notebook: NotebookNode) -> NotebookNode:
    """Remove, in place, what differs between two runs of the same code; give plots their alt."""
    notebook.metadata.get("language_info", {}).pop("version", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = _merge_streams(cell.outputs)
            for output in cell.outputs:
                if "image/png" in output.get("data", {}) and (alt := ALT.match(cell.source)):
                    output.metadata["image/png"] = {
                        "alt": " ".join(alt[1].replace("#", "").split())
                    }
    return notebook


def _merge_streams(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Join neighbouring pieces of a stream, which the kernel cuts according to timing."""
    merged: list[NotebookNode] = []
    for output in outputs:
        if output.output_type == "stream" and merged and merged[-1].get("name") == output.name:
            merged[-1].text += output.text
        else:
            merged.append(output)
    return merged
