"""Exercises: their shape, and what their self-checks say to right and wrong answers."""

import io
import re
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import jupytext

from uretme_core.ozdenetim import BOS, DOGRU, YANLIS

HINT = re.compile(r"<details><summary>İpucu</summary>\s*[^<\s].*?</details>", re.DOTALL)
SOLUTION = re.compile(
    r"<details><summary>Çözüm</summary>.*?```python\n(.*?)```.*?</details>", re.DOTALL
)


def _run(code: str, namespace: dict[str, Any]) -> list[str]:
    with redirect_stdout(io.StringIO()) as printed:
        exec(code, namespace)
    return printed.getvalue().splitlines()


def exercise_faults(py: Path, wrong_answers: str) -> list[str]:
    """Run the lesson without its figures, trying each answer in its starter's place."""
    cells = jupytext.read(py).cells
    starters = [i for i, cell in enumerate(cells) if "alistirma" in cell.metadata.get("tags", [])]
    wrong = re.split(r"^# %%.*\n", wrong_answers, flags=re.MULTILINE)[1:]
    if len(starters) < 3 or not any("def " in cells[i].source for i in starters):
        return [f"{py.stem}: biri kod yazdıran en az üç alıştırma gerekir."]
    if len(wrong) != len(starters):
        return [f"{py.stem}: {len(starters)} alıştırma için {len(wrong)} yanlış yanıt var."]

    faults: list[str] = []
    namespace: dict[str, Any] = {"__name__": "__main__"}
    for i, cell in enumerate(cells):
        if i in starters:
            number, after = starters.index(i), "".join(c.source for c in cells[i + 1 : i + 2])
            found = _try_answers(cell.source, after, wrong[number], namespace)
            faults += [f"{py.stem}, alıştırma {number + 1}: {fault}" for fault in found]
        elif cell.cell_type == "code" and "cizim.sun(" not in cell.source:
            _run(cell.source, namespace)
    return faults


def _try_answers(starter: str, after: str, wrong: str, namespace: dict[str, Any]) -> list[str]:
    if not HINT.search(after) or not (solution := SOLUTION.search(after)):
        return ["başlangıç hücresinin ardından gizli bir ipucu ve kodlu bir çözüm gelmeli."]
    faults, before = [], dict(namespace)
    for name, code, verdict in (
        ("başlangıç hücresi", starter, BOS),
        ("çözüm", solution[1], DOGRU),
        ("yanlış yanıt", wrong, YANLIS),
    ):
        lines = _run(code, namespace)
        if not any(line.startswith(verdict) and line.strip() != YANLIS for line in lines):
            faults.append(f"{name} için beklenen «{verdict}», yazılan: {lines}")
        namespace.clear()  # in place: the lesson's functions look their globals up here
        namespace.update(before)
    return faults
