"""Zaman Kayması dersinin öz denetimleri."""

from collections.abc import Mapping
from datetime import date, timedelta
from math import inf
from typing import Any

from ..abone import aboneler
from ..adim import Adim, hazirla, oznitelik
from ..csv_dosyalari import csv_yolu
from ..model import lojistik
from ..olcum import olc
from ..ozdenetim import alistirma
from ..veri import Bolme, bol
from . import bulus, kiyas
from .kiyas import Islev
from .pandas_kiyasi import pandas_mi


def _tarihli() -> Bolme:
    return bol(aboneler(ekler=["baslangic"]), zaman="baslangic")


def _yil(satir: Mapping[str, Any]) -> float:
    return float(2015 + (satir["baslangic"] - date(2015, 1, 1)).days / 365.25)


@alistirma
def denetle_1(bosluklu_kat: Islev) -> None:
    assert callable(bosluklu_kat), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    tarihli = _tarihli()
    numaralar = tarihli.egitim.birlestir(tarihli.dogrulama).sutun("no")
    for n, bosluk in ((630, 50), (504, 126), (756, 0), (100, 1)):
        kat, girdi = bosluklu_kat(n, bosluk), f"\nDenenen girdi: {n}, {bosluk}."
        assert isinstance(kat, Bolme), "Fonksiyonunuz, return ile bir Bolme vermeli."
        assert not kat.sinama, "Sınama kümesini boş bırakın; Bolme'ye iki dilim vermek yeter."
        assert kat.dogrulama, (
            f"Doğrulama kümesi boş. İkinci bir dilim verin; sonu, başından sonra gelmeli.{girdi}"
        )
        egitim, dogrulama = set(kat.egitim.sutun("no")), set(kat.dogrulama.sutun("no"))
        assert not egitim & set(numaralar[n : n + bosluk]), (
            f"Atlanan satırlar eğitime girmiş; onların etiketi henüz bilinmiyor.{girdi}"
        )
        assert egitim == set(numaralar[:n]), f"Eğitim kümesi, en eski n satır olmalı.{girdi}"
        assert len(dogrulama) == 126, (
            f"Doğrulama kümesi 126 satır olmalı; sonunu da kaydırın.{girdi}"
        )
        assert dogrulama == set(numaralar[n + bosluk :][:126]), (
            f"Doğrulama kümesi, atlanan satırların hemen ardından başlamalı.{girdi}"
        )


@alistirma
def denetle_2(yilsiz: Any, yilla: Any) -> None:
    yalin = _tarihli()
    yilli = hazirla(yalin, [oznitelik("yil", _yil)])
    for ad, yanit, bolme in (("yilsiz", yilsiz, yalin), ("yilla", yilla, yilli)):
        olcum = olc(bolme, kume="sinama", model=lojistik())
        ciftler = sorted(zip(olcum.olasiliklar, olcum.etiketler), reverse=True)
        y = [etiket for _, etiket in ciftler]
        kiyas.sayi(
            yanit,
            sum(y[:80]),
            ipucu=f"{ad}: aboneleri olasılığa göre dizip ilk 80'indeki şüphelileri sayın.",
            yanlislar={
                f"{ad}: eşiği geçenleri değil, olasılığı en yüksek 80 aboneyi sayın.": sum(
                    etiket for p, etiket in ciftler if p > 0.5
                ),
                f"{ad}: en düşük 80 olasılığı aldınız; büyükten küçüğe sıralayın.": sum(y[-80:]),
                f"{ad}: oranı değil, abone sayısını yazın.": sum(y[:80]) / 80,
            },
        )


@alistirma
def denetle_3(adim: Any) -> None:
    assert isinstance(adim, Adim), (
        "Yanıt bir adım olmalı; fonksiyonunuzu oznitelik(...) içine koyun."
    )
    tarihli = _tarihli()
    eski, karisik = tarihli.egitim, bol(tarihli.egitim).egitim
    for bolme in (tarihli, Bolme(eski[:400], eski[400:]), Bolme(karisik[:9], karisik[9:])):
        hazir = hazirla(bolme, [adim])
        yeniler = [ad for ad in hazir.egitim.sutunlar if ad not in eski.sutunlar]
        assert yeniler == ["duran_yil"], "Adım, duran_yil adında tek bir sütun eklemeli."
        yillar, sonrakiler = (list(map(_yil, kume)) for kume in bolme.kumeler[:2])
        egitimde = hazir.egitim.sutun("duran_yil")
        son_satirda = [min(y, yillar[-1]) for y in yillar]
        assert not kiyas.yuvarlanmis(egitimde, yillar, 0.01), kiyas.YUVARLANMIS
        assert kiyas.ayni(egitimde, yillar, 0.01), (
            "Son satır her zaman en yenisi değildir; eğitim kümesi karışık sırada da gelebilir."
            if kiyas.ayni(egitimde, son_satirda, 0.01)
            else "Eğitim satırlarında sütun, dersteki kesirli yılın kendisi olmalı."
        )
        bulunan, sinir = hazir.dogrulama.sutun("duran_yil"), max(yillar)
        assert not kiyas.ayni(bulunan, sonrakiler, 0.01), (
            "Yeni abonelerde yıl artmayı sürdürüyor; sınır, o bölmenin eğitiminden öğrenilmeli."
            if bolme is tarihli
            else "Sınır her veri bölmesinde başkadır; sabit bir sayı yazmayın, ogren ile öğrenin."
        )
        beklenen = [min(y, sinir) for y in sonrakiler]
        assert not kiyas.yuvarlanmis(bulunan, beklenen, 0.01), kiyas.YUVARLANMIS
        assert kiyas.ayni(bulunan, beklenen, 0.01), (
            "Sınır, eğitimdeki en büyük yıl olmalı ve yalnızca onu aşan değerler değişmeli."
        )


@alistirma
def denetle_4(ozniteligim: Islev) -> None:
    bolme = hazirla(_tarihli(), [oznitelik("yil", _yil)])
    bulus.olc(ozniteligim, bolme, [lojistik()], ders="3.4")


@alistirma
def denetle_5(son_bir_yil: Islev) -> None:
    import pandas as pd

    assert callable(son_bir_yil), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["baslangic"])
    # İlk günde de ondan tam 365 gün önce de başlayan bir sözleşme vardır.
    gunler = set(df["baslangic"].dt.date)
    gun = max(g for g in gunler if g.year < 2021 and g - timedelta(365) in gunler)
    girdiler = [
        (df, pd.Timestamp(gun)),
        (df.sample(frac=1, random_state=0), pd.Timestamp("2018-03-15")),
    ]
    sonuclar = []

    def numaralar(df: Any, gun: Any) -> Any:
        """Yanıt, dizini yenilemiş olsa da doğru sayılsın diye abone numaralarına bakılır."""
        sonuclar.append(sonuc := son_bir_yil(df, gun))
        return sorted(sonuc["no"]) if _satirlar_mi(sonuc, df) else sonuc

    def arasi(en_az: float, en_cok: float) -> Islev:
        return lambda df, gun: sorted(
            df.loc[(gun - df["baslangic"]).dt.days.between(en_az, en_cok), "no"]
        )

    def son_satirlar(df: Any, gun: Any) -> list[int]:
        sirali = df[df["baslangic"] < gun].sort_values("baslangic")
        return sorted(sirali["no"].tail(365))

    try:
        kiyas.islev(
            numaralar,
            arasi(1, 365),
            girdiler,
            ipucu="Yalnızca 1 ile 365 gün önce başlamış abonelerin satırları kalmalı.",
            yanlislar={
                "O gün başlayanlar da gelmiş; pencere bir gün önce bitmeli.": arasi(0, 365),
                "Tam 365 gün önce başlayanlar da pencereye girmeli.": arasi(1, 364),
                "Bütün geçmişi aldınız; 365 günden eski satırları da atın.": arasi(1, inf),
                "O günden sonra başlayanlar da gelmiş; model geleceği görür.": arasi(-inf, 365),
                "Son 365 satırı aldınız; satırları değil, günleri sayın.": son_satirlar,
            },
            hatalar={
                TypeError: "Gün saymak için iki tarihin farkını alıp .dt.days uygulayın.",
            },
        )
    except AssertionError:
        assert all(s is None or _satirlar_mi(s, df) for s in sonuclar), (
            "Sonuç, tablonun bütün sütunlarını taşıyan bir DataFrame olmalı: df[kosul] gibi."
        )
        raise
    assert all(_satirlar_mi(s, df) and s["baslangic"].is_monotonic_increasing for s in sonuclar), (
        "Aboneler doğru; satırlarını sort_values ile eskiden yeniye dizip verin."
    )


def _satirlar_mi(sonuc: Any, df: Any) -> bool:
    return pandas_mi(sonuc) and sonuc.ndim == 2 and set(df.columns) <= set(sonuc.columns)
