"""Modeller: çoğunluk sınıfı, karar ağacı, lojistik regresyon ve en yakın komşu."""

from .arayuz import Model, Tahminci, egitim_etiketleri, model_denetle
from .dis_model import DisModel, Siniflandirici
from .duz_agac import Dugum
from .en_yakin_komsu import komsu
from .hizli_agac import HatirlayanAgac
from .karar_agaci import Agac, agac
from .lojistik_regresyon import lojistik
from .taban import Cogunluk, SabitTahmin, cogunluk

__all__ = [
    "Agac",
    "Cogunluk",
    "DisModel",
    "Dugum",
    "HatirlayanAgac",
    "Model",
    "SabitTahmin",
    "Siniflandirici",
    "Tahminci",
    "agac",
    "cogunluk",
    "egitim_etiketleri",
    "komsu",
    "lojistik",
    "model_denetle",
]
