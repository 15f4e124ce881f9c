"""The reader's file, read by the parts that `oku` is made of.

`oku` stops at its first doubt and keeps no row numbers. Here the file is parsed once and every
column is tried, so that all questions come in one round.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from uretme_core import Tablo, Veri
from uretme_core.okuma import Belirsizlik, Secenekler
from uretme_core.okuma.etiket_sutunu import sinif
from uretme_core.okuma.ham_tablo import HamTablo, ac
from uretme_core.okuma.inceleme import kararlar_tablosu
from uretme_core.okuma.okuma_hatalari import listele
from uretme_core.okuma.sutun_degerleri import Cozum

from . import question as ask
from .question import Answer, Question

MOST_CLASSES = 20  # a numeric label with more values is taken as an amount without asking
ZIP = b"PK\x03\x04"


@lru_cache(maxsize=1)
def digest(content: str) -> str:
    return sha256(b64decode(content)).hexdigest()


def cells(content: str, answers: Sequence[Answer]) -> HamTablo:
    """The file's columns, unread, with the rows numbered as Excel shows them."""
    return _cells(content, Secenekler(**ask.options(answers, ask.OF_THE_FILE)))


@lru_cache(maxsize=1)
def _cells(content: str, options: Secenekler) -> HamTablo:
    data = b64decode(content)
    with TemporaryDirectory() as folder:  # in the worker, the file system is memory
        (path := Path(folder, "tablo")).write_bytes(data)
        table = ac(path, options, None)
    return table if data.startswith(ZIP) else replace(table, nolar=list(_excel_rows(table, data)))


def _excel_rows(table: HamTablo, data: bytes) -> Iterator[int]:
    """The core counts lines. Excel shows no "sep=" line, and a cell of many lines in one row."""

    def breaks(row: Sequence[Any]) -> int:
        return len(re.findall(r"\r\n?|\n", "|".join(map(str, row))))

    extra = breaks(list(table.sutunlar)) + bool(re.match(rb'(?i)(\xef\xbb\xbf)?"?sep=', data))
    for line, row in zip(table.nolar, zip(*table.sutunlar.values())):
        yield line - extra
        extra += breaks(row)


def _as_saved(value: Any) -> float | str | None:
    """What every saving keeps: a spreadsheet has 15 digits, and Windows its own line ends."""
    if isinstance(value, int | float):
        return float(f"{value:.15g}") + 0.0  # which drops the sign of a zero
    return None if value is None else "\n".join(str(value).splitlines())


class Reading(Cozum):
    """Every column that can be read, and a question for each that cannot."""

    seen: Sequence[str] = ()

    def __init__(self, table: HamTablo, label: str, answers: Sequence[Answer]) -> None:
        self.label = label
        self.options = ask.options(answers, ask.OF_THE_FILE + ask.OF_A_COLUMN + ask.OF_THE_LABEL)
        how = Secenekler.sec(self.options)
        raw = Cozum(table, how, gibi=None).ham(label)
        self.classes = sorted({sinif(cell): str(cell) for cell in raw.dolular}.values())
        numbers = max((set(read.values()) for read in raw.sayilar.values()), key=len)
        self.numeric = raw.tur == "sayi" and len(numbers) > 2
        if self.numeric and len(self.classes) > MOST_CLASSES:
            self.options["hedef"] = "sayi"
        if self.options.get("hedef") == "sayi":
            self.options.pop("pozitif", None)
        super().__init__(
            table,
            how,
            gibi=None,
            etiket=label,
            pozitif=self.options.get("pozitif"),
            etiketsizleri_atla=True,
            hedef=self.options.get("hedef"),
        )
        self.values: dict[str, tuple[Any, ...]] = {}
        self.questions = list(self._about_empty_labels())
        for name in self.adlar:
            try:
                self.values[name] = self.degerler(name)
            except ValueError as error:
                self.questions.append(self._about(name, error))

    def degerler(self, ad: str) -> tuple[Any, ...]:
        return self.values.get(ad) or super().degerler(ad)

    def gorulenler(self, alanlar: Mapping[str, Sequence[Any]]) -> Sequence[str]:
        return self.seen

    def decisions(self, seen: Sequence[str]) -> Tablo:
        """`incele`'s table and notes, for a model that sees these columns."""
        chosen = copy(self)
        chosen.seen = seen
        return kararlar_tablosu(chosen, "Dosya böyle okundu")

    def veri(self) -> Veri:
        rows = (dict(zip(self.values, row)) for row in zip(*self.values.values()))
        return Veri(rows, sutunlar=[], etiket=self.label, hedef=self.hedef)

    @cached_property
    def fingerprint(self) -> str:
        """SHA-256 of the names and values. It is stored, so what goes into it must not change."""
        columns = {name: list(map(_as_saved, values)) for name, values in self.values.items()}
        return sha256(
            json.dumps([self.label, self.hedef, self.adlar, columns]).encode()
        ).hexdigest()

    def source(self, name: str) -> str:
        """The call that reads the same table from a file with this name."""
        options = "".join(f"    {key}={value!r},\n" for key, value in self.options.items())
        call = f"oku(\n    {name!r},\n    etiket={self.label!r},\n{options})"
        return f"from uretme_core import oku\n\nveri = {call}"

    def _about_empty_labels(self) -> Iterator[Question]:
        if self.atlananlar and "etiketsizleri_atla" not in self.options:
            yield Question(
                text=f"'{self.label}' etiketi {len(self.atlananlar)} satırda eksik. Satır "
                f"numaraları: {listele(self.atlananlar)} Değerlerini biliyorsanız dosyaya yazıp "
                "dosyayı yeniden seçin.",
                choices=[ask.choice("etiketsizleri_atla", self.label, True)],
            )

    def _about(self, name: str, error: ValueError) -> Question:
        if isinstance(error, Belirsizlik):
            asked = ask.question(error)
            if error.secenek == "son_yil" or (error.secenek == "ondalik" and error.eksik_imi):
                asked["choices"].append(ask.choice("turler", name, "metin"))
        else:
            asked = Question(text=ask.plain(error), choices=[])
        if name != self.label:
            return asked
        # The core takes no type for a label, and no mark of a gap for a label of two classes.
        useless = ("turler", "eksikler") if self.hedef == "sinif" else ("turler",)
        choices = [c for c in asked["choices"] if c["answer"]["option"] not in useless]
        if self.numeric and self.hedef == "sinif":
            text = (
                f"'{name}' etiketi {len(self.classes)} farklı değer alıyor. Sayı olarak mı tahmin "
                "edilsin, yoksa değerlerden biri öbürlerinden mi ayrılsın?"
            )
            return Question(text=text, choices=[ask.choice("hedef", name, "sayi"), *choices])
        if not choices:
            advice = "Dosyayı düzeltin ya da başka bir etiket seçin."
            return Question(text=f"{ask.plain(error)} {advice}", choices=[])
        return Question(text=asked["text"], choices=choices)
