"""Satırların geçmişi. Tabloyu dilimlemek, süzmek ya da yeniden bölmek onu silmez."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True, repr=False)
class Iz:
    """Bir tablonun bugünkü hâline nasıl geldiği."""

    ogrenenler: tuple[str, ...] = ()  # tabloya uygulanmış, öğrenen adımların adları
    gorulenler: frozenset[int] = frozenset()  # o adımların öğrendiği satırların kimlikleri
    donusenler: frozenset[str] = frozenset()  # değerleri sonradan değiştirilmiş alanlar
    sizintili: bool = False
    okunus: Any = None  # tablo bir dosyadan geldiyse, okurken verilen kararlar

    def ogrendi(self, adim: str, kimlikler: Iterable[int]) -> Iz:
        """Bir adım, bu kimlikleri taşıyan satırlardan öğrendikten sonraki iz."""
        gorulenler = self.gorulenler.union(kimlikler)
        return replace(self, ogrenenler=(*self.ogrenenler, adim), gorulenler=gorulenler)

    def __or__(self, oteki: Iz) -> Iz:
        if oteki is self:
            return self
        return Iz(
            tuple(dict.fromkeys(self.ogrenenler + oteki.ogrenenler)),
            self.gorulenler | oteki.gorulenler,
            self.donusenler | oteki.donusenler,
            self.sizintili or oteki.sizintili,
            self.okunus or oteki.okunus,
        )


def yeni_kimlikler(satir: int) -> range:
    """Başka hiçbir tablonun satırında, diskten yüklenmiş olsa da, geçmeyen sayılar."""
    ilk = int.from_bytes(os.urandom(7))
    return range(ilk, ilk + satir)
