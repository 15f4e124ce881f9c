"""Veri bölmesi: eğitim, doğrulama ve sınama kümeleri."""

from datetime import timedelta

from .. import denetim
from ..rastgele import TOHUM, karistir
from .kumeler import Bolme
from .kural import Kural
from .veri import Veri


def bol(
    veri: Veri,
    *,
    tekrar: int = 0,
    grup: str | None = None,
    zaman: str | None = None,
    bosluk: float | timedelta = 0,
    tabakali: bool = False,
) -> Bolme:
    """Satırları karıştırır; beşte üçünü eğitime, beşte birini doğrulamaya, kalanı sınamaya ayırır.

    `tekrar=0` dersin kendi bölmesidir; 1, 2, … aynı satırların başka bölmeleridir.

    - `grup`: bu alanı aynı olan satırlar, örneğin bir müşterininkiler, aynı kümede kalır.
    - `zaman`: satırlar karışmaz; bu alana göre en eskiler eğitime, en yeniler sınamaya gider.
      `grup` ile birlikteyse her grup tek bir kümede kalır; öbür dönemlerdeki satırları atılır.
    - `bosluk`: zamana göre bölerken kümeler arasında boş kalacak süre; tarihlerde gün sayısı.
    - `tabakali`: etiketlerin oranı üç kümede de aynı olur.

    >>> from uretme_core import aboneler
    >>> bolme = bol(aboneler())
    >>> len(bolme.egitim), len(bolme.dogrulama), len(bolme.sinama)
    (756, 252, 252)
    """
    denetim.tur("veri", veri, Veri, "aboneler()")
    n, tohum = len(veri), TOHUM + 90000 + denetim.tam_sayi("tekrar", tekrar, en_az=0)
    if n < 5:
        raise ValueError(f"'veri' {n} satır; kümelerin boş kalmaması için en az 5 satır gerekir.")
    kural = Kural(grup, zaman, bosluk, tabakali)
    kumeler = kural.uce_ayir(veri, tohum) if kural else dagit(veri, 3 * n // 5, n // 5, tohum)
    return Bolme(*kumeler, kural=kural)


def dagit(veri: Veri, egitime: int, dogrulamaya: int, tohum: int) -> tuple[Veri, Veri, Veri]:
    """Satırları karıştırıp üçe ayırır; ilk iki kümeden artanlar üçüncüye gider."""
    sira, sinir = karistir(range(len(veri)), tohum), egitime + dogrulamaya
    return veri.al(sira[:egitime]), veri.al(sira[egitime:sinir]), veri.al(sira[sinir:])
