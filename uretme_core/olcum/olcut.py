"""Ölçütler: gerçek etiketleri modelin verdiği olasılıklarla karşılaştırıp tek bir sayı verirler."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real
from operator import countOf, eq
from typing import Any

from .. import denetim
from ..model import KararliOlasiliklar
from ..tablo import Tablo, TabloOlarakGorunen
from ..veri import Veri, hepsi_sayi
from .hata_olcutleri import mutlak_hata

Olcut = Callable[[Sequence[Any], Sequence[float]], float]
SEYREK = "Etiket seyrekse tabakali=True ile bölün; katlar küçük kalıyorsa sayılarını azaltın."
_OLCUT_ADLARI = {
    "auc": "AUC",
    "dengeli_dogruluk": "dengeli doğruluk",
    "dogruluk": "doğruluk",
    "duyarlilik": "duyarlılık",
    "karesel_hata": "karesel hata",
    "kesinlik": "kesinlik",
    "mutlak_hata": "mutlak hata",
    "r2": "R²",
    "yuzde_hata": "yüzde hata",
}


def olcut_adi(olcut: Olcut) -> str:
    """Ölçütün tablolardaki adı: varsa `ad` alanı."""
    return str(getattr(olcut, "ad", _OLCUT_ADLARI.get(getattr(olcut, "__name__", ""), "puan")))


def olcut_sec(olcut: Olcut | None, veri: Veri) -> Olcut:
    """Verilen ölçüt; verilmemişse etiketin türüne uyan ölçüt."""
    if olcut is None:
        return mutlak_hata if veri.hedef == "sayi" else dogruluk
    denetim.islev("olcut", olcut)
    return olcut


def olculebilir(olcut: Olcut, etiketler: Sequence[float]) -> bool:
    """AUC, etiketleri hep aynı olan bir katta tanımsızdır; karşılaştırmalar o katı atlar."""
    return olcut is not auc or len(set(etiketler)) > 1


def denetle_girdi(etiketler: Sequence[int], olasiliklar: Sequence[float]) -> None:
    """İki dizi aynı satırların etiketleri ve olasılıkları olamayacaksa durur."""
    if len(etiketler) != len(olasiliklar):
        raise ValueError(
            f"'etiketler' {len(etiketler)}, 'olasiliklar' {len(olasiliklar)} değer içeriyor; "
            "her satır için birer tane olmalı."
        )
    if len(etiketler) == 0:
        raise ValueError("'etiketler' boş; boş bir küme ölçülemez.")
    for etiket in set(etiketler) - {0, 1}:
        raise ValueError(
            f"'etiketler' yalnızca 0 ve 1 içermeli; {etiket!r} var. Sayısal bir etiketi "
            "mutlak_hata gibi bir hata ölçütüyle ölçün."
        )
    if hepsi_sayi(tuple(olasiliklar)) and 0 <= min(olasiliklar) <= max(olasiliklar) <= 1:
        return
    for p in olasiliklar:
        if not isinstance(p, float | Real) or not 0 <= float(p) <= 1:
            raise ValueError(f"'olasiliklar' 0 ile 1 arasında olmalı; {p!r} var.")


def tahminler(etiketler: Sequence[int], olasiliklar: Sequence[float], esik: float) -> list[bool]:
    """Olasılığı eşikten büyük olan satırlara 1 (True), ötekilere 0 (False) der.

    Kendi eşiği olan bir modelde, başka bir `esik` istenmedikçe, modelin kararları geçerlidir.
    """
    denetle_girdi(etiketler, olasiliklar)
    if not isinstance(esik, float | Real) or not 0 <= esik <= 1:
        raise ValueError(f"'esik' 0 ile 1 arasında bir sayı olmalı; verilen: {esik!r}.")
    if isinstance(olasiliklar, KararliOlasiliklar) and esik == 0.5:
        return list(olasiliklar.kararlar)
    return [p > esik for p in olasiliklar]


def dogruluk(etiketler: Sequence[int], olasiliklar: Sequence[float], *, esik: float = 0.5) -> float:
    """Doğru bilinen satırların oranı. Olasılığı `esik` değerini aşan satır için tahmin 1'dir.

    >>> dogruluk([1, 0, 0, 1], [0.9, 0.2, 0.5, 0.4])
    0.75
    """
    return float(sum(map(eq, etiketler, tahminler(etiketler, olasiliklar, esik))) / len(etiketler))


@dataclass(frozen=True, repr=False)
class Karisiklik(TabloOlarakGorunen):
    """Karışıklık matrisinin dört sayısı. "Pozitif", tahminin 1 olduğu anlamına gelir."""

    dogru_negatif: int
    yanlis_pozitif: int
    yanlis_negatif: int
    dogru_pozitif: int

    def tablo(self) -> Tablo:
        satirlar: list[list[object]] = [
            ["0", self.dogru_negatif, self.yanlis_pozitif],
            ["1", self.yanlis_negatif, self.dogru_pozitif],
        ]
        return Tablo(["gerçek", "tahmin 0", "tahmin 1"], satirlar, baslik="Karışıklık matrisi")


def karisiklik(
    etiketler: Sequence[int], olasiliklar: Sequence[float], *, esik: float = 0.5
) -> Karisiklik:
    """Satırları gerçek etikete ve tahmine göre dört gruba ayırıp sayar.

    >>> karisiklik([1, 0, 0, 1], [0.9, 0.2, 0.5, 0.4]).yanlis_negatif
    1
    """
    sayi = Counter(zip(etiketler, tahminler(etiketler, olasiliklar, esik)))
    return Karisiklik(sayi[0, False], sayi[0, True], sayi[1, False], sayi[1, True])


def kesinlik(etiketler: Sequence[int], olasiliklar: Sequence[float], *, esik: float = 0.5) -> float:
    """1 denen satırların içinde gerçekten 1 olanların oranı. Hiçbirine 1 denmediyse 0 sayılır.

    >>> kesinlik([1, 0, 0, 1], [0.9, 0.2, 0.5, 0.4])
    1.0
    """
    k = karisiklik(etiketler, olasiliklar, esik=esik)
    return k.dogru_pozitif / max(1, k.dogru_pozitif + k.yanlis_pozitif)


def duyarlilik(
    etiketler: Sequence[int], olasiliklar: Sequence[float], *, esik: float = 0.5
) -> float:
    """Gerçekten 1 olan satırların içinde yakalananların oranı.

    >>> duyarlilik([1, 0, 0, 1], [0.9, 0.2, 0.5, 0.4])
    0.5
    """
    k = karisiklik(etiketler, olasiliklar, esik=esik)
    return k.dogru_pozitif / _kac_tane(1, etiketler, "duyarlilik")


def dengeli_dogruluk(
    etiketler: Sequence[int], olasiliklar: Sequence[float], *, esik: float = 0.5
) -> float:
    """İki sınıfta ayrı ayrı hesaplanan doğrulukların ortalaması.

    >>> dengeli_dogruluk([1, 0, 0, 0], [0.1, 0.1, 0.1, 0.1])
    0.5
    """
    k = karisiklik(etiketler, olasiliklar, esik=esik)
    sifirlar, birler = (_kac_tane(y, etiketler, "dengeli_dogruluk") for y in (0, 1))
    return (k.dogru_negatif / sifirlar + k.dogru_pozitif / birler) / 2


def auc(etiketler: Sequence[int], olasiliklar: Sequence[float]) -> float:
    """ROC eğrisi altındaki alan. Eşik kullanmaz, yalnızca sıralamaya bakar.

    Biri 1, öbürü 0 etiketli bütün satır çiftleri içinde, 1 etiketlinin daha yüksek olasılık
    aldığı çiftlerin oranıdır. Eşitlik yarım sayılır.

    >>> auc([1, 0, 0, 1], [0.9, 0.2, 0.5, 0.4])
    0.75
    """
    denetle_girdi(etiketler, olasiliklar)
    cift = _kac_tane(0, etiketler, "auc") * _kac_tane(1, etiketler, "auc")
    sifirlar = sorted(p for y, p in zip(etiketler, olasiliklar) if y == 0)
    birler = (p for y, p in zip(etiketler, olasiliklar) if y == 1)
    return sum(bisect_left(sifirlar, p) + bisect_right(sifirlar, p) for p in birler) / (2 * cift)


def _kac_tane(etiket: int, etiketler: Sequence[int], olcut: str) -> int:
    if not (sayi := countOf(etiketler, etiket)):
        raise ValueError(
            f"'{olcut}' hesaplanamıyor: ölçülen kümede etiketi {etiket} olan satır yok. {SEYREK}"
        )
    return sayi
