"""A lesson's shape: its closing sections, its recipe, and the budget of its main path."""

import ast
import re
from pathlib import Path
from statistics import median

from kurs_runtime.dependencies import names
from kurs_site.length import measure

from tools.checks.lesson import Cell, read, without_fences

CLOSING = ["İş Başında", "Özet", "Alıştırmalar", "Daha Derine", "Sonraki Adım"]
OPTIONAL = "Daha Derine"
LONGER = {"3_1_oznitelik_uretme": 1.5}  # its sections and tables are fixed
RECIPE_LINES = 15


def budget_faults(py: Path) -> list[str]:
    length, factor = measure(py.with_suffix(".ipynb")), LONGER.get(py.stem, 1)
    lines = sum(length.cells)
    limits = {
        "sözcük": (length.words, 1500 * factor),
        "görünen kod satırı": (lines, 110 * factor),
        "ortanca hücre boyu": (median(length.cells or [0]), 8),
        "en uzun hücre": (max(length.cells, default=0), 25),
        "yalnızca çıktı biçimleyen satır": (length.formatting, lines / 10),
        "tablo": (length.tables, 8 * factor),
        "düzyazıda anılan aralık": (length.intervals, 6 * factor),
    }
    return [
        f"{py.name}:1: ana yolda {name}: {found:g}; sınır {limit:g}."
        for name, (found, limit) in limits.items()
        if found > limit
    ]


def sections(py: Path) -> dict[str, list[Cell]]:
    """Each second-level heading, with the code cells below it."""
    found: dict[str, list[Cell]] = {"": []}
    for cell in read(py):
        if cell.kind == "code":
            found[next(reversed(found))].append(cell)
        else:
            found |= {h: [] for h in re.findall("^## (.+)", without_fences(cell.source), re.M)}
    return found


def section_faults(py: Path) -> list[str]:
    found = sections(py)
    expected = [title for title in CLOSING if title != OPTIONAL or title in found]
    if list(found)[-len(expected) :] != expected:
        return [f"{py.name}:1: ders şu bölümlerle bitmeli: {', '.join(expected)}."]
    faults, work = [], found[CLOSING[0]]
    recipes = [c for c in work if {"pandas", "scikit-learn"} & names(c.source).libraries]
    if not recipes or "hide-input" in recipes[0].metadata.get("tags", []):
        faults.append(
            f"{py.name}:1: İş Başında, görünen bir pandas ya da scikit-learn tarifi ister."
        )
    elif sum(bool(line.strip()) for line in recipes[0].source.split("\n")) > RECIPE_LINES:
        faults.append(recipes[0].fault(f"tarif en çok {RECIPE_LINES} satır olmalı."))
    if not any(isinstance(n, ast.Assert) for c in work for n in ast.walk(ast.parse(c.source))):
        faults.append(f"{py.name}:1: tarifin dersle uyuştuğunu sınayan bir assert yok.")
    if not any("KARARLAR" in names(cell.source).writes for cell in found["Özet"]):
        faults.append(f"{py.name}:1: Özetin altında KARARLAR sözlüğünü kuran bir hücre olmalı.")
    return faults
