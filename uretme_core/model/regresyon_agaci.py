"""Sayısal bir etiket için, `duz_agac.buyut` ile aynı ağacı birikimli toplamlarla büyütmek."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate, compress
from math import fsum
from operator import mul, ne

from ..veri import Veri, secici
from .duz_agac import EN_AZ_KAZANC, Dugum, ayir, denenecekler


class SayiDugumu(Dugum):
    """`oran` alanında, düğüme ulaşan etiketlerin ortalaması durur."""

    __slots__ = ()
    olcu = "ortalama"


def regresyon_agaci(egitim: Veri, derinlik: int, yaprak: int) -> Dugum:
    """Her bölmesi, etiketin varyansını en çok azaltan ağaç."""
    sutunlar = {ad: egitim.sayilar(ad) for ad in egitim.sutunlar}
    return _buyut(list(range(len(egitim))), sutunlar, egitim.etiketler, derinlik, yaprak)


def _buyut(
    satirlar: list[int],
    sutunlar: Mapping[str, Sequence[float]],
    etiketler: Sequence[float],
    derinlik: int,
    yaprak: int,
) -> Dugum:
    n, al = len(satirlar), secici(satirlar)
    y = al(etiketler)
    orta = fsum(y) / n
    if derinlik == 0 or n < 2 * yaprak or min(y) == max(y):
        return SayiDugumu(n, orta)
    sapmalar = [deger - orta for deger in y]
    toplam, pay = fsum(sapmalar), EN_AZ_KAZANC * fsum(map(mul, sapmalar, sapmalar))
    en_buyuk, en_iyi, kalanlar = 0.0, None, {}
    for ad, sutun in sutunlar.items():
        x = al(sutun)
        diz = secici(sorted(range(n), key=x.__getitem__))
        dizili = diz(x)
        if dizili[0] == dizili[-1]:
            continue  # Burada sabit olan, aşağıda da sabittir.
        kalanlar[ad], toplamlar = sutun, list(accumulate(diz(sapmalar)))
        for esik in denenecekler([*compress(dizili, map(ne, dizili, dizili[1:])), dizili[-1]]):
            sol = bisect_left(dizili, esik)
            if yaprak <= sol <= n - yaprak:
                solda, sagda = toplamlar[sol - 1], toplam - toplamlar[sol - 1]
                kazanc = solda * solda / sol + sagda * sagda / (n - sol) - toplam * toplam / n
                if kazanc > en_buyuk + pay:
                    en_buyuk, en_iyi = kazanc, (ad, esik)
    if en_iyi is None:
        return SayiDugumu(n, orta)
    ad, esik = en_iyi
    sola, saga = ayir(satirlar, sutunlar[ad], esik)
    sol_dal = _buyut(sola, kalanlar, etiketler, derinlik - 1, yaprak)
    sag_dal = _buyut(saga, kalanlar, etiketler, derinlik - 1, yaprak)
    return SayiDugumu(n, orta, ad, esik, sol_dal, sag_dal)
