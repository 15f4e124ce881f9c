"""Karşılaştırılan bir aday: hazırlama adımları ve sonunda bir model."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..adim import Adim, adim_listesi
from ..model import Model, Siniflandirici, model_denetle

Tarif = Sequence[Adim | Model | Siniflandirici]


class Aday(NamedTuple):
    ad: str
    adimlar: list[Adim]
    model: Model


def adaylari_oku(
    taban: Tarif, adaylar: Mapping[str, Tarif], model: Model | Siniflandirici
) -> list[Aday]:
    """Karar öncesi çizgiyi ve ardından adayları, denetlenmiş olarak verir."""
    if not isinstance(adaylar, Mapping) or not adaylar:
        raise TypeError("""'adaylar' boş olmayan bir sözlük olmalı, örneğin {"oran": [adim]}.""")
    tarifler = [("taban", taban), *((f"adaylar[{ad!r}]", tarif) for ad, tarif in adaylar.items())]
    return [tarifi_oku(ad, tarif, model) for ad, tarif in tarifler]


def tarifi_oku(ad: str, tarif: Any, model: Model | Siniflandirici) -> Aday:
    """Tarifin son öğesi bir modelse `model` yerine geçer."""
    if (
        isinstance(tarif, list | tuple)
        and tarif
        and (hasattr(tarif[-1], "egit") or hasattr(tarif[-1], "fit"))
    ):
        *tarif, model = tarif
    return Aday(ad, adim_listesi(ad, tarif), model_denetle(model))
