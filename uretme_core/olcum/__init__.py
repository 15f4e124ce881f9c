"""Ölçütler, tek bir ölçüm ve eşleştirilmiş karşılaştırmalar."""

from .aday import Tarif, tarifi_oku
from .bagimsiz import bagimsiz_karsilastir
from .capraz import capraz_dogrula
from .eslesme import Eslesme, mcnemar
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
)
from .sonuc import Karsilastirma

__all__ = [
    "DERSIN_AGACI",
    "Eslesme",
    "Karisiklik",
    "Karsilastirma",
    "Katki",
    "Kume",
    "Olcum",
    "Olcut",
    "Tarif",
    "auc",
    "ayrilmis_kume",
    "bagimsiz_karsilastir",
    "capraz_dogrula",
    "dengeli_dogruluk",
    "dogruluk",
    "duyarlilik",
    "karisiklik",
    "karsilastir",
    "kesinlik",
    "mcnemar",
    "olc",
    "tarifi_oku",
]
