"""Compare a lesson's stored tables with figures fixed outside the lesson."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from tools.checks.lesson import Cell, read

FIGURE = re.compile(r"(?<![\w,])[+−]?%?\d+(?:,\d+)?(?!\w)")


@dataclass(frozen=True)
class Fixed:
    """A table that re-executing the lesson must not change.

    `rows` is the header and the body, a row a line, with | between cells. Each of `notes` is a
    phrase that picks out one note below the table, and all the figures of that note in order.
    """

    rows: str
    notes: tuple[tuple[str, str], ...] = ()


def table_faults(py: Path, fixed: Fixed) -> list[str]:
    """How the lesson's first table with this header differs from the fixed one."""
    lines = fixed.rows.strip().splitlines()
    header, *body = ([text.strip() for text in line.split("|")] for line in lines)
    for cell, table in _tables(py):
        if _rows(table, "thead") == [header]:
            faults = [*_row_faults(table, body), *_note_faults(table, fixed)]
            return [cell.fault(fault) for fault in faults]
    return [f"{py.name}:1: başlığı {_show(header)} olan tablo çıktılarda yok."]


def _tables(py: Path) -> Iterator[tuple[Cell, Tag]]:
    for cell in read(py):
        for output in cell.outputs:
            page = BeautifulSoup(output.get("data", {}).get("text/html", ""), "html.parser")
            yield from ((cell, table) for table in page.select("table"))


def _rows(table: Tag, part: str) -> list[list[str]]:
    return [
        [" ".join(cell.get_text().split()) for cell in row.select("th, td")]
        for row in table.select(f"{part} tr")
    ]


def _row_faults(table: Tag, body: list[list[str]]) -> Iterator[str]:
    for number, (expected, found) in enumerate(zip_longest(body, _rows(table, "tbody")), 1):
        if expected != found:
            yield f"tablonun {number}. satırı: beklenen {_show(expected)}, bulunan {_show(found)}."


def _note_faults(table: Tag, fixed: Fixed) -> Iterator[str]:
    notes = [" ".join(row) for row in _rows(table, "tfoot")]
    for phrase, figures in fixed.notes:
        note = next((note for note in notes if phrase.lower() in note.lower()), None)
        if note is None:
            yield f'tablonun altında "{phrase}" geçen not yok.'
        elif FIGURE.findall(note) != figures.split():
            yield f'tablonun altındaki not: beklenen sayılar {figures}, bulunan "{note}".'


def _show(row: list[str] | None) -> str:
    return "(satır yok)" if row is None else '"' + " | ".join(row) + '"'
