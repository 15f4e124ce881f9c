"""Bir satır, tablonun sütunlarına açılan bir penceredir."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from .. import denetim
from .iz import Iz
from .sutun import Sutun


class AlanHatasi(KeyError):
    """Satırdan, taşımadığı ya da gösteremeyeceği bir alan istendi. `ileti` nedenini söyler."""

    def __init__(self, ileti: str) -> None:
        super().__init__(ileti)
        self.ileti = ileti


class Satir(Mapping[str, Any]):
    """Tablonun bir satırı: sözlük gibi okunur, değiştirilemez."""

    __slots__ = ("_alanlar", "_gizli", "_i", "_tablo")

    def __init__(
        self, alanlar: Mapping[str, Sutun], i: int, gizli: str | None = None, tablo: Any = None
    ) -> None:
        self._alanlar, self._i, self._gizli, self._tablo = alanlar, i, gizli, tablo

    def koken(self) -> tuple[int, Iz] | None:
        """Satırın kimliği ve geldiği tablonun izi; ondan kurulan tablo ikisini de devralır."""
        return None if self._tablo is None else (self._tablo.kimlikler[self._i], self._tablo.iz)

    def __getitem__(self, ad: str) -> Any:
        try:
            return self._alanlar[ad][self._i]
        except KeyError:
            if ad == self._gizli:
                raise AlanHatasi(f"'{ad}' etikettir; öznitelik etiketten hesaplanamaz.") from None
            raise AlanHatasi(denetim.bilinmeyen(ad, self._alanlar)) from None

    # Mapping'in kendi `in` ve `get` işlemleri, olmayan her alan için yakın bir ad da arardı.
    def __contains__(self, ad: Any) -> bool:
        return self.get(ad, self) is not self

    def get(self, ad: str, default: Any = None) -> Any:
        try:
            return self._alanlar[ad][self._i]
        except KeyError:
            return default

    def __setitem__(self, ad: str, deger: object) -> NoReturn:
        raise TypeError(f"Satırlar değiştirilemez; '{ad}' için oznitelik ya da donustur kullanın.")

    def __iter__(self) -> Iterator[str]:
        return iter(self._alanlar)

    def __len__(self) -> int:
        return len(self._alanlar)

    def __repr__(self) -> str:
        return repr(dict(self))
