"""Modeller: taban çizgileri, karar ağacı, lojistik ve doğrusal regresyon, en yakın komşu."""

from .arayuz import Model, Tahminci, egitim_etiketleri, model_denetle, sayilari_denetle
from .boru_hatti import anilanlar, atilanlar, dondurulmus_mu, konumla_secer_mi, sutunlari_tanir_mi
from .dis_model import DisModel, DisTahminci, KararliOlasiliklar, Siniflandirici, model_turu
from .dogrusal_regresyon import dogrusal
from .duz_agac import Dugum
from .en_yakin_komsu import komsu
from .hazirlikli import hazirlik_bekleyen
from .hizli_agac import HatirlayanAgac
from .karar_agaci import Agac, agac
from .lojistik_regresyon import lojistik
from .olcek import gizlenenler
from .seyrek_lojistik_regresyon import seyrek_lojistik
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
    "anilanlar",
    "atilanlar",
    "cogunluk",
    "dogrusal",
    "dondurulmus_mu",
    "egitim_etiketleri",
    "gizlenenler",
    "hazirlik_bekleyen",
    "komsu",
    "konumla_secer_mi",
    "lojistik",
    "model_denetle",
    "model_turu",
    "ortalama",
    "sayilari_denetle",
    "seyrek_lojistik",
    "sutunlari_tanir_mi",
]
