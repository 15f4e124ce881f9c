"""Rastlantı dersinin öz denetimleri."""

from itertools import count
from math import sqrt
from numbers import Real

from ..ozdenetim import alistirma
from . import kiyas
from .kiyas import Islev


def _en_az_atis(dizilis: int) -> int:
    return next(n for n in count(1) if dizilis / 2**n < 1 / 20)


@alistirma
def denetle_1(yanit: object) -> None:
    if isinstance(yanit, float):
        assert yanit.is_integer(), "Olasılık değil, atış sayısı soruluyor; bir tam sayı yazın."
    dogrusu = _en_az_atis(2)
    fazla = isinstance(yanit, Real) and float(yanit) > dogrusu
    kiyas.sayi(
        yanit,
        dogrusu,
        ipucu="Daha az atış da yetiyor; en küçüğünü arayın."
        if fazla
        else "Bu kadar atışla olasılık henüz yirmide birin altına inmiyor.",
        yanlislar={"Hepsi yazı da gelebilir, hepsi tura da; iki dizilişi sayın.": _en_az_atis(1)},
    )


@alistirma
def denetle_2(en_dar_pay: Islev) -> None:
    kiyas.islev(
        en_dar_pay,
        lambda s, a, e: 1.96 * s * sqrt(a / e),
        [(0.02, 252, 756), (0.02, 100, 400), (0.05, 50, 50), (0.3, 10, 990), (0.0, 252, 756)],
        pay=1e-4,
        ipucu="Üç argümanı da kullanın. 1/n sıfıra gider; karekökün içindeki öbür terim kalır.",
        yanlislar={
            "Satırların oranı karekökün içinde kalmalı.": lambda s, a, e: 1.96 * s * a / e,
            "Oran ters: ayrılmış satırlar eğitim satırlarına bölünür.": (
                lambda s, a, e: 1.96 * s * sqrt(e / a)
            ),
            "Ayrılmış satırları bütün satırlara değil, eğitim satırlarına bölün.": (
                lambda s, a, e: 1.96 * s * sqrt(a / (a + e))
            ),
            "Çarpanı 2 değil, 1.96 alın.": lambda s, a, e: 2 * s * sqrt(a / e),
            "Bu, aralığın bütün genişliği; hata payı onun yarısıdır.": (
                lambda s, a, e: 2 * 1.96 * s * sqrt(a / e)
            ),
            "Sıfıra inen, saf aralığın hata payıdır; düzeltme terimi küçülmez.": lambda s, a, e: 0,
        },
    )


@alistirma
def denetle_3(en_az_bir: Islev) -> None:
    kiyas.islev(
        en_az_bir,
        lambda m: 1 - (19 / 20) ** m,
        [(m,) for m in (2, 1, 5, 20, 100, 0)],
        pay=1e-4,
        ipucu="Önce hiçbir adayın alarm vermemesi olasılığını bulun.",
        yanlislar={
            "Olasılıkları toplamayın; toplam, çok adayda 1'i aşar.": lambda m: m / 20,
            "Bu, hiçbir adayın alarm vermemesi olasılığı.": lambda m: (19 / 20) ** m,
            "Bu, bütün adayların birden alarm vermesi olasılığı.": lambda m: (1 / 20) ** m,
            "Bir adayın sessiz kalma olasılığı 1/20 değildir.": lambda m: 1 - (1 / 20) ** m,
            "Yüzde değil, 0 ile 1 arasında bir sayı verin.": lambda m: 100 * (1 - (19 / 20) ** m),
        },
    )


@alistirma
def denetle_4(yanit: object) -> None:
    kiyas.secenek(
        yanit,
        "c",
        {
            "a": "Aralık sıfırı içeriyor, ama sıfırdan uzak değerleri de içeriyor.",
            "b": "Bölmeler bağımsız değil; azalanları saymak aralığın yerini tutmaz.",
        },
    )
