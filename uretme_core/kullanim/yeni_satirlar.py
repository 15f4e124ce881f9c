"""Ham, etiketsiz satırları, eğitim tablosuna benzeyen bir tabloya çevirmek."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any

from .. import denetim
from ..okuma import Secenekler, etiketsiz_ac
from ..okuma.hucre_yazimi import KOD
from ..veri import Gozlem, Iz, Veri, eksik_mi, sade, sayi_mi, sozlukler
from ..yazma import yazim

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


class YeniSatirlar:
    """Sözlükler, bir tablo ya da bir DataFrame olarak verilmiş satırlar."""

    def __init__(self, satirlar: Any) -> None:
        self.satirlar = sozlukler("satirlar", satirlar)
        okunus = satirlar.iz.okunus if isinstance(satirlar, Veri) else None
        self.yol: Path | None = okunus and okunus.yol

    def verilenler(self, ad: str, gozlem: Gozlem) -> Sequence[Any]:
        """Bir alanın, tahminlerin yanına yazılacak değerleri."""
        alanlari_denetle(self.satirlar, [ad], "'alanlar' içinde istenen")
        return [satir[ad] for satir in self.satirlar]

    def denetle(self, gozlem: Gozlem) -> None:
        """Kullanılan bir alan okunamadıysa durur."""

    def notlar(self, gozlem: Gozlem) -> list[str]:
        """Dosyayı ve kullanılan alanları okurken yapılanlar."""
        return []


class YeniDosya(YeniSatirlar):
    """Eğitim dosyası gibi okunan satırlar. Kullanılmayan bir sütunun sorunu kimseyi durdurmaz."""

    def __init__(self, yol: Path, kalip: Veri, secenekler: Secenekler) -> None:
        self._cozum = cozum = etiketsiz_ac(yol, kalip, secenekler)
        self._hatalar: dict[str, ValueError] = {}
        self._alanlar: dict[str, Sequence[Any]] = {}
        bilinenler = {*kalip.alanlar} - {kalip.etiket}
        for ad in filter(bilinenler.__contains__, cozum.adlar):
            try:
                self._alanlar[ad] = cozum.degerler(ad)
            except ValueError as hata:
                self._alanlar[ad], self._hatalar[ad] = [None] * len(cozum.nolar), hata
        satirlar = zip(cozum.nolar, *self._alanlar.values())
        super().__init__([dict(zip(self._alanlar, satir)) for _, *satir in satirlar])
        self.yol = yol.resolve()

    def verilenler(self, ad: str, gozlem: Gozlem) -> Sequence[Any]:
        """Yalnızca modelin kullandığı ya da yazımı hiç değişmeyecek bir sütun sayıya çevrilir."""
        if ad not in (adlar := self._cozum.adlar):  # Sütun, eğitimdeki yazımını almış olabilir.
            if not (ayni := [oteki for oteki in adlar if sade(oteki) == sade(ad)]):
                raise ValueError(f"'alanlar': {denetim.bilinmeyen(ad, adlar)}")
            ad = ayni[0]
        yazilanlar, degerler = self._cozum.yazilanlar(ad), self._alanlar.get(ad)
        if degerler is None or ad in self._hatalar:
            return yazilanlar
        if ad in gozlem.okunanlar and not any(KOD.fullmatch(str(y)) for y in yazilanlar):
            return degerler
        return degerler if all(map(_ayni_yazilir, degerler, yazilanlar)) else yazilanlar

    def denetle(self, gozlem: Gozlem) -> None:
        for ad, hata in self._hatalar.items():
            if ad in gozlem.okunanlar:
                raise hata from None

    def notlar(self, gozlem: Gozlem) -> list[str]:
        notlar = (notu for ad, notu in self._cozum.sutun_notlari.items() if ad in gozlem.okunanlar)
        return [*self._cozum.dosya_notlari, *notlar]


def _ayni_yazilir(deger: Any, yazilan: Any) -> bool:
    if deger is None or isinstance(deger, str):
        return bool(deger == yazilan)
    return not isinstance(yazilan, str) or yazim(deger) == yazilan


def yeni_satirlar(satirlar: Satirlar, kalip: Veri, secenekler: Mapping[str, Any]) -> YeniSatirlar:
    """`secenekler`, satırlar bir dosyadaysa onu okumak içindir."""
    for ad in secenekler:
        if ad not in Secenekler.adlar():
            raise TypeError(
                f"{ad!r} diye bir seçenek yok. Olanlar: {', '.join(Secenekler.adlar())}."
            )
    if isinstance(satirlar, str | PathLike):
        return YeniDosya(denetim.yol(satirlar), kalip, Secenekler(**secenekler))
    if secenekler:
        raise TypeError(
            f"{next(iter(secenekler))!r} yalnızca bir dosyanın yoluyla birlikte verilir."
        )
    return YeniSatirlar(satirlar)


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
