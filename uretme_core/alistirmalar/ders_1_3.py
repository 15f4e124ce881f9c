"""Kapasite dersinin öz denetimleri."""

from functools import cache, partial
from statistics import fmean
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..model import agac, lojistik
from ..model.lojistik_regresyon import Dogrusal
from ..olcum import Karsilastirma, Katki, auc, capraz_dogrula
from ..ozdenetim import alistirma
from ..veri import bol
from . import kiyas


@alistirma
def denetle_1(tavan: kiyas.Islev) -> None:
    bolme = bol(aboneler())
    gercekler = list(lojistik().egit(bolme.egitim).olasiliklar(bolme.dogrulama))
    kiyas.islev(
        tavan,
        lambda ps: fmean(max(p, 1 - p) for p in ps),
        [([0.9, 0.7],), ([0.1, 0.3],), ([0.1, 0.5, 0.7],), ([0.0, 1.0],), ([0.5],), (gercekler,)],
        ipucu="Her abonede daha olası etiketin tutma olasılığını bulun; sonra ortalama alın.",
        yanlislar={
            "Olasılık yarıdan küçükse 0 denir; bu tahmin p değil, 1 − p olasılıkla tutar.": fmean,
            "Önce her abone için seçin, sonra ortalama alın; tersi taban çizgisini verir.": (
                lambda ps: max(fmean(ps), 1 - fmean(ps))
            ),
            "Bu, yanılma olasılığı; tutma olasılığını arıyoruz.": (
                lambda ps: fmean(min(p, 1 - p) for p in ps)
            ),
            "Bu, doğru bilinmesi beklenen abone sayısı; onu abone sayısına bölün.": (
                lambda ps: sum(max(p, 1 - p) for p in ps)
            ),
        },
    )


@alistirma
def denetle_2(yanit: Any) -> None:
    bolme = bol(aboneler())
    model, abone = lojistik().egit(bolme.egitim), bolme.dogrulama[0]
    assert isinstance(model, Dogrusal)
    toplam = model.sabit + sum(w * abone[ad] for ad, w in model.katsayilar.items())
    katsayi, tuketim = model.katsayilar["ort_tuketim"], abone["ort_tuketim"]
    kiyas.sayi(
        yanit,
        tuketim - toplam / katsayi,
        pay=0.1,
        ipucu="Toplamı sıfıra getiren tüketimi arayın ve bir ondalık basamakla yazın.",
        yanlislar={
            "Bu, gereken artış. Abonenin şimdiki tüketimini de ekleyin.": -toplam / katsayi,
            "Toplam eksi, katsayı artı; öyleyse tüketim azalmamalı, artmalı.": (
                tuketim + toplam / katsayi
            ),
            "Yarı olması gereken toplam değil, olasılıktır; o sırada toplam sıfırdır.": (
                tuketim + (0.5 - toplam) / katsayi
            ),
        },
    )


@cache
def _ilk_tekrar() -> Karsilastirma:
    adaylar = {
        "doğru": [agac(derinlik=20, yaprak=5)],
        "sabit": [agac(derinlik=20, yaprak=30)],
        "dersin ağacı": [agac()],
    }
    return capraz_dogrula(bol(aboneler()), adaylar, taban=[agac(derinlik=20)], tekrarlar=[1])


@alistirma
def denetle_3(yaprak_katkisi: kiyas.Islev) -> None:
    """Süreyi kısa tutmak için yalnızca ilk tekrarın katlarını yeniden ölçer."""
    assert callable(yaprak_katkisi), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    bulunan = yaprak_katkisi(5)
    assert not isinstance(bulunan, Karsilastirma), (
        "Bütün sonucu değil, adayın katkısını verin: sonuc[ad]."
    )
    assert isinstance(bulunan, Katki), "Adayın katkısını, yani sonuc[ad] değerini return ile verin."
    ilk = _ilk_tekrar()
    kat = len(ilk["doğru"].once)
    once, sonra = bulunan.once[:kat], bulunan.sonra[:kat]
    auc_ile = ilk.olcutle(auc)
    if once in (auc_ile["doğru"].once, auc_ile["dersin ağacı"].sonra):
        ilk = auc_ile
    assert once != ilk["dersin ağacı"].sonra, (
        "Karar öncesi çizgi dersin ağacı kalmış; derinliği 20 olan ağacı 'taban' ile verin."
    )
    assert once == ilk["doğru"].once, (
        "bol(aboneler()) bölmesinde, derinliği 20 olan ağaca karşı çapraz doğrulama yapın; "
        "katları ve tekrarları değiştirmeyin. Ölçüt doğruluk ya da AUC olmalı."
    )
    assert sonra != ilk["sabit"].sonra, "30 yazmak yerine fonksiyonun 'yaprak' argümanını kullanın."
    assert sonra == ilk["doğru"].sonra, (
        "Adayın da derinliği 20 olmalı; yalnızca 'yaprak' değişiyor."
    )
    assert len(bulunan.katkilar) >= 25, "Bu kadar az tekrar yetmez; beş tekrarla ölçün."


def _iki_puan(df: Any, derinlik: int | None, **capraz: Any) -> tuple[float, float]:
    """Eğitimdeki ve katlardaki doğruluk. `capraz`, `cross_val_score` seçeneklerini değiştirir."""
    from sklearn.model_selection import RepeatedKFold, cross_val_score
    from sklearn.tree import DecisionTreeClassifier

    X, y = df[["ort_tuketim", "oynaklik", "hane"]].to_numpy(), df["supheli"].to_numpy()
    model = DecisionTreeClassifier(max_depth=derinlik, random_state=0)
    capraz.setdefault("cv", RepeatedKFold(n_splits=5, n_repeats=2, random_state=0))
    return model.fit(X, y).score(X, y), cross_val_score(model, X, y, **capraz).mean()


@alistirma
def denetle_4(iki_puan: kiyas.Islev) -> None:
    import pandas as pd

    df = pd.read_csv(csv_yolu("aboneler"))
    sirali, karisik = df.head(300).sort_values("ort_tuketim", kind="stable"), df.iloc[::-4]
    kiyas.islev(
        iki_puan,
        _iki_puan,
        [(sirali, 2), (karisik, 7)],
        pay=0.0051,  # İki basamağa yuvarlanmış bir yanıt da doğrudur.
        ipucu="İki sayı verin: eğitimdeki doğruluk ve kat puanlarının mean() ile alınmış "
        "ortalaması. Fonksiyona verilen df'nin bütün satırlarını ve yalnızca istenen üç sütunu "
        "kullanın. Ağacı ve katları, random_state dahil, tam sorudaki ayarlarla kurun.",
        yanlislar={
            "Sıra ters: önce eğitimdeki, sonra katlardaki doğruluğu verin.": (
                lambda df, d: _iki_puan(df, d)[::-1]
            ),
            "İkinci puan AUC olmuş. Doğruluk için scoring argümanını silin.": (
                partial(_iki_puan, scoring="roc_auc")
            ),
            "cv=5 satırları karıştırmaz; sıralı bir dosyada katlar birbirine benzemez. "
            "cv argümanına RepeatedKFold ile kurduğunuz katları verin.": partial(_iki_puan, cv=5),
            "Ağaç sınırsız büyüyor. Derinliği max_depth=derinlik ile verin.": (
                lambda df, d: _iki_puan(df, None)
            ),
        },
        hatalar={
            Neden.CEVRILEMEYEN: "Modele yalnızca istenen üç sütunu verin; "
            "metin sütunlarını okuyamaz.",
            NameError: "Adın yazımına bakın; scikit-learn'den geliyorsa import ile yükleyin.",
        },
    )
