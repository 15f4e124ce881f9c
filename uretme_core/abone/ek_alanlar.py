"""Abone tablosunun isteğe bağlı ham alanları. Her biri kendi rastgele akışından üretilir."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, timedelta
from typing import Any

from .. import denetim
from ..rastgele import akis

Akis = Iterator[float]
Abone = Mapping[str, Any]

DOLGU = (
    "Adres bilgisi güncellendi.",
    "Bahçede köpek var, dikkat.",
    "Sayaç bodrumda, anahtar kapıcıda.",
    "Kapı zili çalışmıyor.",
    "Abone faturasını sordu.",
    "İkinci gelişte okundu.",
)
YINELEYEN = (  # sifir_okuma sütununun söylediğini söyler
    "Sayaç tıkalı.",
    "Tıkalı sayaç temizlendi.",
    "Sayacın süzgeci tıkanmış.",
    "Girişte tıkanıklık var.",
)
YARARLI = (  # hiçbir sütunda olmayan bir şeyi söyler
    "Mühür gevşek.",
    "Sayacın mührü kırık.",
    "Mühürde iz var.",
    "Mühürler yerinden oynamış.",
)
SONRADAN = (  # denetimin sonucunu söyler
    "Tutanak tutuldu.",
    "Tutanağı abone imzaladı.",
    "Kaçak için tutanak düzenlendi.",
    "Tutanaklar ilgili birime iletildi.",
)


def _denetim_tarihi(tohum: int, no: int) -> date:
    return date(2025, 7, 1) + timedelta(int(next(akis(tohum + 120000 + no)) * 120))


def _baslangic(abone: Abone, u: Akis) -> date:
    gun = (abone["no"] - 10001) / 1399 * 9 * 365 + (next(u) - 0.5) * 120
    return date(2015, 7, 1) + timedelta(round(gun))


def _notlar(abone: Abone, u: Akis) -> tuple[tuple[date, str], ...]:
    notlar = []
    for metinler, olasilik, yon in (
        (DOLGU, 0.55, -1),
        (YINELEYEN, 0.70 if abone["sifir_okuma"] else 0.03, -1),
        (YARARLI, 0.60 if abone["etiket_gurultusu"] > 0.6 else 0.05, -1),
        (SONRADAN, 0.80 if abone["supheli"] else 0.02, +1),
    ):
        yazildi, hangisi, yazim, ne_zaman = next(u), next(u), next(u), next(u)
        if yazildi < olasilik:
            metin = metinler[int(hangisi * len(metinler))]
            if yazim < 0.3:
                metin = metin.replace("i", "İ").upper()
            elif yazim < 0.5:
                metin = metin.replace("İ", "i").lower().rstrip(".")
            gun = 1 + int(ne_zaman * (180 if yon < 0 else 20))
            notlar.append((abone["denetim_tarihi"] + timedelta(yon * gun), metin))
    return tuple(sorted(notlar))


# Sıra, alanın akışını belirler; yeni bir alan yalnızca sona eklenebilir.
EKLER: dict[str, Callable[[Abone, Akis], Any]] = {
    "denetim_tarihi": lambda a, u: a["denetim_tarihi"],
    "tuketim_eksik": lambda a, u: None if next(u) < 0.25 else a["ort_tuketim"],
    "tuketim_yanli_eksik": lambda a, u: (
        None if next(u) < (0.45 if a["supheli"] else 0.20) else a["ort_tuketim"]
    ),
    "tuketim_hatali": lambda a, u: round(a["ort_tuketim"] * (100 if next(u) < 0.02 else 1), 2),
    "depozito": lambda a, u: 500 + 10 * int(next(u) * 251),
    "mahalle": lambda a, u: f"M{1 + int(next(u) * 150):03}",
    "baslangic": _baslangic,
    "notlar": _notlar,
}


def ek_degerleri(
    abone: Abone, ekler: tuple[str, ...], tohum: int, etiket_gurultusu: float
) -> dict[str, Any]:
    """Bir abonenin istenen ek alanları."""
    no, adlar = abone["no"], list(EKLER)
    her_sey = {
        **abone,
        "etiket_gurultusu": etiket_gurultusu,
        "denetim_tarihi": _denetim_tarihi(tohum, no),
    }
    return {
        ad: EKLER[ad](her_sey, akis(tohum + 120000 + 2000 * adlar.index(ad) + no)) for ad in ekler
    }


def ekleri_kat(
    satirlar: list[dict[str, Any]],
    ekler: Iterable[str],
    tohum: int,
    etiket_gurultusu: Callable[[int, int], float],
) -> list[dict[str, Any]]:
    """Satırları, istenen ek alanlarla birlikte verir."""
    ekler = denetim.sutun_adlari("ekler", ekler)
    for ad in ekler:
        if ad not in EKLER:
            raise ValueError(f"'ekler': {denetim.bilinmeyen(ad, EKLER)}")
    if not ekler:
        return satirlar
    return [s | ek_degerleri(s, ekler, tohum, etiket_gurultusu(tohum, s["no"])) for s in satirlar]
