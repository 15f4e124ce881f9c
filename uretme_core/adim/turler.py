"""Adım türleri: sütun ekleyen, değiştiren ve çıkaran adımlar."""

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from random import Random
from typing import Any

from .. import denetim
from ..veri import Sutun, Veri, secici
from .adim import Adim, Ogren


def oznitelik(ad: str, f: Callable[..., Any], *, ogren: Ogren | None = None) -> Adim:
    """Yeni bir sütun ekleyen adım.

    Sütunun değeri `f(satir)` olur. `ogren` verilirse önce `ogren(egitim)` çağrılır ve sonucu
    her satır için `f(satir, ogrenilen)` çağrısına aktarılır. `f` etiketi göremez ve aynı satıra
    hep aynı değeri vermelidir.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> fark = oznitelik(
    ...     "en_yuksege_fark",
    ...     lambda satir, en_yuksek: en_yuksek - satir["hane"],
    ...     ogren=lambda egitim: max(egitim.sutun("hane")),
    ... )
    >>> hazirla(bol(aboneler()), [fark]).ogrenilenler["en_yuksege_fark"]
    6
    """
    hesapla = _hesaplayici(ad, f, ogren)
    return Adim(ad, lambda veri, ogrenilen: veri.ekle(ad, hesapla(veri, ogrenilen)), ogren)


def oznitelikler(ad: str, f: Callable[..., Any], *, ogren: Ogren | None = None) -> Adim:
    """Birden çok sütun ekleyen adım. `f`, her satır için aynı anahtarları olan bir sözlük verir.

    Sütunların adı `ad_anahtar` olur. Gerisi `oznitelik` ile aynıdır.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> uclar = oznitelikler("okuma", lambda s: {"ilk": s["okuma"][0], "son": s["okuma"][-1]})
    >>> hazirla(bol(aboneler()), [uclar]).egitim.sutunlar[-2:]
    ('okuma_ilk', 'okuma_son')
    """
    hesapla = _hesaplayici(ad, f, ogren)

    def uygula(veri: Veri, ogrenilen: Any) -> Veri:
        sozlukler = hesapla(veri, ogrenilen)
        for i, sozluk in enumerate(sozlukler):
            if not isinstance(sozluk, Mapping) or sozluk.keys() != sozlukler[0].keys():
                raise ValueError(
                    f"'{ad}' adımı her satırda aynı anahtarları olan bir sözlük vermeli; "
                    f"{veri.yer(i)} {sozluk!r} verdi."
                )
        for anahtar in sozlukler[0]:
            veri = veri.ekle(f"{ad}_{anahtar}", tuple(map(itemgetter(anahtar), sozlukler)))
        return veri

    return Adim(ad, uygula, ogren)


def donustur(ad: str, f: Callable[..., Any], *, ogren: Ogren | None = None) -> Adim:
    """Var olan bir sütunun değerlerini değiştiren adım. Argümanları `oznitelik` ile aynıdır.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> litre = donustur("ort_tuketim", lambda satir: round(satir["ort_tuketim"] * 1000))
    >>> hazirla(bol(aboneler()), [litre]).sinama[169]["ort_tuketim"]
    27370
    """
    hesapla = _hesaplayici(ad, f, ogren)

    def uygula(veri: Veri, ogrenilen: Any) -> Veri:
        veri.sutunlarla([ad])  # Böyle bir alan yoksa, hesaba başlamadan durur.
        return veri.degistir(ad, hesapla(veri, ogrenilen))

    return Adim(ad, uygula, ogren)


def kullan(*adlar: str) -> Adim:
    """Satırda zaten duran ham alanları modelin sütunlarına katan adım.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> hazirla(bol(aboneler(ekler=["depozito"])), [kullan("depozito")]).egitim.sutunlar[-1]
    'depozito'
    """
    denetim.sutun_adlari("kullan", adlar)
    return Adim("kullan", lambda veri, _: veri.sutunlarla([*veri.sutunlar, *adlar]))


def cikar(*adlar: str) -> Adim:
    """Sütunları modelden çıkaran adım. Değerler satırda kalır; sonraki adımlar okuyabilir.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> len(hazirla(bol(aboneler()), [cikar("hane", "donem")]).egitim.sutunlar)
    9
    """
    denetim.sutun_adlari("cikar", adlar)

    def uygula(veri: Veri, _: None) -> Veri:
        for ad in veri.sutunlarla(adlar).sutunlar:
            if ad not in veri.sutunlar:
                raise ValueError(f"'{ad}' zaten modelin sütunları arasında değil.")
        return veri.sutunlarla([ad for ad in veri.sutunlar if ad not in adlar])

    return Adim("cikar", uygula)


def sutun_sec(sec: Callable[[Veri], Iterable[str]]) -> Adim:
    """Modelde yalnızca `sec(egitim)` çağrısının adlarını verdiği sütunları bırakan adım.

    >>> from uretme_core import aboneler, bol, hazirla
    >>> hazirla(bol(aboneler()), [sutun_sec(lambda egitim: egitim.sutunlar[:2])]).sinama.sutunlar
    ('ort_tuketim', 'oynaklik')
    """
    denetim.islev("sec", sec)
    return Adim("sutun_sec", Veri.sutunlarla, lambda e: denetim.sutun_adlari("sec", sec(e)))


def gurultu(ad: str = "gurultu", *, tohum: int = 0) -> Adim:
    """Kontrol adımı: 0 ile 1 arasında, hiçbir şeyle ilişkisi olmayan bir sütun ekler.

    Bir satırın değeri `ad` ile `tohum` tarafından belirlenir ve her veri bölmesinde aynı kalır.
    Bir öznitelik bundan iyisini yapamıyorsa katkısı rastlantıyla açıklanabilir.
    """
    denetim.sutun_adlari("ad", [ad])
    anahtar = f"{ad} {denetim.tam_sayi('tohum', tohum, en_az=0)}"

    def uygula(veri: Veri, _: None) -> Veri:
        zar = Random(anahtar)
        sayilar = [zar.random() for _ in range(max(veri.konumlar, default=-1) + 1)]
        return veri.ekle(ad, secici(veri.konumlar)(sayilar))

    return Adim(ad, uygula)


def _hesaplayici(
    ad: str, f: Callable[..., Any], ogren: Ogren | None
) -> Callable[[Veri, Any], Sutun]:
    denetim.sutun_adlari("ad", [ad])
    denetim.islev("f", f)
    if ogren is None:
        return lambda veri, _: veri.hesapla(f, kim=f"'{ad}' adımı")
    denetim.islev("ogren", ogren)
    return lambda veri, ogrenilen: veri.hesapla(lambda s: f(s, ogrenilen), kim=f"'{ad}' adımı")
