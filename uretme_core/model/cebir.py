"""Doğrusal modellerin ortak hesabı: iç çarpımlar ve bir denklem takımının çözümü."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from math import inf
from operator import mul

from ..veri import secici

Dizi = Sequence[float]


def carp(a: Dizi, b: Dizi) -> float:
    """İki dizinin iç çarpımı."""
    return float(sum(map(mul, a, b)))


def gosterge_mi(sutun: Dizi) -> bool:
    """Sütunda yalnızca 0 ve 1 mi var?"""
    return set(sutun) <= {0, 1}


def _carpici(sutun: Dizi, gosterge: bool) -> Callable[[Dizi], float]:
    """Sütunla iç çarpım alan işlev. Bir göstergede, 1 olan satırları toplamak yeter."""
    if not gosterge:
        return partial(carp, sutun)
    birler = secici(list(compress(range(len(sutun)), sutun)))
    return lambda dizi: sum(birler(dizi))


class Matris:
    """Sütunlarıyla verilen bir X matrisi."""

    def __init__(self, sutunlar: Sequence[Dizi]) -> None:
        self._sutunlar, self._gostergeler = sutunlar, list(map(gosterge_mi, sutunlar))
        self._carpicilar = list(map(_carpici, sutunlar, self._gostergeler))
        self._isler = [
            sum(x) if gosterge else inf for x, gosterge in zip(sutunlar, self._gostergeler)
        ]
        self._bayraklar = list(zip(*compress(sutunlar, self._gostergeler))) or [()] * len(
            sutunlar[0]
        )

    def satirlarla(self, w: Dizi) -> list[float]:
        """X·w: her satırın ağırlıklı toplamı."""
        paylar = list(compress(w, self._gostergeler))
        z: list[float] = [sum(compress(paylar, satir)) for satir in self._bayraklar]
        for sutun, agirlik, gosterge in zip(self._sutunlar, w, self._gostergeler):
            if not gosterge:
                z = [toplam + agirlik * x for toplam, x in zip(z, sutun)]
        return z

    def sutunlarla(self, dizi: Dizi) -> list[float]:
        """Xᵀ·dizi: her sütunun diziyle iç çarpımı."""
        return [carpici(dizi) for carpici in self._carpicilar]

    def egrilik(self, agirliklar: Dizi) -> list[list[float]]:
        """Xᵀ·W·X. Simetrik olduğu için alt üçgeni yeter; her çifti, işi az olan sütun çarpar."""
        ucgen = [[0.0] * (j + 1) for j in range(len(self._sutunlar))]
        sira = sorted(range(len(ucgen)), key=self._isler.__getitem__)
        for konum, j in enumerate(sira):
            agirlikli = list(map(mul, self._sutunlar[j], agirliklar))
            for k in sira[: konum + 1]:
                ucgen[max(j, k)][min(j, k)] = self._carpicilar[k](agirlikli)
        return ucgen


def coz(alt_ucgen: Sequence[Dizi], b: Dizi) -> list[float]:
    """Simetrik A matrisi için A·x = b denklemini çözer (Cholesky ayrışımı: A = L·Lᵀ)."""
    alt: list[list[float]] = []
    x: list[float] = []
    for i, satir in enumerate(alt_ucgen):
        yeni: list[float] = []
        for j in range(i):
            yeni.append((satir[j] - carp(yeni, alt[j])) / alt[j][j])
        alt.append([*yeni, abs(satir[i] - carp(yeni, yeni)) ** 0.5])
        x.append((b[i] - carp(yeni, x)) / alt[i][i])
    for i in reversed(range(len(x))):
        x[i] = (x[i] - sum(alt[k][i] * x[k] for k in range(i + 1, len(x)))) / alt[i][i]
    return x
