"""Doğrusal modellerin ve komşu modelinin NumPy ile yapılan hesapları.

`import uretme_core` NumPy'yi yüklemesin diye modeller bu dosyayı ancak eğitilirken içe aktarır.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from struct import pack_into

import numpy as np
from numpy.typing import NDArray

from ..veri import Veri

Dizi = NDArray[np.float64]
COK_BUYUK = "Sütunlardaki sayılar bu model için çok büyük; önce küçültün."


def matris(veri: Veri, sutunlar: Sequence[str]) -> Dizi:
    """Tablonun bu sütunları; her satırı tablonun bir satırıdır."""
    x, n = np.empty((len(sutunlar), len(veri))), len(veri)
    for yer, ad in zip(x, sutunlar):
        pack_into(f"{n}d", yer.data, 0, *veri.sayilar(ad))  # np.array'den birkaç kat hızlı
    return x.T


def _kareler(x: Dizi) -> Dizi:
    """Her satırın karelerinin toplamı."""
    kareler: Dizi = np.einsum("ij,ij->i", x, x)
    if not kareler.max(initial=0) < 1e290:
        raise ValueError(COK_BUYUK)
    return kareler


def toplamlar(veri: Veri, sabit: float, katsayilar: Mapping[str, float]) -> Dizi:
    """Sütun sütun toplar; böylece birbirinin aynı iki satır, son bitine kadar aynı sonucu alır."""
    z = np.full(len(veri), sabit)
    for sutun, katsayi in zip(matris(veri, list(katsayilar)).T, katsayilar.values()):
        z += katsayi * sutun
    return z


def sigmoid(z: Dizi) -> Dizi:
    """1 / (1 + exp(−z)) değerini verir; bu yazılış büyük sayılarda taşmaz."""
    return 0.5 + 0.5 * np.tanh(z / 2)


def katsayilari_bul(
    egitim: Veri, ceza: float, cozucu: Callable[[Dizi, Dizi, float], tuple[float, Dizi]]
) -> tuple[float, dict[str, float]]:
    """Sabit terim ve sütunların katsayıları. Sabit terime ceza kesilmez."""
    x = matris(egitim, egitim.sutunlar)
    _kareler(x)
    ortalar = x.mean(axis=0)
    x -= ortalar  # Ortalamak modeli değiştirmez, ama büyük sayılarda hesabı sağlam tutar.
    sabit, w = cozucu(x, np.array(egitim.etiketler, float), ceza)
    return float(sabit - w @ ortalar), dict(zip(egitim.sutunlar, w.tolist()))


def _coz(egrilik: Dizi, b: Dizi, ek: Dizi | float, pay: float) -> Dizi:
    """(egrilik + ek)·w = b denkleminin çözümü. `pay`, matrisin tekil olmasını önler."""
    kosegen = egrilik.diagonal() * (1 + pay) + ek
    np.fill_diagonal(egrilik, kosegen)
    olcek = np.sqrt(kosegen)  # Sütunların birimleri çok farklı olabilir.
    w: Dizi = np.linalg.solve(egrilik / olcek / olcek[:, None], b / olcek) / olcek
    return w


def en_kucuk_kareler(x: Dizi, y: Dizi, ceza: float) -> tuple[float, Dizi]:
    """Karesel hata tam bir paraboldür; dibi tek bir denklem takımıyla bulunur."""
    return y.mean(), _coz(x.T @ x, x.T @ (y - y.mean()), ceza, 1e-13)


def newton(x: Dizi, y: Dizi, ceza: float) -> tuple[float, Dizi]:
    """Lojistik kaybı en küçük yapar. Her tur, kaybı bir parabole benzetip onun dibine atlar."""
    x = np.vstack([np.ones(len(y)), x.T]).T  # Sabit terim, cezası olmayan bir 1'ler sütunudur.
    cezalar, w = np.full(x.shape[1], ceza), np.zeros(x.shape[1])
    cezalar[0], w[0] = 0, np.log(y.sum() / (1 - y).sum())

    def dene(w: Dizi) -> tuple[float, Dizi, Dizi]:
        z = x @ w
        kayiplar = np.log1p(np.exp(-abs(z))) + (np.maximum(z, 0) - y * z)
        return kayiplar.sum() + cezalar @ w**2 / 2, w, z

    kayip, w, z = dene(w)
    for _ in range(200):
        p = sigmoid(z)
        egim, agirlikli = x.T @ (p - y) + cezalar * w, x * np.sqrt(p * (1 - p))[:, None]
        yon = _coz(agirlikli.T @ agirlikli, egim, cezalar + 1e-12, 1e-10)
        if egim @ yon < 1e-7 * min(1, kayip):  # kazanılacak bir şey kalmadı
            return w[0] - yon[0], (w - yon)[1:]
        for k in range(60):  # Kayıp azalana kadar adımı yarıya indir.
            if (yeni := dene(w - yon / 2**k))[0] < kayip:
                kayip, w, z = yeni
                break
        else:
            break
    if kayip < 1e-6:  # Sınıflar kusursuz ayrılmış; kalan fark yuvarlama düzeyinde.
        return w[0], w[1:]
    raise ValueError("Lojistik regresyon yakınsamadı. Sütunları ölçekleyin ya da 'ceza'yı artırın.")


def en_yakinlar(egitim: Veri, veri: Veri, k: int) -> Iterator[list[int]]:
    """Her satıra en yakın `k` eğitim satırının konumu; eşit uzaklıkta önce gelen seçilir.

    Bir matris çarpımı uzaklıkları hızla, ama yuvarlama hatasıyla verir. O yüzden yalnızca adayları
    seçer; adayların uzaklığı, farklardan yeniden hesaplanır.
    """
    bilinenler, noktalar = (
        np.ascontiguousarray(matris(v, egitim.sutunlar)) for v in (egitim, veri)
    )
    orta = bilinenler.mean(axis=0)
    b, n = bilinenler - orta, noktalar - orta
    boylar = _kareler(b)
    paylar = 1e-12 * (boylar.max() + _kareler(n))
    for bas in range(0, len(n), 128):  # Bütün uzaklıklar belleğe sığmayabilir.
        for i, kaba in enumerate(-2 * n[bas : bas + 128] @ b.T, bas):
            kaba += boylar
            adaylar = np.flatnonzero(kaba <= np.partition(kaba, k - 1)[k - 1] + paylar[i])
            uzakliklar = np.square(bilinenler[adaylar] - noktalar[i]).sum(axis=1)
            yield adaylar[uzakliklar.argsort(kind="stable")[:k]].tolist()
