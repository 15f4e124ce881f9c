"""Ham, etiketsiz satırları, eğitim tablosuna benzeyen bir tabloya çevirmek."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from os import PathLike
from typing import Any

from ..okuma import satirlari_oku
from ..veri import Iz, Veri, eksik_mi, sayi_mi, sozlukler

Satirlar = Iterable[Mapping[str, Any]] | str | PathLike[str]


def kalibi(egitim: Veri) -> Veri:
    """Eğitim tablosunun alanlarını, türlerini ve izini tek bir uydurma satırla saklayan tablo."""
    satir = {ad: _ornek(egitim.sutun(ad)) for ad in egitim.alanlar} | {egitim.etiket: 0}
    kalip = Veri([satir], sutunlar=egitim.sutunlar, etiket=egitim.etiket, hedef=egitim.hedef)
    return kalip.izle(egitim.iz).izle(Iz(gorulenler=frozenset(egitim.kimlikler)))


def _ornek(degerler: Sequence[Any]) -> Any:
    ilk = next((deger for deger in degerler if not eksik_mi(deger)), None)
    if isinstance(ilk, date):
        return type(ilk)(2000, 1, 1)
    return "" if isinstance(ilk, str) else 0 if sayi_mi(ilk) else None


def ham_satirlar(satirlar: Satirlar, kalip: Veri) -> Sequence[Mapping[str, Any]]:
    """Satırları, hangi biçimde verilmiş olurlarsa olsunlar, sözlükler olarak verir."""
    if isinstance(satirlar, str | PathLike):
        return satirlari_oku(satirlar, kalip)
    return sozlukler("satirlar", satirlar)


def alanlari_denetle(satirlar: Sequence[Mapping[str, Any]], adlar: Sequence[str], ne: str) -> None:
    """Alanlardan biri bir satırda yoksa, ikisini de söyleyerek durur."""
    for sira, satir in enumerate(satirlar, start=1):
        if olmayanlar := [ad for ad in adlar if ad not in satir]:
            raise ValueError(
                f"{sira}. satırda, {ne} şu sütunlar yok: {', '.join(map(repr, olmayanlar))}. "
                f"Değeri bilinmiyorsa None yazın. "
                f"Satırdakiler: {', '.join(map(str, list(satir)[:30]))}."
            )


def tabloya(satirlar: Sequence[Mapping[str, Any]], kalip: Veri) -> Veri:
    """Eğitimde olmayan alanlar atılır. Etiket yerine, hiçbir adımın göremediği bir 0 konur."""
    adlar = [ad for ad in kalip.alanlar if ad != kalip.etiket]
    adlar = [ad for ad in adlar if ad in kalip.sutunlar or all(ad in s for s in satirlar)]
    alanlari_denetle(satirlar, kalip.sutunlar, "eğitimde kullanılan")
    temizler = (
        {ad: None if eksik_mi(s[ad]) else s[ad] for ad in adlar} | {kalip.etiket: 0}
        for s in satirlar
    )
    veri = Veri(temizler, sutunlar=kalip.sutunlar, etiket=kalip.etiket, hedef=kalip.hedef)
    return veri.izle(satirlar.iz) if isinstance(satirlar, Veri) else veri
