"""Tablo ve onun eğitim, doğrulama ve sınama kümelerine bölünmesi."""

from ..denetim import eksik_mi
from . import tani
from .bolme import bol, dagit
from .gozlem import Gozlem
from .iz import Iz
from .kumeler import Bolme, kisa
from .kural import Kural, etkin_grup_sayisi, yeni_gruplarla
from .kurulus import Hedef, diziniyle, sozlukler
from .satir import AlanHatasi, Satir
from .sutun import Sutun, anahtarlar, hepsi_sayi, sayi_mi, secici, varyans
from .veri import Veri
from .yapi import EN_AZ_BIRIM, Yapi, orneklem, yapilari_bul
from .yazim import Yazimlar, oz, sade
from .zaman import EN_AZ_OLCUM, Takvim, anlar, gunluk_mu, okunan_anlar, sure, zaman_turu

__all__ = [
    "EN_AZ_BIRIM",
    "EN_AZ_OLCUM",
    "AlanHatasi",
    "Bolme",
    "Gozlem",
    "Hedef",
    "Iz",
    "Kural",
    "Satir",
    "Sutun",
    "Takvim",
    "Veri",
    "Yapi",
    "Yazimlar",
    "anahtarlar",
    "anlar",
    "bol",
    "dagit",
    "diziniyle",
    "eksik_mi",
    "etkin_grup_sayisi",
    "gunluk_mu",
    "hepsi_sayi",
    "kisa",
    "okunan_anlar",
    "orneklem",
    "oz",
    "sade",
    "sayi_mi",
    "secici",
    "sozlukler",
    "sure",
    "tani",
    "varyans",
    "yapilari_bul",
    "yeni_gruplarla",
    "zaman_turu",
]
