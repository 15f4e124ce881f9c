"""Taban Çizgisi dersinin öz denetimleri."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import ge, gt, le, lt
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..model import Dugum, agac
from ..olcum import olc
from ..ozdenetim import alistirma
from ..veri import bol
from . import kiyas
from .kiyas import Islev

Kosul = Callable[[Any, Any], Any]


def _gini(supheli: int, abone: int) -> float:
    return 2 * (supheli / abone) * (1 - supheli / abone)


@alistirma
def denetle_1(yanit: object) -> None:
    basta, evet, hayir = _gini(8, 20), _gini(2, 12), _gini(6, 8)
    kalan = (12 * evet + 8 * hayir) / 20
    kiyas.sayi(
        yanit,
        basta - kalan,
        pay=0.001,
        ipucu="Şüpheli oranı başta 8/20, yanlarda 2/12 ve 6/8. Sonucu en az üç basamakla yazın.",
        yanlislar={
            "İki yan aynı büyüklükte değil; her yanı abone sayısı kadar sayın.": (
                basta - (evet + hayir) / 2
            ),
            "Bu, sorudan sonra kalan safsızlık. Onu baştaki safsızlıktan çıkarın.": kalan,
            "Bu, baştaki safsızlık. Sorunun onu ne kadar azalttığını bulun.": basta,
            "Çıkarmayı ters yaptınız; kazanç, safsızlıktaki azalmadır.": kalan - basta,
            "Safsızlığın formülündeki 2 çarpanı eksik.": (basta - kalan) / 2,
        },
    )


def _in(dugum: Any, satir: Mapping[str, Any], *, sola: Kosul = lt, soru: int = 99) -> Any:
    if dugum.sutun is None or soru == 0:
        return dugum.oran
    dal = dugum.sol if sola(satir[dugum.sutun], dugum.esik) else dugum.sag
    return _in(dal, satir, sola=sola, soru=soru - 1)


@alistirma
def denetle_2(olasilik_ver: Islev) -> None:
    bolme = bol(aboneler())
    kok = agac().egit(bolme.egitim)
    kucuk = Dugum(10, 0.4, "oynaklik", 10, Dugum(5, 0.0), Dugum(5, 0.8))
    girdiler: list[tuple[Any, ...]] = [(kucuk, {"oynaklik": deger}) for deger in (19, 3, 10)]
    girdiler += [(kok, satir) for satir in bolme.dogrulama]
    girdiler.append((Dugum(4, 0.25), {"oynaklik": 3}))
    kiyas.islev(
        olasilik_ver,
        _in,
        girdiler,
        ipucu="Sütunu None olan bir düğüme varana kadar inin ve o düğümün oranını verin.",
        yanlislar={
            "Değeri eşiğe eşit olan abone sağa gider; soru 'küçük mü?' diye sorulur.": (
                partial(_in, sola=le)
            ),
            "Dallar ters: değeri eşikten küçük olan abone sola gider.": partial(_in, sola=ge),
            "Tek soruda durmayın; bir yaprağa varana kadar inin.": partial(_in, soru=1),
            "Bu, kökün oranı. Önce bir yaprağa inin.": partial(_in, soru=0),
            "0 ya da 1 olan tahmini değil, yaprağın oranını verin.": lambda d, s: _in(d, s) > 0.5,
        },
        hatalar={
            KeyError: "Yaprakta soru yoktur; önce dugum.sutun değeri None mı diye bakın. "
            "Abonenin değeri satir[dugum.sutun] diye okunur.",
            Neden.NONE: "Yaprağın sorusu ve dalı yoktur; oraya varınca durun. Fonksiyon kendini "
            "çağırıyorsa sonucu return ile verdiğinize de bakın.",
            AttributeError: "Düğümün alanları sutun, esik, oran, sol ve sag.",
        },
    )


def _getiri(
    etiketler: Sequence[int],
    olasiliklar: Sequence[float],
    esik: float,
    *,
    yakalanan: int = 3,
    bos: int = -1,
    denetlenir: Kosul = gt,
) -> int:
    denetlenenler = (y for y, p in zip(etiketler, olasiliklar) if denetlenir(p, esik))
    return sum(yakalanan if y else bos for y in denetlenenler)


@alistirma
def denetle_3(net_getiri: Islev) -> None:
    olcum = olc(bol(aboneler()), kume="dogrulama")
    girdiler: list[tuple[Any, ...]] = [
        ([1, 0, 1, 0], [0.9, 0.7, 0.4, 0.2], esik) for esik in (0.5, 0.3, 0.7, 1.0)
    ]
    girdiler += [(olcum.etiketler, olcum.olasiliklar, esik) for esik in (0.5, 0.25)]
    kiyas.islev(
        net_getiri,
        _getiri,
        girdiler,
        ipucu="Yalnızca denetlenen aboneleri sayın; denetlenmeyenin getirisi de bedeli de yoktur.",
        yanlislar={
            "Şüpheli çıkan abonenin denetimi de 1 birime mal olur.": partial(_getiri, yakalanan=4),
            "Boş denetimlerin bedelini de çıkarın.": partial(_getiri, bos=0),
            "Denetimlerin bedeli hesaba girmemiş.": partial(_getiri, yakalanan=4, bos=0),
            "Olasılığı eşiğe eşit olan abone denetlenmez.": partial(_getiri, denetlenir=ge),
            "Hep aynı eşiği değil, verilen eşiği kullanın.": lambda y, p, _: _getiri(y, p, 0.5),
        },
    )


def _taban(egitim: Any, dogrulama: Any) -> Any:
    return (dogrulama["supheli"] == egitim["supheli"].value_counts().idxmax()).mean()


@alistirma
def denetle_4(taban_dogrulugu: Islev) -> None:
    import pandas as pd

    df = pd.read_csv(csv_yolu("aboneler"))
    ilk, son = df.iloc[:900], df.iloc[:899:-1]
    ters_ilk, ters_son = (yan.assign(supheli=1 - yan["supheli"]) for yan in (ilk, son))
    kiyas.islev(
        taban_dogrulugu,
        _taban,
        [(ilk, son), (ters_ilk, ters_son), (ters_ilk, son)],
        pay=1e-4,
        ipucu="En sık etiketi eğitimde bulun, sonra doğrulamada o etiketin oranını hesaplayın.",
        yanlislar={
            "En sık etiketi doğrulamadan değil, eğitimden öğrenin.": lambda _, d: _taban(d, d),
            "Bu, eğitimdeki doğruluk. Doğrulama satırlarında ölçün.": lambda e, _: _taban(e, e),
            "En sık etiket her tabloda 0 değildir; onu eğitim tablosundan bulun.": (
                lambda _, d: 1 - d["supheli"].mean()
            ),
            "Bu, şüpheli oranı. Doğru bilinen satırların oranı soruluyor.": (
                lambda _, d: d["supheli"].mean()
            ),
            "Bu, doğru bilinenlerin sayısı. Onu doğrulamanın satır sayısına bölün.": (
                lambda e, d: _taban(e, d) * len(d)
            ),
            "Eğitimin değil, doğrulamanın satır sayısına bölün.": (
                lambda e, d: _taban(e, d) * len(d) / len(e)
            ),
            "Yüzde değil, 0 ile 1 arasında bir oran verin.": lambda e, d: 100 * _taban(e, d),
            "value_counts().max() en sık etiketi değil, kaç kez geçtiğini verir.": lambda e, d: 0,
        },
    )
