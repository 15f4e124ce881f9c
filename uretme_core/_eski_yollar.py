"""1.0 sürümünün içe aktarma yolları. O sürümde bütün modüller bu klasörde yan yana duruyordu.

Her eski yol, modülün bugünkü yerine açılır; ikisi aynı nesnedir. Yeni kod bu yolları kullanmaz.
"""

import re
import sys
from importlib import import_module

MODULLER = {
    "aday": "olcum.aday",
    "adim_turleri": "adim.turler",
    "baslik": "okuma.baslik",
    "belirsizlik": "okuma.belirsizlik",
    "bolme": "veri.bolme",
    "dis_model": "model.dis_model",
    "dosya": "okuma.dosya",
    "dosya_xlsx": "okuma.dosya_xlsx",
    "ek_alanlar": "abone.ek_alanlar",
    "en_yakin_komsu": "model.en_yakin_komsu",
    "esik_arama": "model.esik_arama",
    "hucre": "okuma.hucre",
    "ilerleme": "olcum.ilerleme",
    "istatistik": "olcum.istatistik",
    "karar_agaci": "model.karar_agaci",
    "karsilastirma": "olcum.karsilastirma",
    "katki": "olcum.katki",
    "lojistik_regresyon": "model.lojistik_regresyon",
    "olcut": "olcum.olcut",
    "sonuc": "olcum.sonuc",
    "sutun_turu": "okuma.sutun_turu",
}
# Başka bir modüle taşınmış ya da değişmiş adlar.
ADLAR = {
    "aday.onceden_hesapla": "olcum.hizlandirma.onceden_hesapla",
    "adim_turleri.ornekle": "adim.ornekle",
    "dis_model.satir_listesi": "model.dis_girdi.satir_listesi",
    "dosya.DOS_IZI": "_eski_yollar.DOS_IZI",
    "dosya.Kayit": "okuma.kayit.DosyaSatiri",
    "esik_arama.Aday": "model.esik_arama.Kesim",
    "karsilastirma.bagimsiz_karsilastir": "olcum.bagimsiz_karsilastir",
    "karsilastirma.capraz_dogrula": "olcum.capraz_dogrula",
    "katki.Eslesme": "olcum.Eslesme",
    "katki.mcnemar": "olcum.mcnemar",
}
# Artık kullanılmayan adlar.
DOS_IZI = re.compile("[A-Za-z][Ÿ§¦‡˜]|[Ÿ¦‡˜][A-Za-z]|[A-Za-z]”[a-z]")


def ac() -> None:
    """Eski yolları kullanılabilir yapar."""
    for eski, yeni in MODULLER.items():
        modul = sys.modules[f"{__package__}.{eski}"] = import_module(f".{yeni}", __package__)
        setattr(sys.modules[__package__], eski, modul)
    for eski, yeni in ADLAR.items():
        (eski_modul, eski_ad), (yeni_modul, yeni_ad) = eski.rsplit(".", 1), yeni.rsplit(".", 1)
        deger = getattr(import_module(f".{yeni_modul}", __package__), yeni_ad)
        setattr(import_module(f".{eski_modul}", __package__), eski_ad, deger)
