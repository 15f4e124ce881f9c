"""Bir Excel dosyasının sayfalarını hücreleri çözmeden ölçer ki büyük bir dosya bekletmesin.

openpyxl'in satır satır okurken vermediği birleşik hücreler ile gizli satırlar da buradan gelir.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from . import metin_dosyasi
from .numarali_satirlar import Aralik

_ILISKI = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_BIRLESIK = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"')
_GIZLI = re.compile(rb'[<:]row r="(\d{1,7})"[^<>]*? hidden="(?:1|true)"')


class Boyut(NamedTuple):
    """Bir sayfanın hücre sayısı ve kaçıncı sütuna kadar okunacağı; None ise sonuna kadar."""

    hucre: int
    en: int | None
    gorunur: bool
    birlesikler: Sequence[Aralik] = ()
    gizliler: Sequence[int] = ()
    hesaplanacak: bool = False  # Dosya, formüllerinin açılırken hesaplanmasını istiyor.


def kati_mi(arsiv: ZipFile) -> bool:
    """Dosya, openpyxl'in okuyamadığı Strict Open XML biçiminde mi?"""
    return b"purl.oclc.org/ooxml" in arsiv.read("_rels/.rels")


def boyutlar(arsiv: ZipFile) -> dict[str, Boyut]:
    """Sayfa adından boyutuna. Olağan yerinde durmayan bir sayfa ölçülmez."""
    parcalar, olculenler = set(arsiv.namelist()), {}
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= parcalar:
        return {}
    iliskiler = fromstring(arsiv.read("xl/_rels/workbook.xml.rels"))
    hedefler = {iliski.get("Id"): iliski.get("Target", "") for iliski in iliskiler}
    kitap = fromstring(arsiv.read("xl/workbook.xml"))
    hesaplanacak = any(
        h.get("fullCalcOnLoad") in ("1", "true") for h in kitap.iterfind("{*}calcPr")
    )
    for sayfa in kitap.iterfind("{*}sheets/{*}sheet"):
        hedef = hedefler.get(sayfa.get(_ILISKI), "")
        if (parca := hedef[1:] if hedef.startswith("/") else f"xl/{hedef}") in parcalar:
            gorunur = sayfa.get("state", "visible") == "visible"
            xml = arsiv.read(parca)
            birlesikler = [
                (_sutun_no(sol), int(ust), _sutun_no(sag), int(alt))
                for sol, ust, sag, alt in _BIRLESIK.findall(xml)
            ]
            gizliler = list(map(int, _GIZLI.findall(xml))) if b' hidden="' in xml else []
            boyut = Boyut(*_olc(xml), gorunur, birlesikler, gizliler, hesaplanacak)
            olculenler[sayfa.get("name", "")] = boyut
    return olculenler


def _olc(xml: bytes) -> tuple[int, int | None]:
    if not (govde := re.search(rb"<(\w+:|)sheetData", xml)):
        return 0, None
    acilis = b"<" + govde[1] + b"c"
    hucre = sum(xml.count(acilis + devam) for devam in (b" ", b">", b"/"))
    if hucre > metin_dosyasi.EN_COK_HUCRE:
        return hucre, None
    # Yalnızca boyanmış bir hücre <c …/> ya da <c …></c> diye yazılır.
    dolu = re.compile(acilis + rb'\b(?:[^<>]*?\sr="([A-Z]{1,3})(\d+))?[^<>]*+(?<!/)>(?!</)')
    sonlar = {uyan[2]: uyan[1] for uyan in dolu.finditer(xml)}  # her satırın son dolu sütunu
    if None in sonlar:  # Hücrelerin adresleri yazılmamış.
        return hucre, None
    enler = list(map(_sutun_no, sonlar.values()))
    en = max(enler, default=1)
    # En sağdaki hücre başıboş bir boşluk olabilir; onun yüzünden bütün satırlar uzatılmasın.
    return max(hucre, sum(enler)), en if en * len(enler) <= metin_dosyasi.EN_COK_HUCRE else None


def _sutun_no(harfler: bytes) -> int:
    return sum((harf - ord("A") + 1) * 26**i for i, harf in enumerate(reversed(harfler)))
