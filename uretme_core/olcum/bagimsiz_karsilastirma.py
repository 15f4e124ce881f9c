"""Adayları, ayrı tablolardan gelen bölmelerde karşılaştırmak."""

from collections.abc import Iterable, Mapping, Sized
from itertools import chain

from .. import denetim
from ..model import Model, Siniflandirici
from ..veri import Bolme
from .aday import Tarif, adaylari_oku
from .bolme_duzeni import KUME_ADLARI
from .karsilastirma import adaylari_olc
from .karsilastirma_sonucu import Karsilastirma
from .olcut import Olcut
from .ortak_satirlar import Akrabalik
from .puan_toplama import Defter
from .tablo_plani import bolmenin_bulgulari, uygun_olcut
from .tek_olcum import Kume, ayrilmis_kume


def bagimsiz_karsilastir(
    bolmeler: Iterable[Bolme],
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    model: Model | Siniflandirici | None = None,
    olcut: Olcut | None = None,
    taban: Tarif = (),
    rastgele: bool = False,
    en_az: float | None = None,
) -> Karsilastirma:
    """Adayları, her biri ayrı bir tablodan gelen bölmelerde karşılaştırır.

    Bölmelerin ortak satırı yoksa aralığa örtüşme düzeltmesi uygulanmaz. Varsa düzeltme uygulanır
    ve sonuç bunu bir uyarıyla bildirir. Bölmeler değiştirilmez: ilki, aynı kişinin satırlarını ya
    da zamanı gözetmiyorsa karar geçersiz olur. Öbür argümanlar `karsilastir` ile aynıdır.

    >>> from uretme_core import aboneler, bol, gurultu
    >>> tazeler = [bol(aboneler(tohum=k * 1_000_000)) for k in range(1, 4)]
    >>> bagimsiz_karsilastir(tazeler, {"g": [gurultu()]}, kume="sinama")["g"].ortusme
    0.0
    """
    if not isinstance(bolmeler, Iterable):
        raise TypeError("'bolmeler' bir bölme listesi olmalı.")
    toplam = len(bolmeler) if isinstance(bolmeler, Sized) else None
    okunan, akrabalik, kalanlar = (
        adaylari_oku(taban, adaylar, model),
        Akrabalik(kume),
        iter(bolmeler),
    )
    denetim.tur("rastgele", rastgele, bool, "True")
    if (ilk := next(kalanlar, None)) is None:
        raise ValueError("'bolmeler' boş; en az bir bölme gerekir.")
    ayrilmis_kume(ilk, kume)
    defter = Defter(okunan, uygun_olcut(olcut, ilk.egitim), en_az)
    adaylari_olc(akrabalik.izle(chain([ilk], kalanlar)), toplam, kume, defter)
    duzen, bulgular = akrabalik.duzen(KUME_ADLARI[kume])
    return defter.sonuc(
        duzen, bulgular + ([] if rastgele else bolmenin_bulgulari(ilk, kume, defter.gorulenler))
    )
