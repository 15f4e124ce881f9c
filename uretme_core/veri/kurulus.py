"""Verilen satırlardan bir tablonun sütunlarını ve geçmişini çıkarmak."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from operator import itemgetter, or_
from typing import Any, Literal

from .. import denetim
from .iz import Iz, yeni_kimlikler
from .satir import Satir
from .sutun import Sutun, dondur, sayi_mi

Hedef = Literal["sinif", "sayi"]


def sutunlara_ayir(satirlar: Sequence[Mapping[str, Any]]) -> dict[str, Sutun]:
    """Satırlar aynı alanları taşıyorsa her alanın değerlerini verir."""
    if not satirlar:
        raise ValueError("'satirlar' boş; bir tabloda en az bir satır olmalı.")
    for sira, satir in enumerate(satirlar, start=1):
        if satir.keys() != satirlar[0].keys():
            ad = min(set(satir) ^ set(satirlar[0]), key=str)
            raise ValueError(
                f"{ad!r} alanı 1. satır ile {sira}. satırın yalnızca birinde var. "
                "Eksik değeri None ile yazın."
            )
    adlar = denetim.sutun_adlari("satirlar", list(satirlar[0]))
    return {ad: dondur(map(itemgetter(ad), satirlar)) for ad in adlar}


def devral(satirlar: Sequence[Mapping[str, Any]]) -> tuple[tuple[int, ...], Iz]:
    """Başka bir tablodan gelen satırlar kimliklerini ve izlerini korur; sözlükler yenisini alır."""
    kimlikler, izler = list(yeni_kimlikler(len(satirlar))), {}
    for i, satir in enumerate(satirlar):
        if type(satir) is Satir and (koken := satir.koken()):
            kimlikler[i], iz = koken
            izler[id(iz)] = iz
    return tuple(kimlikler), reduce(or_, izler.values(), Iz())


def diziniyle(cerceve: Any) -> Any:
    """DataFrame'in adı olan dizinlerini, öyle bir sütunu yoksa, sütunlarına katar."""
    dizinler = [ad for ad in cerceve.index.names if ad is not None and ad not in cerceve.columns]
    return cerceve.reset_index(level=dizinler) if dizinler else cerceve


def sozlukler(ad: str, satirlar: Any) -> Sequence[Mapping[str, Any]]:
    """Sözlüklerden oluşan bir listeyi, bir tabloyu ya da bir DataFrame'i satırlar olarak verir."""
    if hasattr(satirlar, "to_pandas"):
        raise TypeError(f"'{ad}' bir pandas çerçevesi olmalı; .to_pandas() ile çevirin.")
    if hasattr(satirlar, "columns") and hasattr(satirlar, "to_dict"):
        satirlar = satirlar.to_dict("records")
    if isinstance(satirlar, Mapping | str) or not isinstance(satirlar, Iterable):
        raise TypeError(
            f"'{ad}' sözlüklerden oluşan bir liste olmalı; tek satır için [satir] yazın."
        )
    liste = satirlar if isinstance(satirlar, Sequence) else list(satirlar)
    for sira, satir in enumerate(liste, start=1):
        if not isinstance(satir, dict | Mapping):
            raise TypeError(f"'{ad}' sözlüklerden oluşmalı; {sira}. satır: {satir!r}.")
    return liste


def etiketlere_cevir(ad: str, degerler: Sutun, hedef: Hedef, yer: Callable[[int], str]) -> Sutun:
    """Etiket alanının değerlerini, hedefe uyuyorlarsa verir. `yer`, bir satırı anlatır."""
    denetim.secenek("hedef", hedef, ("sinif", "sayi"))
    for i, deger in enumerate(degerler):
        if hedef == "sayi" and not sayi_mi(deger):
            raise ValueError(f"'{ad}' etiketi sonlu bir sayı olmalı; {yer(i)} {deger!r} var.")
        if hedef == "sinif" and not (sayi_mi(deger) and deger in (0, 1)):
            oneri = ' Etiket bir sayıysa hedef="sayi" verin.' * sayi_mi(deger)
            raise ValueError(f"'{ad}' etiketi 0 ya da 1 olmalı; {yer(i)} {deger!r} var.{oneri}")
    if hedef == "sinif":
        return tuple(map(int, degerler))
    return tuple(deger if type(deger) is int else float(deger) for deger in degerler)
