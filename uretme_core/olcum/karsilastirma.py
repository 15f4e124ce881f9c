"""Eşleştirilmiş karşılaştırma: her aday, karar öncesi çizgiyle aynı bölmelerde ölçülür."""

from collections.abc import Iterable, Mapping
from datetime import timedelta

from .. import denetim
from ..adim import hazirla
from ..model import Model, Siniflandirici
from ..veri import Bolme, Kural, Veri, bol
from .aday import Aday, Tarif, adaylari_oku
from .defter import Defter
from .duzen import ileriye_bol, kuralli_duzen
from .hizlandirma import hizlandir
from .ilerleme import ilerleme
from .olcum import Kume, ayrilmis_kume, olc
from .olcut import Olcut
from .sonuc import Karsilastirma

KUME_ADLARI = {"dogrulama": "doğrulama kümesi", "sinama": "sınama kümesi"}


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
) -> Karsilastirma:
    """Tabloyu her tekrarda yeniden böler ve her adayın katkısını ölçer.

    `adaylar`, bir adı bir adım listesine eşler; öğrenen adımlar her bölmede yeniden öğrenir.
    `taban`, karar öncesi çizginin listesidir; adımları adaylara eklenmez. Liste bir modelle
    bitebilir; bitmiyorsa `model`, o da yoksa `taban` içindeki model ya da ağaç kullanılır.

    Son dört seçenek `bol` ile aynıdır. Zamana göre bölerken tablo karışmaz: art arda en çok on
    dönem, her biri kendi geçmişiyle eğitilerek ölçülür; `"dogrulama"` sınama dönemine dokunmaz.

    Yeniden bölmeler, dersin sınama satırlarını da kullanır. Adaylar arasında seçim yapacaksanız
    `capraz_dogrula` ile yapın.

    >>> from uretme_core import aboneler, gurultu
    >>> adaylar = {"gürültü": [gurultu()]}
    >>> sonuc = karsilastir(aboneler(), adaylar, kume="dogrulama", tekrarlar=range(1, 21))
    >>> round(sonuc["gürültü"].ortalama, 4), sonuc["gürültü"].karar
    (-0.0028, 'belirsiz')
    """
    okunan, numaralar = adaylari_oku(taban, adaylar, model), denetim.tekrar_numaralari(tekrarlar)
    kural = Kural(grup, zaman, bosluk, tabakali)
    bolmeler: Iterable[Bolme]
    if zaman is None:
        ilk, sayi = bol(veri), len(numaralar)
        ortusme = len(ayrilmis_kume(ilk, kume)) / len(ilk.egitim)
        bolmeler = (bol(veri, tekrar=t, grup=grup, tabakali=tabakali) for t in numaralar)
        yol = f"{sayi} yeniden bölme, {KUME_ADLARI[kume]}"
        duzen = kuralli_duzen(yol, sayi, ortusme, veri, kural)
    else:
        bolmeler, duzen = ileriye_bol(veri := kural.isle(veri), kural, kume, len(numaralar))
        sayi, kume = len(bolmeler), "dogrulama"
    defter = adaylari_olc(bolmeler, sayi, hizlandir(okunan, veri), kume, olcut)
    return defter.sonuc(adaylar, duzen)


def adaylari_olc(
    bolmeler: Iterable[Bolme],
    toplam: int | None,
    adaylar: list[Aday],
    kume: Kume,
    olcut: Olcut | None,
) -> Defter:
    """Her adayı her bölmede baştan hazırlar, eğitir ve puanlar."""
    defter = Defter(adaylar)
    with ilerleme(toplam) as bildir:
        for sira, bolme in enumerate(bolmeler, start=1):
            olcumler = []
            for aday in adaylar:
                try:
                    hazir = hazirla(bolme, aday.adimlar)
                    olcumler.append(olc(hazir, kume=kume, model=aday.model, olcut=olcut))
                except ValueError as hata:
                    raise ValueError(f"{aday.ad}, {sira}. bölme: {hata}") from hata
                bildir(sira - (len(olcumler) < len(adaylar)))
            defter.yaz(bolme, olcumler)
    return defter
