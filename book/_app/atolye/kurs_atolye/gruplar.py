"""Bir satırın grubu için, yalnızca eğitim satırlarından öğrenilen istatistikler."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from statistics import fmean, median, pstdev
from typing import Any

from uretme_core import Veri


class Gruplar:
    """Eksik değerleri atlar. Eğitimde değeri olmayan bir grup, bütün satırların değerini alır."""

    def __init__(self, egitim: Veri) -> None:
        self.egitim = egitim
        self.bilinenler: dict[Any, tuple[dict[Any, Any], Any]] = {}

    def ortalamasi(self, satir: Mapping[str, Any], alan: str, *grup: str) -> Any:
        return self.bul(fmean, satir, alan, grup)

    def ortancasi(self, satir: Mapping[str, Any], alan: str, *grup: str) -> Any:
        return self.bul(median, satir, alan, grup)

    def sapmasi(self, satir: Mapping[str, Any], alan: str, *grup: str) -> Any:
        return self.bul(pstdev, satir, alan, grup)

    def payi(self, satir: Mapping[str, Any], *grup: str) -> Any:
        """Eğitim satırlarının ne kadarı bu satırla aynı grupta?"""
        return self.bul(len, satir, None, grup) / len(self.egitim)

    def bul(
        self,
        ozet: Callable[[list[Any]], Any],
        satir: Mapping[str, Any],
        alan: str | None,
        grup: tuple[str, ...],
    ) -> Any:
        if (ozet, alan, grup) not in self.bilinenler:
            degerler, hepsi = defaultdict(list), []
            for s in self.egitim.hesapla(lambda s: s):  # Bu satırlarda etiket yoktur.
                if (deger := 1 if alan is None else s[alan]) is not None:
                    degerler[tuple(s[ad] for ad in grup)].append(deger)
                    hepsi.append(deger)
            genel = 0 if alan is None else ozet(hepsi) if hepsi else None
            self.bilinenler[ozet, alan, grup] = {g: ozet(d) for g, d in degerler.items()}, genel
        ozetler, genel = self.bilinenler[ozet, alan, grup]
        return ozetler.get(tuple(satir[ad] for ad in grup), genel)
