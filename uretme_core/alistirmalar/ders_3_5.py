"""Boru Hattı dersinin öz denetimleri."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from statistics import fmean, median
from typing import Any

from ..abone import aboneler
from ..adim import doldur, gosterge, olcekle, oznitelik
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..model import lojistik
from ..olcum import Tarif
from ..ozdenetim import alistirma
from ..veri import Veri, bol
from . import bulus, kiyas
from .kiyas import Islev

Satir = Mapping[str, Any]
TUKETIM = "tuketim_yanli_eksik"


def _olcekleyen(alt: Islev, ust: Islev, hesap: Islev) -> Islev:
    def olcekle_(egitim: Sequence[Satir], satir: Satir) -> Satir:
        degerler = [s["x"] for s in egitim]
        return {**satir, "x": hesap(satir["x"], alt(degerler), ust(degerler))}

    return olcekle_


def _oranla(x: float, alt: float, ust: float) -> float:
    return (x - alt) / (ust - alt)


@alistirma
def denetle_1(ogrenme: Islev, uygulama: Islev) -> None:
    assert callable(ogrenme) and callable(uygulama), "Fonksiyonları çağırmadan, adlarıyla verin."
    dogrusu = _olcekleyen(min, max, _oranla)
    tuketimler = aboneler().sutun("ort_tuketim")
    denemeler = [
        ((18, 36, 12, 20), (18, 12, 36, 60, 0)),
        ((-4, -9, -2, -5), (-3, 1)),
        (tuketimler[:200], tuketimler[200:230]),
    ]
    kiyas.islev(
        lambda egitim, satir: uygulama(satir, ogrenme(egitim)),
        dogrusu,
        [
            ([{"x": d, "hane": 2} for d in egitim], {"x": x, "hane": 3})
            for egitim, yeniler in denemeler
            for x in yeniler
        ],
        ipucu="Eğitimin en küçük değeri 0'a, en büyüğü 1'e gitmeli; sonucu yuvarlamayın.",
        yanlislar={
            "İlk ve son satırı uç saydınız; satırlar sıralı değildir.": _olcekleyen(
                lambda d: d[0], lambda d: d[-1], _oranla
            ),
            "En büyük değere değil, iki ucun farkına bölün.": _olcekleyen(
                min, max, lambda x, alt, ust: (x - alt) / ust
            ),
            "Bölmeden önce en küçük değeri çıkarın.": _olcekleyen(
                min, max, lambda x, alt, ust: x / (ust - alt)
            ),
            "Bölme, çıkarmadan önce yapılıyor; payı da parantez içine alın.": _olcekleyen(
                min, max, lambda x, alt, ust: x - alt / (ust - alt)
            ),
            "Eğitimdeki uçların dışına taşan değeri kırpmayın.": _olcekleyen(
                min, max, lambda x, alt, ust: min(1, max(0, _oranla(x, alt, ust)))
            ),
            "Satırın öbür alanlarını da koruyun.": lambda e, s: {"x": dogrusu(e, s)["x"]},
            "Yalnızca sayıyı değil, satırın yeni hâlini verin.": lambda e, s: dogrusu(e, s)["x"],
        },
        hatalar={
            TypeError: 'Satırlar birer sözlüktür; uçları da hesabı da satir["x"] ile bulun.',
            Neden.NONE: "Öğrenme fonksiyonunun sonucunu return ile verin.",
            AttributeError: "Buradaki eğitim bir tablo değil, sözlüklerden oluşan bir listedir.",
        },
    )


def _bilinenler(veri: Veri) -> list[float]:
    return [x for x in veri.sutun(TUKETIM) if x is not None]


@alistirma
def denetle_2(once_doldurunca: Any, once_cogaltinca: Any) -> None:
    assert not isinstance(once_doldurunca, Mapping) and not isinstance(once_cogaltinca, Mapping), (
        "Sözlüğün tamamını değil, içinden tüketimin ortancasını verin."
    )
    egitim = bol(aboneler(ekler=[TUKETIM])).egitim
    supheliler = [i for i, etiket in enumerate(egitim.etiketler) if etiket == 1]
    kopyalar = Random(1).choices(supheliler, k=len(egitim) - 2 * len(supheliler))
    asil = median(_bilinenler(egitim))
    cogalmis = median(_bilinenler(egitim) + _bilinenler(egitim.al(kopyalar)))
    kiyas.sayi(
        once_doldurunca,
        asil,
        pay=0.006,
        ipucu="İlk sayı, doldurma çoğaltmadan önce gelince öğrenilen ortanca olmalı.",
        yanlislar={
            "İlk sayı öbür sıranın ortancası; sıraları karıştırmış olabilirsiniz.": cogalmis,
            "Ortalamayı değil, ortancayı arıyoruz.": fmean(_bilinenler(egitim)),
        },
    )
    kiyas.sayi(
        once_cogaltinca,
        cogalmis,
        pay=0.006,
        ipucu="İkinci sayı, önce çoğaltınca öğrenilen ortanca olmalı; onu yuvarlamayın.",
        yanlislar={"İki sıra aynı ortancayı öğrenmez; ikincisini de kurup bakın.": asil},
    )


def _oncekiler(satir: Satir) -> tuple[Any, ...]:
    return tuple((gun, metin) for gun, metin in satir["notlar"] if gun < satir["denetim_tarihi"])


def _geciyor(parca: str, notlar: Sequence[tuple[Any, str]]) -> bool:
    return any(parca in metin.lower() for _, metin in notlar)


@alistirma
def denetle_3(notu_olan: Any, onceden_olan: Any) -> None:
    veri = aboneler(ekler=["notlar", "denetim_tarihi"])
    egitim = bol(veri).egitim
    notlar = egitim.sutun("notlar")
    hepsi = sum(_geciyor("tutana", n) for n in notlar)
    kiyas.sayi(
        notu_olan,
        hepsi,
        ipucu="İlk sayı için, notlarından birinde 'tutana' geçen eğitim abonelerini sayın.",
        yanlislar={
            "Büyük harfli notları kaçırıyorsunuz; metni önce küçük harfe çevirin.": sum(
                any("tutana" in metin for _, metin in n) for n in notlar
            ),
            "'tutanak' diye aramak 'tutanağı' sözcüğünü kaçırır.": sum(
                _geciyor("tutanak", n) for n in notlar
            ),
            "Bütün tabloyu değil, yalnızca eğitim kümesini sayın.": sum(
                _geciyor("tutana", n) for n in veri.sutun("notlar")
            ),
        },
    )
    kiyas.sayi(
        onceden_olan,
        sum(_geciyor("tutana", _oncekiler(satir)) for satir in egitim),
        ipucu="İkinci sayımda, tutanaktan söz eden notun kendi gününe bakın.",
        yanlislar={"İkinci sayımda yalnızca denetimden önce yazılmış notları okuyun.": hepsi},
    )


def _muhur(satir: Satir) -> int:
    return int(any(_geciyor(parca, _oncekiler(satir)) for parca in ("mühür", "mühr")))


@alistirma
def denetle_4(yanit: Islev) -> None:
    veri = aboneler(ekler=[TUKETIM, "baslangic", "denetim_tarihi", "notlar", "mahalle"])
    bolme = bol(
        veri.sutunlarla([TUKETIM, "oynaklik", "hane", "memnuniyet", "donem", "sifir_okuma"])
    )
    hat: Tarif = [
        oznitelik("eksik", lambda s: int(s[TUKETIM] is None)),
        oznitelik("yas", lambda s: (s["denetim_tarihi"] - s["baslangic"]).days / 365.25),
        oznitelik("muhur", _muhur),
        doldur(),
        gosterge("bolge_ad"),
        olcekle(),
        lojistik(),
    ]
    yasaklar = {"ort_tuketim": f"Bu derste tüketimin yalnızca boşluklu kopyası var: '{TUKETIM}'."}
    for ad in ("eksik", "yas", "muhur"):
        yasaklar[ad] = f"'{ad}' sütunu sizin adımınızdan sonra üretilir; ham alanlardan hesaplayın."
    bulus.olc(yanit, bolme, hat, ders="3.5", yasaklar=yasaklar, rastgele=True)


def _puanla(eskiler: Any, yeniler: Any, yanlis: str = "") -> Any:
    """Beşinci alıştırmanın hattı. `yanlis`, bilinen yanlışlardan birini yaptırır."""
    import pandas as pd
    from sklearn.linear_model import LogisticRegression

    def hazirla(df: Any, kaynak: Any) -> Any:
        sayilar = kaynak[["tuketim_eksik", "oynaklik"]]
        dolgu = sayilar.mean() if yanlis == "ortalama" else sayilar.median()
        bolgeler = sorted(set(eskiler["bolge_ad"]))
        X, ogrenilen = (
            t[sayilar.columns]
            .fillna(dolgu)
            .assign(**{b: 1.0 * (t["bolge_ad"] == b) for b in bolgeler})
            for t in (df, kaynak)
        )
        olceklenecekler = {"hepsi": X.columns, "ölçeksiz": []}.get(yanlis, sayilar.columns)
        for ad in olceklenecekler:
            X[ad] = (X[ad] - ogrenilen[ad].mean()) / ogrenilen[ad].std(ddof=0)
        return X

    kaynak = pd.concat([eskiler, yeniler]) if yanlis == "birlikte" else eskiler
    model = LogisticRegression().fit(hazirla(eskiler, kaynak), eskiler["supheli"])
    X = hazirla(yeniler, yeniler if yanlis == "yeniden" else kaynak)
    if yanlis == "sınıf":
        return model.predict(X)
    return model.predict_proba(X)[:, {"olağan": 0, "iki sütun": slice(None)}.get(yanlis, 1)]


@alistirma
def denetle_5(puanla: Islev) -> None:
    import pandas as pd

    df = pd.read_csv(csv_yolu("aboneler")).sample(frac=1, random_state=0)
    eskiler, yeniler = df.iloc[:80], df.iloc[80:120].drop(columns="supheli")
    yeniler.loc[yeniler.index[:2], "bolge_ad"] = "Adalar"
    yanlislar = {
        "sınıf": "predict, 0 ya da 1 verir. Olasılık için predict_proba kullanın.",
        "iki sütun": "predict_proba iki sütun verir; ikincisini [:, 1] ile alın.",
        "olağan": "Olağan olma olasılığını verdiniz; şüphelininki [:, 1] sütunundadır.",
        "ortalama": 'Boşluklar ortalamayla dolmuş; strategy="median" yazın.',
        "hepsi": "Bölge sütunları da ölçeklenmiş; yalnızca iki sayı sütununu ölçekleyin.",
        "ölçeksiz": "Sayı sütunları ölçeklenmemiş; doldurmanın ardına StandardScaler ekleyin.",
        "yeniden": "Adımlar yeni abonelerden yeniden öğreniyor; fit yalnızca eskilerle çağrılmalı.",
        "birlikte": "Adımlar iki tablodan birden öğreniyor; yeni aboneleri fit dışında tutun.",
    }
    kiyas.islev(
        puanla,
        _puanla,
        [(eskiler, yeniler)],
        pay=0.002,
        ipucu="Her yeni aboneye, tablodaki sırasıyla bir olasılık verin. Hat yalnızca istenen üç "
        "sütunu kullanmalı, önce doldurup sonra ölçeklemeli ve eksiklik göstergesi eklememeli.",
        yanlislar={ileti: partial(_puanla, yanlis=ad) for ad, ileti in yanlislar.items()},
        hatalar={
            Neden.BOSLUK: "Doldurmayla ölçeklemeyi tek bir make_pipeline içinde art arda koyun.",
            ValueError: "Sütun adlarını liste olarak verdiğinize ve etiketi aralarına "
            "katmadığınıza bakın.",
        },
    )
