"""Kategori Kodlama dersinin öz denetimleri."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..ozdenetim import alistirma
from ..veri import Veri
from . import kiyas


@alistirma
def denetle_1(kucuk: Any, buyuk: Any) -> None:
    m, genel = 10, 1 / 5
    for ad, yanit, supheli, abone in (("Küçük", kucuk, 1, 2), ("Büyük", buyuk, 45, 90)):
        yanlislar = {
            "bu, yalın oran; hayalî aboneleri de katın.": supheli / abone,
            "hayalî abonelerin şüphelilerini kesrin payına ekleyin.": supheli / (abone + m),
            "hayalî aboneleri paydaya da ekleyin.": (supheli + m * genel) / abone,
            "hayalî abonelerin hepsi şüpheli değil.": (supheli + m) / (abone + m),
            "genel oranı m ile çarpmayı unutmayın.": (supheli + genel) / (abone + m),
        }
        kiyas.sayi(
            yanit,
            (supheli + m * genel) / (abone + m),
            ipucu=f"{ad} mahallenin kodu tutmuyor; sayıları dersteki formüle yerleştirin.",
            pay=0.001,
            yanlislar={f"{ad} mahalle: {ileti}": deger for ileti, deger in yanlislar.items()},
        )


def _sayi(egitim: Veri, satir: Mapping[str, Any]) -> int:
    return egitim.sutun("mahalle").count(satir["mahalle"])


def _supheliler(egitim: Veri) -> Veri:
    return egitim.al([i for i, etiket in enumerate(egitim.etiketler) if etiket])


@alistirma
def denetle_2(ogren: kiyas.Islev, kodla: kiyas.Islev) -> None:
    assert callable(ogren) and callable(kodla), (
        "Fonksiyonları çağırmadan, yalnızca adlarıyla verin."
    )

    def kod(egitim: Veri, satir: Mapping[str, Any]) -> Any:
        ogrenilen = ogren(egitim)
        return None if ogrenilen is None else kodla(satir, ogrenilen)

    veri = aboneler(ekler=["mahalle"])
    satirlar = [{"mahalle": ad} for ad in (*veri.sutun("mahalle")[:10], "M999")]
    kiyas.islev(
        kod,
        lambda egitim, satir: _sayi(egitim, satir) / len(egitim),
        [(egitim, satir) for egitim in (veri, veri[:200]) for satir in satirlar],
        ipucu="Kod, verilen satırların ne kadarının o mahallede olduğudur; hiç yoksa 0 olur.",
        yanlislar={
            "Bu, abone sayısı; onu eğitim satırlarının sayısına bölün.": _sayi,
            "Bu, yüzde; kod 0 ile 1 arasında bir oran olmalı.": (
                lambda e, s: 100 * _sayi(e, s) / len(e)
            ),
            "Mahalle sayısına değil, satır sayısına bölün.": (
                lambda e, s: _sayi(e, s) / len(set(e.sutun("mahalle")))
            ),
            "Bu, hedef kodu; sıklık kodu etiketlere bakmaz.": (
                lambda e, s: _sayi(_supheliler(e), s) / _sayi(e, s)
            ),
        },
        hatalar={KeyError: "Alanın adı 'mahalle' olmalı; görülmemiş bir mahalle de 0 almalı."},
    )


def _kodlar(etiketler: Sequence[int], paydan: int, paydadan: int) -> list[float]:
    """Abonenin kendisi, `paydan` 1 ise kesrin payından, `paydadan` 1 ise paydasından çıkarılır."""
    toplam = sum(etiketler)
    return [(toplam - paydan * y) / (len(etiketler) - paydadan) for y in etiketler]


@alistirma
def denetle_3(f: kiyas.Islev) -> None:
    listeler = [[1, 0, 0, 1, 0], [0, 1], [0, 0, 0], [1, 1], list(aboneler().etiketler[:40])]
    kiyas.islev(
        f,
        lambda etiketler: _kodlar(etiketler, 1, 1),
        [(liste,) for liste in listeler],
        ipucu="Her abone için öbürlerinin şüpheli oranını, aynı sırayla ve yuvarlamadan verin.",
        yanlislar={
            "Bu, yalın kod; her abonenin kendi etiketini dışarıda bırakın.": (
                lambda e: _kodlar(e, 0, 0)
            ),
            "Aboneyi paydadan da çıkarın.": lambda e: _kodlar(e, 1, 0),
            "Abonenin kendi etiketini toplamdan da çıkarın.": lambda e: _kodlar(e, 0, 1),
            "Tek bir oran değil, her abone için bir kod verin.": fmean,
        },
        hatalar=dict.fromkeys(
            (Neden.BOS_LISTE, ZeroDivisionError),
            "Yalnızca abonenin kendisini dışarıda bırakın; etiketi onunla aynı olanlar kalmalı.",
        ),
    )


def _mahalle_kodlari(egitim: Any, m: float = 10, genel: float | None = None) -> Any:
    gruplar = egitim.groupby("mahalle")["fiyat"]
    genel = egitim["fiyat"].mean() if genel is None else genel
    return (gruplar.sum() + m * genel) / (gruplar.count() + m)


def _kodlanmis(egitim: Any, yeni: Any, m: float = 10, genel: float | None = None) -> Any:
    genel = egitim["fiyat"].mean() if genel is None else genel
    return yeni["mahalle"].map(_mahalle_kodlari(egitim, m, genel)).fillna(genel)


@alistirma
def denetle_4(kodla: kiyas.Islev) -> None:
    import pandas as pd

    evler = pd.read_csv(csv_yolu("evler"))
    karisik = evler.sample(400, random_state=0)  # İlk 40 evde, sonrakilerin birkaç mahallesi yok.
    kiyas.islev(
        kodla,
        _kodlanmis,
        [
            (evler[evler["satis_yili"] < 2010], evler[evler["satis_yili"] == 2010]),
            (karisik[:40], karisik[40:]),
        ],
        ipucu="Her mahallenin toplamına 10 ortalama ev ekleyin, ev sayısının 10 fazlasına bölün. "
        "Sonucu yuvarlamayın.",
        yanlislar={
            "Bu, yalın ortalama; her mahalleye 10 hayalî ev ekleyin.": (
                lambda e, y: _kodlanmis(e, y, m=0)
            ),
            "Kodları yeni evlerin fiyatından hesapladınız; onlar tahmin anında bilinmez.": (
                lambda e, y: _kodlanmis(y, y)
            ),
            "İki tabloyu birleştirince yeni evlerin fiyatı kodlara sızar.": (
                lambda e, y: _kodlanmis(pd.concat([e, y]), y)
            ),
            "Eğitimde görülmemiş mahalleler boş kalıyor; onlara genel ortalamayı yazın.": (
                lambda e, y: y["mahalle"].map(_mahalle_kodlari(e))
            ),
            "Görülmemiş mahallede evler bedava değildir; sıfır yerine genel ortalamayı yazın.": (
                lambda e, y: y["mahalle"].map(_mahalle_kodlari(e)).fillna(0)
            ),
            "Genel ortalama, mahalle ortalamalarının değil, bütün evlerin ortalamasıdır.": (
                lambda e, y: _kodlanmis(e, y, genel=_mahalle_kodlari(e, m=0).mean())
            ),
            "Bu, mahalle başına bir kod; onu map ile yeni evlere dağıtın.": (
                lambda e, y: _mahalle_kodlari(e)
            ),
        },
        hatalar={KeyError: "Sütunların adı mahalle ve fiyat. Bir mahalle eğitimde olmayabilir."},
        pay=0.01,
    )
