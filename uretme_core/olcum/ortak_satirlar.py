"""Bağımsız diye verilen bölmelerden hangileri aslında aynı tablodan geliyor?"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from statistics import fmean

from ..veri import Bolme, anahtarlar
from .bolme_duzeni import Duzen
from .bulgu import Bulgu
from .tek_olcum import Kume, ayrilmis_kume


class Akrabalik:
    """Bölmeleri, satır paylaşan ailelere ayırır. Bölmelerin kendilerini saklamaz."""

    def __init__(self, kume: Kume) -> None:
        self._kume = kume
        self._sahipler: dict[Hashable, int] = {}  # satırdan, ilk görüldüğü aileye
        self._aileler: list[int] = []
        self._oranlar: list[float] = []

    def izle(self, bolmeler: Iterable[Bolme]) -> Iterator[Bolme]:
        """Bölmeleri, her birinin ailesini not ederek verir."""
        for bolme in bolmeler:
            self._oranlar.append(len(ayrilmis_kume(bolme, self._kume)) / len(bolme.egitim))
            taniticilar, aile = list(_taniticilar(bolme)), len(self._aileler)
            for satirlar, en_az in taniticilar:
                ortaklar = Counter(map(self._sahipler.get, satirlar & self._sahipler.keys()))
                if ortaklar.total() > en_az:
                    aile = ortaklar.most_common(1)[0][0] or 0
                    break
            for satirlar, _ in taniticilar:
                self._sahipler.update(dict.fromkeys(satirlar, aile))
            self._aileler.append(aile)
            yield bolme

    def duzen(self, kume_adi: str) -> tuple[Duzen, list[Bulgu]]:
        """Görülen bölmelerin düzeni ve, satır paylaşıyorlarsa, bunun uyarısı."""
        n, boylar = len(self._aileler), Counter(self._aileler).values()
        if len(boylar) == n:
            return Duzen(f"{n} bağımsız tablo, {kume_adi}", n, 0.0), []
        # Düzeltme, yalnızca aynı aileden gelen bölme çiftleri için gerekir.
        akraba_payi = sum(boy * (boy - 1) for boy in boylar) / (n * (n - 1))
        yol = f"{len(boylar)} tablonun {n} bölmesi, {kume_adi}"
        bulgu = Bulgu("akraba", ek=f"{n} bölme, {len(boylar)} tablonun")
        return Duzen(yol, n, fmean(self._oranlar) * akraba_payi), [bulgu]


def _taniticilar(bolme: Bolme) -> Iterator[tuple[set[int], float]]:
    """Satırları tanıtan sayılar ve, akrabalık için, kaçından fazlasının ortak olması gerektiği.

    Yeniden üretilen ya da yeniden okunan bir tablonun kimlikleri başkadır; o, içeriğinden tanınır.
    Az değerli sütunlarda ayrı tabloların satırları da aynı çıkabildiği için içerik, ancak satırları
    birbirinden ayırıyorsa kullanılır.
    """
    yield {kimlik for kume in bolme.kumeler for kimlik in kume.kimlikler}, 0
    icerikler: set[int] = set()
    for kume in bolme.kumeler:
        icerikler.update(map(hash, zip(*(anahtarlar(kume.sutun(a)) for a in sorted(kume.alanlar)))))
    if len(icerikler) >= 0.9 * sum(map(len, bolme.kumeler)):
        yield icerikler, 0.6 * len(icerikler)
