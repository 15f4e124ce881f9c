"""Find the files that students handed in, and read each as numbers. No code is run."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from uretme_core.okuma import Secenekler, etiketsiz_ac
from uretme_core.okuma.okuma_hatalari import kisalt
from uretme_core.okuma.sutun_degerleri import Cozum

from . import handout
from .assignment import CLAIM, ID, MOST_COLUMNS
from .folder import HAND_INS, HANDOUTS, Folder, Seat
from .roster import cause, folded

MOST_BYTES = 5_000_000
TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", "")
CLUTTER = re.compile(r"\..*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE)
TRUTHS = {"true": 1, "false": 0, "dogru": 1, "yanlis": 0}


class HandIn(NamedTuple):
    columns: pd.DataFrame  # by row name
    claim: float | str  # or why there is none


def files(root: Path) -> Iterator[Path]:
    """Those in the hand-ins' folder, and any that was added to a student's own."""
    for place, issued in ((HAND_INS, ()), (HANDOUTS, handout.FILES)):
        for path in sorted((root / place).rglob("*")):
            clutter = any(map(CLUTTER.fullmatch, path.relative_to(root).parts))
            if path.is_file() and path.name not in issued and not clutter:
                yield path


def is_extra(name: str) -> bool:
    """Whether students hand it in besides their table, as a notebook or their whole folder."""
    return Path(name).suffix.lower() not in TABLES or Path(name).name in handout.FILES


def named(folder: Folder, path: Path) -> tuple[list[Seat], int | None]:
    """The students and the assignment that a file's path speaks of.

    The folder that a school's system makes for an upload outweighs the name that a student gave it.
    """
    parts = [f" {folded(part)} " for part in path.relative_to(folder.root).parts]
    number = re.search(r" odev ?(\d) ", "".join(parts))
    for part in parts:
        by_name = [seat for seat in folder.seats if f" {folded(seat.student.name) or '?'} " in part]
        words = {word.lstrip("0") for word in part.split()}
        by_number = [seat for seat in folder.seats if seat.student.identity in words]
        long = [seat for seat in by_number if len(seat.student.identity) > 4]  # not a year
        if seats := [seat for seat in by_name if seat in by_number] or by_name or long:
            break
    return seats, int(number[1]) if number else None


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def open_table(path: Path) -> tuple[Cozum, list[str]]:
    """The file's columns, unread, and the names of its rows. A ValueError says what is wrong."""
    if path.suffix.lower() not in TABLES:
        advice = "arşivi açın" if path.suffix.lower() in (".zip", ".rar", ".7z") else "CSV gerekir"
        raise ValueError(f"Bu dosya bir tablo değil; {advice}.")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"Dosya {MOST_BYTES // 10**6} MB sınırını aşıyor.")
    table = etiketsiz_ac(path, None, Secenekler())
    if not (column := _heading(table, ID)):
        raise ValueError(f"Dosyada '{ID}' sütunu yok; satırların hangileri olduğu anlaşılmıyor.")
    return table, [str(name).upper() for name in table.yazilanlar(column)]


def read(table: Cozum, rows: list[str], expected: "pd.Index[str]") -> HandIn:
    index = pd.Index(rows)
    for wrong, words in (
        (index[index.duplicated()], "birden çok kez geçiyor"),
        (index.difference(expected), "bu ödevin tablolarında yok"),
        (expected.difference(index), f"eksik; {handout.PAST} ile {handout.NEW} birlikte gerekir"),
    ):
        if len(wrong):
            raise ValueError(f"{len(wrong)} satır {words}. İlki: {kisalt(wrong[0])}.")
    others = {_heading(table, ID), _heading(table, CLAIM), *table.dizinler}
    names = [name for name in table.adlar if name not in others]
    if not 1 <= len(names) <= MOST_COLUMNS:
        raise ValueError(f"Dosyada {len(names)} yeni sütun var; 1 ile {MOST_COLUMNS} arası olmalı.")
    columns = pd.DataFrame({name: _numbers(table, name) for name in names}, index, dtype=float)
    return HandIn(columns.loc[expected], _claim(table))


def _heading(table: Cozum, name: str) -> str | None:
    return next((heading for heading in table.adlar if folded(heading) == name), None)


def _numbers(table: Cozum, name: str) -> list[float | None]:
    values = table.degerler(name)
    if table.kararlar[name].tur == "sayi":
        return list(values)
    words = {value: folded(str(value)) for value in values if value is not None}
    if text := [value for value, word in words.items() if word not in TRUTHS]:
        raise ValueError(
            f"'{kisalt(name)}' sütununda sayı olmayan bir değer var: {kisalt(text[0])}"
        )
    return [None if value is None else TRUTHS[words[value]] for value in values]


def _claim(table: Cozum) -> float | str:
    if not (column := _heading(table, CLAIM)):
        return f"Dosyada '{CLAIM}' sütunu yok."
    try:
        claims = {claim for claim in _numbers(table, column) if claim is not None}
    except ValueError as error:
        return cause(error)
    if len(claims) != 1:
        return f"'{CLAIM}' sütununda tek bir sayı olmalı; {len(claims)} ayrı sayı var."
    if abs(claim := claims.pop()) >= 0.5:
        return "İddia, AUC'nin kendisi ya da bir yüzde değil, AUC'deki artış olmalı (örneğin 0,12)."
    return claim
