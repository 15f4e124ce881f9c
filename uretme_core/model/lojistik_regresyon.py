"""Lojistik regresyon: sütunların ağırlıklı toplamını olasılığa çeviren model."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, log1p, tanh

from ..veri import Veri
from .arayuz import Model, Tahminci, egitim_etiketleri
from .cebir import Dizi, Matris, carp, coz
from .dogrusal_regresyon import AgirlikliToplam, ceza_denetle, katsayilari_bul
from .taban import SabitTahmin


def sigmoid(z: float) -> float:
    """1 / (1 + exp(−z)) değerini verir; bu yazılış büyük sayılarda taşmaz."""
    return 0.5 + 0.5 * tanh(z / 2)


class Dogrusal(AgirlikliToplam):
    def olasiliklar(self, veri: Veri) -> list[float]:
        # Yuvarlama, kâğıt üstünde eşit iki olasılığın son bitte ayrışıp sıralanmasını önler.
        return [round(sigmoid(toplam), 12) for toplam in super().olasiliklar(veri)]


@dataclass(frozen=True)
class Lojistik:
    ceza: float

    def egit(self, egitim: Veri) -> Tahminci:
        y = egitim_etiketleri(egitim)
        if egitim.hedef == "sayi":
            raise ValueError(
                f"'lojistik' 0 ya da 1 olan bir etiket ister; '{egitim.etiket}' ise bir sayı. "
                "dogrusal() kullanın."
            )
        if len(set(y)) == 1:
            return SabitTahmin(float(y[0]))
        return Dogrusal(*katsayilari_bul(egitim, self.ceza, newton))


def newton(sutunlar: Sequence[Dizi], y: Sequence[int], cezalar: Dizi) -> list[float]:
    """Kaybı en küçük yapan ağırlıkları bulur. Her tur kaybı bir parabole benzetip dibine atlar."""
    x = Matris(sutunlar)

    def dene(w: list[float]) -> tuple[float, list[float], list[float]]:
        z = x.satirlarla(w)
        kayip = sum(log1p(exp(-abs(t))) + max(t, 0) - etiket * t for t, etiket in zip(z, y))
        return kayip + carp(cezalar, [a * a for a in w]) / 2, w, z

    kayip, w, z = dene([log(sum(y) / (len(y) - sum(y)))] + [0.0] * (len(sutunlar) - 1))
    for _ in range(200):
        p = list(map(sigmoid, z))
        hatalar, agirliklar = [a - b for a, b in zip(p, y)], [a * (1 - a) for a in p]
        egim = [e + ceza * a for e, ceza, a in zip(x.sutunlarla(hatalar), cezalar, w)]
        egrilik = x.egrilik(agirliklar)
        for j, ceza in enumerate(cezalar):
            egrilik[j][j] = egrilik[j][j] * (1 + 1e-10) + ceza + 1e-12  # tekil olmasın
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


def lojistik(*, ceza: float = 1.0) -> Model:
    """Lojistik regresyon. Eğitilmiş modelin `sabit` ve `katsayilar` alanları vardır.

    `ceza` büyük katsayıları dizginler (L2 cezası); scikit-learn'deki `C` değerinin tersidir.
    Sütunları kendiliğinden ölçeklemez. Eğitimde tek bir etiket varsa herkese o etiketi verir.

    >>> from uretme_core import aboneler, bol
    >>> lojistik().egit(bol(aboneler()).egitim).katsayilar["sifir_okuma"] > 0
    True
    """
    return Lojistik(ceza_denetle(ceza))
