"""The table step's job: all that the page shows of a setup, as far as the table can be read."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from kurs_runtime.output import Emit

from uretme_core.okuma import Belirsizlik

from . import own_file, profile
from . import question as ask
from .question import Question
from .recognition import recognised
from .table import (
    FILE,
    Loaded,
    Raw,
    Setup,
    Split,
    chosen_split,
    contents,
    load,
    raw,
    reading,
    reasons,
)


def run(setup: Setup, content: str | None, emit: Emit, stored: Sequence[Setup] = ()) -> None:
    """A newly picked file gets only a setup to begin with, from the `stored` ones if any fits."""
    if content is not None and not setup["digest"]:
        emit({"kind": "recognised", "setup": recognised(setup, content, stored)})
    else:
        emit({"kind": "table", **view(setup, content)})


def view(setup: Setup, content: str | None) -> dict[str, Any]:
    """It holds `ready`, the setup without what has no effect, only if the table can be measured."""
    shown: dict[str, Any] = {"questions": [], "given": _worded(setup["answers"])}
    try:
        if setup["table"] == FILE and content is not None:
            names = shown["names"] = list(own_file.cells(content, setup["answers"]).sutunlar)
            setup = setup | {"answers": ask.in_force(setup["answers"], names, setup["label"])}
            shown["given"] = _worded(setup["answers"])
            if setup["label"] not in names:
                return shown
            shown |= _of_the_file(reading(setup, content))
            if shown["questions"]:
                return shown
        table, split = raw(setup, content), chosen_split(setup, content)
        shown |= _of_the_table(table, split, shown.get("columns"))
        shown["reasons"] = reasons(setup, content)
        loaded = load(setup, content)
        unasked = chosen_split(setup | {"split": None}, content)
        shown |= _of_the_model(table, loaded, setup, split, unasked)
        if setup["table"] == FILE and content is not None:
            seen = loaded.numbers + loaded.categories
            shown["decisions"] = reading(setup, content).decisions(seen).html()
            held = contents(setup, content)
            shown["ready"] |= {"id": setup.get("id", held), "contents": held, "columns": names}
    except Belirsizlik as doubt:
        shown["questions"] = [ask.question(doubt)]
    except ValueError as error:
        shown["error"] = ask.plain(error).removeprefix("'baslik_satiri': ")
    return shown


def _worded(answers: list[ask.Answer]) -> list[ask.Choice]:
    return [ask.choice(a["option"], a["column"], a["value"]) for a in answers]


def _column(name: str, values: tuple[Any, ...] | None, remark: str = "") -> dict[str, Any]:
    text, bars = profile.spread(values) if values else ("", [])
    held = profile.kind(values) if values else "yanıt bekliyor"
    return {"name": name, "kind": held, "spread": text, "bars": bars, "remark": remark}


@lru_cache(maxsize=1)
def _of_the_file(read: own_file.Reading) -> dict[str, Any]:
    decisions = read.decisions(())
    remarks = {row["sütun"]: row["açıklama"] for row in decisions.satirlar()}
    remarks[read.label] = remarks[read.label].removeprefix("1 → 1, 0 → 0")
    binary = read.hedef == "sinif" and len(read.classes) <= own_file.MOST_CLASSES
    return {
        "questions": read.questions,
        "how": read.nasil,
        "decisions": decisions.html(),
        "classes": read.classes if binary else [],
        "columns": [
            _column(name, read.values.get(name), remarks[name] if name in read.values else "")
            | {"label": name == read.label}
            for name in read.adlar
        ],
    }


def _of_the_table(table: Raw, split: Split, read: list[dict[str, Any]] | None) -> dict[str, Any]:
    rows = table.veri
    defaults = table.defaults(split)
    described = read or [_column(name, rows.sutun(name)) for name in rows.alanlar]
    others = [name for name in rows.alanlar if name != rows.etiket]
    return {
        "credit": table.entry.credit,
        "columns": [
            column
            | {
                "label": column["name"] == rows.etiket,
                "remark": column["remark"] or table.objections.get(column["name"], ""),
                "usual": defaults.get(column["name"]),
            }
            for column in described
        ],
        "split": split,
        "candidates": {
            "grup": [name for name in others if name in defaults],
            "zaman": [name for name in others if profile.can_be_time(rows.sutun(name))],
        },
    }


def _of_the_model(
    table: Raw, loaded: Loaded, setup: Setup, split: Split, unasked: Split
) -> dict[str, Any]:
    """A preselected split is written out, so that stored work says what it was measured on."""
    ticks = {
        name: not usual
        for name, usual in table.defaults(split).items()
        if setup["ticks"].get(name, usual) != usual
    }
    return {
        "ready": setup
        | {"ticks": ticks, "split": None if split == table.own_split == unasked else split},
        "target": loaded.veri.hedef,
        "summary": _summary(loaded),
        "warnings": [
            *(Question(text=text, choices=[]) for text in loaded.warnings),
            *_suspicions(table, loaded),
        ],
    }


def _summary(loaded: Loaded) -> str:
    rows = loaded.veri
    counts = ((len(loaded.numbers), "sayı"), (len(loaded.categories), "kategori"))
    seen = " ve ".join(f"{count} {word}" for count, word in counts if count)
    return (
        f"Tabloda {len(rows)} satır var. Etiket '{rows.etiket}'"
        + (" bir sayı. " if rows.hedef == "sayi" else f", {sum(rows.etiketler)} satırda 1. ")
        + (f"Model {seen} sütunu görüyor. " if seen else "Model henüz hiçbir sütun görmüyor. ")
        + "Kodunuz, modelin görmediği sütunları da okuyabilir."
    )


def _suspicions(table: Raw, loaded: Loaded) -> Iterator[Question]:
    for name in (*loaded.numbers, *loaded.categories):
        if table.objections[name] == profile.IDENTIFIER:
            yield Question(
                text=f"'{name}' bir kayıt numarasına benziyor, ama modele giriyor. Satırlar "
                "etikete ya da zamana göre sıralıysa numara etiketi ele verir.",
                choices=[],
            )
