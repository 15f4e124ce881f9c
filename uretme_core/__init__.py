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
from .adim import Adim, hazirla, sizdir
from .adim_turleri import (
    cikar,
    donustur,
    gurultu,
    kullan,
    ornekle,
    oznitelik,
    oznitelikler,
    sutun_sec,
)
from .bolme import Bolme, bol
from .en_yakin_komsu import komsu
from .karar_agaci import Dugum, agac
from .karsilastirma import bagimsiz_karsilastir, capraz_dogrula, karsilastir
from .katki import Eslesme, Katki, mcnemar
from .lojistik_regresyon import lojistik
from .model import Model, Tahminci, cogunluk
from .okuma import incele, oku
from .olcum import Olcum, olc
from .olcut import Karisiklik, auc, dengeli_dogruluk, dogruluk, duyarlilik, karisiklik, kesinlik
from .ozdenetim import alistirma
from .sonuc import Karsilastirma
from .tablo import Tablo, goster
from .veri import Veri

__all__ = [
    "Adim",
    "Bolme",
    "Dugum",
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
    "donustur",
    "duyarlilik",
    "goster",
    "gurultu",
    "hazirla",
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
    "ornekle",
    "oznitelik",
    "oznitelikler",
    "sizdir",
    "sutun_sec",
]
