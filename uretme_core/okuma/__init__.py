"""Kendi tablonuzu bir CSV, TSV ya da .xlsx dosyasından okumak."""

from .belirsizlik import Belirsizlik, OkumaHatasi
from .okuma import etiketsiz_ac, incele, oku, satirlari_oku
from .secenekler import Imler, Secenekler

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
