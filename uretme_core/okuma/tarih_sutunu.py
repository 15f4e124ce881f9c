"""Bir tarih sütununun sırası ve değerleri."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, time

from . import hucre_yazimi
from .hucre_yazimi import SON_YIL, Hucre, sade
from .okuma_hatalari import Belirsizlik
from .okuma_kararlari import Okunan
from .sutun_turu import HamSutun

Anlar = Mapping[Hucre, datetime]


def tarihleri_oku(ham: HamSutun) -> Okunan:
    """Sütunu tarih olarak okur. Hiçbir hücrede saat yoksa değerler `date` olur."""
    anlar = {h: an for h in ham.adaylar if (an := _an(ham, h))}
    if okunamayanlar := [h for h in ham.adaylar if h not in anlar]:
        raise _okunamadi(ham, okunamayanlar)
    saatli = next((h for h, an in anlar.items() if an.time() != time()), None)
    if saatli is not None and ham.istenen.saatli is False:
        neden = "Eğitim tablosunda bu sütundaki tarihlerin saati yok."
        raise ham.tur_sor(saatli, neden, "tarih", "metin")
    karar = replace(ham.istenen, tur="tarih", saatli=ham.istenen.saatli or saatli is not None)
    notlar = [_yuzyil(ham, anlar)]
    if karar.ay_once is None and (sirali := [h for h in anlar if hucre_yazimi.sirasi_degisir(h)]):
        # Ay önce yazanlar nokta kullanmaz; 12'den büyük bir gün de sırayı belli eder.
        if any("." in str(h)[:3] or anlar[h].day > 12 for h in sirali):
            karar = replace(karar, ay_once=False)
        else:
            notlar.append(_sira(ham, {h: anlar[h] for h in sirali}))
    degerler = anlar if karar.saatli else {h: an.date() for h, an in anlar.items()}
    aciklama = "dönemin ilk günü" if any(map(hucre_yazimi.donem, ham.adaylar[:1])) else ""
    notu = " ".join(filter(None, notlar))
    return Okunan(dict(degerler), karar, "ay önce" if karar.ay_once else aciklama, notu)


def _an(ham: HamSutun, h: Hucre) -> datetime | None:
    son_yil = ham.istenen.son_yil or SON_YIL
    an = hucre_yazimi.tarih(h, ay_once=bool(ham.istenen.ay_once), son_yil=son_yil)
    an = an or hucre_yazimi.donem(h, son_yil=son_yil)
    if an is None and ham.istenen.tur:
        return hucre_yazimi.kisa_tarih(h) or hucre_yazimi.excel_tarihi(h, ham.yil_1904)
    return an


def _yuzyil(ham: HamSutun, anlar: Anlar) -> str:
    """İki basamaklı bir yıl geleceğe düşüyorsa sorar; düşmüyorsa nasıl okunduğunu söyler."""
    yazimlar = ((h, hucre_yazimi.tarih_yazimi(h) or hucre_yazimi.donem_yazimi(h)) for h in anlar)
    kisalar = [h for h, yazim in yazimlar if yazim and len(yazim["yil"]) == 2]
    if not kisalar or ham.istenen.son_yil:
        return ""
    h, bu_yil = max(kisalar, key=lambda h: anlar[h].year), date.today().year
    if (yil := anlar[h].year) > bu_yil:
        raise Belirsizlik(
            f"{ham.yer(h)} Bunun yılı iki türlü okunabilir: {yil - 100} ya da {yil}.",
            "son_yil",
            ham.ad,
            [bu_yil, SON_YIL],
            oneri=f"Tarihler geçmişteyse son_yil={ {ham.ad: bu_yil} }, gelecekte olabilirlerse "
            f"son_yil={ {ham.ad: SON_YIL} } verin. Bunlar birer kodsa: "
            f"turler={ {ham.ad: 'metin'} }.",
        )
    if not ham.istenen.tur and hucre_yazimi.sirasi_degisir(h):
        neden = "Bu, yılı kısaltılmış bir tarih de olabilir, bir kod da."
        raise ham.tur_sor(h, neden, "tarih", "metin")
    return f"iki basamaklı yıllar {SON_YIL - 99}–{bu_yil} arasında sayıldı."


def _sira(ham: HamSutun, anlar: Anlar) -> str:
    """İki sırayla da okunan tarihlerde gün önce gelir; öbür sıranın belirtisi varsa sorar."""
    if not (ikililer := [h for h, an in anlar.items() if an.day != an.month]):
        return ""
    h, gunler = ikililer[0], {an.date() for an in anlar.values()}
    an = anlar[h]
    # Ayın 12'sini hiç geçmeyen birkaç gün rastlantı olabilir; ocaktan başlayan ay başları olamaz.
    ay_baslari = {gun.month for gun in gunler} == {1} == {min(gun.day for gun in gunler)}
    amerikan = any(sade(yazim).endswith(("am", "pm")) for yazim in anlar)
    if {gun.day for gun in gunler} != {1} and (len(gunler) > 3 or ay_baslari or amerikan):
        raise Belirsizlik(
            f"{ham.yer(h)} Bu tarih iki türlü okunabilir: {an:%d.%m.%Y} ya da {an:%m.%d.%Y}. "
            "Sütundaki hiçbir tarih sırayı belli etmiyor.",
            "ay_once",
            ham.ad,
            [False, True],
            oneri=f"Gün önce yazılmışsa ay_once={ {ham.ad: False} }, ay önce yazılmışsa "
            f"ay_once={ {ham.ad: True} } verin.",
        )
    return "tarihler gün/ay/yıl sırasıyla okundu; hiçbirinin günü 12'yi geçmiyor."


def _okunamadi(ham: HamSutun, okunamayanlar: list[Hucre]) -> Belirsizlik:
    ay_once = bool(ham.istenen.ay_once)
    yazilanlar = [h for h in ham.adaylar if hucre_yazimi.tarih_yazimi(h)]
    ters = next((h for h in okunamayanlar if hucre_yazimi.tarih_yazimi(h)), None)
    if ters and all(hucre_yazimi.tarih(yazilan, ay_once=not ay_once) for yazilan in yazilanlar):
        return Belirsizlik(
            f"{ham.yer(ters)} Bu sütunda {'gün aydan' if ay_once else 'ay günden'} önce yazılmış "
            "gibi görünüyor.",
            "ay_once",
            ham.ad,
            [not ay_once],
            oneri=f"Öyleyse ay_once={ {ham.ad: not ay_once} } verin; değilse tarihi düzeltin.",
        )
    sira = "ay/gün/yıl" if ay_once else "gün.ay.yıl"
    return ham.uymuyor(okunamayanlar, f"Bu, {sira} ya da yıl-ay-gün sırasında bir tarih değil.")
