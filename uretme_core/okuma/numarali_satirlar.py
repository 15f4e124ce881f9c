"""Bir dosyanın numaralı satırları. Metin dosyası da Excel sayfası da bunlara çevrilir."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from .hucre_yazimi import Hucre

DosyaSatiri = tuple[int, list[Hucre]]  # dosyadaki satır numarası ve o satırın hücreleri
Aralik = tuple[int, int, int, int]  # ilk sütun, ilk satır, son sütun, son satır; 1'den başlarlar
ILK_SATIRLAR = 50  # Ayırıcı, başlık ve satırların düzeni bu kadar satıra bakılarak bulunur.


@dataclass(frozen=True)
class Sayfa:
    """Dolu satırlar ve dosyanın, hücrelerin dışında söyledikleri."""

    satirlar: Sequence[tuple[int, list[Any]]]
    nasil: str
    ayrik: Collection[int] = ()  # boş bir satırın ardından gelenlerin numaraları
    notlar: Sequence[str] = ()
    birlesikler: Sequence[Aralik] = ()
    yil_1904: bool = False  # Excel'in gün sayıları 1904'ten başlıyor
    kesin: bool = False  # `kaydet` yazmış; hücreler, yazılan değerlerin kendileridir


def girinti(satir: Sequence[Hucre]) -> int:
    """Dolu bir satırın başındaki boş hücrelerin sayısı."""
    return next(j for j, h in enumerate(satir) if h != "")
