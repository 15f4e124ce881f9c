"""Bir scikit-learn sınıflandırıcısını model olarak kullanmak. scikit-learn'ü kendisi yüklemez."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from ..veri import Veri


class Siniflandirici(Protocol):
    """scikit-learn'ün kurallarına uyan bir nesne."""

    def fit(self, x: Any, y: Any, /) -> Any: ...


def satir_listesi(veri: Veri) -> list[tuple[float, ...]]:
    return list(zip(*map(veri.sayilar, veri.sutunlar)))


@dataclass(frozen=True)
class DisTahminci:
    siniflandirici: Any
    girdi: Callable[[Veri], Any]

    def olasiliklar(self, veri: Veri) -> list[float]:
        egitilmis, x = self.siniflandirici, self.girdi(veri)
        if len(siniflar := list(egitilmis.classes_)) == 1:
            return [float(siniflar[0])] * len(veri)
        if hasattr(egitilmis, "predict_proba"):
            return [min(1.0, float(p[siniflar.index(1)])) for p in egitilmis.predict_proba(x)]
        if hasattr(egitilmis, "decision_function"):
            # Olasılık değildir; ama sırayı ve modelin kendi kararını (z > 0) korur.
            return [float(0.5 + z / (2 + 2 * abs(z))) for z in egitilmis.decision_function(x)]
        return [float(tahmin) for tahmin in egitilmis.predict(x)]


@dataclass(frozen=True)
class DisModel:
    siniflandirici: Any
    girdi: Callable[[Veri], Any] = satir_listesi

    def __post_init__(self) -> None:
        etiketler = getattr(self.siniflandirici, "__sklearn_tags__", None)
        if isinstance(self.siniflandirici, type) or not (
            etiketler and etiketler().estimator_type == "classifier"
        ):
            raise TypeError(
                "'model' bir sınıflandırıcı olmalı, örneğin LogisticRegression(); "
                f"verilen: {self.siniflandirici!r}."
            )

    def egit(self, egitim: Veri) -> DisTahminci:
        kopya = self.siniflandirici.__sklearn_clone__()  # Verilen nesne eğitilmemiş kalır.
        kopya.fit(self.girdi(egitim), list(egitim.etiketler))
        return DisTahminci(kopya, self.girdi)
