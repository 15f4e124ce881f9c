"""Birden çok modülün paylaştığı argüman denetimleri."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from difflib import get_close_matches
from math import inf
from numbers import Integral, Real
from os import PathLike
from pathlib import Path

_OLAGAN_TURLER = frozenset([str, int, float, bool, tuple, date, datetime])


def tam_sayi(ad: str, deger: object, *, en_az: int) -> int:
    """Değeri, `en_az` ya da daha büyük bir tam sayıysa geri verir."""
    if isinstance(deger, bool) or not isinstance(deger, Integral) or int(deger) < en_az:
        raise ValueError(f"'{ad}' en az {en_az} olan bir tam sayı olmalı; verilen: {deger!r}.")
    return int(deger)


def tur(ad: str, deger: object, beklenen: type, ornek: str) -> None:
    """Değer beklenen türden değilse, doğrusuna bir örnek göstererek durur."""
    if not isinstance(deger, beklenen):
        raise TypeError(
            f"'{ad}' bir {beklenen.__name__} olmalı, örneğin {ornek}; "
            f"verilenin türü {type(deger).__name__}."
        )


def islev(ad: str, deger: object) -> None:
    """Değer çağrılabilir değilse durur."""
    if not callable(deger):
        raise TypeError(f"'{ad}' bir fonksiyon olmalı; verilenin türü {type(deger).__name__}.")


def sutun_adlari(ad: str, adlar: Iterable[str]) -> tuple[str, ...]:
    """Yinelenmeyen sütun adlarından oluşan listeyi demet olarak verir."""
    if isinstance(adlar, str | set | frozenset) or not isinstance(adlar, Iterable):
        raise TypeError(f"'{ad}' sütun adlarından oluşan sıralı bir liste olmalı: {adlar!r}.")
    adlar = tuple(adlar)
    for sutun in adlar:
        if not isinstance(sutun, str) or not sutun:
            raise TypeError(f"'{ad}': sütun adı boş olmayan bir metin olmalı; verilen: {sutun!r}.")
    for sutun, kez in Counter(adlar).items():
        if kez > 1:
            raise ValueError(f"'{sutun}' sütunu '{ad}' içinde {kez} kez geçiyor.")
    return adlar


def bilinmeyen(ad: object, bilinenler: Iterable[str]) -> str:
    """Bulunamayan bir sütun için, varsa en yakın adı öneren iletiyi kurar."""
    adlar = list(bilinenler)
    if yakin := get_close_matches(str(ad), adlar, n=1):
        return f"{ad!r} adında bir sütun yok. '{yakin[0]}' olabilir mi?"
    return f"{ad!r} adında bir sütun yok. Olanlar: {', '.join(adlar[:30])}."


def tekrar_numaralari(tekrarlar: Iterable[int]) -> list[int]:
    """Birbirinden farklı tekrar numaralarını liste olarak verir."""
    if not isinstance(tekrarlar, Iterable):
        raise TypeError(
            f"'tekrarlar' numaralardan oluşmalı, örneğin range(1, 51); verilen: {tekrarlar!r}."
        )
    numaralar = [tam_sayi("tekrarlar", tekrar, en_az=0) for tekrar in tekrarlar]
    if not numaralar or len(set(numaralar)) < len(numaralar):
        raise ValueError("'tekrarlar' boş olmamalı ve aynı numarayı iki kez içermemeli.")
    return numaralar


def secenek(ad: str, deger: object, olanlar: Iterable[str]) -> None:
    """Değer, sayılan seçeneklerden biri değilse durur."""
    if deger not in list(olanlar):
        raise ValueError(f"'{ad}' {' ya da '.join(map(repr, olanlar))} olmalı; verilen: {deger!r}.")


def eksi_olmayan(ad: str, deger: object) -> float:
    """Değeri, sıfır ya da daha büyük, sonlu bir sayıysa geri verir."""
    if isinstance(deger, bool) or not isinstance(deger, Real) or not 0 <= float(deger) < inf:
        raise ValueError(f"'{ad}' eksi olmayan bir sayı olmalı; verilen: {deger!r}.")
    return float(deger)


def eksik_mi(deger: object) -> bool:
    """Değer None, nan ya da pandas'ın eksik değerlerinden biri mi?"""
    if type(deger) in _OLAGAN_TURLER:  # Bunlar için Real denetimi gereksiz ve yavaştır.
        return deger != deger
    if deger is None or type(deger).__name__ in ("NAType", "NaTType"):
        return True
    return isinstance(deger, float | Real) and deger != deger


def yol(deger: object) -> Path:
    """Değeri, bir dosya yoluysa geri verir."""
    if not isinstance(deger, str | PathLike):
        raise TypeError(f"'yol' bir dosya yolu olmalı; verilenin türü {type(deger).__name__}.")
    return Path(deger).expanduser()
