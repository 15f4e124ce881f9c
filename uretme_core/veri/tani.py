"""Bir tablonun alanlarını tanımak: sabitler, kayıt numaraları, kopyalar.

İşlevler, alan adından o alanın değerlerine bir sözlük alır.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import prod, sqrt
from typing import Any

from ..denetim import eksik_mi
from .sutun import anahtarlar, hepsi_sayi

Alanlar = Mapping[str, Sequence[Any]]

_HARFLER = str.maketrans("İIıÇçĞğÖöŞşÜü", "IIiCcGgOoSsUu")
_KISILER = "musteri|abone|hasta|kisi|uye|kullanici|ogrenci|calisan|customer|client|patient|user"
_NUMARA_ADI = re.compile(
    rf"(^|.* )(no|nu|id|numara|numarasi|kimlik|kimligi|sicil|tckn|index|{_KISILER})"
    rf"|({_KISILER}|kayit|siparis|fatura) ?(no|id|kodu?|code)"
)


def sabit_mi(degerler: Sequence[Any]) -> bool:
    """Alan bütün satırlarda aynı değeri mi taşıyor? Eksik değer de bir değerdir."""
    return len(degerler) > 1 and len(set(anahtarlar(degerler))) == 1


def tam_mi(degerler: Sequence[Any]) -> bool:
    """Değerlerin hepsi tam sayı mı?"""
    return hepsi_sayi(tuple(degerler)) and all(deger == int(deger) for deger in degerler)


def dizili_mi(degerler: Sequence[Any]) -> bool:
    """Değerler hiç azalmıyor ya da hiç artmıyor mu?"""
    return all(a <= b for a, b in pairwise(degerler)) or all(a >= b for a, b in pairwise(degerler))


def numara_mi(ad: str, degerler: Sequence[Any], satir: int = 0) -> bool:
    """Alan, her satıra başka bir değer veren bir kayıt numarası mı?

    Değerler yalnızca bir örneklemse `satir`, tablonun satır sayısıdır.

    >>> numara_mi("x", range(40)), numara_mi("Müşteri No", [7, 90, 31]), numara_mi("x", [7, 90])
    (True, True, False)
    """
    if (n := len(degerler)) < 3 or len(set(anahtarlar(degerler))) < n:
        return False
    if all(isinstance(deger, str) for deger in degerler):
        kodlu = n >= 30 and all(re.fullmatch(r"[\w-]*\d[\w-]*", deger) for deger in degerler)
        return kodlu or numara_adi_mi(ad)
    if not tam_mi(degerler):
        return False
    # Otuz ölçüm, üç katı genişlikteki bir aralıktan hiç yinelenmeden çıkmaz; numaralar çıkar.
    sik = max(degerler) - min(degerler) < 3 * max(n, satir)
    return (n >= 30 and (sik or sayac_mi(degerler))) or numara_adi_mi(ad)


def sayac_mi(degerler: Sequence[Any]) -> bool:
    """Alan, satırlar boyunca ilerleyen bir sayaç mı: gün numarası, fatura numarası, 20240315?"""
    if len(degerler) < 30 or not tam_mi(degerler) or not dizili_mi(degerler):
        return False
    en, farkli = abs(degerler[-1] - degerler[0]), len(set(degerler))
    return farkli >= 20 and bool(en < 3 * farkli or en < min(degerler[0], degerler[-1]) / 2)


def kimlik_mi(ad: str, degerler: Sequence[Any], satir: int = 0) -> bool:
    """Alan yalnızca satırları ya da kişileri adlandırıyor, bu yüzden modele girmemeli mi?

    Kayıt numarasından geniştir: bir müşterinin numarası yinelenebilir, yer yer boş olabilir.
    """
    dolular = [deger for deger in degerler if not eksik_mi(deger)]
    if numara_mi(ad, dolular, satir):
        return True
    farklilar = list(set(anahtarlar(dolular)))
    if len(farklilar) < 10 or not ((tam := tam_mi(farklilar)) or isinstance(dolular[0], str)):
        return False
    if tam and len(farklilar) >= 0.9 * len(dolular):  # telefon ya da kimlik numarası kadar uzun
        boylar = {len(str(int(deger))) for deger in farklilar}
        if len(boylar) == 1 and min(boylar) >= 10:
            return True
    # Yinelenen, küçük tam sayıları taşıyan 'kisi' ya da 'musteri' bir sayım da olabilir.
    sayim = re.fullmatch(f"(.* )?({_KISILER})", _sozcukler(ad))
    return len(farklilar) >= min(30, len(dolular) / 5) and numara_adi_mi(ad) and not sayim


def numara_adi_mi(ad: str) -> bool:
    """Rastgele dağıtılmış bir numara, değerlerinden anlaşılmaz; tek ipucu adıdır."""
    return bool(_NUMARA_ADI.fullmatch(_sozcukler(ad)))


def kopya_sayisi(alanlar: Alanlar) -> int:
    """Verilen alanların hepsinde, daha önceki bir satırla aynı olan satırların sayısı."""
    satirlar = _satirlar(alanlar.values())
    return len(satirlar) - len(set(satirlar))


def kopyali_mi(alanlar: Alanlar, etiketler: Sequence[float], oran: float = 1) -> bool:
    """Birbirinin aynı olan satırlar, rastlantının açıklayacağından çok mu?

    Az değerli sütunlarda iki ayrı gözlem kendiliğinden aynı çıkabilir; bu, ölçümü bozmaz. Kopyalar
    ise hem sütunların sıklıklarından beklenenden çoktur hem de etiketleri hep birbirini tutar.
    Satırlar bir örneklemse `oran`, onun tabloya oranıdır.
    """
    n, satirlar = len(etiketler), _satirlar(alanlar.values())
    etiketliler = list(zip(satirlar, etiketler))
    if not alanlar or n - len(set(etiketliler)) < max(3, oran * n / 100):
        return False
    cift, ayni, tutan = n * (n - 1) / 2, _ciftler(satirlar), _ciftler(etiketliler)
    sans = _ciftler(etiketler) / cift  # iki satırın etiketinin rastlantıyla tutması
    if 1 - tutan / ayni > (1 - sans) / 4:
        return False
    sutunlar = sorted(map(anahtarlar, alanlar.values()), key=_ciftler)
    if _ciftler(sutunlar[0]) <= 2 * ayni:  # Bir sütundaki eşitliklerin çoğu kopyalardan geliyor.
        return tutan >= 3 * cift * prod(_ciftler(sutun) / cift for sutun in sutunlar)
    beklenen, oncekiler = cift, list[Sequence[Any]]()
    for sutun in sutunlar:  # Bir başkasından türemiş sütun, eşleşmeyi seyrekleştirmez.
        if not any(belirliyor(onceki, sutun) for onceki in oncekiler):
            beklenen *= _ciftler(sutun) / cift
            oncekiler.append(sutun)
    return tutan >= 3 * beklenen and tutan - ayni * sans >= 4 * sqrt(ayni * sans * (1 - sans))


def belirliyor(anahtar: Sequence[Hashable], oteki: Sequence[Hashable]) -> bool:
    """Anahtarı aynı olan satırlarda öteki alan da hep aynı mı?"""
    ilkler: dict[Hashable, Hashable] = {}
    return all(ilkler.setdefault(a, b) == b for a, b in zip(anahtar, oteki) if a is not None)


def _satirlar(sutunlar: Iterable[Sequence[Any]]) -> list[tuple[Hashable, ...]]:
    return list(zip(*map(anahtarlar, sutunlar)))


def _ciftler(degerler: Iterable[Hashable]) -> int:
    """Değeri aynı olan satır çiftlerinin sayısı."""
    return sum(kez * (kez - 1) // 2 for kez in Counter(degerler).values())


def _sozcukler(ad: str) -> str:
    return " ".join(re.findall("[A-Z]?[a-z]+|[A-Z]+", ad.translate(_HARFLER))).lower()
