"""Karşılaştırmaların dayandığı iki dağılım: Student'ın t dağılımı ve yazı tura."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import fmean, stdev


@cache
def t_carpani(serbestlik: int) -> float:
    """%95 güven aralığının yarı genişliği kaç standart hatadır?

    >>> round(t_carpani(4), 3), round(t_carpani(199), 3)
    (2.776, 1.972)
    """
    alt, ust = 0.0, pi / 2
    for _ in range(50):  # Ortada %95 bırakan açıyı, aralığı ikiye böle böle bul.
        aci = (alt + ust) / 2
        alt, ust = (aci, ust) if _ortadaki_pay(aci, serbestlik) < 0.95 else (alt, aci)
    return sqrt(serbestlik) * tan(aci)


def _ortadaki_pay(aci: float, serbestlik: int) -> float:
    """t = √serbestlik · tan(aci) için P(−t < T < t). Tam sayı serbestlikte sonlu bir toplamdır."""
    tek = serbestlik % 2
    toplam, terim = 0.0, cos(aci) ** tek
    for us in range(tek, serbestlik - 1, 2):
        toplam += terim
        terim *= cos(aci) ** 2 * (us + 1) / (us + 2)
    return (aci + sin(aci) * toplam) * 2 / pi if tek else sin(aci) * toplam


def goreli_aralik(
    once: Sequence[float], sonra: Sequence[float], kusursuz: float, ortusme: float
) -> tuple[float, float]:
    """Art arda dönemlerde ölçülmüş puanların ortalama farkı için %95 güven aralığı.

    Büyüyen bir seride hatalar da büyür. Bu yüzden aralık, hatanın dönem dönem hangi oranda
    değiştiğinden hesaplanıp puanın birimine çevrilir. `kusursuz`, hiç hata yokken alınan puandır.
    """
    hatalar = [(abs(a - kusursuz), abs(b - kusursuz)) for a, b in zip(once, sonra)]
    oranlar, n = [2 * (b - a) / (a + b or 1) for a, b in hatalar], len(hatalar)
    # Dönemler ayrılmış satırlarını paylaşmaz; benzetimlerde örtüşmenin üçte ikisi yetti.
    pay = t_carpani(n - 1) * stdev(oranlar) * sqrt(1 / n + ortusme * 2 / 3)
    uclar = (min(1.99, max(-2, fmean(oranlar) + yon * pay)) for yon in (-1, 1))
    farklar = [(fmean(once) - kusursuz) * 2 * oran / (2 - oran) for oran in uclar]
    farklar.append(fmean(sonra) - fmean(once))  # Aralık, ortalama farkı her zaman içerir.
    return min(farklar), max(farklar)


def yazi_tura(yazi: int, tura: int) -> float:
    """Hilesiz bir paranın en az bu kadar dengesiz bir sonuç verme olasılığı.

    >>> yazi_tura(5, 0)
    0.0625
    """
    n, kuyruk, yol = yazi + tura, 0, 1
    for k in range(min(yazi, tura) + 1):
        kuyruk += yol  # yol: n atışta tam k yazı gelen dizilişlerin sayısı
        yol = yol * (n - k) // (k + 1)
    return min(1.0, 2 * kuyruk / (1 << n))
