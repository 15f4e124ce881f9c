"""Bir ölçütte büyük değer mi iyidir, küçük değer mi?"""

from collections.abc import Sequence

from .olcut import Olcut


def kucuk_iyi_mi(olcut: Olcut, etiketler: Sequence[float]) -> bool | None:
    """Ölçütün `kucuk_iyi` alanı varsa odur; yoksa ölçüt denenir. Anlaşılamazsa None.

    Kusursuz tahmin, ters tahminden ve herkese aynı şeyi söyleyen tahminlerden iyi olmalıdır.

    >>> kucuk_iyi_mi(lambda y, p: sum((a - b) ** 2 for a, b in zip(y, p)), [0, 1, 1])
    True
    >>> print(kucuk_iyi_mi(lambda y, p: sum(p), [0, 1, 1]))
    None
    """
    if (bildirilen := getattr(olcut, "kucuk_iyi", None)) is not None:
        return bool(bildirilen)
    if set(etiketler) <= {0, 1}:  # Tam 0 ve 1, logaritma alan ölçütleri durdurur.
        alt, ust = 0.001, 0.999
        dogru = [ust if y else alt for y in etiketler]
    else:
        alt, ust, dogru = min(etiketler), max(etiketler), list(etiketler)
    denemeler = [dogru, [alt + ust - p for p in dogru], [alt] * len(dogru), [ust] * len(dogru)]
    puanlar = []
    for sira, tahminler in enumerate(denemeler):
        try:
            puanlar.append(float(olcut(etiketler, tuple(tahminler))))
        except Exception:  # Örneğin korelasyon, sabit bir tahminde tanımsızdır.
            if sira < 2:
                return None
    kusursuz, *otekiler = puanlar
    iyiler, kotuler = any(p > kusursuz for p in otekiler), any(p < kusursuz for p in otekiler)
    return None if iyiler == kotuler else iyiler
