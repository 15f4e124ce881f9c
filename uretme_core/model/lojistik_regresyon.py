"""Lojistik regresyon: sütunların ağırlıklı toplamını olasılığa çeviren model."""

from dataclasses import dataclass

from ..veri import Veri
from .arayuz import Model, Tahminci, egitim_etiketleri
from .dogrusal_regresyon import AgirlikliToplam, ceza_denetle
from .taban import SabitTahmin


class Dogrusal(AgirlikliToplam):
    def olasiliklar(self, veri: Veri) -> list[float]:
        from .cebir import sigmoid, toplamlar

        # Yuvarlama, kâğıt üstünde eşit iki olasılığın son bitte ayrışıp sıralanmasını önler.
        p: list[float] = sigmoid(toplamlar(veri, self.sabit, self.katsayilar)).round(12).tolist()
        return p


@dataclass(frozen=True)
class Lojistik:
    ceza: float

    def egit(self, egitim: Veri) -> Tahminci:
        from .cebir import katsayilari_bul, newton

        y = egitim_etiketleri(egitim)
        if egitim.hedef == "sayi":
            raise ValueError(
                f"'lojistik' 0 ya da 1 olan bir etiket ister; '{egitim.etiket}' ise bir sayı. "
                "dogrusal() kullanın."
            )
        if len(set(y)) == 1:
            return SabitTahmin(float(y[0]))
        return Dogrusal(*katsayilari_bul(egitim, self.ceza, newton))


def lojistik(*, ceza: float = 1.0) -> Model:
    """Lojistik regresyon. Eğitilmiş modelin `sabit` ve `katsayilar` alanları vardır.

    `ceza` büyük katsayıları dizginler (L2 cezası); scikit-learn'deki `C` değerinin tersidir.
    Sütunları kendiliğinden ölçeklemez. Eğitimde tek bir etiket varsa herkese o etiketi verir.

    >>> from uretme_core import aboneler, bol
    >>> lojistik().egit(bol(aboneler()).egitim).katsayilar["sifir_okuma"] > 0
    True
    """
    return Lojistik(ceza_denetle(ceza))
