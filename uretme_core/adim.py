"""Hazırlama adımları. Her adım önce eğitim satırlarından öğrenir, sonra kümelere uygulanır."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from . import denetim
from .bolme import Bolme, dagit
from .rastgele import TOHUM
from .veri import Veri

Ogren = Callable[[Veri], Any]


@dataclass(frozen=True, repr=False)
class Adim:
    """Bir hazırlama adımı. Doğrudan değil, `oznitelik` ve kardeşleriyle kurulur."""

    ad: str
    _uygula: Callable[[Veri, Any], Veri]
    _ogren: Ogren | None = None
    _ornekler: bool = False  # sütunları değil, eğitim satırlarını değiştirir
    _sizintili: bool = False

    def __repr__(self) -> str:
        return f"<adım: {self.ad}{' (SIZINTILI)' if self._sizintili else ''}>"


def sizdir(adim: Adim) -> Adim:
    """Adımın, ayrılmış satırlar dahil bütün tablodan öğrenen yanlış biçimi.

    Yalnızca sızıntının ne yaptığını göstermek içindir; sonuçları sızıntılı diye işaretlenir.
    Sızdırılan bir `ornekle` adımı bütün satırları örnekler ve tabloyu ondan sonra böler.
    """
    denetim.tur("adim", adim, Adim, "oznitelik(ad, f, ogren=...)")
    if adim._ogren is None:
        raise ValueError(f"'{adim.ad}' adımı hiçbir şey öğrenmiyor; sızdıracağı bir şey yok.")
    return replace(adim, _sizintili=True)


def hazirla(bolme: Bolme, adimlar: Iterable[Adim]) -> Bolme:
    """Adımları sırayla uygular ve yeni bir bölme verir; eldeki bölme değişmez."""
    denetim.tur("bolme", bolme, Bolme, "bol(veri)")
    for adim in adim_listesi("adimlar", adimlar):
        bolme = _adim_at(bolme, adim)
    return bolme


def adim_listesi(ad: str, adimlar: Iterable[Any]) -> list[Adim]:
    """Argümanı, adımlardan oluşan bir listeyse geri verir."""
    if isinstance(adimlar, str | set) or not isinstance(adimlar, Iterable):
        raise TypeError(f"'{ad}' bir adım listesi olmalı; tek bir adım için de [adim] yazın.")
    liste = list(adimlar)
    for sira, adim in enumerate(liste):
        denetim.tur(f"{ad}[{sira}]", adim, Adim, "oznitelik(ad, f)")
    return liste


def _adim_at(bolme: Bolme, adim: Adim) -> Bolme:
    kaynak = Veri._ekli(*bolme._kumeler) if adim._sizintili else bolme.egitim
    ogrenilen, ogrenilenler = None, dict(bolme.ogrenilenler)
    if adim._ogren is not None:
        try:
            ogrenilen = adim._ogren(kaynak)
        except Exception as hata:
            neden = f"{type(hata).__name__}: {hata}"
            raise ValueError(f"'{adim.ad}' adımı öğrenirken hata verdi. {neden}") from hata
        ad, kez = adim.ad, 1
        while ad in ogrenilenler:  # Aynı sütun önce doldurulup sonra ölçeklenmiş olabilir.
            kez += 1
            ad = f"{adim.ad} ({kez})"
        ogrenilenler[ad] = ogrenilen

    kumeler: Sequence[Veri]
    if not adim._ornekler:
        egitim = adim._uygula(bolme.egitim, ogrenilen)
        ayrilmislar = (adim._uygula(k, ogrenilen) if k else egitim[:0] for k in bolme._kumeler[1:])
        kumeler = [egitim, *ayrilmislar]
    elif not adim._sizintili:
        kumeler = [adim._uygula(kaynak, ogrenilen), bolme.dogrulama, bolme.sinama]
    else:
        hepsi = adim._uygula(kaynak, ogrenilen)
        dogrulama, sinama = (len(k) * len(hepsi) // len(kaynak) for k in bolme._kumeler[1:])
        kumeler = dagit(hepsi, len(hepsi) - dogrulama - sinama, dogrulama, TOHUM + 90000)
    sizintili = bolme.sizintili or adim._sizintili
    return Bolme(*kumeler, ogrenilenler=MappingProxyType(ogrenilenler), sizintili=sizintili)
