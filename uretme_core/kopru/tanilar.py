"""Dersin uyarılarını büyük bir çerçevede aramak: eleme pandas ile, karar bir örneklemde."""

from collections.abc import Collection, Iterator, Sequence
from math import inf
from typing import Any

import numpy as np
import pandas as pd

from ..olcum import uyari
from ..veri import Veri, tani
from .cerceve import cerceveden

ORNEKLEM = 2000


def sayisal_etiket(y: "pd.Series[Any]", siniflama: bool) -> Any:
    """İki sınıf sıralamadaki yerleriyle, daha çoğu adlarından bağımsız olarak numaralanır."""
    return pd.factorize(y, sort=y.nunique() <= 2)[0] if siniflama else y.to_numpy(float)


def ornek_tablo(X: pd.DataFrame, y: Any, siniflama: bool) -> Veri:
    """Bir örneklemi dersin tablosuna çevirir. İkiden çok sınıfta ilki öbürlerinden ayrılır."""
    etiket = max(X.columns, key=len, default="") + "_"
    cerceve = X.reset_index(drop=True).assign(**{etiket: y > 0 if siniflama else y})
    hedef: Any = "sinif" if siniflama else "sayi"
    return cerceveden(cerceve, etiket=etiket, sutunlar=list(X.columns), hedef=hedef)


def numara_mi(sutun: "pd.Series[Any]") -> bool:
    """`tani.numara_mi` ile aynı karar; sütun Python nesnelerine çevrilmeden."""
    ad, ilkler = str(sutun.name), sutun.iloc[:ORNEKLEM].tolist()
    if not tani.numara_mi("no", ilkler) or not _kodla(sutun)[1] == sutun.count() == len(sutun):
        return False
    en = inf if isinstance(ilkler[0], str) else sutun.max() - sutun.min() + 1
    return tani.numara_gibi(ad, len(sutun), en)


def satir_uyarilari(X: pd.DataFrame, y: Any, numaralar: Collection[str]) -> Iterator[str]:
    """Yinelenen kişiler ya da kopyalar. `y`, sayıya çevrilmiş etikettir."""
    icerik, kisiler = X.drop(columns=list(numaralar)), []
    satirlar = pd.factorize(y)[0].astype(np.uint64)
    for ad in icerik.columns:
        kodlar, sayi = _kodla(icerik[ad])
        satirlar = pd.util.hash_array(satirlar) + kodlar.astype(np.uint64)
        boylar = np.bincount(kodlar[kodlar >= 0], minlength=1)
        if sayi >= 10 and boylar[(boylar >= 2) & (boylar <= len(y) / 5)].sum() >= len(y) / 4:
            kisiler.append(ad)
    ilk_kez = ~pd.Series(satirlar).duplicated().to_numpy()
    for ad in kisiler:
        konumlar = _birlikte_sec(np.where(ilk_kez, _kodla(icerik[ad])[0], -1))
        if tani.kisi_alani(_alanlar(icerik, konumlar), y[konumlar].tolist(), ad):
            yield uyari.kisi(ad)
            return
    if kopya := int((~ilk_kez).sum()):
        etiketsiz = pd.DataFrame({ad: _kodla(icerik[ad])[0] for ad in icerik.columns})
        ozetler = pd.util.hash_pandas_object(etiketsiz, index=False) if len(icerik.columns) else y
        konumlar = _birlikte_sec(pd.factorize(ozetler)[0])
        if tani.kopyali_mi(_alanlar(icerik, konumlar), y[konumlar].tolist()):
            haric = f"subset=cerceve.columns.drop({list(numaralar)})" if numaralar else ""
            yield uyari.kopyalar(kopya, list(icerik.columns), f"cerceve.drop_duplicates({haric})")


def _kodla(sutun: "pd.Series[Any]") -> tuple[Any, int]:
    """Her satırın değer numarası (boşsa −1) ve farklı değerlerin sayısı."""
    try:
        kodlar, degerler = pd.factorize(sutun)
    except TypeError:  # liste ya da sözlük taşıyan bir sütun
        kodlar, degerler = pd.factorize(sutun.map(repr))
    return kodlar, len(degerler)


def _birlikte_sec(kodlar: Any) -> Any:
    """Aynı kodu taşıyan satırları ayırmayan bir örneklem. Kodu −1 olan satır alınmaz."""
    zar, sayi = np.random.default_rng(0), kodlar.max() + 1
    pay = max(ORNEKLEM / len(kodlar), 200 / max(sayi, 1))
    konumlar = np.flatnonzero(np.append(zar.random(sayi) < pay, False)[kodlar])
    return np.sort(zar.permutation(konumlar)[: 2 * ORNEKLEM])


def _alanlar(X: pd.DataFrame, konumlar: Sequence[int]) -> dict[str, list[Any]]:
    parca = X.iloc[list(konumlar)].astype(object)
    return {ad: parca[ad].where(parca[ad].notna(), None).tolist() for ad in parca.columns}
