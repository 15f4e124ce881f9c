"""Tek bir hücrenin yazımı: sayı, tarih, kod ya da eksik değer imi."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from math import isfinite

from ..veri import sade as sade

# Excel, sayıyı ve tarihi türüyle saklar; metin dosyasında her hücre bir metindir.
Hucre = str | int | float | datetime
DOLGULU_TIRE = " - "  # Muhasebe biçimi sıfırı böyle, boşlukların arasında yazar.
SON_YIL = 2068  # İki basamaklı bir yılın, başka bir şey söylenmedikçe, olabileceği en geç yıl.

EKSIK = {"", "-", "--", "–", "—", "?", ".", "na", "n/a", "n.a.", "nan", "null", "#n/a", "#yok"}
# Bunlar bir metin sütununda kategori olabilir; yalnızca sayılar ve tarihler arasında eksiktir.
EKSIK_SOZ = {"bos", "(bos)", "bilinmiyor", "eksik", "veri yok", "none"}
EXCEL_HATASI = re.compile(r"#(?:[A-ZÇĞİÖŞÜ/0]+[!?]|#{2,})")
KOD = re.compile(r"0[0-9]+|[0-9]{16,}|\+[0-9]{10,}")

# Windows-1254'te ₺ yoktur; Excel onun yerine ? yazar.
_BIRIM = re.compile(r"\s*+(%|₺|TL|TRY|\$|USD|€|EUR|£|\?)(?:(?<=TL)\.(?!\d))?\s*", re.IGNORECASE)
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
_GUN_ADI = re.compile(
    r",? ?\b(pazartesi|sali|carsamba|persembe|cuma|cumartesi|pazar|pzt|sal|car|per|cum|cmt|paz"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun)\b,?"
)
_SAAT = r"(?:,?[ t]+(?P<saat>(?:o[os] )?\d\d?[:.]\d\d.*))?"
_SAAT_PARCALARI = re.compile(
    r"(?P<once>o[os] )?(?P<saat>\d\d?)[:.](?P<dakika>\d\d)(?P<saniye>[:.]\d\d(?:[.,]\d+)?)?"
    r" ?(?P<sonra>[ap]m|o[os])? ?(?P<dilim>(?:z|utc|gmt)?(?P<fark>[+-]\d\d?)?(?::?(?P<dk>\d\d))?)"
)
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
        rf"(?P<ay>\d\d?)[.,/ -]{_YIL}",
        rf"{_YIL}[.,/-]{_AY}",
    )
]
_DONEMLER = [
    re.compile(kalip)
    for kalip in (
        rf"(?P<ay>{'|'.join(_AYLAR)})[.,/ -](?P<yil>(?:19|20)\d\d|(?<! )\d\d)",
        rf"{_YIL}[./ -](?P<ay>{'|'.join(_AYLAR)})",
        rf"{_YIL}[./ -]?[qc](?P<ceyrek>[1-4])",
        rf"{_YIL}[./ -](?P<ceyrek>[1-4])\.? ?(?:c|ceyrek)",
        rf"[qc](?P<ceyrek>[1-4])[./ -]{_YIL}",
    )
]


def birim(hucre: Hucre) -> str:
    """Hücredeki yüzde ya da para birimi; yoksa boş metin."""
    bulunan = _BIRIM.search(hucre) if isinstance(hucre, str) else None
    return _AYNI_BIRIM.get(bulunan[1].upper(), bulunan[1].upper()) if bulunan else ""


def sayi(hucre: Hucre, ondalik: str) -> float | None:
    """Hücreyi verilen ondalık imiyle okur; öyle okunamıyorsa None verir.

    >>> sayi("1.250", ","), sayi("1.250", "."), sayi("%12,5", ","), sayi("12.5", ",")
    (1250, 1.25, 0.125, None)
    >>> sayi("₺ -", ",")  # muhasebe biçiminde sıfır
    0
    """
    if not isinstance(hucre, str):
        return None if isinstance(hucre, datetime) else hucre
    if len(hucre) > 100:
        return None
    metin, uyan = hucre, _SAYI[ondalik].fullmatch(hucre)
    if not uyan:
        if (metin := _yalin(hucre)) == "-" and birim(hucre):
            return 0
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


def saat_sayisi(hucre: Hucre) -> float | None:
    """26:30 ya da 26:30:00 diye yazılmış bir süre, saat olarak."""
    uyan = re.fullmatch(r"(-?)([0-9]{1,6}):([0-5][0-9])(?::([0-5][0-9]))?", str(hucre))
    if not uyan:
        return None
    return int(f"{uyan[1]}1") * (int(uyan[2]) + int(uyan[3]) / 60 + int(uyan[4] or 0) / 3600)


def deger_turu(hucre: Hucre) -> str:
    """Hücre tek başına bir sayıya benziyorsa "sayi", bir tarihe benziyorsa "tarih"; yoksa boş."""
    if sayi(hucre, ",") is not None or sayi(hucre, ".") is not None:
        return "sayi"
    return "tarih" if isinstance(hucre, datetime) or tarih_yazimi(hucre) or donem(hucre) else ""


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
    if not isinstance(hucre, str) or len(hucre) > 60:
        return None
    metin = _GUN_ADI.sub("", sade(hucre)).strip()
    return _GUN_ONCE.fullmatch(metin) or _YIL_ONCE.fullmatch(metin) or _AY_ONCE.fullmatch(metin)


def sirasi_degisir(hucre: Hucre) -> bool:
    """Tarih, yılı sonda ve ayı rakamla mı yazılmış? Öyleyse ay da önce gelebilirdi."""
    uyan = tarih_yazimi(hucre)
    return bool(uyan and uyan.re is _GUN_ONCE and uyan["ay"].isdecimal())


def tarih(hucre: Hucre, *, ay_once: bool = False, son_yil: int = SON_YIL) -> datetime | None:
    """Gün.ay.yıl (`ay_once` ise ay/gün/yıl) ya da yıl-ay-gün sırasındaki tarihi okur.

    >>> tarih("01/02/2024"), tarih("12/25/2024"), tarih("12/25/2024 1:30 PM", ay_once=True)
    (datetime.datetime(2024, 2, 1, 0, 0), None, datetime.datetime(2024, 12, 25, 13, 30))
    """
    if isinstance(hucre, datetime):
        return hucre
    if not (uyan := tarih_yazimi(hucre)):
        return None
    ay, gun = _AYLAR.get(uyan["ay"], uyan["ay"]), uyan["gun"]
    if ay_once and sirasi_degisir(hucre):
        ay, gun = gun, ay
    try:
        an = datetime(_yil(uyan["yil"], son_yil), int(ay), int(gun))
        return _saatiyle(an, uyan["saat"]) if uyan["saat"] else an
    except ValueError:
        return None


def _yil(yazim: str, son_yil: int) -> int:
    return int(yazim) if len(yazim) > 2 else son_yil - (son_yil - int(yazim)) % 100


def _saatiyle(gun: datetime, yazim: str) -> datetime | None:
    if not (uyan := _SAAT_PARCALARI.fullmatch(yazim)) or (uyan["dk"] and not uyan["fark"]):
        return None
    saat, dilim = int(uyan["saat"]), None
    if (yarim := (uyan["once"] or uyan["sonra"] or "").strip()) and saat <= 12:
        saat = saat % 12 + 12 * (yarim in ("pm", "os"))
    if uyan["dilim"]:
        fark = uyan["fark"] or "+0"
        dilim = timezone(timedelta(hours=int(fark), minutes=int(fark[0] + (uyan["dk"] or "0"))))
    saniye = (uyan["saniye"] or ":00")[1:]
    an = datetime.fromisoformat(f"{gun.date()}T{saat:02}:{uyan['dakika']}:{saniye}")
    return an.replace(tzinfo=dilim)


def donem_yazimi(hucre: Hucre) -> re.Match[str] | None:
    """Hücre adıyla yazılmış bir ay ya da bir çeyrekse parçalarını verir."""
    metin = sade(hucre) if isinstance(hucre, str) and len(hucre) < 20 else ""
    return next(filter(None, (kalip.fullmatch(metin) for kalip in _DONEMLER)), None)


def donem(hucre: Hucre, *, son_yil: int = SON_YIL) -> datetime | None:
    """Bir ayın ya da çeyreğin ilk günü.

    >>> [f"{donem(h):%d.%m.%Y}" for h in ("2021-Q2", "Oca.24", "Mart 2024")]
    ['01.04.2021', '01.01.2024', '01.03.2024']
    """
    if not (uyan := donem_yazimi(hucre)):
        return None
    ay = 3 * int(uyan["ceyrek"]) - 2 if "ceyrek" in uyan.re.groupindex else _AYLAR[uyan["ay"]]
    return datetime(_yil(uyan["yil"], son_yil), ay, 1)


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
            with suppress(ValueError):
                gun = uyan.groupdict().get("gun", 1)
                return datetime(int(uyan["yil"]), int(uyan["ay"]), int(gun))
    return None


def excel_tarihi(hucre: Hucre, yil_1904: bool = False) -> datetime | None:
    """Excel'in, biçimi silinmiş bir tarihin yerine yazdığı gün sayısını okur: 1927 ile 2049 arası.

    >>> excel_tarihi(45292), excel_tarihi("45292,5"), excel_tarihi(7)
    (datetime.datetime(2024, 1, 1, 0, 0), datetime.datetime(2024, 1, 1, 12, 0), None)
    """
    metin = str(hucre).replace(",", ".")
    if not re.fullmatch(r"[1-5][0-9]{4}(\.[0-9]+)?", metin) or float(metin) >= 54789:
        return None
    sifir = datetime(1904, 1, 1) if yil_1904 else datetime(1899, 12, 30)
    return sifir + timedelta(seconds=round(float(metin) * 86400))
