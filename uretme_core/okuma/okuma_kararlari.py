"""Bir dosyayı okurken verilen kararlar. Tabloyla birlikte taşınır, yeni satırlara uygulanırlar."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from .. import denetim
from ..veri import Veri
from .hucre_yazimi import Hucre


@dataclass(frozen=True)
class SutunKarari:
    """Bir sütunun nasıl okunacağı. Boş bırakılan bir karar, hücrelere bakılarak verilir."""

    tur: str = ""
    ondalik: str = ""
    birim: str | None = None  # boş metin: sayılar birimsiz
    ay_once: bool | None = None
    son_yil: int | None = None  # iki basamaklı bir yılın olabileceği en geç yıl
    saatli: bool | None = None
    basamak: int = 0  # rakamlardan oluşan kodlar, baştaki sıfırlarla bu boya tamamlanır
    eksikler: frozenset[str] = frozenset()
    yerine: tuple[tuple[str, Hucre], ...] = ()  # bir yazım ve onun yerine okunacak hücre
    oldugu_gibi: bool = False  # NA gibi olağan imler de metin sayılır


@dataclass(frozen=True)
class EtiketKarari:
    """Etiketin 1 ve 0 sayılan değerleri. `negatif` yoksa öbür bütün değerler 0'dır."""

    pozitif: str
    negatif: str | None
    yazimlar: tuple[str, ...] = field(default=(), compare=False)  # eğitim dosyasındaki sınıflar


@dataclass(frozen=True)
class Okunus:
    """Bir dosyanın bütün kararları; `veri.iz.okunus` içinde durur."""

    sutunlar: tuple[tuple[str, SutunKarari], ...]
    etiket: EtiketKarari | SutunKarari | None  # Sayısal bir etiket, bir sütun gibi okunur.
    yol: Path | None = field(default=None, compare=False)  # Tahminler onun üstüne yazılmaz.


class Okunan(NamedTuple):
    """Bir sütunun her farklı hücresinin değeri, verilen karar ve kararın kısa açıklaması."""

    degerler: Mapping[Hucre, Any]
    karar: SutunKarari
    aciklama: str = ""
    notu: str = ""  # okurun görmeden geçmemesi gereken bir yorum; rapora da girer, satır içermez


def okunusu(veri: Veri) -> Okunus:
    """Tablonun kararları. Dosyadan gelmediyse, değerlerinin türlerinden çıkarılırlar."""
    denetim.tur("gibi", veri, Veri, "egitim")
    if isinstance(veri.iz.okunus, Okunus):
        return veri.iz.okunus
    alanlar = (ad for ad in veri.alanlar if ad != veri.etiket)
    return Okunus(tuple((ad, degerlerin_karari(veri.sutun(ad))) for ad in alanlar), None)


def degerlerin_karari(degerler: Sequence[Any]) -> SutunKarari:
    """Türü belli değerlerin gösterdiği karar."""
    if not (dolular := [d for d in degerler if d is not None]):
        return SutunKarari()
    if all(isinstance(d, Real) for d in dolular):
        return SutunKarari("sayi", birim="")
    if all(isinstance(d, date) for d in dolular):
        return SutunKarari("tarih", saatli=any(isinstance(d, datetime) for d in dolular))
    if all(isinstance(d, str) for d in dolular):
        return SutunKarari("metin", basamak=kod_boyu(dolular))
    return SutunKarari()


def kod_boyu(metinler: Sequence[str]) -> int:
    """Rakamlardan oluşan kodların sıfırlarla tamamlandığı boy; böyle bir düzen yoksa 0.

    >>> kod_boyu(["06", "34", "100"]), kod_boyu(["6", "06"]), kod_boyu(["34", "Van"])
    (2, 0, 0)
    """
    kodlar = [metin for metin in metinler if metin.isdecimal()]
    boylar = {len(kod) for kod in kodlar if kod.startswith("0") and kod != "0"}
    return min(boylar) if boylar == {min(map(len, kodlar), default=0)} else 0
