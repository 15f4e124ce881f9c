"""Bir tablonun satırlarını, bir scikit-learn modelinin alacağı biçime getirmek."""

from collections.abc import Callable
from dataclasses import dataclass
from math import nan
from typing import Any

from ..veri import Veri, eksik_mi, hepsi_sayi
from .boru_hatti import adla_secer_mi, anilanlar

Girdi = Callable[[Veri], Any]


def _bosluklu(veri: Veri, ad: str) -> Any:
    degerler = veri.sutun(ad)
    return degerler if hepsi_sayi(degerler) else [nan if eksik_mi(d) else d for d in degerler]


def satir_listesi(veri: Veri) -> list[tuple[float, ...]]:
    """Her satır bir demet olur, her eksik değer NaN."""
    return list(zip(*(_bosluklu(veri, ad) for ad in veri.sutunlar)))


@dataclass(frozen=True)
class _Cerceve:
    turler: dict[str, str | None]  # Yeni satırlarda bütünüyle boş kalan bir sütun da türünü korur.

    def __call__(self, veri: Veri) -> Any:
        import pandas as pd

        seriler = {
            ad: pd.Series(_bosluklu(veri, ad), dtype=object if tur else None)
            for ad, tur in self.turler.items()
        }
        return pd.DataFrame(seriler).astype({ad: tur for ad, tur in self.turler.items() if tur})


def girdi_sec(model: Any, egitim: Veri, adli: bool) -> Girdi:
    """Metin içeren ya da sütunları adıyla istenen tablo bir DataFrame, ötekiler bir liste olur."""
    hamlar = [ad for ad in anilanlar(model) if ad in egitim.alanlar and ad != egitim.etiket]
    metin = "category" if getattr(model, "categorical_features", None) == "from_dtype" else "object"
    turler = {
        ad: metin if str in map(type, egitim.sutun(ad)) else None
        for ad in [*egitim.sutunlar, *hamlar]
    }
    if adli or adla_secer_mi(model) or any(turler.values()):
        return _Cerceve(turler)
    return satir_listesi
