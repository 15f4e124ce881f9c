"""Bir adayı bir katta ölçmek. Bu iş, başka bir süreçte ya da makinede de çalışabilir."""

from collections.abc import Sequence
from functools import partial
from inspect import signature
from math import isfinite
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.base import clone, is_classifier
from sklearn.model_selection import cross_validate

from ..model import DisModel, atilanlar, gizlenenler
from ..model.dis_model import grupla_boler
from ..olcum import Bulgu, Kayit, en_bagli, olculmeyenler
from .adaylar import Aday
from .puanlama import POZITIF_ISTEYENLER, katmanlar, puanlayici_kur
from .tanilar import ornek_tablo

ORNEK_SATIR = 500  # Uyarılar için, ilk katlarda en çok bu kadar satırın tahminine bakılır.


class Deneme(NamedTuple):
    puan: float
    ornek: Kayit | None = None
    bulgular: Sequence[Bulgu] = ()
    en_bagli: tuple[str, ...] = ()


class Ortam(NamedTuple):
    """Bütün adaylar ve katlar için aynı olanlar. `gruplar`, satırların grup numaralarıdır."""

    X: pd.DataFrame
    y: Any
    gizliler: Sequence[str]
    gruplar: Any
    puanlayici: Any
    agirliklar: Any
    ileriye: bool


def dene(aday: Aday, ortam: Ortam, kat: tuple[Any, Any], sira: int) -> Deneme:
    """Puanı `cross_validate` verir. Eğitilmiş model burada kalır; geriye küçük bir özet döner."""
    X, y, gizliler, gruplar, puanlayici, agirliklar, ileriye = ortam
    model, girdi = aday.kur(X, gizliler)
    model = _ic_ayarlarla(aday.yer, model, y, gruplar, kat[0])
    ekler, ayarlar = {}, {}
    if agirliklar is not None:
        *_, (onek, son) = katmanlar(model)
        if not any(
            p.name == "sample_weight" or p.kind is p.VAR_KEYWORD
            for p in signature(son.fit).parameters.values()
        ):
            raise ValueError(
                f"{aday.yer}: {type(son).__name__} ağırlıkla eğitilemez. Başka bir model seçin ya "
                "da 'params' vermeyin."
            )
        ekler, ayarlar = {f"{onek}sample_weight": agirliklar}, {"enable_metadata_routing": False}
        puanlayici = partial(puanlayici, sample_weight=agirliklar[kat[1]])
    try:
        with config_context(**ayarlar):
            sonuc = cross_validate(
                model,
                girdi,
                y,
                cv=[kat],
                scoring=puanlayici,
                params=ekler,
                return_estimator=True,
                error_score="raise",
            )
    except Exception as hata:
        raise ValueError(
            f"{aday.yer}, {sira}. bölme: model eğitilemedi ya da puanlanamadı.{_ipucu(girdi)} "
            f"{type(hata).__name__}: {hata}"
        ) from hata
    if "test_score" not in sonuc or not isfinite(puan := float(sonuc["test_score"][0])):
        raise ValueError(
            f"{aday.yer}, {sira}. bölme: 'scoring' tek ve sonlu bir sayı vermedi. Bir kata tek "
            "bir sınıf ya da tek bir satır düşmüş olabilir; 'cv' ile kat sayısını azaltın."
        )
    if sira > 5:
        return Deneme(puan)
    egitilmis, egitim = sonuc["estimator"][0], _seyrelt(kat[0])
    ayrilan = kat[1][:ORNEK_SATIR] if ileriye else _seyrelt(kat[1])
    ornek = Kayit(*_tahminler(egitilmis, girdi.iloc[ayrilan], y.iloc[ayrilan]), puan, False)
    if sira > 1:
        return Deneme(puan, ornek)
    gorulen = girdi.iloc[egitim]
    if aday.donusturucu is not None:
        gorulen, egitilmis = egitilmis[0].transform(gorulen), egitilmis[1]
    etiketler = np.array(_sayilar(egitilmis, y.iloc[egitim]))
    veri = ornek_tablo(gorulen, etiketler, is_classifier(egitilmis))
    atilan = atilanlar(egitilmis, veri.sutunlar)
    yeniler = [ad for ad in veri.sutunlar if ad not in X or ad in gizliler]
    kullanilan = [ad for ad in veri.sutunlar if ad not in atilan]
    bulgular = [
        Bulgu("ölçek", (ad,), adaylar=(aday.ad,), ek="boru hattında StandardScaler")
        for ad in gizlenenler(DisModel(aday.model), veri, yeniler, len(kat[0]))
    ]
    bulgular += olculmeyenler("ulaşmayan", aday.ad, yeniler, atilan)
    return Deneme(puan, ornek, bulgular, en_bagli(veri.sutunlarla(kullanilan)))


def _ic_ayarlarla(ad: str, model: Any, y: Any, hepsi: Any, egitim: Any) -> Any:
    """Modelin içindeki aramalar da satırların gruplarını ve pozitif sınıfı bilsin."""
    ayarlar = {}
    for ayar, deger in model.get_params().items():
        if ayar.endswith("scoring") and isinstance(deger, str) and deger in POZITIF_ISTEYENLER:
            ayarlar[ayar] = puanlayici_kur(deger, y)
        elif grupla_boler(deger):
            if hepsi is None:
                raise ValueError(
                    f"{ad}: modelin içindeki {type(deger).__name__} satırların gruplarını "
                    "istiyor. Grupları taşıyan sütunun adını 'grup' ile verin."
                )
            gruplar = pd.factorize(hepsi[egitim], sort=True)[0]
            try:
                ayarlar[ayar] = list(deger.split(gruplar, y.iloc[egitim], gruplar))
            except ValueError as hata:
                raise ValueError(
                    f"{ad}: modelin içindeki {type(deger).__name__}, eğitime kalan "
                    f"{gruplar.max() + 1} grubu bölemedi. scikit-learn'ün iletisi: {hata}"
                ) from hata
    return clone(model).set_params(**ayarlar) if ayarlar else model


def _seyrelt(konumlar: Any) -> Any:
    return konumlar[:: -(-len(konumlar) // ORNEK_SATIR)]


def _sayilar(egitilmis: Any, etiketler: Any) -> list[float]:
    if not is_classifier(egitilmis):
        return list(map(float, etiketler))
    return list(map(int, pd.Index(egitilmis.classes_).get_indexer(etiketler)))


def _tahminler(egitilmis: Any, X: pd.DataFrame, y: Any) -> tuple[list[float], list[float]]:
    if hasattr(egitilmis, "predict_proba") and len(egitilmis.classes_) == 2:
        return _sayilar(egitilmis, y), egitilmis.predict_proba(X)[:, 1].clip(0, 1).tolist()
    return _sayilar(egitilmis, y), _sayilar(egitilmis, egitilmis.predict(X))


def _ipucu(X: pd.DataFrame) -> str:
    """Modellerin en sık reddettiği değerlerin bulunduğu sütunlar."""
    if X.columns.empty:
        return " Modelin göreceği sütun yok; cerceve.assign(sabit=1) ile bir tane ekleyin."
    sayisal = X.select_dtypes(["number", "bool"], exclude="timedelta")
    kusurlar = {
        "Sayı olmayan": [ad for ad in X.columns if ad not in sayisal],
        "Boşluğu olan": [ad for ad in X.columns if X[ad].isna().any()],
        "Sonsuz değeri olan": [ad for ad in sayisal.columns if np.isinf(X[ad].astype(float)).any()],
    }
    return "".join(f" {ne} sütunlar: {', '.join(a[:8])}." for ne, a in kusurlar.items() if a)
