"""Metni hücrelere ayırmak. Tırnak, ayırıcıyı ve satır sonunu korur; başıboş olanı satır yutar."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .numarali_satirlar import ILK_SATIRLAR

KAPANMIYOR = "hücrenin sonunda kapanmıyor"


class Kayit(NamedTuple):
    """Bir ya da birkaç satırdan okunan hücreler. Kuşkulu kayıtta tırnak, bir harf sayılmıştır."""

    no: int
    hucreler: list[str]
    kusku: str = ""


def kayitlar(metin: str, ayirici: str, *, yutabilir: bool = False) -> Iterator[Kayit]:
    """Boş satırlar da verilir. `yutabilir` ise kapanan her tırnağa güvenilir."""
    if '" ' in metin and ayirici != " ":  # csv, kapanan tırnaktan sonra boşluk kabul etmez.
        tirnakli = rf'(?<![^{re.escape(ayirici)}\r\n]) *+("[^"]*+(?:""[^"]*+)*+") *'
        metin = re.sub(tirnakli, r"\1", metin)
    satirlar = io.StringIO(metin, newline="").readlines()
    ornek = _Ornek([_tek_satir(satir, ayirici) for satir in satirlar[:ILK_SATIRLAR]])
    bas = 0
    while bas < len(satirlar):
        ilk, okuyucu = bas, _okuyucu(map(satirlar.__getitem__, range(bas, len(satirlar))), ayirici)
        try:
            for hucreler in okuyucu:
                son = ilk + okuyucu.line_num
                parca = satirlar[bas:son] if son - bas > 1 and not yutabilir else ()
                if parca and ornek.satir_mi([s.rstrip("\r\n").split(ayirici) for s in parca]):
                    kusku = f"{son}. satırda kapanıyor; ama aradakiler ayrı satırlara benziyor"
                    break
                yield Kayit(bas + 1, hucreler)
                bas = son
            else:
                return
        except csv.Error:
            # Hatanın çıktığı satırdaki tırnak, sağlam bir hücreyi açıyor olabilir.
            son, kusku = max(bas + 1, ilk + okuyucu.line_num - 1), KAPANMIYOR
        for i in range(bas, son):
            yield Kayit(i + 1, _tek_satir(satirlar[i], ayirici), kusku * (i == bas))
        bas = son


def _okuyucu(satirlar: Iterator[str], ayirici: str) -> Any:
    return csv.reader(satirlar, delimiter=ayirici, skipinitialspace=True, strict=True)


def _tek_satir(satir: str, ayirici: str) -> list[str]:
    try:
        return list(next(_okuyucu(iter([satir]), ayirici)))
    except csv.Error:
        return satir.rstrip("\r\n").split(ayirici)


class _Ornek:
    """Dosyanın ilk satırları: kaç hücreleri var, her sütunda neler yazıyor?"""

    def __init__(self, satirlar: Sequence[Sequence[str]]) -> None:
        enler = Counter(map(len, filter(None, satirlar)))
        self.en = max(enler, key=enler.__getitem__, default=0)
        izler = Counter(iz for s in satirlar if len(s) == self.en for iz in self._izler(s))
        self.izler = {iz for iz, kez in izler.items() if kez > 2}

    def satir_mi(self, parcalar: Sequence[Sequence[str]]) -> bool:
        """Bir kaydın satırları, tek tek okunduklarında tablonun satırlarına benziyor mu?"""
        tamlar = [p for p in parcalar if len(p) == self.en > 1]
        benzerler = (p for p in tamlar if not self.izler.isdisjoint(self._izler(p)))
        if 3 * len(tamlar) < 2 * sum(any(parca) for parca in parcalar):
            return False
        return len(tamlar) > 4 or len(list(islice(benzerler, 2))) == 2

    @staticmethod
    def _izler(hucreler: Sequence[str]) -> Iterator[tuple[int, str]]:
        for j, hucre in enumerate(hucreler):
            if hucre := hucre.strip('" '):
                yield j, re.sub(r"[-+]?\d[\d.,]*", "0", hucre)
