"""Ağacın iç döngüsü: bir düğümdeki satırlar için en iyi sütunu ve eşiği bulmak.

Bir eşiğin kazancı iki sayıya bağlıdır: sola kaç satır gidiyor, bunların kaçının etiketi 1?
Bu modül o iki sayıyı, her eşik için satırları baştan dolaşmadan bulur:

- Çok değerli bir sütunda düğümün değerleri bir kez sıralanır. Eşiğin sıralı listedeki konumu,
  sola giden satırların sayısıdır.
- Az değerli bir sütunda satır kümeleri *maske* ile tutulur: her biti bir satırı gösteren büyük
  bir tam sayı. İki kümenin kesişimi `&`, bir kümenin eleman sayısı `bit_count` ile bulunur.

Her grup, bir sütun için bulduğu eşiği ve ayrıldığı dalları hatırlar. Aynı satırlarla, bir sütun
fazlasıyla büyüyen ikinci ağaç, ilkinden ayrılana kadar yalnızca o yeni sütunu arar.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress
from operator import ne
from typing import TypeVar

from .veri import secici

AZ_DEGER = 32  # Her değer bir maske tutar; sınır olmasa bellek, satır sayısının karesiyle büyürdü.

T = TypeVar("T")
Aday = tuple[float, int, int]  # eşik, sola giden satır sayısı, bunlardan etiketi 1 olanlar


def denenecekler(farklilar: Sequence[T]) -> Sequence[T]:
    """Sıralı, birbirinden farklı değerlerden eşik olarak denenecek olanları seçer.

    >>> denenecekler([1, 2, 5]), denenecekler(range(100))
    ([2, 5], [10, 20, 30, 40, 50, 60, 70, 80, 90])
    """
    d = len(farklilar)
    return farklilar[1:] if d < 10 else [farklilar[k * d // 10] for k in range(1, 10)]


def _maske(satirlar: Sequence[int], uzunluk: int) -> int:
    bitler = bytearray(b"0" * uzunluk)
    for i in satirlar:
        bitler[i] = 49  # "1" karakteri
    return int(bitler, 2)


class SayiSutunu:
    """Eğitim kümesinin bir sütunu ve, az değerliyse, maskeleri."""

    def __init__(self, ad: str, degerler: Sequence[float]) -> None:
        self.ad, self.degerler = ad, degerler
        # Her değer için: değer, o değeri taşıyan satırlar, daha küçüğünü taşıyan satırlar.
        self.maskeler: list[tuple[float, int, int]] = []
        if len(farklilar := set(degerler)) <= AZ_DEGER:
            kod = {deger: k for k, deger in enumerate(sorted(farklilar))}
            kodlar, kucukler = bytes(secici(degerler)(kod)), 0
            for deger, k in kod.items():
                esitler = int(kodlar.translate(b"0" * k + b"1" + b"0" * (255 - k)), 2)  # k → 1
                self.maskeler.append((deger, esitler, kucukler))
                kucukler |= esitler


class Grup:
    """Bir düğüme ulaşan eğitim satırları: hepsinin ve etiketi 1 olanların konumları."""

    def __init__(
        self,
        satirlar: Sequence[int],
        birler: Sequence[int],
        maske: int,
        bir_maske: int,
        yaprak: int,
    ) -> None:
        self.satirlar, self.birler, self.yaprak = satirlar, birler, yaprak
        self.maske, self.bir_maske = maske, bir_maske
        self._hepsini_al, self._birleri_al = secici(satirlar), secici(birler)
        self._esikler: dict[SayiSutunu, tuple[float, float]] = {}
        self._dallar: dict[tuple[SayiSutunu, float], tuple[Grup, Grup]] = {}

    @classmethod
    def hepsi(cls, etiketler: Sequence[int], yaprak: int) -> Grup:
        n, birler = len(etiketler), [i for i, etiket in enumerate(etiketler) if etiket]
        return cls(list(range(n)), birler, 2**n - 1, _maske(birler, n), yaprak)

    def en_iyi_bolme(
        self, sutunlar: Sequence[SayiSutunu]
    ) -> tuple[float, float, SayiSutunu | None]:
        """Kazancı en büyük bölmeyi verir; eşitlikte önce denenen kalır."""
        en_iyi: tuple[float, float, SayiSutunu | None] = (0.0, 0.0, None)
        for sutun in sutunlar:
            kazanc, esik = self._esikler.get(sutun) or self._en_iyi_esik(sutun)
            if kazanc > en_iyi[0]:
                en_iyi = (kazanc, esik, sutun)
        return en_iyi

    def bol(self, sutun: SayiSutunu, esik: float) -> tuple[Grup, Grup]:
        """Değeri eşikten küçük olan satırları ve ötekileri iki gruba ayırır."""
        if (sutun, esik) not in self._dallar:
            self._dallar[sutun, esik] = self._ayir(sutun.degerler, esik)
        return self._dallar[sutun, esik]

    def _ayir(self, x: Sequence[float], esik: float) -> tuple[Grup, Grup]:
        sol = [i for i in self.satirlar if x[i] < esik]
        sag = [i for i in self.satirlar if x[i] >= esik]
        sol_birler = [i for i in self.birler if x[i] < esik]
        sag_birler = [i for i in self.birler if x[i] >= esik]
        maske = _maske(sol, len(x))
        return (
            Grup(sol, sol_birler, maske, self.bir_maske & maske, self.yaprak),
            Grup(sag, sag_birler, self.maske & ~maske, self.bir_maske & ~maske, self.yaprak),
        )

    def _en_iyi_esik(self, sutun: SayiSutunu) -> tuple[float, float]:
        n, birler, yaprak = len(self.satirlar), len(self.birler), self.yaprak
        p = birler / n
        gini, en_iyi_kazanc, en_iyi_esik = 2 * p * (1 - p), 0.0, 0.0
        for esik, sol, sol_birler in (
            self._maskeyle(sutun) if sutun.maskeler else self._sirala(sutun)
        ):
            sag = n - sol
            if sol >= yaprak and sag >= yaprak:
                a, b = sol_birler / sol, (birler - sol_birler) / sag
                # İşlem sırası ağacın tanımına dahildir: başka bir yazılış başka yuvarlar.
                kazanc = gini - (sol * (2 * a * (1 - a)) + sag * (2 * b * (1 - b))) / n
                if kazanc > en_iyi_kazanc:
                    en_iyi_kazanc, en_iyi_esik = kazanc, esik
        self._esikler[sutun] = en_iyi_kazanc, en_iyi_esik
        return en_iyi_kazanc, en_iyi_esik

    def _sirala(self, sutun: SayiSutunu) -> Sequence[Aday]:
        hepsi = sorted(self._hepsini_al(sutun.degerler))
        birler = sorted(self._birleri_al(sutun.degerler))
        farklilar = [*compress(hepsi, map(ne, hepsi, hepsi[1:])), hepsi[-1]]  # yinelenenleri at
        return [(e, bisect_left(hepsi, e), bisect_left(birler, e)) for e in denenecekler(farklilar)]

    def _maskeyle(self, sutun: SayiSutunu) -> Sequence[Aday]:
        maske, bir_maske, adaylar = self.maske, self.bir_maske, []
        for deger, esitler, kucukler in sutun.maskeler:
            if maske & esitler:
                sol, sol_birler = (maske & kucukler).bit_count(), (bir_maske & kucukler).bit_count()
                adaylar.append((deger, sol, sol_birler))
        return denenecekler(adaylar)
