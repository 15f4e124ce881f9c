"""Toplam satırları. Satırın adı bir ipucudur; kanıt, sayılarının öbürlerinin toplamı olmasıdır."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import isclose
from typing import NamedTuple

from .aciklama_satirlari import Duzen
from .hucre_yazimi import Hucre, sade, sayi
from .numarali_satirlar import DosyaSatiri

_IPUCU = re.compile("toplam|total|yek[uü]n|ortalama|average|sum", re.IGNORECASE)
_TOPLAM = re.compile(r"\b((ara)?toplam(i|lar)?|(sub)?totals?|yekun|sum)\b")
_ORTALAMA = re.compile(r"\b(ortalama(si)?|average)\b")
_YALNIZ_SOZ = re.compile(
    rf"(genel |ara |alt |grand |sub )?({_TOPLAM.pattern}|ortalama|average) ?:?"
)
_YAKIN = 20  # Bir ara toplam, en çok bu kadar ara toplam öncesinden başlayabilir.


def toplamlar(satirlar: Sequence[DosyaSatiri], duzen: Duzen) -> tuple[set[int], set[int]]:
    """Toplam olduğu belli olan ve toplam olabilecek satırların numaraları."""
    hucreler = [satir for _, satir in satirlar]
    adlilar, son = _adlilar(hucreler, duzen.serbestler), len(hucreler) - 1
    defter = _Defter(hucreler, [j for j, tur in duzen.turler.items() if tur == "sayi"])
    kesinler, olasilar, baslar = set[int](), set[int](), [int(0 in adlilar)]
    # En üstteki toplam, altındakilerin toplamıdır; ona, ara toplamlar ayıklandıktan sonra bakılır.
    for i in [*range(1, son + 1), 0][: son + 1]:
        ad, uc, adsiz = adlilar.get(i), i in (0, son), hucreler[i][0] == ""
        adli = bool(ad and ad.toplam)
        isaretli = adli or (adsiz and i == son)  # Artılarla eksiler rastlantıyla da tutabilir.
        if not (ad or uc or adsiz):
            continue
        araliklar = [(bas, i) for bas in {baslar[0], *baslar[-_YAKIN:]}] if i else [(1, son + 1)]
        denemeler = [(*defter.tutanlar(i, *aralik, isaretli), aralik[0]) for aralik in araliklar]
        hepsi, terimler, bas = max(denemeler, key=lambda d: (d[0], sum(d[1])))
        if ad:
            olasi = ad.kuskulu or (i == son and ad.basta)
            kesin = adli and (hepsi or olasi) and sum(terimler) >= (2 if hepsi and olasi else 4)
        elif adsiz:
            olasi = (hepsi or uc) and (max(terimler, default=0) >= 3 or sum(terimler) >= 4)
            if isaretli:  # Atmak için, terimlerin aynı işaretli olması da gerekir.
                hepsi, terimler = defter.tutanlar(i, bas, i or son + 1, False)
            kesin = hepsi and (
                sum(t >= 3 for t in terimler) > 1 or (uc and max(terimler, default=0) >= 4)
            )
        else:  # Kendi adı olan bir satır için daha çok kanıt gerekir.
            kesin = hepsi and sum(t >= 4 for t in terimler) > 1
            olasi = max(terimler, default=0) >= (4 if hepsi else 5)
        if kesin or olasi:
            (kesinler if kesin else olasilar).add(satirlar[i][0])
            defter.disindakiler.add(i)
            while kesin and baslar[-1] > bas:
                baslar.pop()
            baslar.append(i + 1)
    return kesinler, olasilar


class _Ad(NamedTuple):
    toplam: bool  # "ortalama" değil
    basta: bool  # satırın ilk dolu hücresi
    kuskulu: bool  # sayıları tutmasa da


def _adlilar(hucreler: Sequence[Sequence[Hucre]], serbestler: Collection[int]) -> dict[int, _Ad]:
    """Kısa bir hücresinde "toplam" gibi bir söz geçen satırlar. `serbestler` cümleler taşır."""
    adaylar = [
        (i, j, yazi)
        for i, satir in enumerate(hucreler)
        if _IPUCU.search(" ".join(map(str, satir)))
        for j, yazi in enumerate(map(sade, satir))
        if yazi.count(" ") < 6 and (_TOPLAM.search(yazi) or _ORTALAMA.search(yazi))
    ]
    kezler, adlilar = Counter((j, yazi) for _, j, yazi in adaylar), {}
    for i, j, yazi in reversed(adaylar):
        basta, tek = all(h == "" for h in hucreler[i][:j]), kezler[j, yazi] == 1
        # "Total" bir marka, "Ortalama" bir derece, "toplam" bir yorumun sözü de olabilir.
        turkce, altta = "toplam" in yazi, basta and tek and i >= max(2, len(hucreler) - 3)
        ara = re.match("(ara ?|alt |genel )toplam|sub ?total", yazi)
        if altta or ara or (j not in serbestler and (turkce or yazi.endswith(" total"))):
            kuskulu = bool(_YALNIZ_SOZ.fullmatch(yazi)) or (
                (turkce or altta) and basta and tek and j not in serbestler
            )
            adlilar[i] = _Ad(bool(_TOPLAM.search(yazi)), basta, kuskulu)
    return adlilar


class _Defter:
    """Sayı sütunlarının birikimli toplamları. Bir sütun, ancak gerekirse ve bir kez okunur."""

    def __init__(self, hucreler: Sequence[Sequence[Hucre]], sutunlar: Sequence[int]) -> None:
        self._hucreler, self._sutunlar = hucreler, sutunlar
        self._oku = lru_cache(maxsize=1000)(sayi)
        self._birikimler: dict[tuple[int, str], list[tuple[float, float, float]]] = {}
        self.disindakiler: set[int] = set()  # Toplam satırları, başka bir toplama katılmaz.

    def tutanlar(self, i: int, bas: int, son: int, isaretli: bool) -> tuple[bool, list[int]]:
        """Satırın bütün sayıları aralığın toplamı mı; toplam olanlar kaçar terimden oluşuyor?"""
        hepsi, terimler = True, []
        for j in self._sutunlar:
            if self._sayi(i, j, ",") is None and self._sayi(i, j, ".") is None:
                continue
            if (terim := max(self._terim(i, j, im, bas, son, isaretli) for im in ",.")) >= 0:
                terimler.append(terim)
            elif isaretli or i in (0, len(self._hucreler) - 1):
                hepsi = False
            else:  # Aradaki adsız bir satırın bütün sayıları tutmalıdır.
                return False, []
        return hepsi, terimler

    def _terim(self, i: int, j: int, im: str, bas: int, son: int, isaretli: bool) -> int:
        """Hücre aralığın toplamıysa sıfır olmayan terimlerin sayısı; değilse -1."""
        if (deger := self._sayi(i, j, im)) is None or bas >= son:
            return -1
        if not isaretli:  # Birkaç terimi bile aşamayan bir sayı için bütün sütun okunmaz.
            birkaci = 0.0
            for k in range(son - 1, max(bas, son - _YAKIN) - 1, -1):
                birkaci += 0 if k in self.disindakiler else abs(self._sayi(k, j, im) or 0)
                if birkaci > abs(deger) * 1.001:
                    return -1
        birikim = self._birikimler.setdefault((j, im), [(0, 0, 0)])
        for k in range(len(birikim) - 1, son):
            x = 0 if k in self.disindakiler else self._sayi(k, j, im) or 0
            toplam, mutlak, terim = birikim[-1]
            birikim.append((toplam + x, mutlak + abs(x), terim + (x != 0)))
        toplam, mutlak, terim = (b - a for a, b in zip(birikim[bas], birikim[son]))
        tutuyor = isclose(deger, toplam, rel_tol=1e-4) and (
            isaretli or isclose(mutlak, abs(toplam))
        )
        return int(terim) if tutuyor else -1

    def _sayi(self, i: int, j: int, im: str) -> float | None:
        satir = self._hucreler[i]
        return self._oku(satir[j], im) if j < len(satir) else None
