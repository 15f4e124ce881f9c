"""Karşılaştırılan bir aday: hazırlama adımları ve sonunda bir model."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..adim import Adim, adim_listesi
from ..model import Model, Siniflandirici, model_denetle
from ..model.taban import Cogunluk
from .tek_olcum import DERSIN_AGACI

Tarif = Sequence[Adim | Model | Siniflandirici]
_MODELLER = {
    "Agac": "karar ağacı",
    "Cogunluk": "sabit tahmin",
    "DogrusalRegresyon": "doğrusal regresyon",
    "Komsu": "en yakın komşu",
    "Lojistik": "lojistik regresyon",
    "SeyrekLojistik": "seyrek lojistik regresyon",
}


class Aday(NamedTuple):
    ad: str | None  # None, karar öncesi çizgidir.
    adimlar: list[Adim]
    model: Model

    @property
    def yer(self) -> str:
        """Adayın hata iletilerindeki adı."""
        return "taban" if self.ad is None else f"adaylar[{self.ad!r}]"


def adaylari_oku(
    taban: Tarif, adaylar: Mapping[str, Tarif], model: Model | Siniflandirici | None
) -> list[Aday]:
    """Karar öncesi çizgiyi ve ardından adayları, denetlenmiş olarak verir."""
    if not isinstance(adaylar, Mapping) or not adaylar:
        raise TypeError("""'adaylar' boş olmayan bir sözlük olmalı, örneğin {"oran": [adim]}.""")
    ilk = tarifi_oku("taban", taban, DERSIN_AGACI if model is None else model)
    if model is None:  # Hiçbir sütuna bakmayan bir modelle hiçbir adım ölçülemez.
        model = DERSIN_AGACI if isinstance(ilk.model, Cogunluk) else ilk.model
    okunan = [tarifi_oku(f"adaylar[{ad!r}]", tarif, model) for ad, tarif in adaylar.items()]
    return [aday._replace(ad=ad) for ad, aday in zip([None, *adaylar], [ilk, *okunan])]


def model_adi(model: Any) -> str:
    """Modelin, sonucun altındaki adı: varsa `ad` alanı. Bir boru hattı, son adımıyla anılır."""
    model = getattr(model, "siniflandirici", model)
    while hasattr(model, "steps"):
        model = model.steps[-1][1]
    tur = type(model).__name__
    return ad if isinstance(ad := getattr(model, "ad", None), str) else _MODELLER.get(tur, tur)


def model_numaralari(modeller: Sequence[Any]) -> list[int]:
    """Her model için, onunla aynı olan ilk modelin sırası."""
    tanimlar = [_tanim(getattr(model, "siniflandirici", model)) for model in modeller]
    return list(map(tanimlar.index, tanimlar))


def _tanim(model: Any) -> str:
    ayarlar = (
        model.get_params() if hasattr(model, "get_params") else getattr(model, "__dict__", model)
    )
    return f"{type(model)} {ayarlar!r}"


def tarifi_oku(ad: str, tarif: Any, model: Model | Siniflandirici) -> Aday:
    """Tarifin son öğesi bir modelse `model` yerine geçer."""
    if (
        isinstance(tarif, list | tuple)
        and tarif
        and (hasattr(tarif[-1], "egit") or hasattr(tarif[-1], "fit"))
    ):
        *tarif, model = tarif
    return Aday(ad, adim_listesi(ad, tarif), model_denetle(model))
