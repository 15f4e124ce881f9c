"""The list of fields and the examples for the reader's own table."""

import json
from collections import Counter
from datetime import date
from typing import Any

from uretme_core import Tablo, Veri


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _access(name: str) -> str:
    return f"satir[{_literal(name)}]"


def _present(table: Veri) -> dict[str, list[Any]]:
    """Each field's values without its gaps. The label is not a field."""
    names = (name for name in table[0] if name != table.etiket)
    return {name: [x for x in table.sutun(name) if x is not None] for name in names}


def _kind(values: list[Any]) -> str:
    if not values:
        return "boş"
    if isinstance(values[0], str):
        return "metin"
    return "tarih" if isinstance(values[0], date) else "sayı"


def listing(table: Veri) -> str:
    rows = [
        [_access(name), _kind(values) + ("; eksikse None" if len(values) < len(table) else "")]
        for name, values in _present(table).items()
    ]
    return Tablo(["alan", "içeriği"], rows, baslik="Dosyanızdaki alanlar").html()


def examples(table: Veri) -> dict[str, str]:
    """Code that runs on every row, gaps included. It uses no number left out of the model."""
    present, found = _present(table), {}
    varied = {name: values for name, values in present.items() if len(set(values)) > 1}
    numbers = [name for name in table.sutunlar if name in varied]
    if len(numbers) > 1:
        pair = ", ".join(map(_access, numbers[:2]))
        found["Oran"] = f"pay, payda = {pair}\npay / payda if pay and payda else 0"
    if numbers:
        found["Logaritma"] = f"log1p(abs({_access(numbers[0])} or 0))"
    for name, values in present.items():
        kind = _kind(values)
        if 0 < len(values) < len(table) and (kind != "sayı" or name in table.sutunlar):
            found.setdefault("Eksik mi?", f"{_access(name)} is None")
        if kind == "metin" and name in varied:
            ((commonest, times),) = Counter(values).most_common(1)
            if times > 1:
                found.setdefault("Kategori", f"{_access(name)} == {_literal(commonest)}")
        if kind == "tarih" and name in varied:
            found.setdefault("Ay", f"tarih = {_access(name)}\ntarih.month if tarih else 0")
    return found
