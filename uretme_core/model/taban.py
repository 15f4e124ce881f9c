"""En basit model: herkese aynı şeyi söylemek."""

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


def ortalama() -> Model:
    """Sayısal etiketin taban çizgisi: herkese eğitimdeki etiketlerin ortalamasını veren model.

    >>> veri = Veri([{"y": 10}, {"y": 30}], sutunlar=[], etiket="y", hedef="sayi")
    >>> ortalama().egit(veri).olasiliklar(veri)
    [20.0, 20.0]
    """
    return Cogunluk()  # Çoğunluk sınıfı da etiketlerin ortalamasından okunur.
