"""Kendi tablonuzu bir CSV, TSV ya da .xlsx dosyasından okumak."""

from .belirsizlik import Belirsizlik, OkumaHatasi
from .okuma import Imler, basliklari_oku, incele, oku

__all__ = ["Belirsizlik", "Imler", "OkumaHatasi", "basliklari_oku", "incele", "oku"]
