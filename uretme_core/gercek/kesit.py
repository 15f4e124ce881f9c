"""Alışveriş kaydından, belli bir günün sabahında bilinenlerle bir tablo kurmak."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from math import fsum
from operator import itemgetter
from typing import Any

from ..veri import Veri
from .kaynaklar import sepetler

PENCERE, UFUK = timedelta(84), timedelta(28)
# Bu günlerin dışında pencere ya da ufuk, kaydın kapsadığı yıldan taşar.
ILK_GUN, SON_GUN = date(2017, 1, 1) + PENCERE, date(2018, 1, 1) - UFUK


def haneler(*gunler: date) -> Veri:
    """Verilen her gün için, o günden önce alışveriş yapmış her haneye bir satır.

    Etiket `gelmedi`, hane o günle başlayan 28 günde hiç alışveriş yapmadıysa 1'dir. Model
    `son_sepet` tutarını, o sepetten beri `gecen_gun` sayısını, son 84 günün sepet sayısını
    (`siklik`) ve toplam tutarını (`harcama`) görür. `hane`, `tarih` ve `ilk_sepet` de satırdadır.

    >>> from datetime import date
    >>> veri = haneler(date(2017, 10, 1))
    >>> len(veri), veri.sutunlar
    (2446, ('son_sepet', 'gecen_gun', 'siklik', 'harcama'))
    """
    _denetle(gunler)
    satirlar: list[dict[str, Any]] = []
    for _, kayit in groupby(sepetler(), itemgetter("hane")):
        satirlar += _kesitler(list(kayit), gunler)
    satirlar.sort(key=itemgetter("tarih"))
    sutunlar = ["son_sepet", "gecen_gun", "siklik", "harcama"]
    return Veri(satirlar, sutunlar=sutunlar, etiket="gelmedi")


def _denetle(gunler: Sequence[date]) -> None:
    if not gunler or any(type(gun) is not date for gun in gunler):
        raise TypeError(
            "Bir ya da birkaç gün verin: haneler(date(2017, 10, 1)). Günler bir listedeyse "
            "haneler(*gunler) yazın."
        )
    for gun in gunler:
        if not ILK_GUN <= gun <= SON_GUN:
            raise ValueError(
                f"{gun} kullanılamaz: kayıt, o günden önceki 84 günü ve sonraki 28 günü kapsamıyor."
                f" {ILK_GUN} ile {SON_GUN} arasında bir gün seçin."
            )
        if gunler.count(gun) > 1:
            raise ValueError(f"{gun} birden çok kez verilmiş; satırları yinelenirdi.")


def _kesitler(kayit: list[dict[str, Any]], gunler: Sequence[date]) -> Iterator[dict[str, Any]]:
    """Tek bir hanenin, zamana göre sıralı sepetlerinden çıkan satırlar."""
    tarihler = [sepet["tarih"] for sepet in kayit]
    for gun in gunler:
        bas, son, ufuk = (bisect_left(tarihler, g) for g in (gun - PENCERE, gun, gun + UFUK))
        if son:
            yield {
                "hane": kayit[0]["hane"],
                "tarih": gun,
                "ilk_sepet": kayit[0]["tutar"],
                "son_sepet": kayit[son - 1]["tutar"],
                "gecen_gun": (gun - tarihler[son - 1]).days,
                "siklik": son - bas,
                "harcama": round(fsum(sepet["tutar"] for sepet in kayit[bas:son]), 2),
                "gelmedi": int(ufuk == son),
            }
