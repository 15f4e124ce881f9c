"""Bir hazırlama adımı önce eğitim satırlarından öğrenir, sonra üç kümeye de uygulanır."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from .. import denetim
from ..veri import Bolme, Veri

Ogren = Callable[[Veri], Any]


@dataclass(frozen=True, repr=False)
class Adim:
    """Bir hazırlama adımı. Çoğu zaman doğrudan değil, `oznitelik` ve kardeşleriyle kurulur."""

    ad: str
    uygula: Callable[[Veri, Any], Veri]
    ogren: Ogren | None = None

    def isle(self, bolme: Bolme) -> Bolme:
        return self.yay(bolme, self.ogrenilen(bolme.egitim))

    def ogrenilen(self, veri: Veri) -> Any:
        try:
            return self.ogren(veri) if self.ogren else None
        except Exception as hata:
            neden = f"{type(hata).__name__}: {hata}"
            raise ValueError(f"'{self.ad}' adımı öğrenirken hata verdi. {neden}") from hata

    def yay(self, bolme: Bolme, ogrenilen: Any) -> Bolme:
        egitim = self.egitime_uygula(bolme, ogrenilen)
        ayrilmislar = [
            self.yeni_satirlara(k, ogrenilen) if k else egitim[:0] for k in bolme.kumeler[1:]
        ]
        yeni = bolme.kumelerle(egitim, *ayrilmislar)
        return yeni.not_et(self.ad, ogrenilen, bolme.egitim) if self.ogren else yeni

    def egitime_uygula(self, bolme: Bolme, ogrenilen: Any) -> Veri:
        return self.uygula(bolme.egitim, ogrenilen)

    def yeni_satirlara(self, veri: Veri, ogrenilen: Any) -> Veri:
        return self.uygula(veri, ogrenilen)

    def __repr__(self) -> str:
        return f"<adım: {self.ad}>"


def hazirla(bolme: Bolme, adimlar: Iterable[Adim]) -> Bolme:
    """Adımları sırayla uygular ve yeni bir bölme verir; eldeki bölme değişmez."""
    denetim.tur("bolme", bolme, Bolme, "bol(veri)")
    for adim in adim_listesi("adimlar", adimlar):
        bolme = adim.isle(bolme)
    return bolme


def adim_listesi(ad: str, adimlar: Iterable[Any]) -> list[Adim]:
    """Argümanı, adımlardan oluşan bir listeyse geri verir."""
    if isinstance(adimlar, str | set) or not isinstance(adimlar, Iterable):
        raise TypeError(f"'{ad}' bir adım listesi olmalı; tek bir adım için de [adim] yazın.")
    liste = list(adimlar)
    for sira, adim in enumerate(liste):
        denetim.tur(f"{ad}[{sira}]", adim, Adim, "oznitelik(ad, f)")
    return liste
