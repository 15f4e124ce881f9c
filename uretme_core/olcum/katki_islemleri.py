"""Bir karşılaştırmanın dışında ölçülmüş puanlardan katkı kurmak ve katkıları yan yana koymak."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import isfinite
from statistics import fmean
from typing import Any

from .. import denetim
from ..tablo import Tablo
from ..veri import EN_AZ_OLCUM, hepsi_sayi
from .katki import Katki
from .olcut_yonu import kucuk_iyi_mi
from .tek_olcum import Olcum


def bagimsiz_katki(
    once: Iterable[float | Olcum], sonra: Iterable[float | Olcum], *, kucuk_iyi: bool | None = None
) -> Katki:
    """Her çifti ayrı bir tabloda ölçülmüş puanların katkısı.

    Puanlar yerine `olc` sonuçları verilirse sızıntı işareti ve ölçütün yönü onlardan alınır. Bir
    hata ölçüsünün yalın puanları için `kucuk_iyi=True` yazın.

    >>> bagimsiz_katki([0.70, 0.72, 0.71, 0.69, 0.73], [0.75, 0.75, 0.77, 0.73, 0.76]).karar
    'kazanç'
    """
    once, sonra = list(once), list(sonra)
    puanlar = [tuple(p.ayrilmis if isinstance(p, Olcum) else p for p in d) for d in (once, sonra)]
    if not 0 < len(once) == len(sonra) or not all(map(hepsi_sayi, puanlar)):
        raise ValueError(
            f"'once' ile 'sonra' aynı sayıda, sonlu puan içermeli; "
            f"{len(once)} ve {len(sonra)} değer var."
        )
    olcumler = [p for p in once + sonra if isinstance(p, Olcum)]
    if kucuk_iyi is None and olcumler:
        kucuk_iyi = kucuk_iyi_mi(olcumler[0].olcut, olcumler[0].etiketler)
    sizintili, yeterli = any(o.sizintili for o in olcumler), len(once) >= EN_AZ_OLCUM
    return Katki(puanlar[0], puanlar[1], 0.0, sizintili, kucuk_iyi=bool(kucuk_iyi), yeterli=yeterli)


def katki_farki(once: Katki, sonra: Katki) -> Katki:
    """Aynı bölmelerde ölçülmüş iki katkıdan ikincisinin ilkini ne kadar aştığı.

    Katkılar ayrı karşılaştırmalardan gelebilir: bir adım ağaca mı daha çok yarıyor, doğrusal
    modele mi? Tek bir karşılaştırmanın iki adayı için `tabanla` yeter.
    """
    for ad, katki in (("once", once), ("sonra", sonra)):
        denetim.tur(ad, katki, Katki, 'sonuc["aday"]')
    if len({(len(k.once), k.ortusme, k.kucuk_iyi) for k in (once, sonra)}) > 1:
        raise ValueError("'once' ile 'sonra' aynı bölmelerde ve aynı ölçütle ölçülmüş olmalı.")
    return replace(
        sonra,
        once=once.katkilar,
        sonra=sonra.katkilar,
        sizintili=once.sizintili or sonra.sizintili,
        gecersiz=once.gecersiz or sonra.gecersiz,
        en_az=abs(fmean(sonra.once)) / 1000 if sonra.en_az is None else sonra.en_az,
        kusursuz=None,
    )


def katki_tablosu(
    katkilar: Mapping[str, Katki],
    *,
    baslik: str = "",
    satir: int | None = None,
    goreli: bool = False,
) -> Tablo:
    """Nereden gelmiş olurlarsa olsunlar, katkıları tek bir tabloda gösterir.

    Katkılar doğruluk farkıysa `satir` ayrılmış satırların sayısı olabilir; tablo o zaman farkı,
    doğru bilinen satır sayısı olarak da verir. `goreli`, katkının önceki puana oranını ekler.
    """
    denetim.tur("katkilar", katkilar, Mapping, '{"ağaç": sonuc["aday"]}')
    satirlar = []
    for ad, k in katkilar.items():
        denetim.tur(f"katkilar[{ad!r}]", k, Katki, 'sonuc["aday"]')
        hucreler: list[Any] = [f"{ad}{' (SIZINTILI)' * k.sizintili}", fmean(k.once), fmean(k.sonra)]
        hucreler += k.ortalama, guvenilir_aralik(k)
        if satir is not None:
            hucreler.append(k.ortalama * denetim.tam_sayi("satir", satir, en_az=1))
        satirlar.append([*hucreler, *[k.goreli] * goreli, k.karar])
    bicim = {"katkı": "+.4f", "%95 aralık": "+.4f"} | ({"net satır": "+.1f"} if satir else {})
    bicim |= {"göreli": "+.1%"} if goreli else {}
    return Tablo(
        ["karşılaştırma", "önce", "sonra", *bicim, "karar"], satirlar, baslik=baslik, bicim=bicim
    )


def guvenilir_aralik(katki: Katki) -> tuple[float, float] | None:
    """Bir karara yetmeyen ölçümlerin aralığı gösterilmez."""
    return katki.aralik if katki.yeterli and isfinite(katki.gorulebilir) else None
