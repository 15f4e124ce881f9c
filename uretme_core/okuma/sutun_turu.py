"""Bir sütunun hücrelerinden türüne ve değerlerine. Her farklı hücre yalnızca bir kez okunur."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, time
from typing import Any

from . import hucre
from .belirsizlik import Belirsizlik, OkumaHatasi
from .hucre import Hucre, sade

_ETIKET_CIFTLERI = "1/0 evet/hayir e/h var/yok true/false yes/no pozitif/negatif +/-"


class HamSutun:
    """Dosyadaki bir sütun. `tur`, `ondalik` ve `aciklama`, okurken verilen kararları saklar."""

    def __init__(
        self,
        ad: str,
        hucreler: Sequence[Hucre],
        nolar: Sequence[int],
        tur: str | None,
        eksikler: Collection[str],
    ) -> None:
        self.ad, self.hucreler, self._nolar, self._istenen = ad, hucreler, nolar, tur
        self.ondalik = self.aciklama = ""
        imler = {"", *eksikler, *(() if tur == "metin" else hucre.EKSIK)}
        self._dolular = Counter(hucreler)
        sozler = set()
        for h in list(self._dolular):
            if (yazim := sade(h)) in imler or (eksikler and _kesirsiz(yazim) in eksikler):
                del self._dolular[h]
            elif yazim in hucre.EKSIK_SOZ:
                sozler.add(h)
        self._adaylar = [h for h in self._dolular if h not in sozler]
        self._sayilar = {
            im: {h: d for h in self._adaylar if (d := hucre.sayi(h, im)) is not None} for im in ",."
        }
        self.tur = tur or self._turu_bul()

    def _turu_bul(self) -> str:
        sayilar = self._sayilar[","].keys() | self._sayilar["."].keys()
        kodlar = {h for h in sayilar if isinstance(h, str) and hucre.KOD.fullmatch(h)}
        if kodlar and all(str(h).isdigit() for h in sayilar - kodlar):
            self.aciklama = "kod"
            return "metin"
        if self._cogunlukta(sayilar):
            return "sayi"
        tarihler = [h for h in self._adaylar if isinstance(h, datetime) or hucre.tarih_yazimi(h)]
        return "tarih" if self._cogunlukta(tarihler) else "metin"

    def _cogunlukta(self, uyanlar: Collection[Hucre]) -> bool:
        """Uyanlar, hücrelerin en az yarısı ya da farklı değerlerin çoğu mu?"""
        uyan, hepsi = (sum(self._dolular[h] for h in kume) for kume in (uyanlar, self._adaylar))
        return uyan > 0 and (2 * uyan >= hepsi or 2 * len(uyanlar) > len(self._adaylar))

    def kesin_ondalik(self) -> str | None:
        """Sütun iki ondalık iminden yalnızca biriyle okunabiliyorsa o im."""
        uyanlar = [
            im for im, sayilar in self._sayilar.items() if len(sayilar) == len(self._adaylar)
        ]
        return uyanlar[0] if self.tur == "sayi" and len(uyanlar) == 1 else None

    def degerler(self, ondalik: str | None, dosyanin_ondaligi: str | None) -> tuple[Any, ...]:
        """Sütunun değerleri; eksikler None olur."""
        for h in self._dolular if self._istenen != "metin" else ():
            if isinstance(h, str) and hucre.EXCEL_HATASI.fullmatch(h):
                sorun = f"{self._yer(h)} Bu bir Excel hatası."
                oneri = f"Düzeltin ya da eksik sayın: eksikler=[{h!r}]."
                raise Belirsizlik(sorun, "eksikler", self.ad, [h], oneri=oneri)
        okunan: Mapping[Hucre, Any]
        if self.tur == "sayi":
            okunan = self._sayi_oku(ondalik, dosyanin_ondaligi)
        elif self.tur == "tarih":
            okunan = self._tarih_oku()
        else:
            okunan = {h: str(h) for h in self._dolular}
        return tuple(map(okunan.get, self.hucreler))

    def _sayi_oku(self, istenen: str | None, dosyanin: str | None) -> Mapping[Hucre, float]:
        virgulle, noktayla = self._sayilar.values()
        for h in self._adaylar:
            if h not in virgulle and h not in noktayla:
                raise self._uymuyor(h, "Bu bir sayı değil.")
            if not self._istenen and isinstance(h, str) and hucre.KOD.fullmatch(h):
                raise self._tur_sor(h, "Bu bir koda benziyor, ama sütunda kesirli sayılar da var.")
        self._birimi_denetle()
        if virgulle == noktayla:
            return virgulle
        im = istenen or self.kesin_ondalik()
        if im is None and virgulle.keys() == noktayla.keys():
            if (im := dosyanin) is None:
                h = next(h for h in virgulle if virgulle[h] != noktayla[h])
                binlik, ondalik = (",", ".") if "." in str(h) else (".", ",")
                raise Belirsizlik(
                    self._yer(h),
                    "ondalik",
                    self.ad,
                    ",.",
                    oneri=f"Buradaki im binlikleri ayırıyorsa ondalik={ {self.ad: binlik} }, "
                    f"ondalık imiyse ondalik={ {self.ad: ondalik} } verin.",
                )
            self.aciklama = f"{self.aciklama} (ondalık imi öbür sütunlardan)".strip()
        self.ondalik = im or ("," if len(virgulle) >= len(noktayla) else ".")
        for h in self._adaylar:
            if h not in self._sayilar[self.ondalik]:
                raise OkumaHatasi(
                    f"{self._yer(h)} Sütunun ondalık imi {self.ondalik!r}; bu sayı ona uymuyor.",
                    "Yazımı ya da 'ondalik' seçeneğini düzeltin; sütun metinse "
                    f"turler={ {self.ad: 'metin'} } verin.",
                )
        return self._sayilar[self.ondalik]

    def _birimi_denetle(self) -> None:
        birimler = {hucre.birim(h): h for h in reversed(self._adaylar)}
        if "%" not in birimler:  # 5 TL ile 5 aynıdır, ama %5 ile 5 aynı değildir.
            birimler.pop("", None)
        if len(birimler) > 1:
            biri, oburu, *_ = birimler.values()
            raise self._tur_sor(biri, f"Birimi, aynı sütundaki {oburu!r} ile aynı değil.", "metin")
        self.aciklama = "".join(birimler).replace("%", "yüzde, 100'e bölündü")

    def _tarih_oku(self) -> Mapping[Hucre, Any]:
        anlar = {}
        for h in self._adaylar:
            if (an := hucre.tarih(h)) is None:
                raise self._uymuyor(h, "Bu, gün.ay.yıl ya da yıl-ay-gün sırasında bir tarih değil.")
            if not self._istenen and (yazim := hucre.tarih_yazimi(h)) and len(yazim["yil"]) == 2:
                raise self._tur_sor(h, "Yıl iki basamaklı; tarihse 1969–2068 arasında sayılır.")
            anlar[h] = an
        if any(an.time() != time() for an in anlar.values()):
            return anlar
        return {h: an.date() for h, an in anlar.items()}

    def etiketler(self, pozitif: object) -> tuple[int, ...]:
        """Sütunu 0 ve 1'lere çevirir."""
        siniflar = {h: _sinif(h) for h in dict.fromkeys(self.hucreler)}
        yazimlar = {sinif: str(h) for h, sinif in reversed(siniflar.items())}
        for h in siniflar:
            if h not in self._dolular and set(yazimlar) != {"+", "-"}:
                raise ValueError(
                    f"{self._yer(h)} Etiket eksik olamaz; gerçek değerini biliyorsanız yazın, "
                    "bilmiyorsanız satırı silin."
                )
        secimler = sorted(yazimlar.values())
        if len(yazimlar) != 2:
            seyrek = Counter(map(siniflar.__getitem__, self.hucreler)).most_common()[-1][0]
            raise ValueError(
                f"{self._yer(next(h for h in siniflar if siniflar[h] == seyrek))} Etiket tam iki "
                f"değer almalı, oysa {len(secimler)} değer alıyor: {', '.join(secimler[:10])}."
            )
        ciftler = (cift.split("/") for cift in _ETIKET_CIFTLERI.split())
        bir = next((cift[0] for cift in ciftler if set(cift) == set(yazimlar)), None)
        if pozitif is not None:
            bir = _sinif(pozitif)
        if bir is None or bir not in yazimlar:
            sorun = "" if pozitif is None else f" {pozitif!r} bunlardan biri değil."
            raise Belirsizlik(
                f"'{self.ad}' etiketinin değerleri {secimler[0]!r} ve {secimler[1]!r}.{sorun}",
                "pozitif",
                self.ad,
                secimler,
                oneri=f"Hangisinin 1 sayılacağını belirtin, örneğin pozitif={secimler[1]!r}.",
            )
        self.aciklama = f"{yazimlar.pop(bir)} → 1, {yazimlar.popitem()[1]} → 0"
        return tuple(int(siniflar[h] == bir) for h in self.hucreler)

    def _yer(self, h: Hucre) -> str:
        yazim = "boş bir hücre" if h == "" else repr(str(h)[:60])
        no = self._nolar[self.hucreler.index(h)]
        return f"'{self.ad}' sütununda, dosyanın {no}. satırında {yazim} var."

    def _uymuyor(self, h: Hucre, neden: str) -> Belirsizlik:
        oneri = f"Yanlışsa düzeltin; eksik değer demekse eksikler={ {self.ad: [h]} } verin."
        return Belirsizlik(
            f"{self._yer(h)} {neden}",
            "turler",
            self.ad,
            ["metin"],
            oneri=f"{oneri} {self._tur_onerisi(['metin'])}",
            eksik_imi=h if isinstance(h, str) else None,
        )

    def _tur_sor(self, h: Hucre, neden: str, *turler: str) -> Belirsizlik:
        turler = turler or (self.tur, "metin")
        oneri = self._tur_onerisi(turler)
        return Belirsizlik(f"{self._yer(h)} {neden}", "turler", self.ad, turler, oneri=oneri)

    def _tur_onerisi(self, turler: Sequence[str]) -> str:
        yazimlar = " ya da ".join(f"turler={ {self.ad: tur} }" for tur in turler)
        return f"Sütunun türünü belirtmek için: {yazimlar}."


def _kesirsiz(yazim: str) -> str:
    """-999,0 yazımını -999 yapar. Üç sıfır binlik olabileceği için kalır."""
    return re.sub(r"[.,]00?$", "", yazim)


def _sinif(deger: object) -> str:
    """Aynı etiketin yazımlarını birleştirir: EVET ile Evet, 1 ile 1,0, DOĞRU ile True."""
    yazim = sade(deger)
    if (sayi := hucre.sayi(yazim.replace(",", "."), ".")) is not None:
        return f"{sayi:.15g}"
    return {"dogru": "true", "yanlis": "false"}.get(yazim, yazim)
