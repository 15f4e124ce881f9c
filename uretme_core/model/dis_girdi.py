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


def _metin_turu(model: Any) -> str:
    """Metinler pandas'ın metin türüyle gider; model onları başka bir türle arıyorsa o türle."""
    if getattr(model, "categorical_features", None) == "from_dtype":
        return "category"
    import pandas as pd

    turler = [str(pd.Series([""]).dtype), "category", "string"]  # İlki, pandas 2'de "object".
    ornek = pd.DataFrame({tur: pd.Series([""], dtype=tur) for tur in turler})
    arananlar = [
        secici.dtype_include
        for parca in (model, *model.get_params().values())
        for *_, secici in getattr(parca, "transformers", ())
        if getattr(secici, "dtype_include", None) is not None
    ]
    bulunanlar = {tur for aranan in arananlar for tur in ornek.select_dtypes(aranan)}
    return next((tur for tur in turler if tur in bulunanlar), turler[0])


def girdi_sec(model: Any, egitim: Veri, adli: bool) -> Girdi:
    """Metin içeren ya da sütunları adıyla istenen tablo bir DataFrame, ötekiler bir liste olur."""
    hamlar = [ad for ad in anilanlar(model) if ad in egitim.alanlar and ad != egitim.etiket]
    turler = {
        ad: _metin_turu(model) if str in map(type, egitim.sutun(ad)) else None
        for ad in [*egitim.sutunlar, *hamlar]
    }
    if adli or adla_secer_mi(model) or any(turler.values()):
        return _Cerceve(turler)
    return satir_listesi
