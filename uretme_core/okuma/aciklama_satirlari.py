"""İlk satırlara göre, bir veri satırı neye benzer, bir açıklama neye?"""

import re
from collections import Counter
from collections.abc import Sequence

from .hucre_yazimi import EKSIK, EKSIK_SOZ, Hucre, deger_turu, sade
from .numarali_satirlar import ILK_SATIRLAR, DosyaSatiri

_NOT_IMI = re.compile(r"\*|\(\w\) |.*:( |$)|(kaynak|not|dipnot|aciklama)lar$")
_BOS = EKSIK | EKSIK_SOZ


class Duzen:
    """Hangi sütunların sayı ya da tarih taşıdığı ve öbürlerinde neler yazdığı."""

    def __init__(self, govde: Sequence[DosyaSatiri]) -> None:
        ilkler = [_dolular(satir) for _, satir in govde[:ILK_SATIRLAR]]
        self._kunyeli = bool(ilkler) and _kunye_mi(ilkler[0])  # Tablonun kendisi böyle yazılmış.
        ilkler = [satir for satir in ilkler if self._kunyeli or not _kunye_mi(satir)]
        ornek = [satir for satir in ilkler if any(map(deger_turu, satir.values()))]
        if 4 * len(ornek) < len(ilkler):
            en = max(map(len, ilkler))
            ornek = [satir for satir in ilkler if 2 * len(satir) > en]
        sutunlar: dict[int, list[Hucre]] = {}
        for j, h in (cift for satir in ornek for cift in satir.items()):
            sutunlar.setdefault(j, []).append(h)
        self.turler: dict[int, str] = {}
        self._sozler: dict[int, set[Hucre]] = {}
        for j, hucreler in sorted(sutunlar.items()):
            tur, kez = Counter(map(deger_turu, hucreler)).most_common(1)[0]
            if tur and 2 * kez > len(hucreler):
                self.turler[j] = tur
            else:
                self._sozler[j] = set(hucreler)
        # Hücrelerinin beşte biri cümle olan bir sütunda, bir cümle daha hiçbir şey göstermez.
        self.serbestler = {
            j
            for j in self._sozler
            if 5 * sum(map(_cumle_mi, sutunlar[j][:-1] or sutunlar[j])) >= len(sutunlar[j])
        }

    def uyar(self, satir: Sequence[Hucre]) -> bool:
        """Satırda, kendi sütununa uyan tek bir hücre olsun var mı?"""
        if _kunye_mi(dolular := _dolular(satir)) and 0 not in self.serbestler:
            return self._kunyeli
        return any(
            deger_turu(h) == self.turler[j] if j in self.turler else h in self._sozler.get(j, ())
            for j, h in dolular.items()
        )

    def sozlerden_mi(self, satir: Sequence[Hucre]) -> bool:
        """Sayıların ve tarihlerin yerinde, başlıktaki gibi birbirinden ayrı sözler mi var?"""
        sozler = {h for j, h in _dolular(satir).items() if j in self.turler}
        return len(sozler) > 1 and not any(map(deger_turu, sozler)) and not self.uyar(satir)

    def bakiye_mi(self, satir: Sequence[Hucre]) -> bool:
        """Tarihin yerinde “Dönem Sonu Bakiyesi” gibi bir ad mı var?"""
        ilk = str(_dolular(satir).get(0, ""))
        return self.turler.get(0) == "tarih" and " " in ilk and not any(map(str.isdigit, ilk))

    def not_kaniti(self, satir: Sequence[Hucre], *, ayrik: bool) -> int:
        """Satırın bir açıklama olduğunu gösteren belirtiler: biri kuşku uyandırır, ikisi yeter."""
        if not (dolular := _dolular(satir)) or self.uyar(satir):
            return 0
        (j, ilk), yalniz = next(iter(dolular.items())), len(dolular) == 1
        if _kunye_mi(dolular):  # "Diğer:" bir seçenek de olabilir.
            return 1 + (ayrik or deger_turu(dolular[1]) != self.turler.get(1, ""))
        if not (yalniz or (ayrik and dolular.keys() & self.turler)):
            return 0
        if j in self.serbestler:
            return ayrik + (ayrik and bool(_NOT_IMI.match(sade(ilk))))
        kanit = ayrik + _cumle_mi(ilk) + bool(_NOT_IMI.match(sade(ilk)))
        return kanit + (j in self.turler and (kanit > 0 or " " in str(ilk)))


def _dolular(satir: Sequence[Hucre]) -> dict[int, Hucre]:
    return {j: h for j, h in enumerate(satir) if h != "" and sade(h) not in _BOS}


def _kunye_mi(dolular: dict[int, Hucre]) -> bool:
    """“Rapor tarihi: | 01.02.2024” gibi mi?"""
    return (
        1 in dolular
        and all(j % 2 or str(h).endswith(":") for j, h in dolular.items())
        and 0 in dolular
    )


def _cumle_mi(hucre: Hucre) -> bool:
    return str(hucre).count(" ") >= 3 or bool(_NOT_IMI.match(sade(hucre)))
