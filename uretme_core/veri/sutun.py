"""Bir sütun, değerlerinden oluşan bir demettir."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import fsum, isfinite
from numbers import Real
from operator import itemgetter, mul
from typing import Any

Sutun = tuple[Any, ...]


def secici(konumlar: Sequence[Any]) -> Callable[[Any], Sutun]:
    """Bir diziden verilen konumlardaki değerleri alan fonksiyonu kurar.

    >>> secici([2, 0])("abc")
    ('c', 'a')
    """
    if len(konumlar) > 1:
        return itemgetter(*konumlar)
    return lambda dizi: tuple(dizi[i] for i in konumlar)


def sayi_mi(deger: object) -> bool:
    """Değer sonlu bir sayı mı?"""
    return isinstance(deger, Real) and isfinite(deger)


def hepsi_sayi(degerler: Sutun) -> bool:
    """Değerlerin hepsi sonlu birer sayı mı?"""
    if degerler and type(degerler[0]) in (int, float, bool):
        with suppress(TypeError):  # Hızlı yol: sayı olmayan ya da sonsuz bir değer toplamı bozar.
            if type(toplam := sum(degerler)) in (int, float) and isfinite(toplam):
                return True
    return all(map(sayi_mi, degerler))


def dondur(degerler: Iterable[Any]) -> Sutun:
    """Değerleri, sonradan değiştirilemeyecek bir sütuna çevirir."""
    sutun = tuple(degerler)
    cevrimler: dict[type, Callable[[Any], Any]] = {}
    for tur in set(map(type, sutun)):
        if issubclass(tur, list):
            cevrimler[tur] = tuple
        elif tur.__module__ == "numpy" and tur.__name__ in ("bool", "bool_"):
            cevrimler[tur] = bool  # NumPy'ninkiler sayı sayılmaz.
    if not cevrimler:
        return sutun
    return tuple(cevrimler[type(d)](d) if type(d) in cevrimler else d for d in sutun)


def anahtarlar(degerler: Sequence[Any]) -> Sequence[Any]:
    """Değerleri, bir kümeye konabilecekleri biçimde verir: sözlük gibi bir değer yazıya döner."""
    try:
        hash(tuple(degerler))
    except TypeError:
        return list(map(repr, degerler))
    return degerler


def varyans(degerler: Sequence[float]) -> float:
    """Ortalamadan farkların karelerinin ortalaması."""
    orta = fsum(degerler) / len(degerler)
    sapmalar = [x - orta for x in degerler]
    return fsum(map(mul, sapmalar, sapmalar)) / len(degerler)
