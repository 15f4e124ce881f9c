"""scikit-learn'ün bir puanlayıcısı ve onun, sonuç tablosundaki adı ile yönü."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, is_classifier
from sklearn.metrics import check_scoring, get_scorer_names

from .. import olcum

_KARSILIKLAR: dict[str, Any] = {
    "accuracy": olcum.dogruluk,
    "balanced_accuracy": olcum.dengeli_dogruluk,
    "precision": olcum.kesinlik,
    "recall": olcum.duyarlilik,
    "roc_auc": olcum.auc,
    "r2": olcum.r2,
    "neg_mean_absolute_error": olcum.mutlak_hata,
    "neg_root_mean_squared_error": olcum.karesel_hata,
    "neg_mean_absolute_percentage_error": olcum.yuzde_hata,
}


@dataclass(frozen=True)
class Puanlama:
    puanlayici: Any
    ad: str
    kucuk_iyi: bool = False
    eksili: bool = False  # Hata, büyüğü iyi olsun diye eksi işaretle verilmiş.


def puanlama_sec(scoring: Any, model: Any, X: pd.DataFrame, y: Any) -> Puanlama:
    """`scoring` verilmemişse modelin kendi `score` yöntemi kullanılır."""
    if scoring is None:
        return Puanlama(None, "doğruluk" if is_classifier(model) else "R²")
    scoring = next((ad for ad, olcut in _KARSILIKLAR.items() if olcut is scoring), scoring)
    if isinstance(scoring, str) and scoring not in get_scorer_names():
        yakin = get_close_matches(scoring, get_scorer_names(), n=1, cutoff=0.5)
        oneri = f"'{yakin[0]}' olabilir mi?" if yakin else 'Örneğin "roc_auc" ya da "r2" verin.'
        raise ValueError(f"scikit-learn'de {scoring!r} adında bir ölçüt yok. {oneri}")
    if isinstance(scoring, str):
        eksili = scoring.startswith("neg_")
        bizimki = _KARSILIKLAR.get(scoring)
        ad = "eksi " * eksili + olcum.olcut_adi(bizimki) if bizimki else scoring
        return Puanlama(scoring, ad, eksili=eksili)
    try:
        check_scoring(model, scoring if callable(scoring) else [])
    except (TypeError, ValueError) as hata:
        raise TypeError(
            "'scoring' tek bir ölçütün adı ya da bir puanlayıcı olmalı, örneğin \"roc_auc\" ya da "
            f"make_scorer(f1_score); verilen: {scoring!r}."
        ) from hata
    return Puanlama(scoring, "puan", _kucuk_iyi_mi(scoring, is_classifier(model), X, y))


class _Ezberci(BaseEstimator):  # type: ignore[misc]
    """Puanlayıcıyı denemek için, kendisine söylenen tahminleri veren model."""

    def __init__(self, tahminler: Any, classes_: Any) -> None:
        self.tahminler, self.classes_ = tahminler, classes_

    def predict(self, X: Any) -> Any:
        p = self.tahminler
        return p if self.classes_ is None else self.classes_[(p > 0.5).astype(int)]

    def predict_proba(self, X: Any) -> Any:
        return np.column_stack([1 - self.tahminler, self.tahminler])

    def __sklearn_tags__(self) -> Any:
        etiketler = super().__sklearn_tags__()
        etiketler.estimator_type = "regressor" if self.classes_ is None else "classifier"
        return etiketler


def _kucuk_iyi_mi(puanlayici: Any, siniflama: bool, X: pd.DataFrame, y: Any) -> bool:
    """Anlaşılamazsa scikit-learn'ün kuralı geçerlidir: büyük değer iyidir."""
    if (bildirilen := getattr(puanlayici, "kucuk_iyi", None)) is not None:
        return bool(bildirilen)
    siniflar, konumlar = None, np.arange(min(len(y), 100))
    if siniflama:
        siniflar = np.sort(np.asarray(y.unique()))[:2]
        konumlar = np.concatenate([np.flatnonzero(y == sinif)[:50] for sinif in siniflar])
    X, y = X.iloc[konumlar], y.iloc[konumlar]

    def dene(_: Sequence[Any], tahminler: Sequence[float]) -> float:
        return float(puanlayici(_Ezberci(np.array(tahminler), siniflar), X, y))

    return bool(olcum.kucuk_iyi_mi(dene, (y if siniflar is None else y == siniflar[1]).tolist()))
