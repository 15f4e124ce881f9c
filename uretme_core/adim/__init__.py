"""Hazırlama adımları: nasıl çalıştıkları ve türleri."""

from .adim import Adim, Ogren, adim_listesi, hazirla
from .kategori import gosterge, hedef_kodla
from .olay_gecmisi import gecmis
from .ornekleme import ornekle
from .sayisal import doldur, olcekle
from .sizinti import sizdir
from .turler import cikar, donustur, gurultu, kullan, oznitelik, oznitelikler, sutun_sec

__all__ = [
    "Adim",
    "Ogren",
    "adim_listesi",
    "cikar",
    "doldur",
    "donustur",
    "gecmis",
    "gosterge",
    "gurultu",
    "hazirla",
    "hedef_kodla",
    "kullan",
    "olcekle",
    "ornekle",
    "oznitelik",
    "oznitelikler",
    "sizdir",
    "sutun_sec",
]
