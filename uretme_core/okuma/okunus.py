"""Bir dosyayı okurken verilen kararlar. Tabloyla birlikte taşınır, yeni satırlara uygulanırlar."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from numbers import Real
from typing import Any, NamedTuple

from .. import denetim
from ..veri import Veri
from .hucre import Hucre


@dataclass(frozen=True)
class SutunKarari:
    """Bir sütunun nasıl okunacağı. Boş bırakılan bir karar, hücrelere bakılarak verilir."""

    tur: str = ""
    ondalik: str = ""
    birim: str | None = None  # boş metin: sayılar birimsiz
    ay_once: bool = False
    saatli: bool | None = None
    basamak: int = 0  # rakamlardan oluşan kodlar, baştaki sıfırlarla bu boya tamamlanır
    eksikler: frozenset[str] = frozenset()
    oldugu_gibi: bool = False  # NA gibi olağan imler de metin sayılır


@dataclass(frozen=True)
class EtiketKarari:
    """Etiketin 1 ve 0 sayılan değerleri. `negatif` yoksa öbür bütün değerler 0'dır."""

    pozitif: str
    negatif: str | None


@dataclass(frozen=True)
class Okunus:
    """Bir dosyanın bütün kararları; `veri.iz.okunus` içinde durur."""

    sutunlar: tuple[tuple[str, SutunKarari], ...]
    etiket: EtiketKarari | SutunKarari | None  # Sayısal bir etiket, bir sütun gibi okunur.


class Okunan(NamedTuple):
    """Bir sütunun her farklı hücresinin değeri, verilen karar ve kararın kısa açıklaması."""

    degerler: Mapping[Hucre, Any]
    karar: SutunKarari
    aciklama: str = ""


def okunusu(veri: Veri) -> Okunus:
    """Tablonun kararları. Dosyadan gelmediyse, değerlerinin türlerinden çıkarılırlar."""
    denetim.tur("gibi", veri, Veri, "egitim")
    if isinstance(veri.iz.okunus, Okunus):
        return veri.iz.okunus
    alanlar = (ad for ad in veri.alanlar if ad != veri.etiket)
    return Okunus(tuple((ad, _karar(veri.sutun(ad))) for ad in alanlar), None)


def _karar(degerler: Sequence[Any]) -> SutunKarari:
    if not (dolular := [d for d in degerler if d is not None]):
        return SutunKarari()
    if all(isinstance(d, Real) for d in dolular):
        return SutunKarari("sayi", birim="")
    if all(isinstance(d, date) for d in dolular):
        return SutunKarari("tarih", saatli=isinstance(dolular[0], datetime))
    if all(isinstance(d, str) for d in dolular):
        return SutunKarari("metin", basamak=kod_boyu(dolular))
    return SutunKarari()


def kod_boyu(metinler: Sequence[str]) -> int:
    """Rakamlardan oluşan kodların sıfırlarla tamamlandığı boy; böyle bir düzen yoksa 0.

    >>> kod_boyu(["06", "34", "100"]), kod_boyu(["6", "06"]), kod_boyu(["Van"])
    (2, 0, 0)
    """
    kodlar = [metin for metin in metinler if metin.isdecimal()]
    boy = min(map(len, kodlar), default=0)
    return boy if all(kodu_tamamla(kod, boy) == kod for kod in kodlar) else 0


def kodu_tamamla(metin: str, boy: int) -> str:
    """Excel'in 6 yaptığı 06 kodunu eski boyuna getirir."""
    return metin.lstrip("0").zfill(boy) if boy and metin.isdecimal() else metin
