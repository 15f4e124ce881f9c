"""Modeller: çoğunluk sınıfı, karar ağacı, lojistik regresyon ve en yakın komşu."""

from .arayuz import Model, Tahminci, egitim_etiketleri, model_denetle, sayilari_denetle
from .dis_model import (
    DisModel,
    DisTahminci,
    KararliOlasiliklar,
    Siniflandirici,
    atilanlar,
    dondurulmus_mu,
)
from .duz_agac import Dugum
from .en_yakin_komsu import komsu
from .hazirlikli import hazirlik_bekleyen
from .hizli_agac import HatirlayanAgac
from .karar_agaci import Agac, agac
from .lojistik_regresyon import lojistik
from .olcek import gizlenenler
from .taban import Cogunluk, SabitTahmin, cogunluk, ortalama

__all__ = [
    "Agac",
    "Cogunluk",
    "DisModel",
    "DisTahminci",
    "Dugum",
    "HatirlayanAgac",
    "KararliOlasiliklar",
    "Model",
    "SabitTahmin",
    "Siniflandirici",
    "Tahminci",
    "agac",
    "atilanlar",
    "cogunluk",
    "dondurulmus_mu",
    "egitim_etiketleri",
    "gizlenenler",
    "hazirlik_bekleyen",
    "komsu",
    "lojistik",
    "model_denetle",
    "ortalama",
    "sayilari_denetle",
]
