"""Ölçütler: gerçek etiketleri modelin verdiği olasılıklarla karşılaştırıp tek bir sayı verirler."""

from collections.abc import Callable, Sequence
from numbers import Real
from operator import eq

Olcut = Callable[[Sequence[int], Sequence[float]], float]


def denetle_girdi(etiketler: Sequence[int], olasiliklar: Sequence[float]) -> None:
    """İki dizi aynı satırların etiketleri ve olasılıkları olamayacaksa durur."""
    if len(etiketler) != len(olasiliklar):
        raise ValueError(
            f"'etiketler' {len(etiketler)}, 'olasiliklar' {len(olasiliklar)} değer içeriyor; "
            "her satır için birer tane olmalı."
        )
    if len(etiketler) == 0:
        raise ValueError("'etiketler' boş; boş bir küme ölçülemez.")
    for etiket in set(etiketler) - {0, 1}:
        raise ValueError(f"'etiketler' yalnızca 0 ve 1 içermeli; {etiket!r} var.")
    for p in set(olasiliklar):
        if not isinstance(p, float | Real) or not 0 <= float(p) <= 1:
            raise ValueError(f"'olasiliklar' 0 ile 1 arasında olmalı; {p!r} var.")


def tahminler(etiketler: Sequence[int], olasiliklar: Sequence[float], esik: float) -> list[bool]:
    """Olasılığı eşikten büyük olan satırlara 1 (True), ötekilere 0 (False) der."""
    denetle_girdi(etiketler, olasiliklar)
    if not isinstance(esik, float | Real) or not 0 <= esik <= 1:
        raise ValueError(f"'esik' 0 ile 1 arasında bir sayı olmalı; verilen: {esik!r}.")
    return [p > esik for p in olasiliklar]


def dogruluk(etiketler: Sequence[int], olasiliklar: Sequence[float], *, esik: float = 0.5) -> float:
    """Doğru bilinen satırların payı. Olasılığı `esik` değerini aşan satır için tahmin 1'dir.

    >>> dogruluk([1, 0, 0, 1], [0.9, 0.2, 0.5, 0.4])
    0.75
    """
    return float(sum(map(eq, etiketler, tahminler(etiketler, olasiliklar, esik))) / len(etiketler))
