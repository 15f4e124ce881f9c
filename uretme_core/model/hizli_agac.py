"""`duz_agac.buyut` ile düğümü düğümüne aynı ağacı, daha az işle büyütmek."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Protocol

from ..veri import Veri, secici
from .arayuz import egitim_etiketleri
from .duz_agac import EN_AZ_KAZANC, Dugum
from .esik_arama import Grup, SayiSutunu
from .regresyon_agaci import regresyon_agaci

BUYUK_TABLO = 4096


class Ayar(Protocol):
    @property
    def derinlik(self) -> int: ...
    @property
    def yaprak(self) -> int: ...


class HatirlayanAgac:
    """Aynı eğitim satırlarında art arda ağaç büyütür; ortak sütunlar için aramayı yinelemez.

    Başka satırlarla eğitilince öncekileri unutur.
    """

    def __init__(self, ayar: Ayar) -> None:
        self._ayar = ayar
        self._etiketler: Sequence[int] = ()
        self._kok: Grup | None = None

    def egit(self, egitim: Veri) -> Dugum:
        etiketler = egitim_etiketleri(egitim)
        if egitim.hedef == "sayi":
            return regresyon_agaci(egitim, self._ayar.derinlik, self._ayar.yaprak)
        sutunlar = {ad: egitim.sayilar(ad) for ad in egitim.sutunlar}
        return self.buyut(etiketler, sutunlar, self._ayar.derinlik)

    def buyut(
        self, etiketler: Sequence[int], degerler: Mapping[str, Sequence[float]], derinlik: int
    ) -> Dugum:
        # Adımlar dokunmadıkları sütunu kopyalamaz; aynı sütun, kimliğinden (id) tanınır.
        # Kimlik başka bir nesneye geçmesin diye demetin kendisi de saklanır.
        if etiketler is not self._etiketler:
            self._etiketler, self._kok = etiketler, None
            self._sutunlar: dict[tuple[str, int], SayiSutunu] = {}
            self._dugumler: dict[tuple[Grup, tuple[SayiSutunu, ...]], Dugum] = {}
        sutunlar = [self._sutun(ad, sutun) for ad, sutun in degerler.items()]
        if self._kok is None:
            sira = next((sutun.degerler for sutun in sutunlar if not sutun.maskeler), ())
            self._kok = Grup.hepsi(etiketler, self._ayar.yaprak, sira)
        return self._buyut(self._kok, sutunlar, derinlik)

    def _sutun(self, ad: str, degerler: Sequence[float]) -> SayiSutunu:
        if (ad, id(degerler)) not in self._sutunlar:
            self._sutunlar[ad, id(degerler)] = SayiSutunu(ad, degerler)
        return self._sutunlar[ad, id(degerler)]

    def _buyut(self, grup: Grup, sutunlar: Sequence[SayiSutunu], derinlik: int) -> Dugum:
        n, birler = len(grup.satirlar), len(grup.birler)
        if derinlik == 0 or n < 2 * grup.yaprak or birler in (0, n):
            return Dugum(n, birler / n)
        if derinlik > 4 and len(self._etiketler) > max(BUYUK_TABLO, 16 * n):
            return self._ayri_buyut(grup, sutunlar, derinlik)
        aramalar = grup.ara(sutunlar)
        kalanlar = tuple(map(itemgetter(1), aramalar))  # Burada sabit olan, aşağıda da sabittir.
        if (grup, kalanlar) in self._dugumler:
            return self._dugumler[grup, kalanlar]
        en_iyi = max(aramalar, key=itemgetter(0), default=None)  # Eşitlikte ilk sütun kalır.
        if en_iyi is None or en_iyi[0] <= EN_AZ_KAZANC:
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

    def _ayri_buyut(self, grup: Grup, sutunlar: Sequence[SayiSutunu], derinlik: int) -> Dugum:
        """Maskeler tablo kadar uzundur; büyük tablonun küçük bir dalı ayrı bir tablo sayılır."""
        al, dal = secici(grup.satirlar), HatirlayanAgac(self._ayar)
        return dal.buyut(al(self._etiketler), {s.ad: al(s.degerler) for s in sutunlar}, derinlik)
