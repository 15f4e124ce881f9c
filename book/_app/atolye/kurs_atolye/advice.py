"""Turkish advice on a feature that fails on a row, beyond that of `uretme_core.hatalar`."""

import ast
import json
import re
import traceback
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from types import GeneratorType
from typing import Any

from kurs_runtime.mistakes import explain

from uretme_core.hatalar import Aciklama, Neden, acikla, kastedilen
from uretme_core.veri import AlanHatasi

from .function import IMPORTS, LEARNED, Function

LARGEST = 1e100  # squares of larger values overflow in the models
GROUPS = (
    "Grup fonksiyonlarına alanların adları tırnak içinde verilir: önce sayı alanı, sonra grubu "
    'belirleyen alan. Örnek: `grup_ortalamasi("tutar", "sube")`, `grup_payi("sube")`.'
)
REMEDIES = {  # what to do about a mistake in code that sees one row at a time
    Neden.KAREKOK: "O satırları eksik bırakın: `sqrt(x) if x >= 0 else None`.",
    Neden.LOGARITMA: "Sıfır için `log1p(x)` kullanın ya da o satırları eksik bırakın: "
    "`log(x) if x > 0 else None`.",
    Neden.BOS_LISTE: "O satırları eksik bırakın: `… if len(x) > 1 else None`.",
    Neden.TEK_SAYI: "Kod her seferinde tek bir satır görür. Bir sütunun ortalaması için "
    '`grup_ortalamasi("alan")` yazın.',
    Neden.TARIH_METNI: "Bir alanın türüne alan listesinden bakabilirsiniz.",
}


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def access(field: str) -> str:
    return f"satir[{literal(field)}]"


def shown(value: Any) -> str:
    text = literal(value) if isinstance(value, str) else str(value)
    return f"`{text[:60].replace('`', '´')}{'…' * (len(text) > 60)}`"


def usable(value: Any) -> bool:
    if isinstance(value, int | float):
        return abs(value) < LARGEST
    return value is None or isinstance(value, str)


def on_value(value: Any) -> str:
    """Why a result that is not `usable` cannot be a column."""
    match value:
        case int() | float():
            return (
                "Sonuç sonsuz, tanımsız (nan) ya da ölçülemeyecek kadar büyük. Değer eksik "
                "kalacaksa `None` verin."
            )
        case timedelta():
            return (
                "Sonuç bir süre. Gün sayısı için `(son - ilk).days`, saniye için "
                "`(son - ilk).total_seconds()` yazın."
            )
        case date() | time():
            return (
                "Sonuç bir tarih ya da saat. `.month`, `.weekday()`, `.hour` gibi bir parçasını "
                "alın ya da iki tarihin farkını güne çevirin: `(son - ilk).days`."
            )
        case complex():
            return "Eksi bir sayının kesirli üssü alınmış. Önce `abs(x)` ile işaretini atın."
        case re.Match():
            return "Sonuç bir eşleşme. Bulunup bulunmadığını `bool(re.search(…))` verir."
        case list() | tuple() | set() | Mapping() | GeneratorType() | range():
            return (
                "Sonuç birden çok değer; öznitelik tek bir değer olmalı. Birini seçin (`x[-1]`) ya "
                "da özetleyin: `len(x)`, `mean(x)`, `max(x)`, `any(x)`."
            )
        case _ if callable(value):
            return (
                "Sonuç bir fonksiyon; çağrılmamış. Adının sonuna parantez ekleyin: "
                "`tarih.weekday()`. Baştaki `lambda satir:` ise gereksizdir."
            )
    return "Sonuç bir sayı, `True` ya da `False`, metin ya da `None` olmalı. `float(…)` deneyin."


def on_error(
    error: BaseException, function: Function, line: int, row: Mapping[str, Any], label: str
) -> tuple[str, bool]:
    """The advice, and whether the row's values have a part in the fault."""
    text = function.lines[line - 1]
    found = acikla(error, text, [*IMPORTS, *LEARNED, *function.names])
    if why := _on_name(error, found, function, text, row, label):
        return why, False
    fields = list(dict.fromkeys(_fields(function, row, line)))
    gaps = [name for name in (*fields, *_fields(function, row)) if row[name] is None]
    why = _on_row(error, found, text, gaps)
    values = [
        f"{name} = {shown(row[name])}" for name in fields or dict.fromkeys(_fields(function, row))
    ]
    return why + f" Bu satırda {', '.join(values[:4])}." * bool(values), True


def _fields(function: Function, row: Mapping[str, Any], line: int = 0) -> Iterator[str]:
    """The fields that the code, or one line of it, names."""
    for node in ast.walk(function.tree):
        match node:
            case ast.Constant(str(name)) if name in row and line in (0, node.lineno):
                yield name


def _on_name(
    error: BaseException,
    found: Aciklama,
    function: Function,
    text: str,
    row: Mapping[str, Any],
    label: str,
) -> str:
    """Faults that any row would show."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    match error:
        case AlanHatasi():
            asked = frames[-1].f_locals["ad"]
            if asked == label:
                return error.ileti
            if not isinstance(asked, str):
                grouped = any(name in text for name in LEARNED)
                return GROUPS if grouped else 'Alan, tırnak içindeki adıyla okunur: `satir["ad"]`.'
            if any(name in text for name in LEARNED) and asked not in function.code:
                return GROUPS
            slip = kastedilen(asked, row)
            return (
                slip.ileti if slip else f"Tabloda {shown(asked)} alanı yok; alan listesine bakın."
            )
        case NameError(name=str(name)) | AttributeError(name=str(name), obj=Mapping()) if (
            name == label
        ):
            return f"'{label}' etikettir; öznitelik etiketten hesaplanamaz."
        case NameError(name=str(name)) if name in row:
            return Neden.ALAN(access(name)).ileti
        case NameError(name="df" | "row" | "veri" | "s" | "np" | "pd" as name):
            return (
                f'Burada `{name}` yok. Kod tek bir satır görür ve alanları `satir["ad"]` diye '
                "okur; `log`, `sqrt` ve `mean` gibi fonksiyonlar hazırdır."
            )
        case NameError(name=str(name)):
            slip = None if found.neden else kastedilen(name, row)
            return f'{slip.ileti} Alanlar `satir["ad"]` diye okunur.' if slip else found.ileti
        case NameError():
            return found.ileti
        case AttributeError(name=str(name)) if error.obj is row:
            slip = None if name in row else kastedilen(name, row)
            right = Neden.ALAN(access(name if name in row else "ad")).ileti
            return f"{right} {slip.ileti}" if slip else right
        case ImportError():
            return "Bu kütüphane ya da ad burada yok. Python'un standart kütüphanesini kullanın."
        case TypeError() | AttributeError() if any(
            frame.f_globals["__name__"].endswith(".gruplar")
            for frame in frames
            if "__name__" in frame.f_globals
        ) or str(error).startswith("Gruplar."):
            return GROUPS
    return ""


def _on_row(error: BaseException, found: Aciklama, text: str, gaps: list[str]) -> str:
    match error:
        case _ if found.neden is Neden.NONE and gaps:
            return (
                "Eksik bir değerle (`None`) işlem yapılıyor. O satırlarda sonucu eksik bırakın: "
                f"`None if {access(gaps[0])} is None else …`."
            )
        case AttributeError(name="replace") if "kucuk_harf" in text:
            return "`kucuk_harf` bir metin ister. Bir listenin metinlerini ona tek tek verin."
        case _ if found.neden:
            return f"{found.ileti} {REMEDIES.get(found.neden, '')}".strip()
        case ZeroDivisionError():
            return "Sıfıra bölme var. O satırlarda sonucu eksik bırakın: `a / b if b else None`."
        case IndexError():
            return f"{found.ileti} Liste bazı satırlarda boş ya da kısa olabilir."
        case AttributeError(name="isna" | "isnull" | "notna" | "fillna"):
            return "Eksik değer `None` olarak gelir ve `x is None` diye sınanır."
        case SystemExit():
            return "Kod Python'dan çıkmaya çalışıyor. Değer eksik kalacaksa `None` verin."
    return explain(error, text) or f"Kod hata verdi: {shown(repr(error))}."
