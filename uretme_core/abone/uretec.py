"""Dersin kurgusal su abonesi tablosu. Buradaki her ilişki tabloya bilerek yerleştirilmiştir."""

from collections.abc import Iterable
from functools import reduce
from math import exp, floor
from operator import add
from typing import Any, NamedTuple

from .. import denetim
from ..rastgele import TOHUM, akis, sec
from ..veri import Veri
from .ek_alanlar import ekleri_kat


class Bolge(NamedTuple):
    ad: str
    agirlik: float
    tuketim: int  # m³
    kayma: float  # şüphe puanına eklenir


BOLGELER = (
    Bolge("kuzey", 0.28, 21, 0.00),
    Bolge("guney", 0.22, 17, -0.10),
    Bolge("dogu", 0.18, 26, 0.30),
    Bolge("bati", 0.14, 14, -0.05),
    Bolge("merkez", 0.18, 23, 0.05),
)
SUTUNLAR = (
    *("ort_tuketim", "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"),
    *(f"b_{bolge.ad}" for bolge in BOLGELER),
)


def aboneler(*, tohum: int = TOHUM, ekler: Iterable[str] = ()) -> Veri:
    """Abone tablosunu üretir. Başka bir tohum, aynı kurallarla üretilmiş taze bir tablo verir.

    Aralarında en az bir milyon fark olan tohumların tabloları birbirinden bağımsızdır.
    `ekler`, satırlara katılacak ek ham alanların adlarıdır (Veri Sözlüğü'ne bakın). Ek alanlar
    modelin sütunlarını, etiketi ve veri bölmesini değiştirmez.

    >>> veri = aboneler()
    >>> len(veri), len(veri.sutunlar), sum(veri.etiketler)
    (1260, 11, 276)
    """
    tohum = denetim.tam_sayi("tohum", tohum, en_az=0)
    satirlar = [satir for i in range(1400) if (satir := _abone(tohum, i))]
    satirlar = ekleri_kat(satirlar, ekler, tohum, etiket_gurultusu)
    return Veri(satirlar, sutunlar=SUTUNLAR, etiket="supheli")


def _abone(tohum: int, i: int) -> dict[str, Any] | None:
    """Sıradaki adayın satırı; aday elendiyse ya da hiç okuması yoksa None."""
    no, u = 10001 + i, akis(tohum + i)
    bolge = BOLGELER[sec(next(u), [b.agirlik for b in BOLGELER])]
    hane = 1 + sec(next(u), (0.06, 0.24, 0.30, 0.24, 0.11, 0.05))
    memnuniyet = 1 + sec(next(u), (0.08, 0.14, 0.27, 0.34, 0.17))
    if next(u) < 0.046 or not (okuma := _okumalar(tohum, no, bolge)):
        return None
    # sum() Python 3.12'den beri başka yuvarlıyor; soldan sağa toplam her sürümde aynı.
    ortalama, aralik = reduce(add, okuma) / len(okuma), max(okuma) - min(okuma)
    puan = (
        0.052 * (ortalama - 20)
        + (0.85 if 0 in okuma else 0)
        + 0.026 * aralik
        + (0.24 if hane >= 5 else 0)
        + (-0.20 if memnuniyet >= 4 else 0)
        + bolge.kayma
        + 0.9 * (no - 10001) / 1399
        + etiket_gurultusu(tohum, no)
    )
    return {
        "no": no,
        "bolge_ad": bolge.ad,
        "okuma": okuma,
        "ort_tuketim": round(ortalama, 2),
        "oynaklik": round(aralik, 2),
        "hane": hane,
        "memnuniyet": memnuniyet,
        "donem": len(okuma),
        "sifir_okuma": int(0 in okuma),
        **{f"b_{b.ad}": int(b is bolge) for b in BOLGELER},
        "supheli": int(puan > 1.35),
    }


def _okumalar(tohum: int, no: int, bolge: Bolge) -> tuple[float, ...]:
    u, okumalar = akis(tohum + 7000 + no), []
    for donem in range(sec(next(u), (0.05, 0.12, 0.21, 0.62))):
        if next(u) < 0.038:
            okumalar.append(0.0)
        else:
            sapma = next(u) + next(u) + next(u) - 1.5
            tuketim = bolge.tuketim * exp(sapma * 0.62) * (1 - donem * 0.05)
            okumalar.append(floor(tuketim * 100 + 0.5) / 100)
        next(u)  # Kullanılmaz, ama tablonun tanımına dahildir: atlanırsa sonraki okumalar değişir.
    return tuple(okumalar)


def etiket_gurultusu(tohum: int, no: int) -> float:
    u = akis(tohum + 51000 + no)
    return (next(u) + next(u) + next(u) - 1.5) * 1.30
