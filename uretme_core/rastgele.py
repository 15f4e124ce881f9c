"""Her makinede ve her Python sürümünde aynı sayıları veren rastgele akış."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

__all__ = ["akis", "karistir"]

TOHUM = 20260218
_MOD = 2**32

T = TypeVar("T")


def akis(tohum: int) -> Iterator[float]:
    """0 ile 1 arasında, tohumun belirlediği sonsuz bir sayı dizisi verir.

    >>> next(akis(1)) == next(akis(1)) != next(akis(2))
    True
    """
    # MurmurHash3'ün son adımı: ardışık tohumlar birbirine benzeyen akışlar vermesin.
    durum = tohum % _MOD
    durum = (durum ^ durum >> 16) * 2246822507 % _MOD
    durum = (durum ^ durum >> 13) * 3266489909 % _MOD
    durum ^= durum >> 16
    while True:
        durum = (durum * 1664525 + 1013904223) & 0xFFFFFFFF  # 2³²'ye bölümden kalan
        yield durum / 4294967296.0


def sec(u: float, agirliklar: Sequence[float]) -> int:
    """Ağırlıkların birikimli toplamının `u` sayısını ilk aştığı konumu verir.

    >>> sec(0.6, [0.5, 0.3, 0.2])
    1
    """
    toplam = 0.0
    for konum, agirlik in enumerate(agirliklar):
        toplam += agirlik
        if toplam > u:
            return konum
    return len(agirliklar) - 1


def karistir(ogeler: Iterable[T], tohum: int) -> list[T]:
    """Öğeleri karışık sırayla, yeni bir listede verir (Fisher–Yates).

    >>> sorted(karistir("elma", 1))
    ['a', 'e', 'l', 'm']
    """
    liste = list(ogeler)
    for i, u in zip(range(len(liste) - 1, 0, -1), akis(tohum)):
        j = int(u * (i + 1))
        liste[i], liste[j] = liste[j], liste[i]
    return liste
