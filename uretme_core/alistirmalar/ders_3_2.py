"""Tarih ve Not dersinin öz denetimleri."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import partial
from math import inf
from typing import Any

from ..abone import aboneler
from ..adim import hazirla, oznitelik
from ..csv_dosyalari import csv_yolu
from ..hatalar import Neden
from ..model import lojistik
from ..ozdenetim import alistirma
from ..veri import Bolme, bol
from . import bulus, kiyas
from .kiyas import Islev

Abone = Mapping[str, Any]


def _bolme() -> Bolme:
    return bol(aboneler(ekler=["baslangic", "notlar", "denetim_tarihi"]))


def _o_gun(satir: Abone) -> dict[str, Any]:
    """Satırın, tahmin sabahındaki hâli."""
    oncekiler = tuple((t, m) for t, m in satir["notlar"] if t < satir["denetim_tarihi"])
    return {**satir, "notlar": oncekiler}


def _govdeler(satir: Abone) -> set[str]:
    metin = " ".join(m for _, m in satir["notlar"]).replace("I", "ı").replace("İ", "i").lower()
    return {sozcuk[:3] for sozcuk in re.findall(r"\w+", metin)}


def _dagarcik(satirlar: Iterable[Abone], en_az: int = 20) -> set[str]:
    sayilar = Counter(govde for satir in satirlar for govde in _govdeler(satir))
    return {govde for govde, sayi in sayilar.items() if sayi >= en_az}


@alistirma
def denetle_1(buyut: Islev) -> None:
    notlar = sorted({m for s in aboneler(ekler=["notlar"]) for _, m in s["notlar"]})
    kiyas.islev(
        buyut,
        lambda m: m.replace("i", "İ").upper(),
        [(m,) for m in ("zili", "tıkalı", "mühür", "Işık iyi", "çğöşü 12", "", *notlar)],
        ipucu="Her harf büyümeli; noktalı i noktalı, noktasız ı noktasız kalmalı.",
        yanlislar={
            "upper() i harfinin noktasını düşürür; o harfi upper() çağrısından önce çevirin.": (
                str.upper
            ),
            "upper() çağrısından sonra i ile ı ayırt edilemez; değiştirmeyi önce yapın.": (
                lambda m: m.upper().replace("I", "İ")
            ),
            "Yalnızca i harfi büyüdü; öbür harfleri de büyütün.": lambda m: m.replace("i", "İ"),
            "Yalnızca ilk i harfi çevrildi; hepsini çevirin.": (
                lambda m: m.replace("i", "İ", 1).upper()
            ),
        },
    )


def _gunler(satir: Abone) -> list[int]:
    return [(satir["denetim_tarihi"] - tarih).days for tarih, _ in satir["notlar"]]


def _ayin_gunleri(satir: Abone) -> list[int]:
    return [satir["denetim_tarihi"].day - tarih.day for tarih, _ in _o_gun(satir)["notlar"]]


@alistirma
def denetle_2(son_nottan_beri: Islev) -> None:
    satirlar, gun = [dict(s) for s in _bolme().egitim], date(2025, 1, 10)
    for farklar in ([-5, 0], [0], [3], [-30, -12, 4], [-400]):
        notlar = tuple((gun + timedelta(fark), "Mühür gevşek.") for fark in farklar)
        satirlar.append({**satirlar[0], "denetim_tarihi": gun, "notlar": notlar})
    ayin_gunu = ".day ayın kaçı olduğunu verir. Önce tarihleri çıkarın, sonra .days kullanın."
    bos = "Denetimden önce notu olmayan abonede sonuç 365 olmalı; bu durumu ayrıca ele alın."
    kiyas.islev(
        son_nottan_beri,
        lambda s: min(_gunler(_o_gun(s)), default=365),
        [(s,) for s in satirlar],
        ipucu="Denetimden önceki en yeni notu bulun; aradaki süreyi .days ile güne çevirin.",
        yanlislar={
            "Denetimden sonraki notları da saydınız; bu, hedef sızıntısıdır.": (
                lambda s: min(_gunler(s), default=365)
            ),
            "abs() eksi işaretini gizler, ama denetimden sonraki notlar yine hesaba girer.": (
                lambda s: min(map(abs, _gunler(s)), default=365)
            ),
            "Denetim günü yazılan not da tahmin sabahında elinizde değildir.": (
                lambda s: min((g for g in _gunler(s) if g >= 0), default=365)
            ),
            "Bu, ilk nottan beri geçen süre; son notu kullanın.": (
                lambda s: max(_gunler(_o_gun(s)), default=365)
            ),
            "Çıkarmanın yönü ters; denetim tarihinden notun tarihini çıkarın.": (
                lambda s: max((-g for g in _gunler(_o_gun(s))), default=365)
            ),
            "365 bir üst sınır değil; yalnızca notu olmayan abonenin değeridir.": (
                lambda s: min([365, *_gunler(_o_gun(s))])
            ),
            ayin_gunu: lambda s: min(_ayin_gunleri(s), default=365),
            f"{ayin_gunu} Not başka bir ayda yazılmış olabilir.": (
                lambda s: [365, *_ayin_gunleri(s)][-1]
            ),
            bos: lambda s: min(_gunler(_o_gun(s)), default=0),
        },
        hatalar={Neden.BOS_LISTE: bos, IndexError: bos},
    )


@alistirma
def denetle_3(yanit: Any) -> None:
    bicim = 'Gövdeleri bir liste ya da küme olarak verin: ["abc", "def"] gibi.'
    assert isinstance(yanit, Iterable) and not isinstance(yanit, str), bicim
    ogeler = list(yanit)
    assert all(isinstance(oge, str) for oge in ogeler), bicim
    verilen, egitim = {oge.removeprefix("not_") for oge in ogeler}, _bolme().egitim
    oncekiler = _dagarcik(map(_o_gun, egitim))
    assert verilen, "Liste boş; bütün notların dağarcığından süzülmüş notlarınkini çıkarın."
    assert verilen != {"tut"}, "Tutanak notlarında başka sözcükler de geçiyor."
    assert not verilen & oncekiler, "Denetimden önceki notların dağarcığındaki gövdeleri çıkarın."
    assert verilen == _dagarcik(egitim) - oncekiler, (
        "İki dağarcığı da eğitim kümesinden, en az 20 abonede geçen üç harfli gövdelerle kurun."
    )


@alistirma
def denetle_4(ozniteligim: Islev) -> None:
    yas = oznitelik("yas", lambda s: (s["denetim_tarihi"] - s["baslangic"]).days / 365.25)
    muhur = oznitelik("muhur", lambda s: int("müh" in _govdeler(_o_gun(s))))
    bolme = hazirla(_bolme(), [yas, muhur])
    bulus.olc(ozniteligim, bolme, [lojistik()], ders="3.2", rastgele=True)


def _turkce_kucult(metin: str) -> str:
    return metin.replace("I", "ı").replace("İ", "i").lower()


def _tikali_sayisi(
    df: Any, kayit: Any, ilk: float = 1, son: float = 90, kucult: Islev = _turkce_kucult
) -> Any:
    kayit = kayit.merge(df[["no", "denetim_tarihi"]], on="no")
    gecen = (kayit["denetim_tarihi"] - kayit["tarih"]).dt.days
    tikali = kayit["metin"].map(lambda metin: "tık" in kucult(metin))
    return df["no"].map(kayit["no"][gecen.between(ilk, son) & tikali].value_counts()).fillna(0)


def _notlu_tablolar() -> list[tuple[Any, Any]]:
    """Dersin dosyaları; bir de satırları karışık, notları pencerenin uçlarında küçük bir örnek."""
    import pandas as pd

    df = pd.read_csv(csv_yolu("aboneler"), parse_dates=["denetim_tarihi"])
    kayit = pd.read_csv(csv_yolu("notlar"), parse_dates=["tarih"])
    az = df.iloc[[7, 2, 9, 4, 0, 5, 3]]
    notlar = [
        (az["no"].iloc[i], az["denetim_tarihi"].iloc[i] - timedelta(gecen), "Sayaç tıkalı.")
        for i, gecen in [(3, 90), (0, 1), (1, 0), (4, 91), (2, -5), (0, 30), (5, 89)]
    ]
    return [(df, kayit), (az, pd.DataFrame(notlar, columns=kayit.columns))]


@alistirma
def denetle_5(tikali_sayisi: Islev) -> None:
    def sayili_olanlar(df: Any, kayit: Any) -> Any:
        sayilar = _tikali_sayisi(df, kayit).set_axis(df["no"])
        return sayilar[sayilar > 0]

    kiyas.islev(
        tikali_sayisi,
        _tikali_sayisi,
        _notlu_tablolar(),
        ipucu='Denetimden 1 ile 90 gün önce yazılmış ve küçültülünce içinde "tık" geçen notları '
        "abone abone sayın.",
        yanlislar={
            "Denetimden sonra yazılan notları da saydınız; onlarda gün sayısı eksidir.": partial(
                _tikali_sayisi, ilk=-inf
            ),
            "Denetim günü yazılan not, tahmin sabahında elinizde değildir.": partial(
                _tikali_sayisi, ilk=0
            ),
            "Doksan günden eski notları da saydınız.": partial(_tikali_sayisi, son=inf),
            "Tam 90 gün önce yazılan not da sayılmalı.": partial(_tikali_sayisi, son=89),
            "Çıkarmanın yönü ters; denetim tarihinden notun tarihini çıkarın.": partial(
                _tikali_sayisi, ilk=-90, son=-1
            ),
            'lower(), "TIKALI" sözcüğünü "tikali" yapar. Önce I harfini çevirin.': partial(
                _tikali_sayisi, kucult=str.lower
            ),
            "Büyük harfle yazılmış notlar kaçıyor; metni önce küçültün.": partial(
                _tikali_sayisi, kucult=str
            ),
            "Böyle bir notu olmayan abonelerde boşluk kalmış; onları sıfırla doldurun.": (
                lambda df, kayit: _tikali_sayisi(df, kayit).where(lambda sayi: sayi > 0)
            ),
            "Notun olup olmadığını değil, kaç not olduğunu verin.": (
                lambda df, kayit: _tikali_sayisi(df, kayit).clip(upper=1)
            ),
            'Yalnızca notu olan aboneler var. Sayıları df["no"].map(...) ile satırlara taşıyın.': (
                sayili_olanlar
            ),
            'Satır adları abone numarası olmuş. Sayıları df["no"].map(...) ile taşıyın.': (
                lambda df, kayit: _tikali_sayisi(df, kayit).set_axis(df["no"])
            ),
        },
    )
