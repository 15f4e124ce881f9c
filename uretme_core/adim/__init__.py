"""Hazırlama adımları: nasıl çalıştıkları ve türleri."""

from .adim import Adim, Ogren, adim_listesi, hazirla
from .ornekleme import ornekle
from .sizinti import sizdir
from .turler import cikar, donustur, gurultu, kullan, oznitelik, oznitelikler, sutun_sec

__all__ = [
    "Adim",
    "Ogren",
    "adim_listesi",
    "cikar",
    "donustur",
    "gurultu",
    "hazirla",
    "kullan",
    "ornekle",
    "oznitelik",
    "oznitelikler",
    "sizdir",
    "sutun_sec",
]
