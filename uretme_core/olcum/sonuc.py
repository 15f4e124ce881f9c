"""Bir karşılaştırmanın sonucu: her adayın katkısı ve bunların tablosu."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isfinite
from statistics import fmean
from typing import NamedTuple

from .. import denetim
from ..model import KararliOlasiliklar
from ..tablo import Tablo, TabloOlarakGorunen
from .elle import guvenilir_aralik
from .katki import Katki
from .olcum import Olcum
from .olcut import SEYREK, Olcut, olcut_adi
from .yon import kucuk_iyi_mi


class Kayit(NamedTuple):
    """Bir adayın bir bölmedeki tahminleri ve puanı."""

    etiketler: Sequence[float]
    olasiliklar: Sequence[float]
    puan: float
    sizintili: bool

    @classmethod
    def olcumden(cls, olcum: Olcum) -> Kayit:
        p: Sequence[float] = olcum.olasiliklar
        p = p if isinstance(p, KararliOlasiliklar) else array("d", p)  # dörtte bir bellek
        return cls(olcum.etiketler, p, olcum.ayrilmis, olcum.sizintili)


class Karsilastirma(TabloOlarakGorunen, Mapping[str, Katki]):
    """Aday adından `Katki` nesnesine bir sözlük. Ekranda, uyarılarıyla tablo olarak görünür.

    Ölçütte büyük değerin mi, küçük değerin mi iyi olduğu ölçüt denenerek bulunur. Kendiniz
    belirtmek için işlevinize bir alan ekleyin: `olcut.kucuk_iyi = True`.
    """

    def __init__(
        self,
        adlar: list[str],
        kayitlar: list[list[Kayit]],
        olcut: Olcut,
        ortusme: float,
        yol: str,
        *,
        birim: int | None = None,
        yetersizlik: str = "",
        uyarilar: Iterable[str] = (),
        modeller: Sequence[int] = (),
    ) -> None:
        self._modeller = modeller or [0] * len(kayitlar)  # Aynı modelin numarası aynıdır.
        self._kayitlar, self._olcut, self._ortusme, self._yol = kayitlar, olcut, ortusme, yol
        self._birim, self._yetersizlik = birim, yetersizlik
        self._uyarilar = tuple(dict.fromkeys(uyarilar))
        puanlar = [tuple(kayit.puan for kayit in aday) for aday in kayitlar]
        if not all(isinstance(p, int | float) and isfinite(p) for aday in puanlar for p in aday):
            raise ValueError(f"'olcut' her bölmede sonlu bir sayı vermeli. {SEYREK}")
        ornek = max((kayit.etiketler for kayit in kayitlar[0][:10]), key=lambda y: len(set(y)))
        self._kucuk_iyi = kucuk_iyi_mi(olcut, ornek)
        self._sizanlar = [any(kayit.sizintili for kayit in aday) for aday in kayitlar]
        self._katkilar = {
            ad: Katki(
                puanlar[0],
                sonra,
                ortusme,
                self._sizanlar[0] or sizdi,
                kucuk_iyi=bool(self._kucuk_iyi),
                birim=birim,
                yeterli=not yetersizlik,
            )
            for ad, sonra, sizdi in zip(adlar, puanlar[1:], self._sizanlar[1:])
        }

    @property
    def uyarilar(self) -> list[str]:
        """Kararı yanıltabilecek durumlar ve çareleri. Sağlam bir karşılaştırmada boştur."""
        uyarilar = [*self._uyarilar, *filter(None, [self._yetersizlik])]
        if self._kucuk_iyi is None:
            uyarilar.append(
                "Ölçütte büyük değerin mi, küçük değerin mi iyi olduğu anlaşılamadı; büyük değer "
                "iyi sayıldı. Belirtmek için: olcut.kucuk_iyi = True ya da False."
            )
        uyarilar += [
            f"{ad!r} için bütün farklar aynı çıktı; yayılımları görülemediği için karar verilmedi. "
            "Daha çok tekrarla ya da daha ince bir ölçütle ölçün."
            for ad, k in self.items()
            if k.yeterli and not isfinite(k.gorulebilir)
        ]
        return uyarilar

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
        if not self._kayitlar[0][0].etiketler:
            raise ValueError(
                "'degerlendir' tahminleri saklamaz; başka bir 'scoring' ile yeniden ölçün."
            )
        kayitlar = [
            [Kayit(y, p, olcut(y, p), sizdi) for y, p, _, sizdi in aday] for aday in self._kayitlar
        ]
        return self._benzeri(list(self), kayitlar, olcut, self._modeller)

    def tabanla(self, ad: str) -> Karsilastirma:
        """Bir adayı karar öncesi çizgi sayar; öbürlerini yeniden eğitmeden ona göre ölçer."""
        self[ad]  # Böyle bir aday yoksa burada durur.
        siralar = {aday: sira for sira, aday in enumerate(self, start=1)}
        sirali = [siralar.pop(ad), *siralar.values()]
        kayitlar, modeller = (
            [self._kayitlar[i] for i in sirali],
            [self._modeller[i] for i in sirali],
        )
        return self._benzeri(list(siralar), kayitlar, self._olcut, modeller)

    def _benzeri(
        self, adlar: list[str], kayitlar: list[list[Kayit]], olcut: Olcut, modeller: Sequence[int]
    ) -> Karsilastirma:
        return Karsilastirma(
            adlar,
            kayitlar,
            olcut,
            self._ortusme,
            self._yol,
            birim=self._birim,
            yetersizlik=self._yetersizlik,
            uyarilar=self._uyarilar,
            modeller=modeller,
        )

    def tablo(self, baslik: str = "") -> Tablo:
        """Her adayın ortalama puanını, katkısını ve güven aralığını gösteren tablo."""
        katkilar, ad = list(self.values()), olcut_adi(self._olcut)
        sayimlar = "iyi / aynı / kötü" if self._kucuk_iyi else "artan / aynı / azalan"
        sutunlar: dict[str, Sequence[object]] = {
            "aday": [f"{a}{' (SIZINTILI)' * sizdi}" for a, sizdi in zip(self, self._sizanlar[1:])],
            ad: [fmean(k.sonra) for k in katkilar],
            "katkı": [k.ortalama for k in katkilar],
            "%95 aralık": list(map(guvenilir_aralik, katkilar)),
            "göreli": [k.goreli for k in katkilar],
            sayimlar: [f"{k.artan} / {k.ayni} / {k.azalan}" for k in katkilar],
            "karar": [k.karar for k in katkilar],
        }
        bicim = {ad: self._bicim, "katkı": f"+{self._bicim}", "%95 aralık": f"+{self._bicim}"}
        if self._kucuk_iyi or getattr(self._olcut, "eksili", False):
            bicim["göreli"] = "+.1%"
        else:
            del sutunlar["göreli"]
        satirlar = zip(*sutunlar.values())
        return Tablo(list(sutunlar), satirlar, baslik=baslik, bicim=bicim, notlar=self._notlar())

    def dokum(self) -> Tablo:
        """Her sayısı ayrı bir sütunda duran tablo. Uyarılar her satırda yinelenir."""
        basliklar = "aday once sonra katki alt ust goreli gorulebilir iyi ayni kotu karar sizintili"
        satirlar = [
            [
                *(ad, fmean(k.once), fmean(k.sonra), k.ortalama),
                *(guvenilir_aralik(k) or (None, None)),
                *(k.goreli, k.gorulebilir if guvenilir_aralik(k) else None),
                *(k.artan, k.ayni, k.azalan, k.karar, k.sizintili, " ".join(self.uyarilar)),
            ]
            for ad, k in self.items()
        ]
        return Tablo([*basliklar.split(), "uyarilar"], satirlar)

    @property
    def _bicim(self) -> str:
        """Basamak sayısı puanın büyüklüğüne uyar: bir fiyatın hatası kuruşuyla yazılmaz."""
        puan = abs(fmean(kayit.puan for kayit in self._kayitlar[0]))
        if puan >= 100:
            return ".0f" if puan >= 10_000 else ".2f"
        return ".3g" if 0 < puan < 0.01 else ".4f"

    def _notlar(self) -> Iterator[str]:
        once = Tablo.yaz(fmean(kayit.puan for kayit in self._kayitlar[0]), self._bicim)
        yield f"Karar öncesi çizgi: {once}{' (SIZINTILI)' * self._sizanlar[0]}. {self._yol}."
        if baskalar := [a for a, m in zip(self, self._modeller[1:]) if m != self._modeller[0]]:
            kimler = (
                "Adayların hepsi"
                if len(baskalar) == len(self) > 1
                else ", ".join(map(repr, baskalar))
            )
            yield f"{kimler} başka bir modelle ölçüldü; katkı, modellerin farkını da içerir."
        if self._kucuk_iyi:
            yield "Bu ölçütte küçük değer iyidir; eksi bir katkı, hatanın azaldığını gösterir."
        elif getattr(self._olcut, "eksili", False):
            yield "scikit-learn hatayı eksi işaretle verir; artı bir katkı, hatayı azaltmıştır."
        belirsizler = {
            a: k for a, k in self.items() if k.karar == "belirsiz" and guvenilir_aralik(k)
        }
        if esikler := [k.gorulebilir for k in belirsizler.values()]:
            en_az, en_cok = (Tablo.yaz(uc(esikler), self._bicim) for uc in (min, max))
            tek_tek = (
                f"{a} için {Tablo.yaz(e, self._bicim)}" for a, e in zip(belirsizler, esikler)
            )
            esik = (
                "; ".join(tek_tek)
                if len(esikler) <= 2
                else f"adaya göre {en_az} ile {en_cok} arası"
            )
            yield (
                "Belirsiz, katkı yok demek değildir. Bu ölçümün güvenle görebileceği en küçük "
                f"katkı: {esik}."
            )
        yield from (f"Uyarı: {uyari}" for uyari in self.uyarilar)
