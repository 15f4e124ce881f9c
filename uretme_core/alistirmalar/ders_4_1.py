"""Kendi Verinizle dersinin öz denetimleri."""

from collections.abc import Mapping, Sequence
from inspect import signature
from numbers import Real
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

from ..abone import aboneler
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..ozdenetim import alistirma
from ..veri import Veri
from . import kiyas
from .kiyas import Islev


def dosyadan(islev: Islev, metin: str, **secenekler: Any) -> Any:
    """Metni geçici bir dosyaya yazar ve `oku` ya da `incele` fonksiyonunu o dosyayla çağırır."""
    with TemporaryDirectory() as klasor:
        yol = Path(klasor) / "uyeler.csv"
        yol.write_text(metin, encoding="windows-1254")
        return islev(yol, **secenekler)


@alistirma
def denetle_1(tablo: Any) -> None:
    assert isinstance(tablo, Veri), (
        "İncelemeyi ya da metni değil, oku fonksiyonunun sonucunu verin."
    )
    assert len(tablo) == 4, "Dört üye de tabloda kalmalı; satır silmeyin."
    assert {"Aidat", "Yaş"} <= set(tablo.sutunlar), "Model, aidatı da yaşı da sayı olarak görmeli."
    assert tablo.sutun("Aidat") == (1250, 2400, 1875, 3100), (
        "Aidatlar bin liranın üstünde olmalı; bu dosyada nokta, ondalık imi değil."
    )
    assert tablo.etiketler == (0, 1, 0, 0), "Ayrılanları arıyoruz; etiketi 1 olanlar onlar olmalı."
    assert tablo.sutun("Yaş") == (34, None, 51, 28), (
        "Yaşlara bakın: yaş olamayacak değer, yalnızca o, eksik sayılmalı."
    )


def _kuslar(kutleler: Mapping[str, Sequence[int]]) -> Veri:
    satirlar = [
        {"tur": tur, "kutle": kutle, "erkek": i % 2}
        for tur, liste in kutleler.items()
        for i, kutle in enumerate(liste)
    ]
    return Veri(satirlar[::2] + satirlar[1::2], sutunlar=["kutle"], etiket="erkek")


def _gruplar(egitim: Veri) -> dict[str, list[float]]:
    gruplar: dict[str, list[float]] = {}
    for satir in egitim:
        gruplar.setdefault(satir["tur"], []).append(satir["kutle"])
    return gruplar


def _genel(egitim: Veri) -> float:
    return median(egitim.sayilar("kutle"))


def _fark(ozet: Islev, yedek: Islev) -> Islev:
    def fark(egitim: Veri, satir: Mapping[str, Any]) -> Any:
        grup = _gruplar(egitim).get(satir["tur"])
        return satir["kutle"] - (ozet(grup) if grup else yedek(egitim))

    return fark


@alistirma
def denetle_2(ogrenme: Islev, uygulama: Islev) -> None:
    assert callable(ogrenme) and callable(uygulama), "Fonksiyonları çağırmadan, adlarıyla verin."
    tablolar = [
        _kuslar({"Adelie": (4300, 3400, 3700), "Gentoo": (5600, 4600)}),
        _kuslar({"Chinstrap": (3250, 4800, 3500, 3650), "Gentoo": (5050,)}),
    ]
    dogrusu = _fark(median, _genel)
    yanlislar: dict[str, Islev] = {
        "Görülmeyen türde kütleyi olduğu gibi bırakıyorsunuz.": _fark(median, lambda _: 0),
        "Ortalamayı değil, ortancayı çıkarın.": _fark(
            fmean, lambda egitim: fmean(egitim.sayilar("kutle"))
        ),
        "Yedek değer, ortancaların değil, bütün eğitim satırlarının ortancasıdır.": _fark(
            median, lambda egitim: median(map(median, _gruplar(egitim).values()))
        ),
        "Eğitimde görülen bir türde o türün kendi ortancasını çıkarın.": (
            lambda egitim, satir: satir["kutle"] - _genel(egitim)
        ),
        "Farkın işareti ters; kütleden ortancayı çıkarın.": lambda e, s: -dogrusu(e, s),
    }
    hepsi = [
        (egitim, {"tur": tur, "kutle": kutle})
        for egitim in tablolar
        for tur in ("Adelie", "Gentoo", "Chinstrap")
        for kutle in (4000, 5250)
    ]

    def kullan(egitim: Veri, satir: Mapping[str, Any]) -> Any:
        return uygulama(satir, ogrenme(egitim))

    anahtar = "Anahtarı denetleyin; okuyabileceğiniz alanlar 'tur' ve 'kutle'."
    # Önce görülen türler denenir; oradaki bir hatanın nedeni yedek değer olamaz.
    kiyas.islev(
        kullan,
        dogrusu,
        [(egitim, satir) for egitim, satir in hepsi if satir["tur"] in _gruplar(egitim)],
        ipucu="Tek bir sayı verin: satırın kütlesinin, türünün ortancasından farkını.",
        yanlislar=yanlislar,
        hatalar={KeyError: anahtar, ValueError: anahtar},
    )
    yedeksiz = "Eğitimde görülmeyen tür için bir yedek değer de öğrendiniz mi?"
    kiyas.islev(
        kullan,
        dogrusu,
        hepsi,
        ipucu="Eğitimde görülmeyen bir türde, kütleden bütün eğitimin ortancası çıkmalı.",
        yanlislar=yanlislar,
        hatalar={
            KeyError: yedeksiz,
            Neden.NONE: yedeksiz,
            Neden.BOS_LISTE: yedeksiz,
            ValueError: yedeksiz,
        },
    )


@alistirma
def denetle_3(bizim_esik: Any, sk_esik: Any, ayrisan: Any) -> None:
    disiler, erkekler = (3400, 3600), (4200, 4500)
    bizim, orta = min(erkekler), (max(disiler) + min(erkekler)) / 2
    kiyas.sayi(
        bizim_esik,
        bizim,
        ipucu="Bizim eşiğimiz, eğitimdeki dört kütleden biridir ve iki cinsiyeti tam ayırır.",
        yanlislar={
            "Bizim ağacımızda eşiğe eşit değer sağa gider.": disiler[1],
            "Bizim ağacımız orta noktaları değil, sütunun kendi değerlerini dener.": orta,
        },
    )
    kiyas.sayi(
        sk_esik,
        orta,
        ipucu="scikit-learn, iki cinsiyetin birbirine en yakın değerlerinin ortasını alır.",
        yanlislar={"Bu, dört kütlenin ortalaması.": fmean(disiler + erkekler)},
    )
    assert isinstance(ayrisan, Real), "Kütleyi tırnaksız ve birimsiz, tek bir sayı olarak yazın."
    kutle = float(ayrisan)
    assert (kutle < bizim) != (kutle <= orta), "İki ağaç da bu kütleyi aynı yana gönderir."


@alistirma
def denetle_4(sinif: Any) -> None:
    assert isinstance(sinif, type), "Bir nesneyi değil, sınıfın kendisini parantezsiz olarak verin."

    def kullan(egitim: list[float], yeniler: list[float]) -> Any:
        return sinif().fit(egitim).transform(yeniler)

    assert all(a.default is not a.empty for a in signature(sinif).parameters.values()), (
        "Sınıf, ayar verilmeden üretilebilmeli; sınırı __init__ almaz, fit öğrenir."
    )
    ilk, ikinci = sinif(), sinif()
    assert ilk.fit([1, 5, 3]) is ilk, "fit, işini bitirince nesnenin kendisini vermeli."
    tuketimler = list(aboneler().sayilar("ort_tuketim"))
    kiyas.islev(
        kullan,
        lambda egitim, yeniler: [min(x, max(egitim)) for x in yeniler],
        [([3, 9, 5], [1, 9, 12, 7]), ([-4, -2, -7], [0, -3]), (tuketimler[:20], tuketimler[20:])],
        ipucu="Sınırı aşan her değerin yerine sınırı yazın; öbür değerlere dokunmayın.",
        yanlislar={
            "Hiçbir değer değişmiyor; sınırı transform içinde yeniden mi öğreniyorsunuz?": (
                lambda _, yeniler: yeniler
            ),
            "Sınırı aşan değerleri silmeyin; liste aynı boyda kalmalı.": (
                lambda egitim, yeniler: [x for x in yeniler if x <= max(egitim)]
            ),
            "Küçük değerleri büyütüyorsunuz; büyükleri küçültmelisiniz.": (
                lambda egitim, yeniler: [max(x, max(egitim)) for x in yeniler]
            ),
        },
        hatalar={
            NameError: "fit içinde öğrenilen, self üzerinde saklanmazsa transform'a ulaşmaz.",
            AttributeError: "Öğrenileni self üzerinde saklayın ve iki yerde de aynı adı kullanın.",
        },
    )
    ilk.fit([1, 5, 3])
    ikinci.fit([100])
    assert list(ilk.transform([50])) == [5], (
        "İki nesne aynı sınırı paylaşıyor; her biri kendi sınırını self üzerinde saklamalı."
    )


@alistirma
def denetle_5(turle_doldur: Islev) -> None:
    import pandas as pd

    df = pd.read_csv(csv_yolu("penguenler")).sample(frac=1, random_state=0)
    egitim, yeniler = df.iloc[:200], df.iloc[200:].copy()
    yeniler.loc[yeniler.index[::5], "kutle"] = None
    yeniler.loc[yeniler.index[::12], "tur"] = None

    def turluler(df: Any) -> Any:
        return df.dropna(subset=["tur"])

    def dolu(df: Any, dolgu: Any) -> Any:
        return df.assign(kutle=df["kutle"].fillna(dolgu))

    def turunki(kaynak: Any, df: Any, ozet: str = "median") -> Any:
        return df["tur"].map(kaynak.groupby("tur")["kutle"].agg(ozet))

    kiyas.islev(
        turle_doldur,
        lambda e, y: dolu(turluler(y), turunki(e, y)),
        [(egitim, yeniler)],
        ipucu="Yalnızca boş kütleler değişmeli; onlara türün eğitimdeki ortancasını yazın.",
        yanlislar={
            "Türü boş olan satırlar duruyor; onları dropna ile çıkarın.": (
                lambda e, y: dolu(y, turunki(e, y))
            ),
            "Başka hücresi boş olan kuşlar da atılmış; dropna metoduna subset verin.": (
                lambda e, y: y.dropna()
            ),
            "Cinsiyeti boş olan kuşlar da atılmış; dropna metoduna subset verin.": (
                lambda e, y: dolu(y, turunki(e, y)).dropna()
            ),
            "Ortancaları yeni kuşlardan öğrendiniz; onları eğitim tablosundan alın.": (
                lambda e, y: dolu(turluler(y), turunki(y, y))
            ),
            "Bütün türlere aynı ortancayı yazdınız; önce türlere göre gruplayın.": (
                lambda e, y: dolu(turluler(y), e["kutle"].median())
            ),
            "Ortalamayı değil, ortancayı yazın.": (
                lambda e, y: dolu(turluler(y), turunki(e, y, "mean"))
            ),
            "Tartılmış kuşların kütlesi de değişmiş; fillna yalnızca boşlukları doldurur.": (
                lambda e, y: turluler(y).assign(kutle=turunki(e, y))
            ),
            "Boşluklar duruyor. Ortancaları map ile satırlara dağıtın ve fillna metodunun "
            "sonucunu sütuna yazın.": lambda e, y: turluler(y),
        },
    )
