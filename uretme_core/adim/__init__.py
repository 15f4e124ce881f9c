"""Hazırlama adımları: nasıl çalıştıkları ve türleri."""

from .adim import Adim, Ogren, adim_listesi, hazirla
from .kategori import gosterge, hedef_kodla
from .olay_gecmisi import gecmis, olaylari_yenile, tazelik_bekleyen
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
    "olaylari_yenile",
    "olcekle",
    "ornekle",
    "oznitelik",
    "oznitelikler",
    "sizdir",
    "sutun_sec",
    "tazelik_bekleyen",
]
