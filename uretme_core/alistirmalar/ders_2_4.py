"""Dengesizlik dersinin öz denetimleri."""

from collections.abc import Callable, Sequence
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..model import agac, lojistik
from ..ozdenetim import alistirma
from ..veri import bol
from . import kiyas


@alistirma
def denetle_1(esik: Any) -> None:
    denetim, kacan = 300, 1200
    kiyas.sayi(
        esik,
        denetim / kacan,
        pay=0.002,
        ipucu="Denetlemenin ve denetlememenin ortalama bedellerini yazıp birbirine eşitleyin.",
        yanlislar={
            "Denetimin 300 TL'si şüpheli yakalandığında da ödeniyor.": denetim / (denetim + kacan),
            "Bu, denetimin boş çıkma olasılığı; eşik p için soruluyor.": 1 - denetim / kacan,
            "Eşiği yüzde olarak değil, 0 ile 1 arasında yazın.": 100 * denetim / kacan,
        },
    )


def _dizerek(anahtar: Callable[[int, int, float], Any]) -> kiyas.Islev:
    """Satırları `anahtar(konum, etiket, olasılık)` ile dizip ilk k etiketi toplayan fonksiyon."""

    def yakalanan(etiketler: Sequence[int], olasiliklar: Sequence[float], k: int) -> int:
        sira = sorted(range(len(etiketler)), key=lambda i: anahtar(i, etiketler[i], olasiliklar[i]))
        return sum(etiketler[i] for i in sira[:k])

    return yakalanan


@alistirma
def denetle_2(f: kiyas.Islev) -> None:
    girdiler: list[tuple[list[int], list[float], int]] = [
        ([0, 1, 0, 1, 1], [0.1, 0.4, 0.3, 0.9, 0.2], k) for k in range(1, 6)
    ]
    for etiketler in ([0, 1, 1, 0], [1, 0, 0, 1], [1, 1, 0, 0]):
        girdiler += [(etiketler, [0.5, 0.5, 0.5, 0.8], k) for k in (2, 3)]
    bolme = bol(aboneler())
    for model in (lojistik(), agac()):  # Ağaç birçok aboneye aynı olasılığı verir.
        olasiliklar = list(model.egit(bolme.egitim).olasiliklar(bolme.dogrulama))
        girdiler += [(list(bolme.dogrulama.etiketler), olasiliklar, k) for k in (10, 30, 100)]
    dogrusu = _dizerek(lambda i, y, p: -p)
    kiyas.islev(
        f,
        dogrusu,
        girdiler,
        ipucu="Olasılığı en yüksek k abonenin etiketlerini toplayın; eşitlikte önce geleni alın.",
        yanlislar={
            "En düşük olasılıklardan başladınız; büyükten küçüğe dizin.": _dizerek(
                lambda i, y, p: p
            ),
            "Eşitlikte şüphelileri öne alıyorsunuz; etiket denetimden önce bilinmez.": _dizerek(
                lambda i, y, p: (-p, -y)
            ),
            "Eşitlikte olağan aboneleri öne alıyorsunuz; sırayı etiket belirlememeli.": _dizerek(
                lambda i, y, p: (-p, y)
            ),
            "Eşitlikte sonra gelen satırı seçiyorsunuz; önce geleni seçin.": _dizerek(
                lambda i, y, p: (-p, -i)
            ),
            "İlk k satırı aldınız; önce satırları olasılığa göre dizin.": _dizerek(
                lambda i, y, p: i
            ),
            "Bu bir oran; yakalananların sayısını verin.": lambda y, p, k: dogrusu(y, p, k) / k,
        },
    )


@alistirma
def denetle_3(yanit: Any) -> None:
    dolu, bos = 0.7 / 50, 0.25 * 49 / 50
    kiyas.sayi(
        yanit,
        dolu / (dolu + bos),
        pay=0.0006,
        ipucu="Yakalananları bütün denetimlere bölün; boş denetimler olağan abonelerden çıkar.",
        yanlislar={
            "Bu, duyarlılıktır; kesinliğin paydası denetim sayısıdır.": 0.7,
            "Paydaya yakalanan şüphelileri de katın.": dolu / bos,
            "Yanıtı yüzde olarak değil, 0 ile 1 arasında yazın.": round(
                100 * dolu / (dolu + bos), 1
            ),
            "İki sınıfı eşit büyüklükte saydınız; bu kentte şüpheliler çok daha az.": 0.7 / 0.95,
            "Denetlenen dörtte bir, bütün abonelerin değil, olağan abonelerin dörtte biridir.": (
                dolu / (dolu + 0.25)
            ),
        },
    )


def _iki_olcut(df: Any, denetle: Any) -> tuple[float, float]:
    dolu = int(df["supheli"][denetle].sum())
    return dolu / max(1, int(denetle.sum())), dolu / int(df["supheli"].sum())


@alistirma
def denetle_4(kurali_olc: kiyas.Islev) -> None:
    import pandas as pd

    def dogrusu(df: Any, sutun: str, esik: float) -> tuple[float, float]:
        return _iki_olcut(df, df[sutun] > esik)

    def bos_listede_duran(df: Any, sutun: str, esik: float) -> tuple[float, float]:
        if not (df[sutun] > esik).any():
            raise ZeroDivisionError
        return dogrusu(df, sutun, esik)

    df = pd.read_csv(csv_yolu("aboneler"))[["oynaklik", "hane", "tuketim_eksik", "supheli"]]
    bos_liste = "Kimse denetlenmiyorsa iki ölçüt de 0 olmalı; bu durumu ayrıca ele alın."
    kiyas.islev(
        kurali_olc,
        dogrusu,
        [
            (df, "oynaklik", 10),
            (df.iloc[::-3], "hane", 4),
            (df, "tuketim_eksik", 22),
            (df, "hane", 9),
        ],
        pay=0.0051,  # İki basamağa yuvarlanmış bir yanıt da doğrudur.
        ipucu="İki sayı verin. Yakalanan şüphelileri önce denetim sayısına, sonra tablodaki bütün "
        "şüphelilerin sayısına bölün; yüzdeye çevirmeyin. Sütunu ve eşiği argümanlardan alın.",
        yanlislar={
            "Sıra ya da paydalar ters. Önce gelen kesinliktir; onun paydası denetim sayısıdır.": (
                lambda df, s, e: dogrusu(df, s, e)[::-1]
            ),
            "Değeri eşiğe eşit olanlar denetlenmemeli; >= yerine > yazın.": (
                lambda df, s, e: _iki_olcut(df, df[s] >= e)
            ),
            "Duyarlılığın paydası bütün aboneler değil, bütün şüphelilerdir.": (
                lambda df, s, e: (dogrusu(df, s, e)[0], df["supheli"][df[s] > e].sum() / len(df))
            ),
            "Değeri eksik olan satırları silmeyin. Aralarındaki şüpheliler de kaçmış sayılır.": (
                lambda df, s, e: dogrusu(df.dropna(subset=[s]), s, e)
            ),
            bos_liste: bos_listede_duran,
        },
        hatalar={
            ZeroDivisionError: bos_liste,
            Neden.SUTUN_KOSULU: "Bir sütunla yazılan koşul her satır için ayrı bir yanıt verir; "
            "if ve and bunu okuyamaz. Önce denetlenen satırları seçin, sonra onlardaki "
            "şüphelileri sayın.",
            KeyError: "Sütunun adını 'sutun' argümanından alın. crosstab kullanıyorsanız, kimse "
            "denetlenmediğinde True sütununun oluşmadığını unutmayın.",
        },
    )
