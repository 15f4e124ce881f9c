"""`oku` ile `incele` ve seçenekleri."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from .. import denetim
from ..tablo import Tablo
from ..veri import Veri
from . import baslik, dosya
from .belirsizlik import Belirsizlik
from .dosya import DosyaSatiri
from .dosya_xlsx import xlsx_kayitlari
from .hucre import sade
from .sutun_turu import HamSutun

Imler = Iterable[str | float]

_TURLER = {"sayi": "sayı", "metin": "metin", "tarih": "tarih"}
_ONDALIKLAR = {",": "virgül", ".": "nokta"}


def oku(
    yol: str | PathLike[str],
    *,
    etiket: str,
    pozitif: str | float | None = None,
    sutunlar: Iterable[str] | None = None,
    turler: Mapping[str, str] | None = None,
    ondalik: str | Mapping[str, str] | None = None,
    ayirici: str | None = None,
    kodlama: str | None = None,
    baslik_satiri: int | None = None,
    sayfa: str | None = None,
    eksikler: Imler | Mapping[str, Imler] | None = None,
) -> Veri:
    """Bir CSV, TSV ya da .xlsx dosyasını okur. `etiket`, iki değer alan sütunun adıdır.

    Model sayı sütunlarını görür; metinler, kodlar ve tarihler ham alan olarak kalır. Eksik değer
    `None` olur. Dosya iki türlü okunabiliyorsa `oku` durur ve gereken seçeneği söyler:

    - `pozitif`: etiketin 1 sayılacak değeri.
    - `sutunlar`: modelin göreceği sütunlar.
    - `turler`: sütun adından `"sayi"`, `"metin"` ya da `"tarih"` türüne bir sözlük.
    - `ondalik`: `","`, `"."` ya da sütun adından bunlara bir sözlük.
    - `ayirici`, `kodlama`: metin dosyasının ayırıcısı ve kodlaması.
    - `baslik_satiri`: sütun adlarının bulunduğu satır; dosyanın ilk satırı 1'dir.
    - `sayfa`: okunacak Excel sayfasının adı.
    - `eksikler`: olağan imlere ek olarak eksik sayılacak yazımların listesi ya da sütun
      adından böyle listelere bir sözlük. Etikete uygulanmaz.
    """
    denetim.tur("etiket", etiket, str, '"supheli"')
    bulunan = _kayitlar(yol, etiket, ayirici, kodlama, baslik_satiri, sayfa)
    okuma = _Okuma(bulunan[0], etiket, pozitif, sutunlar, turler, ondalik, eksikler)
    del bulunan
    alanlar = {ad: okuma.degerler(ad) for ad in okuma.hamlar}
    gorulen = [ad for ad in okuma.secilen if okuma.goruyor(ad, alanlar[ad])]
    etiket = okuma.etiket or etiket
    del okuma  # Tablo kurulurken ham hücreler bellekte yer tutmasın.
    satirlar = (dict(zip(alanlar, satir)) for satir in zip(*alanlar.values()))
    return Veri(satirlar, sutunlar=gorulen, etiket=etiket)


def incele(
    yol: str | PathLike[str],
    *,
    etiket: str | None = None,
    pozitif: str | float | None = None,
    sutunlar: Iterable[str] | None = None,
    turler: Mapping[str, str] | None = None,
    ondalik: str | Mapping[str, str] | None = None,
    ayirici: str | None = None,
    kodlama: str | None = None,
    baslik_satiri: int | None = None,
    sayfa: str | None = None,
    eksikler: Imler | Mapping[str, Imler] | None = None,
) -> Tablo:
    """`oku` işlevinin dosya ve her sütun için vereceği kararları gösterir; seçenekleri aynıdır.

    Belirsiz ya da okunamayan bir sütunda durmaz; sorunu tablonun altına yazar.
    """
    kayitlar, nasil = _kayitlar(yol, etiket, ayirici, kodlama, baslik_satiri, sayfa)
    okuma = _Okuma(kayitlar, etiket, pozitif, sutunlar, turler, ondalik, eksikler)
    notlar = [f"{nasil}; başlık: {kayitlar[0][0]}. satır; {len(kayitlar) - 1} veri satırı"]
    satirlar: list[list[Any]] = []
    for ad, ham in okuma.hamlar.items():
        try:
            degerler = okuma.degerler(ad)
        except ValueError as hata:
            satirlar.append([ad, "belirsiz", None, None, None, None, "aşağıya bakın"])
            notlar.append(str(hata))
            continue
        tur = "etiket" if ad == okuma.etiket else _TURLER[ham.tur]
        ilk = next((deger for deger in degerler if deger is not None), None)
        ornek = " ".join(Tablo.yaz(ilk, ".15g").split())
        ornek = ornek if len(ornek) <= 30 else ornek[:29] + "…"
        im, goruyor = _ONDALIKLAR.get(ham.ondalik), okuma.goruyor(ad, degerler)
        satirlar.append([ad, tur, im, degerler.count(None), ornek, goruyor, ham.aciklama])
    basliklar = ["sütun", "tür", "ondalık", "eksik", "örnek", "model görür", "açıklama"]
    return Tablo(basliklar, satirlar, baslik=Path(yol).name, notlar=notlar)


def basliklari_oku(
    yol: str | PathLike[str],
    *,
    ayirici: str | None = None,
    kodlama: str | None = None,
    baslik_satiri: int | None = None,
    sayfa: str | None = None,
) -> tuple[str, ...]:
    """Sütunların adları; etiket seçilmeden önce gerekir."""
    kayitlar, _ = _kayitlar(yol, None, ayirici, kodlama, baslik_satiri, sayfa)
    return tuple(baslik.sutunlara_ayir(kayitlar[0], kayitlar[1:]))


def _kayitlar(
    yol: str | PathLike[str],
    etiket: str | None,
    ayirici: str | None,
    kodlama: str | None,
    baslik_satiri: int | None,
    sayfa: str | None,
) -> tuple[list[DosyaSatiri], str]:
    """Başlıktan başlayarak dosyanın dolu satırları ve dosyanın nasıl okunduğu."""
    if not isinstance(yol, str | PathLike):
        raise TypeError(f"'yol' bir dosya yolu olmalı; verilenin türü {type(yol).__name__}.")
    if baslik_satiri is not None:
        denetim.tam_sayi("baslik_satiri", baslik_satiri, en_az=1)
    icerik = dosya.baytlar(Path(yol).expanduser())
    if icerik.startswith(b"PK\x03\x04"):
        if ayirici is not None or kodlama is not None:
            raise ValueError("'ayirici' ve 'kodlama' metin dosyaları içindir; bu bir .xlsx.")
        kayitlar, nasil = xlsx_kayitlari(icerik, sayfa)
    elif sayfa is not None:
        raise ValueError("'sayfa' .xlsx dosyaları içindir; bu bir metin dosyası.")
    else:
        kayitlar, nasil = dosya.metin_kayitlari(icerik, kodlama, ayirici, etiket)
    return kayitlar[baslik.basligi_bul(kayitlar, baslik_satiri, etiket) :], nasil


class _Okuma:
    """Dosyanın sütunları ile denetlenmiş seçenekler: `oku` ile `incele` aynı kararları verir."""

    def __init__(
        self,
        kayitlar: list[DosyaSatiri],
        etiket: str | None,
        pozitif: object,
        sutunlar: Iterable[str] | None,
        turler: Mapping[str, str] | None,
        ondalik: str | Mapping[str, str] | None,
        eksikler: Imler | Mapping[str, Imler] | None,
    ) -> None:
        hucreler = baslik.sutunlara_ayir(kayitlar[0], kayitlar[1:])
        adlar, nolar = list(hucreler), [no for no, _ in kayitlar[1:]]
        self.etiket = None if etiket is None else _etiketi_bul(etiket, adlar)
        self._pozitif, self._elle = pozitif, sutunlar is not None
        self.secilen = denetim.sutun_adlari("sutunlar", adlar if sutunlar is None else sutunlar)
        for ad in self.secilen:
            if ad not in hucreler:
                raise ValueError(f"'sutunlar': {denetim.bilinmeyen(ad, adlar)}")
            if self._elle and ad == self.etiket:
                raise ValueError(f"'{ad}' etikettir; öznitelik olarak kullanılamaz.")
        if isinstance(ondalik, str):
            ondalik = dict.fromkeys(adlar, ondalik)
        self._ondalik = _sozluk("ondalik", ondalik, adlar, _ONDALIKLAR)
        turler = _sozluk("turler", turler, adlar, _TURLER)
        imler = _imler(eksikler, adlar)
        imler.pop(self.etiket or "", None)  # Sayı sütunundaki "yok" eksiktir, etiketteki değildir.
        self.hamlar = {
            ad: HamSutun(ad, hucreler[ad], nolar, turler.get(ad), imler.get(ad, ())) for ad in adlar
        }
        kesinler = {ham.kesin_ondalik() for ham in self.hamlar.values()} - {None}
        self._dosyanin_ondaligi = kesinler.pop() if len(kesinler) == 1 else None

    def degerler(self, ad: str) -> tuple[Any, ...]:
        if ad == self.etiket:
            return self.hamlar[ad].etiketler(self._pozitif)
        return self.hamlar[ad].degerler(self._ondalik.get(ad), self._dosyanin_ondaligi)

    def goruyor(self, ad: str, degerler: tuple[Any, ...]) -> bool:
        if self._elle:
            return ad in self.secilen
        dolu = any(deger is not None for deger in degerler)
        return ad != self.etiket and self.hamlar[ad].tur == "sayi" and dolu


def _etiketi_bul(etiket: str, adlar: list[str]) -> str:
    uyanlar = [etiket] if etiket in adlar else [ad for ad in adlar if sade(ad) == sade(etiket)]
    if len(uyanlar) != 1:
        raise Belirsizlik(f"'etiket': {denetim.bilinmeyen(etiket, adlar)}", "etiket", None, adlar)
    return uyanlar[0]


def _imler(eksikler: Imler | Mapping[str, Imler] | None, adlar: list[str]) -> dict[str, set[str]]:
    def kume(imler: Imler) -> set[str]:
        return set(map(sade, [imler] if isinstance(imler, str | int | float) else imler))

    if not isinstance(eksikler, Mapping):
        return dict.fromkeys(adlar, kume(() if eksikler is None else eksikler))
    for ad in eksikler.keys() - set(adlar):
        raise ValueError(f"'eksikler': {denetim.bilinmeyen(ad, adlar)}")
    return {ad: kume(imler) for ad, imler in eksikler.items()}


def _sozluk(
    secenek: str, verilen: Mapping[str, str] | None, adlar: list[str], gecerli: Mapping[str, str]
) -> Mapping[str, str]:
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
