"""Adayları, ayrı tablolardan gelen bölmelerde karşılaştırmak."""

from collections.abc import Iterable, Mapping, Sized

from ..model import Model, Siniflandirici
from ..veri import Bolme
from .aday import Tarif, adaylari_oku
from .hizlandirma import hizlandir
from .karsilastirma import KUME_ADLARI, adaylari_olc
from .olcum import DERSIN_AGACI, Kume
from .olcut import Olcut, dogruluk
from .sonuc import Karsilastirma


def bagimsiz_karsilastir(
    bolmeler: Iterable[Bolme],
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    model: Model | Siniflandirici = DERSIN_AGACI,
    olcut: Olcut = dogruluk,
    taban: Tarif = (),
) -> Karsilastirma:
    """Adayları, her biri ayrı bir tablodan gelen bölmelerde karşılaştırır.

    Ortak satır olmadığı varsayılır ve aralığa örtüşme düzeltmesi uygulanmaz. Bu yüzden aynı
    tablonun yeniden bölmeleriyle kullanılmaz. Öbür argümanlar `karsilastir` ile aynıdır.

    >>> from uretme_core import aboneler, bol, gurultu
    >>> tazeler = [bol(aboneler(tohum=k * 1_000_000)) for k in range(1, 4)]
    >>> bagimsiz_karsilastir(tazeler, {"g": [gurultu()]}, kume="sinama")["g"].ortusme
    0.0
    """
    if not isinstance(bolmeler, Iterable):
        raise TypeError("'bolmeler' bir bölme listesi olmalı.")
    toplam = len(bolmeler) if isinstance(bolmeler, Sized) else None
    okunan = adaylari_oku(taban, adaylar, model)
    kayitlar = adaylari_olc(bolmeler, toplam, hizlandir(okunan), kume, olcut)
    if not kayitlar[0]:
        raise ValueError("'bolmeler' boş; en az bir bölme gerekir.")
    yol = f"{len(kayitlar[0])} bağımsız tablo, {KUME_ADLARI[kume]}"
    return Karsilastirma(list(adaylar), kayitlar, olcut, 0.0, yol)
