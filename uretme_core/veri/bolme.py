"""Veri bölmesi: eğitim, doğrulama ve sınama kümeleri."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from types import MappingProxyType
from typing import Any

from .. import denetim
from ..rastgele import TOHUM, karistir
from ..tablo import Tablo, TabloOlarakGorunen
from .veri import Veri


@dataclass(frozen=True, repr=False)
class Bolme(TabloOlarakGorunen):
    """Bir tablonun üç kümesi.

    `ogrenilenler`, uygulanmış adımların ne öğrendiğini adım adıyla tutar. `sizintili`, bu
    adımlardan birinin ayrılmış satırları da gördüğünü bildirir.
    """

    egitim: Veri
    dogrulama: Veri
    sinama: Veri
    _: KW_ONLY
    ogrenilenler: Mapping[str, Any] = field(default_factory=lambda: MappingProxyType({}))
    sizintili: bool = False

    def __post_init__(self) -> None:
        for ad, kume in zip(("egitim", "dogrulama", "sinama"), self.kumeler):
            denetim.tur(ad, kume, Veri, "veri[:756]")
            if (kume.sutunlar, kume.etiket) != (self.egitim.sutunlar, self.egitim.etiket):
                raise ValueError(f"'{ad}' kümesinin sütunları ya da etiketi 'egitim'den farklı.")
        if not self.egitim:
            raise ValueError("'egitim' kümesi boş; öğrenmek için en az bir satır gerekir.")

    @property
    def kumeler(self) -> tuple[Veri, Veri, Veri]:
        return self.egitim, self.dogrulama, self.sinama

    def kumelerle(self, egitim: Veri, dogrulama: Veri, sinama: Veri) -> "Bolme":
        return replace(self, egitim=egitim, dogrulama=dogrulama, sinama=sinama)

    def kaydet(self, adim: str, ogrenilen: Any) -> "Bolme":
        ad, kez = adim, 1
        while ad in self.ogrenilenler:  # Aynı sütun önce doldurulup sonra ölçeklenmiş olabilir.
            kez += 1
            ad = f"{adim} ({kez})"
        return replace(self, ogrenilenler=MappingProxyType({**self.ogrenilenler, ad: ogrenilen}))

    def tablo(self) -> Tablo:
        kaynak = "Öğrenilen (SIZINTILI bölme)" if self.sizintili else "Eğitimden öğrenilen"
        notlar = [f"{kaynak}, {ad}: {_kisa(d)}" for ad, d in self.ogrenilenler.items()]
        satirlar = [
            [ad, len(kume), len(kume.sutunlar)]
            for ad, kume in zip(("eğitim", "doğrulama", "sınama"), self.kumeler)
        ]
        return Tablo(["küme", "satır", "sütun"], satirlar, notlar=notlar)


def _kisa(ogrenilen: object) -> str:
    metin = Tablo.yaz(ogrenilen, ".6g")
    return metin if len(metin) <= 200 else metin[:200] + "…"


def bol(veri: Veri, *, tekrar: int = 0) -> Bolme:
    """Satırları karıştırır; beşte üçünü eğitime, beşte birini doğrulamaya, kalanı sınamaya ayırır.

    `tekrar=0` dersin kendi bölmesidir; 1, 2, … aynı satırların başka bölmeleridir.

    >>> from uretme_core import aboneler
    >>> bolme = bol(aboneler())
    >>> len(bolme.egitim), len(bolme.dogrulama), len(bolme.sinama)
    (756, 252, 252)
    """
    denetim.tur("veri", veri, Veri, "aboneler()")
    tekrar = denetim.tam_sayi("tekrar", tekrar, en_az=0)
    n = len(veri)
    if n < 5:
        raise ValueError(f"'veri' {n} satır; kümelerin boş kalmaması için en az 5 satır gerekir.")
    return Bolme(*dagit(veri, 3 * n // 5, n // 5, TOHUM + 90000 + tekrar))


def dagit(veri: Veri, egitime: int, dogrulamaya: int, tohum: int) -> tuple[Veri, Veri, Veri]:
    """Satırları karıştırıp üçe ayırır; ilk iki kümeden artanlar üçüncüye gider."""
    sira, sinir = karistir(range(len(veri)), tohum), egitime + dogrulamaya
    return veri.al(sira[:egitime]), veri.al(sira[egitime:sinir]), veri.al(sira[sinir:])
