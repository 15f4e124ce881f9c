"""Bir tablonun eğitim, doğrulama ve sınama kümeleri, bir arada."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from types import MappingProxyType
from typing import Any

from .. import denetim
from ..tablo import Tablo, TabloOlarakGorunen
from .iz import Iz
from .kural import Kural
from .veri import Veri

ADLAR = ("egitim", "dogrulama", "sinama")
_BOS: Any = None  # Verilmeyen küme, eğitim kümesinin sütunlarını taşıyan boş bir tablo olur.


@dataclass(frozen=True, repr=False)
class Bolme(TabloOlarakGorunen):
    """Bir tablonun üç kümesi. Verilmeyen bir ayrılmış küme boş kalır.

    `ogrenilenler`, uygulanmış adımların ne öğrendiğini adım adıyla tutar. `sizintili`, bu
    adımlardan birinin ayrılmış satırları da gördüğünü bildirir. Bu işaret satırlarla birlikte
    taşınır; kümeleri yeniden bölmek onu silmez.
    """

    egitim: Veri
    dogrulama: Veri = _BOS
    sinama: Veri = _BOS
    _: KW_ONLY
    ogrenilenler: Mapping[str, Any] = field(default_factory=lambda: MappingProxyType({}))
    sizintili: bool = False
    kural: Kural | None = field(default=None, compare=False)  # elle kurulan bölmede None

    def __post_init__(self) -> None:
        denetim.tur("egitim", self.egitim, Veri, "veri[:756]")
        for ad, kume in zip(ADLAR, self.kumeler):
            if kume is _BOS:
                object.__setattr__(self, ad, kume := self.egitim[:0])
            denetim.tur(ad, kume, Veri, "veri[:756]")
            if _bicim(kume) != _bicim(self.egitim):
                raise ValueError(f"'{ad}' kümesinin sütunları ya da etiketi 'egitim'den farklı.")
        if not self.egitim:
            raise ValueError("'egitim' kümesi boş; öğrenmek için en az bir satır gerekir.")
        if self.sizintili or self._sizmis():
            object.__setattr__(self, "sizintili", True)
            for ad, kume in zip(ADLAR, self.kumeler):
                if not kume.iz.sizintili:
                    object.__setattr__(self, ad, kume.izle(Iz(sizintili=True)))

    def _sizmis(self) -> bool:
        """Kümelerden biri işaretli mi, ya da bir adım ayrılmış satırlardan birini görmüş mü?"""
        izler = [kume.iz for kume in self.kumeler]
        gorulenler = {id(iz.gorulenler): iz.gorulenler for iz in izler if iz.gorulenler}.values()
        return any(iz.sizintili for iz in izler) or not all(
            g.isdisjoint(kume.kimlikler) for g in gorulenler for kume in self.kumeler[1:]
        )

    @property
    def kumeler(self) -> tuple[Veri, Veri, Veri]:
        return self.egitim, self.dogrulama, self.sinama

    def kumelerle(
        self, egitim: Veri | None = None, dogrulama: Veri | None = None, sinama: Veri | None = None
    ) -> Bolme:
        """Verilen kümeleri değiştirilmiş, gerisi aynı kalmış bir bölme."""
        yeniler: dict[str, Any] = dict(zip(ADLAR, (egitim, dogrulama, sinama)))
        return replace(self, **{ad: kume for ad, kume in yeniler.items() if kume is not None})

    def __getstate__(self) -> dict[str, Any]:  # pickle, salt okunur bir sözlüğü saklayamaz.
        return vars(self) | {"ogrenilenler": dict(self.ogrenilenler)}

    def __setstate__(self, durum: dict[str, Any]) -> None:
        vars(self).update(durum, ogrenilenler=MappingProxyType(durum["ogrenilenler"]))

    def not_et(self, adim: str, ogrenilen: Any, kaynak: Veri) -> Bolme:
        """Adımın, `kaynak` satırlarından ne öğrendiğini bölmeye ve kümelerin izine yazar."""
        ad, kez = adim, 1
        while ad in self.ogrenilenler:  # Aynı sütun önce doldurulup sonra ölçeklenmiş olabilir.
            kez += 1
            ad = f"{adim} ({kez})"
        iz = Iz((adim,), frozenset(kaynak.kimlikler))
        return Bolme(
            *(kume.izle(iz) for kume in self.kumeler),
            ogrenilenler=MappingProxyType({**self.ogrenilenler, ad: ogrenilen}),
            sizintili=self.sizintili,
            kural=self.kural,
        )

    def tablo(self) -> Tablo:
        kaynak = "Öğrenilen (SIZINTILI bölme)" if self.sizintili else "Eğitimden öğrenilen"
        notlar = [f"{kaynak}, {ad}: {kisa(d)}" for ad, d in self.ogrenilenler.items()]
        satirlar = [
            [ad, len(kume), len(kume.sutunlar)]
            for ad, kume in zip(("eğitim", "doğrulama", "sınama"), self.kumeler)
        ]
        return Tablo(["küme", "satır", "sütun"], satirlar, notlar=notlar)


def _bicim(kume: Veri) -> object:
    return kume.sutunlar, kume.etiket, kume.hedef


def kisa(ogrenilen: object) -> str:
    """Öğrenilen bir değeri, tabloya sığacak uzunlukta yazar."""
    metin = Tablo.yaz(ogrenilen, ".6g")
    return metin if len(metin) <= 200 else metin[:200] + "…"
