"""Bir scikit-learn modelini dersin modeli gibi kullanmak. scikit-learn'ü kendisi yüklemez."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from ..veri import Veri
from .dis_girdi import Girdi, girdi_sec


class Siniflandirici(Protocol):
    """scikit-learn'ün kurallarına uyan bir nesne."""

    def fit(self, x: Any, y: Any, /) -> Any: ...


class KararliOlasiliklar(tuple[float, ...]):
    """Kararını 0,5 eşiğiyle vermeyen bir modelin olasılıkları; `kararlar` onun tahminleridir."""

    kararlar: Sequence[bool]


def model_turu(nesne: Any) -> str | None:
    """scikit-learn'ün nesneye verdiği tür: "classifier", "regressor" ya da başka bir şey."""
    etiketler = None if isinstance(nesne, type) else getattr(nesne, "__sklearn_tags__", None)
    return etiketler().estimator_type if etiketler else None


def grupla_boler(nesne: Any) -> bool:
    """Nesne, `GroupKFold` gibi, satırların gruplarını isteyen bir bölen mi?"""
    if not (hasattr(nesne, "split") and hasattr(nesne, "get_metadata_routing")):
        return False
    return bool(nesne.get_metadata_routing().consumes("split", ["groups"]))


@contextmanager
def _nedeniyle(veri: Veri) -> Iterator[None]:
    """Model satırları reddederse, varsa sayı olmayan ilk değerin yerini de söyler."""
    try:
        yield
    except (TypeError, ValueError) as hata:
        try:
            for ad in veri.sutunlar:
                veri.sayilar(ad)
        except ValueError as sayi_degil:
            ileti = str(hata).partition("\n")[0]
            raise ValueError(f"{sayi_degil} Modelin iletisi: {ileti}") from hata
        hata.add_note("Bu hatayı, 'model' olarak verilen scikit-learn nesnesi verdi.")
        raise


@dataclass(frozen=True)
class DisTahminci:
    siniflandirici: Any
    girdi: Girdi
    sutunlar: tuple[str, ...] = ()

    def olasiliklar(self, veri: Veri) -> Sequence[float]:
        veri = veri.sutunlarla(self.sutunlar or veri.sutunlar)
        with _nedeniyle(veri):
            return self._tahmin(self.siniflandirici, self.girdi(veri))

    def _tahmin(self, egitilmis: Any, x: Any) -> Sequence[float]:
        if model_turu(egitilmis) == "regressor":
            return list(map(float, egitilmis.predict(x)))
        if len(siniflar := list(egitilmis.classes_)) == 1:
            return [float(siniflar[0])] * len(x)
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
    girdi: Girdi | None = None
    adli: bool = False

    def __post_init__(self) -> None:
        if model_turu(self.siniflandirici) != "regressor":
            self._olmali("classifier", "bir sınıflandırıcı olmalı, örneğin LogisticRegression()")

    def egit(self, egitim: Veri) -> DisTahminci:
        if egitim.hedef == "sayi":
            self._olmali(
                "regressor", "sayısal etikette bir regresyon modeli olmalı, örneğin Ridge()"
            )
        else:
            self._olmali("classifier", "bir sınıflandırıcı olmalı; etiket 0 ya da 1")
        if any(map(grupla_boler, self.siniflandirici.get_params().values())):
            raise ValueError(
                "'model' içindeki 'cv' satırların gruplarını istiyor; gruplar burada modele "
                "ulaşmaz. Onun yerine kat sayısını verin ya da kopru.degerlendir(..., grup=...) "
                "ile ölçün."
            )
        kopya = self.siniflandirici.__sklearn_clone__()  # Verilen nesne eğitilmemiş kalır.
        girdi = self.girdi or girdi_sec(kopya, egitim, self.adli)
        with _nedeniyle(egitim):
            kopya.fit(girdi(egitim), list(egitim.etiketler))
        return DisTahminci(kopya, girdi, egitim.sutunlar)

    def _olmali(self, tur: str, ne: str) -> None:
        if model_turu(self.siniflandirici) != tur:
            raise TypeError(f"'model' {ne}; verilen: {self.siniflandirici!r}.")
