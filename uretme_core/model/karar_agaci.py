"""Dersin modeli. Tanımı `duz_agac` modülündedir; aynı ağacı `hizli_agac` büyütür."""

from dataclasses import dataclass

from .. import denetim
from ..veri import Veri
from .arayuz import Model
from .duz_agac import Dugum
from .hizli_agac import HatirlayanAgac


@dataclass(frozen=True)
class Agac:
    derinlik: int
    yaprak: int

    def egit(self, egitim: Veri) -> Dugum:
        return HatirlayanAgac(self).egit(egitim)


def agac(*, derinlik: int = 6, yaprak: int = 2) -> Model:
    """Dersin modeli: Gini safsızlığına göre büyüyen karar ağacı. Eğitilince bir `Dugum` verir.

    Kökten yaprağa en çok `derinlik` bölme yapılır; her yaprakta en az `yaprak` satır kalır.
    Her düğümde, sütun başına en çok dokuz eşik denenir. Etiket sayıysa ağaç, safsızlık yerine
    varyansı azaltır ve her yaprak, satırlarının ortalamasını söyler.

    >>> from uretme_core import aboneler, bol
    >>> kok = agac(derinlik=1).egit(bol(aboneler()).egitim)
    >>> kok.sutun, kok.esik
    ('oynaklik', 11.69)
    """
    return Agac(
        denetim.tam_sayi("derinlik", derinlik, en_az=0), denetim.tam_sayi("yaprak", yaprak, en_az=1)
    )
