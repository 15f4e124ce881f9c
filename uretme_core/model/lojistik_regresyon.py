"""Lojistik regresyon: sütunların ağırlıklı toplamını olasılığa çeviren model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp, fsum, inf, log, log1p, tanh
from numbers import Real
from operator import mul
from types import MappingProxyType

from ..veri import Veri
from .arayuz import Model, Tahminci, egitim_etiketleri
from .taban import SabitTahmin

Dizi = Sequence[float]


def sigmoid(z: float) -> float:
    """1 / (1 + exp(−z)) değerini verir; bu yazılış büyük sayılarda taşmaz."""
    return 0.5 + 0.5 * tanh(z / 2)


def carp(a: Dizi, b: Dizi) -> float:
    """İki dizinin iç çarpımı."""
    return float(sum(map(mul, a, b)))


@dataclass(frozen=True)
class Dogrusal:
    sabit: float
    katsayilar: Mapping[str, float]

    def olasiliklar(self, veri: Veri) -> list[float]:
        z = [self.sabit] * len(veri)
        for ad, katsayi in self.katsayilar.items():
            z = [toplam + katsayi * x for toplam, x in zip(z, veri.sayilar(ad))]
        # Yuvarlama, kâğıt üstünde eşit iki olasılığın son bitte ayrışıp sıralanmasını önler.
        return [round(sigmoid(toplam), 12) for toplam in z]


@dataclass(frozen=True)
class Lojistik:
    ceza: float

    def egit(self, egitim: Veri) -> Tahminci:
        y = egitim_etiketleri(egitim)
        if len(set(y)) == 1:
            return SabitTahmin(float(y[0]))
        # Sütunları ortalamak modeli değiştirmez, ama büyük sayılarda hesabı sağlam tutar.
        ortalar = {ad: fsum(egitim.sayilar(ad)) / len(y) for ad in egitim.sutunlar}
        sutunlar = [[x - orta for x in egitim.sayilar(ad)] for ad, orta in ortalar.items()]
        sabit, *w = newton([[1.0] * len(y), *sutunlar], y, [0.0] + [self.ceza] * len(sutunlar))
        sabit -= carp(w, list(ortalar.values()))
        return Dogrusal(sabit, MappingProxyType(dict(zip(ortalar, w))))


def newton(sutunlar: Sequence[Dizi], y: Sequence[int], cezalar: Dizi) -> list[float]:
    """Kaybı en küçük yapan ağırlıkları bulur. Her tur kaybı bir parabole benzetip dibine atlar."""
    satirlar = list(zip(*sutunlar))

    def dene(w: list[float]) -> tuple[float, list[float], list[float]]:
        z = [carp(satir, w) for satir in satirlar]
        kayip = sum(log1p(exp(-abs(t))) + max(t, 0) - etiket * t for t, etiket in zip(z, y))
        return kayip + carp(cezalar, [a * a for a in w]) / 2, w, z

    kayip, w, z = dene([log(sum(y) / (len(y) - sum(y)))] + [0.0] * (len(sutunlar) - 1))
    for _ in range(200):
        p = list(map(sigmoid, z))
        hatalar, agirliklar = [a - b for a, b in zip(p, y)], [a * (1 - a) for a in p]
        egim = [carp(x, hatalar) + ceza * a for x, ceza, a in zip(sutunlar, cezalar, w)]
        egrilik = []  # Simetrik bir matris; alt üçgeni yeter.
        for j, x in enumerate(sutunlar):
            agirlikli = list(map(mul, x, agirliklar))
            egrilik.append([carp(agirlikli, oteki) for oteki in sutunlar[: j + 1]])
            egrilik[j][j] = egrilik[j][j] * (1 + 1e-10) + cezalar[j] + 1e-12  # tekil olmasın
        yon = coz(egrilik, egim)
        if carp(egim, yon) < 1e-7 * min(1, kayip):  # kazanılacak bir şey kalmadı
            return [a - d for a, d in zip(w, yon)]
        for k in range(60):  # Kayıp azalana kadar adımı yarıya indir.
            yeni = dene([a - d / 2**k for a, d in zip(w, yon)])
            if yeni[0] < kayip:
                kayip, w, z = yeni
                break
        else:
            break
    if kayip < 1e-6:  # Sınıflar kusursuz ayrılmış; kalan fark yuvarlama düzeyinde.
        return w
    raise ValueError("Lojistik regresyon yakınsamadı. Sütunları ölçekleyin ya da 'ceza'yı artırın.")


def coz(alt_ucgen: Sequence[Dizi], b: Dizi) -> list[float]:
    """Simetrik A matrisi için A·x = b denklemini çözer (Cholesky ayrışımı: A = L·Lᵀ)."""
    alt: list[list[float]] = []
    x: list[float] = []
    for i, satir in enumerate(alt_ucgen):
        yeni: list[float] = []
        for j in range(i):
            yeni.append((satir[j] - carp(yeni, alt[j])) / alt[j][j])
        alt.append([*yeni, abs(satir[i] - carp(yeni, yeni)) ** 0.5])
        x.append((b[i] - carp(yeni, x)) / alt[i][i])
    for i in reversed(range(len(x))):
        x[i] = (x[i] - sum(alt[k][i] * x[k] for k in range(i + 1, len(x)))) / alt[i][i]
    return x


def lojistik(*, ceza: float = 1.0) -> Model:
    """Lojistik regresyon. Eğitilmiş modelin `sabit` ve `katsayilar` alanları vardır.

    `ceza` büyük katsayıları dizginler (L2 cezası); scikit-learn'deki `C` değerinin tersidir.
    Sütunları kendiliğinden ölçeklemez. Eğitimde tek bir etiket varsa herkese o etiketi verir.

    >>> from uretme_core import aboneler, bol
    >>> lojistik().egit(bol(aboneler()).egitim).katsayilar["sifir_okuma"] > 0
    True
    """
    if isinstance(ceza, bool) or not isinstance(ceza, float | Real) or not 0 < float(ceza) < inf:
        raise ValueError(f"'ceza' sıfırdan büyük bir sayı olmalı; verilen: {ceza!r}.")
    return Lojistik(float(ceza))
