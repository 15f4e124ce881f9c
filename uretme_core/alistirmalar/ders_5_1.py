"""Biçim dersinin öz denetimleri."""

from functools import cache, partial
from itertools import pairwise
from math import exp, inf, log
from typing import Any

from ..adim import donustur, gosterge
from ..csv_dosyalari import csv_yolu
from ..gercek import evler
from ..hatalar import Neden
from ..model import dogrusal
from ..olcum import mutlak_hata
from ..ozdenetim import alistirma
from ..veri import Bolme, bol
from . import bulus, kiyas
from .kiyas import Islev


@alistirma
def denetle_1(yanit: Any) -> None:
    kiyas.sayi(
        yanit,
        100 * (exp(0.5) - 1),
        ipucu="Artık, gerçek fiyatın tahmine oranının logaritmasıdır; önce o oranı bulun.",
        pay=0.9,
        yanlislar={
            "Yüzle çarpmak yalnızca küçük artıklarda iyi sonuç verir; bu artık büyük.": 50,
            "Bu, fiyatın tahmine oranı; tahmini aşan kısmı soruyoruz.": 100 * exp(0.5),
            "Bu, tahminin fiyattan ne kadar düşük olduğu; tersini soruyoruz.": 100 - 100 / exp(0.5),
            "Sonucu yüzde olarak yazın: yüzde yirmi için 20.": exp(0.5) - 1,
        },
    )


def _kademeler(x: float, sinirlar: list[float]) -> list[float]:
    return [max(0, min(x, ust) - alt) for alt, ust in pairwise([0, *sinirlar, inf])]


@alistirma
def denetle_2(kademeler: Islev) -> None:
    kiyas.islev(
        kademeler,
        _kademeler,
        [(x, s) for s in ([5, 10], [4, 7, 20], [8]) for x in (12, 6, 3, 10, 0, 31.5)],
        ipucu="Her kademeye x'in o kademede kalan kısmını yazın; parçaların toplamı x etmeli.",
        yanlislar={
            "Son sınırı aşan kısım için de bir kademe gerekir.": (
                lambda x, s: _kademeler(x, s)[:-1]
            ),
            "Bunlar dersteki kırık çizgi sütunları; bir kademe kendi genişliğini aşamaz.": (
                lambda x, s: [max(0, x - alt) for alt in [0, *s]]
            ),
            "x'in ulaşmadığı kademeye eksi bir sayı değil, 0 yazılır.": (
                lambda x, s: [min(x, ust) - alt for alt, ust in pairwise([0, *s, inf])]
            ),
        },
    )


@alistirma
def denetle_3(yanit: Any) -> None:
    kiyas.secenek(
        yanit,
        "c",
        {
            "a": "Birim değiştirmek sütunu bir sayıyla çarpmaktır; katsayı bunu zaten yapar.",
            "b": "Model, bir yıla artı, öbürüne eksi katsayı vererek bu farkı kendisi kurabilir.",
            "d": "Ortalama, toplamın yarısıdır; model toplamı zaten kurabiliyordu.",
        },
    )


@cache
def _bolme() -> Bolme:
    return bol(evler(log=True))


@alistirma
def denetle_4(ozniteligim: Islev) -> None:
    sizinti = "Fiyat da ondan hesaplanan birim fiyat da ev satılmadan bilinmez."
    bulus.olc(
        ozniteligim,
        _bolme(),
        [
            donustur("arsa", lambda ev: log(ev["arsa"])),
            gosterge("mahalle"),
            dogrusal(),
        ],
        ders="5.1",
        yasaklar={"fiyat": sizinti, "birim_fiyat": sizinti},
        olcut=mutlak_hata,
        kat=10,
        tekrarlar=[1, 2],
    )


def _yas_bicimleri(
    df: Any,
    *,
    yas: Islev = lambda df: (df["satis_yili"] - df["yapim_yili"]).clip(lower=0),
    logaritma: Islev | None = None,
    kirik: Islev = lambda yas: (yas - 50).clip(lower=0),
) -> Any:
    import numpy as np
    import pandas as pd

    return pd.DataFrame({"log_yas": (logaritma or np.log1p)(yas(df)), "elli_ustu": kirik(yas(df))})


@alistirma
def denetle_5(yas_bicimleri: Islev) -> None:
    import numpy as np
    import pandas as pd

    df = pd.read_csv(csv_yolu("evler"))
    karisik = df.iloc[::-7]
    bosluklu = karisik.assign(yapim_yili=karisik["yapim_yili"].where(karisik["oda"] != 6))
    yanlislar = {
        "Eksi çıkan yaş 0 sayılmamış; o evde logaritma eksi sonsuz oluyor.": partial(
            _yas_bicimleri, yas=lambda df: df["satis_yili"] - df["yapim_yili"]
        ),
        "Çıkarmanın yönü ters; satış yılından yapım yılını çıkarın.": partial(
            _yas_bicimleri, yas=lambda df: (df["yapim_yili"] - df["satis_yili"]).clip(lower=0)
        ),
        "Logaritmadan önce yaşa 1 eklenmemiş; sıfırın logaritması yoktur.": partial(
            _yas_bicimleri, logaritma=np.log
        ),
        "1, logaritmaya değil, logaritması alınmadan önce yaşa eklenir.": partial(
            _yas_bicimleri, logaritma=lambda yas: np.log(yas) + 1
        ),
        "Bu bir kutu: yaşın elliyi aşıp aşmadığını değil, ne kadar aştığını yazın.": partial(
            _yas_bicimleri, kirik=lambda yas: yas > 50
        ),
        "Elli yaşından genç evlere eksi bir sayı değil, 0 yazılır.": partial(
            _yas_bicimleri, kirik=lambda yas: yas - 50
        ),
        "Bu, yaşın ellide kırpılmış hâli; önce 50 çıkarın, sonra sıfırda kırpın.": partial(
            _yas_bicimleri, kirik=lambda yas: yas.clip(lower=50)
        ),
    }
    with np.errstate(all="ignore"):  # Yanlış bir yanıt sıfırın logaritmasını alabilir.
        kiyas.islev(
            yas_bicimleri,
            _yas_bicimleri,
            [(df,), (karisik,), (bosluklu,)],
            ipucu="Yaşı bulup sıfırda kırpın, iki sütunu ondan üretin. Boş bir yaş boş kalsın.",
            yanlislar=yanlislar,
            hatalar={
                Neden.SUTUN_SAYI: "math.log tek bir sayı alır; bir sütun için np.log kullanın.",
                Neden.SUTUN_KOSULU: "max ve if tek bir sayı içindir; bir sütunda clip kullanın.",
            },
        )
