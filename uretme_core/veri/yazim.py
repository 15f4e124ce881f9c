"""Aynı değerin yazımları: “Aylık” ile “AYLIK”, 34 ile “34”."""

import re
from collections.abc import Hashable, Iterable
from numbers import Real
from typing import Any
from unicodedata import normalize

_HARFLER = str.maketrans("İIıÇçĞğÖöŞşÜü", "iiiccggoossuu", "\u0307")


def sade(hucre: object) -> str:
    """Karşılaştırmak için büyük harfleri, Türkçe harfleri ve fazla boşlukları giderir.

    >>> sade(" HAYIR "), sade("Hayır")
    ('hayir', 'hayir')
    """
    metin = str(hucre)
    metin = metin if metin.isascii() else normalize("NFC", metin).translate(_HARFLER)
    return " ".join(metin.lower().split())


def oz(deger: Any) -> Any:
    """Değerin, türüne ve yazımına bakılmayan hâli.

    >>> oz("06") == oz(6.0) == oz("6.0"), oz("Aylık") == oz("AYLIK "), oz("6a") == oz(6)
    (True, True, False)
    """
    if isinstance(deger, Real) or deger is None:
        return deger
    yazi = sade(deger)
    if uyan := re.fullmatch(r"(-?[0-9]{1,100})(?:[.,]([0-9]{1,2}))?", yazi):
        return float(f"{uyan[1]}.{uyan[2]}") if int(uyan[2] or 0) else int(uyan[1])
    return {"true": 1, "false": 0}.get(yazi, yazi)


class Yazimlar:
    """Bilinen değerler. Bilinmeyen bir değer, tek birinin başka bir yazımıysa onunla eşlenir."""

    def __init__(self, bilinenler: Iterable[Any]) -> None:
        self.bilinenler = dict.fromkeys(bilinenler)
        self._ozler: dict[Hashable, list[Any]] = {}
        for deger in self.bilinenler:
            self._ozler.setdefault(oz(deger), []).append(deger)

    def esler(self, degerler: Iterable[Any]) -> dict[Any, Any]:
        """Yazımı başka olan her değerin bilinen yazımı."""
        yeniler = (d for d in dict.fromkeys(degerler) if d not in self.bilinenler)
        return {d: es[0] for d in yeniler if len(es := self._ozler.get(oz(d), [])) == 1}

    def cakisanlar(self) -> list[Any]:
        """Bilinenlerin içinde aynı değerin birkaç yazımı varsa, bunlardan bir örnek."""
        return next((yazimlar for yazimlar in self._ozler.values() if len(yazimlar) > 1), [])
