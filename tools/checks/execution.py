"""Stored outputs are what the code gives today: nbval, and the gaps that nbval leaves."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tools.checks.lesson import read

MARKER = re.compile(r"#[#\s]*(NBVAL_\w+|PYTEST_VALIDATE_IGNORE_OUTPUT)")
EXEMPTING_TAG = re.compile(r"nbval-.*|pytest-validate-.*|raises-exception|skip-execution")
CELL_TIMEOUT = 600


def stored_faults(py: Path) -> list[str]:
    """Cells that nbval would pass without comparing, and stored errors or warnings."""
    faults = []
    for cell in read(py):
        if cell.kind != "code":
            continue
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


def stale_outputs(py: Path) -> list[str]:
    """Run nbval in strict mode with this Python, and report the first cell that fails."""
    ipynb = py.with_suffix(".ipynb").resolve()
    # Each of these could select another kernel, a static backend or other nbval options.
    unset = ("JUPYTER_PATH", "JUPYTER_PREFER_ENV_PATH", "MPLBACKEND", "PYTEST_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(unset)}
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "--exitfirst"]
    command += [f"--nbval-cell-timeout={CELL_TIMEOUT}", "-q", "--color=no", "--noconftest"]
    command += ["-o", "addopts=", "-p", "no:cacheprovider", ipynb.name]
    result = subprocess.run(
        command,
        cwd=ipynb.parent,
        env=env | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    code = [cell for cell in read(py) if cell.kind == "code"]
    if result.returncode == 0 or not code:
        return []
    report = result.stdout + result.stderr
    failed = re.search(r"^Cell (\d+): (.*)", report, re.MULTILINE)
    if failed is None:
        return [f"{py.name}:1: nbval dersi çalıştıramadı.\n{report}"]
    if failed[2] == "Cell outputs differ":
        message = "hücrenin çıktısı kayıtlı çıktıdan farklı."
    else:
        message = "hücre çalışırken hata verdi."
    return [code[int(failed[1])].fault(f"{message}\n{report}")]
