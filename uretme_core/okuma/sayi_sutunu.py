"""Bir sayı sütununun ondalık imi, birimi ve değerleri. Başka hiçbir sütuna bakılmaz."""

import re
from collections.abc import Mapping
from dataclasses import replace

from . import hucre
from .belirsizlik import Belirsizlik, OkumaHatasi
from .hucre import Hucre, sade
from .okunus import Okunan
from .sutun_turu import HamSutun, kisalt

_PARALAR = {"TL", "USD", "EUR", "£", "?"}
# 5 TL ile 5 aynıdır, ama %5 ya da 5 bin ile 5 aynı değildir.
_CARPANLAR = {"%", "bin", "milyon", "milyar", "k", "m", "b", "mn"}
_ACIKLAMALAR = {"%": "yüzde, 100'e bölündü", "?": "? atıldı; kaydedilirken bozulmuş ₺ olabilir"}


def sayilari_oku(ham: HamSutun) -> Okunan:
    """Sütunu sayı olarak okur; iki türlü okunabiliyorsa sorar."""
    if not ham.istenen.tur:
        _baska_tur_degil(ham)
    sayilar, birimler = _birimleri_ayir(ham)
    birim = _birim(ham, birimler)
    if birim not in _PARALAR and not ham.istenen.ondalik and _yuvarlak_olculer(ham):
        karar = replace(ham.istenen, tur="sayi", ondalik=",", birim=birim)
        return Okunan(sayilar[","], karar, f"{birim}; nokta binlik sayıldı")
    im = _ondalik(ham, sayilar)
    karar = replace(ham.istenen, tur="sayi", ondalik=im, birim=birim)
    return Okunan(sayilar[im or ","], karar, _ACIKLAMALAR.get(birim, birim))


def _baska_tur_degil(ham: HamSutun) -> None:
    for h in ham.adaylar:
        if isinstance(h, str) and hucre.KOD.fullmatch(h):
            neden = "Bu bir koda benziyor, ama sütunda kesirli sayılar da var."
            raise ham.tur_sor(h, neden, "sayi", "metin")
    # Birkaç sayı rastlantıyla tarihe benzeyebilir; on değerden dokuzu benzemez.
    ilkler = ham.adaylar[:200]
    tarihler = [h for h in ilkler if hucre.kisa_tarih(h)]
    # 1.200 de "1.2000" diye tamamlanabilir; yılı eksiksiz yazılmış bir hücre aranır.
    kesin = next((h for h in tarihler if hucre.kisa_tarih(h, tamamla=False)), None)
    if kesin is not None and 10 * len(tarihler) >= 9 * len(ilkler):
        neden = f"Bu bir sayı da olabilir, bir tarih de ({hucre.kisa_tarih(kesin):%d.%m.%Y})."
        raise ham.tur_sor(kesin, neden, "tarih", "sayi", "metin")
    # Beş basamaklı her sayı bir Excel tarihi olabilir; bu yüzden sütunun adına da bakılır.
    adi_tarih = re.search("tarih|(?<![a-z])date", sade(ham.ad))
    if adi_tarih and ilkler and all(map(hucre.excel_tarihi, ilkler)):
        gun = hucre.excel_tarihi(ilkler[0])
        neden = f"Bu, Excel'in sayıya çevirdiği bir tarih olabilir ({gun:%d.%m.%Y})."
        raise ham.tur_sor(ilkler[0], neden, "tarih", "sayi")


def _birimleri_ayir(ham: HamSutun) -> tuple[dict[str, dict[Hucre, float]], dict[str, Hucre]]:
    """Her imle okunan değerler ile her birimin ilk geçtiği hücre."""
    sayilar = {im: dict(okunanlar) for im, okunanlar in ham.sayilar.items()}
    birimler: dict[str, tuple[str, Hucre]] = {}
    for h in ham.adaylar:
        if h in sayilar[","] or h in sayilar["."]:
            birim = hucre.birim(h)
        elif not (olcu := hucre.olcu(h)):
            raise ham.uymuyor(h, "Bu bir sayı değil.")
        elif not ham.istenen.tur:
            if len({sade(o[1]) for o in map(hucre.olcu, ham.adaylar) if o}) > 1:
                raise ham.uymuyor(h, "Bu bir sayı değil.")
            raise ham.uymuyor(h, "Bu yalın bir sayı değil; sayı sayılırsa birimi atılır.", "sayi")
        else:
            yazim, birim = olcu
            for im, okunanlar in sayilar.items():
                if (deger := hucre.sayi(yazim, im)) is not None:
                    okunanlar[h] = deger
        birimler.setdefault(birim and sade(birim), (birim, h))
    return sayilar, dict(birimler.values())


def _birim(ham: HamSutun, birimler: dict[str, Hucre]) -> str:
    if "?" in birimler and len(birimler) > 1:  # Bozulan im bir eksi de olabilir.
        raise ham.uymuyor(birimler["?"], "Bu bir sayı değil.")
    if not any(map(_carpan_mi, birimler)) and len(birimler) > 1:
        birimler.pop("", None)
    if len(birimler) > 1:
        biri, oburu, *_ = birimler.values()
        neden = f"Birimi, aynı sütundaki {kisalt(oburu)!r} ile aynı değil."
        raise ham.tur_sor(biri, neden, "metin")
    birim, eski = "".join(birimler), ham.istenen.birim
    if eski is None:
        return birim
    if birimler and not _ayni_birim(eski, birim):
        neden = f"Eğitim tablosunda bu sütunun birimi {repr(eski) if eski else 'yok'}."
        raise ham.tur_sor(birimler[birim], f"{neden} Değerler aynı ölçekte mi?", "sayi", "metin")
    return eski


def _carpan_mi(birim: str) -> bool:
    return sade(birim).partition(" ")[0] in _CARPANLAR


def _ayni_birim(eski: str, yeni: str) -> bool:
    if sade(eski) == sade(yeni) or {eski, yeni} == {"TL", "?"}:
        return True
    return not _carpan_mi(eski) if not yeni else not eski and yeni in _PARALAR - {"?"}


def _yuvarlak_olculer(ham: HamSutun) -> bool:
    """120.000 km, 64.500 km, 9.000 km: hepsinin sonundaki iki sıfır bir kesirde boşuna dururdu."""
    return (
        len(ham.adaylar) >= 3
        and all(
            (olcu := hucre.olcu(h)) and re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]00", olcu[0])
            for h in ham.adaylar
        )
        and any(".000" in str(h) for h in ham.adaylar)
    )


def _ondalik(ham: HamSutun, sayilar: Mapping[str, Mapping[Hucre, float]]) -> str:
    virgulle, noktayla = sayilar[","], sayilar["."]
    im = ham.istenen.ondalik
    if virgulle == noktayla:
        return im
    if not im and virgulle.keys() == noktayla.keys():
        h = next(h for h in virgulle if virgulle[h] != noktayla[h])
        binlik, ondalik = (",", ".") if "," not in str(h) else (".", ",")
        raise Belirsizlik(
            ham.yer(h),
            "ondalik",
            ham.ad,
            ",.",
            oneri=f"Buradaki im binlikleri ayırıyorsa ondalik={ {ham.ad: binlik} }, "
            f"ondalık imiyse ondalik={ {ham.ad: ondalik} } verin.",
        )
    im = im or ("," if len(virgulle) >= len(noktayla) else ".")
    for h in ham.adaylar:
        if h not in sayilar[im]:
            raise OkumaHatasi(
                f"{ham.yer(h)} Sütunun ondalık imi {im!r}; bu sayı ona uymuyor.",
                "Yazımı ya da 'ondalik' seçeneğini düzeltin; sütun metinse "
                f"turler={ {ham.ad: 'metin'} } verin.",
            )
    return im
