"""Eşleştirilmiş karşılaştırma: her aday, karar öncesi çizgiyle aynı bölmelerde ölçülür."""

from collections.abc import Iterable, Mapping

from .. import denetim
from ..adim import hazirla
from ..model import Model, Siniflandirici
from ..veri import Bolme, Veri, bol
from .aday import Aday, Tarif, adaylari_oku
from .hizlandirma import hizlandir
from .ilerleme import ilerleme
from .olcum import DERSIN_AGACI, Kume, ayrilmis_kume, olc
from .olcut import Olcut, dogruluk
from .sonuc import Karsilastirma, Kayit

KUME_ADLARI = {"dogrulama": "doğrulama kümesi", "sinama": "sınama kümesi"}


def karsilastir(
    veri: Veri,
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    tekrarlar: Iterable[int] = range(1, 201),
    model: Model | Siniflandirici = DERSIN_AGACI,
    olcut: Olcut = dogruluk,
    taban: Tarif = (),
) -> Karsilastirma:
    """Tabloyu her tekrarda yeniden böler ve her adayın katkısını ölçer.

    `adaylar`, bir adı bir adım listesine eşler; öğrenen adımlar her bölmede yeniden öğrenir.
    Listenin son öğesi bir modelse o aday için `model` yerine geçer. `taban`, karar öncesi
    çizginin aynı biçimdeki listesidir; adaylara kendiliğinden eklenmez.

    Yeniden bölmeler, dersin sınama satırlarını da kullanır. Adaylar arasında seçim yapacaksanız
    `capraz_dogrula` ile yapın.

    >>> from uretme_core import aboneler, gurultu
    >>> adaylar = {"g": [gurultu()]}
    >>> sonuc = karsilastir(aboneler(), adaylar, kume="dogrulama", tekrarlar=range(1, 21))
    >>> len(sonuc["g"].katkilar), sonuc["g"].karar
    (20, 'belirsiz')
    """
    okunan, numaralar = adaylari_oku(taban, adaylar, model), denetim.tekrar_numaralari(tekrarlar)
    ilk = bol(veri)
    ortusme = len(ayrilmis_kume(ilk, kume)) / len(ilk.egitim)
    bolmeler = (bol(veri, tekrar=tekrar) for tekrar in numaralar)
    kayitlar = adaylari_olc(bolmeler, len(numaralar), hizlandir(okunan, veri), kume, olcut)
    yol = f"{len(numaralar)} yeniden bölme, {KUME_ADLARI[kume]}"
    return Karsilastirma(list(adaylar), kayitlar, olcut, ortusme, yol)


def adaylari_olc(
    bolmeler: Iterable[Bolme], toplam: int | None, adaylar: list[Aday], kume: Kume, olcut: Olcut
) -> list[list[Kayit]]:
    """Her adayı her bölmede baştan hazırlar, eğitir ve puanlar."""
    kayitlar: list[list[Kayit]] = [[] for _ in adaylar]
    with ilerleme(toplam) as bildir:
        for sira, bolme in enumerate(bolmeler, start=1):
            for aday, liste in zip(adaylar, kayitlar):
                try:
                    hazir = hazirla(bolme, aday.adimlar)
                    olcum = olc(hazir, kume=kume, model=aday.model, olcut=olcut)
                except ValueError as hata:
                    raise ValueError(f"{aday.ad}, {sira}. bölme: {hata}") from hata
                liste.append(Kayit.olcumden(olcum))
            bildir(sira)
    return kayitlar
