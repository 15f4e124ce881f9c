"""What the feature box shows of a table: its fields, and suggestions that fit them."""

from collections.abc import Collection
from typing import Any

from uretme_core import Veri

from .column import Column, columns
from .suggestions import suggestions


def offer(table: Veri, *, skip: Collection[str] = (), suggest: bool = True) -> dict[str, Any]:
    """{"fields", "suggestions"} for `FeatureBox.offer`. It reads no label.

    `skip` names fields that no suggestion may use, beyond the identifiers that are found here.
    """
    fields = columns(table)
    usable = [c for c in fields if c.name not in skip] if suggest else []
    found = suggestions(usable, table.sutunlar)
    return {
        "fields": [_listed(column) for column in fields],
        "suggestions": [{"title": title, "code": code} for title, code in found],
    }


def _listed(column: Column) -> dict[str, str]:
    gaps = f"; {column.gaps} satırda None" if column.gaps and column.values else ""
    example = next((repr(x) for x in column.values if x != ()), "").replace("datetime.", "")
    return {
        "code": column.code,
        "holds": column.kind + gaps,
        "example": example[:70] + "…" * (len(example) > 70),
    }
