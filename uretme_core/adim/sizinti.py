"""Bir adımın, sızıntının ne yaptığını göstermek için bilerek yanlış uygulanması."""

from dataclasses import dataclass, replace
from typing import Any

from .. import denetim
from ..rastgele import TOHUM
from ..veri import Bolme, Veri, dagit
from .adim import Adim
from .ornekleme import Ornekleme


@dataclass(frozen=True, repr=False)
class SizanAdim(Adim):
    """Ayrılmış satırlardan da öğrenen adım."""

    def isle(self, bolme: Bolme) -> Bolme:
        return replace(self.yay(bolme, self.ogrenilen(_hepsi(bolme))), sizintili=True)

    def __repr__(self) -> str:
        return f"<adım: {self.ad} (SIZINTILI)>"


@dataclass(frozen=True, repr=False)
class SizanOrnekleme(SizanAdim, Ornekleme):
    """Bütün satırları örnekleyen ve tabloyu ondan sonra bölen adım."""

    def yay(self, bolme: Bolme, ogrenilen: Any) -> Bolme:
        once = _hepsi(bolme)
        sonra = self.uygula(once, ogrenilen)
        dogrulama, sinama = (len(k) * len(sonra) // len(once) for k in bolme.kumeler[1:])
        kumeler = dagit(sonra, len(sonra) - dogrulama - sinama, dogrulama, TOHUM + 90000)
        return bolme.kumelerle(*kumeler).not_et(self.ad, ogrenilen, once)


def sizdir(adim: Adim) -> Adim:
    """Adımın, ayrılmış satırlar dahil bütün tablodan öğrenen yanlış biçimi.

    Yalnızca sızıntının ne yaptığını göstermek içindir; sonuçları sızıntılı diye işaretlenir.
    Sızdırılan bir `ornekle` adımı bütün satırları örnekler ve tabloyu ondan sonra böler.
    """
    denetim.tur("adim", adim, Adim, "oznitelik(ad, f, ogren=...)")
    if adim.ogren is None:
        raise ValueError(f"'{adim.ad}' adımı hiçbir şey öğrenmiyor; sızdıracağı bir şey yok.")
    tur = SizanOrnekleme if isinstance(adim, Ornekleme) else SizanAdim
    return tur(adim.ad, adim.uygula, adim.ogren)


def _hepsi(bolme: Bolme) -> Veri:
    return bolme.egitim.birlestir(bolme.dogrulama, bolme.sinama)
