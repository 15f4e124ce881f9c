"""scikit-learn'ün bir puanlayıcısı ve onun, sonuç tablosundaki adı ile yönü."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.base import BaseEstimator, is_classifier
from sklearn.linear_model import LogisticRegressionCV
from sklearn.metrics import check_scoring, get_scorer_names

from .. import olcum
from ..okuma import OkumaHatasi
from ..okuma.etiket_sutunu import siniflari_oku
from ..okuma.okuma_kararlari import SutunKarari
from ..okuma.sutun_turu import HamSutun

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
_OLASILIKLA = {"response_method": ("decision_function", "predict_proba")}
POZITIF_ISTEYENLER: dict[str, tuple[Any, dict[str, Any]]] = {
    "f1": (metrics.f1_score, {}),
    "precision": (metrics.precision_score, {}),
    "recall": (metrics.recall_score, {}),
    "jaccard": (metrics.jaccard_score, {}),
    "average_precision": (metrics.average_precision_score, _OLASILIKLA),
    "neg_brier_score": (
        metrics.brier_score_loss,
        {"response_method": "predict_proba", "greater_is_better": False},
    ),
}


@dataclass(frozen=True)
class Puanlama:
    puanlayici: Any
    ad: str
    kucuk_iyi: bool = False
    eksili: bool = False  # Hata, büyüğü iyi olsun diye eksi işaretle verilmiş.
    her_sinif: bool = False  # Sınıflardan biri bulunmayan bir katta tanımsız.


def puanlama_sec(scoring: Any, model: Any, X: pd.DataFrame, y: Any, ileriye: bool) -> Puanlama:
    """Bütün adayların ortak ölçütü: `scoring`, modelin kendi ölçütü ya da etikete uyanı."""
    if scoring is None:
        scoring = _modelin_olcutu(model) or _etikete_uyan(model, y, ileriye)
    scoring = next((ad for ad, olcut in _KARSILIKLAR.items() if olcut is scoring), scoring)
    if isinstance(scoring, str) and scoring not in get_scorer_names():
        yakin = get_close_matches(scoring, get_scorer_names(), n=1, cutoff=0.5)
        oneri = f"'{yakin[0]}' olabilir mi?" if yakin else 'Örneğin "roc_auc" ya da "r2" verin.'
        raise ValueError(f"scikit-learn'de {scoring!r} adında bir ölçüt yok. {oneri}")
    if isinstance(scoring, str):
        eksili = scoring.startswith("neg_")
        bizimki = _KARSILIKLAR.get(scoring)
        ad = "eksi " * eksili + olcum.olcut_adi(bizimki) if bizimki else scoring
        puanlayici = _denetle(puanlayici_kur(scoring, y), model, X, y)
        return Puanlama(puanlayici, ad, eksili=eksili, her_sinif=scoring.startswith("roc_auc"))
    try:
        check_scoring(model, scoring if callable(scoring) else [])
    except (TypeError, ValueError) as hata:
        raise TypeError(
            "'scoring' tek bir ölçütün adı ya da bir puanlayıcı olmalı, örneğin \"roc_auc\" ya da "
            f"make_scorer(f1_score); verilen: {scoring!r}."
        ) from hata
    _denetle(scoring, model, X, y)
    return Puanlama(scoring, "puan", _kucuk_iyi_mi(scoring, is_classifier(model), X, y))


def katmanlar(model: Any, onek: str = "") -> Iterator[tuple[str, Any]]:
    """Dıştan içe, boru hatlarının son adımları ve aramaların modelleri; `fit` önekleriyle."""
    yield onek, model
    if hasattr(model, "steps"):
        yield from katmanlar(model.steps[-1][1], f"{onek}{model.steps[-1][0]}__")
    elif hasattr(model, "estimator") and hasattr(model, "cv"):
        yield from katmanlar(model.estimator, onek)


def _modelin_olcutu(model: Any) -> Any:
    for _, katman in katmanlar(model):
        if hasattr(katman, "return_train_score") or isinstance(katman, LogisticRegressionCV):
            olcut, secilen = katman.scoring, katman.refit
            if isinstance(secilen, str):  # Birkaç ölçütten, modeli seçeni.
                olcut = olcut.get(secilen) if isinstance(olcut, dict) else secilen
            if callable(olcut) or olcut in get_scorer_names():
                return olcut
    return None


def _etikete_uyan(model: Any, y: Any, ileriye: bool) -> str:
    if not is_classifier(model):  # Bir dönemin R² değeri, en çok o dönemin yayılımını gösterir.
        return "neg_mean_absolute_error" if ileriye else "r2"
    if not olcum.seyrek_mi(y.tolist()):
        return "accuracy"
    if y.nunique() == 2 and (
        hasattr(model, "predict_proba") or hasattr(model, "decision_function")
    ):
        return "roc_auc"
    return (
        "roc_auc_ovr"
        if hasattr(model, "predict_proba") and y.value_counts().min() >= olcum.KAT
        else "balanced_accuracy"
    )


def puanlayici_kur(ad: str, y: Any) -> Any:
    """O addaki puanlayıcı. Etiket “Evet” ve “Hayır” gibiyse pozitif sınıf, `oku`daki gibidir."""
    if ad not in (*POZITIF_ISTEYENLER, "roc_auc"):
        return metrics.get_scorer(ad)
    siniflar = y.unique().tolist()
    if len(siniflar) > 2 and ad not in ("average_precision", "neg_brier_score"):
        raise ValueError(
            f"{ad!r} iki sınıf içindir; '{y.name}' etiketinde {len(siniflar)} farklı değer var. "
            f"Çok sınıf için {ad + ('_ovr' if ad == 'roc_auc' else '_macro')!r} verin."
        )
    if ad == "roc_auc" or len(siniflar) > 2 or 1 in siniflar:
        return metrics.get_scorer(ad)
    ham = HamSutun(str(y.name), list(map(str, siniflar)), [1, 2], SutunKarari())
    try:
        kodlar = siniflari_oku(ham, None, None, yeni_satirlar=False)[0]
    except OkumaHatasi:
        if ad != "neg_brier_score":  # O, hangi sınıf pozitif sayılırsa sayılsın aynı çıkar.
            raise _pozitif_bilinmiyor(y) from None
        kodlar = {}
    islev, ayarlar = POZITIF_ISTEYENLER[ad]
    pozitif = max(siniflar, key=lambda sinif: kodlar.get(str(sinif), 0))
    return metrics.make_scorer(islev, pos_label=pozitif, **ayarlar)


def _pozitif_bilinmiyor(y: Any) -> ValueError:
    sik, seyrek = y.value_counts().index.tolist()
    return ValueError(
        f"Ölçüt, hangi sınıfın pozitif olduğunu bilmek istiyor; '{y.name}' etiketinin değerleri "
        f"{sik!r} ve {seyrek!r}. Aradığınız sınıfı belirtin, örneğin "
        f"cerceve[{y.name!r}] = cerceve[{y.name!r}] == {seyrek!r}."
    )


def _denetle(puanlayici: Any, model: Any, X: pd.DataFrame, y: Any) -> Any:
    """Puanlayıcı, etiket 0 ve 1 iken çalışıyor da sınıfların adlarıyla çalışmıyorsa durur."""

    def calisiyor(etiketler: Any) -> bool:
        ezberci = _Ezberci(np.array([0.25, 0.75]), etiketler)
        with suppress(Exception):
            return puanlayici(ezberci, X.iloc[:2], pd.Series(etiketler)) is not None
        return False

    siniflar = np.sort(np.asarray(y.unique())) if is_classifier(model) else ()
    if len(siniflar) == 2 and not calisiyor(siniflar) and calisiyor(np.arange(2)):
        raise _pozitif_bilinmiyor(y)
    return puanlayici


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
