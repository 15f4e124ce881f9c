"""Veri Hazırlama ve Öznitelik Üretme dersinin kitaplığı.

Her ölçüm aynı yolu izler: tabloyu böl, adımları eğitim satırlarından öğren, ayrılmış kümede ölç.

>>> bolme = bol(aboneler())
>>> kisi_basi = oznitelik("kisi_basi", lambda s: round(s["ort_tuketim"] / s["hane"], 3))
>>> once = olc(bolme, kume="dogrulama")
>>> sonra = olc(hazirla(bolme, [kisi_basi]), kume="dogrulama")
>>> Tablo.yaz(sonra.ayrilmis - once.ayrilmis, "+.4f")
'+0,0119'
"""

from .abone import aboneler
from .adim import Adim, cikar, donustur, hazirla, ornekle, oznitelik, sizdir
from .bolme import Bolme, bol
from .karar_agaci import Dugum, agac
from .model import Model, Tahminci, cogunluk
from .olcum import Olcum, olc
from .olcut import dogruluk
from .tablo import Tablo, goster
from .veri import Veri

__all__ = [
    "Adim",
    "Bolme",
    "Dugum",
    "Model",
    "Olcum",
    "Tablo",
    "Tahminci",
    "Veri",
    "aboneler",
    "agac",
    "bol",
    "cikar",
    "cogunluk",
    "dogruluk",
    "donustur",
    "goster",
    "hazirla",
    "olc",
    "ornekle",
    "oznitelik",
    "sizdir",
]
