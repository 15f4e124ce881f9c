"""A field as the reader's code meets it: what it holds, and whether it only names things."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property
from typing import Any

from uretme_core import Veri
from uretme_core.veri import anahtarlar, tani

from .advice import access

CODES = re.compile(r"(?<![^\W_])(kod|kodu|code|zip|tel|telefon|telefonu|phone|plaka|tc)$", re.I)
KINDS: dict[Any, str] = {
    bool: "True ya da False",
    int | float: "sayı",
    str: "metin",
    datetime: "tarih ve saat",
    date: "tarih",
    time: "saat",
}


@dataclass(frozen=True)
class Column:
    name: str
    values: list[Any]  # without the gaps
    gaps: int

    @property
    def code(self) -> str:
        return access(self.name)

    @cached_property
    def distinct(self) -> int:
        return len(set(anahtarlar(self.values)))

    @cached_property
    def kind(self) -> str:
        if not self.values:
            return "boş"
        if not all(isinstance(x, tuple) for x in self.values):
            return _kind(self.values) or "karışık"
        items = [item for x in self.values for item in x]
        if items and all(isinstance(x, tuple) and len(x) == len(items[0]) for x in items):
            parts = (_kind(list(part)) or "değer" for part in zip(*items))
            return f"({', '.join(parts)}) listesi"
        return f"{_kind(items)} listesi" if items and _kind(items) else "liste"

    @cached_property
    def identifier(self) -> bool:
        """Also one that repeats, as a customer's number does in a table of orders."""
        named = tani.numara_adi_mi(self.name) or bool(CODES.search(self.name))
        return named or tani.numara_mi(self.name, self.values) or self._long_numbers()

    def _long_numbers(self) -> bool:
        """Whole numbers of one length, nine digits or more, as on an identity card."""
        whole = self.kind == "sayı" and all(x >= 1e8 and x == int(x) for x in self.values)
        return whole and len({len(str(int(x))) for x in self.values}) == 1


def _kind(values: list[Any]) -> str:
    return next((k for t, k in KINDS.items() if all(isinstance(x, t) for x in values)), "")


def columns(table: Veri) -> list[Column]:
    """Every field but the label."""
    names = (name for name in table.alanlar if name != table.etiket)
    known = {name: [x for x in table.sutun(name) if x is not None] for name in names}
    return [Column(name, values, len(table) - len(values)) for name, values in known.items()]
