"""Puanlara ve eğitilmiş modellere bakarak, bir kararı yanıltabilecek durumları bulmak."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, pairwise
from statistics import StatisticsError, correlation, fmean
from typing import Any

from ..model import DisModel, DisTahminci, anilanlar, atilanlar, dondurulmus_mu, gizlenenler
from ..veri import Veri, hepsi_sayi, varyans
from .aday import Aday
from .bulgu import Bulgu
from .karsilastirma_sonucu import Kayit
from .olcut import auc
from .tek_olcum import Olcum


def model_bulgulari(
    adaylar: Sequence[Aday],
    ilkler: Sequence[Olcum],
    kayitlar: Sequence[Sequence[Kayit]],
    ileriye: bool,
) -> Iterator[Bulgu]:
    """Dizilerin ilk öğesi karar öncesi çizgidir; `ilkler`, ilk bölmedeki ölçümlerdir."""
    if sasmazlar := [i for i, aday in enumerate(kayitlar) if kusursuza_yakin(aday, ileriye)]:
        sutunlar = en_bagli(ilkler[sasmazlar[0]].bolme.egitim)
        yield Bulgu("kusursuz", sutunlar, adaylar=tuple(adaylar[i].ad for i in sasmazlar))
    dislar = [aday.model for aday in adaylar if isinstance(aday.model, DisModel)]
    if any(dondurulmus_mu(model.siniflandirici) for model in dislar):
        yield Bulgu("dondurulmuş")
    taban = ilkler[0].bolme.egitim
    for aday, olcum in zip(adaylar[1:], ilkler[1:]):
        egitim = olcum.bolme.egitim
        yeniler = [ad for ad in egitim.sutunlar if ad not in taban.sutunlar]
        cikanlar = [ad for ad in taban.sutunlar if ad not in egitim.sutunlar]
        gizliler = gizlenenler(aday.model, egitim, yeniler) if yeniler else []
        if cikanlar and not yeniler:
            gizliler = gizlenenler(adaylar[0].model, taban, cikanlar)
        for ad in gizliler:
            yield Bulgu("ölçek", (ad,), adaylar=(aday.ad,), ek="olcekle adımı")
        if isinstance(olcum.model, DisTahminci):
            atilan = atilanlar(olcum.model.siniflandirici, egitim.sutunlar)
            yield from olculmeyenler("ulaşmayan", aday.ad, yeniler, atilan)
            if isinstance(ilk := adaylar[0].model, DisModel):
                ortak = {*anilanlar(ilk.siniflandirici)} & {*anilanlar(olcum.model.siniflandirici)}
                girenler = ortak & {*taban.alanlar}
                yield from olculmeyenler("hep giren", aday.ad, yeniler + cikanlar, girenler)


def olculmeyenler(
    tur: str, aday: str | None, degisenler: Sequence[str], etkisizler: Collection[str]
) -> Iterator[Bulgu]:
    """Adayın değiştirdiği sütunlardan hiçbiri modeli etkileyemiyorsa ölçülen bir şey yoktur."""
    if sutunlar := tuple(ad for ad in degisenler if ad in etkisizler):
        yield Bulgu(tur, sutunlar, adaylar=(aday,), gecersiz=len(sutunlar) == len(degisenler))


def kusursuza_yakin(kayitlar: Sequence[Kayit], ileriye: bool) -> bool:
    """Ölçüt ne olursa olsun, ilk bölmelerde AUC 0,98'i ya da açıklanan varyans 0,99'u aşıyor mu?

    Bir seride dünkü değer de varyansın çoğunu açıklar; orada hata, günden güne değişmeyle ölçülür.
    """
    y: list[Any] = list(chain(*(kayit.etiketler for kayit in kayitlar[:5])))
    p = list(chain(*(kayit.olasiliklar for kayit in kayitlar[:5])))
    if len(set(y)) < 2:
        return False
    if set(y) == {0, 1} and all(0 <= x <= 1 for x in p):
        return auc(y, p) > 0.98
    yayilim = fmean((a - b) * (a - b) for a, b in pairwise(y)) / 2 if ileriye else varyans(y)
    return fmean((a - b) * (a - b) for a, b in zip(y, p)) < yayilim / 100


def en_bagli(egitim: Veri) -> tuple[str, ...]:
    """Varsa, etiketle korelasyonu en büyük olan sütun."""
    baglar = {}
    for ad in egitim.sutunlar:
        if hepsi_sayi(degerler := egitim.sutun(ad)):
            with suppress(StatisticsError, OverflowError):  # sabit ya da dev değerli bir sütun
                baglar[ad] = abs(correlation(degerler, egitim.etiketler))
    return (max(baglar, key=baglar.__getitem__),) if baglar else ()
