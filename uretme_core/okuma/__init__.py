"""Kendi tablonuzu bir CSV, TSV ya da .xlsx dosyasından okumak."""

from .okuma_hatalari import Belirsizlik, OkumaHatasi
from .secenekler import Imler, Secenekler
from .tablo_okuma import etiketsiz_ac, incele, oku, satirlari_oku

__all__ = [
    "Belirsizlik",
    "Imler",
    "OkumaHatasi",
    "Secenekler",
    "etiketsiz_ac",
    "incele",
    "oku",
    "satirlari_oku",
]
