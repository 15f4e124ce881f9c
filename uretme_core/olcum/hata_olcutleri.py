"""Sayısal bir etiketin ölçütleri: tahminler gerçek değerlerden ne kadar uzak?"""

from collections.abc import Sequence
from math import fsum, sqrt

from ..veri import hepsi_sayi, varyans


def _farklar(etiketler: Sequence[float], tahminler: Sequence[float]) -> list[float]:
    if len(etiketler) != len(tahminler) or len(etiketler) == 0:
        raise ValueError(
            f"'etiketler' {len(etiketler)}, 'tahminler' {len(tahminler)} değer içeriyor; "
            "her satır için birer tane olmalı ve en az bir satır bulunmalı."
        )
    for ad, degerler in (("etiketler", etiketler), ("tahminler", tahminler)):
        if not hepsi_sayi(tuple(degerler)):
            raise ValueError(f"'{ad}' yalnızca sonlu sayılar içermeli.")
    return [float(tahmin) - float(etiket) for etiket, tahmin in zip(etiketler, tahminler)]


def mutlak_hata(etiketler: Sequence[float], tahminler: Sequence[float]) -> float:
    """Tahminlerin ortalama ne kadar yanıldığı (*MAE*). Birimi etiketin birimidir.

    >>> mutlak_hata([100, 200], [110, 170])
    20.0
    """
    return fsum(map(abs, _farklar(etiketler, tahminler))) / len(etiketler)


def karesel_hata(etiketler: Sequence[float], tahminler: Sequence[float]) -> float:
    """Hataların karelerinin ortalamasının karekökü (*RMSE*). Büyük hatalara daha duyarlıdır.

    >>> round(karesel_hata([100, 200], [110, 170]), 1)
    22.4
    """
    return sqrt(fsum(fark * fark for fark in _farklar(etiketler, tahminler)) / len(etiketler))


def yuzde_hata(etiketler: Sequence[float], tahminler: Sequence[float]) -> float:
    """Her hatanın gerçek değere oranının ortalaması (*MAPE*); 0,125 yüzde 12,5 demektir.

    >>> yuzde_hata([100, 200], [110, 170])
    0.125
    """
    farklar = _farklar(etiketler, tahminler)
    if any(etiket == 0 for etiket in etiketler):
        raise ValueError(
            "Etiketi 0 olan bir satırın yüzde hatası tanımsızdır; mutlak_hata kullanın."
        )
    return fsum(abs(fark / etiket) for fark, etiket in zip(farklar, etiketler)) / len(etiketler)


def r2(etiketler: Sequence[float], tahminler: Sequence[float]) -> float:
    """Etiket varyansının açıklanan oranı: kusursuz tahminde 1, herkese ortalamayı söyleyende 0.

    >>> round(r2([100, 200], [110, 170]), 2)
    0.8
    """
    hata = karesel_hata(etiketler, tahminler)
    if min(etiketler) == max(etiketler):
        raise ValueError("'r2' hesaplanamıyor: ölçülen kümede bütün etiketler aynı.")
    return 1 - hata * hata / varyans(etiketler)
