"""Dersin kurgusal su abonesi tablosu ve isteğe bağlı ek alanları."""

from .ek_alanlar import EKLER
from .taze import taze_tablolar
from .uretec import BOLGELER, SUTUNLAR, Bolge, aboneler

__all__ = ["BOLGELER", "EKLER", "SUTUNLAR", "Bolge", "aboneler", "taze_tablolar"]
