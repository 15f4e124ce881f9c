"""Bir metin sütununun değerleri ve sıfırla başlayan kodlar."""

from dataclasses import replace
from typing import Any

from ..yazma import metni_coz
from .hucre_yazimi import KOD, Hucre
from .okuma_kararlari import Okunan, kod_boyu
from .sutun_turu import HamSutun


def metinleri_oku(ham: HamSutun) -> Okunan:
    """Hücreler yazıldıkları gibi kalır; yalnızca Excel'in 6 yaptığı 06 kodu eski boyuna döner."""
    metinler = {h: metni_coz(str(h).strip()) for h in ham.dolular}
    boy, yazilanlar = ham.istenen.basamak, set(metinler.values())
    kisalar = {h: m.zfill(boy) for h, m in metinler.items() if m.isdecimal() and len(m) < boy}
    notu = ""
    # Sıfırla başlayan bir kod duruyorsa sıfırlar silinmemiştir; kısa olan başka bir koddur.
    if kisalar and not any(m.startswith("0") and KOD.fullmatch(m) for m in yazilanlar):
        notu = f"kodlar, eğitim tablosundaki gibi baştaki sıfırlarla {boy} basamağa tamamlandı."
        metinler |= kisalar
    karar = replace(ham.istenen, tur="metin", basamak=boy or kod_boyu(list(yazilanlar)))
    return Okunan(metinler, karar, "kod" if not ham.istenen.tur and ham.kod_mu else "", notu)


def kodlar_karismaz(ham: HamSutun, okunan: Okunan) -> None:
    """Eğitimde sayı olan bir sütunda 0123 ile 123 yan yana geçiyorsa, birleştirmeden önce sorar."""
    ilkler: dict[Any, Hucre] = {}
    for h, deger in okunan.degerler.items() if okunan.karar.tur == "sayi" else ():
        if str(h).isdecimal() and str(ilk := ilkler.setdefault(deger, h)) != str(h):
            neden = f"Eğitim tablosundaki gibi sayı olarak okunursa {ilk!r} ile aynı olur."
            raise ham.tur_sor(h, neden, "metin", "sayi")
