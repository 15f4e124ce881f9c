"""Eğitilmiş adımlar: öğrendiklerini yeni satırlara uygularlar."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..adim import Adim
from ..veri import Bolme, Iz, Kural, Veri
from .yeni_satirlar import kalibi


@dataclass(frozen=True, eq=False)
class Hazirlik:
    kalip: Veri  # Eğitim tablosunun alanlarını ve izini taşır; satırlarını taşımaz.
    adimlar: Sequence[tuple[Adim, Any]]

    def uygula(self, veri: Veri) -> Veri:
        veri = veri.sutunlarla(self.kalip.sutunlar)
        for adim, ogrenilen in self.adimlar:
            veri = adim.yeni_satirlara(veri, ogrenilen)
        return veri


def adimlari_egit(veri: Veri, adimlar: Iterable[Adim], grup: str | None) -> tuple[Hazirlik, Bolme]:
    """Eğitilmiş adımlar ve onlarla hazırlanmış eğitim satırları."""
    bolme, dersler = Bolme(veri, kural=Kural(grup)), []
    for adim in adimlar:
        bolme = adim.isle(bolme)
        dersler.append((adim, [*bolme.ogrenilenler.values()][-1] if adim.ogren else None))
    return Hazirlik(kalibi(veri.izle(Iz(sizintili=bolme.sizintili))), dersler), bolme
