"""What a column holds, how it is spread, and whether a model should see it unasked."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import median_low
from typing import Any

from uretme_core import Tablo
from uretme_core.okuma.okuma_hatalari import kisalt
from uretme_core.veri import anlar, tani

NUMBER, TEXT, DATE, LIST, EMPTY = "sayı", "metin", "tarih", "liste", "boş"
IDENTIFIER = "kayıt numarası olabilir"
MOST_CATEGORIES, BARS = 100, 12


def present(values: Sequence[Any]) -> list[Any]:
    return [value for value in values if value is not None]


def kind(values: Sequence[Any]) -> str:
    first = next((value for value in values if value is not None), None)
    kinds = ((int | float, NUMBER), (str, TEXT), (date, DATE), (tuple, LIST))
    return next((name for types, name in kinds if isinstance(first, types)), EMPTY)


def objection(name: str, values: Sequence[Any]) -> str:
    """Why a column of numbers or text is left out of the model unless the reader ticks it."""
    if tani.sabit_mi(values):
        return "sabit"
    if tani.kimlik_mi(name, values):
        return IDENTIFIER
    if kind(values) == TEXT and len(set(values)) > min(MOST_CATEGORIES, len(values) / 3):
        return "çok fazla farklı değer"
    return ""


def can_be_time(values: Sequence[Any]) -> bool:
    try:
        return bool(anlar(present(values), ""))
    except ValueError:
        return False


def spread(values: Sequence[Any]) -> tuple[str, list[int]]:
    """A sentence, and the heights of a few bars."""
    filled, held = present(values), kind(values)
    gaps = f"; {len(values) - len(filled)} eksik" * (len(filled) < len(values))
    if held == EMPTY:
        return "hiç değeri yok", []
    if held == LIST:
        lengths = list(map(len, filled))
        return f"her satırda {min(lengths)} ile {max(lengths)} arasında öğe{gaps}", []
    counts = Counter(filled)
    if held == TEXT and len(counts) == len(filled):
        return f"her satırda başka; örneğin {_write(filled[0])}{gaps}", []
    if held == TEXT or len(counts) <= 2:
        common = counts.most_common(BARS)
        shares = ", ".join(f"{_write(value)} ({times} satır)" for value, times in common[:3])
        start = f"{len(counts)} farklı değer; en sık " * (len(counts) > 3)
        return start + shares + gaps, [times for _, times in common]
    low, high, size = min(counts), max(counts), min(BARS, len(counts))
    bars = [0] * size
    for value, times in counts.items():
        bars[min(size - 1, int((value - low) / (high - low) * size))] += times
    middle = _write(median_low(filled))
    return f"{_write(low)} ile {_write(high)} arasında; ortanca {middle}{gaps}", bars


def _write(value: Any) -> str:
    if isinstance(value, str):
        return f"“{kisalt(value)}”"
    if isinstance(value, float):
        return Tablo.yaz(value, ".6g" if abs(value) < 1e4 else ".15g")
    return Tablo.yaz(value)
