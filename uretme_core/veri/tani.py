"""Bir tabloda, rastgele bölmeyi yanıltan yapıları aramak: kopyalar, numaralar, yinelenen kişiler.

İşlevler, alan adından o alanın değerlerine bir sözlük alır. Buldukları birer kuşkudur, kanıt değil.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import fsum, inf, prod, sqrt
from typing import Any

from ..denetim import eksik_mi
from ..rastgele import karistir
from .sutun import anahtarlar, sayi_mi, varyans

Alanlar = Mapping[str, Sequence[Any]]

_HARFLER = str.maketrans("İIıÇçĞğÖöŞşÜü", "IIiCcGgOoSsUu")
_NUMARALAR = {"no", "nu", "id", "numara", "numarasi", "kimlik", "kimligi", "sicil", "tckn", "index"}
_KISILER = {"musteri", "abone", "hasta", "kisi", "uye", "kullanici", "ogrenci", "calisan", "denek"}
_KISILER |= {"customer", "client", "patient", "user", "member", "student", "subject"}


def sabit_mi(degerler: Sequence[Any]) -> bool:
    """Alan bütün satırlarda aynı değeri mi taşıyor? Eksik değer de bir değerdir."""
    return len(degerler) > 1 and len(set(anahtarlar(degerler))) == 1


def numara_mi(ad: str, degerler: Sequence[Any]) -> bool:
    """Alan bir kayıt numarasına benziyor mu: her satırda başka, adı ya da sıklığı numara gibi?

    >>> numara_mi("x", range(1, 9)), numara_mi("Müşteri No", [7, 90, 31]), numara_mi("x", [7, 90])
    (True, True, False)
    """
    if (n := len(degerler)) < 3 or len(set(anahtarlar(degerler))) < n:
        return False
    tamlar = all(sayi_mi(d) and d == int(d) for d in degerler)
    if not (tamlar or all(isinstance(d, str) for d in degerler)):
        return False
    return numara_gibi(ad, n, max(degerler) - min(degerler) + 1 if tamlar else inf)


def numara_gibi(ad: str, n: int, en: float) -> bool:
    """Hepsi farklı `n` değer bir kayıt numarası mı? `en`, tam sayıların yayıldığı aralıktır."""
    # Otuz ölçüm, üç katı genişlikteki bir aralıktan hiç yinelenmeden çıkmaz; numaralar çıkar.
    sik = (n >= 30 and en <= 3 * n) or (n >= 5 and en == n)
    return bool(sik) or _sozcukler(ad)[-1] in _NUMARALAR | _KISILER


def kopya_sayisi(alanlar: Alanlar) -> int:
    """Verilen alanların hepsinde, daha önceki bir satırla aynı olan satırların sayısı."""
    satirlar = _satirlar(alanlar.values())
    return len(satirlar) - len(set(satirlar))


def kopyali_mi(alanlar: Alanlar, etiketler: Sequence[float]) -> bool:
    """Birbirinin aynı olan satırlar, rastlantının açıklayacağından çok mu?

    Az değerli sütunlarda iki ayrı gözlem kendiliğinden aynı çıkabilir; bu, ölçümü bozmaz. Kopyalar
    ise hem sütunların sıklıklarından beklenenden çoktur hem de etiketleri hep birbirini tutar.
    """
    n, satirlar = len(etiketler), _satirlar(alanlar.values())
    etiketliler = list(zip(satirlar, etiketler))
    if not alanlar or n - len(set(etiketliler)) < max(3, n / 100):
        return False
    cift, ayni, tutan = n * (n - 1) / 2, _ciftler(satirlar), _ciftler(etiketliler)
    sutunda = [_ciftler(anahtarlar(degerler)) for degerler in alanlar.values()]
    sans = _ciftler(etiketler) / cift  # iki satırın etiketinin rastlantıyla tutması
    if tutan < 3 * cift * prod(c / cift for c in sutunda) or 1 - tutan / ayni > (1 - sans) / 4:
        return False
    # Birbirinden türemiş sütunlar da beklenenden çok eşleşir. Bu yüzden ya çok değerli bir
    # sütundaki eşitliklerin çoğu kopyalardan gelmeli ya da etiketler şanstan çok tutmalıdır.
    return min(sutunda) <= 2 * ayni or tutan - ayni * sans >= 4 * sqrt(ayni * sans * (1 - sans))


def kisi_alani(alanlar: Alanlar, etiketler: Sequence[float], *bakilanlar: str) -> str | None:
    """Aynı kişinin satırlarını birbirine bağlıyor gibi görünen alan.

    Öyle bir alanın her değeri birkaç satırda geçer ve o satırların etiketleri birbirine benzer.
    Adı ya da ona göre sabit kalan başka bir alan ipucu vermiyorsa benzerlik çok güçlü olmalıdır.
    `bakilanlar` verilirse yalnızca onlar aday sayılır.
    """
    bulunanlar = []
    for ad in bakilanlar or alanlar:
        hepsi = defaultdict(list)
        for deger, etiket in zip(anahtarlar(alanlar[ad]), etiketler):
            hepsi[deger].append(etiket)
        # Satırların beşte birinden çoğunda geçen bir değer kişi değildir; örneğin "bilinmiyor".
        n = len(etiketler)
        gruplar = {d: y for d, y in hepsi.items() if 2 <= len(y) <= n / 5 and not eksik_mi(d)}
        if len(gruplar) < 10 or sum(map(len, gruplar.values())) < n / 4:
            continue
        sozcukler = _sozcukler(ad)
        adli = sozcukler[-1] in _NUMARALAR | _KISILER or (
            sozcukler[0] in _KISILER and sozcukler[-1] in ("ad", "adi", "kod", "kodu", "name")
        )
        # Etiket bir sayıyla birlikte artıyorsa komşu değerler de benzeşir; bu, kişi demek değildir.
        sirali = not adli and all(map(sayi_mi, gruplar))
        sira = sorted(gruplar) if sirali else karistir(gruplar, 0)
        benzerlik = _benzerlik([gruplar[deger] for deger in sira])
        if benzerlik >= 0.5 or (benzerlik >= 0.1 and (adli or _belirliyor(ad, alanlar))):
            bulunanlar.append((adli, benzerlik, ad))
    return max(bulunanlar)[2] if bulunanlar else None


def _benzerlik(gruplar: list[list[float]]) -> float:
    """Etiket varyansının, bir grubu komşusundan ayıran payı; rastlantıdan ayrılmıyorsa 0."""
    boylar, g = list(map(len, gruplar)), len(gruplar)
    ortalar, n = [fsum(grup) / len(grup) for grup in gruplar], sum(boylar)
    icte = fsum((y - orta) ** 2 for grup, orta in zip(gruplar, ortalar) for y in grup) / (n - g)
    komsular = pairwise(zip(ortalar, boylar))
    arada = fsum((a - b) ** 2 / (1 / i + 1 / j) for (a, i), (b, j) in komsular) / (g - 1)
    toplam = varyans([y for grup in gruplar for y in grup])
    if arada - icte <= 4 * toplam * sqrt(3 / g + 2 / (n - g)):  # dört standart hata
        return 0.0
    return (arada - icte) * g / n / toplam


def _belirliyor(ad: str, alanlar: Alanlar) -> bool:
    """Bu alanın her değerinde sabit kalan, çok değerli başka bir alan var mı?"""
    anahtar = anahtarlar(alanlar[ad])
    otekiler = (anahtarlar(d) for oteki, d in alanlar.items() if oteki != ad)
    farkli = len(set(anahtar))
    return any(len(set(d)) >= 10 and len(set(zip(anahtar, d))) == farkli for d in otekiler)


def _satirlar(sutunlar: Iterable[Sequence[Any]]) -> list[tuple[Hashable, ...]]:
    return list(zip(*map(anahtarlar, sutunlar)))


def _ciftler(degerler: Iterable[Hashable]) -> int:
    """Değeri aynı olan satır çiftlerinin sayısı."""
    return sum(kez * (kez - 1) // 2 for kez in Counter(degerler).values())


def _sozcukler(ad: str) -> list[str]:
    sozcukler = re.findall("[A-Z]?[a-z]+|[A-Z]+", ad.translate(_HARFLER))
    return [sozcuk.lower() for sozcuk in sozcukler] or [""]
