"""Bir modelden beklenenler ve en basit model: çoğunluk sınıfı."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, cast

from . import denetim
from .dis_model import DisModel, Siniflandirici
from .veri import Veri


class Tahminci(Protocol):
    """Eğitilmiş bir model."""

    def olasiliklar(self, veri: Veri, /) -> Sequence[float]:
        """Her satır için etiketin 1 olma olasılığını verir."""


class Model(Protocol):
    """Eğitilmemiş bir model. `egit` yöntemi olan her nesne model olarak kullanılabilir."""

    def egit(self, egitim: Veri, /) -> Tahminci:
        """Eğitim satırlarından öğrenir ve yeni bir nesne verir; modelin kendisi değişmez."""


def model_denetle(model: Model | Siniflandirici) -> Model:
    """Argümanı, eğitilebilecek bir model olarak verir."""
    if hasattr(model, "fit") and not hasattr(model, "egit"):
        return DisModel(model)
    if isinstance(model, type) or not hasattr(model, "egit"):
        raise TypeError(
            f"'model' eğitilmemiş bir model olmalı, örneğin agac(); verilen: {model!r}."
        )
    return cast(Model, model)


def egitim_etiketleri(egitim: Veri) -> tuple[int, ...]:
    """Eğitim kümesinin etiketlerini, küme boş değilse verir."""
    denetim.tur("egitim", egitim, Veri, "bolme.egitim")
    if not egitim:
        raise ValueError("'egitim' kümesi boş; öğrenmek için en az bir satır gerekir.")
    return egitim.etiketler


@dataclass(frozen=True)
class SabitTahmin:
    oran: float

    def olasiliklar(self, veri: Veri) -> list[float]:
        return [self.oran] * len(veri)


@dataclass(frozen=True)
class Cogunluk:
    def egit(self, egitim: Veri) -> SabitTahmin:
        return SabitTahmin(sum(egitim_etiketleri(egitim)) / len(egitim))


def cogunluk() -> Model:
    """Taban çizgisi: herkese eğitimde daha sık görülen etiketi (eşitlikte 0) veren model.

    >>> from uretme_core import aboneler, bol, olc
    >>> round(olc(bol(aboneler()), kume="sinama", model=cogunluk()).ayrilmis, 4)
    0.7579
    """
    return Cogunluk()
