"""Ölçütler, tek bir ölçüm ve eşleştirilmiş karşılaştırmalar."""

from . import uyari
from .aday import Tarif, model_adi, model_numaralari, tarifi_oku
from .bagimsiz import bagimsiz_karsilastir
from .bulgu import Bulgu, ogrenilmis
from .capraz import capraz_dogrula
from .duzen import Duzen, duzen_kur
from .elle import bagimsiz_katki, katki_farki, katki_tablosu
from .eslesme import Eslesme, mcnemar
from .hata import karesel_hata, mutlak_hata, r2, yuzde_hata
from .karsilastirma import karsilastir
from .katki import Katki
from .olcum import DERSIN_AGACI, Kume, Olcum, ayrilmis_kume, olc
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
from .sonuc import Karsilastirma, Kayit, Yan, en_azi_oku
from .tablo_plani import egitimin_yapilari, tablonun_yapilari, uygun_olcut
from .yon import kucuk_iyi_mi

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
    "karesel_hata",
    "karisiklik",
    "karsilastir",
    "katki_farki",
    "katki_tablosu",
    "kesinlik",
    "kucuk_iyi_mi",
    "mcnemar",
    "model_adi",
    "model_numaralari",
    "mutlak_hata",
    "ogrenilmis",
    "olc",
    "olcut_adi",
    "olcut_sec",
    "planla",
    "r2",
    "seyrek_mi",
    "tablonun_yapilari",
    "tarifi_oku",
    "uyari",
    "uygun_olcut",
    "verilen_bolmede",
    "yapi_bulgusu",
    "yuzde_hata",
]
