"""k-en yakın komşu: bir satırı, ona en çok benzeyen eğitim satırlarına bakarak tahmin eder."""

from dataclasses import dataclass

from .. import denetim
from ..veri import Veri
from .arayuz import Model, egitim_etiketleri


@dataclass(frozen=True)
class Komsuluk:
    k: int
    egitim: Veri

    def olasiliklar(self, veri: Veri) -> list[float]:
        from .cebir import en_yakinlar

        etiketi, komsular = (
            self.egitim.etiketler.__getitem__,
            en_yakinlar(self.egitim, veri, self.k),
        )
        return [sum(map(etiketi, yakinlar)) / self.k for yakinlar in komsular]


@dataclass(frozen=True)
class Komsu:
    k: int

    def egit(self, egitim: Veri) -> Komsuluk:
        if len(egitim_etiketleri(egitim)) < self.k:
            raise ValueError(f"'k' {self.k}, ama eğitim kümesinde {len(egitim)} satır var.")
        return Komsuluk(self.k, egitim)


def komsu(*, k: int = 15) -> Model:
    """k-en yakın komşu. Olasılık, en yakın `k` eğitim satırındaki 1 etiketlerinin oranıdır.

    Etiket sayıysa tahmin, o satırların ortalamasıdır.
    Uzaklık Öklid uzaklığıdır ve sütunlar ölçeklenmez. Eşit uzaklıkta, eğitim kümesinde önce
    gelen satır seçilir.

    >>> veri = Veri([{"x": x, "y": int(x > 2)} for x in range(6)], sutunlar=["x"], etiket="y")
    >>> komsu(k=2).egit(veri).olasiliklar(veri)
    [0.0, 0.0, 0.0, 0.5, 1.0, 1.0]
    """
    return Komsu(denetim.tam_sayi("k", k, en_az=1))
