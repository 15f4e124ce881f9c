"""Her şekil, sayılarını içinde taşıyan bir Vega-Lite tanımıdır; kurulacak bir şey istemez.

Satırlar sözlüklerden oluşan bir listedir; `x` ile `y`, eksenlere gidecek alanların adlarıdır ve
eksenlerin başlığı olur. Şekiller `+` ile üst üste konur, `sun` ile gösterilir.

>>> satirlar = [{"derinlik": 1, "doğruluk": 0.78}, {"derinlik": 6, "doğruluk": 0.85}]
>>> (cizgi(satirlar, "derinlik", "doğruluk") + dikey(6)).sun(alt="Doğruluk derinlikle artıyor.")
Doğruluk derinlikle artıyor.
<BLANKLINE>
"""

from .sunum import Sekil
from .turler import araliklar, cizgi, cubuk, dagilim, dikey, nokta, yatay, yazi

__all__ = ["Sekil", "araliklar", "cizgi", "cubuk", "dagilim", "dikey", "nokta", "yatay", "yazi"]
