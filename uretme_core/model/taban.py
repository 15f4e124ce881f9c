"""En basit model: çoğunluk sınıfı."""

from dataclasses import dataclass

from ..veri import Veri
from .arayuz import Model, egitim_etiketleri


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
