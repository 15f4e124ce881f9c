"""Bir dosyanın baytlarından, numaralı satırlara."""

import csv
import io
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from .belirsizlik import Belirsizlik
from .hucre import Hucre, sade

EN_COK_BAYT = 50_000_000
EN_COK_HUCRE = 5_000_000
ILK_SATIRLAR = 50  # Ayırıcı ve başlık bu kadar satıra bakılarak bulunur.
AYIRICILAR = {"\t": "sekme", ";": "noktalı virgül", ",": "virgül", "|": "dik çizgi"}

DosyaSatiri = tuple[int, list[Hucre]]  # dosyadaki satır numarası ve o satırın hücreleri


def baytlar(yol: Path) -> bytes:
    """Dosyayı, boyut sınırını aşmıyorsa okur."""
    if not yol.exists():
        raise FileNotFoundError(f"'{yol}' bulunamadı. Çalışma klasörü: {Path.cwd()}")
    if not yol.is_file():
        raise ValueError(f"'{yol}' bir dosya değil; bir CSV ya da .xlsx dosyasının yolunu verin.")
    if yol.stat().st_size > EN_COK_BAYT:
        raise cok_buyuk(f"{EN_COK_BAYT // 10**6} MB")
    try:
        icerik = yol.read_bytes()
    except PermissionError:
        raise PermissionError(f"'{yol}' açılamıyor. Excel'de açıksa kapatın.") from None
    if icerik.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError(
            "Bu, eski biçimde (.xls) ya da parolalı bir Excel dosyası. "
            "Excel'de açıp parolasız bir .xlsx ya da CSV olarak kaydedin."
        )
    return icerik


def cok_buyuk(sinir: str) -> ValueError:
    """Bir sınır aşıldığında verilen hata."""
    return ValueError(f"Dosya çok büyük: sınır {sinir}. Satırların bir bölümünü ayrıca kaydedin.")


def hucre_siniri(hucre_sayisi: int) -> None:
    """Hücre sayısı sınırı aştıysa durur."""
    if hucre_sayisi > EN_COK_HUCRE:
        raise cok_buyuk(f"{EN_COK_HUCRE // 10**6} milyon hücre")


def metin_kayitlari(
    icerik: bytes, kodlama: str | None, ayirici: str | None, etiket: str | None
) -> tuple[list[DosyaSatiri], str]:
    """Bir CSV ya da TSV dosyasının dolu satırlarını ve nasıl okunduğunu verir."""
    metin, kodlama = _coz(icerik, kodlama)
    if bildirim := re.match(r'"?sep=(.)"?[;,\t ]*(?=[\r\n])', metin, re.IGNORECASE):
        metin, ayirici = metin[bildirim.end() :], ayirici or bildirim[1]
    if ayirici is None:
        ayirici = max(AYIRICILAR, key=lambda aday: _uyum(metin[:200_000], aday, etiket))
    if not isinstance(ayirici, str) or len(ayirici) != 1 or ayirici in '"\r\n':
        raise ValueError(f"'ayirici' tek bir karakter olmalı, örneğin ';'; verilen: {ayirici!r}.")
    if '" ' in metin and ayirici != " ":  # csv, kapanan tırnaktan sonra boşluk kabul etmez.
        tirnakli = rf'(?<![^{re.escape(ayirici)}\r\n]) *+("[^"]*+(?:""[^"]*+)*+") *'
        metin = re.sub(tirnakli, r"\1", metin)
    kayitlar = list(_kayitlar(metin, ayirici, kati=True))
    return kayitlar, f"Kodlama: {kodlama}; ayırıcı: {AYIRICILAR.get(ayirici, repr(ayirici))}"


# MS-DOS kodlamasındaki Türkçe harfler, Windows-1254 sanılınca böyle görünür: "MuŸ", "Ni§de".
DOS_IZI = re.compile("[A-Za-z][Ÿ§¦‡˜]|[Ÿ¦‡˜][A-Za-z]|[A-Za-z]”[a-z]")


def _coz(icerik: bytes, kodlama: str | None) -> tuple[str, str]:
    if kodlama is not None:
        adaylar = [kodlama]
    elif icerik.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        adaylar = ["utf-16"]
    elif 4 * icerik.count(0) > len(icerik):  # imsiz UTF-16'da baytların yarıya yakını sıfırdır
        adaylar = ["utf-16-le" if icerik.index(0) % 2 else "utf-16-be"]
    elif icerik.startswith(BOM_UTF8) or any(harf.encode() in icerik for harf in "çğıöşüİ"):
        adaylar = ["utf-8"]  # Bozuk bir UTF-8 dosyası, Windows-1254 sanılmasın.
    else:
        adaylar = ["utf-8", "windows-1254"]
    for aday in adaylar:
        try:
            metin = icerik.decode(aday)
        except LookupError:
            raise ValueError(f"'kodlama' tanınmıyor: {aday!r}. Örnek: 'windows-1254'.") from None
        except UnicodeDecodeError as hata:
            satir = icerik[: hata.start].decode(aday, "replace").count("\n") + 1
            continue
        if kodlama is None and aday == "windows-1254" and (iz := DOS_IZI.search(metin)):
            satir = metin.count("\n", 0, iz.start()) + 1
            raise Belirsizlik(
                f"Dosyanın {satir}. satırında {iz[0]!r} var; dosya MS-DOS biçiminde kaydedilmiş "
                "olabilir.",
                "kodlama",
                secimler=["cp857", "windows-1254"],
                oneri='Kodlamasını belirtin: kodlama="cp857" ya da kodlama="windows-1254".',
            )
        if "\0" in metin:
            satir = metin.count("\n", 0, metin.index("\0")) + 1
            raise ValueError(
                f"Dosyanın {satir}. satırında metin olmayan bir karakter (NUL) var. "
                "Tabloyu CSV ya da .xlsx olarak yeniden kaydedin."
            )
        return normalize("NFC", metin.lstrip("\ufeff")), aday
    raise Belirsizlik(
        f"Dosyanın {satir}. satırı {' ya da '.join(adaylar)} olarak okunamıyor.",
        "kodlama",
        secimler=[ad for ad in ("utf-8", "windows-1254", "cp857") if ad not in adaylar],
        oneri='Dosyayı "CSV UTF-8" olarak kaydedin ya da kodlamasını belirtin, '
        'örneğin kodlama="cp857".',
    )


def _uyum(metin: str, ayirici: str, etiket: str | None) -> tuple[bool, int]:
    """Bu ayırıcıyla etiketin adı ayrı bir hücreye düşüyor mu, kaç satır aynı ende çıkıyor?"""
    try:
        satirlar = [s for _, s in islice(_kayitlar(metin, ayirici), ILK_SATIRLAR) if len(s) > 1]
    except ValueError:
        return False, 0
    etiket_var = etiket is not None and any(sade(etiket) in map(sade, s) for s in satirlar)
    return etiket_var, max(Counter(map(len, satirlar)).values(), default=0)


def _kayitlar(metin: str, ayirici: str, *, kati: bool = False) -> Iterator[DosyaSatiri]:
    okuyucu = csv.reader(
        io.StringIO(metin, newline=""), delimiter=ayirici, skipinitialspace=True, strict=kati
    )
    no, hucre_sayisi = 1, 0
    try:
        for satir in okuyucu:
            if kati:
                hucre_siniri(hucre_sayisi := hucre_sayisi + (len(satir) or 1))
            hucreler: list[Hucre] = [hucre.strip() for hucre in satir]
            if any(hucreler):
                yield no, hucreler
            no = okuyucu.line_num + 1
    except csv.Error:
        raise ValueError(
            f'Dosyanın {no}. satırında açılan bir tırnak (") hücrenin sonunda kapanmıyor '
            "ya da bir hücre çok uzun."
        ) from None
