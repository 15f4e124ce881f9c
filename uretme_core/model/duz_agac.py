"""Karar ağacının tanımı: her düğümde o an en iyi görünen bölmeyi seç ve bir daha geri dönme."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple, TypeVar

from ..tablo import Tablo
from ..veri import Veri, varyans

EN_AZ_KAZANC = 1e-9  # Bu kadarlık bir kazanç, yuvarlama artığıdır.
T = TypeVar("T")


def buyut(veri: Veri, derinlik: int, yaprak: int) -> Dugum:
    """Her sütunda her eşiği dener, en kazançlı olanla böler ve iki yan için aynısını yapar."""
    y, n = veri.etiketler, len(veri)
    safsizlik, en_buyuk, pay, en_iyi = gini, EN_AZ_KAZANC, 0.0, None
    if veri.hedef == "sayi":  # Yuvarlama artığı burada etiketin birimiyle birlikte büyür.
        safsizlik, en_buyuk, pay = varyans, 0.0, EN_AZ_KAZANC * varyans(y)
    for sutun in veri.sutunlar if derinlik > 0 and min(y) < max(y) else ():
        x = veri.sayilar(sutun)
        for esik in denenecekler(sorted(set(x))):
            sol, sag = ayir(range(n), x, esik)
            if len(sol) >= yaprak and len(sag) >= yaprak:
                solda, sagda = safsizlik([y[i] for i in sol]), safsizlik([y[i] for i in sag])
                kazanc = safsizlik(y) - (len(sol) * solda + len(sag) * sagda) / n
                if kazanc > en_buyuk + pay:
                    en_buyuk, en_iyi = kazanc, (sutun, esik, sol, sag)
    if en_iyi is None:
        return Dugum(n, fsum(y) / n)
    sutun, esik, sol, sag = en_iyi
    sol_dal = buyut(veri.al(sol), derinlik - 1, yaprak)
    sag_dal = buyut(veri.al(sag), derinlik - 1, yaprak)
    return Dugum(n, fsum(y) / n, sutun, esik, sol_dal, sag_dal)


def gini(degerler: Sequence[float]) -> float:
    """Etiketlerin hepsi aynıysa 0, yarı yarıyaysa 0,5."""
    p = sum(degerler) / len(degerler)
    return 2 * p * (1 - p)


def denenecekler(farklilar: Sequence[T]) -> Sequence[T]:
    """Sıralı, birbirinden farklı değerlerden eşik olarak denenecek olanları seçer.

    >>> denenecekler([1, 2, 5]), denenecekler(range(100))
    ([2, 5], [10, 20, 30, 40, 50, 60, 70, 80, 90])
    """
    d = len(farklilar)
    return farklilar[1:] if d < 10 else [farklilar[k * d // 10] for k in range(1, 10)]


def ayir(satirlar: Iterable[int], x: Sequence[float], esik: float) -> tuple[list[int], list[int]]:
    """Değeri eşikten küçük olan satırları ve ötekileri ayrı listelerde verir."""
    sol, sag = [], []
    for i in satirlar:
        if x[i] < esik:
            sol.append(i)
        else:
            sag.append(i)
    return sol, sag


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
        """Her satır için, vardığı yapraktaki 1 oranını (sayısal etikette ortalamayı) verir."""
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
        return _yazi(self, "kök", "")


def _yazi(dugum: Dugum, kosul: str, girinti: str) -> str:
    olcu = getattr(dugum, "olcu", "oran")
    yazi = f"{girinti}{kosul}: {dugum.satir} satır, {olcu} {Tablo.yaz(dugum.oran, '.2f')}"
    if dugum.sol and dugum.sag:
        esik = Tablo.yaz(dugum.esik, ".10g")
        yazi += "\n" + _yazi(dugum.sol, f"{dugum.sutun} < {esik}", girinti + "  ")
        yazi += "\n" + _yazi(dugum.sag, f"{dugum.sutun} ≥ {esik}", girinti + "  ")
    return yazi
