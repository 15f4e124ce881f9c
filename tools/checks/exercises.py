"""Exercises: their shape, and what their self-checks must say to right and wrong answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.checks.lesson import Cell, read
from uretme_core.ozdenetim import BOS, DOGRU, YANLIS

HINT = re.compile(r"<details><summary>İpucu</summary>\s*[^<\s].*?</details>", re.DOTALL)
SOLUTION = re.compile(
    r"<details><summary>Çözüm</summary>.*?```python\n(.*?)```.*?</details>", re.DOTALL
)


@dataclass(frozen=True)
class Trial:
    """An answer with the verdict that it must get, or a cell between exercises, with none."""

    title: str
    code: str
    verdict: str | None = None

    def fault(self, lines: list[str], error: str) -> str | None:
        if error:
            return f"{self.title} hata verdi.\n{error}"
        if self.verdict is None or any(
            line.startswith(self.verdict) and line.strip() != YANLIS for line in lines
        ):
            return None
        return f"{self.title} için beklenen «{self.verdict}», yazılan: {lines}"


def shape_faults(py: Path, wrong_answers: str) -> list[str]:
    """Too few exercises, or one without its hint, its solution or a wrong answer."""
    cells, wrong = read(py), _split(wrong_answers)
    starters = [i for i, cell in enumerate(cells) if _is_starter(cell)]
    if len(starters) < 3 or not any("def " in cells[i].source for i in starters):
        return [f"{py.name}:1: biri kod yazdıran en az üç alıştırma gerekir."]
    if len(wrong) != len(starters):
        return [f"{py.name}:1: {len(starters)} alıştırma için {len(wrong)} yanlış yanıt var."]
    return [
        cells[i].fault("başlangıç hücresinin ardından gizli bir ipucu ve kodlu bir çözüm gelmeli.")
        for i in starters
        if not (HINT.search(_after(cells, i)) and SOLUTION.search(_after(cells, i)))
    ]


def groundwork(cells: list[Cell]) -> list[bool]:
    """For each code cell above the first exercise, whether an answer may rest on it."""
    return [not _draws(cell) for cell in cells[: _first(cells)] if cell.kind == "code"]


def trials(cells: list[Cell], wrong_answers: str) -> Iterator[Trial]:
    """The lesson from its first exercise on, without figures, with each answer in turn."""
    wrong, number = _split(wrong_answers), 0
    for i, cell in list(enumerate(cells))[_first(cells) :]:
        if _is_starter(cell):
            number += 1
            place = cell.fault(f"alıştırma {number}:")
            yield Trial(f"{place} başlangıç hücresi", cell.source, BOS)
            if solution := SOLUTION.search(_after(cells, i)):
                yield Trial(f"{place} çözüm", solution[1], DOGRU)
            if number <= len(wrong):
                yield Trial(f"{place} yanlış yanıt", wrong[number - 1], YANLIS)
        elif cell.kind == "code" and not _draws(cell):
            yield Trial(cell.fault("başlangıç hücreleri atlanınca bu hücre"), cell.source)


def _split(wrong_answers: str) -> list[str]:
    return re.split(r"^# %%.*\n", wrong_answers, flags=re.MULTILINE)[1:]


def _is_starter(cell: Cell) -> bool:
    return "alistirma" in cell.metadata.get("tags", [])


def _draws(cell: Cell) -> bool:
    return "cizim.sun(" in cell.source


def _first(cells: list[Cell]) -> int:
    return next((i for i, cell in enumerate(cells) if _is_starter(cell)), len(cells))


def _after(cells: list[Cell], index: int) -> str:
    return "".join(cell.source for cell in cells[index + 1 : index + 2])
