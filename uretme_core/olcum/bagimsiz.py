"""Adayları, ayrı tablolardan gelen bölmelerde karşılaştırmak."""

from collections.abc import Iterable, Mapping, Sized

from ..model import Model, Siniflandirici
from ..veri import Bolme
from .aday import Tarif, adaylari_oku
from .akrabalik import Akrabalik
from .hizlandirma import hizlandir
from .karsilastirma import KUME_ADLARI, adaylari_olc
from .olcum import Kume
from .olcut import Olcut
from .sonuc import Karsilastirma


def bagimsiz_karsilastir(
    bolmeler: Iterable[Bolme],
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    model: Model | Siniflandirici | None = None,
    olcut: Olcut | None = None,
    taban: Tarif = (),
) -> Karsilastirma:
    """Adayları, her biri ayrı bir tablodan gelen bölmelerde karşılaştırır.

    Bölmelerin ortak satırı yoksa aralığa örtüşme düzeltmesi uygulanmaz. Varsa düzeltme uygulanır
    ve sonuç bunu bir uyarıyla bildirir. Öbür argümanlar `karsilastir` ile aynıdır.

    >>> from uretme_core import aboneler, bol, gurultu
    >>> tazeler = [bol(aboneler(tohum=k * 1_000_000)) for k in range(1, 4)]
    >>> bagimsiz_karsilastir(tazeler, {"g": [gurultu()]}, kume="sinama")["g"].ortusme
    0.0
    """
    if not isinstance(bolmeler, Iterable):
        raise TypeError("'bolmeler' bir bölme listesi olmalı.")
    toplam = len(bolmeler) if isinstance(bolmeler, Sized) else None
    okunan, akrabalik = hizlandir(adaylari_oku(taban, adaylar, model)), Akrabalik(kume)
    defter = adaylari_olc(akrabalik.izle(bolmeler), toplam, okunan, kume, olcut)
    duzen, uyarilar = akrabalik.duzen(KUME_ADLARI.get(kume, ""))
    return defter.sonuc(adaylar, duzen, *uyarilar)
