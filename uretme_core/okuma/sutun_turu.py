"""Bir sütunun hücreleri: hangileri eksik, sütunun türü ne, bir hücre dosyanın neresinde?"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cached_property

from . import hucre
from .belirsizlik import Belirsizlik
from .hucre import Hucre, sade
from .okunus import SutunKarari

TURLER = {"sayi": "sayı", "metin": "metin", "tarih": "tarih"}
_UZUN = 40  # Bundan uzun bir hücre iletide kısaltılır, öneride yinelenmez.


class HamSutun:
    """Dosyadaki bir sütun. Her farklı hücre yalnızca bir kez okunur.

    `istenen`, seçeneklerle verilmiş ya da eğitim tablosundan `devralinmis` kararlardır.
    """

    def __init__(
        self,
        ad: str,
        hucreler: Sequence[Hucre],
        nolar: Sequence[int],
        istenen: SutunKarari,
        devralinmis: bool = False,
    ) -> None:
        self.ad, self.hucreler, self.nolar = ad, hucreler, nolar
        self.istenen, self._devralinmis = istenen, devralinmis
        eksikler = istenen.eksikler
        imler = {"", *eksikler, *(() if istenen.oldugu_gibi else hucre.EKSIK)}
        self.dolular = Counter(hucreler)
        self.adaylar: list[Hucre] = []  # sayı ya da tarih olarak okunması gereken hücreler
        for h in list(self.dolular):
            if (yazim := sade(h)) in imler or (eksikler and _genel(yazim) in eksikler):
                del self.dolular[h]
            elif yazim not in hucre.EKSIK_SOZ:
                self.adaylar.append(h)

    @cached_property
    def sayilar(self) -> dict[str, dict[Hucre, float]]:
        """Her ondalık imi için, o imle okunabilen hücreler ve değerleri."""
        return {
            im: {h: d for h in self.adaylar if (d := hucre.sayi(h, im)) is not None} for im in ",."
        }

    @cached_property
    def kod_mu(self) -> bool:
        """Sütun, 06100 gibi kodlardan ve onlara benzeyen tam sayılardan mı oluşuyor?"""
        kodlar = {h for h in self.adaylar if isinstance(h, str) and hucre.KOD.fullmatch(h)}
        return bool(kodlar) and all(str(h).isdigit() for h in self._sayi_olanlar() - kodlar)

    @cached_property
    def tur(self) -> str:
        """İstenen tür; istenmediyse hücrelerin çoğunun türü."""
        if self.istenen.tur or self.kod_mu:
            return self.istenen.tur or "metin"
        if self.cogunlukta(self._sayi_olanlar()):
            return "sayi"
        tarihler = [h for h in self.adaylar if isinstance(h, datetime) or hucre.tarih_yazimi(h)]
        return "tarih" if self.cogunlukta(tarihler) else "metin"

    def cogunlukta(self, uyanlar: Collection[Hucre]) -> bool:
        """Uyanlar, hücrelerin en az yarısı ya da farklı değerlerin çoğu mu?"""
        uyan, hepsi = (sum(self.dolular[h] for h in kume) for kume in (uyanlar, self.adaylar))
        return uyan > 0 and (2 * uyan >= hepsi or 2 * len(uyanlar) > len(self.adaylar))

    def excel_hatasi_yok(self) -> None:
        """Sütunda, değerin yerini almış bir Excel hatası varsa durur."""
        for h in () if self.istenen.oldugu_gibi else self.dolular:
            if isinstance(h, str) and hucre.EXCEL_HATASI.fullmatch(h):
                im, neden, care = h, "Bu bir Excel hatası.", "Düzeltin"
                if _genel(h) == "###":
                    im, neden = (
                        "###",
                        "Excel, sütuna sığmayan ya da geçersiz bir değeri böyle yazar.",
                    )
                    care = "Sütunu genişletip dosyayı yeniden kaydedin"
                oneri = f"{care} ya da hücreyi eksik sayın: eksikler=[{im!r}]."
                raise Belirsizlik(f"{self.yer(h)} {neden}", "eksikler", self.ad, [im], oneri=oneri)

    def yer(self, h: Hucre) -> str:
        """Hücrenin ilk geçtiği yeri söyleyen cümle."""
        yazim = "boş bir hücre" if h == "" else repr(kisalt(h))
        no = self.nolar[self.hucreler.index(h)]
        return f"'{self.ad}' sütununda, dosyanın {no}. satırında {yazim} var."

    def uymuyor(self, h: Hucre, neden: str, *turler: str) -> Belirsizlik:
        """Sütunun türüne uymayan bir hücre: ya eksik demektir ya da sütun başka türdendir."""
        turler, oneri = (*turler, "metin"), "Yanlışsa düzeltin."
        if len(str(h)) <= _UZUN:
            oneri = f"Yanlışsa düzeltin; eksik değer demekse eksikler={ {self.ad: [h]} } verin."
        if self._devralinmis:
            neden += f" Eğitim tablosunda bu sütunun türü: {TURLER[self.tur]}."
        return Belirsizlik(
            f"{self.yer(h)} {neden}",
            "turler",
            self.ad,
            turler,
            oneri=f"{oneri} {self._tur_onerisi(turler)}",
            eksik_imi=h if isinstance(h, str) else None,
        )

    def tur_sor(self, h: Hucre, neden: str, *turler: str) -> Belirsizlik:
        """Sütunun, verilen türlerden hangisi olduğunu soran hata."""
        oneri = self._tur_onerisi(turler)
        return Belirsizlik(f"{self.yer(h)} {neden}", "turler", self.ad, turler, oneri=oneri)

    def _tur_onerisi(self, turler: Sequence[str]) -> str:
        yazimlar = " ya da ".join(f"turler={ {self.ad: tur} }" for tur in turler)
        return f"Sütunun türünü belirtmek için: {yazimlar}."

    def _sayi_olanlar(self) -> set[Hucre]:
        return self.sayilar[","].keys() | self.sayilar["."].keys()


def kisalt(h: object) -> str:
    """Hücrenin, bir iletiye sığacak kadarı."""
    metin = " ".join(str(h).split())
    return metin if len(metin) <= _UZUN else metin[: _UZUN - 11] + "…"


def _genel(yazim: str) -> str:
    """-999,0 yazımını -999, her boydaki ##### dizisini ### yapar. Üç sıfır binlik olabilir."""
    return "###" if re.fullmatch("##+", yazim) else re.sub(r"[.,]00?$", "", yazim)
