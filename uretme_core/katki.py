"""Eşleştirilmiş farkların özeti: katkı ne kadar, belirsizliği ne kadar?"""

from dataclasses import dataclass
from math import inf, nan, sqrt
from statistics import fmean, stdev

from . import denetim
from .istatistik import t_carpani, yazi_tura
from .olcum import Olcum
from .olcut import tahminler
from .tablo import Tablo, TabloOlarakGorunen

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


@dataclass(frozen=True, repr=False)
class Eslesme(TabloOlarakGorunen):
    """`mcnemar` işlevinin sonucu.

    `kazanilan` satırları yalnızca ikinci model, `kaybedilen` satırları yalnızca ilk model doğru
    bilmiştir. `p`, iki model denk olsaydı en az bu kadar dengesiz bir sonuç görme olasılığıdır.
    """

    kazanilan: int
    kaybedilen: int
    p: float
    sizintili: bool

    def _tablo(self) -> Tablo:
        satir = [self.kazanilan, self.kaybedilen, self.p]
        notlar = ["Ölçüm SIZINTILI."] if self.sizintili else []
        return Tablo(["kazanılan", "kaybedilen", "p"], [satir], notlar=notlar)


def mcnemar(once: Olcum, sonra: Olcum, *, esik: float = 0.5) -> Eslesme:
    """Aynı satırlardaki iki ölçümü satır satır karşılaştırır (iki yanlı, kesin McNemar testi).

    >>> from uretme_core import aboneler, bol, cogunluk, olc
    >>> bolme = bol(aboneler())
    >>> sonuc = mcnemar(olc(bolme, kume="sinama", model=cogunluk()), olc(bolme, kume="sinama"))
    >>> sonuc.kazanilan - sonuc.kaybedilen, sonuc.p > 0.05
    (5, True)
    """
    for ad, olcum in (("once", once), ("sonra", sonra)):
        denetim.tur(ad, olcum, Olcum, 'olc(bolme, kume="dogrulama")')
    y = once.etiketler
    if (once._sira, y) != (sonra._sira, sonra.etiketler):
        raise ValueError("'once' ile 'sonra' aynı bölmenin aynı kümesinde ölçülmüş olmalı.")
    uclu = list(zip(y, tahminler(y, once.olasiliklar, esik), tahminler(y, sonra.olasiliklar, esik)))
    kazanilan = sum(eski != etiket == yeni for etiket, eski, yeni in uclu)
    kaybedilen = sum(eski == etiket != yeni for etiket, eski, yeni in uclu)
    sizintili = once.sizintili or sonra.sizintili
    return Eslesme(kazanilan, kaybedilen, yazi_tura(kazanilan, kaybedilen), sizintili)
