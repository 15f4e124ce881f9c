"""Aykırı Değerler dersinin öz denetimleri."""

from collections.abc import Callable, Sequence
from statistics import fmean, median, pstdev, quantiles
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..ozdenetim import alistirma
from ..veri import Veri, bol
from . import kiyas

SUTUN = "ort_tuketim"
Ozet = Callable[[Sequence[float]], float]


def _sinirlar(degerler: Sequence[float], carpan: float = 1.5) -> tuple[float, float]:
    birinci, _, ucuncu = quantiles(degerler, n=4, method="inclusive")
    return birinci - carpan * (ucuncu - birinci), ucuncu + carpan * (ucuncu - birinci)


@alistirma
def denetle_1(ust_sinir: Any, aykirilar: Any) -> None:
    degerler = [20, 3, 24, 1900, 16, 41, 15, 22, 18]
    alt, ust = _sinirlar(degerler)
    birinci, ortanca, ucuncu = quantiles(degerler, n=4, method="inclusive")
    kiyas.sayi(
        ust_sinir,
        ust,
        ipucu="Çeyrekler, sıralı dokuz değerin üçüncüsü ile yedincisidir.",
        yanlislar={
            "Açıklığın bir buçuk katını ortancaya değil, üçüncü çeyreğe ekleyin.": (
                ortanca + 1.5 * (ucuncu - birinci)
            ),
        },
    )
    assert isinstance(aykirilar, list | tuple | set), "Aykırı değerleri bir liste olarak yazın."
    assert set(aykirilar) != {x for x in degerler if x > ust}, "Alt sınırı da hesaplayın."
    assert set(aykirilar) == {x for x in degerler if not alt <= x <= ust}, (
        "Hata olsun olmasın, iki sınırın dışında kalan bütün değerleri ve yalnızca onları yazın."
    )


def _genis_sinir(degerler: Sequence[float]) -> float:
    return _sinirlar(degerler, 3)[1]


def _dolduran(sinir: Ozet = _genis_sinir, dolgu: Ozet = median) -> kiyas.Islev:
    def doldur(egitim: Veri, x: float) -> float:
        degerler = egitim.sayilar(SUTUN)
        return dolgu(degerler) if x > sinir(degerler) else x

    return doldur


@alistirma
def denetle_2(ogren: kiyas.Islev, uygula: kiyas.Islev) -> None:
    assert callable(ogren) and callable(uygula), (
        "Fonksiyonları çağırmadan, yalnızca adlarıyla verin."
    )
    egitim = bol(aboneler(ekler=["tuketim_hatali"])).egitim
    bozuk = egitim.degistir(SUTUN, egitim.sutun("tuketim_hatali"))
    kayik = bozuk.degistir(SUTUN, [x + 100 for x in bozuk.sayilar(SUTUN)])
    girdiler: list[tuple[Veri, float]] = []
    for tablo in (bozuk, kayik):
        # Çeyrek hesabının öbür yolları da kabul edilsin diye sınırın hemen dibi denenmez.
        sinir = round(_genis_sinir(tablo.sayilar(SUTUN)))
        girdiler += [(tablo, float(x)) for x in (25, 2400, sinir - 2, sinir + 2, 500, 0)]
    esitli = egitim[:12].degistir(SUTUN, [10.0] * 4 + [11.0] * 4 + [14.0] * 4)
    girdiler.append((esitli, _genis_sinir(esitli.sayilar(SUTUN))))

    def yanit(tablo: Veri, x: float) -> Any:
        ogrenilen = ogren(tablo)
        if ogrenilen is None:
            return None
        sonuc = uygula({**tablo[0], SUTUN: x, "tuketim_hatali": x}, ogrenilen)
        return "bütün satır" if isinstance(sonuc, dict) else sonuc

    dogrusu = _dolduran()
    kiyas.islev(
        yanit,
        dogrusu,
        girdiler,
        ipucu="Sınırı da ortancayı da verilen eğitim satırlarından hesaplayın. Üst sınır, üçüncü "
        "çeyreğin üç açıklık ötesidir; yalnızca onu aşan değer değişir.",
        yanlislar={
            "Çarpan 1,5 gerçek uçları da değiştirir; çarpan 3 olsun.": _dolduran(
                sinir=lambda x: _sinirlar(x)[1]
            ),
            "Bu, üç sapma kuralı; hatalar onun sınırını yükseltir. Çeyrekleri kullanın.": _dolduran(
                sinir=lambda x: fmean(x) + 3 * pstdev(x)
            ),
            "İki fonksiyon da sonucunu return ile vermeli.": lambda tablo, x: None,
            "İkinci fonksiyon satırı değil, yalnızca tüketimi vermeli.": lambda tablo, x: (
                "bütün satır"
            ),
            "Ortalamayı hatalar şişirir; ortancayı yazın.": _dolduran(dolgu=fmean),
            "Bu, kırpmadır; sınırın kendisini değil, ortancayı yazın.": _dolduran(
                dolgu=_genis_sinir
            ),
            "Tam sınırda duran değer sınırı aşmış sayılmaz.": _dolduran(
                sinir=lambda x: _genis_sinir(x) - 1e-9
            ),
        },
        hatalar={
            Neden.LISTE_SAYI: "sinirlar fonksiyonunu kullandıysanız, o iki sayı verir: "
            "alt ve üst sınır."
        },
    )


@alistirma
def denetle_3(isaretlenen: Any, supheli: Any) -> None:
    egitim = bol(aboneler()).egitim
    kume = egitim.suz(lambda s: s["sifir_okuma"])
    kiyas.sayi(
        isaretlenen,
        len(kume),
        ipucu="Yalnızca eğitim satırlarına bakın ve sınırların dışında kalanları sayın.",
        yanlislar={
            "Sınırları yazdırın; 0 ya da 1 olan bir sütunda da dışarıda kalan olabilir.": 0,
            "Tam sınırda duran değer aykırı değildir.": len(egitim),
        },
    )
    kiyas.sayi(
        supheli,
        sum(kume.etiketler),
        ipucu="İşaretlenen satırlardan, etiketi 1 olanları sayın.",
        yanlislar={
            "Bu, eğitimdeki bütün şüpheliler; yalnızca işaretlenenlere bakın.": sum(
                egitim.etiketler
            ),
        },
    )


def _dilimler(tablo: Any) -> list[float]:
    return [tablo["arsa"].quantile(oran) for oran in (0.01, 0.99)]


def _kirpilmis(egitim: Any, yeni: Any) -> Any:
    return yeni["arsa"].clip(*_dilimler(egitim))


@alistirma
def denetle_4(kirp: kiyas.Islev) -> None:
    import pandas as pd

    evler = pd.read_csv(csv_yolu("evler"))
    karisik = evler.sample(600, random_state=0)
    karisik["arsa"] = karisik["arsa"].where(karisik.index % 25 > 0)
    kiyas.islev(
        kirp,
        _kirpilmis,
        [
            (evler[evler["satis_yili"] < 2010], evler[evler["satis_yili"] == 2010]),
            (karisik[:200], karisik[200:]),
        ],
        ipucu="Sınırları eğitimden quantile(0.01) ve quantile(0.99) ile bulun. Sınırı aşan "
        "arsanın yerine sınırı yazın.",
        yanlislar={
            "Sınırları yeni evlerden hesapladınız; onlar eğitim kümesinden öğrenilir.": (
                lambda e, y: _kirpilmis(y, y)
            ),
            "İki tablonun ortak sınırları bir sızıntıdır; yalnızca eğitim kümesine bakın.": (
                lambda e, y: _kirpilmis(pd.concat([e, y]), y)
            ),
            "Yalnızca büyük arsaları kırptınız; alt sınırı da uygulayın.": (
                lambda e, y: y["arsa"].clip(upper=_dilimler(e)[1])
            ),
            "Ayrılmış satırlar silinmez; sınırı aşan değerin yerine sınırı yazın.": (
                lambda e, y: y.loc[y["arsa"].between(*_dilimler(e)), "arsa"]
            ),
            "Bu, çeyrek kuralı; bu kez sınırlar yüzde birlik dilimlerden gelecek.": (
                lambda e, y: y["arsa"].clip(*_sinirlar(e["arsa"].dropna().tolist()))
            ),
            "Eğitim tablosunu kırptınız; yeni evlerin arsaları isteniyor.": (
                lambda e, y: _kirpilmis(e, e)
            ),
        },
    )
