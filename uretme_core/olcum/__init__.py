"""Ölçütler, tek bir ölçüm ve eşleştirilmiş karşılaştırmalar."""

from .aday import Tarif, model_adi, model_numaralari, tarifi_oku
from .bagimsiz_karsilastirma import bagimsiz_karsilastir
from .bolme_duzeni import Duzen, duzen_kur
from .bulgu import Bulgu, ogrenilmis
from .capraz_dogrulama import capraz_dogrula
from .hata_olcutleri import karesel_hata, mutlak_hata, r2, yuzde_hata
from .karsilastirma import karsilastir
from .karsilastirma_sonucu import Karsilastirma, Kayit, Yan, en_azi_oku
from .katki import Katki
from .katki_islemleri import bagimsiz_katki, katki_farki, katki_tablosu
from .mcnemar_testi import Eslesme, mcnemar
from .model_uyarilari import en_bagli, kusursuza_yakin, olculmeyenler
from .olcut import (
    Karisiklik,
    Olcut,
    auc,
    dengeli_dogruluk,
    dogruluk,
    duyarlilik,
    karisiklik,
    kesinlik,
    olcut_adi,
    olcut_sec,
)
from .olcut_yonu import kucuk_iyi_mi
from .plan import (
    KAT,
    TEKRARLAR,
    Plan,
    Yanlar,
    bildirilmeyenler,
    planla,
    seyrek_mi,
    verilen_bolmede,
    yapi_bulgusu,
)
from .tablo_plani import egitimin_yapilari, tablonun_yapilari, uygun_olcut
from .tek_olcum import DERSIN_AGACI, Kume, Olcum, ayrilmis_kume, olc

__all__ = [
    "DERSIN_AGACI",
    "KAT",
    "TEKRARLAR",
    "Bulgu",
    "Duzen",
    "Eslesme",
    "Karisiklik",
    "Karsilastirma",
    "Katki",
    "Kayit",
    "Kume",
    "Olcum",
    "Olcut",
    "Plan",
    "Tarif",
    "Yan",
    "Yanlar",
    "auc",
    "ayrilmis_kume",
    "bagimsiz_karsilastir",
    "bagimsiz_katki",
    "bildirilmeyenler",
    "capraz_dogrula",
    "dengeli_dogruluk",
    "dogruluk",
    "duyarlilik",
    "duzen_kur",
    "egitimin_yapilari",
    "en_azi_oku",
    "en_bagli",
    "karesel_hata",
    "karisiklik",
    "karsilastir",
    "katki_farki",
    "katki_tablosu",
    "kesinlik",
    "kucuk_iyi_mi",
    "kusursuza_yakin",
    "mcnemar",
    "model_adi",
    "model_numaralari",
    "mutlak_hata",
    "ogrenilmis",
    "olc",
    "olculmeyenler",
    "olcut_adi",
    "olcut_sec",
    "planla",
    "r2",
    "seyrek_mi",
    "tablonun_yapilari",
    "tarifi_oku",
    "uygun_olcut",
    "verilen_bolmede",
    "yapi_bulgusu",
    "yuzde_hata",
]
