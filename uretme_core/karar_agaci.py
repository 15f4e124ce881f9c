"""Karar ağacı: her düğümde o an en iyi görünen bölmeyi seçer ve bir daha geri dönmez."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import denetim
from .esik_arama import Grup, SayiSutunu
from .model import Model, egitim_etiketleri
from .tablo import Tablo
from .veri import Veri


@dataclass(frozen=True, repr=False)
class Dugum:
    """Eğitilmiş ağacın bir düğümü; kök düğüm ağacın kendisidir.

    Düğüme `satir` tane eğitim satırı ulaşmıştır ve bunların `oran` kadarının etiketi 1'dir.
    `sutun` değeri `esik` altında kalanlar `sol`, ötekiler `sag` düğüme gider. Yaprakta bu dört
    alan `None` olur. İki ağaç, bütün düğümleri aynıysa `==` ile eşit çıkar.
    """

    satir: int
    oran: float
    sutun: str | None = None
    esik: float | None = None
    sol: Dugum | None = None
    sag: Dugum | None = None

    def olasiliklar(self, veri: Veri) -> list[float]:
        """Her satır için, vardığı yapraktaki 1 oranını verir."""
        sonuc = [0.0] * len(veri)

        def indir(dugum: Dugum, satirlar: list[int]) -> None:
            if dugum.sutun is None or dugum.esik is None or not (dugum.sol and dugum.sag):
                for i in satirlar:
                    sonuc[i] = dugum.oran
            elif satirlar:
                degerler, esik = veri.sayilar(dugum.sutun), dugum.esik
                indir(dugum.sol, [i for i in satirlar if degerler[i] < esik])
                indir(dugum.sag, [i for i in satirlar if degerler[i] >= esik])

        indir(self, list(range(len(veri))))
        return sonuc

    def __repr__(self) -> str:
        return "\n".join(self._yazi("kök", ""))

    def _yazi(self, kosul: str, girinti: str) -> Iterator[str]:
        yield f"{girinti}{kosul}: {self.satir} satır, oran {Tablo.yaz(self.oran, '.2f')}"
        if self.sol and self.sag:
            esik = Tablo.yaz(self.esik, ".10g")
            yield from self.sol._yazi(f"{self.sutun} < {esik}", girinti + "  ")
            yield from self.sag._yazi(f"{self.sutun} ≥ {esik}", girinti + "  ")


@dataclass(frozen=True)
class Agac:
    derinlik: int
    yaprak: int

    def egit(self, egitim: Veri) -> Dugum:
        return HatirlayanAgac(self).egit(egitim)


class HatirlayanAgac:
    """Aynı eğitim satırlarında art arda ağaç büyütür; ortak sütunlar için aramayı yinelemez."""

    def __init__(self, ayar: Agac) -> None:
        self._ayar = ayar
        # Adımlar dokunmadıkları sütunu kopyalamaz; aynı sütun, kimliğinden (id) tanınır.
        # Kimlik başka bir nesneye geçmesin diye demetin kendisi de saklanır.
        self._kokler: dict[int, tuple[Sequence[int], Grup]] = {}
        self._sutunlar: dict[tuple[str, int], SayiSutunu] = {}

    def egit(self, egitim: Veri) -> Dugum:
        etiketler = egitim_etiketleri(egitim)
        if id(etiketler) not in self._kokler:
            self._kokler[id(etiketler)] = etiketler, Grup.hepsi(etiketler, self._ayar.yaprak)
        sutunlar = [self._sutun(ad, egitim.sayilar(ad)) for ad in egitim.sutunlar]
        return self._buyut(self._kokler[id(etiketler)][1], sutunlar, self._ayar.derinlik)

    def _sutun(self, ad: str, degerler: Sequence[float]) -> SayiSutunu:
        if (ad, id(degerler)) not in self._sutunlar:
            self._sutunlar[ad, id(degerler)] = SayiSutunu(ad, degerler)
        return self._sutunlar[ad, id(degerler)]

    def _buyut(self, grup: Grup, sutunlar: list[SayiSutunu], derinlik: int) -> Dugum:
        n, birler = len(grup.satirlar), len(grup.birler)
        if derinlik > 0 and n >= 2 * grup.yaprak and 0 < birler < n:
            kazanc, esik, sutun = grup.en_iyi_bolme(sutunlar)
            if sutun is not None and kazanc > 1e-9:
                sol, sag = (self._buyut(g, sutunlar, derinlik - 1) for g in grup.bol(sutun, esik))
                return Dugum(n, birler / n, sutun.ad, esik, sol, sag)
        return Dugum(n, birler / n)


def agac(*, derinlik: int = 6, yaprak: int = 2) -> Model:
    """Dersin modeli: Gini safsızlığına göre büyüyen karar ağacı. Eğitilince bir `Dugum` verir.

    Kökten yaprağa en çok `derinlik` bölme yapılır; her yaprakta en az `yaprak` satır kalır.
    Her düğümde, sütun başına en çok dokuz eşik denenir.

    >>> from uretme_core import aboneler, bol
    >>> kok = agac(derinlik=1).egit(bol(aboneler()).egitim)
    >>> kok.sutun, kok.esik
    ('oynaklik', 11.69)
    """
    return Agac(
        denetim.tam_sayi("derinlik", derinlik, en_az=0), denetim.tam_sayi("yaprak", yaprak, en_az=1)
    )
