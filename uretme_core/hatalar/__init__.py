"""Okurun kodundaki hataların açıklamaları. Hücreler, öz denetimler ve Atölye bunları kullanır.

Bir yanlışın adı ancak kanıtı varsa konur; yoksa yalnızca hata türünün ne demek olduğu söylenir.
"""

from .nedenler import Aciklama, Neden
from .tani import METINLER, acikla, duzle, kastedilen, metinsiz, raise_unutulmus

__all__ = [
    "METINLER",
    "Aciklama",
    "Neden",
    "acikla",
    "duzle",
    "kastedilen",
    "metinsiz",
    "raise_unutulmus",
]
