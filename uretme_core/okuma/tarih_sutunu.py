"""Bir tarih sütununun sırası ve değerleri."""

from dataclasses import replace
from datetime import datetime, time

from . import hucre
from .belirsizlik import Belirsizlik
from .hucre import Hucre
from .okunus import Okunan
from .sutun_turu import HamSutun


def tarihleri_oku(ham: HamSutun) -> Okunan:
    """Sütunu tarih olarak okur. Hiçbir hücrede saat yoksa değerler `date` olur."""
    anlar = {h: _an(ham, h) for h in ham.adaylar}
    saatli = next((h for h, an in anlar.items() if an.time() != time()), None)
    if saatli is not None and ham.istenen.saatli is False:
        neden = "Eğitim tablosunda bu sütundaki tarihlerin saati yok."
        raise ham.tur_sor(saatli, neden, "tarih", "metin")
    karar = replace(ham.istenen, tur="tarih", saatli=ham.istenen.saatli or saatli is not None)
    degerler = anlar if karar.saatli else {h: an.date() for h, an in anlar.items()}
    if karar.ay_once:
        return Okunan(dict(degerler), karar, "ay önce")
    # 03/04/2024 gibi yazılmış ve ayın 12'sini hiç geçmeyen tarihler öbür sırayla da okunabilirdi.
    kuskulu = all("/" in str(h)[:3] and an.day <= 12 for h, an in anlar.items())
    return Okunan(dict(degerler), karar, "gün önce sayıldı" if anlar and kuskulu else "")


def _an(ham: HamSutun, h: Hucre) -> datetime:
    an = hucre.tarih(h, ay_once=ham.istenen.ay_once)
    if an is None and ham.istenen.tur:
        an = hucre.kisa_tarih(h) or hucre.excel_tarihi(h)
    if an is None:
        raise _okunamadi(ham, h)
    if not ham.istenen.tur and (yazim := hucre.tarih_yazimi(h)) and len(yazim["yil"]) == 2:
        neden = "Yıl iki basamaklı; tarihse 1969–2068 arasında sayılır."
        raise ham.tur_sor(h, neden, "tarih", "metin")
    return an


def _okunamadi(ham: HamSutun, h: Hucre) -> Belirsizlik:
    ay_once = ham.istenen.ay_once
    yazilanlar = [h, *(oteki for oteki in ham.adaylar if hucre.tarih_yazimi(oteki))]
    if all(hucre.tarih(yazilan, ay_once=not ay_once) for yazilan in yazilanlar):
        return Belirsizlik(
            f"{ham.yer(h)} Bu sütunda {'gün aydan' if ay_once else 'ay günden'} önce yazılmış "
            "gibi görünüyor.",
            "ay_once",
            ham.ad,
            [not ay_once],
            oneri=f"Öyleyse ay_once={ {ham.ad: not ay_once} } verin; değilse tarihi düzeltin.",
        )
    sira = "ay/gün/yıl" if ay_once else "gün.ay.yıl"
    return ham.uymuyor(h, f"Bu, {sira} ya da yıl-ay-gün sırasında bir tarih değil.")
