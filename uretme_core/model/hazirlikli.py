"""Dönüştürülmüş sütunlarla eğitilen modelin, ham satırlar verilince bunu söylemesi."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from ..veri import Veri
from .arayuz import Tahminci


def hazirlik_bekleyen(tahminci: Tahminci, egitim: Veri) -> Tahminci:
    """Eğitim sütunlarından hiçbiri dönüştürülmemişse modelin kendisi."""
    donusenler = [ad for ad in egitim.sutunlar if ad in egitim.iz.donusenler]
    return _Vekil(tahminci, donusenler) if donusenler else tahminci


class _Vekil:
    """`olasiliklar` dışında her bakımdan, sardığı model gibi davranır."""

    def __init__(self, asil: Any, donusenler: list[str]) -> None:
        self._asil, self._donusenler = asil, donusenler

    def olasiliklar(self, veri: Veri, /) -> Any:
        if hamlar := [ad for ad in self._donusenler if ad not in veri.iz.donusenler]:
            warnings.warn(
                f"Bu satırlar hazırlanmamış: model, {', '.join(map(repr, hamlar))} sütununun "
                "dönüştürülmüş değerleriyle eğitildi. Ham satırlar için egit(veri, tarif).tahmin "
                "kullanın.",
                stacklevel=2,
            )
        return self._asil.olasiliklar(veri)

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # isinstance ve veri sınıflarının == işleci buna bakar
        return type(self._asil)

    def __getattr__(self, ad: str) -> Any:
        return getattr(self._asil, ad)

    def __reduce_ex__(self, _: object) -> tuple[Any, Sequence[Any]]:
        return _yeniden_kur, (self._asil, self._donusenler)

    def __eq__(self, oteki: object) -> bool:
        return bool(oteki == self._asil)

    def __hash__(self) -> int:
        return hash(self._asil)

    def __repr__(self) -> str:
        return repr(self._asil)

    def __iter__(self) -> Iterator[Any]:
        yield from self._asil

    def __getitem__(self, konum: Any) -> Any:
        return self._asil[konum]

    def __len__(self) -> int:
        return len(self._asil)

    def __bool__(self) -> bool:
        return bool(self._asil)


def _yeniden_kur(asil: Any, donusenler: list[str]) -> _Vekil:
    return _Vekil(asil, donusenler)
