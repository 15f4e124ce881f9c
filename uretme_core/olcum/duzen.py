"""Bir karşılaştırmanın düzeni: bölmeler nasıl alındı, bir karar vermeye yeterler mi?"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ..veri import Bolme, Kural, Veri, bol, etkin_grup_sayisi
from .olcum import Kume, ayrilmis_kume

EN_AZ_OLCUM, EN_AZ_GRUP = 5, 10
EN_COK_DONEM = 10  # `karsilastir`, zamana göre bölerken bu kadar dönem ölçer.


class Duzen(NamedTuple):
    """`yol` tablonun altına yazılır. `yetersizlik` doluysa karar verilmez; nedeni odur."""

    yol: str
    ortusme: float
    birim: int | None = None
    yetersizlik: str = ""


def duzen_kur(
    yol: str, olcum: int, ortusme: float, grup: str | None, gruplar: Sequence[object]
) -> Duzen:
    """`olcum` bölmelik bir düzen. Gruplara göre bölündüyse `gruplar`, `grup` alanıdır."""
    yetersizlik = ""
    if olcum < EN_AZ_OLCUM:
        yetersizlik = (
            f"Yalnızca {olcum} ölçüm var; bu kadarıyla karar verilmez. En az {EN_AZ_OLCUM} "
            "ölçüm olacak kadar tekrar, kat ya da tablo kullanın."
        )
    if grup is None:
        return Duzen(yol, ortusme, None, yetersizlik)
    etkin, sayi = etkin_grup_sayisi(gruplar), len(set(map(repr, gruplar)))
    if etkin < EN_AZ_GRUP:
        dengesiz = f" Büyüklükleri çok farklı; {int(etkin)} eşit grup kadar bilgi taşıyorlar."
        yetersizlik = (
            f"'{grup}' alanında {sayi} grup var.{dengesiz * (sayi >= EN_AZ_GRUP)} Karar için "
            f"en az {EN_AZ_GRUP} grup gerekir. Tekrar sayısını artırmak yetmez; daha çok gruptan "
            "satır toplayın."
        )
    return Duzen(yol, ortusme, max(2, int(etkin)), yetersizlik)


def kuralli_duzen(yol: str, olcum: int, ortusme: float, veri: Veri, kural: Kural) -> Duzen:
    """Bir tablonun, zamana bakmayan bir kuralla alınmış bölmelerinin düzeni."""
    gruplar = veri.sutun(kural.grup) if kural.grup else ()
    return duzen_kur(f"{yol}, {kural}" if kural else yol, olcum, ortusme, kural.grup, gruplar)


def donem_duzeni(zaman: str, boylar: Sequence[tuple[int, int]], yol: str) -> Duzen:
    """`boylar`, her dönem için eğitim satırlarının ve ayrılmış satırların sayısıdır."""
    yetersizlik = ""
    if len(boylar) < EN_AZ_OLCUM:
        yetersizlik = (
            f"'{zaman}' alanına göre yalnızca {len(boylar)} dönem ölçüldü; karar vermek için en az "
            f"{EN_AZ_OLCUM} dönem gerekir. Daha çok kat ya da tekrar isteyin; farklı zamanlar "
            "azsa daha uzun bir geçmiş kullanın."
        )
    ortusme = fmean(ayrilan / egitim for egitim, ayrilan in boylar)
    return Duzen(f"{len(boylar)} dönem, {yol}", ortusme, None, yetersizlik)


def katlara_ayir(veri: Veri, kural: Kural, kat: int, tohum: int) -> list[Bolme]:
    """Her katı, doğrulama kümesi o kat olan bir bölme olarak verir."""
    katlar = kural.katlar(veri, kat, tohum)
    return [
        Bolme(veri.al(egitim), veri.al(ayrilan), veri[:0], kural=kural)
        for egitim, ayrilan in katlar
    ]


def donemlere_ayir(veri: Veri, kural: Kural, sayi: int) -> tuple[list[Bolme], Duzen]:
    """Zamanda ileriye doğru ilerleyen bölmeler ve düzenleri."""
    bolmeler = katlara_ayir(veri, kural, sayi, 0)
    boylar = [(len(bolme.egitim), len(bolme.dogrulama)) for bolme in bolmeler]
    return bolmeler, donem_duzeni(kural.zaman or "", boylar, str(kural))


def ileriye_bol(veri: Veri, kural: Kural, kume: Kume, tekrar: int) -> tuple[list[Bolme], Duzen]:
    """`karsilastir` için dönemler. Doğrulamada ölçerken sınama dönemi dışarıda kalır."""
    ayrilmis_kume(bol(veri), kume)
    if kume == "dogrulama":
        bolme = bol(veri, zaman=kural.zaman)
        veri = bolme.egitim.birlestir(bolme.dogrulama)
    return donemlere_ayir(veri, kural, min(tekrar, EN_COK_DONEM))
