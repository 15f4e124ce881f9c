"""Dersin ağacı, scikit-learn'ün kurallarıyla."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ..model import agac
from ..veri import Veri


class AgacSiniflandirici(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Dersin ağacı, iki sınıflı bir scikit-learn sınıflandırıcısı olarak.

    Eğitildikten sonra `kok_` alanı ağacın kök düğümüdür.

    >>> AgacSiniflandirici().fit([[1], [2], [8], [9]], list("aabb")).predict([[3], [10]]).tolist()
    ['a', 'b']
    """

    def __init__(self, *, derinlik: int = 6, yaprak: int = 2) -> None:
        self.derinlik = derinlik
        self.yaprak = yaprak

    def fit(self, X: Any, y: Any) -> Self:
        """Ağacı büyütür."""
        model = agac(derinlik=self.derinlik, yaprak=self.yaprak)
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, etiketler = np.unique(y, return_inverse=True)
        if len(self.classes_) > 2:
            raise ValueError(  # İkinci cümleyi scikit-learn bu sözcüklerle bekler.
                f"'y' {len(self.classes_)} sınıf içeriyor; bu ağaç iki sınıfı ayırır. "
                "Only binary classification is supported."
            )
        self.kok_ = model.egit(self._veri(X, etiketler.tolist()))
        return self

    def predict_proba(self, X: Any) -> Any:
        """Her satır için, `classes_` sırasıyla, sınıfların olasılıklarını verir."""
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        p = np.array(self.kok_.olasiliklar(self._veri(X, [0] * len(X))))
        return np.column_stack([1 - p, p])[:, : len(self.classes_)]

    def predict(self, X: Any) -> Any:
        """Her satır için daha olası sınıfı, eşitlikte ilk sınıfı verir."""
        konumlar = self.predict_proba(X).argmax(axis=1)
        return self.classes_[konumlar]

    def __sklearn_tags__(self) -> Any:
        etiketler = super().__sklearn_tags__()
        etiketler.classifier_tags.multi_class = False
        return etiketler

    def _veri(self, X: Any, etiketler: list[int]) -> Veri:
        adlar = list(getattr(self, "feature_names_in_", [f"x{j}" for j in range(X.shape[1])]))
        etiket = max(adlar, key=len) + "_"  # hiçbir sütunun adı olamaz
        satirlar = (dict(zip([*adlar, etiket], [*x, y])) for x, y in zip(X.tolist(), etiketler))
        return Veri(satirlar, sutunlar=adlar, etiket=etiket)
