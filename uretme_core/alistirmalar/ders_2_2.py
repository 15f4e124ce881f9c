"""Ölçekleme dersinin öz denetimleri."""

from collections.abc import Sequence
from statistics import fmean, median, quantiles
from typing import Any, Literal

from ..abone import aboneler
from ..adim import Adim, hazirla, olcekle
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..ozdenetim import alistirma
from ..veri import Veri, bol
from . import kiyas


def _aciklik(
    degerler: Sequence[float], yontem: Literal["inclusive", "exclusive"] = "inclusive"
) -> float:
    birinci, _, ucuncu = quantiles(degerler, n=4, method=yontem)
    return ucuncu - birinci


@alistirma
def denetle_1(dayanikli: kiyas.Islev) -> None:
    egitim = bol(aboneler()).egitim
    ornekler = [[1, 2, 4, 7, 1000], [9, -3, 5, 0, 2, 14], [0, 0, 0, 0, 1], [3, 3, 3]]
    kiyas.islev(
        dayanikli,
        lambda d: (median(d), _aciklik(d) or 1),
        [(d,) for d in [*ornekler, [0.1, 0.2, 0.4]]]
        + [(list(egitim.sutun(ad)),) for ad in egitim.sutunlar],
        ipucu="İki sayı verin: önce ortanca, sonra üçüncü çeyrekle birinci çeyreğin farkı.",
        yanlislar={
            "Çeyreklerin farkı sıfırsa bölen 1 olmalı.": lambda d: (median(d), _aciklik(d)),
            "Çıkarılan sayı ortalama değil, ortanca olmalı.": (
                lambda d: (fmean(d), _aciklik(d) or 1)
            ),
            'Çeyrekleri bulurken method="inclusive" yazın.': (
                lambda d: (median(d), _aciklik(d, "exclusive") or 1)
            ),
            "Bölen yalnızca fark sıfırken 1 olmalı; 1'den küçük bir fark olduğu gibi kalır.": (
                lambda d: (median(d), max(_aciklik(d), 1))
            ),
            "Sıra ters: önce çıkarılan sayıyı, sonra böleni verin.": (
                lambda d: (_aciklik(d) or 1, median(d))
            ),
        },
    )


@alistirma
def denetle_2(yanit: Any) -> None:
    depozitolar = bol(aboneler(ekler=["depozito"])).egitim.sayilar("depozito")
    az, cok, yeni = min(depozitolar), max(depozitolar), 4200
    kiyas.sayi(
        yanit,
        (yeni - az) / (cok - az),
        pay=0.005,
        ipucu="Yeni depozitoyu eğitimdeki iki uçla ölçekleyin; iki ondalık basamak yazın.",
        yanlislar={
            "Adım sonucu 1'de kesmez; yeni aboneden de bir şey öğrenmez.": 1,
            "Bölmeden önce eğitimdeki en küçük değeri çıkarın.": yeni / (cok - az),
            "Bölen, en büyük değer değil; en büyük ile en küçüğün farkıdır.": (yeni - az) / cok,
            "En büyük değere bölmek yetmez; en küçük değer de hesaba girer.": yeni / cok,
        },
    )


def _uyanlar(bulunan: Veri, beklenen: Veri, adlar: Sequence[str], bolen: int = 1) -> list[str]:
    """Değerleri, beklenenlerin `bolen` ile bölümüne eşit olan sütunlar."""
    return [
        ad
        for ad in adlar
        if kiyas.ayni(bulunan.sutun(ad), [x / bolen for x in beklenen.sayilar(ad)])
    ]


@alistirma
def denetle_3(adimlar: Any) -> None:
    assert isinstance(adimlar, list | tuple) and all(isinstance(a, Adim) for a in adimlar), (
        "Yalnızca adımlardan oluşan düz bir liste verin; içinde model ya da başka liste olmasın."
    )
    bolme = bol(aboneler(ekler=["depozito"]))
    bulunan = hazirla(bolme, adimlar).dogrulama
    duz = hazirla(bolme, [olcekle(yontem="min_maks")]).dogrulama
    assert set(bulunan.sutunlar) == set(duz.sutunlar), (
        "Sütun eklemeyin ya da çıkarmayın; on bir sütunun değerlerini değiştirin."
    )
    bolgeler = [ad for ad in duz.sutunlar if ad.startswith("b_")]
    oburleri = [ad for ad in duz.sutunlar if ad not in bolgeler]
    standart = hazirla(bolme, [olcekle()]).dogrulama
    assert not _uyanlar(bulunan, standart, oburleri), (
        'Bu, standartlaştırma. Min-maks için yontem="min_maks" yazın.'
    )
    olcekliler = _uyanlar(bulunan, duz, oburleri)
    for ad in oburleri:
        assert not kiyas.yuvarlanmis(bulunan.sutun(ad), duz.sutun(ad)), kiyas.YUVARLANMIS
        assert ad in olcekliler, (
            f"'{ad}' min-maks ölçeğinde değil. Bütün sütunları ölçekleyip bölgeleri bölün."
        )
    assert _uyanlar(bulunan, duz, bolgeler) != bolgeler, (
        "Bölgeler küçülmemiş. Ölçekledikten sonra bölün; önce bölerseniz ölçekleme bunu geri alır."
    )
    assert len({bulunan.sutun(ad) for ad in bolgeler[:-1]}) > 1, (
        "Bölge sütunları birbirinin aynısı olmuş: döngüdeki her lambda son adı okuyor. "
        "Adımı, sütunun adını alan ayrı bir fonksiyonun içinde kurun."
    )
    kisilanlar = _uyanlar(bulunan, duz, bolgeler, 10)
    for ad in bolgeler:
        assert ad in kisilanlar or bulunan.sutun(ad) == duz.sutun(ad), (
            f"'{ad}' değişmiş, ama onda birine inmemiş. Her bölgeyi bir kez, 10'a bölün."
        )
        assert ad in kisilanlar, f"'{ad}' sütununu da 10'a bölün."


def _min_maks(egitim: Any, yeni: Any) -> Any:
    return (yeni - egitim.min()) / (egitim.max() - egitim.min()).replace(0, 1)


@alistirma
def denetle_4(min_maksla: kiyas.Islev) -> None:
    import pandas as pd

    df = pd.read_csv(csv_yolu("aboneler"))
    sayilar = df[["ort_tuketim", "hane", "depozito"]]
    bosluklu = df[["tuketim_eksik", "oynaklik"]]
    uc_kisilik = sayilar[sayilar["hane"] == 3]
    kiyas.islev(
        min_maksla,
        _min_maks,
        [
            (sayilar.head(20), sayilar.iloc[::-9]),
            (bosluklu.tail(50), bosluklu.head(30)),
            (uc_kisilik, sayilar.head(30)),
        ],
        pay=0.0051,  # İki basamağa yuvarlanmış bir yanıt da doğrudur.
        ipucu="Her sütundan eğitimdeki en küçük değeri çıkarın; kalanı, eğitimdeki en büyük ile "
        "en küçüğün farkına bölün. Bu fark sıfırsa bölen 1 olsun. Parantezlere de bakın.",
        yanlislar={
            "Ölçeği yeni satırlardan öğrenmişsiniz. İki uç da 'egitim' tablosundan gelmeli; "
            "'yeni' için fit ya da fit_transform çağırmayın.": lambda e, y: _min_maks(y, y),
            "Ölçeği iki tablodan birlikte öğrenmişsiniz; bu bir sızıntıdır.": (
                lambda e, y: _min_maks(pd.concat([e, y]), y)
            ),
            "Eğitimde hiç değişmeyen sütun sıfıra bölünüyor; o sütunun böleni 1 olmalı.": (
                lambda e, y: (y - e.min()) / (e.max() - e.min())
            ),
            "Bölen, en büyük değer değil; en büyük ile en küçüğün farkıdır.": (
                lambda e, y: (y - e.min()) / e.max()
            ),
            "Eğitim satırlarını ölçeklemişsiniz; 'yeni' tablosunun ölçeklenmiş hâlini verin.": (
                lambda e, y: _min_maks(e, e)
            ),
            "Bu, standartlaştırma. Min-maks için MinMaxScaler kullanın.": (
                lambda e, y: (y - e.mean()) / e.std(ddof=0).replace(0, 1)
            ),
        },
        hatalar={
            Neden.SUTUN_KOSULU: "min() ve max() her sütun için ayrı bir sayı verir; bunların hepsi "
            "tek bir if ile sınanamaz. Sıfır olan bölenleri replace(0, 1) ile değiştirin.",
        },
    )
