"""Exercises: their shape, and what their self-checks say to right and wrong answers.

An answer is tried with the lesson's imports alone, so no edit to another cell can reach it.
"""

import ast
import io
import linecache
import re
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kurs_runtime.dependencies import names, providers

from tools.checks.lesson import Cell, read
from uretme_core.ozdenetim import BOS, DOGRU, YANLIS

HINT = re.compile(r"<details><summary>İpucu</summary>\s*[^<\s].*?</details>", re.DOTALL)
SOLUTION = re.compile(
    r"<details><summary>Çözüm</summary>.*?```python\n(.*?)```.*?</details>", re.DOTALL
)
HEADER = re.compile(r"^# %% (\d+) (?:doğru|yanlış: (.+))\n", re.MULTILINE)


@dataclass(frozen=True)
class Answer:
    exercise: int
    title: str
    code: str
    verdict: str
    words: str = ""  # what the message must say of a wrong answer


def shape_faults(py: Path, answers: str) -> list[str]:
    """Too few exercises, or one without its hint, its solution or enough answers to try."""
    cells = read(py)
    starters = _starters(cells)
    if len(starters) < 3 or not any("def " in cells[i].source for i in starters):
        return [f"{py.name}:1: biri kod yazdıran en az üç alıştırma gerekir."]
    faults, listed = [], list(_listed(answers))
    if not any("pd.read_csv(" in cells[i].source for i in starters):
        faults.append(f"{py.name}:1: pd.read_csv ile başlayan bir alıştırma gerekir.")
    for number, i in enumerate(starters, start=1):
        if not (HINT.search(_after(cells, i)) and SOLUTION.search(_after(cells, i))):
            faults.append(cells[i].fault("ardından gizli bir ipucu ve kodlu bir çözüm gelmeli."))
        own = [answer for answer in listed if answer.exercise == number]
        mistakes = {answer.words for answer in own if answer.verdict == YANLIS}
        if len(mistakes) < (3 if "def " in cells[i].source else 2) or all(a.words for a in own):
            message = (
                "başka türlü yazılmış bir doğru ve iletileri farklı birkaç yanlış yanıt gerekir."
            )
            faults.append(cells[i].fault(message))
    if any(answer.exercise > len(starters) for answer in listed):
        faults.append(f"{py.name}:1: olmayan bir alıştırmanın yanıtı var.")
    faults += [
        cell.fault("öz denetim defterde değil, uretme_core/alistirmalar içinde durmalı.")
        for cell in cells
        if cell.kind == "code" and "@alistirma" in cell.source
    ]
    code = [cell for cell in cells if cell.kind == "code"]
    for i, cell in enumerate(code):
        if any(_is_starter(code[j]) for j in providers([c.source for c in code], i)):
            faults.append(cell.fault("hücre, bir alıştırmada tanımlanan bir adı kullanıyor."))
    return faults


def answer_faults(py: Path, answers: str) -> list[str]:
    """Each starter, solution and listed answer that does not get its verdict."""
    cells, faults = read(py), []
    for number, i in enumerate(_starters(cells), start=1):
        tried = [Answer(number, "başlangıç hücresi", cells[i].source, BOS)]
        tried += [Answer(number, "çözüm", s, DOGRU) for s in SOLUTION.findall(_after(cells, i))[:1]]
        tried += [answer for answer in _listed(answers) if answer.exercise == number]
        imports = _imports(cells[:i])
        for answer in tried:
            if fault := _fault(answer, imports):
                faults.append(cells[i].fault(f"alıştırma {number}: {answer.title} {fault}"))
    return faults


def _fault(answer: Answer, imports: str) -> str | None:
    namespace: dict[str, Any] = {"__name__": "__ders__"}
    with redirect_stdout(io.StringIO()) as printed:
        try:
            exec(imports, namespace)
            linecache.cache["<yanıt>"] = (0, None, answer.code.splitlines(True), "<yanıt>")
            exec(compile(answer.code, "<yanıt>", "exec"), namespace)
        except Exception:
            return f"hata verdi.\n{traceback.format_exc(-2)}"
    text = printed.getvalue()
    if re.search(f"^{re.escape(answer.verdict)}", text, re.MULTILINE) and answer.words in text:
        return None
    return f"için beklenen «{answer.verdict} {answer.words}», yazılan: {text}"


def _imports(cells: list[Cell]) -> str:
    """The import statements of the cells that run in the page, starters aside."""
    sources = [c.source for c in cells if c.kind == "code" and not _is_starter(c)]
    trees = [ast.parse(source) for source in sources if not names(source).libraries]
    lines = (node for tree in trees for node in tree.body)
    return "\n".join(ast.unparse(n) for n in lines if isinstance(n, ast.Import | ast.ImportFrom))


def _listed(answers: str) -> Iterator[Answer]:
    parts = HEADER.split(answers)[1:]
    for place, (number, words, code) in enumerate(zip(parts[::3], parts[1::3], parts[2::3]), 1):
        verdict = YANLIS if words else DOGRU
        yield Answer(int(number), f"dosyadaki {place}. yanıt", code, verdict, words or "")


def _is_starter(cell: Cell) -> bool:
    return "alistirma" in cell.metadata.get("tags", [])


def _starters(cells: list[Cell]) -> list[int]:
    return [i for i, cell in enumerate(cells) if _is_starter(cell)]


def _after(cells: list[Cell], index: int) -> str:
    return "".join(cell.source for cell in cells[index + 1 : index + 2])
