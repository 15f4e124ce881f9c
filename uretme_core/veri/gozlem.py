"""Adımlar ile model çalışırken hangi alanları okudu, hangi değerleri tanımadı?"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from .sutun import Sutun


@dataclass
class Gozlem:
    """`veri.gozle(gozlem)` ile bir tabloya takılır ve ondan türeyen tablolara da geçer."""

    okunanlar: set[str] = field(default_factory=set)
    eslenenler: dict[str, dict[Any, Any]] = field(default_factory=dict)
    gorulmeyenler: dict[str, Counter[Any]] = field(default_factory=dict)
    olaysizlar: set[str] = field(default_factory=set)  # olay tablosunda aranan anahtar alanları

    def say(self, ad: str, degerler: Iterable[Any], bilinenler: Container[Any]) -> None:
        """Bilinmeyen değerleri sayar. Aynı alana bakan iki adım, bir satırı iki kez saymaz."""
        if sayilar := Counter(deger for deger in degerler if deger not in bilinenler):
            self.gorulmeyenler[ad] = self.gorulmeyenler.get(ad, Counter()) | sayilar

    def esle(self, ad: str, esler: Mapping[Any, Any]) -> None:
        if esler:
            self.eslenenler[ad] = {**self.eslenenler.get(ad, {}), **esler}


class GozlenenAlanlar(dict[str, Sutun]):
    """Satırların baktığı sözlük. Bir alanı ilk istendiğinde alır ve gözleme yazar."""

    def __init__(self, alanlar: Mapping[str, Sutun], gozlem: Gozlem) -> None:
        self._alanlar, self._gozlem = alanlar, gozlem

    def __missing__(self, ad: str) -> Sutun:
        sutun = self[ad] = self._alanlar[ad]
        self._gozlem.okunanlar.add(ad)
        return sutun

    def __iter__(self) -> Iterator[str]:
        return iter(self._alanlar)

    def __len__(self) -> int:
        return len(self._alanlar)
