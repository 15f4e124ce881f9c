"""Eksik Değerler dersinin öz denetimleri."""

import re
from functools import partial
from statistics import fmean, median
from typing import Any

from ..abone import aboneler
from ..adim import Adim, hazirla
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..ozdenetim import alistirma
from ..veri import Bolme, Veri
from . import kiyas

SUTUN = "ort_tuketim"


def _tablo(tuketimler: list[float | None]) -> Veri:
    satirlar = [{SUTUN: t, "supheli": i % 2} for i, t in enumerate(tuketimler)]
    return Veri(satirlar, sutunlar=[SUTUN], etiket="supheli")


def _bosluklu() -> Veri:
    """Dersin boşluklu tablosu; ilk satırın tüketimi gerçek bir sıfırdır."""
    veri = aboneler(ekler=["tuketim_eksik"])
    tuketimler = [0.0, *veri.sutun("tuketim_eksik")[1:]]
    return veri.degistir("tuketim_eksik", tuketimler).degistir(SUTUN, tuketimler)


def _bilinenler(veri: Veri) -> list[float]:
    return [t for t in veri.sutun(SUTUN) if t is not None]


@alistirma
def denetle_1(ogren: kiyas.Islev) -> None:
    kiyas.islev(
        ogren,
        lambda veri: fmean(_bilinenler(veri)),
        [(_bosluklu(),), (_tablo([0.0, 10.0, None, 50.0]),), (_tablo([3.0, 4.0, 12.0]),)],
        ipucu="Verilen kümedeki bilinen tüketimlerin ortalamasını, yuvarlamadan verin.",
        yanlislar={
            "Boşlukları paydaya katmayın; bilinen değerlerin sayısına bölün.": (
                lambda veri: sum(_bilinenler(veri)) / len(veri)
            ),
            "Sıfır gerçek bir değerdir; boşlukları 'is None' ile ayırın.": (
                lambda veri: fmean(t for t in _bilinenler(veri) if t)
            ),
            "Bu, ortanca; sizden ortalama isteniyor.": lambda veri: median(_bilinenler(veri)),
        },
        hatalar={Neden.NONE: "Değerler arasında None kaldıysa önce boşlukları ayıklayın."},
    )


@alistirma
def denetle_2(adimlar: Any) -> None:
    assert isinstance(adimlar, list | tuple) and all(isinstance(a, Adim) for a in adimlar), (
        "Yanıt, adımlardan oluşan bir liste olmalı; tek bir adımı da köşeli parantez içine yazın."
    )
    once = _bosluklu()
    sonra = hazirla(Bolme(once), adimlar).egitim
    assert len(sonra) == len(once), "Satır atmayın; boşlukları doldurun."
    yeniler = [sonra.sutun(ad) for ad in sonra.sutunlar if ad not in once.sutunlar]
    assert yeniler, "Listede, eksiklik göstergesini ekleyen bir adım da bulunmalı."

    tuketimler = once.sutun(SUTUN)
    bos = tuple(t is None for t in tuketimler)
    if bos not in yeniler and tuple(not b for b in bos) not in yeniler:
        assert any(len(set(s)) > 1 for s in yeniler), (
            "Gösterge her satırda aynı; onu doldurmadan önce hesaplayın."
        )
        assert tuple(not t for t in tuketimler) not in yeniler, (
            "Gösterge, gerçekten sıfır olan tüketimi de eksik sayıyor; 'is None' kullanın."
        )
        raise AssertionError("Gösterge, tüketimi eksik olan satırlarda 1, öbürlerinde 0 olmalı.")
    assert None not in sonra.sutun(SUTUN), "Boşluklar duruyor; onları dolduran adımı da ekleyin."
    assert kiyas.ayni(sonra.sutun(SUTUN), [t or 0 for t in tuketimler]), (
        "Boşluklara sıfır yazılmalı; bilinen değerler ise değişmemeli."
    )


@alistirma
def denetle_3(yanit: Any) -> None:
    harfler = re.sub(r"\bVE\b|[\W_]", "", str(yanit).upper())
    assert harfler and set(harfler) <= set("ABCD"), 'Yalnızca harfleri yazın: "AC" gibi.'
    assert "A" not in harfler, "A'da ortanca eğitimden geliyor; onu sınamaya uygulamak doğrudur."
    assert "C" not in harfler, "C'deki boşluk denetimden önce oluşuyor; tahmin anında da bilinir."
    assert "B" in harfler, "Biri eksik. Ölçümde kullanılan satırlar nerede öğrenmeye katılıyor?"
    assert "D" in harfler, "Biri eksik. Hangi bilgi tahmin anında henüz elimizde olmaz?"


def _doldurulmus(egitim: Any, yeni: Any, dolgu: float | None = None) -> Any:
    return yeni.assign(
        kutle_eksik=yeni["kutle"].isna().astype(int),
        kutle=yeni["kutle"].fillna(egitim["kutle"].median() if dolgu is None else dolgu),
        cinsiyet=yeni["cinsiyet"].fillna("bilinmiyor"),
    )


@alistirma
def denetle_4(doldur: kiyas.Islev) -> None:
    import pandas as pd

    kuslar = pd.read_csv(csv_yolu("penguenler"))
    karisik = kuslar.sample(frac=1, random_state=0)
    karisik.loc[karisik.index[::5], "kutle"] = None
    kiyas.islev(
        doldur,
        _doldurulmus,
        [
            (kuslar[kuslar["yil"] < 2009], kuslar[kuslar["yil"] == 2009]),
            (karisik[karisik["tur"] != kuslar["tur"][0]], karisik[karisik["yil"] == 2007][:60]),
            (kuslar[200:], kuslar[:12]),
        ],
        ipucu="Göstergeyi ekleyin, kutle ile cinsiyet sütunlarını doldurun, öbürlerine dokunmayın.",
        yanlislar={
            "Ortancayı yeni satırlardan hesapladınız; o yalnızca eğitim kümesinden öğrenilir.": (
                lambda e, y: _doldurulmus(y, y)
            ),
            "İki tablonun ortak ortancası bir sızıntıdır; yalnızca eğitim kümesine bakın.": (
                lambda e, y: _doldurulmus(pd.concat([e, y]), y)
            ),
            "Boşluklara ortalamayı yazdınız; ortanca isteniyor.": (
                lambda e, y: _doldurulmus(e, y, e["kutle"].mean())
            ),
            "Sıfır gramlık bir kuş olmaz; boşluklara ortancayı yazın.": (
                partial(_doldurulmus, dolgu=0)
            ),
            "Gösterge her satırda 0; onu isna ile ve doldurmadan önce hesaplayın.": (
                lambda e, y: _doldurulmus(e, y).assign(kutle_eksik=0)
            ),
            "Boşluklar duruyor. fillna dolu bir kopya verir; onu sütuna geri yazın.": (
                lambda e, y: y.assign(kutle_eksik=y["kutle"].isna())
            ),
            'cinsiyet sütunundaki boşluklar duruyor; onlara "bilinmiyor" yazın.': (
                lambda e, y: _doldurulmus(e, y).assign(cinsiyet=y["cinsiyet"])
            ),
        },
        hatalar={
            Neden.ARGUMAN_SAYISI: "Fonksiyon iki tablo alır.",
            Neden.METIN_SUTUNU: "Ortancayı yalnızca kutle sütunundan alın.",
        },
    )
