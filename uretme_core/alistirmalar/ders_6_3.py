"""Türkiye dersinin öz denetimleri."""

from functools import cache, partial
from typing import Any
from unicodedata import normalize

import holidays
import numpy as np
import pandas as pd
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import Ridge

from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..ozdenetim import alistirma
from . import cerceve_bulusu, kiyas
from .kiyas import Islev

OBUR_ADLAR = {
    "URFA": "Şanlıurfa",
    "S.URFA": "Şanlıurfa",
    "ICEL": "Mersin",
    "AFYON": "Afyonkarahisar",
}


def _tutar(yazilar: Any, silinenler: str = "TL₺ .", virgul: str = ".") -> Any:
    tablo = {ord(","): virgul, **dict.fromkeys(map(ord, silinenler), "")}
    return yazilar.str.translate(tablo).astype(float)


@alistirma
def denetle_1(tutar_oku: Islev) -> None:
    yazilar = ["1.250,50 TL", "₺1.250", "-89,90 TL", "2.400.000,00", " 7 TL ", None, "-₺1.000,25"]
    kiyas.islev(
        tutar_oku,
        _tutar,
        [(pd.Series(yazilar, index=range(70, 0, -10)),)],
        ipucu="Birimi, boşlukları ve binlik noktalarını silin; sonra virgülü noktaya çevirin.",
        yanlislar={
            "Ondalık virgülü de silinmiş. Noktaları, virgülü çevirmeden önce silin.": partial(
                _tutar, virgul=""
            ),
            "Eksi işareti silinmiş; iadeler satış gibi görünüyor.": lambda y: _tutar(y).abs(),
            "Boş bir tutar sıfır değildir; boş kalmalı.": lambda y: _tutar(y).fillna(0),
        },
        hatalar={Neden.CEVRILEMEYEN: "Yazıda TL, ₺, boşluk ya da binlik noktası kalmış olabilir."},
    )
    try:
        tutar_oku(pd.Series(["12,50 TL", "yok"]))
    except ValueError:
        return
    raise AssertionError('"yok" yazısı sessizce geçti. Okunamayan bir yazı ValueError vermeli.')


def _endeks() -> Any:
    return pd.read_csv(csv_yolu("endeks"), index_col="ay")["endeks"]


def _yillik(tarihler: Any, endeks: Any, bekleme: int = 5, geri: int = 1, ara: int = 12) -> Any:
    aylar = (tarihler - pd.Timedelta(days=bekleme)).dt.to_period("M") - geri
    return 100 * (aylar.astype(str).map(endeks) / (aylar - ara).astype(str).map(endeks) - 1)


def _satir_sayarak(tarihler: Any, endeks: Any) -> Any:
    aylar = (tarihler - pd.Timedelta(days=5)).dt.to_period("M") - 1
    return aylar.astype(str).map(100 * (endeks / endeks.shift(12) - 1))


@alistirma
def denetle_2(yillik_enflasyon: Islev) -> None:
    gunler = ["2023-03-20", "2022-01-05", "2022-01-06", "2024-02-29", "2021-08-01", "2023-03-31"]
    tarihler, endeks = pd.Series(pd.to_datetime(gunler), index=range(60, 0, -10)), _endeks()
    kiyas.islev(
        yillik_enflasyon,
        _yillik,
        [(tarihler, endeks), (tarihler, endeks.iloc[::-1])],
        ipucu="Beş gün geri gidip bir önceki ayı alın; endeksini on iki ay öncesininkine bölün.",
        yanlislar={
            "Ayın kendi endeksi o ay bitmeden yayımlanmaz; bu bir sızıntıdır.": partial(
                _yillik, bekleme=0, geri=0
            ),
            "Ayın ilk beş gününde önceki ayın endeksi henüz bilinmiyor.": partial(
                _yillik, bekleme=0
            ),
            "Ayın 6'sında önceki ayın endeksi artık biliniyor.": partial(_yillik, bekleme=6),
            "Bu, aylık enflasyon; on iki ay öncesiyle karşılaştırın.": partial(_yillik, ara=1),
            "Sonucu yüzde olarak verin: 0.5 değil, 50.": lambda t, e: _yillik(t, e) / 100,
            "Oranı değil, artışı verin: 150 değil, 50.": lambda t, e: _yillik(t, e) + 100,
            "Endeksin sırasına güvendiniz; ters sıralı dosyada geleceği okursunuz.": _satir_sayarak,
        },
    )


def _sade(yazi: object) -> str:
    return normalize("NFKD", str(yazi).upper()).encode("ascii", "ignore").decode().replace(" ", "")


def _iller(yazilar: Any) -> Any:
    sozluk = dict(OBUR_ADLAR)
    for plaka, il in pd.read_csv(csv_yolu("iller")).to_numpy():
        sozluk |= dict.fromkeys([_sade(il), str(plaka), f"{plaka:02}"], il)
    return yazilar.map({yazi: sozluk[_sade(yazi)] for yazi in yazilar.unique()})


def _tatiller() -> Any:
    gunler = pd.date_range("2018-12-31", "2025-01-01")
    tam = holidays.country_holidays("TR", language="tr")
    yarim = holidays.country_holidays("TR", categories=("half_day",))
    adlar = pd.Series([tam.get(gun, "") for gun in gunler], index=gunler)
    t: Any = pd.DataFrame({"tatil": adlar != "", "bayram": adlar.str.contains("Ramazan|Kurban")})
    t["yarim_gun"] = ~t["tatil"] & np.array([gun in yarim for gun in gunler])
    t["arife"] = ~t["bayram"] & t["bayram"].shift(-1, fill_value=False)
    izin = t["tatil"] | t["yarim_gun"] | (gunler.day_of_week >= 5)
    t["kopru"] = ~izin & izin.shift(1, fill_value=False) & izin.shift(-1, fill_value=False)
    return t.astype(int)


@cache
def _son_tablo() -> Any:
    """Dersin tatilli modelinin gördükleri; one-hot sütunları, denetim kısa sürsün diye hazırdır."""
    df: Any = pd.read_csv(
        csv_yolu("satislar"),
        encoding="cp1254",
        sep=";",
        decimal=",",
        thousands=".",
        dtype={"Tarih": str, "İl": str},
    )
    df.columns = ["tarih", "il", "fiyat", "kg"]
    df = df.assign(tarih=pd.to_datetime(df["tarih"], format="%d.%m.%Y"), il=_iller(df["il"]))
    df = df[df["tarih"] < "2025-01-01"].join(_tatiller(), on="tarih")
    aylar = (df["tarih"] - pd.Timedelta(days=5)).dt.to_period("M") - 1
    endeks = _endeks().rename(lambda ay: pd.Period(ay, "M"))
    df = df.assign(yil=df["tarih"].dt.year, log_f=np.log(100 * df["fiyat"] / aylar.map(endeks)))
    gunler = pd.get_dummies(df["tarih"].dt.day_of_week, prefix="gun", dtype=int)
    return df.join([gunler, pd.get_dummies(df["il"], prefix="il", dtype=int)])


@alistirma
def denetle_3(ozniteligim: Islev) -> None:
    df = _son_tablo()
    yillar = df["yil"].to_numpy()
    cerceve_bulusu.olc(
        ozniteligim,
        df,
        etiket="kg",
        sutunlar=[ad for ad in df if ad not in ("tarih", "il", "fiyat", "kg")],
        model=TransformedTargetRegressor(Ridge(), func=np.log, inverse_func=np.exp),
        zaman="tarih",
        cv=[(yillar < yil, yillar == yil) for yil in range(2020, 2025)],
    )
