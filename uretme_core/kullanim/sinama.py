"""Son puan ve aralığı: sınama kümesine başka satırlar düşseydi puan ne kadar oynardı?"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite, sqrt
from random import Random
from statistics import quantiles

from ..model import KararliOlasiliklar
from ..olcum import Bulgu, Olcut, dogruluk
from ..rastgele import TOHUM
from ..tablo import Tablo, TabloOlarakGorunen
from ..veri import EN_AZ_BIRIM, Veri, anahtarlar, eksik_mi, secici

ORNEKLEME = 1000


@dataclass(frozen=True, repr=False)
class Sinama(TabloOlarakGorunen):
    """`Egitilmis.sina` yönteminin sonucu: `puan` ve onun %95 güven aralığı olan `aralik`."""

    puan: float
    aralik: tuple[float, float]
    satir: int
    sizintili: bool
    olcut: str
    bulgular: tuple[Bulgu, ...] = ()

    @property
    def gecersiz(self) -> bool:
        """Puan, modelin yeni satırlardaki başarısını göstermiyor mu?"""
        return self.sizintili or any(bulgu.gecersiz for bulgu in self.bulgular)

    @property
    def uyarilar(self) -> list[str]:
        """Puana katılmayan satırlar ya da puanı geçersiz kılan durumlar, çareleriyle."""
        return list(map(str, self.bulgular))

    def tablo(self) -> Tablo:
        notlar = ["Ölçüm SIZINTILI: bu satırlar eğitimde görülmüş."] * self.sizintili
        notlar += [f"Uyarı: {uyari}" for uyari in self.uyarilar]
        sutunlar = {self.olcut: self.puan, "%95 aralık": self.aralik, "satır": self.satir}
        sutunlar |= {"karar": "geçersiz"} if self.gecersiz else {}
        return Tablo(list(sutunlar), [list(sutunlar.values())], notlar=notlar)


def puan_araligi(
    veri: Veri, tahminler: Sequence[float], olcut: Olcut, grup: str | None
) -> tuple[float, float]:
    """Önyükleme aralığı. `grup` verilirse satırlar değil, gruplar yeniden çekilir."""
    gruplar = defaultdict(list)
    for i, birim in enumerate(anahtarlar(veri.sutun(grup)) if grup else range(len(veri))):
        gruplar[(None, i) if eksik_mi(birim) else birim].append(i)
    if len(birimler := list(gruplar.values())) < EN_AZ_BIRIM:
        ne = "grup" if grup else "satır"
        raise ValueError(f"Bir aralık için en az {EN_AZ_BIRIM} {ne} gerekir; {len(birimler)} var.")
    if olcut is dogruluk and not grup:
        return _wilson(olcut(veri.etiketler, tahminler), len(veri))
    zar, puanlar = Random(TOHUM), []
    for _ in range(ORNEKLEME):
        sec = secici([i for birim in zar.choices(birimler, k=len(birimler)) for i in birim])
        cekilenler = sec(tahminler)
        if isinstance(tahminler, KararliOlasiliklar):
            cekilenler = KararliOlasiliklar(cekilenler)
            cekilenler.kararlar = sec(tahminler.kararlar)
        with suppress(ValueError):  # Çekilişe tek bir sınıf düşmüş olabilir.
            puanlar.append(float(olcut(sec(veri.etiketler), cekilenler)))
    if len(puanlar := list(filter(isfinite, puanlar))) < 0.95 * ORNEKLEME:
        raise ValueError(
            "Seyrek sınıfın satırları bir aralık için çok az; daha büyük bir küme verin."
        )
    sinirlar = quantiles(puanlar, n=40)
    return sinirlar[0], sinirlar[-1]


def _wilson(pay: float, n: int) -> tuple[float, float]:
    """Bir payın aralığı. Önyüklemenin tersine, hiç hata görülmediğinde de sıfır enli çıkmaz."""
    z2 = 1.959964**2
    orta, en = pay + z2 / (2 * n), sqrt(z2 * (pay * (1 - pay) / n + z2 / (4 * n * n)))
    return max(0.0, (orta - en) / (1 + z2 / n)), min(1.0, (orta + en) / (1 + z2 / n))
