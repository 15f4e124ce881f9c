"""Bir şeklin tek bir katmanı: hangi im, hangi satırlarla çizilecek?"""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple

from .. import denetim

EN_COK_SATIR = 5000
Satirlar = Iterable[Mapping[str, Any]]


class Katman(NamedTuple):
    """`alanlar`, x ya da renk gibi her kanalı, satırlardaki bir alanın adına eşler."""

    im: Mapping[str, Any]
    satirlar: Sequence[Mapping[str, Any]]
    alanlar: Mapping[str, str]
    basliksiz: bool = False  # Alanlarının adı eksenlere yazılmaz.


def katman(im: Mapping[str, Any], satirlar: Satirlar, **alanlar: str | None) -> Katman:
    """Satırlarda istenen alanlar varsa katmanı kurar."""
    liste = list(satirlar)
    if not 0 < len(liste) <= EN_COK_SATIR:
        raise ValueError(f"Bir şekilde 1 ile {EN_COK_SATIR} arası satır olmalı; {len(liste)} var.")
    verilenler = {kanal: ad for kanal, ad in alanlar.items() if ad is not None}
    for satir in liste:
        if not isinstance(satir, Mapping):
            raise TypeError(f"'satirlar' sözlüklerden oluşmalı; içinde {satir!r} var.")
        for ad in verilenler.values():
            if ad not in satir:
                raise ValueError(denetim.bilinmeyen(ad, satir))
    return Katman(im, liste, verilenler)


def yalin(deger: object) -> float | str | None:
    """Sayıyı altı anlamlı basamağa yuvarlar; son bitler her makinede aynı çıkmaz."""
    if not isinstance(deger, Real):
        return None if deger is None else str(deger)
    if not isfinite(sayi := float(deger)):
        return None
    if not sayi.is_integer():
        sayi = float(f"{round(sayi, 12):.6g}")
    return int(sayi) if sayi.is_integer() else sayi
