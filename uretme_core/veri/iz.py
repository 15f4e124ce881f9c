"""Satırların geçmişi. Tabloyu dilimlemek, süzmek ya da yeniden bölmek onu silmez."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, repr=False)
class Iz:
    """Bir tablonun bugünkü hâline nasıl geldiği."""

    ogrenenler: tuple[str, ...] = ()  # tabloya uygulanmış, öğrenen adımların adları
    gorulenler: frozenset[int] = frozenset()  # o adımların öğrendiği satırların kimlikleri
    donusenler: frozenset[str] = frozenset()  # değerleri sonradan değiştirilmiş alanlar
    sizintili: bool = False
    numaralar: frozenset[str] = frozenset()  # kayıt numarası diye modelin dışında bırakılanlar
    okunus: Any = None  # tablo bir dosyadan geldiyse, okurken verilen kararlar
    grup: str | None = None  # satırlar bu alana göre bölündü
    zaman: str | None = None  # satırlar bu alanın sırasıyla bölündü
    gec_etiket: tuple[str, Any] | None = None  # etiketin adı ve belli olana kadar geçen süre

    def __or__(self, oteki: Iz) -> Iz:
        if oteki is self:
            return self
        return Iz(
            tuple(dict.fromkeys(self.ogrenenler + oteki.ogrenenler)),
            _birlesim(self.gorulenler, oteki.gorulenler),
            self.donusenler | oteki.donusenler,
            self.sizintili or oteki.sizintili,
            self.numaralar | oteki.numaralar,
            self.okunus or oteki.okunus,
            oteki.grup or self.grup,
            oteki.zaman or self.zaman,
            oteki.gec_etiket or self.gec_etiket,
        )


def _birlesim(a: frozenset[int], b: frozenset[int]) -> frozenset[int]:
    """Biri öbürünü kapsıyorsa kopya çıkarmaz; art arda adımlar çoğunlukla aynı satırları görür."""
    return b if not a or a is b else a if a >= b else a | b


def yeni_kimlikler(satir: int) -> range:
    """Başka hiçbir tablonun satırında, diskten yüklenmiş olsa da, geçmeyen sayılar."""
    ilk = int.from_bytes(os.urandom(7))
    return range(ilk, ilk + satir)
