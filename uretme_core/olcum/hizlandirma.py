"""Adayları, aynı sonucu daha az işle veren eşleriyle değiştirmek."""

from collections.abc import Iterable

from ..adim import Adim
from ..model import Agac, HatirlayanAgac, Model
from ..veri import Veri, secici
from .aday import Aday


def hizlandir(adaylar: list[Aday], veri: Veri | None = None) -> list[Aday]:
    """Aynı ayarlı ağaçlar aramalarını paylaşır. `veri`, bütün bölmelerin geldiği tablodur."""
    agaclar: dict[Agac, Model] = {}
    return [
        Aday(
            ad,
            adimlar if veri is None else onceden_hesapla(veri, adimlar),
            agaclar.setdefault(model, HatirlayanAgac(model)) if isinstance(model, Agac) else model,
        )
        for ad, adimlar, model in adaylar
    ]


def onceden_hesapla(veri: Veri, adimlar: Iterable[Adim]) -> list[Adim]:
    """Baştaki öğrenmeyen adımları bütün tabloya bir kez uygular; yerlerine hazır sonucu koyar.

    Hiçbir şey öğrenmeyen bir adımın sonucu veri bölmesine bağlı değildir; bu yüzden sızıntı olmaz.
    """
    kalanlar, hazir = list(adimlar), veri
    if len(set(veri.konumlar)) < len(veri):  # Satırlar konumlarından tanınamıyor.
        return kalanlar
    while kalanlar and kalanlar[0].ogren is None:
        hazir = kalanlar.pop(0).uygula(hazir, None)
    if hazir is veri:
        return kalanlar
    sira, eskiler = dict(zip(veri.konumlar, range(len(veri)))), set(veri.alanlar)
    ilk_tablo = veri.konumlar == range(len(veri))
    yeniler = [a for a in hazir.alanlar if a not in eskiler or hazir.sutun(a) is not veri.sutun(a)]

    def uygula(kume: Veri, _: None) -> Veri:
        sec = secici(kume.konumlar if ilk_tablo else secici(kume.konumlar)(sira))
        for ad in yeniler:
            yaz = kume.degistir if ad in eskiler else kume.ekle
            kume = yaz(ad, sec(hazir.sutun(ad)))
        return kume if kume.sutunlar == hazir.sutunlar else kume.sutunlarla(hazir.sutunlar)

    return [Adim("hazır sütunlar", uygula), *kalanlar]
