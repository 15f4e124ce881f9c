"""Kendi tablonuzu bir CSV, TSV ya da .xlsx dosyasından okumak."""

from .belirsizlik import Belirsizlik, OkumaHatasi
from .okuma import basliklari_oku, incele, oku, satirlari_oku
from .secenekler import Imler

__all__ = [
    "Belirsizlik",
    "Imler",
    "OkumaHatasi",
    "basliklari_oku",
    "incele",
    "oku",
    "satirlari_oku",
]
