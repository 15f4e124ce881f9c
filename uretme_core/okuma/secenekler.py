"""Sütunlarla ilgili seçenekleri denetler ve her sütun için birer karara çevirir."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .. import denetim
from .hucre import sade
from .okunus import SutunKarari
from .sutun_turu import TURLER

Imler = Iterable[str | float]


@dataclass(frozen=True)
class Secenekler:
    """`oku` işlevinin, sütunların nasıl okunacağını söyleyen seçenekleri."""

    turler: Mapping[str, str] | None
    ondalik: str | Mapping[str, str] | None
    eksikler: Imler | Mapping[str, Imler] | None
    ay_once: bool | Mapping[str, bool] | None

    def kararlar(
        self, adlar: list[str], eskiler: Mapping[str, SutunKarari]
    ) -> dict[str, SutunKarari]:
        """Her sütun için istenenler. Verilen bir seçenek, eğitim tablosunun kararını geçer."""
        turler = _sozluk("turler", self.turler, adlar, TURLER)
        ondalik = _sozluk("ondalik", _herkese(self.ondalik, str, adlar), adlar, [",", "."])
        ay_once = _sozluk("ay_once", _herkese(self.ay_once, bool, adlar), adlar, [True, False])
        imler = _imler(self.eksikler, adlar)
        kararlar = {}
        for ad in adlar:
            eski = eskiler.get(ad, SutunKarari())
            if tur := turler.get(ad):
                eski = replace(eski, tur=tur, birim=None, saatli=None, oldugu_gibi=tur == "metin")
            kararlar[ad] = replace(
                eski,
                ondalik=ondalik.get(ad, eski.ondalik),
                ay_once=ay_once.get(ad, eski.ay_once),
                eksikler=eski.eksikler.union(imler.get(ad, ())),
            )
        return kararlar


def _herkese(verilen: object, tur: type, adlar: list[str]) -> Any:
    return dict.fromkeys(adlar, verilen) if isinstance(verilen, tur) else verilen


def _imler(eksikler: Imler | Mapping[str, Imler] | None, adlar: list[str]) -> dict[str, set[str]]:
    def kume(imler: Imler) -> set[str]:
        return set(map(sade, [imler] if isinstance(imler, str | int | float) else imler))

    if not isinstance(eksikler, Mapping):
        return dict.fromkeys(adlar, kume(() if eksikler is None else eksikler))
    for ad in eksikler.keys() - set(adlar):
        raise ValueError(f"'eksikler': {denetim.bilinmeyen(ad, adlar)}")
    return {ad: kume(imler) for ad, imler in eksikler.items()}


def _sozluk(
    secenek: str, verilen: Mapping[str, Any] | None, adlar: list[str], gecerli: Collection[object]
) -> Mapping[str, Any]:
    if verilen is None:
        return {}
    denetim.tur(secenek, verilen, Mapping, repr({adlar[0]: next(iter(gecerli))}))
    for ad, deger in verilen.items():
        if ad not in adlar:
            raise ValueError(f"'{secenek}': {denetim.bilinmeyen(ad, adlar)}")
        if deger not in list(gecerli):
            olanlar = " ya da ".join(map(repr, gecerli))
            raise ValueError(f"'{secenek}' için {olanlar} yazılabilir; verilen: {deger!r}.")
    return verilen
