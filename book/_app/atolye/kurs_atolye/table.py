"""From the reader's choices to a table. The page keeps the choices, and the file beside them."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NotRequired, TypedDict

import uretme_core as core
from uretme_core.okuma.okuma_hatalari import listele
from uretme_core.olcum import planla, tablonun_yapilari
from uretme_core.veri import Kural, Yapi

from . import catalogue, own_file, profile
from .question import WITHOUT_COPIES, Answer, in_force, plain
from .study import Named

FILE = "dosya"
FEWEST_ROWS, FEWEST_OF_A_CLASS, FEWEST_GROUPS, FEWEST_TIMES = 50, 10, 10, 5
AS_THEY_ARE = "Yine de rastgele bölmeyi seçtiniz; puanlar olduğundan iyi çıkabilir."


class Split(TypedDict):
    """`rastgele` declares nothing, so the core guards it. `karistir` is its `rastgele=True`."""

    by: Literal["rastgele", "tekil", "grup", "zaman", "ikisi", "karistir"]
    column: str | None
    time: NotRequired[str | None]  # with `ikisi`, whose `column` is the group


SHUFFLED = Split(by="rastgele", column=None)


def split_for(options: Mapping[str, str]) -> Split:
    """The split that these options of `bol` ask for."""
    group, time = options.get("grup"), options.get("zaman")
    if group and time:
        return Split(by="ikisi", column=group, time=time)
    return Split(by="grup" if group else "zaman" if time else "rastgele", column=group or time)


class Setup(TypedDict):
    """All that decides a table, as JSON. It is stored, so it holds no rows."""

    table: str  # FILE, or the key of one of the course's tables
    name: str  # the file's name, or the table's title
    digest: str  # SHA-256 of the file in hex; empty for the course's tables
    label: str | None  # None for the course's tables
    answers: list[Answer]  # how the file is read
    ticks: dict[str, bool]  # columns put into the model or taken out, against the default
    split: Split | None  # None until it is chosen, and for the table's own rule
    id: NotRequired[str]  # what a file's work is stored under; without it, `digest`
    contents: NotRequired[str]  # see `contents`
    columns: NotRequired[list[str]]  # the file's


@dataclass(frozen=True)
class Loaded:
    veri: core.Veri  # every raw field; its `sutunlar` are `numbers`, gaps and all
    numbers: tuple[str, ...]  # the model's numeric columns
    categories: tuple[str, ...]  # the model's category columns, still to be encoded
    rule: dict[str, Any]  # keywords of `bol`: `grup`, `zaman`, both or none
    row_numbers: Sequence[int]  # as Excel shows them; index it with `veri.konumlar`
    warnings: tuple[str, ...]  # they concern every result on this table
    source: str  # Python statements, imports included, that leave the same table in `veri`
    title: str
    unit: str  # what a row is: "abone", "ev", "satır"
    credit: str  # empty for the reader's file
    as_they_are: bool  # the reader wants the rows shuffled, whatever links them
    names: Mapping[str, str] = field(default_factory=dict)  # of the study's features, by their code


@dataclass(frozen=True, eq=False)
class Raw:
    """A table before its model columns and its rule are chosen."""

    veri: core.Veri
    entry: catalogue.Entry
    row_numbers: Sequence[int]
    offered: Mapping[str, bool]  # the columns that a model can see, and whether it does unasked
    objections: Mapping[str, str]
    warnings: tuple[str, ...] = ()

    @property
    def own_split(self) -> Split:
        return split_for({"grup": self.entry.group or "", "zaman": self.entry.time or ""})

    @cached_property
    def structures(self) -> list[Yapi]:
        return list(tablonun_yapilari(self.veri))

    @cached_property
    def needed(self) -> tuple[Split, list[str]]:
        """The split that a reader's file is first offered with, and the reasons for it."""
        plan = planla(Kural(), self.structures, None)
        found = [finding for finding in plan.bulgular if not finding.gecersiz]
        split = split_for({k: v for finding in found for k, v in finding.care.items()})
        with suppress(ValueError):  # With gaps in the column, the core leaves those rows out.
            _rule(self, split)
            once = plan.tekil and split == SHUFFLED
            return Split(by="tekil", column=None) if once else split, [f.sorun for f in found]
        return SHUFFLED, []

    @cached_property
    def stamps(self) -> list[str]:
        """The fields that differ in every row, and so would hide a copy."""
        for found in self.structures:
            if found.tur == "kopya":
                return [a for a in self.veri.alanlar if a not in (*found.alanlar, self.veri.etiket)]
        names = (name for name, why in self.objections.items() if why == profile.IDENTIFIER)
        return [name for name in names if len(set(self.veri.sutun(name))) == len(self.veri)]

    def defaults(self, split: Split) -> dict[str, bool]:
        group = split["column"] if split["by"] in ("grup", "ikisi") else None
        return {name: ticked and name != group for name, ticked in self.offered.items()}


def course_setup(key: str) -> Setup:
    """One of the course's tables, such as "aboneler", as it is first offered."""
    name = catalogue.TABLES[key].title
    return Setup(table=key, name=name, digest="", label=None, answers=[], ticks={}, split=None)


def file_setup(name: str, content: bytes, label: str | None) -> Setup:
    """A file as it is first offered, once its label is chosen."""
    digest = own_file.digest(b64encode(content).decode())
    return Setup(
        table=FILE, name=name, digest=digest, label=label, answers=[], ticks={}, split=None
    )


def load(setup: Setup, content: str | None = None, named: Sequence[Named] = ()) -> Loaded:
    """`content` is the file in base64. A ValueError's message is for the reader."""
    try:
        loaded = _load(json.dumps(setup, sort_keys=True), content)
    except ValueError as error:
        raise ValueError(plain(error)) from error
    names = {f["code"]: f["name"] for f in named if f["name"] not in loaded.veri.alanlar}
    return replace(loaded, names=names)


@lru_cache(maxsize=1)
def _load(written: str, content: str | None) -> Loaded:
    setup: Setup = json.loads(written)
    table = raw(setup, content)
    _require_enough(table.veri)
    split, entry = chosen_split(setup, content), table.entry
    seen = [name for name, on in table.defaults(split).items() if setup["ticks"].get(name, on)]
    numbers = [name for name in seen if profile.kind(table.veri.sutun(name)) == profile.NUMBER]
    warnings = list(table.warnings)
    if early := [name for name in entry.afterwards if name in seen]:
        warnings.append(f"Modeldeki şu sütunlar tahmin anında bilinmez: {', '.join(early)}.")
    if split["by"] == "karistir" and setup["table"] == FILE:
        warnings += [f"{why} {AS_THEY_ARE}" for why in table.needed[1]]
    elif split["by"] == "karistir" and entry.time:
        warnings.append(
            "Bu tablonun satırları zaman içinde sıralı, ama karıştırılarak bölünüyor. Model "
            "geleceği görür; puanlar olduğundan iyi çıkabilir."
        )
    return Loaded(
        table.veri.sutunlarla(numbers),
        tuple(numbers),
        tuple(name for name in seen if name not in numbers),
        _rule(table, split),
        table.row_numbers,
        tuple(warnings),
        f"{entry.source}\nveri = veri.sutunlarla({numbers})",
        entry.title,
        entry.unit,
        entry.credit,
        split["by"] == "karistir",
    )


def chosen_split(setup: Setup, content: str | None) -> Split:
    if setup["split"]:
        return setup["split"]
    return _file(setup, content).needed[0] if setup["table"] == FILE else raw(setup, None).own_split


def raw(setup: Setup, content: str | None) -> Raw:
    if setup["table"] != FILE:
        return _course(setup["table"])
    return _file(setup, content, once=chosen_split(setup, content)["by"] == "tekil")


def _file(setup: Setup, content: str | None, *, once: bool = False) -> Raw:
    if content is None or own_file.digest(content) != setup["digest"]:
        raise ValueError(f"Bu çalışma için {setup['name']} dosyasını yeniden seçin.")
    whole = _own(reading(setup, content), setup["name"])
    return _without_copies(whole) if once or _drops_copies(setup) else whole


def _drops_copies(setup: Setup) -> bool:
    return any(answer["option"] == WITHOUT_COPIES for answer in setup["answers"])


def contents(setup: Setup, content: str) -> str:
    """Equal for two files that give the same table, whatever their format, name or spelling."""
    return reading(setup, content).fingerprint + f"-{WITHOUT_COPIES}" * _drops_copies(setup)


def reasons(setup: Setup, content: str | None) -> list[str]:
    """Why the file's split was preselected, while it is the one in force."""
    split, found = _file(setup, content).needed if setup["table"] == FILE else (None, [])
    return found if split == chosen_split(setup, content) else []


def reading(setup: Setup, content: str) -> own_file.Reading:
    names, label = own_file.cells(content, setup["answers"]).sutunlar, setup["label"]
    if label is None or label not in names:
        raise ValueError("Etiket sütununu seçin.")
    return _reading(content, label, json.dumps(in_force(setup["answers"], names, label)))


@lru_cache(maxsize=1)
def _reading(content: str, label: str, written: str) -> own_file.Reading:
    answers = json.loads(written)
    return own_file.Reading(own_file.cells(content, answers), label, answers)


def _objections(table: core.Veri) -> dict[str, str]:
    fields = {name: table.sutun(name) for name in table.alanlar if name != table.etiket}
    return {
        name: profile.objection(name, values)
        for name, values in fields.items()
        if profile.kind(values) in (profile.NUMBER, profile.TEXT)
    }


@lru_cache(maxsize=2)
def _course(key: str) -> Raw:
    if key not in catalogue.TABLES:
        raise ValueError(f"Derste {key!r} adında bir tablo yok.")
    table, entry = catalogue.rows(key), catalogue.TABLES[key]
    objections = _objections(table) | dict.fromkeys(entry.afterwards, "tahmin anında bilinmez")
    offered = {name: name in table.sutunlar for name in (*table.sutunlar, *objections)}
    return Raw(table, entry, range(1, len(table) + 1), offered, objections)


@lru_cache(maxsize=1)
def _own(read: own_file.Reading, name: str) -> Raw:
    if read.questions:
        raise ValueError(read.questions[0]["text"])
    table, entry = read.veri(), catalogue.Entry(name, "satır", "", read.source(name))
    objections = _objections(table)
    objections |= dict.fromkeys(read.dizinler & objections.keys(), profile.IDENTIFIER)
    offered = {name: not why for name, why in objections.items()}
    return Raw(table, entry, read.nolar, offered, objections, tuple(_reading_warnings(read)))


def _reading_warnings(read: own_file.Reading) -> Iterator[str]:
    if skipped := read.atlananlar:
        yield (
            f"Etiketi eksik olan {len(skipped)} satır atlandı. Satır numaraları: "
            + listele(skipped)
        )
    yield from read.notlar


@lru_cache(maxsize=1)
def _without_copies(whole: Raw) -> Raw:
    kept = whole.veri.tekil(haric=whole.stamps)
    source = (
        f"from uretme_core import Veri\n{whole.entry.source}\nveri = Veri(veri.tekil(haric="
        f"{whole.stamps}), sutunlar=[], etiket=veri.etiket, hedef=veri.hedef)"
    )
    return replace(
        whole,
        veri=core.Veri(kept, sutunlar=[], etiket=kept.etiket, hedef=kept.hedef),
        entry=whole.entry._replace(source=source),
        row_numbers=[whole.row_numbers[i] for i in kept.konumlar],
        warnings=(*whole.warnings, f"Yinelenen {len(whole.veri) - len(kept)} satır atıldı."),
    )


def _require_enough(table: core.Veri) -> None:
    if len(table) < FEWEST_ROWS:
        raise ValueError(
            f"Tablo çok küçük: {len(table)} satır var. Satırları katlara ve sınama kümesine "
            f"bölüp ölçebilmek için en az {FEWEST_ROWS} satır gerekir."
        )
    if table.hedef == "sayi":
        if len(set(table.etiketler)) == 1:
            raise ValueError("Etiket bütün satırlarda aynı; tahmin edilecek bir şey yok.")
    elif (rare := min(map(table.etiketler.count, (0, 1)))) < FEWEST_OF_A_CLASS:
        raise ValueError(
            f"Etiketin değerlerinden biri yalnızca {rare} satırda geçiyor. Ölçüm için iki "
            f"değerin de en az {FEWEST_OF_A_CLASS} satırda geçmesi gerekir."
        )


def _rule(table: Raw, split: Split) -> dict[str, Any]:
    columns = {
        "grup": {"grup": split["column"]},
        "zaman": {"zaman": split["column"]},
        "ikisi": {"grup": split["column"], "zaman": split.get("time")},
    }.get(split["by"], {})
    for option, name in columns.items():
        _require_fit(table, name, grouped=option == "grup")
    return columns


def _require_fit(table: Raw, name: str | None, *, grouped: bool) -> None:
    what, fewest = ("kişiyi", FEWEST_GROUPS) if grouped else ("zamanı", FEWEST_TIMES)
    if name is None or name == table.veri.etiket or name not in table.veri.alanlar:
        raise ValueError(f"{what.capitalize()} gösteren sütunu seçin.")
    values = table.veri.sutun(name)
    if gaps := [number for number, value in zip(table.row_numbers, values) if value is None]:
        raise ValueError(
            f"'{name}' sütunu {len(gaps)} satırda boş; {what} gösteren sütun boş olamaz. Satır "
            f"numaraları: {listele(gaps)}"
        )
    if (different := len(set(values))) < fewest:
        raise ValueError(
            f"'{name}' sütununda {different} farklı değer var. Satırları ona göre bölebilmek için "
            f"en az {fewest} gerekir."
        )
    if not grouped and not profile.can_be_time(values):
        raise ValueError(f"'{name}' zamanı gösteremez: sayı ya da tarih olarak okunmadı.")
