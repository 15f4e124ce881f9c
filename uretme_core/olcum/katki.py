"""Eşleştirilmiş farkların özeti: katkı ne kadar, belirsizliği ne kadar?"""

from dataclasses import dataclass
from math import inf, nan, sqrt
from statistics import fmean, stdev

from ..tablo import Tablo
from .istatistik import t_carpani

_ARTIK = 1e-12  # Bundan küçük bir fark, yuvarlama artığıdır.


@dataclass(frozen=True, repr=False)
class Katki:
    """Bir adayın, her veri bölmesinde karar öncesi çizgiyle karşılaştırılması.

    `once` karar öncesi çizginin, `sonra` adayın bölme bölme puanlarıdır. `ortusme`, bölmeler
    aynı satırlardan çekildiyse ayrılmış satırların eğitim satırlarına oranı, bağımsızsa 0'dır.
    """

    once: tuple[float, ...]
    sonra: tuple[float, ...]
    ortusme: float
    sizintili: bool

    @property
    def katkilar(self) -> tuple[float, ...]:
        """Her bölmedeki fark: adayın puanı eksi karar öncesi çizginin puanı."""
        return tuple(sonra - once for once, sonra in zip(self.once, self.sonra))

    @property
    def ortalama(self) -> float:
        """Farkların ortalaması."""
        return fmean(self.katkilar)

    @property
    def sapma(self) -> float:
        """Farkların örneklem standart sapması; tek bir bölmede tanımsızdır (nan)."""
        return stdev(self.katkilar) if len(self.once) > 1 else nan

    @property
    def aralik(self) -> tuple[float, float]:
        """Ortalama katkının %95 güven aralığı.

        Aynı satırları paylaşan bölmeler bağımsız deneyler değildir. Nadeau ile Bengio'nun
        düzeltmesi bu yüzden varyansı 1/n ile değil, 1/n + `ortusme` ile çarpar: bölme sayısını
        artırmak aralığı bir yere kadar daraltır.
        """
        n = len(self.once)
        if n == 1:
            return -inf, inf
        pay = t_carpani(n - 1) * self.sapma * sqrt(1 / n + self.ortusme)
        return self.ortalama - pay, self.ortalama + pay

    @property
    def artan(self) -> int:
        """Adayın daha iyi çıktığı bölmelerin sayısı."""
        return sum(katki > _ARTIK for katki in self.katkilar)

    @property
    def ayni(self) -> int:
        """Puanın değişmediği bölmelerin sayısı."""
        return len(self.once) - self.artan - self.azalan

    @property
    def azalan(self) -> int:
        """Adayın daha kötü çıktığı bölmelerin sayısı."""
        return sum(katki < -_ARTIK for katki in self.katkilar)

    @property
    def karar(self) -> str:
        """Aralık sıfırın üstündeyse "kazanç", altındaysa "kayıp"; sıfırı içeriyorsa "belirsiz".

        Puan hiçbir bölmede değişmediyse "fark yok".
        """
        alt, ust = self.aralik
        if self.ayni == len(self.once):
            return "fark yok"
        return "kazanç" if alt > 0 else "kayıp" if ust < 0 else "belirsiz"

    def __repr__(self) -> str:
        ortalama, aralik = Tablo.yaz(self.ortalama, "+.4f"), Tablo.yaz(self.aralik, "+.4f")
        uyari = " (SIZINTILI)" if self.sizintili else ""
        return f"katkı {ortalama}, %95 aralık {aralik}: {self.karar}{uyari}"
