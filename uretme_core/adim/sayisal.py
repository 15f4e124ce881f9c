"""Hazır adımlar: eksik değerleri doldurmak ve sütunları ölçeklemek."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import filterfalse
from math import sqrt
from statistics import fmean, median
from typing import Any

from .. import denetim
from ..veri import Veri, anahtarlar, eksik_mi, hepsi_sayi, sayi_mi, varyans
from .adim import Adim


def _en_sik(degerler: Sequence[Any]) -> Any:
    return Counter(anahtarlar(degerler)).most_common(1)[0][0]


def _standart(degerler: Sequence[float]) -> tuple[float, float]:
    return fmean(degerler), sqrt(varyans(degerler))


def _min_maks(degerler: Sequence[float]) -> tuple[float, float]:
    return min(degerler), max(degerler) - min(degerler)


DOLGULAR: dict[str, Callable[..., Any]] = {"ortanca": median, "ortalama": fmean, "en_sik": _en_sik}
OLCEKLER = {"standart": _standart, "min_maks": _min_maks}


def doldur(*adlar: str, yontem: str = "ortanca", deger: Any = None, bayrak: bool = False) -> Adim:
    """Eksik değerleri, eğitim satırlarından öğrenilen bir değerle dolduran adım.

    Ad verilmezse modelin bütün sütunlarını doldurur. `yontem`, `"ortanca"`, `"ortalama"` ya da
    `"en_sik"` olur; sayı olmayan bir sütunda hep en sık değer kullanılır. `deger` verilirse
    boşluklara o yazılır. Eğitimde hiç değeri olmayan bir sütun 0 ile dolar. `bayrak=True`, değerin
    eksik olduğunu gösteren `ad_eksik` sütununu da ekler; ad verilmemişse yalnızca eğitimde boşluğu
    olan sütunlar için.

    >>> from uretme_core import Bolme, hazirla
    >>> veri = Veri([{"x": x, "y": 0} for x in (1, 5, None, 9)], sutunlar=["x"], etiket="y")
    >>> hazirla(Bolme(veri), [doldur("x", bayrak=True)]).egitim[2]
    {'x': 5, 'y': 0, 'x_eksik': 1}
    """
    denetim.sutun_adlari("doldur", adlar)
    denetim.secenek("yontem", yontem, DOLGULAR)
    denetim.tur("bayrak", bayrak, bool, "True")
    return Adim("doldur", _doldur, partial(_dolgulari_ogren, adlar, yontem, deger, bayrak))


class _Dolgular(dict[str, Any]):
    bayraklilar: Sequence[str] = ()


def _dolgulari_ogren(
    adlar: Sequence[str], yontem: str, deger: Any, bayrak: bool, egitim: Veri
) -> _Dolgular:
    dolgular, bosluklular = _Dolgular(), []
    for ad in egitim.sutunlarla(adlar or egitim.sutunlar).sutunlar:
        if not hepsi_sayi(bilinenler := egitim.sutun(ad)):
            bilinenler = tuple(filterfalse(eksik_mi, bilinenler))
        bul = DOLGULAR[yontem] if hepsi_sayi(bilinenler) else _en_sik
        dolgular[ad] = bul(bilinenler or [0]) if deger is None else deger
        if len(bilinenler) < len(egitim):
            bosluklular.append(ad)
    dolgular.bayraklilar = (adlar or bosluklular) if bayrak else ()
    return dolgular


def _doldur(veri: Veri, dolgular: _Dolgular) -> Veri:
    for ad in dolgular.bayraklilar:
        veri = veri.ekle(f"{ad}_eksik", [int(eksik_mi(d)) for d in veri.sutun(ad)])
    for ad, dolgu in dolgular.items():
        if not hepsi_sayi(degerler := veri.sutun(ad)):
            degerler = tuple(dolgu if eksik_mi(d) else d for d in degerler)
        veri = veri.degistir(ad, degerler)
    return veri


def olcekle(*adlar: str, yontem: str = "standart") -> Adim:
    """Sütunlardan bir sayı çıkarıp bir sayıya bölen adım; ikisini de eğitim satırlarından öğrenir.

    Ad verilmezse modelin o anki bütün sütunlarını ölçekler. `"standart"` ortalamayı çıkarıp
    standart sapmaya, `"min_maks"` en küçük değeri çıkarıp aralığa böler. Sabit bir sütun 1'e
    bölünür. Eksik değerler eksik kalır.

    >>> from uretme_core import Bolme, hazirla
    >>> veri = Veri([{"x": x, "y": 0} for x in (10, 30)], sutunlar=["x"], etiket="y")
    >>> hazirla(Bolme(veri), [olcekle("x")]).egitim.sutun("x")
    (-1.0, 1.0)
    """
    denetim.sutun_adlari("olcekle", adlar)
    denetim.secenek("yontem", yontem, OLCEKLER)
    return Adim("olcekle", _olcekle, partial(_olcekleri_ogren, adlar, yontem))


def _olcekleri_ogren(adlar: Sequence[str], yontem: str, egitim: Veri) -> dict[str, Any]:
    olcekler = {}
    for ad in egitim.sutunlarla(adlar or egitim.sutunlar).sutunlar:
        bilinenler = [x for x in _sayilar(egitim, ad) if x is not None] or [0]
        # Sabit bir sütunun sapması, yuvarlama yüzünden 0 çıkmayabilir.
        sabit = all(x == bilinenler[0] for x in bilinenler)
        olcekler[ad] = (bilinenler[0], 1) if sabit else OLCEKLER[yontem](bilinenler)
    return olcekler


def _olcekle(veri: Veri, olcekler: dict[str, tuple[float, float]]) -> Veri:
    for ad, (cikarilan, bolen) in olcekler.items():
        degerler = [None if x is None else (x - cikarilan) / bolen for x in _sayilar(veri, ad)]
        veri = veri.degistir(ad, degerler)
    return veri


def _sayilar(veri: Veri, ad: str) -> Sequence[Any]:
    """Sütunun sayıları; eksikler None olur."""
    if hepsi_sayi(degerler := veri.sutun(ad)):
        return degerler
    for i, deger in enumerate(degerler):
        if not eksik_mi(deger) and not sayi_mi(deger):
            raise ValueError(
                f"'{ad}' sütununda, {veri.yer(i)} {deger!r} var; yalnızca sayılar ölçeklenir. "
                "Bir kategoriyi önce gosterge ya da hedef_kodla ile sayıya çevirin."
            )
    return [None if eksik_mi(deger) else deger for deger in degerler]
