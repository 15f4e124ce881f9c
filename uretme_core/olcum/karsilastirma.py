"""Eşleştirilmiş karşılaştırma: her aday, karar öncesi çizgiyle aynı bölmelerde ölçülür."""

from collections.abc import Iterable, Mapping
from datetime import timedelta

from .. import denetim
from ..adim import hazirla
from ..model import Model, Siniflandirici
from ..veri import Bolme, Kural, Veri
from .aday import Tarif, adaylari_oku
from .bolme_duzeni import yeniden_bol
from .ilerleme import ilerleme
from .karsilastirma_sonucu import Karsilastirma
from .olcut import Olcut
from .plan import Plan, Yanlar
from .puan_toplama import Defter
from .tablo_plani import tabloyu_planla, uygun_olcut
from .tek_olcum import Kume, ayrilmis_kume, olc


def karsilastir(
    veri: Veri,
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    tekrarlar: Iterable[int] = range(1, 201),
    model: Model | Siniflandirici | None = None,
    olcut: Olcut | None = None,
    taban: Tarif = (),
    grup: str | None = None,
    zaman: str | None = None,
    bosluk: float | timedelta = 0,
    tabakali: bool = False,
    rastgele: bool = False,
    en_az: float | None = None,
) -> Karsilastirma:
    """Tabloyu her tekrarda yeniden böler ve her adayın katkısını ölçer.

    Zamana göre bölerken art arda en çok on dönem ölçülür; `"dogrulama"` sınama dönemine dokunmaz.
    Öbür argümanlar `capraz_dogrula` ile aynıdır. Yeniden bölmeler sınama satırlarını da kullanır;
    adaylar arasında seçim yapacaksanız onunla yapın.

    >>> from uretme_core import aboneler, gurultu
    >>> adaylar = {"gürültü": [gurultu()]}
    >>> sonuc = karsilastir(aboneler(), adaylar, kume="dogrulama", tekrarlar=range(1, 21))
    >>> round(sonuc["gürültü"].ortalama, 4), sonuc["gürültü"].karar
    (-0.0028, 'belirsiz')
    """
    okunan, numaralar = adaylari_oku(taban, adaylar, model), denetim.tekrar_numaralari(tekrarlar)
    kural, olcut = Kural(grup, zaman, bosluk, tabakali), uygun_olcut(olcut, veri)

    def planla_olc(plan: Plan) -> tuple[Karsilastirma, Yanlar]:
        satirlar = plan.satirlar(veri)
        bolmeler, duzen = yeniden_bol(satirlar, plan.kural, kume, numaralar)
        adaylari_olc(bolmeler, duzen.sayi, kume, defter := Defter(okunan, olcut, en_az, satirlar))
        return defter.sonuc(duzen, plan.bulgular), lambda: defter.gorulenler(veri)

    return tabloyu_planla(veri, okunan, kural, olcut, rastgele).yurut(planla_olc)


def adaylari_olc(bolmeler: Iterable[Bolme], toplam: int | None, kume: Kume, defter: Defter) -> None:
    """Her adayı her bölmede baştan hazırlar, eğitir ve puanlar."""
    with ilerleme(toplam) as bildir:
        for sira, bolme in enumerate(bolmeler, start=1):
            if not defter.olculebilir(ayrilmis_kume(bolme, kume)):
                continue
            olcumler = []
            for aday in defter.adaylar:
                try:
                    hazir = hazirla(bolme, aday.adimlar)
                    olcumler.append(olc(hazir, kume=kume, model=aday.model, olcut=defter.olcut))
                except ValueError as hata:
                    raise ValueError(f"{aday.yer}, {sira}. bölme: {hata}") from hata
                bildir(sira - (len(olcumler) < len(defter.adaylar)))
            defter.yaz(bolme, olcumler)
