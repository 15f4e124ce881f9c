"""Öznitelik Seçimi dersinin öz denetimleri."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import correlation
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..model import lojistik
from ..ozdenetim import alistirma
from ..veri import Veri, bol
from . import bulus, kiyas
from .kiyas import Islev

DORTLU = ("oynaklik", "b_dogu", "ort_tuketim", "sifir_okuma")


def ilk_dort(egitim: Veri) -> list[str]:
    """Dersteki süzgecin seçtiği, etiketle mutlak korelasyonu en yüksek dört sütun."""

    def puan(ad: str) -> float:
        x = egitim.sayilar(ad)
        return abs(correlation(x, egitim.etiketler)) if len(set(x)) > 1 else 0

    return sorted(egitim.sutunlar, key=puan, reverse=True)[:4]


def _ayikla(
    egitim: Veri,
    sira: Sequence[str],
    esik: float,
    *,
    rakipler: Callable[[list[str], Sequence[str]], Sequence[str]] = lambda tutulan, _: tutulan,
    buyukluk: Callable[[float], float] = abs,
) -> list[str]:
    """`rakipler`, tutulanlardan ve sırada önce gelenlerden hangilerine bakılacağını seçer."""
    tutulan: list[str] = []
    for i, ad in enumerate(sira):
        x, otekiler = egitim.sayilar(ad), rakipler(tutulan, sira[:i])
        if all(buyukluk(correlation(x, egitim.sayilar(oteki))) < esik for oteki in otekiler):
            tutulan.append(ad)
    return tutulan


@alistirma
def denetle_1(ayikla: Islev) -> None:
    bolme = bol(aboneler())
    egitim = bolme.egitim
    hepsi = list(egitim.sutunlar)
    siralar = [list(DORTLU), hepsi, hepsi[::-1], ["hane"], []]
    girdiler = [(egitim, sira, esik) for sira in siralar for esik in (0.4, 0.25, 0.1, 0.9)]
    girdiler += [(bolme.dogrulama, hepsi, esik) for esik in (0.25, 0.1, 0.05)]
    kiyas.islev(
        ayikla,
        _ayikla,
        girdiler,
        ipucu="Tutulanların adlarını, verilen sırayla, bir liste olarak verin. Bir sütun, "
        "tutulanlardan biriyle bile mutlak korelasyonu eşiğe ulaşıyorsa atılır.",
        yanlislar={
            "Eksi bir korelasyon da benzerliktir; mutlak değere bakın.": partial(
                _ayikla, buyukluk=float
            ),
            "Sütunu yalnızca ilk tutulanla değil, tutulanların hepsiyle karşılaştırın.": partial(
                _ayikla, rakipler=lambda tutulan, _: tutulan[:1]
            ),
            "Sütunu yalnızca son tutulanla değil, tutulanların hepsiyle karşılaştırın.": partial(
                _ayikla, rakipler=lambda tutulan, _: tutulan[-1:]
            ),
            "Atılmış bir sütun başkasını eleyemez; yalnızca tutulanlara bakın.": partial(
                _ayikla, rakipler=lambda _, oncekiler: oncekiler
            ),
            "Sabit bir sayı yerine, verilen eşiği kullanın.": lambda e, s, _: _ayikla(e, s, 0.4),
            "Korelasyonları, fonksiyona verilen tablodan hesaplayın.": lambda _, s, esik: _ayikla(
                egitim, s, esik
            ),
        },
        hatalar={IndexError: "Tutulanların listesi başta boştur; verilen sıra da boş olabilir."},
    )


@alistirma
def denetle_2(yanit: Any) -> None:
    kiyas.secenek(
        yanit,
        "ileri 4",
        {
            "ileri 1": "Bu listenin aralığı bütünüyle sorulan sayının üstünde.",
            "ileri 2": "Alt ucun küçük olması yetmez. En büyük katkıyı aralığın öbür ucu söyler.",
            "ileri 3": "Ortalamaya ya da karara değil, aralığın üst ucuna bakın.",
        },
    )


@alistirma
def denetle_3(dortlu_sayisi: Any) -> None:
    egitim = bol(aboneler()).egitim
    listeler = [ilk_dort(egitim[i : i + 63]) for i in range(0, len(egitim), 63)]
    siralilar, sirasizlar = set(map(tuple, listeler)), set(map(frozenset, listeler))
    kiyas.sayi(
        dortlu_sayisi,
        len(sirasizlar),
        ipucu="Süzgeci on iki parçanın her birinde çalıştırın ve farklı dörtlüleri sayın.",
        yanlislar={
            "Her listeyi ayrı saydınız; yalnızca sırası farklı olanlar aynıdır.": len(siralilar),
            "Parçalar aynı dörtlüde birleşmiyor; her birinin listesini yazdırıp bakın.": 1,
        },
    )


@alistirma
def denetle_4(besinci: Islev) -> None:
    dort_sutun = bol(aboneler().sutunlarla(DORTLU))
    bulus.olc(besinci, dort_sutun, [lojistik()], ders="3.3")


def _zayiflari_at(
    df: Any, etiket: str, esik: float, *, mutlak: bool = True, bosken: float = 0
) -> Any:
    """`bosken`, korelasyonu hesaplanamayan sütunun puanıdır."""
    puanlar = df.corr()[etiket].fillna(bosken)
    return df.loc[:, (puanlar.abs() if mutlak else puanlar) >= esik]


@alistirma
def denetle_5(zayiflari_at: Islev) -> None:
    import pandas as pd

    beton = pd.read_csv(csv_yolu("beton")).drop(columns="karisim")
    ayni_yasta = beton[beton["yas"] == 28].sample(frac=0.8, random_state=0)
    bosluklu = beton.head(200).rename(columns={"dayanim": "y"}).iloc[::-1, ::-1]
    bosluklu = bosluklu.assign(su=bosluklu["su"].where(bosluklu.index % 7 > 0))
    kiyas.islev(
        zayiflari_at,
        _zayiflari_at,
        [(ayni_yasta, "dayanim", 0.25), (beton, "dayanim", 0.15), (bosluklu, "y", 0.3)],
        ipucu="Yalnızca sütun atın. Satırlar ve kalan sütunların değerleri değişmemeli.",
        yanlislar={
            "Eksi bir korelasyon da işe yarar. Mutlak değere bakın.": partial(
                _zayiflari_at, mutlak=False
            ),
            "Hiç değişmeyen sütun kalmış. Onun korelasyonu boştur ve boş bir değer hiçbir sayıdan "
            "küçük sayılmaz.": partial(_zayiflari_at, bosken=1),
            "Etiketi de attınız. O, tabloda kalmalı.": lambda df, etiket, esik: _zayiflari_at(
                df, etiket, esik
            ).drop(columns=etiket),
            "Tablo hiç değişmemiş. drop yeni bir tablo verir; onu return ile verin.": (
                lambda df, etiket, esik: df
            ),
            "Güçlü sütunları atıp zayıfları tuttunuz.": lambda df, etiket, esik: df.drop(
                columns=_zayiflari_at(df, etiket, esik).columns
            ),
            "Sabit bir sayı yerine, verilen eşiği kullanın.": lambda df, etiket, _: _zayiflari_at(
                df, etiket, 0.25
            ),
        },
        hatalar={
            KeyError: "Etiketin adını, fonksiyona verilen etiket değişkeninden alın.",
            pd.errors.IndexingError: "Tablonun köşeli parantezine yazılan koşul satır seçer. "
            "Koşulla önce sütunların adlarını bulun, sonra o adları atın.",
        },
    )
