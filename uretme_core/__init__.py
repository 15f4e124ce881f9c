"""Veri Hazırlama ve Öznitelik Üretme dersinin kitaplığı.

Her ölçüm aynı yolu izler: tabloyu böl, adımları eğitim satırlarından öğren, ayrılmış kümede ölç.

>>> bolme = bol(aboneler())
>>> kisi_basi = oznitelik("kisi_basi", lambda s: round(s["ort_tuketim"] / s["hane"], 3))
>>> once = olc(bolme, kume="dogrulama")
>>> sonra = olc(hazirla(bolme, [kisi_basi]), kume="dogrulama")
>>> Tablo.yaz(sonra.ayrilmis - once.ayrilmis, "+.4f")
'+0,0119'
"""

from . import _eski_yollar
from .abone import aboneler
from .adim import (
    Adim,
    cikar,
    doldur,
    donustur,
    gosterge,
    gurultu,
    hazirla,
    hedef_kodla,
    kullan,
    olcekle,
    ornekle,
    oznitelik,
    oznitelikler,
    sizdir,
    sutun_sec,
)
from .kullanim import Egitilmis, egit
from .model import Dugum, Model, Tahminci, agac, cogunluk, komsu, lojistik
from .okuma import incele, oku
from .olcum import (
    Eslesme,
    Karisiklik,
    Karsilastirma,
    Katki,
    Olcum,
    auc,
    bagimsiz_karsilastir,
    capraz_dogrula,
    dengeli_dogruluk,
    dogruluk,
    duyarlilik,
    karisiklik,
    karsilastir,
    kesinlik,
    mcnemar,
    olc,
)
from .ozdenetim import alistirma
from .tablo import Tablo, goster
from .veri import Bolme, Veri, bol

_eski_yollar.ac()

__all__ = [
    "Adim",
    "Bolme",
    "Dugum",
    "Egitilmis",
    "Eslesme",
    "Karisiklik",
    "Karsilastirma",
    "Katki",
    "Model",
    "Olcum",
    "Tablo",
    "Tahminci",
    "Veri",
    "aboneler",
    "agac",
    "alistirma",
    "auc",
    "bagimsiz_karsilastir",
    "bol",
    "capraz_dogrula",
    "cikar",
    "cogunluk",
    "dengeli_dogruluk",
    "dogruluk",
    "doldur",
    "donustur",
    "duyarlilik",
    "egit",
    "goster",
    "gosterge",
    "gurultu",
    "hazirla",
    "hedef_kodla",
    "incele",
    "karisiklik",
    "karsilastir",
    "kesinlik",
    "komsu",
    "kullan",
    "lojistik",
    "mcnemar",
    "oku",
    "olc",
    "olcekle",
    "ornekle",
    "oznitelik",
    "oznitelikler",
    "sizdir",
    "sutun_sec",
]
