"""Bir dosya yolundan, adlı sütunların ham hücrelerine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from .. import denetim
from . import baslik, dosya
from .dosya import DosyaSatiri
from .dosya_xlsx import xlsx_kayitlari
from .hucre import Hucre


@dataclass(frozen=True)
class HamTablo:
    """Sütunların hücreleri, her satırın dosyadaki numarası ve dosyanın nasıl okunduğu."""

    sutunlar: dict[str, Sequence[Hucre]]
    nolar: Sequence[int]
    nasil: str
    dizinler: frozenset[str]  # pandas'ın ya da R'nin eklediği satır adları


@dataclass(frozen=True)
class Kaynak:
    """Bir dosya ve onu sütunlara ayırmak için verilen seçenekler."""

    yol: str | PathLike[str]
    ayirici: str | None
    kodlama: str | None
    baslik_satiri: int | None
    sayfa: str | None
    basliklar: Iterable[str] | None

    def ac(self, aranan: str | None, *, tek_sutun: bool = False) -> HamTablo:
        """Dosyayı okur. `aranan`, başlıkta geçmesi beklenen bir addır."""
        if self.baslik_satiri is not None:
            denetim.tam_sayi("baslik_satiri", self.baslik_satiri, en_az=0)
        kayitlar, nasil = self._kayitlar(aranan)
        if self.baslik_satiri == 0 or (self.baslik_satiri is None and self.basliklar is not None):
            govde = kayitlar[baslik.ilk_veri_satiri(kayitlar) :]
            ust: DosyaSatiri = (0, list(baslik.sirali_adlar(govde)))
            nasil += f"; başlık yok, ilk veri: {govde[0][0]}. satır"
        else:
            i = baslik.basligi_bul(kayitlar, self.baslik_satiri, aranan, tek_sutun=tek_sutun)
            ust, govde = kayitlar[i], kayitlar[i + 1 :]
            nasil += f"; başlık: {ust[0]}. satır"
        if self.basliklar is not None:
            adlar = denetim.sutun_adlari("basliklar", self.basliklar)
            ust = baslik.adlandir(ust, govde, adlar)
        ust, dizinler = baslik.dizini_adlandir(ust, govde)
        return HamTablo(baslik.sutunlara_ayir(ust, govde), [n for n, _ in govde], nasil, dizinler)

    def _kayitlar(self, aranan: str | None) -> tuple[list[DosyaSatiri], str]:
        if not isinstance(self.yol, str | PathLike):
            tur = type(self.yol).__name__
            raise TypeError(f"'yol' bir dosya yolu olmalı; verilenin türü {tur}.")
        icerik = dosya.baytlar(Path(self.yol).expanduser())
        if icerik.startswith(b"PK\x03\x04"):
            if self.ayirici is not None or self.kodlama is not None:
                raise ValueError("'ayirici' ve 'kodlama' metin dosyaları içindir; bu bir .xlsx.")
            return xlsx_kayitlari(icerik, self.sayfa)
        if self.sayfa is not None:
            raise ValueError("'sayfa' .xlsx dosyaları içindir; bu bir metin dosyası.")
        return dosya.metin_kayitlari(icerik, self.kodlama, self.ayirici, aranan)
