"""Bir dosyanın baytlarından, numaralı satırlara."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from .belirsizlik import OkumaHatasi
from .hucre import Hucre, sade

EN_COK_BAYT = 50_000_000
EN_COK_HUCRE = 5_000_000
ILK_SATIRLAR = 50  # Ayırıcı ve başlık bu kadar satıra bakılarak bulunur.
AYIRICILAR = {"\t": "sekme", ";": "noktalı virgül", ",": "virgül", "|": "dik çizgi"}
_KODLAMALAR = {  # charset-normalizer'daki adından, okura gösterilen adına
    "utf_8": "utf-8",
    "cp1254": "windows-1254",
    "utf_16": "utf-16",
    "utf_16_le": "utf-16-le",
    "utf_16_be": "utf-16-be",
    "cp857": "cp857",
}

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


def _coz(icerik: bytes, kodlama: str | None) -> tuple[str, str]:
    if kodlama is None:
        from charset_normalizer import from_bytes

        bulunan = from_bytes(icerik, cp_isolation=list(_KODLAMALAR), threshold=1.0).best()
        if bulunan is None:
            raise OkumaHatasi(
                'Dosya metin olarak okunamıyor. Tabloyu "CSV UTF-8" olarak yeniden kaydedin.',
                "Kodlamasını biliyorsanız belirtin, örneğin kodlama='iso-8859-9'.",
            )
        metin, kodlama = str(bulunan), _KODLAMALAR.get(bulunan.encoding, bulunan.encoding)
    else:
        try:
            metin = icerik.decode(kodlama)
        except LookupError:
            raise ValueError(f"'kodlama' tanınmıyor: {kodlama!r}. Örnek: 'windows-1254'.") from None
        except UnicodeDecodeError as hata:
            satir = icerik[: hata.start].decode(kodlama, "replace").count("\n") + 1
            raise OkumaHatasi(
                f"Dosyanın {satir}. satırı {kodlama} olarak okunamıyor.",
                "'kodlama' seçeneğini düzeltin ya da kaldırın.",
            ) from None
    if "\0" in metin:
        satir = metin.count("\n", 0, metin.index("\0")) + 1
        raise ValueError(
            f"Dosyanın {satir}. satırında metin olmayan bir karakter (NUL) var. "
            "Tabloyu CSV ya da .xlsx olarak yeniden kaydedin."
        )
    return normalize("NFC", metin.lstrip("\ufeff")), kodlama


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
