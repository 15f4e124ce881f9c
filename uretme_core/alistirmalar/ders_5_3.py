"""Geçmiş dersinin öz denetimleri."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import cache, partial
from operator import itemgetter
from statistics import fmean
from typing import Any

from ..adim import olcekle
from ..gercek import haneler, sepetler
from ..hatalar import Neden
from ..model import lojistik
from ..ozdenetim import alistirma
from ..veri import Bolme, bol
from . import bulus, kiyas
from .kiyas import Islev
from .sizinti import Zaman

GUN = date(2017, 10, 1)
Sepetler = list[dict[str, Any]]


def _sepetler(*gunler: int) -> Sepetler:
    """Kesim gününden bu kadar gün sonra (eksiyse önce) alınmış, uydurma sepetler."""
    return [
        {"tarih": GUN + timedelta(g), "tutar": 10.0 + 7 * i * i, "kalem": 1 + i, "indirim": 0.0}
        for i, g in enumerate(gunler)
    ]


def _ortalama(uyar: Callable[[int, int], bool], bos: float | None = None) -> Islev:
    """`uyar(kaç gün önce, pencere)` koşulunu sağlayan sepetlerin ortalamasını veren fonksiyon."""

    def ortalama(sepetleri: Sepetler, gun: date, pencere: int) -> float | None:
        tutarlar = [s["tutar"] for s in sepetleri if uyar((gun - s["tarih"]).days, pencere)]
        return fmean(tutarlar) if tutarlar else bos

    return ortalama


@alistirma
def denetle_1(ortalama_sepet: Islev) -> None:
    ornekler = [(-20, -3), (-90, -40, -5, 9), (-84, -28, -1), (-29, -7, -7, 0, 30), (-200, 4)]
    ornekler += [(9, -5, -40, -90), (-10, 3, -100, -20)]  # Sepetler sıralı olmayabilir.
    bos = "Pencerede hiç sepet olmayabilir; o zaman None verin."
    kiyas.islev(
        ortalama_sepet,
        _ortalama(lambda once, p: 0 < once <= p),
        [
            (_sepetler(*gunler), gun, pencere)
            for gun, pencere in ((GUN, 84), (GUN, 28), (GUN - timedelta(7), 28))
            for gunler in ornekler
        ],
        ipucu="Yalnızca gun'den önceki pencere kadar günün sepetlerini alıp ortalamasını bulun.",
        yanlislar={
            "Kesim gününün sepetleri de sayılmış; o gün, ufkun ilk günüdür.": _ortalama(
                lambda once, p: 0 <= once <= p
            ),
            "Kesim gününden sonraki sepetler de sayılmış; bu bir sızıntıdır.": _ortalama(
                lambda once, p: once <= p
            ),
            "Pencerenin ilk günü dışarıda kalmış.": _ortalama(lambda once, p: 0 < once < p),
            "Pencereden eski sepetler de sayılmış.": _ortalama(lambda once, _: once > 0),
            "Pencere hep 84 gün alınmış; pencere argümanını kullanın.": _ortalama(
                lambda once, _: 0 < once <= 84
            ),
            "Sepeti olmayanın ortalaması sıfır değildir, bilinmez; None verin.": _ortalama(
                lambda once, p: 0 < once <= p, 0
            ),
        },
        hatalar={
            ZeroDivisionError: bos,
            Neden.BOS_LISTE: bos,
            Neden.TARIH_SAYI: "pencere bir tam sayıdır; onu timedelta ile süreye çevirdiniz mi?",
        },
        pay=0.005,
    )


def _sorgula(sorgu: str, kayit: dict[int, tuple[int, ...]], gun: date) -> list[Any]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE sepet (hane INTEGER, tarih TEXT, tutar REAL)")
        for hane, gunler in kayit.items():
            satirlar = [(hane, str(s["tarih"]), s["tutar"]) for s in _sepetler(*gunler)]
            db.executemany("INSERT INTO sepet VALUES (?, ?, ?)", satirlar)
        try:
            return db.execute(sorgu, {"gun": str(gun), "bas": str(gun - timedelta(28))}).fetchall()
        except sqlite3.Error as hata:
            raise AssertionError(f"Sorgu çalışmadı. SQLite'ın iletisi: {hata}") from None


@alistirma
def denetle_2(sorgum: Any) -> None:
    assert isinstance(sorgum, str), "Sorguyu tırnak içinde, bir metin olarak verin."
    kayit = {1: (-40, -28, -3, -3), 2: (-100, -29), 3: (12, 0, -5), 4: (0, 20), 5: (-1, 40, -9)}
    for kayma in (0, -7):
        satirlar = _sorgula(sorgum, kayit, GUN + timedelta(kayma))
        assert satirlar, "Sorgu hiç satır vermedi; WHERE koşuluna bakın."
        assert len(satirlar[0]) == 2, "Sorgu iki sütun vermeli: önce hane, sonra sepet sayısı."
        bulunan = dict(satirlar)
        assert len(satirlar) == len(bulunan) > 1, "Her hane tek bir satır olmalı: GROUP BY hane."
        assert 4 not in bulunan, (
            "İlk sepetini kesim gününde ya da daha sonra alan bir haneye satır açılmış; "
            "o sabah bu haneyi tanımıyoruz."
        )
        assert 2 in bulunan, (
            "Pencerede sepeti olmayan hane sonuçtan düşmüş; sayısı 0 olan bir satırı olmalı."
        )
        beklenen = {
            hane: sum(-28 <= g - kayma < 0 for g in gunler)
            for hane, gunler in kayit.items()
            if min(gunler) < kayma
        }
        assert bulunan == beklenen, (
            "Günleri sorguya yazmayın; :bas ile :gun kullanın."
            if kayma
            else "Sayılar tutmuyor. :bas günü sayılır, :gun sayılmaz; sepeti olmayana 0 yazılır."
        )


@cache
def _bilinenler() -> tuple[Bolme, dict[int, Sepetler]]:
    """Dersin veri bölmesi ve her hanenin kesim gününden önceki sepetleri."""
    oncekiler: dict[int, Sepetler] = {}
    for sepet in sorted(sepetler(), key=itemgetter("tarih", "tutar", "kalem", "indirim")):
        if sepet["tarih"] < GUN:
            oncekiler.setdefault(sepet["hane"], []).append(sepet)
    veri = haneler(GUN)
    sonlar = [oncekiler[hane][-1]["tutar"] for hane in veri.sutun("hane")]
    return bol(veri.degistir("son_sepet", sonlar)), oncekiler


@alistirma
def denetle_3(ozniteligim: Islev) -> None:
    bulus.yokla(ozniteligim, _sepetler(-20, -3), GUN)
    bolme, oncekiler = _bilinenler()
    bulus.olc(
        ozniteligim,
        bolme,
        [olcekle(), lojistik()],
        ders="5.3",
        argumanlar=lambda satir: [[dict(s) for s in oncekiler[satir["hane"]]], GUN],
        zaman=Zaman(ufuk=28, kaynak="sepetleri"),
        kat=10,
        tekrarlar=[1, 2],
    )


def _kidem_ve_indirim(
    df: Any, gun: Any, *, ilk: str = "min", bas: int = -28, son: int = 0, bos: float | None = 0
) -> Any:
    """İndirimin penceresi, kesim gününden `bas` gün sonra başlar ve `son` gün sonra kapanır."""
    df = df.assign(fark=(df["tarih"] - gun).dt.days)
    tablo = -df[df["fark"] < 0].groupby("hane").agg(kidem=("fark", ilk))
    pencere = df[(df["fark"] >= bas) & (df["fark"] < son)]
    tablo = tablo.join(pencere.groupby("hane")["indirim"].sum())
    return tablo if bos is None else tablo.fillna(bos)


@alistirma
def denetle_4(kidem_ve_indirim: Islev) -> None:
    import pandas as pd

    kayit = {3: (-200, -28, -3, -3, 0), 5: (-100, -29), 8: (-40, -9, 12), 9: (-60, -35, -1, 40)}
    gun = pd.Timestamp(GUN)
    df = pd.DataFrame(
        {"hane": hane, **sepet, "tarih": pd.Timestamp(sepet["tarih"]), "indirim": 0.25 * 2**i}
        for hane, gunler in kayit.items()
        for i, sepet in enumerate(_sepetler(*gunler))
    )
    tablolar = [df, df.iloc[::-1], df.sample(frac=1, random_state=0)]
    girdiler = [(tablo, g) for g in (gun, gun - pd.Timedelta(days=7)) for tablo in tablolar]
    yanlislar: dict[str, dict[str, Any]] = {
        '"first" en üstteki satırı alır; kayıt tarihe göre sıralı olmayabilir.': {"ilk": "first"},
        "Kıdem son sepetten sayılmış; ilk sepetin tarihi gerekiyor.": {"ilk": "max"},
        "Kesim gününün sepetleri de toplanmış; o gün, ufkun ilk günüdür.": {"son": 1},
        "Kesim gününden sonraki indirimler de toplanmış; bu bir sızıntıdır.": {"son": 365},
        "Pencerenin ilk günü dışarıda kalmış.": {"bas": -27},
        "Pencereden eski indirimler de toplanmış; pencere 28 gündür.": {"bas": -365},
        "Pencere bu kez 84 değil, 28 gündür.": {"bas": -84},
        "Pencerede sepeti olmayan hanenin indirimi boş kalmış; 0 olmalı.": {"bos": None},
    }
    kiyas.islev(
        kidem_ve_indirim,
        _kidem_ve_indirim,
        girdiler,
        ipucu="Kıdemi gun'den önceki en küçük tarihten, indirimi son 28 günden hesaplayın. "
        "Bir süreyi gün sayısına .dt.days çevirir.",
        yanlislar={m: partial(_kidem_ve_indirim, **ayar) for m, ayar in yanlislar.items()},
        pay=0.005,
    )
    # 60 gün önce yalnızca iki haneyi tanıyorduk.
    kiyas.islev(
        kidem_ve_indirim,
        _kidem_ve_indirim,
        [(df, gun - pd.Timedelta(days=60))],
        ipucu="Yalnızca gun'den önce alışveriş yapmış hanelere satır açın.",
        pay=0.005,
    )
