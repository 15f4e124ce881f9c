"""Hazırlama adımları. Her adım önce eğitim satırlarından öğrenir, sonra kümelere uygulanır."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from types import MappingProxyType
from typing import Any

from . import denetim
from .bolme import Bolme, dagit
from .rastgele import TOHUM
from .veri import Sutun, Veri, secici

Ogren = Callable[[Veri], Any]


@dataclass(frozen=True, repr=False)
class Adim:
    """Bir hazırlama adımı. Doğrudan değil, `oznitelik` ve kardeşleriyle kurulur."""

    ad: str
    _uygula: Callable[[Veri, Any], Veri]
    _ogren: Ogren | None = None
    _ornekler: bool = False  # sütunları değil, eğitim satırlarını değiştirir
    _sizintili: bool = False

    def __repr__(self) -> str:
        return f"<adım: {self.ad}{' (SIZINTILI)' if self._sizintili else ''}>"


def oznitelik(ad: str, f: Callable[..., Any], *, ogren: Ogren | None = None) -> Adim:
    """Yeni bir sütun ekleyen adım.

    Sütunun değeri `f(satir)` olur. `ogren` verilirse önce `ogren(egitim)` çağrılır ve sonucu
    her satır için `f(satir, ogrenilen)` çağrısına aktarılır. `f` etiketi göremez ve aynı satıra
    hep aynı değeri vermelidir.

    >>> from uretme_core import aboneler, bol
    >>> fark = oznitelik(
    ...     "en_yuksege_fark",
    ...     lambda satir, en_yuksek: en_yuksek - satir["hane"],
    ...     ogren=lambda egitim: max(egitim.sutun("hane")),
    ... )
    >>> hazirla(bol(aboneler()), [fark]).ogrenilenler["en_yuksege_fark"]
    6
    """
    hesapla = _hesaplayici(ad, f, ogren)
    return Adim(ad, lambda veri, ogrenilen: _ekle(veri, ad, hesapla(veri, ogrenilen)), ogren)


def donustur(ad: str, f: Callable[..., Any], *, ogren: Ogren | None = None) -> Adim:
    """Var olan bir sütunun değerlerini değiştiren adım. Argümanları `oznitelik` ile aynıdır.

    >>> from uretme_core import aboneler, bol
    >>> litre = donustur("ort_tuketim", lambda satir: round(satir["ort_tuketim"] * 1000))
    >>> hazirla(bol(aboneler()), [litre]).sinama[169]["ort_tuketim"]
    27370
    """
    hesapla = _hesaplayici(ad, f, ogren)

    def uygula(veri: Veri, ogrenilen: Any) -> Veri:
        veri._gecerli([ad])
        return veri._alanla(ad, hesapla(veri, ogrenilen))

    return Adim(ad, uygula, ogren)


def cikar(*adlar: str) -> Adim:
    """Sütunları modelden çıkaran adım. Değerler satırda kalır; sonraki adımlar okuyabilir.

    >>> from uretme_core import aboneler, bol
    >>> len(hazirla(bol(aboneler()), [cikar("hane", "donem")]).egitim.sutunlar)
    9
    """
    denetim.sutun_adlari("cikar", adlar)

    def uygula(veri: Veri, _: None) -> Veri:
        for ad in veri._gecerli(adlar):
            if ad not in veri.sutunlar:
                raise ValueError(f"'{ad}' zaten modelin sütunları arasında değil.")
        return veri._sutunlarla([ad for ad in veri.sutunlar if ad not in adlar])

    return Adim("cikar", uygula)


def ornekle(sec: Callable[[Veri], Iterable[int]]) -> Adim:
    """Eğitim satırlarını yeniden örnekleyen adım. Ayrılmış kümelere dokunmaz.

    `sec(egitim)`, kalacak satırların konumlarını verir; bir konum birden çok kez geçebilir.

    >>> from uretme_core import aboneler, bol
    >>> yarisi = hazirla(bol(aboneler()), [ornekle(lambda egitim: range(0, len(egitim), 2))])
    >>> len(yarisi.egitim), len(yarisi.sinama)
    (378, 252)
    """
    denetim.islev("sec", sec)

    def uygula(veri: Veri, konumlar: Sequence[int]) -> Veri:
        if not konumlar:
            raise ValueError("'ornekle' adımı hiç satır seçmedi; eğitim kümesi boş kalamaz.")
        for konum in konumlar:
            if denetim.tam_sayi("ornekle: konum", konum, en_az=0) >= len(veri):
                raise ValueError(f"'ornekle': {len(veri)} satır içinde {konum} konumu yok.")
        return veri._alt(konumlar)

    return Adim("ornekle", uygula, lambda egitim: tuple(sec(egitim)), _ornekler=True)


def gurultu(ad: str = "gurultu", *, tohum: int = 0) -> Adim:
    """Kontrol adımı: 0 ile 1 arasında, hiçbir şeyle ilişkisi olmayan bir sütun ekler.

    Bir satırın değeri `ad` ile `tohum` tarafından belirlenir ve her veri bölmesinde aynı kalır.
    Bir öznitelik bundan iyisini yapamıyorsa katkısı rastlantıyla açıklanabilir.
    """
    denetim.sutun_adlari("ad", [ad])
    anahtar = f"{ad} {denetim.tam_sayi('tohum', tohum, en_az=0)}"

    def uygula(veri: Veri, _: None) -> Veri:
        zar = Random(anahtar)
        sayilar = [zar.random() for _ in range(max(veri._sira, default=-1) + 1)]
        return _ekle(veri, ad, secici(veri._sira)(sayilar))

    return Adim(ad, uygula)


def sizdir(adim: Adim) -> Adim:
    """Adımın, ayrılmış satırlar dahil bütün tablodan öğrenen yanlış biçimi.

    Yalnızca sızıntının ne yaptığını göstermek içindir; sonuçları sızıntılı diye işaretlenir.
    Sızdırılan bir `ornekle` adımı bütün satırları örnekler ve tabloyu ondan sonra böler.
    """
    denetim.tur("adim", adim, Adim, "oznitelik(ad, f, ogren=...)")
    if adim._ogren is None:
        raise ValueError(f"'{adim.ad}' adımı hiçbir şey öğrenmiyor; sızdıracağı bir şey yok.")
    return replace(adim, _sizintili=True)


def hazirla(bolme: Bolme, adimlar: Iterable[Adim]) -> Bolme:
    """Adımları sırayla uygular ve yeni bir bölme verir; eldeki bölme değişmez."""
    denetim.tur("bolme", bolme, Bolme, "bol(veri)")
    for adim in adim_listesi("adimlar", adimlar):
        bolme = _adim_at(bolme, adim)
    return bolme


def adim_listesi(ad: str, adimlar: Iterable[Any]) -> list[Adim]:
    """Argümanı, adımlardan oluşan bir listeyse geri verir."""
    if isinstance(adimlar, str | set) or not isinstance(adimlar, Iterable):
        raise TypeError(f"'{ad}' bir adım listesi olmalı; tek bir adım için de [adim] yazın.")
    liste = list(adimlar)
    for sira, adim in enumerate(liste):
        denetim.tur(f"{ad}[{sira}]", adim, Adim, "oznitelik(ad, f)")
    return liste


def _adim_at(bolme: Bolme, adim: Adim) -> Bolme:
    kaynak = Veri._ekli(*bolme._kumeler) if adim._sizintili else bolme.egitim
    ogrenilen, ogrenilenler = None, dict(bolme.ogrenilenler)
    if adim._ogren is not None:
        try:
            ogrenilen = adim._ogren(kaynak)
        except Exception as hata:
            neden = f"{type(hata).__name__}: {hata}"
            raise ValueError(f"'{adim.ad}' adımı öğrenirken hata verdi. {neden}") from hata
        ad, kez = adim.ad, 1
        while ad in ogrenilenler:  # Aynı sütun önce doldurulup sonra ölçeklenmiş olabilir.
            kez += 1
            ad = f"{adim.ad} ({kez})"
        ogrenilenler[ad] = ogrenilen

    kumeler: Sequence[Veri]
    if not adim._ornekler:
        kumeler = [adim._uygula(kume, ogrenilen) for kume in bolme._kumeler]
    elif not adim._sizintili:
        kumeler = [adim._uygula(kaynak, ogrenilen), bolme.dogrulama, bolme.sinama]
    else:
        hepsi = adim._uygula(kaynak, ogrenilen)
        dogrulama, sinama = (len(k) * len(hepsi) // len(kaynak) for k in bolme._kumeler[1:])
        kumeler = dagit(hepsi, len(hepsi) - dogrulama - sinama, dogrulama, TOHUM + 90000)
    sizintili = bolme.sizintili or adim._sizintili
    return Bolme(*kumeler, ogrenilenler=MappingProxyType(ogrenilenler), sizintili=sizintili)


def _hesaplayici(
    ad: str, f: Callable[..., Any], ogren: Ogren | None
) -> Callable[[Veri, Any], Sutun]:
    denetim.sutun_adlari("ad", [ad])
    denetim.islev("f", f)
    if ogren is None:
        return lambda veri, _: veri._hesapla(f"'{ad}' adımı", f)
    denetim.islev("ogren", ogren)
    return lambda veri, ogrenilen: veri._hesapla(f"'{ad}' adımı", lambda s: f(s, ogrenilen))


def _ekle(veri: Veri, ad: str, degerler: Sutun) -> Veri:
    veri._etiket_degil(ad)
    if ad in veri._alanlar:
        raise ValueError(f"'{ad}' sütunu zaten var. Başka bir ad seçin ya da donustur kullanın.")
    return veri._alanla(ad, degerler)._sutunlarla([*veri.sutunlar, ad])
