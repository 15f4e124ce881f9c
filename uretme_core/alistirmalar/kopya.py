"""Bir sütun, bir başkasının kopyası mı?"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

DEGISEN = 0.05  # Bir kopyada, değerlerin en çok bu kadarı değişmiş olabilir.
KIRPILAN = 0.01  # Uçlardan bu kadarını değiştirmek, sütuna yeni bir biçim vermektir.


def kopya_mi(yeni: Sequence[float], eski: Sequence[float]) -> bool:
    """`yeni`, birkaç satır ve yuvarlama dışında, `a * eski + b` biçiminde mi?

    >>> eski = list(range(100))
    >>> kopya_mi([3 - 2 * x for x in eski], eski), kopya_mi([x * x for x in eski], eski)
    (True, False)
    """
    noktalar = Counter(zip(eski, yeni))
    # Çoğu sıfır olan iki sütun, o satırlarda uyuşuyor diye birbirinin kopyası sayılmaz.
    olagan_disi = len(yeni) - max(Counter(eski).most_common(1)[0][1], 1)
    izin, tolerans = DEGISEN * olagan_disi, _tolerans(yeni)
    siklar, sirali = [nokta for nokta, _ in noktalar.most_common(3)], sorted(noktalar)
    ciftler = [(siklar[0], nokta) for nokta in siklar[1:]]
    ciftler += [(sirali[len(sirali) * i // 20], sirali[~(len(sirali) * i // 20)]) for i in range(6)]
    for (x0, y0), (x1, y1) in ciftler:
        if x0 == x1 or abs(y1 - y0) <= tolerans:
            continue
        egim, sapanlar, sapan = (y1 - y0) / (x1 - x0), set(), 0
        for (x, y), kac in noktalar.items():
            if abs(y0 + egim * (x - x0) - y) > tolerans:
                sapanlar.add((x, y))
                if (sapan := sapan + kac) > izin:
                    break
        else:
            uyanlar = [x for x, _ in noktalar.keys() - sapanlar]
            alt, ust = min(uyanlar), max(uyanlar)
            uclarda = not any(alt <= x <= ust for x, _ in sapanlar)
            return not (uclarda and sapan >= KIRPILAN * len(yeni))
    return False


def _tolerans(sutun: Sequence[float]) -> float:
    """Sütunun yuvarlandığı basamak; ama yalnızca, değerlerin yayılımı yanında küçük kalıyorsa."""
    orta = sorted(sutun)[len(sutun) // 20 : -(len(sutun) // 20) or None]
    merkez = fmean(orta)
    yayilim = fmean(abs(x - merkez) for x in orta)
    for basamak in range(6):
        if 10**-basamak < yayilim / 4 and all(round(x, basamak) == x for x in sutun):
            return max(10.0**-basamak, yayilim / 10_000)
    return max(yayilim / 10_000, abs(merkez) / 10**12)
