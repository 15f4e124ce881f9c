"""Tek bir hücrenin yazımı: sayı, tarih, kod ya da eksik değer imi."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from math import isfinite

# Excel, sayıyı ve tarihi türüyle saklar; metin dosyasında her hücre bir metindir.
Hucre = str | int | float | datetime

EKSIK = {"", "-", "--", "–", "—", "?", ".", "na", "n/a", "n.a.", "nan", "null", "#n/a", "#yok"}
# Bunlar bir metin sütununda kategori olabilir; yalnızca sayılar ve tarihler arasında eksiktir.
EKSIK_SOZ = {"bos", "(bos)", "bilinmiyor", "eksik", "veri yok", "none"}
EXCEL_HATASI = re.compile(r"#(?:[A-ZÇĞİÖŞÜ/0]+[!?]|#{2,})")
KOD = re.compile(r"0[0-9]+|[0-9]{16,}|\+[0-9]{10,}")

_HARFLER = str.maketrans("İIıÇçĞğÖöŞşÜü", "iiiccggoossuu")
# Windows-1254'te ₺ yoktur; Excel onun yerine ? yazar.
_BIRIM = re.compile(r"\s*(%|₺|TL|TRY|\$|USD|€|EUR|£|\?)\s*", re.IGNORECASE)
_OLCU = re.compile(r"([-+−]?[0-9.,\s'’]*[0-9])\s*((?:[^\W\d_]|°)(?:[^\W\d_]|[/. ]){0,14}[23]?)")
_AYNI_BIRIM = {"₺": "TL", "TRY": "TL", "$": "USD", "€": "EUR"}
_SAYI = {
    ondalik: re.compile(
        rf"[+-]?(?=[{ondalik}]?[0-9])(?:[0-9]*|[1-9][0-9]{{0,2}}([{binlik}\s'’])[0-9]{{3}}"
        rf"(?:\1[0-9]{{3}})*)(?:[{ondalik}][0-9]+)?(?:[eE][+-]?[0-9]+)?"
    )
    for ondalik, binlik in (",.", ".,")
}
_AY_ADLARI = (
    "ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik "
    "january february march april may june july august september october november december"
)
_AYLAR = {ad[:boy]: i % 12 + 1 for i, ad in enumerate(_AY_ADLARI.split()) for boy in (3, None)}
_SAAT = r"(?:[ t]+(?P<saat>\d\d?:\d\d.*))?"
_GUN_ONCE = re.compile(
    rf"(?P<gun>\d\d?)([./ -])(?P<ay>(?<! )\d\d?|{'|'.join(_AYLAR)})\2(?P<yil>\d{{4}}|\d\d){_SAAT}"
)
_AY_ONCE = re.compile(rf"(?P<ay>{'|'.join(_AYLAR)}) (?P<gun>\d\d?),? (?P<yil>\d{{4}}){_SAAT}")
_YIL_ONCE = re.compile(rf"(?P<yil>\d{{4}})([./-])(?P<ay>\d\d?)\2(?P<gun>\d\d?){_SAAT}")
_AY, _YIL = "(?P<ay>0[1-9]|1[0-2])", "(?P<yil>19[0-9]{2}|20[0-4][0-9])"
_KISA_TARIHLER = [
    re.compile(kalip)
    for kalip in (
        rf"(?P<gun>\d\d?)[.,]?{_AY}{_YIL}",
        rf"{_YIL}{_AY}(?P<gun>\d\d)",
        rf"(?P<ay>\d\d?|{'|'.join(_AYLAR)})[.,/ -]{_YIL}",
        rf"{_YIL}[.,/-]{_AY}",
    )
]


def sade(hucre: object) -> str:
    """Karşılaştırmak için büyük harfleri, Türkçe harfleri ve fazla boşlukları giderir.

    >>> sade(" HAYIR "), sade("Hayır")
    ('hayir', 'hayir')
    """
    metin = str(hucre)
    return " ".join((metin if metin.isascii() else metin.translate(_HARFLER)).lower().split())


def birim(hucre: Hucre) -> str:
    """Hücredeki yüzde ya da para birimi; yoksa boş metin."""
    bulunan = _BIRIM.search(hucre) if isinstance(hucre, str) else None
    return _AYNI_BIRIM.get(bulunan[1].upper(), bulunan[1].upper()) if bulunan else ""


def sayi(hucre: Hucre, ondalik: str) -> float | None:
    """Hücreyi verilen ondalık imiyle okur; öyle okunamıyorsa None verir.

    >>> sayi("1.250", ","), sayi("1.250", "."), sayi("%12,5", ","), sayi("12.5", ",")
    (1250, 1.25, 0.125, None)
    """
    if not isinstance(hucre, str):
        return None if isinstance(hucre, datetime) else hucre
    if len(hucre) > 100:
        return None
    metin, uyan = hucre, _SAYI[ondalik].fullmatch(hucre)
    if not uyan:
        metin = _yalin(hucre)
        if not (uyan := _SAYI[ondalik].fullmatch(metin)):
            return None
    metin = (metin.replace(uyan[1], "") if uyan[1] else metin).replace(",", ".")
    if "%" in hucre:
        return None if "e" in metin.lower() else float(metin + "e-2")
    if metin.lstrip("+-").isdigit():
        return int(metin)
    return deger if isfinite(deger := float(metin)) else None


def olcu(hucre: Hucre) -> tuple[str, str] | None:
    """Sonunda bir birim bulunan sayıyı, sayının yazımına ve birime ayırır.

    >>> olcu("120.000 km"), olcu("85m²"), olcu("2 yıl 3 ay")
    (('120.000', 'km'), ('85', 'm²'), None)
    """
    uyan = _OLCU.fullmatch(hucre) if isinstance(hucre, str) and len(hucre) <= 100 else None
    if uyan and any(sayi(uyan[1], im) is not None for im in ",."):
        return uyan[1], uyan[2]
    return None


def _yalin(metin: str) -> str:
    """Baştaki ya da sondaki birimi atar; (5) ve 5- yazımlarını -5 yapar."""
    parcalar = _BIRIM.split(metin := metin.replace("−", "-"))
    if len(parcalar) == 3 and not (parcalar[0].strip("+-(") and parcalar[2].strip(")")):
        metin = parcalar[0] + parcalar[2]
    if metin.startswith("(") and metin.endswith(")"):
        return "-" + metin[1:-1]
    return "-" + metin[:-1] if metin.endswith("-") else metin


def tarih_yazimi(hucre: Hucre) -> re.Match[str] | None:
    """Hücre tarih gibi yazılmışsa parçalarını verir; böyle bir gün olmayabilir."""
    if not isinstance(hucre, str) or len(hucre) > 50:
        return None
    metin = sade(hucre)
    return _GUN_ONCE.fullmatch(metin) or _YIL_ONCE.fullmatch(metin) or _AY_ONCE.fullmatch(metin)


def tarih(hucre: Hucre, *, ay_once: bool = False) -> datetime | None:
    """Gün.ay.yıl (`ay_once` ise ay/gün/yıl) ya da yıl-ay-gün sırasındaki tarihi okur.

    >>> tarih("01/02/2024"), tarih("12/25/2024"), tarih("12/25/2024 1:30 PM", ay_once=True)
    (datetime.datetime(2024, 2, 1, 0, 0), None, datetime.datetime(2024, 12, 25, 13, 30))
    """
    if isinstance(hucre, datetime):
        return hucre
    if not (uyan := tarih_yazimi(hucre)):
        return None
    yil, ay, gun = int(uyan["yil"]), _AYLAR.get(uyan["ay"], uyan["ay"]), uyan["gun"]
    if ay_once and uyan.re is _GUN_ONCE and isinstance(ay, str):
        ay, gun = gun, ay
    if len(uyan["yil"]) == 2:
        yil += 1900 if yil >= 69 else 2000
    saat, _, dakika = (uyan["saat"] or "00:00").upper().partition(":")
    if dakika.endswith(("AM", "PM")) and 1 <= int(saat) <= 12:
        saat, dakika = str(int(saat) % 12 + 12 * dakika.endswith("PM")), dakika[:-2].rstrip()
    try:
        return datetime.fromisoformat(f"{yil:04}-{ay:0>2}-{gun:0>2}T{saat:0>2}:{dakika}")
    except ValueError:
        return None


def kisa_tarih(hucre: Hucre, *, tamamla: bool = True) -> datetime | None:
    """Ayırıcısı ya da günü eksik yazılmış tarihi okur. Gün yazılmamışsa ayın biridir.

    Sayı sanılan bir tarihin sonundaki sıfır düşmüş olabilir; `tamamla` onu geri koyar.

    >>> [f"{kisa_tarih(h):%d.%m.%Y}" for h in ("15.032021", "20210315", "01.2024", 10.202)]
    ['15.03.2021', '15.03.2021', '01.01.2024', '01.10.2020']
    """
    metin = sade(hucre)
    sifirlar = ("", "0") if tamamla and re.fullmatch(r"\d+[.,]\d+", metin) else ("",)
    for uyan in (kalip.fullmatch(metin + ek) for ek in sifirlar for kalip in _KISA_TARIHLER):
        if uyan:
            ay, gun = _AYLAR.get(uyan["ay"], uyan["ay"]), uyan.groupdict().get("gun", 1)
            with suppress(ValueError):
                return datetime(int(uyan["yil"]), int(ay), int(gun))
    return None


def excel_tarihi(hucre: Hucre) -> datetime | None:
    """Excel'in, biçimi silinmiş bir tarihin yerine yazdığı gün sayısını okur: 1927 ile 2049 arası.

    >>> excel_tarihi(45292), excel_tarihi("45292,5"), excel_tarihi(7)
    (datetime.datetime(2024, 1, 1, 0, 0), datetime.datetime(2024, 1, 1, 12, 0), None)
    """
    metin = str(hucre).replace(",", ".")
    if not re.fullmatch(r"[1-5][0-9]{4}(\.[0-9]+)?", metin) or float(metin) >= 54789:
        return None
    return datetime(1899, 12, 30) + timedelta(seconds=round(float(metin) * 86400))
