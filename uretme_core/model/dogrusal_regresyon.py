"""Doğrusal regresyon: sayısal bir etiketi, sütunların ağırlıklı toplamıyla tahmin eden model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import fsum, inf, isfinite
from numbers import Real
from types import MappingProxyType
from typing import Any

from ..veri import Veri
from .arayuz import Model, egitim_etiketleri
from .cebir import Dizi, Matris, carp, coz, gosterge_mi


@dataclass(frozen=True)
class AgirlikliToplam:
    sabit: float
    katsayilar: Mapping[str, float]

    def __post_init__(self) -> None:
        object.__setattr__(self, "katsayilar", MappingProxyType(dict(self.katsayilar)))

    def __reduce__(self) -> tuple[Any, ...]:  # pickle, salt okunur bir sözlüğü saklayamaz.
        return type(self), (self.sabit, dict(self.katsayilar))

    def olasiliklar(self, veri: Veri) -> list[float]:
        z = [self.sabit] * len(veri)
        for ad, katsayi in self.katsayilar.items():
            z = [toplam + katsayi * x for toplam, x in zip(z, veri.sayilar(ad))]
        return z


Cozucu = Callable[[list[Dizi], Any, Dizi], list[float]]


def katsayilari_bul(egitim: Veri, ceza: float, cozucu: Cozucu) -> tuple[float, dict[str, float]]:
    """Sabit terim ve sütunların katsayıları. Sabit terim, cezası olmayan bir 1'ler sütunudur."""
    # Sütunları ortalamak modeli değiştirmez, ama büyük sayılarda hesabı sağlam tutar.
    hamlar = {ad: egitim.sayilar(ad) for ad in egitim.sutunlar}
    ortalar = [0.0 if gosterge_mi(x) else fsum(x) / len(x) for x in hamlar.values()]
    sutunlar: list[Dizi] = [[1.0] * len(egitim)]
    sutunlar += (
        [x - orta for x in ham] if orta else ham for ham, orta in zip(hamlar.values(), ortalar)
    )
    sabit, *w = cozucu(sutunlar, egitim.etiketler, [0.0] + [ceza] * len(hamlar))
    return sabit - carp(w, ortalar), dict(zip(hamlar, w))


def en_kucuk_kareler(sutunlar: list[Dizi], y: Dizi, cezalar: Dizi) -> list[float]:
    """Karesel hata tam bir paraboldür; dibi tek bir denklem takımıyla bulunur."""
    x, orta = Matris(sutunlar), fsum(y) / len(y)
    egrilik = x.egrilik([1.0] * len(y))
    for j, ceza in enumerate(cezalar):
        egrilik[j][j] = egrilik[j][j] * (1 + 1e-13) + ceza  # tekil olmasın
    sabit, *w = coz(egrilik, x.sutunlarla([etiket - orta for etiket in y]))
    if not all(map(isfinite, [sabit, *(satir[-1] for satir in egrilik)])):
        raise ValueError("Sütunlardaki sayılar doğrusal regresyon için çok büyük; önce küçültün.")
    return [sabit + orta, *w]


@dataclass(frozen=True)
class DogrusalRegresyon:
    ceza: float

    def egit(self, egitim: Veri) -> AgirlikliToplam:
        egitim_etiketleri(egitim)
        if egitim.hedef != "sayi":
            raise ValueError(
                f"'dogrusal' sayısal bir etiket ister; '{egitim.etiket}' ise bir sınıf. "
                'lojistik() kullanın ya da tabloyu hedef="sayi" ile kurun.'
            )
        return AgirlikliToplam(*katsayilari_bul(egitim, self.ceza, en_kucuk_kareler))


def ceza_denetle(ceza: float) -> float:
    """Cezayı, sıfırdan büyük ve sonlu bir sayıysa geri verir."""
    if isinstance(ceza, bool) or not isinstance(ceza, float | Real) or not 0 < float(ceza) < inf:
        raise ValueError(f"'ceza' sıfırdan büyük bir sayı olmalı; verilen: {ceza!r}.")
    return float(ceza)


def dogrusal(*, ceza: float = 1.0) -> Model:
    """Sayısal etiket için doğrusal regresyon. Eğitilince `sabit` ve `katsayilar` alanları olur.

    `ceza` büyük katsayıları dizginler; scikit-learn'deki `Ridge` modelinin `alpha` değeridir.
    Sütunları kendiliğinden ölçeklemez.

    >>> evler = [{"alan": alan, "fiyat": 30 * alan + 500} for alan in (60, 90, 140)]
    >>> veri = Veri(evler, sutunlar=["alan"], etiket="fiyat", hedef="sayi")
    >>> round(dogrusal().egit(veri).katsayilar["alan"], 1)
    30.0
    """
    return DogrusalRegresyon(ceza_denetle(ceza))
