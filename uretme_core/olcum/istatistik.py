"""Karşılaştırmaların dayandığı iki dağılım: Student'ın t dağılımı ve yazı tura."""

from functools import cache
from math import cos, pi, sin, sqrt, tan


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
