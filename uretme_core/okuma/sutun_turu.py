"""Bir sütunun hücreleri: hangileri eksik, sütunun türü ne, bir hücre dosyanın neresinde?"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from . import hucre_yazimi
from .hucre_yazimi import Hucre, sade
from .okuma_hatalari import Belirsizlik, kisalt
from .okuma_kararlari import SutunKarari

TURLER = {"sayi": "sayı", "metin": "metin", "tarih": "tarih"}
_UZUN, _EN_COK_ONERI = 100, 20  # Bundan uzun ya da çok hücre, öneride yinelenmez.


@dataclass(eq=False)
class HamSutun:
    """Dosyadaki bir sütun. Her farklı hücre yalnızca bir kez okunur."""

    ad: str
    hucreler: Sequence[Hucre]
    nolar: Sequence[int]
    istenen: SutunKarari  # seçeneklerle verilmiş ya da eğitim tablosundan devralınmış kararlar
    devralinmis: bool = False
    ondalik_verilmis: bool = False
    metin_olamaz: bool = False  # sayısal etiket ya da modelin eğitimde gördüğü bir sayı sütunu
    yil_1904: bool = False

    def __post_init__(self) -> None:
        if yerine := dict(self.istenen.yerine):
            yeniler = {h: yerine.get(sade(h), h) for h in set(self.hucreler)}
            self.hucreler = [yeniler[h] for h in self.hucreler]
        eksikler = self.istenen.eksikler
        imler = {"", *eksikler, *(() if self.istenen.oldugu_gibi else hucre_yazimi.EKSIK)}
        self.dolular = Counter(self.hucreler)
        self.adaylar: list[Hucre] = []  # sayı ya da tarih olarak okunması gereken hücreler
        for h in list(self.dolular):
            if (yazim := sade(h)) in imler or (eksikler and _genel(yazim) in eksikler):
                del self.dolular[h]
            elif yazim not in hucre_yazimi.EKSIK_SOZ:
                self.adaylar.append(h)

    @cached_property
    def sayilar(self) -> dict[str, dict[Hucre, float]]:
        """Her ondalık imi için, o imle okunabilen hücreler ve değerleri."""
        return {
            im: {h: d for h in self.adaylar if (d := hucre_yazimi.sayi(h, im)) is not None}
            for im in ",."
        }

    @cached_property
    def kod_mu(self) -> bool:
        """Sütun, 06100 gibi kodlardan ve onlara benzeyen tam sayılardan mı oluşuyor?"""
        kodlar = {h for h in self.adaylar if isinstance(h, str) and hucre_yazimi.KOD.fullmatch(h)}
        return bool(kodlar) and all(str(h).isdigit() for h in self._sayi_olanlar() - kodlar)

    @cached_property
    def tur(self) -> str:
        """İstenen tür; istenmediyse hücrelerin çoğunun türü."""
        if self.istenen.tur or self.kod_mu:
            return self.istenen.tur or "metin"
        if self.cogunlukta(self._sayi_olanlar()):
            return "sayi"
        tarihler = [
            h for h in self.adaylar if isinstance(h, datetime) or hucre_yazimi.tarih_yazimi(h)
        ]
        return "tarih" if self.cogunlukta(tarihler) else "metin"

    @property
    def tire_belirsiz(self) -> bool:
        """Sütunda, sıfır da eksik de demek olabilen bir tire var mı?"""
        return "-" not in self.istenen.eksikler and hucre_yazimi.DOLGULU_TIRE in self.hucreler

    def cogunlukta(self, uyanlar: Collection[Hucre]) -> bool:
        """Uyanlar, hücrelerin en az yarısı ya da farklı değerlerin çoğu mu?"""
        uyan, hepsi = (sum(self.dolular[h] for h in kume) for kume in (uyanlar, self.adaylar))
        return uyan > 0 and (2 * uyan >= hepsi or 2 * len(uyanlar) > len(self.adaylar))

    def excel_hatasi_yok(self) -> None:
        """Sütunda, değerin yerini almış bir Excel hatası varsa durur."""
        for h in () if self.istenen.oldugu_gibi else self.dolular:
            if isinstance(h, str) and hucre_yazimi.EXCEL_HATASI.fullmatch(h):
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

    def uymuyor(self, uymayanlar: Sequence[Hucre], neden: str, *turler: str) -> Belirsizlik:
        """Sütunun türüne uymayan hücreler: ya eksik demektirler ya da sütun başka türdendir."""
        h, oneri = uymayanlar[0], ""
        yazimlar = [u if isinstance(u, str | int | float) else str(u) for u in uymayanlar]
        if len(yazimlar) > 1:
            neden += f" Böyle {len(yazimlar)} farklı yazım var."
        if len(yazimlar) <= _EN_COK_ONERI and all(len(str(y)) <= _UZUN for y in yazimlar):
            oneri = (
                f"Eksik değer demekse eksikler={ {self.ad: yazimlar} } verin; doğrusunu "
                f"biliyorsanız yerine={{{self.ad!r}: {{{yazimlar[0]!r}: …}}}}. "
            )
        if self.devralinmis:
            neden += f" Eğitim tablosunda bu sütunun türü: {TURLER[self.tur]}."
        hata = self.tur_sor(h, neden, *turler, "metin", oneri=oneri)
        hata.eksik_imi = str(h)
        return hata

    def tur_sor(self, h: Hucre, neden: str, *turler: str, oneri: str = "") -> Belirsizlik:
        """Sütunun, verilen türlerden hangisi olduğunu soran hata."""
        secimler = [tur for tur in turler if tur != "metin" or not self.metin_olamaz]
        if yazimlar := " ya da ".join(f"turler={ {self.ad: tur} }" for tur in secimler):
            oneri += f"Sütunun türünü belirtmek için: {yazimlar}."
        oneri = oneri.strip() or "Hücreleri dosyada düzeltin."
        return Belirsizlik(f"{self.yer(h)} {neden}", "turler", self.ad, secimler, oneri=oneri)

    def _sayi_olanlar(self) -> set[Hucre]:
        return self.sayilar[","].keys() | self.sayilar["."].keys()


def _genel(yazim: str) -> str:
    """-999,0 yazımını -999, her boydaki ##### dizisini ### yapar. Üç sıfır binlik olabilir."""
    return "###" if re.fullmatch("##+", yazim) else re.sub(r"[.,]00?$", "", yazim)
