"""Bir ölçümün planı: hangi satırlar, hangi kuralla bölünecek ve neden?

Çağıranın söylemediği, güvenli olan yoldan karara bağlanır. Bir yapı, ancak etiket ona bağlıysa ve
modellerden biri onu sütunlarından çıkarabiliyorsa bölmeyi değiştirir.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ..veri import ZAYIF, Kural, Veri, Yapi, anahtarlar, eksik_mi
from .bulgu import Bulgu
from .sonuc import Karsilastirma

KAT, TEKRAR = 10, 5  # dersin önerdiği düzen
SEYREK = 0.15  # Pozitif oranı bundan küçükse doğruluk, bir katkıyı göremez.
EN_COK_SUTUN = 200  # Daha geniş bir tabloda, sütunların bu kadarına bakılır.
SECENEKLER = {"birim": "grup", "zaman": "zaman", "sirali": "zaman"}

# Her adayın modelinin gördüğü sütunlar, örneklem satırlarında. None, karar öncesi çizgidir.
Yanlar = Callable[[], Mapping[str | None, Sequence[Sequence[Any]]]]


def seyrek_mi(siniflar: Iterable[Hashable]) -> bool:
    """Etiketin bir değeri öyle baskın mı ki hep onu söyleyen de yüksek bir doğruluk alır?"""
    sayilar = Counter(siniflar)
    return len(sayilar) > 1 and max(sayilar.values()) > (1 - SEYREK) * sayilar.total()


@dataclass(frozen=True)
class Plan:
    """`tekil` alanları aynı olan satırların ilki, `dolu` alanları boş olmayanların hepsi ölçülür.

    `yedek`, zayıf bir yapıyı da gözeten plandır. Ondan etkilenebilecek bir karar, ancak yedek de
    aynısını veriyorsa geçerlidir.
    """

    kural: Kural
    bulgular: tuple[Bulgu, ...] = ()
    tekil: tuple[str, ...] = ()
    dolu: tuple[str, ...] = ()
    yedek: Plan | None = None

    def satirlar(self, veri: Veri) -> Veri:
        """Tablonun ölçülecek satırları."""
        if self.tekil:
            veri = veri.tekil(
                haric=[a for a in veri.alanlar if a not in (*self.tekil, veri.etiket)]
            )
        for ad in self.dolu:
            veri = veri.al([i for i, deger in enumerate(veri.sutun(ad)) if not eksik_mi(deger)])
        return self.kural.isle(veri)

    def yurut(self, olc: Callable[[Plan], Karsilastirma]) -> Karsilastirma:
        """`olc`, adayları bir plana göre ölçer. Bildirilecek sonucu verir."""
        try:
            sonuc = olc(self)
        except ValueError as hata:
            if not (self.tekil or self.dolu):
                raise
            raise ValueError(" ".join(map(str, [hata, *self.bulgular]))) from hata
        if self.yedek is None:
            return sonuc
        yeniler = (bulgu for bulgu in self.yedek.bulgular if bulgu not in self.bulgular)
        return sonuc.sinanmis(self.yedek.yurut(olc), {a for b in yeniler for a in b.adaylar})

    def gozeten(self, yapi: Yapi, adaylar: tuple[str | None, ...]) -> Plan:
        """Bu yapıyı da gözeten plan. `adaylar`, onu sütunlarından çıkarabilenlerdir."""
        bulgu = yapi_bulgusu(yapi, adaylar)
        plan = replace(self, bulgular=(*self.bulgular, bulgu))
        if yapi.tur == "kopya":
            return replace(plan, tekil=yapi.alanlar)
        kural = replace(
            self.kural, **bulgu.care, tabakali=self.kural.tabakali and yapi.tur != "zaman"
        )
        return replace(plan, kural=kural, dolu=self.dolu + yapi.alanlar)


def yapi_bulgusu(
    yapi: Yapi, adaylar: Iterable[str | None] = (), *, gecersiz: bool = False
) -> Bulgu:
    """Bir yapının bulgusu. `gecersiz`, bölmenin o yapıyı gözetmediğini söyler."""
    tur = "sıra" if yapi.tur == "sirali" else yapi.tur + " bölünmüş" * gecersiz
    care = {SECENEKLER[yapi.tur]: yapi.alanlar[0]} if yapi.tur in SECENEKLER else {}
    return Bulgu(tur, yapi.alanlar, care, adaylar=tuple(adaylar), gecersiz=gecersiz)


def bildirilmeyenler(yapilar: Iterable[Yapi], kural: Kural) -> list[Yapi]:
    """Yapılardan, bu kuralla bölmenin çare olmadıkları.

    Zamana göre bölerken eski bir müşteriyi tanımak hile değildir; ama etiket müşterinin bütün
    satırlarında aynıysa eski satırlar geleceği taşır.
    """
    return [
        yapi
        for yapi in yapilar
        if {
            "kopya": not {kural.grup, kural.zaman} & {*yapi.alanlar},
            "birim": not kural.grup and (yapi.sabit or not kural.zaman),
            "zaman": not kural.zaman and yapi.alanlar != (kural.grup,),
            "sirali": not kural.zaman,
        }[yapi.tur]
    ]


def planla(kural: Kural, yapilar: Iterable[Yapi], yanlar: Yanlar) -> Plan:
    """Çağıranın kuralına, tabloda bulunan yapıların gerektirdiklerini ekler."""
    ulasanlar = list(tasinanlar(bildirilmeyenler(yapilar, kural), yanlar))
    siralar = (yapi_bulgusu(*t, gecersiz=True) for t in ulasanlar if t[0].tur == "sirali")
    plan = Plan(kural, tuple(siralar))
    gucluler = [t for t in ulasanlar if t[0].guc >= ZAYIF and t[0].tur != "sirali"]
    zayiflar = [t for t in ulasanlar if t[0].guc < ZAYIF and t[0].tur != "sirali"]
    for yapi, adaylar in reversed(gucluler):  # Kopyalar en sonda: bir grup onları da toplayabilir.
        if yapi.tur != "kopya" or bildirilmeyenler([yapi], plan.kural):
            plan = plan.gozeten(yapi, adaylar)
    yedek = plan
    for yapi, adaylar in zayiflar:
        yedek = yedek.gozeten(yapi, adaylar)
    return replace(plan, yedek=yedek) if zayiflar else plan


def verilen_bolmede(
    kural: Kural,
    yapilar: Iterable[Yapi],
    yanlar: Yanlar,
    egitim: Collection[int],
    ayrilan: Collection[int],
) -> list[Bulgu]:
    """Bölmeyi çağıran kurduysa değiştirilmez; gözetmediği bir yapı, ölçümü geçersiz kılar.

    `egitim` ile `ayrilan`, ilk bölmenin örneklemdeki konumlarıdır.
    """
    bolunenler = [y for y in bildirilmeyenler(yapilar, kural) if y.bolunmus(egitim, ayrilan)]
    return [yapi_bulgusu(*tasinan, gecersiz=True) for tasinan in tasinanlar(bolunenler, yanlar)]


def tasinanlar(
    yapilar: Sequence[Yapi], yanlar: Yanlar
) -> Iterator[tuple[Yapi, tuple[str | None, ...]]]:
    """Her türden, bir modele ulaşan ilk yapı ve ulaştığı adaylar."""
    yanlar, turler = cache(yanlar), set()
    for yapi in yapilar:
        if yapi.tur in turler:
            continue
        if yapi.tur == "kopya":  # Bir kopyayı her sütun ele verir.
            yield yapi, ()
            continue
        tasiyan = cache(yapi.tasiyan)
        if adaylar := tuple(
            ad
            for ad, sutunlar in yanlar().items()
            if any(
                tasiyan(tuple(anahtarlar(sutun)))
                for sutun in sutunlar[:: -1 - len(sutunlar) // EN_COK_SUTUN]
            )
        ):
            turler.add(yapi.tur)
            yield yapi, adaylar
