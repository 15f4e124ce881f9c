"""Bir scikit-learn sınıflandırıcısını model olarak kullanmak. scikit-learn'ü kendisi yüklemez."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..veri import Veri


class Siniflandirici(Protocol):
    """scikit-learn'ün kurallarına uyan bir nesne."""

    def fit(self, x: Any, y: Any, /) -> Any: ...


class KararliOlasiliklar(tuple[float, ...]):
    """Kararını 0,5 eşiğiyle vermeyen bir modelin olasılıkları; `kararlar` onun tahminleridir."""

    kararlar: Sequence[bool]


def satir_listesi(veri: Veri) -> list[tuple[float, ...]]:
    return list(zip(*map(veri.sayilar, veri.sutunlar)))


@dataclass(frozen=True)
class DisTahminci:
    siniflandirici: Any
    girdi: Callable[[Veri], Any]
    sutunlar: tuple[str, ...] = ()

    def olasiliklar(self, veri: Veri) -> Sequence[float]:
        egitilmis, x = (
            self.siniflandirici,
            self.girdi(veri.sutunlarla(self.sutunlar or veri.sutunlar)),
        )
        if len(siniflar := list(egitilmis.classes_)) == 1:
            return [float(siniflar[0])] * len(veri)
        kararlar = [bool(tahmin) for tahmin in egitilmis.predict(x)]
        if hasattr(egitilmis, "predict_proba"):
            sonuc = [min(1.0, float(p[siniflar.index(1)])) for p in egitilmis.predict_proba(x)]
        elif hasattr(egitilmis, "decision_function"):
            # Olasılık değildir; ama sırayı korur ve z = 0 noktasını 0,5'e getirir.
            sonuc = [float(0.5 + z / (2 + 2 * abs(z))) for z in egitilmis.decision_function(x)]
        else:
            sonuc = list(map(float, kararlar))
        if kararlar == [p > 0.5 for p in sonuc]:
            return sonuc
        kararli = KararliOlasiliklar(sonuc)
        kararli.kararlar = kararlar
        return kararli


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
        return DisTahminci(kopya, self.girdi, egitim.sutunlar)


def dondurulmus_mu(nesne: Any) -> bool:
    """Nesne ya da bir parçası, yeniden eğitilmeyen bir `FrozenEstimator` mı?"""
    parcalar = [nesne, *nesne.get_params(deep=True).values()]
    return any(type(parca).__name__ == "FrozenEstimator" for parca in parcalar)


def atilanlar(egitilmis: Any, sutunlar: Sequence[str]) -> list[str]:
    """Eğitilmiş nesnenin içindeki bir `ColumnTransformer`'ın kullanmadığı sütunlar."""
    for alan in ("best_estimator_", "estimator_"):  # arama ve eşik sarmalayıcıları
        if hasattr(egitilmis, alan):
            return atilanlar(getattr(egitilmis, alan), sutunlar)
    if hasattr(egitilmis, "steps"):
        for _, adim in egitilmis.steps[:-1]:  # Önceki adımlar sütunların sayısını korumuş olmalı.
            if getattr(adim, "n_features_in_", 0) == len(sutunlar) and (
                atilan := atilanlar(adim, sutunlar)
            ):
                return atilan
    parcalar: Iterable[Any] = getattr(egitilmis, "transformers_", ())
    for ad, parca, secilenler in parcalar:
        if ad == "remainder" and isinstance(parca, str) and parca == "drop":
            if any(isinstance(s, bool) for s in secilenler):
                return [sutun for sutun, atildi in zip(sutunlar, secilenler) if atildi]
            return [s if isinstance(s, str) else sutunlar[s] for s in secilenler]
    return []
