"""Bir karşılaştırmanın sonucu: her adayın katkısı ve bunların tablosu."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Mapping, Sequence
from math import isfinite
from statistics import fmean
from typing import NamedTuple

from .. import denetim
from ..tablo import Tablo, TabloOlarakGorunen
from .katki import Katki
from .olcum import Olcum
from .olcut import Olcut

_OLCUT_ADLARI = {
    "auc": "AUC",
    "dengeli_dogruluk": "dengeli doğruluk",
    "dogruluk": "doğruluk",
    "duyarlilik": "duyarlılık",
    "kesinlik": "kesinlik",
}


class Kayit(NamedTuple):
    """Bir adayın bir bölmedeki tahminleri ve puanı."""

    etiketler: Sequence[int]
    olasiliklar: Sequence[float]
    puan: float
    sizintili: bool

    @classmethod
    def olcumden(cls, olcum: Olcum) -> Kayit:
        return cls(olcum.etiketler, array("d", olcum.olasiliklar), olcum.ayrilmis, olcum.sizintili)


class Karsilastirma(TabloOlarakGorunen, Mapping[str, Katki]):
    """Aday adından `Katki` nesnesine bir sözlük. Ekranda tablo olarak görünür."""

    def __init__(
        self, adlar: list[str], kayitlar: list[list[Kayit]], olcut: Olcut, ortusme: float, yol: str
    ) -> None:
        self._kayitlar, self._olcut, self._ortusme, self._yol = kayitlar, olcut, ortusme, yol
        puanlar = [tuple(kayit.puan for kayit in aday) for aday in kayitlar]
        if not all(isinstance(p, int | float) and isfinite(p) for aday in puanlar for p in aday):
            raise ValueError("'olcut' her bölmede sonlu bir sayı vermeli.")
        self._sizanlar = [aday[0].sizintili for aday in kayitlar]
        self._katkilar = {
            ad: Katki(puanlar[0], sonra, ortusme, self._sizanlar[0] or sizdi)
            for ad, sonra, sizdi in zip(adlar, puanlar[1:], self._sizanlar[1:])
        }

    def __getitem__(self, ad: str) -> Katki:
        if ad not in self._katkilar:
            raise KeyError(f"{ad!r} adında bir aday yok. Olanlar: {list(self._katkilar)}")
        return self._katkilar[ad]

    def __iter__(self) -> Iterator[str]:
        return iter(self._katkilar)

    def __len__(self) -> int:
        return len(self._katkilar)

    def olcutle(self, olcut: Olcut) -> Karsilastirma:
        """Aynı tahminleri başka bir ölçütle puanlar; modeller yeniden eğitilmez."""
        denetim.islev("olcut", olcut)
        kayitlar = [
            [Kayit(y, p, olcut(y, p), sizdi) for y, p, _, sizdi in aday] for aday in self._kayitlar
        ]
        return Karsilastirma(list(self), kayitlar, olcut, self._ortusme, self._yol)

    def tabanla(self, ad: str) -> Karsilastirma:
        """Bir adayı karar öncesi çizgi sayar; öbürlerini yeniden eğitmeden ona göre ölçer."""
        self[ad]  # Böyle bir aday yoksa burada durur.
        kayitlar = dict(zip(self, self._kayitlar[1:]))
        sirali = [kayitlar.pop(ad), *kayitlar.values()]
        return Karsilastirma(list(kayitlar), sirali, self._olcut, self._ortusme, self._yol)

    def tablo(self, baslik: str = "") -> Tablo:
        """Her adayın ortalama puanını, katkısını ve güven aralığını gösteren tablo."""
        satirlar = [
            [
                f"{ad} (SIZINTILI)" if sizdi else ad,
                *(fmean(k.sonra), k.ortalama, k.aralik),
                *(f"{k.artan} / {k.ayni} / {k.azalan}", k.karar),
            ]
            for (ad, k), sizdi in zip(self.items(), self._sizanlar[1:])
        ]
        olcut = _OLCUT_ADLARI.get(getattr(self._olcut, "__name__", ""), "puan")
        once = Tablo.yaz(fmean(kayit.puan for kayit in self._kayitlar[0]))
        uyari = " (SIZINTILI)" if self._sizanlar[0] else ""
        return Tablo(
            ["aday", olcut, "katkı", "%95 aralık", "artan / aynı / azalan", "karar"],
            satirlar,
            baslik=baslik,
            bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
            notlar=[f"Karar öncesi çizgi: {once}{uyari}. {self._yol}."],
        )
