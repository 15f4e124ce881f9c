"""Aynı kurallarla üretilmiş, birbirinden bağımsız abone tabloları."""

from collections.abc import Iterable

from .. import denetim
from ..rastgele import TOHUM
from ..veri import Veri
from .uretec import aboneler


def taze_tablolar(n: int, *, ekler: Iterable[str] = ()) -> list[Veri]:
    """Birinciden `n`. sıradakine kadar taze tablolar. Hiçbiri dersin kendi tablosu değildir.

    >>> [len(veri) for veri in taze_tablolar(2)]
    [1244, 1248]
    """
    n, ekler = denetim.tam_sayi("n", n, en_az=1), denetim.sutun_adlari("ekler", ekler)
    return [aboneler(tohum=TOHUM + k * 1_000_000, ekler=ekler) for k in range(1, n + 1)]
