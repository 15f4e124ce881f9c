"""Ölçütler, tek bir ölçüm ve eşleştirilmiş karşılaştırmalar."""

from . import uyari
from .aday import Tarif, model_numaralari, tarifi_oku
from .bagimsiz import bagimsiz_karsilastir
from .capraz import capraz_dogrula
from .duzen import Duzen, donem_duzeni, duzen_kur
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
from .sonuc import Karsilastirma, Kayit
from .yon import kucuk_iyi_mi

__all__ = [
    "DERSIN_AGACI",
    "Duzen",
    "Eslesme",
    "Karisiklik",
    "Karsilastirma",
    "Katki",
    "Kayit",
    "Kume",
    "Olcum",
    "Olcut",
    "Tarif",
    "auc",
    "ayrilmis_kume",
    "bagimsiz_karsilastir",
    "bagimsiz_katki",
    "capraz_dogrula",
    "dengeli_dogruluk",
    "dogruluk",
    "donem_duzeni",
    "duyarlilik",
    "duzen_kur",
    "karesel_hata",
    "karisiklik",
    "karsilastir",
    "katki_farki",
    "katki_tablosu",
    "kesinlik",
    "kucuk_iyi_mi",
    "mcnemar",
    "model_numaralari",
    "mutlak_hata",
    "olc",
    "olcut_adi",
    "olcut_sec",
    "r2",
    "tarifi_oku",
    "uyari",
    "yuzde_hata",
]
