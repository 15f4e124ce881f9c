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
from .katki import Katki
from .olcum import Olcum
from .olcut import SEYREK, Olcut
from .yon import kucuk_iyi_mi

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
        serbestlik: int | None = None,
        yetersizlik: str = "",
        uyarilar: Iterable[str] = (),
    ) -> None:
        self._kayitlar, self._olcut, self._ortusme, self._yol = kayitlar, olcut, ortusme, yol
        self._serbestlik, self._yetersizlik = serbestlik, yetersizlik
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
                serbestlik=serbestlik,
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
        kayitlar = [
            [Kayit(y, p, olcut(y, p), sizdi) for y, p, _, sizdi in aday] for aday in self._kayitlar
        ]
        return self._benzeri(list(self), kayitlar, olcut)

    def tabanla(self, ad: str) -> Karsilastirma:
        """Bir adayı karar öncesi çizgi sayar; öbürlerini yeniden eğitmeden ona göre ölçer."""
        self[ad]  # Böyle bir aday yoksa burada durur.
        kayitlar = dict(zip(self, self._kayitlar[1:]))
        sirali = [kayitlar.pop(ad), *kayitlar.values()]
        return self._benzeri(list(kayitlar), sirali, self._olcut)

    def _benzeri(
        self, adlar: list[str], kayitlar: list[list[Kayit]], olcut: Olcut
    ) -> Karsilastirma:
        return Karsilastirma(
            adlar,
            kayitlar,
            olcut,
            self._ortusme,
            self._yol,
            serbestlik=self._serbestlik,
            yetersizlik=self._yetersizlik,
            uyarilar=self._uyarilar,
        )

    def tablo(self, baslik: str = "") -> Tablo:
        """Her adayın ortalama puanını, katkısını ve güven aralığını gösteren tablo."""
        satirlar = [
            [
                f"{ad} (SIZINTILI)" if sizdi else ad,
                *(
                    fmean(k.sonra),
                    k.ortalama,
                    k.aralik if k.yeterli and isfinite(k.gorulebilir) else None,
                ),
                *(f"{k.artan} / {k.ayni} / {k.azalan}", k.karar),
            ]
            for (ad, k), sizdi in zip(self.items(), self._sizanlar[1:])
        ]
        olcut = _OLCUT_ADLARI.get(getattr(self._olcut, "__name__", ""), "puan")
        sayimlar = "iyi / aynı / kötü" if self._kucuk_iyi else "artan / aynı / azalan"
        return Tablo(
            ["aday", olcut, "katkı", "%95 aralık", sayimlar, "karar"],
            satirlar,
            baslik=baslik,
            bicim={"katkı": "+.4f", "%95 aralık": "+.4f"},
            notlar=self._notlar(),
        )

    def _notlar(self) -> Iterator[str]:
        once = Tablo.yaz(fmean(kayit.puan for kayit in self._kayitlar[0]))
        yield f"Karar öncesi çizgi: {once}{' (SIZINTILI)' * self._sizanlar[0]}. {self._yol}."
        if self._kucuk_iyi:
            yield "Bu ölçütte küçük değer iyidir; eksi bir katkı, hatanın azaldığını gösterir."
        if belirsizler := [
            f"{ad} için {Tablo.yaz(k.gorulebilir)}"
            for ad, k in self.items()
            if k.karar == "belirsiz" and k.yeterli and isfinite(k.gorulebilir)
        ]:
            yield (
                "Belirsiz, katkı yok demek değildir. Bu ölçümün güvenle görebileceği en küçük "
                f"katkı: {'; '.join(belirsizler)}."
            )
        yield from (f"Uyarı: {uyari}" for uyari in self.uyarilar)
