"""Bir ölçümün planı: hangi satırlar, hangi kuralla bölünecek ve neden?

Çağıranın söylemediği, güvenli olan yoldan karara bağlanır. Bir yapı, ancak etiket ona bağlıysa ve
modellerden biri onu sütunlarından çıkarabiliyorsa bölmeyi değiştirir.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress
from typing import Any

from ..veri import Kural, Veri, Yapi, anahtarlar, eksik_mi, okunan_anlar
from .bulgu import Bulgu
from .karsilastirma_sonucu import Karsilastirma

KAT = 10  # Dersin önerdiği düzen: on kat, beş tekrar.
TEKRARLAR = range(1, 6)
SEYREK = 0.15  # Pozitif oranı bundan küçükse doğruluk, bir katkıyı göremez.
EN_COK_SUTUN = 200  # Daha geniş bir tabloda, sütunların bu kadarına bakılır.
SECENEKLER = {"birim": "grup", "zaman": "zaman", "sirali": "zaman"}

# Her adayın modelinin gördüğü sütunlar, örneklem satırlarında. None, karar öncesi çizgidir.
Gorulenler = Mapping[str | None, Sequence[Sequence[Any]]]
Yanlar = Callable[[], Gorulenler]


def seyrek_mi(siniflar: Iterable[Hashable]) -> bool:
    """Etiketin bir değeri öyle baskın mı ki hep onu söyleyen de yüksek bir doğruluk alır?"""
    sayilar = Counter(siniflar)
    return len(sayilar) > 1 and max(sayilar.values()) > (1 - SEYREK) * sayilar.total()


@dataclass(frozen=True)
class Plan:
    """`tekil` alanları aynı olan satırların ilki, `dolu` alanları boş olmayanların hepsi ölçülür.

    `bosluklu` birimi boş olan her satır, kendi başına bir gruptur.
    `zayiflar` bölmeyi değiştirmez. Ama onlardan etkilenebilecek bir karar, ancak onları da gözeten
    bir bölme aynısını veriyorsa geçerlidir.
    """

    kural: Kural
    bulgular: tuple[Bulgu, ...] = ()
    tekil: tuple[str, ...] = ()
    dolu: tuple[str, ...] = ()
    zayiflar: tuple[Yapi, ...] = ()
    bosluklu: str | None = None

    def dolular(self, ad: str, degerler: Sequence[Any]) -> list[bool]:
        """`dolu` alanlarından birinin değerleri, bölmek için kullanılabilir mi?"""
        okunan = okunan_anlar(degerler) if ad == self.kural.zaman else degerler
        return [not eksik_mi(deger) for deger in okunan]

    def satirlar(self, veri: Veri) -> Veri:
        """Tablonun ölçülecek satırları."""
        if self.tekil:
            veri = veri.tekil(
                haric=[a for a in veri.alanlar if a not in (*self.tekil, veri.etiket)]
            )
        for ad in self.dolu:
            veri = veri.al(list(compress(range(len(veri)), self.dolular(ad, veri.sutun(ad)))))
        if self.bosluklu and self.kural.grup:
            birimler = enumerate(veri.sutun(self.bosluklu))
            gruplar = [i if eksik_mi(birim) else repr(birim) for i, birim in birimler]
            veri = veri.ekle(self.kural.grup, gruplar).sutunlarla(veri.sutunlar)
        return self.kural.isle(veri)

    def yurut(self, olc: Callable[[Plan], tuple[Karsilastirma, Yanlar]]) -> Karsilastirma:
        """`olc`, adayları bir plana göre ölçer ve modellerinin ne gördüğünü söyler."""
        try:
            sonuc, yanlar = olc(self)
        except ValueError as hata:
            if not (self.tekil or self.dolu or self.bosluklu):
                raise
            raise ValueError(" ".join(map(str, [hata, *self.bulgular]))) from hata
        siki, kuskulular = replace(self, zayiflar=()), set[str | None]()
        for yapi, adaylar in tasinanlar(bildirilmeyenler(self.zayiflar, self.kural), yanlar):
            siki = siki.gozeten(yapi, adaylar)
            kuskulular.update(adaylar)
        return sonuc.sinanmis(siki.yurut(olc), kuskulular) if kuskulular else sonuc

    def gozeten(self, yapi: Yapi, adaylar: tuple[str | None, ...]) -> Plan:
        """Bu yapıyı da gözeten plan. `adaylar`, onu sütunlarından çıkarabilenlerdir."""
        bulgu = yapi_bulgusu(yapi, adaylar)
        plan = replace(self, bulgular=(*self.bulgular, bulgu))
        if yapi.tur == "kopya":
            return replace(plan, tekil=yapi.alanlar)
        kural = replace(
            self.kural, **bulgu.care, tabakali=self.kural.tabakali and yapi.tur != "zaman"
        )
        if yapi.bos and yapi.tur == "birim":
            kural = replace(kural, grup=f"{kural.grup} (boşlar ayrı)")
            return replace(plan, kural=kural, bosluklu=yapi.alanlar[0])
        if yapi.bos:
            zamansiz = Bulgu("zamansız", yapi.alanlar, ek=f"%{max(1, round(100 * yapi.bos))}")
            plan = replace(plan, bulgular=(*plan.bulgular, zamansiz))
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


def planla(kural: Kural, yapilar: Iterable[Yapi], yanlar: Yanlar | None) -> Plan:
    """Çağıranın kuralına, tabloda bulunan yapıların gerektirdiklerini ekler.

    Adaylar henüz belli değilse `yanlar` None olur; o zaman her yapı bir modele ulaşabilir.
    """
    yapilar = bildirilmeyenler(yapilar, kural)
    plan = Plan(kural, zayiflar=tuple(yapi for yapi in yapilar if yapi.zayif))
    for yapi, adaylar in tasinanlar([yapi for yapi in yapilar if not yapi.zayif], yanlar):
        if yapi.tur == "sirali":  # Hiçbir bölme buna çare olmaz.
            bulgu = yapi_bulgusu(yapi, adaylar, gecersiz=True)
            plan = replace(plan, bulgular=(*plan.bulgular, bulgu))
        elif yapi.tur != "kopya" or bildirilmeyenler([yapi], plan.kural):
            plan = plan.gozeten(yapi, adaylar)
    return plan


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
    ulasanlar = tasinanlar(bildirilmeyenler(yapilar, kural), yanlar)
    return [yapi_bulgusu(y, a, gecersiz=True) for y, a in ulasanlar if y.bolunmus(egitim, ayrilan)]


def tasinanlar(
    yapilar: Sequence[Yapi], yanlar: Yanlar | None
) -> Iterator[tuple[Yapi, tuple[str | None, ...]]]:
    """Her türden, bir modele ulaşan ilk yapı ve ulaştığı adaylar. Bir kopya, hepsine ulaşır."""
    gorulenler, turler = yanlar and cache(yanlar), set()
    for yapi in yapilar:
        if yapi.tur in turler:
            continue
        adaylar: tuple[str | None, ...] = ()
        if gorulenler and yapi.tur != "kopya":
            adaylar = tuple(_tasiyanlar(yapi, gorulenler()))
            if not adaylar:
                continue
        turler.add(yapi.tur)
        yield yapi, adaylar


def _tasiyanlar(yapi: Yapi, gorulenler: Gorulenler) -> Iterator[str | None]:
    tasiyan = cache(yapi.tasiyan)  # Adayların sütunlarının çoğu ortaktır.
    for ad, sutunlar in gorulenler.items():
        bakilanlar = sutunlar[:: -1 - len(sutunlar) // EN_COK_SUTUN]
        if any(tasiyan(tuple(anahtarlar(sutun))) for sutun in bakilanlar):
            yield ad
