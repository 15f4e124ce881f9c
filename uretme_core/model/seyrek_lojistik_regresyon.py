"""Binlerce sütunlu torbalar için, yalnızca sıfır olmayan değerleri okuyan lojistik regresyon."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import log, tanh
from operator import mul

from .. import denetim
from ..rastgele import karistir
from ..veri import Veri, hepsi_sayi, secici
from .arayuz import Model, Tahminci, egitim_etiketleri
from .dogrusal_regresyon import ceza_denetle
from .taban import SabitTahmin

Torba = Mapping[Hashable, float]
EN_COK_TUR, YETERLI_FARK = 200, 0.01


def sigmoid(z: float) -> float:
    """Tek bir sayı için; bu model satırları birer birer dolaşır."""
    return 0.5 + 0.5 * tanh(z / 2)


def _torbalar(veri: Veri, alan: str) -> list[Torba]:
    """Satırların torbaları. Tablonun sayısal sütunları varsa onlar da torbaya girer."""
    torbalar = list(veri.sutun(alan))
    sozlukler = all(isinstance(torba, dict | Mapping) for torba in torbalar)
    if not sozlukler or not hepsi_sayi(tuple(chain(*(t.values() for t in torbalar)))):
        raise ValueError(f"'{alan}' alanını önce parçalardan sayılara bir sözlüğe çevirin.")
    for ad in veri.sutunlar:
        torbalar = [{**t, ("sütun", ad): x} for t, x in zip(torbalar, veri.sayilar(ad))]
    return torbalar


@lru_cache(maxsize=64)
def _sira(satir: int, tur: int) -> tuple[int, ...]:
    return tuple(karistir(range(satir), tur))


def _coz(torbalar: list[Torba], y: Sequence[int], ceza: float) -> tuple[float, Torba]:
    """Satırları tur tur dolaşır; her satırda yalnızca onun katsayılarını düzeltir.

    Her satırın, etiketinden başlayan bir hedefi vardır. Çözümde hedef, modelin o satıra verdiği
    olasılığa eşittir (*dual coordinate ascent*).
    """
    yerler: dict[Hashable, int] = {}
    satirlar = []
    for torba in torbalar:
        xler, jler = list(torba.values()), [yerler.setdefault(p, len(yerler)) for p in torba]
        satirlar.append((secici(jler), jler, xler, (1 + sum(map(mul, xler, xler))) / ceza))
    hedefler: list[float] = list(y)
    w, sabit = [0.0] * len(yerler), log(sum(y) / (len(y) - sum(y)))
    for tur in range(EN_COK_TUR):
        fark = 0.0
        for i in _sira(len(y), tur):
            al, jler, xler, boy = satirlar[i]
            h, p = hedefler[i], sigmoid(sabit + sum(map(mul, al(w), xler)))
            fark += abs(h - p)
            # Sigmoidin h ile p arasındaki en dik eğimi; böylece adım çözümü aşmaz.
            egim = 0.25 if (p - 0.5) * (h - 0.5) < 0 else max(p * (1 - p), h * (1 - h))
            adim = (h - p) / (1 + boy * egim)
            hedefler[i] -= adim
            adim /= ceza
            sabit += adim
            for j, x in zip(jler, xler):
                w[j] += adim * x
        # Sabit terim cezasızdır: çözümde hedeflerin toplamı, etiketlerin toplamına eşit olur.
        acik = sum(y) - sum(hedefler)
        if fark + abs(acik) < YETERLI_FARK * len(y):
            return sabit, dict(zip(yerler, w))
        sabit += acik / ceza
    raise ValueError("Lojistik regresyon yakınsamadı. Sütunları ölçekleyin ya da 'ceza'yı artırın.")


@dataclass(frozen=True)
class SeyrekTahminci:
    alan: str
    sabit: float
    katsayilar: Torba

    def olasilik(self, torba: Torba) -> float:
        toplam = sum(self.katsayilar.get(parca, 0.0) * x for parca, x in torba.items())
        return round(sigmoid(self.sabit + toplam), 9)

    def olasiliklar(self, veri: Veri) -> list[float]:
        return list(map(self.olasilik, _torbalar(veri, self.alan)))


@dataclass(frozen=True)
class SeyrekLojistik:
    alan: str
    ceza: float

    def egit(self, egitim: Veri) -> Tahminci:
        y = egitim_etiketleri(egitim)
        if egitim.hedef == "sayi":
            raise ValueError(
                f"'seyrek_lojistik' 0 ya da 1 olan bir etiket ister; '{egitim.etiket}' bir sayı."
            )
        torbalar = _torbalar(egitim, self.alan)
        if len(set(y)) == 1:
            return SabitTahmin(float(y[0]))
        return SeyrekTahminci(self.alan, *_coz(torbalar, y, self.ceza))


def seyrek_lojistik(alan: str, *, ceza: float = 1.0) -> Model:
    """Her satırın `alan` içindeki torbasını, yani parçalardan sayılara bir sözlüğü okuyan model.

    `lojistik` ile aynı modeli kurar, ama yaklaşık çözer: olasılıklar tam çözümden ortalamada 0,01
    kadar, tek bir satırda ya da küçük bir cezayla daha çok sapabilir. Eğitimde görülmemiş parçaları
    yok sayar. Tablonun sütunları da modele girer; onları önce ölçekleyin.
    Eğitilince `sabit` ve `katsayilar` alanları olur.

    >>> satirlar = [{"ad": {"elma": 1, "suyu": 1}, "y": 1}, {"ad": {"elma": 1}, "y": 0}]
    >>> veri = Veri(satirlar, sutunlar=[], etiket="y")
    >>> seyrek_lojistik("ad").egit(veri).katsayilar["suyu"] > 0
    True
    """
    denetim.tur("alan", alan, str, '"ad"')
    return SeyrekLojistik(alan, ceza_denetle(ceza))
