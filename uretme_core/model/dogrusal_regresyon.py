"""Doğrusal regresyon: sayısal bir etiketi, sütunların ağırlıklı toplamıyla tahmin eden model."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from numbers import Real
from types import MappingProxyType
from typing import Any

from ..veri import Veri
from .arayuz import Model, egitim_etiketleri


@dataclass(frozen=True)
class AgirlikliToplam:
    sabit: float
    katsayilar: Mapping[str, float]

    def __post_init__(self) -> None:
        object.__setattr__(self, "katsayilar", MappingProxyType(dict(self.katsayilar)))

    def __reduce__(self) -> tuple[Any, ...]:  # pickle, salt okunur bir sözlüğü saklayamaz.
        return type(self), (self.sabit, dict(self.katsayilar))

    def olasiliklar(self, veri: Veri) -> list[float]:
        from .cebir import toplamlar

        tahminler: list[float] = toplamlar(veri, self.sabit, self.katsayilar).tolist()
        return tahminler


@dataclass(frozen=True)
class DogrusalRegresyon:
    ceza: float

    def egit(self, egitim: Veri) -> AgirlikliToplam:
        from .cebir import en_kucuk_kareler, katsayilari_bul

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
