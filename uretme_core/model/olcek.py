"""Ölçeği yüzünden modele neredeyse hiç ulaşmayan sütunları bulmak."""

from collections.abc import Iterable
from math import fsum

from ..veri import Veri, hepsi_sayi, varyans
from .dis_model import DisModel
from .dogrusal_regresyon import DogrusalRegresyon
from .en_yakin_komsu import Komsu
from .lojistik_regresyon import Lojistik


def gizlenenler(model: object, egitim: Veri, adlar: Iterable[str], satir: int = 0) -> list[str]:
    """Adları verilen sütunlardan, bu modelin ölçeklenmeden kullanamayacakları.

    `egitim` yalnızca bir örneklemse `satir`, eğitim satırlarının gerçek sayısıdır.
    """
    ceza, uzaklik = _duyarlik(model)
    if not (ceza or uzaklik) or not all(hepsi_sayi(egitim.sutun(ad)) for ad in egitim.sutunlar):
        return []
    if uzaklik:  # Sütunun yayılımı, satırlar arasındaki uzaklığın yirmide birinden az.
        varyanslar = {ad: varyans(egitim.sayilar(ad)) for ad in egitim.sutunlar}
        return [ad for ad in adlar if 0 < varyanslar[ad] < fsum(varyanslar.values()) / 400]
    # Ceza, katsayıyı kabaca ceza / (ceza + bilgi) oranında küçültür.
    bilgi = (satir or len(egitim)) * (1 if egitim.hedef == "sayi" else varyans(egitim.etiketler))
    dar = [ad for ad in adlar if max(egitim.sayilar(ad)) - min(egitim.sayilar(ad)) < 1]
    return [ad for ad in dar if 0 < varyans(egitim.sayilar(ad)) < min(0.01, ceza / (bilgi or 1))]


def _duyarlik(model: object) -> tuple[float, bool]:
    """Modelin katsayılara verdiği ceza ve uzaklığa dayanıp dayanmadığı."""
    if isinstance(model, DisModel):
        dis = model.siniflandirici
        if type(dis).__name__ in ("LogisticRegression", "LinearSVC"):
            C = getattr(dis, "C", None)  # scikit-learn 1.10'da yerini tersi olan alpha aldı.
            return 1 / C if isinstance(C, int | float) else getattr(dis, "alpha", 1.0), False
        if type(dis).__name__ == "Ridge" and isinstance(dis.alpha, int | float):
            return dis.alpha, False
        return 0.0, hasattr(dis, "n_neighbors") or getattr(dis, "kernel", "") == "rbf"
    ceza = model.ceza if isinstance(model, Lojistik | DogrusalRegresyon) else 0.0
    return ceza, isinstance(model, Komsu)
