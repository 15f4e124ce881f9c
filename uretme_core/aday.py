"""Karşılaştırılan bir aday: hazırlama adımları ve sonunda bir model."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from .adim import Adim, adim_listesi
from .dis_model import Siniflandirici
from .model import Model, model_denetle
from .veri import Veri, secici

Tarif = Sequence[Adim | Model | Siniflandirici]


class Aday(NamedTuple):
    ad: str
    adimlar: list[Adim]
    model: Model


def adaylari_oku(
    taban: Tarif, adaylar: Mapping[str, Tarif], model: Model | Siniflandirici
) -> list[Aday]:
    """Karar öncesi çizgiyi ve ardından adayları, denetlenmiş olarak verir."""
    if not isinstance(adaylar, Mapping) or not adaylar:
        raise TypeError("""'adaylar' boş olmayan bir sözlük olmalı, örneğin {"oran": [adim]}.""")
    tarifler = [("taban", taban), *((f"adaylar[{ad!r}]", tarif) for ad, tarif in adaylar.items())]
    return [_oku(ad, tarif, model) for ad, tarif in tarifler]


def _oku(ad: str, tarif: Any, model: Model | Siniflandirici) -> Aday:
    if (
        isinstance(tarif, list | tuple)
        and tarif
        and (hasattr(tarif[-1], "egit") or hasattr(tarif[-1], "fit"))
    ):
        *tarif, model = tarif
    return Aday(ad, adim_listesi(ad, tarif), model_denetle(model))


def onceden_hesapla(veri: Veri, adimlar: Iterable[Adim]) -> list[Adim]:
    """Baştaki öğrenmeyen adımları bütün tabloya bir kez uygular; yerlerine hazır sonucu koyar.

    Hiçbir şey öğrenmeyen bir adımın sonucu veri bölmesine bağlı değildir; bu yüzden sızıntı olmaz.
    """
    kalanlar, hazir = list(adimlar), veri
    if len(set(veri._sira)) < len(veri):  # Satırlar konumlarından tanınamıyor.
        return kalanlar
    while kalanlar and kalanlar[0]._ogren is None:
        hazir = kalanlar.pop(0)._uygula(hazir, None)
    if hazir is veri:
        return kalanlar
    konum = dict(zip(veri._sira, range(len(veri))))
    yeniler = {ad: d for ad, d in hazir._alanlar.items() if d is not veri._alanlar.get(ad)}

    def uygula(kume: Veri, _: None) -> Veri:
        al, yeni = secici(secici(kume._sira)(konum)), copy(hazir)
        yeni._sira = kume._sira
        yeni._alanlar = kume._alanlar | {ad: al(degerler) for ad, degerler in yeniler.items()}
        return yeni

    return [Adim("hazır sütunlar", uygula), *kalanlar]
