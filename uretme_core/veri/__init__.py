"""Tablo ve onun eğitim, doğrulama ve sınama kümelerine bölünmesi."""

from . import tani
from .bolme import bol, dagit
from .iz import Iz
from .kumeler import Bolme, kisa
from .kural import Kural, etkin_grup_sayisi
from .kurulus import sozlukler
from .satir import AlanHatasi, Satir
from .sutun import Sutun, anahtarlar, eksik_mi, hepsi_sayi, sayi_mi, secici, varyans
from .veri import Veri

__all__ = [
    "AlanHatasi",
    "Bolme",
    "Iz",
    "Kural",
    "Satir",
    "Sutun",
    "Veri",
    "anahtarlar",
    "bol",
    "dagit",
    "eksik_mi",
    "etkin_grup_sayisi",
    "hepsi_sayi",
    "kisa",
    "sayi_mi",
    "secici",
    "sozlukler",
    "tani",
    "varyans",
]
