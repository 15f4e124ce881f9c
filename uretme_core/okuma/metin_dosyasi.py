"""Bir dosyanın baytlarından, numaralı satırlara."""

import csv
import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from ..yazma import geri_oku
from . import tirnak
from .hucre_yazimi import DOLGULU_TIRE, Hucre, sade
from .numarali_satirlar import ILK_SATIRLAR, DosyaSatiri, Sayfa
from .okuma_hatalari import Belirsizlik, OkumaHatasi, kisalt, listele
from .secenekler import Secenekler

EN_COK_BAYT = 50_000_000
EN_COK_HUCRE = 5_000_000
AYIRICILAR = {"\t": "sekme", ";": "noktalı virgül", ",": "virgül", "|": "dik çizgi"}
_KODLAMALAR = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1254", "cp857"]
_DOS = (
    "Dosya, artık seyrek kullanılan MS-DOS kodlamasıyla (cp857) okundu. Harfler bozuk görünüyorsa "
    "kodlama olarak windows-1254 verin."
)
_WEB_SAYFASI = re.compile(r"\s*<(\?xml|!doctype|html|head|meta|style|body|div|table)\b", re.I)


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


def metin_kayitlari(icerik: bytes, secenekler: Secenekler, etiket: str | None) -> Sayfa:
    """Bir CSV ya da TSV dosyasının dolu satırları."""
    (metin, kodlama), ayirici = metne_cevir(icerik, secenekler.kodlama), secenekler.ayirici
    if icerik.startswith(b"\xef\xbb\xbf") and not secenekler.duzen_verilmis:
        kesinler = geri_oku(metin) if metin.count(";") + metin.count("\n") <= EN_COK_HUCRE else None
        if kesinler:
            return Sayfa(kesinler, f"Kodlama: {kodlama}; ayırıcı: {AYIRICILAR[';']}", kesin=True)
    if "\0" in metin:
        satir = metin.count("\n", 0, metin.index("\0")) + 1
        raise ValueError(
            f"Dosyanın {satir}. satırında metin olmayan bir karakter (NUL) var. "
            "Tabloyu CSV ya da .xlsx olarak yeniden kaydedin."
        )
    metin = normalize("NFC", metin.replace("\ufeff", ""))  # Eklenen her dosya kendi imini getirir.
    if _WEB_SAYFASI.match(metin):
        raise ValueError(
            "Bu dosya, adı ne olursa olsun, bir web sayfası (HTML) ya da bir XML belgesi. "
            "Excel'de açıp “Farklı Kaydet” ile .xlsx ya da CSV olarak kaydedin."
        )
    hucre_siniri(max(metin.count("\n"), metin.count("\r")))
    if bildirim := re.match(r'"?sep=(.)"?[;,\t ]*(?=[\r\n])', metin, re.IGNORECASE):
        metin, ayirici = metin[bildirim.end() :], ayirici or bildirim[1]
    eski_sinir = csv.field_size_limit(EN_COK_BAYT)
    try:
        if ayirici is None:
            ayirici = max(AYIRICILAR, key=lambda aday: _uyum(metin[:200_000], aday, etiket))
        if not isinstance(ayirici, str) or len(ayirici) != 1 or ayirici in '"\r\n':
            raise ValueError(
                f"'ayirici' tek bir karakter olmalı, örneğin ';'; verilen: {ayirici!r}."
            )
        nasil = f"Kodlama: {kodlama}; ayırıcı: {AYIRICILAR.get(ayirici, repr(ayirici))}"
        sayfa = _ayir(metin, ayirici, secenekler.tirnaklar, nasil)
    finally:
        csv.field_size_limit(eski_sinir)
    dos = kodlama == "cp857" and secenekler.kodlama is None
    return replace(sayfa, notlar=[_DOS, *sayfa.notlar]) if dos else sayfa


def metne_cevir(icerik: bytes, kodlama: str | None) -> tuple[str, str]:
    """Metin ve kodlamasının adı."""
    if not icerik:
        raise ValueError("Dosya boş.")
    if kodlama is None:
        from chardet import detect

        kodlama = detect(
            icerik, include_encodings=_KODLAMALAR, no_match_encoding="cp1254", max_bytes=len(icerik)
        )["encoding"]
    care = 'Tabloyu "CSV UTF-8" olarak yeniden kaydedin.'
    oneri = "Kodlamasını biliyorsanız belirtin, örneğin kodlama='windows-1254'."
    if kodlama is None:
        raise OkumaHatasi(f"Dosya metin olarak okunamıyor. {care}", oneri)
    try:
        kodlama = kodlama.lower().removesuffix("-sig")
        return icerik.decode(kodlama).removeprefix("\ufeff"), kodlama
    except LookupError:
        raise ValueError(f"'kodlama' tanınmıyor: {kodlama!r}. Örnek: 'windows-1254'.") from None
    except UnicodeDecodeError as hata:
        satir = icerik[: hata.start].decode(kodlama, "replace").count("\n") + 1
        sorun = f"Dosyanın {satir}. satırı {kodlama} olarak okunamıyor. {care}"
        raise OkumaHatasi(sorun, oneri) from None


def _uyum(metin: str, ayirici: str, etiket: str | None) -> tuple[bool, bool, int]:
    """Etiketin adı ayrı bir hücreye düşüyor mu, tek sütun o mu, kaç satır aynı ende çıkıyor?"""
    dolular = (k for k in tirnak.kayitlar(metin, ayirici) if any(k.hucreler))
    ilkler = [k.hucreler for k in islice(dolular, ILK_SATIRLAR) if not k.kusku]
    satirlar = [satir for satir in ilkler if satir[1:]]
    adlilar = [s for s in ilkler if etiket is not None and sade(etiket) in map(sade, s)]
    en_cok = max(Counter(map(len, satirlar)).values(), default=0)
    return any(satir[1:] for satir in adlilar), bool(adlilar) and not satirlar, en_cok


def _ayir(metin: str, ayirici: str, tirnaklar: str | None, nasil: str) -> Sayfa:
    satirlar: list[DosyaSatiri] = []
    ayrik, kuskulular, hucre_sayisi, bosluk = set(), [], 0, False
    for kayit in tirnak.kayitlar(metin, ayirici, yutabilir=tirnaklar == "hucre"):
        hucre_siniri(hucre_sayisi := hucre_sayisi + (len(kayit.hucreler) or 1))
        hucreler: list[Hucre] = [
            DOLGULU_TIRE if (yalin := h.strip()) == "-" != h else yalin for h in kayit.hucreler
        ]
        if kayit.kusku:
            kuskulular.append(kayit)
        if bosluk:
            ayrik.add(kayit.no)
        if not (bosluk := not any(hucreler)):
            satirlar.append((kayit.no, hucreler))
    if kuskulular and tirnaklar != "harf":
        raise _tirnak_sor(kuskulular, ayirici)
    nolar = listele([kayit.no for kayit in kuskulular])
    notlar = [f"Başıboş tırnak, hücrenin bir harfi sayıldı. Satır numaraları: {nolar}"]
    return Sayfa(satirlar, nasil, ayrik, notlar * bool(kuskulular))


def _tirnak_sor(kuskulular: list[tirnak.Kayit], ayirici: str) -> Belirsizlik:
    acik = next((k for k in kuskulular if k.kusku == tirnak.KAPANMIYOR), None)
    no, hucreler, kusku = acik or kuskulular[0]
    oneri = "Tırnak yanlışlıkla yazılmışsa tirnaklar='harf' verin"
    return Belirsizlik(
        f'Dosyanın {no}. satırında açılan bir tırnak (") {kusku}: '
        f"{kisalt(ayirici.join(hucreler), 100)}.",
        "tirnaklar",
        secimler=["harf"] if acik else ["harf", "hucre"],
        oneri=oneri + ("." if acik else "; hücre gerçekten çok satırlıysa tirnaklar='hucre'."),
    )
