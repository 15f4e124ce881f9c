"""İlk Kazanç dersinin öz denetimleri."""

from math import isfinite
from numbers import Real
from statistics import fmean
from typing import Any

from ..adim import oznitelik
from ..csv_dosyalari import csv_yolu
from ..gercek import beton
from ..model import dogrusal
from ..olcum import capraz_dogrula
from ..ozdenetim import alistirma, bildir
from ..tablo import Tablo
from . import kiyas
from .kiyas import Islev


@alistirma
def denetle_1(yanit: object) -> None:
    farklar = [34 - 30, 35 - 45, 21 - 20]
    isaretli = "Fazla ve eksik tahminler birbirini götürmesin: her farkı işaretini atarak alın."
    kiyas.sayi(
        yanit,
        fmean(map(abs, farklar)),
        pay=0.04,
        ipucu="Her tahminin gerçek değerden uzaklığını bulun, sonra üçünün ortalamasını alın.",
        yanlislar={
            "Bu, hataların toplamı. Onu örnek sayısına bölün.": sum(map(abs, farklar)),
            isaretli: fmean(farklar),
            "İşareti sonuçtan değil, farkların her birinden atın.": -fmean(farklar),
            "Bölmeden önce toplamı paranteze alın.": 4 + 10 + 1 / 3,
        },
    )


def _deger(olgunluk: Islev, satir: dict[str, Any]) -> float:
    try:
        deger = olgunluk(satir)
    except KeyError as hata:
        assert hata.args != ("dayanim",), (
            "Dayanım, tahmin etmek istediğimiz sütun. Tahmin anında bilinmez; onu kullanmayın."
        )
        raise
    assert deger is not None, (
        "Fonksiyonunuz bir şey vermiyor. Sonucu print ile yazdırmayın; return ile verin."
    )
    assert isinstance(deger, Real) and isfinite(deger), (
        "Fonksiyon her satır için tek bir sayı vermeli. Ondalık sayıyı noktayla yazın: 0.5 gibi."
    )
    return float(deger)


@alistirma
def denetle_2(olgunluk: Islev) -> None:
    assert callable(olgunluk), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    veri = beton()
    satirlar = ({ad: satir[ad] for ad in veri.alanlar if ad != veri.etiket} for satir in veri)
    assert len({_deger(olgunluk, satir) for satir in satirlar}) > 1, (
        'Sütununuz her satırda aynı çıkıyor. Değeri satir["yas"] ile hesaplayın.'
    )
    adaylar = {"yeni": [oznitelik("olgunluk", olgunluk)]}
    katki = capraz_dogrula(veri, adaylar, grup="karisim", model=dogrusal())["yeni"]
    once, sonra = (Tablo.yaz(fmean(puanlar), ".2f") for puanlar in (katki.once, katki.sonra))
    bildir(f"Hata {once} MPa iken {sonra} MPa oldu. Değişim: {Tablo.yaz(katki.goreli, '+.1%')}.")
    assert katki.karar not in ("önemsiz", "fark yok"), (
        "Hata hemen hiç değişmedi. Yaşı bir sayıyla çarpmak ya da bölmek yetmez; model bunu zaten "
        "yapabiliyor. Büyümesi gitgide yavaşlayan bir işlem deneyin."
    )
    assert katki.karar == "kazanç", (
        "Bu sütun bir kazanç göstermedi. Yaşla önce hızlı, sonra yavaş büyüyen bir sayı deneyin."
    )
    assert katki.goreli <= -1 / 5, (
        "Bu bir kazanç, ama hedef daha büyüğü. İlk haftaları birbirinden iyi ayıran, büyük "
        "yaşları ise birbirine yaklaştıran bir işlem deneyin."
    )


@alistirma
def denetle_3(kum_orani: Islev) -> None:
    import pandas as pd

    def dogrusu(df: Any) -> Any:
        return df["kum"] / (df["kum"] + df["cakil"])

    tablo = pd.read_csv(csv_yolu("beton"))
    kiyas.islev(
        kum_orani,
        dogrusu,
        [(tablo,), (tablo.iloc[::-7],)],
        ipucu="Fonksiyona verilen tablonun kum sütununu, kum ile çakılın toplamına bölün.",
        yanlislar={
            "Toplamı paranteze alın; yoksa Python önce böler, sonra toplar.": (
                lambda df: df["kum"] / df["kum"] + df["cakil"]
            ),
            "Kumu yalnızca çakıla değil, ikisinin toplamına bölün.": (
                lambda df: df["kum"] / df["cakil"]
            ),
            "Bu, çakılın oranı. Kumun oranı soruluyor.": lambda df: 1 - dogrusu(df),
            "Bölme ters: kumu toplama bölün.": lambda df: 1 / dogrusu(df),
            "Yüzde değil, 0 ile 1 arasında bir oran verin.": lambda df: 100 * dogrusu(df),
            "Bütün tabloyu değil, yalnızca yeni sütunu verin.": (
                lambda df: df.assign(kum_orani=dogrusu(df))
            ),
        },
        hatalar={KeyError: 'Sütunların adları "kum" ve "cakil".'},
    )
