"""Karar ağacı: her düğümde o an en iyi görünen bölmeyi seçer ve bir daha geri dönmez."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from . import denetim
from .esik_arama import Grup, SayiSutunu, ayir
from .model import Model, egitim_etiketleri
from .tablo import Tablo
from .veri import Veri


class Dugum(NamedTuple):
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
        sonuc, bekleyenler = [0.0] * len(veri), [(self, list(range(len(veri))))]
        while bekleyenler:
            (_, oran, sutun, esik, sol, sag), satirlar = bekleyenler.pop()
            if sutun is None or esik is None or sol is None or sag is None:
                for i in satirlar:
                    sonuc[i] = oran
            elif satirlar:
                sola, saga = ayir(satirlar, veri.sayilar(sutun), esik)
                bekleyenler += (sol, sola), (sag, saga)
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
        self._dugumler: dict[tuple[Grup, tuple[SayiSutunu, ...]], Dugum] = {}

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

    def _buyut(self, grup: Grup, sutunlar: Sequence[SayiSutunu], derinlik: int) -> Dugum:
        n, birler = len(grup.satirlar), len(grup.birler)
        if derinlik == 0 or n < 2 * grup.yaprak or birler in (0, n):
            return Dugum(n, birler / n)
        aramalar = grup.ara(sutunlar)
        kalanlar = tuple(map(itemgetter(1), aramalar))  # Burada sabit olan, aşağıda da sabittir.
        if (grup, kalanlar) in self._dugumler:
            return self._dugumler[grup, kalanlar]
        en_iyi = max(aramalar, key=itemgetter(0), default=None)  # Eşitlikte ilk sütun kalır.
        if en_iyi is None or en_iyi[0] <= 1e-9:
            return Dugum(n, birler / n)
        _, sutun, (esik, sola, sola_birler) = en_iyi
        if derinlik == 1:  # Yapraklar için sayılar yeter; satırları ayırmaya gerek yok.
            sol = Dugum(sola, sola_birler / sola)
            sag = Dugum(n - sola, (birler - sola_birler) / (n - sola))
        else:
            sol_grup, sag_grup = grup.bol(sutun, esik)
            sol = self._buyut(sol_grup, kalanlar, derinlik - 1)
            sag = self._buyut(sag_grup, kalanlar, derinlik - 1)
        self._dugumler[grup, kalanlar] = Dugum(n, birler / n, sutun.ad, esik, sol, sag)
        return self._dugumler[grup, kalanlar]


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
