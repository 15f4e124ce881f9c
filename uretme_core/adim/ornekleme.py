"""Sütunları değil, eğitim satırlarını değiştiren adım."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from .. import denetim
from ..veri import Veri
from .adim import Adim


@dataclass(frozen=True, repr=False)
class Ornekleme(Adim):
    def yeni_satirlara(self, veri: Veri, ogrenilen: Any) -> Veri:
        return veri


def ornekle(sec: Callable[[Veri], Iterable[int]]) -> Adim:
    """Eğitim satırlarını yeniden örnekleyen adım. Ayrılmış kümelere dokunmaz.

    `sec(egitim)`, kalacak satırların konumlarını verir; bir konum birden çok kez geçebilir.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> yarisi = hazirla(bol(aboneler()), [ornekle(lambda egitim: range(0, len(egitim), 2))])
    >>> len(yarisi.egitim), len(yarisi.sinama)
    (378, 252)
    """
    denetim.islev("sec", sec)
    return Ornekleme("ornekle", _ornekle, partial(_konumlar, sec))


def _konumlar(sec: Callable[[Veri], Iterable[int]], egitim: Veri) -> tuple[int, ...]:
    return tuple(sec(egitim))


def _ornekle(veri: Veri, konumlar: Sequence[int]) -> Veri:
    if not konumlar:
        raise ValueError("'ornekle' adımı hiç satır seçmedi; eğitim kümesi boş kalamaz.")
    for konum in konumlar:
        if denetim.tam_sayi("ornekle: konum", konum, en_az=0) >= len(veri):
            raise ValueError(f"'ornekle': {len(veri)} satır içinde {konum} konumu yok.")
    return veri.al(konumlar)
