"""Öznitelik Üretme dersinin öz denetimleri."""

from collections.abc import Mapping
from statistics import correlation, fmean, median_high
from typing import Any

from ..abone import aboneler
from ..adim import Adim, cikar, hazirla, oznitelik, sizdir
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..model import lojistik
from ..olcum import olc
from ..ozdenetim import alistirma
from ..veri import Bolme, Veri, bol
from . import bulus, kiyas
from .kiyas import Islev

Abone = Mapping[str, Any]


def bolge_adimi() -> Adim:
    """Dersteki `bolge_ustu` adımı: tüketim, bölgenin eğitimdeki ortancasını aşıyor mu?"""
    return oznitelik("bolge_ustu", _ortancanin_ustunde, ogren=_ortancalar)


def _ortancalar(egitim: Veri) -> dict[str, float]:
    tuketimler = {"genel": list(egitim.sayilar("ort_tuketim"))}
    for bolge, tuketim in zip(egitim.sutun("bolge_ad"), egitim.sayilar("ort_tuketim")):
        tuketimler.setdefault(bolge, []).append(tuketim)
    return {bolge: median_high(degerler) for bolge, degerler in tuketimler.items()}


def _ortancanin_ustunde(satir: Abone, ortancalar: Mapping[str, float]) -> int:
    return int(satir["ort_tuketim"] > ortancalar.get(satir["bolge_ad"], ortancalar["genel"]))


def _oran(satir: Abone, okuma: float, sifirda: float = 1) -> float:
    ortalama: float = satir["ort_tuketim"]
    return okuma / ortalama if ortalama else sifirda


@alistirma
def denetle_1(son_oran: Islev) -> None:
    satirlar = [dict(satir) for satir in aboneler()]
    hep_sifir = {"okuma": (0.0, 0.0), "donem": 2, "ort_tuketim": 0, "oynaklik": 0, "sifir_okuma": 1}
    satirlar.append(satirlar[0] | hep_sifir)
    kiyas.islev(
        son_oran,
        lambda s: _oran(s, s["okuma"][-1]),
        [(satir,) for satir in satirlar],
        ipucu="Son okumayı ortalama tüketime bölün. Yuvarlarsanız en az üç basamak bırakın.",
        yanlislar={
            "Bu, ilk okumanın oranı; okumalar eskiden yeniye sıralıdır.": lambda s: _oran(
                s, s["okuma"][0]
            ),
            "En küçük okumayı aldınız; son okuma her zaman en küçüğü değildir.": lambda s: _oran(
                s, min(s["okuma"])
            ),
            "En büyük okumayı aldınız; son okuma her zaman en büyüğü değildir.": lambda s: _oran(
                s, max(s["okuma"])
            ),
            "Sıfır olup olmadığına bakılacak sayı son okuma değil, paydadır.": lambda s: (
                _oran(s, s["okuma"][-1]) if s["okuma"][-1] else 1
            ),
            "Ortalama tüketim sıfırken istenen sonuç sıfır değil.": lambda s: _oran(
                s, s["okuma"][-1], sifirda=0
            ),
            "Yönteminiz doğru, ama tablodaki ortalama yuvarlanmıştır. Onu yeniden hesaplamak "
            "yerine ort_tuketim alanını kullanın.": lambda s: s["okuma"][-1] / fmean(s["okuma"]),
            "Payla paydanın yeri ters.": lambda s: s["ort_tuketim"] / s["okuma"][-1],
        },
        hatalar={
            ZeroDivisionError: "Payda sıfır olabilir. Ortalama tüketime bölün ve bölmeden önce "
            "onun sıfır olup olmadığına bakın.",
            IndexError: "Her abonenin okuma sayısı aynı değil; son okumayı sondan sayarak alın.",
        },
        pay=0.0006,
    )


def _dogruluk(bolme: Bolme) -> float:
    return olc(bolme, kume="sinama").ayrilmis


@alistirma
def denetle_2(degisen: Any, katki: Any) -> None:
    ham = bol(aboneler())
    temiz, sizintili = hazirla(ham, [bolge_adimi()]), hazirla(ham, [sizdir(bolge_adimi())])
    sayilar = [
        sum(a != b for a, b in zip(t.sutun("bolge_ustu"), s.sutun("bolge_ustu")))
        for t, s in zip(temiz.kumeler, sizintili.kumeler)
    ]
    kiyas.sayi(
        degisen,
        sum(sayilar),
        ipucu="İki bölmede bolge_ustu değeri farklı olan satırları sayın.",
        yanlislar={
            "Yalnızca eğitim kümesini saydınız; üç kümeyi de sayın.": sayilar[0],
            "Yalnızca sınama kümesini saydınız; üç kümeyi de sayın.": sayilar[2],
            "Ortancalar değişince bazı satırların değeri de değişir; sayarak bakın.": 0,
        },
    )
    once, temizle, sizintiyla = map(_dogruluk, (ham, temiz, sizintili))
    temize_gore = sizintiyla - temizle
    kiyas.sayi(
        katki,
        sizintiyla - once,
        ipucu="Satır sayısı doğru. Katkı için, sızıntılı bölmenin sınama doğruluğundan karar "
        "öncesi çizgiyi çıkarın.",
        yanlislar={
            "Bu, sızıntısız sütunun katkısı; sızıntılı bölmeyi ölçün.": temizle - once,
            "Katkı, sızıntısız sütuna göre değil, on bir sütuna göre ölçülür.": temize_gore,
            "Bu, doğruluğun kendisi; ondan karar öncesi çizgiyi çıkarın.": sizintiyla,
        },
        pay=0.0005,
    )


@alistirma
def denetle_3(tuketimle: Any, oranla: Any) -> None:
    veri = aboneler()
    egitim = bol(veri).egitim
    tabloda = correlation(veri.sayilar("hane"), veri.sayilar("ort_tuketim"))
    hane, tuketim = egitim.sayilar("hane"), egitim.sayilar("ort_tuketim")
    oran = [t / h for t, h in zip(tuketim, hane)]
    ilki, ikincisi = correlation(hane, tuketim), correlation(hane, oran)
    kiyas.sayi(
        tuketimle,
        ilki,
        ipucu="İlk sayı, eğitim satırlarında hane ile ort_tuketim arasındaki korelasyon olmalı.",
        yanlislar={
            "İki sayının yeri ters; önce tüketimle olan korelasyonu verin.": ikincisi,
            "Korelasyonu bütün tabloda değil, eğitim satırlarında hesaplayın.": tabloda,
        },
        pay=0.0051,
    )
    kiyas.sayi(
        oranla,
        ikincisi,
        ipucu="İkinci sayı, eğitim satırlarında hane ile ort_tuketim / hane arasındaki korelasyon "
        "olmalı.",
        yanlislar={
            "Korelasyonun işaretini de koruyun.": -ikincisi,
            "Oranı tüketimle değil, hane ile karşılaştırın.": correlation(tuketim, oran),
        },
        pay=0.0051,
    )


@alistirma
def denetle_4(yanit: Any) -> None:
    kiyas.secenek(
        yanit,
        "c",
        {
            "a": "Bir yaprağa iki satır yeter. O iki aboneden kaçı eğitim kümesinde?",
            "b": "Üst üste ekleme tablosunun son iki satırını karşılaştırın.",
            "d": "Ağaç bir sütunun her eşiğini denemez. Dersteki iki düğüme yeniden bakın.",
        },
    )


@alistirma
def denetle_5(bulusum: Islev) -> None:
    yoklar = ("oynaklik", "sifir_okuma")
    neden = 'Bu alıştırmada o sütun yok; özniteliğinizi satir["okuma"] gibi ham alanlardan üretin.'
    dokuz_sutun = hazirla(bol(aboneler()), [cikar(*yoklar)])
    bulus.olc(bulusum, dokuz_sutun, [lojistik()], ders="3.1", yasaklar=dict.fromkeys(yoklar, neden))


def _ozet(okumalar: Any, ad: str) -> Any:
    return okumalar.groupby("no")["okuma"].agg(ad)


@alistirma
def denetle_6(dusus_var: Islev) -> None:
    import pandas as pd

    okumalar = pd.read_csv(csv_yolu("okumalar"))
    # Tam sınırda duran, hep sıfır okunan, tek okuması olan ve bir okuması eksik olan aboneler
    uclar = pd.DataFrame(
        {
            "no": [4, 4, 2, 2, 9, 7, 7, 7],
            "sira": [1, 2, 1, 2, 1, 1, 2, 3],
            "okuma": [10, 30, 0, 0, 5, 9, None, 31],
        }
    )
    kiyas.islev(
        dusus_var,
        lambda o: (_ozet(o, "min") < _ozet(o, "mean") / 2).astype(int),
        [(okumalar,), (okumalar.sample(300, random_state=0),), (uclar,)],
        ipucu="Her abonenin en düşük okumasını, kendi ortalamasının yarısıyla karşılaştırın.",
        yanlislar={
            "Bütün okumaların ortalamasını aldınız. Her abonenin kendi ortalaması gerekiyor.": (
                lambda o: _ozet(o, "min") < o["okuma"].mean() / 2
            ),
            "Ortalamanın kendisiyle değil, yarısıyla karşılaştırın.": lambda o: (
                _ozet(o, "min") < _ozet(o, "mean")
            ),
            "En yüksek okumanın değil, ortalamanın yarısını alın.": lambda o: (
                _ozet(o, "min") < _ozet(o, "max") / 2
            ),
            "Tam yarıya eşit olan okuma düşüş sayılmaz; <= yerine < yazın.": lambda o: (
                _ozet(o, "min") <= _ozet(o, "mean") / 2
            ),
            "Karşılaştırmanın yönü ters. Düşüşü olan abone 1 almalı.": lambda o: (
                _ozet(o, "min") > _ozet(o, "mean") / 2
            ),
            "Her okumaya bir değer verdiniz. Her aboneye tek bir değer gerekiyor.": lambda o: (
                o["okuma"] < o["no"].map(_ozet(o, "mean")) / 2
            ),
        },
        hatalar={
            Neden.SUTUN_KOSULU: "Bir sütunun tamamı if ile sınanamaz. İki özet sütununu doğrudan "
            "karşılaştırın ve sonucu astype(int) ile sayıya çevirin.",
            Neden.SUTUN_SAYI: "Bir sütun int(...) ile çevrilemez; astype(int) kullanın.",
            TypeError: 'agg kullanıyorsanız özetleri tek bir liste içinde isteyin: ["min", "max"].',
        },
    )
