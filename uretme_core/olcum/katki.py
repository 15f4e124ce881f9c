"""Eşleştirilmiş farkların özeti: katkı ne kadar, belirsizliği ne kadar?"""

from dataclasses import KW_ONLY, dataclass
from math import inf, nan, sqrt
from statistics import fmean, stdev

from ..tablo import Tablo
from .istatistik import goreli_aralik, t_carpani

_ARTIK = 1e-12  # Bundan küçük bir fark, yuvarlama artığıdır.


@dataclass(frozen=True, repr=False)
class Katki:
    """Bir adayın, her veri bölmesinde karar öncesi çizgiyle karşılaştırılması.

    `once` karar öncesi çizginin, `sonra` adayın bölme bölme puanlarıdır. `ortusme`, bölmeler
    aynı satırlardan çekildiyse ayrılmış satırların eğitim satırlarına oranı, bağımsızsa 0'dır.
    `kucuk_iyi`, ölçütün bir hata ölçüsü olduğunu söyler; o zaman eksi bir fark kazançtır.
    """

    once: tuple[float, ...]
    sonra: tuple[float, ...]
    ortusme: float
    sizintili: bool
    _: KW_ONLY
    kucuk_iyi: bool = False
    birim: int | None = None  # Grup sayısı: bundan çok bölme, yeni bir bilgi getirmez.
    yeterli: bool = True  # Ölçüm, grup ya da dönem sayısı bir karara yetiyor mu?
    gecersiz: bool = False  # Ölçümün yanlış kurulduğu biliniyor mu?
    en_az: float | None = None  # Değerli en küçük katkı; None ise önceki puanın binde biri.
    kusursuz: float | None = None  # Bölmeler art arda dönemlerse, hatasız bir modelin puanı.

    @property
    def katkilar(self) -> tuple[float, ...]:
        """Her bölmedeki fark: adayın puanı eksi karar öncesi çizginin puanı."""
        return tuple(sonra - once for once, sonra in zip(self.once, self.sonra))

    @property
    def ortalama(self) -> float:
        """Farkların ortalaması."""
        return fmean(self.katkilar)

    @property
    def goreli(self) -> float:
        """Katkının karar öncesi puana oranı: −0,05, hatanın yüzde beş azaldığını söyler."""
        return self.ortalama / abs(fmean(self.once)) if fmean(self.once) else nan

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
        if n == 1 or (self.sapma < _ARTIK and self.ayni < n):  # Farkların yayılımı görülemiyor.
            return -inf, inf
        if self.kusursuz is not None:
            return goreli_aralik(self.once, self.sonra, self.kusursuz, self.ortusme)
        n = min(n, self.birim or n)
        pay = t_carpani(n - 1) * self.sapma * sqrt(1 / n + self.ortusme)
        return self.ortalama - pay, self.ortalama + pay

    @property
    def gorulebilir(self) -> float:
        """Bu ölçümün, aşağı yukarı beş kezden dördünde kazanç diye tanıyacağı katkı."""
        alt, ust = self.aralik
        return 1.5 * (ust - alt) / 2  # Aralığın yarısı ancak iki kezden birinde görülür.

    @property
    def artan(self) -> int:
        """Adayın daha iyi çıktığı bölmelerin sayısı."""
        return sum((-k if self.kucuk_iyi else k) > _ARTIK for k in self.katkilar)

    @property
    def ayni(self) -> int:
        """Puanın değişmediği bölmelerin sayısı."""
        return sum(abs(k) <= _ARTIK for k in self.katkilar)

    @property
    def azalan(self) -> int:
        """Adayın daha kötü çıktığı bölmelerin sayısı."""
        return len(self.once) - self.artan - self.ayni

    @property
    def karar(self) -> str:
        """Aralık sıfırın iyi yanındaysa "kazanç", kötü yanındaysa "kayıp"; değilse "belirsiz".

        Aralığın tamamı ±`en_az` içindeyse "önemsiz", puan hiçbir bölmede değişmediyse "fark yok".
        Sızıntılı ya da yanlış kurulmuş bir ölçüm "geçersiz", yetersiz olanı hep belirsizdir.
        """
        alt, ust = self.aralik
        en_az = abs(fmean(self.once)) / 1000 if self.en_az is None else self.en_az
        if self.sizintili or self.gecersiz:
            return "geçersiz"
        if self.ayni == len(self.once):
            return "fark yok"
        if len(self.once) < 3 or not self.yeterli:
            return "belirsiz"
        if -en_az < alt and ust < en_az:
            return "önemsiz"
        if alt <= 0 <= ust:
            return "belirsiz"
        return "kazanç" if (alt > 0) != self.kucuk_iyi else "kayıp"

    def __repr__(self) -> str:
        ortalama, aralik = Tablo.yaz(self.ortalama, "+.4f"), Tablo.yaz(self.aralik, "+.4f")
        uyari = " (SIZINTILI)" if self.sizintili else ""
        return f"katkı {ortalama}, %95 aralık {aralik}: {self.karar}{uyari}"
