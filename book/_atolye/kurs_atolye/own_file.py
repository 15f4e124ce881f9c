"""The reader's own file as a table. Every request carries the file, because Durdur forgets it."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, TypedDict

from kurs_runtime.output import Emit

import uretme_core as core
from uretme_core.adim import Adim
from uretme_core.okuma import Belirsizlik, basliklari_oku

from . import fields
from .question import Answer, options, plain, question

FEWEST_ROWS, FEWEST_OF_A_CLASS, SLOW_ROWS = 50, 10, 5000
SPREADSHEET = (
    "Bu dosya CSV değil; bir Excel dosyasına ya da arşive benziyor. Tabloyu “Farklı Kaydet” ile "
    "CSV olarak kaydedip o dosyayı seçin."
)


class Source(TypedDict):
    data: str  # the file's bytes in base64
    label: str | None
    answers: list[Answer]
    left_out: list[str]


def run(source: Source, emit: Emit) -> None:
    """Report how far the file can be read: its names, a question, an error or a ready table."""
    found: dict[str, Any] = {}
    try:
        with _saved(source) as path:
            if source["label"] is None:
                found["names"] = basliklari_oku(path, **options(source["answers"]))
            else:
                found = _describe(path, source)
    except Belirsizlik as doubt:
        found = (
            {"error": plain(doubt)} if doubt.secenek == "etiket" else {"question": question(doubt)}
        )
    except ValueError as error:
        found = {"error": plain(error)}
    emit({"kind": "file", **found})


def load(source: Source) -> core.Veri:
    """The table, with only the columns that the reader left in the model."""
    with _saved(source) as path:
        return _without(_read(path, source), source["left_out"])


def filling(table: core.Veri) -> list[Adim]:
    """Steps that fill the gaps in the model's columns with each split's training medians."""

    def step(name: str) -> Adim:
        return core.donustur(
            name,
            lambda row, middle: middle if row[name] is None else row[name],
            # With no value to learn from, the column is constant in training.
            ogren=lambda train: median([x for x in train.sutun(name) if x is not None] or [0]),
        )

    return [step(name) for name in _gappy(table)]


def _gappy(table: core.Veri) -> list[str]:
    return [name for name in table.sutunlar if None in table.sutun(name)]


@contextmanager
def _saved(source: Source) -> Iterator[Path]:
    """In the worker, the file system is memory."""
    content = b64decode(source["data"])
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(SPREADSHEET)
    with TemporaryDirectory() as folder:
        path = Path(folder, "Dosya böyle okundu")  # incele takes its caption from the name
        path.write_bytes(content)
        yield path


def _read(path: Path, source: Source) -> core.Veri:
    table = core.oku(path, etiket=source["label"] or "", **options(source["answers"]))
    if len(table) < FEWEST_ROWS:
        raise ValueError(
            f"Tablo çok küçük: {len(table)} satır var. Satırları eğitim, doğrulama ve sınama "
            f"kümelerine bölüp ölçebilmek için en az {FEWEST_ROWS} satır gerekir."
        )
    if (rare := min(map(table.etiketler.count, (0, 1)))) < FEWEST_OF_A_CLASS:
        raise ValueError(
            f"Etiketin değerlerinden biri yalnızca {rare} satırda geçiyor. Ölçüm için iki "
            f"değerin de en az {FEWEST_OF_A_CLASS} satırda geçmesi gerekir."
        )
    return table


def _without(table: core.Veri, names: list[str]) -> core.Veri:
    return table.sutunlarla([name for name in table.sutunlar if name not in names])


def _describe(path: Path, source: Source) -> dict[str, Any]:
    whole = _read(path, source)
    table = _without(whole, source["left_out"])
    decisions = core.incele(
        path, etiket=table.etiket, sutunlar=table.sutunlar, **options(source["answers"])
    )
    return {
        "decisions": decisions.html(),
        "columns": whole.sutunlar,
        "notes": _notes(table),
        "fields": fields.listing(table),
        "examples": fields.examples(table),
    }


def _notes(table: core.Veri) -> list[str]:
    notes = [
        f"Tabloda {len(table)} satır var; {sum(table.etiketler)} tanesinin etiketi 1. "
        + (
            f"Model {len(table.sutunlar)} sayı sütunu görüyor. "
            if table.sutunlar
            else "Model hiçbir sütun görmüyor; özniteliğiniz tek başına ölçülecek. "
        )
        + "Kodunuz, modelin görmediği sütunları da okuyabilir."
    ]
    if gappy := _gappy(table):
        notes.append(
            f"Eksik değeri olan sütunlar: {', '.join(gappy)}. Model için bu boşluklar, her "
            "bölmede yalnızca eğitim satırlarından öğrenilen ortancayla doldurulur. Kodunuz ise "
            "onları None olarak görür."
        )
    if len(table) > SLOW_ROWS:
        notes.append(
            "Tablo büyük; bir ölçüm dakikalar, en yakın komşuyla çok daha uzun sürebilir. "
            "Beklemek istemezseniz Durdur düğmesine basın."
        )
    return notes
