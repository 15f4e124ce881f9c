"""Dersin planına ve uyarılarına, büyük bir çerçeveden bir örneklem vermek."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from ..veri import Veri
from .cerceve import cerceveden


def sayisal_etiket(y: "pd.Series[Any]", siniflama: bool) -> Any:
    """İki sınıf sıralamadaki yerleriyle, daha çoğu adlarından bağımsız olarak numaralanır."""
    return pd.factorize(y, sort=y.nunique() <= 2)[0] if siniflama else y.to_numpy(float)


def ornek_tablo(X: pd.DataFrame, y: Any, siniflama: bool) -> Veri:
    """Bir örneklemi dersin tablosuna çevirir. İkiden çok sınıfta ilki öbürlerinden ayrılır."""
    etiket = max(X.columns, key=len, default="") + "_"
    cerceve = X.reset_index(drop=True).assign(**{etiket: y > 0 if siniflama else y})
    hedef: Any = "sinif" if siniflama else "sayi"
    return cerceveden(cerceve, etiket=etiket, sutunlar=list(X.columns), hedef=hedef)


def alanlara(X: pd.DataFrame, konumlar: Sequence[int]) -> dict[str, list[Any]]:
    """Verilen satırların sütunları, Python değerleriyle. Eksikler None olur."""
    alanlar = {}
    for ad, sutun in X.iloc[list(konumlar)].items():
        if isinstance(sutun.dtype, pd.PeriodDtype):
            sutun = sutun.dt.to_timestamp()
        sutun = sutun.astype(object)
        alanlar[str(ad)] = sutun.where(sutun.notna(), None).tolist()
    return alanlar


def kodla(sutun: "pd.Series[Any]") -> Any:
    """Her satırın değer numarası; boşsa −1."""
    try:
        return pd.factorize(sutun, sort=True)[0]
    except TypeError:  # liste, sözlük ya da karışık türler taşıyan bir sütun
        return pd.factorize(sutun.map(repr, na_action="ignore"))[0]
