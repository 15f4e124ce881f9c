"""Bir işlev, bir satırın değerini hesaplarken hangi satırlara bakıyor?"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from ..olcum import Bulgu
from .hizalama import Islev, ayni, hesapla, ornek_konumlar
from .katlar import zamanlar

BUYUK = 100_000  # Bundan çok satırda işlev daha az kez yeniden hesaplanır.


def bakis_bulgulari(
    ad: str, islev: Islev, X: pd.DataFrame, yeniler: pd.DataFrame, zaman: "pd.Series[Any] | None"
) -> list[Bulgu]:
    """`yeniler`, işlevin bütün çerçevedeki sonucudur. Zaman varken geçmişe bakmak serbesttir."""
    parcalar = _orneklemler(X) if zaman is None else _gecmisler(zaman)
    try:
        if not _degisiyor(ad, islev, X, yeniler, parcalar):
            return []
        if zaman is not None:
            return [Bulgu("gelecek", (str(zaman.name),), adaylar=(ad,), gecersiz=True)]
    except (TypeError, ValueError):  # Satırların bir kısmıyla çalışmayan bir işlev denenemez.
        pass
    return [Bulgu("başka satırlar" if zaman is None else "denenemedi", adaylar=(ad,))]


def _degisiyor(
    ad: str, islev: Islev, X: pd.DataFrame, yeniler: pd.DataFrame, parcalar: Iterable[Any]
) -> bool:
    for konumlar in parcalar:
        try:
            sonuc = hesapla(ad, islev, parca := X.iloc[konumlar])
        except (TypeError, ValueError):
            if len(konumlar) > 1:  # Tek satırda, satır satır çalışan bir işlev de durabilir.
                raise
            continue
        if not ayni(sonuc, yeniler.iloc[konumlar]):
            # Rastgele bir sütun sızıntı değildir: ya her çağrıda değişir ya da satırlara bakmaz.
            tohumlu = len(konumlar) > 1 and ayni(sonuc, yeniler.iloc[: len(konumlar)])
            tohumlu = tohumlu and ayni(sonuc, hesapla(ad, islev, X.iloc[::-1][: len(konumlar)]))
            return not tohumlu and ayni(sonuc, hesapla(ad, islev, parca))
    return False


def _gecmisler(sutun: "pd.Series[Any]") -> Iterator[Any]:
    """Birkaç zamanın her biri için, o zamana kadarki satırlar."""
    dolular = np.flatnonzero(sutun.notna())
    anlar = zamanlar(sutun.iloc[dolular])
    dizili, kez = np.sort(anlar), 2 if len(anlar) > BUYUK else 7
    for kesim in np.unique(dizili[np.arange(1, kez + 1) * len(anlar) // (kez + 1)]):
        kalanlar = anlar <= kesim if kesim < dizili[-1] else anlar < kesim
        if kalanlar.any():
            yield dolular[kalanlar]


def _orneklemler(X: pd.DataFrame) -> Iterator[Any]:
    """Ayrık iki örneklem, sonra tek tek birkaç satır; boşluğu olanlar da aralarındadır."""
    yield from (yarilar := ornek_konumlar(X))
    secilen = np.random.default_rng(0).permutation(np.concatenate(yarilar))
    eksikler = (X[ad].iloc[secilen].isna().to_numpy() for ad in X.columns)
    bosluklular = [secilen[eksik.argmax()] for eksik in eksikler if eksik.any()]
    yield from ([konum] for konum in dict.fromkeys([*secilen[:5], *bosluklular[:20]]))
