"""Code to start from, chosen by the columns' types alone. Each runs on every row, gaps included."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from statistics import fmean, median

from .advice import literal
from .column import Column

MOST = 7
COUNT = re.compile("hane|ki[sş]i|ade[td]|say[iı]s[iı]|count", re.IGNORECASE)
Found = Iterator[tuple[str, str]]


def suggestions(fields: Sequence[Column], model: Collection[str]) -> list[tuple[str, str]]:
    """Titles and code. A number that the model is not given is taken to be left out on purpose."""
    fields = [
        c
        for c in fields
        if not c.identifier and c.values and (c.kind != "sayı" or c.name in model or c.gaps)
    ]
    varied = [c for c in fields if c.distinct > 1]
    amounts = [c for c in varied if c.kind == "sayı" and c.distinct > 2 and c.name in model]
    amounts.sort(key=lambda c: c.distinct <= 12)  # measures before counts
    found = [*_numbers(amounts, varied), *_dates(varied), *_lists(varied)]
    if gappy := next((c for c in fields if c.gaps), None):
        found.append(("Eksik mi?", f"{gappy.code} is None"))
    return [*found, *_texts(varied)][:MOST]


def _guarded(expression: str, *used: Column) -> str:
    gaps = " or ".join(f"{c.code} is None" for c in used if c.gaps)
    return f"if {gaps}:\n    None\nelse:\n    {expression}" if gaps else expression


def _numbers(amounts: Sequence[Column], fields: Sequence[Column]) -> Found:
    if not amounts:
        return
    first, *others = amounts
    # A count that is never zero, such as a household's size, makes the likeliest denominator.
    if below := min(
        others, key=lambda c: (min(c.values) <= 0, not COUNT.search(c.name)), default=None
    ):
        ratio = f"{first.code} / {below.code}"
        yield (
            "Oran",
            _guarded(ratio + f" if {below.code} else None" * (0 in below.values), first, below),
        )
    if skewed := [c for c in amounts if min(c.values) >= 0 and c.distinct > 12]:
        most = max(skewed, key=lambda c: fmean(c.values) / (median(c.values) or fmean(c.values)))
        yield "Logaritma", _guarded(f"log1p({most.code})", most)
    if group := next((c for c in fields if c.kind == "metin" and not _free_text(c)), None):
        mean = f"grup_ortalamasi({literal(first.name)}, {literal(group.name)})"
        yield "Grubundan farkı", _guarded(f"{first.code} - {mean}", first)


def _dates(fields: Sequence[Column]) -> Found:
    match [c for c in fields if c.kind in ("tarih", "tarih ve saat")]:
        case [a, b, *_]:
            days = {c.name: c.code + ".date()" * (c.kind != "tarih") for c in (a, b)}
            early, late = sorted((a, b), key=lambda c: fmean(x.toordinal() for x in c.values))
            yield "Gün farkı", _guarded(f"({days[late.name]} - {days[early.name]}).days", a, b)
        case [a] if a.kind == "tarih":
            yield "Ay", _guarded(f"{a.code}.month", a)
            if len({day.weekday() for day in a.values}) > 1:
                yield "Haftanın günü", _guarded(f"{a.code}.weekday()", a)
        case [a]:
            yield "Saat", _guarded(f"{a.code}.hour", a)


def _lists(fields: Sequence[Column]) -> Found:
    if series := next((c for c in fields if c.kind == "sayı listesi"), None):
        safe = " if dizi else None" * (series.gaps > 0 or () in series.values)
        yield "Son eksi ilk", f"dizi = {series.code}\ndizi[-1] - dizi[0]{safe}"
    days = [c for c in fields if c.kind == "tarih" and not c.gaps]
    notes = next((c for c in fields if c.kind == "(tarih, metin) listesi" and not c.gaps), None)
    if notes and days:  # only what was written before the row's own date
        now = max(days, key=lambda c: fmean(x.toordinal() for x in c.values))
        early = f"eski = [metin for gun, metin in {notes.code} if gun < {now.code}]"
        yield "Not sayısı", f"{early}\nlen(eski)"


def _texts(fields: Sequence[Column]) -> Found:
    texts = [c for c in fields if c.kind == "metin"]
    if free := next(filter(_free_text, texts), None):
        yield "Metnin uzunluğu", _guarded(f"len({free.code})", free)
        words = Counter(word for text in free.values for word in dict.fromkeys(text.split()))
        telling = [w for w, n in words.most_common() if len(w) > 2 and 1 < n < len(free.values)]
        if telling:
            inside = f"{literal(telling[0])} in {free.code}.split()"
            yield "Sözcük geçiyor mu?", _guarded(inside, free)
    match [c for c in texts if c.distinct <= 12 and not _free_text(c)]:
        case [a, b, *_]:
            yield "İki kategori birlikte", _guarded(f'{a.code} + " / " + {b.code}', a, b)


def _free_text(column: Column) -> bool:
    return column.distinct > len(column.values) / 5 or fmean(map(len, column.values)) > 30
