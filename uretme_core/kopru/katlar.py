"""`degerlendir` işlevinin katları ve o katlara uyan düzen."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from numbers import Integral
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupKFold, RepeatedKFold, RepeatedStratifiedKFold, check_cv

from .. import denetim
from ..model.dis_model import grupla_boler
from ..olcum import Duzen, donem_duzeni, duzen_kur
from ..rastgele import TOHUM
from ..veri import ILK_EGITIM, Kural, anlar, sure
from .cerceve import yalin
from .hizalama import satirlara_gore

KAT, TEKRAR = 10, 5
Kat = tuple[Any, Any]


class Katlar:
    """Katları birer birer verir; bellekte tutmaz. Bütün adaylar aynı katlarda ölçülür."""

    def __init__(self, X: pd.DataFrame, y: Any, cv: Any, kural: Kural, siniflama: bool) -> None:
        self._X, self._y, self._kural = X, y, kural
        self._boylar: list[tuple[int, int]] = []
        self.uyarilar: list[str] = []
        self._gruplar = self._anlar = None
        if alan := kural.grup or kural.zaman:
            if bos := int(X[alan].isna().sum()):
                raise ValueError(
                    f"'{alan}' sütunu {bos} satırda boş; her satırda bir değer olmalı."
                )
            self._gruplar = X[alan].to_numpy() if kural.grup else None
            self._anlar = _anlar(X[alan]) if kural.zaman else None
        sayi = denetim.tam_sayi("cv", cv, en_az=2) if isinstance(cv, Integral) else None
        self._bolenler: list[Any] = []
        if alan and (cv is None or sayi):
            self._kisa_yol(sayi)
        elif kural.bosluk:
            raise ValueError("'bosluk' ile kendi 'cv' nesneniz birlikte olmaz; cv=10 gibi verin.")
        else:
            self._verilen(cv, sayi, siniflama)

    def _kisa_yol(self, sayi: int | None) -> None:
        self._yol = str(self._kural)
        if self._gruplar is None:
            self._baslar = _donem_baslari(self._anlar, sayi or KAT, self._kural.zaman or "")
            self.sayi = len(self._baslar)
            return
        self._gruplar, degerler = pd.factorize(self._gruplar, sort=True)
        if len(degerler) < (sayi or 2):
            raise ValueError(
                f"'{self._kural.grup}' sütununda {len(degerler)} grup var; "
                f"en az {sayi or 2} grup gerekir."
            )
        kat = sayi or min(KAT, len(degerler))
        tohumlar = range(TOHUM, TOHUM + (1 if sayi else TEKRAR))
        self._bolenler = [GroupKFold(kat, shuffle=True, random_state=t) for t in tohumlar]
        self.sayi = kat * len(self._bolenler)
        self._yol = f"{kat} katlı çapraz doğrulama, {len(self._bolenler)} tekrar, {self._yol}"

    def _verilen(self, cv: Any, sayi: int | None, siniflama: bool) -> None:
        self._yol = ""
        if cv is None or sayi:
            kat, tekrar = (sayi, 1) if sayi else (KAT, TEKRAR)
            tur = RepeatedStratifiedKFold if siniflama else RepeatedKFold
            cv = tur(n_splits=kat, n_repeats=tekrar, random_state=TOHUM)
            self._yol = f"{kat} katlı çapraz doğrulama, {tekrar} tekrar"
        try:
            self._bolenler = [bolen := check_cv(cv, self._y, classifier=siniflama)]
            self.sayi = bolen.get_n_splits(self._X, self._y, self._gruplar)
        except (TypeError, ValueError) as hata:
            raise self._bolunemedi(hata) from hata
        ad = type(bolen).__name__
        self._yol = self._yol or f"{self.sayi} bölme{f', {ad}' * ad[0].isalpha()}"

    def __iter__(self) -> Iterator[Kat]:
        for kat in self._katlar():
            egitim, ayrilan = map(self._konumlar, kat)
            if not (len(egitim) and len(ayrilan)):
                raise ValueError("Katlardan biri boş kaldı; 'cv' ve 'bosluk' değerlerine bakın.")
            if not self._boylar and (uyari := self._celiski(egitim, ayrilan)):
                self.uyarilar.append(uyari)
            self._boylar.append((len(egitim), len(ayrilan)))
            yield egitim, ayrilan

    def _konumlar(self, satirlar: Any) -> Any:
        """Bir katın satırları, konumlarıyla da bir maskeyle de verilebilir."""
        if np.asarray(satirlar).dtype == bool:
            return np.flatnonzero(satirlara_gore("'cv' içindeki her maske", satirlar, self._X))
        return np.asarray(satirlar)

    def _katlar(self) -> Iterator[Kat]:
        try:
            for bolen in self._bolenler:
                grup_ister = grupla_boler(bolen) or not hasattr(bolen, "get_metadata_routing")
                yield from bolen.split(self._X, self._y, self._gruplar if grup_ister else None)
        except (TypeError, ValueError) as hata:
            raise self._bolunemedi(hata) from hata
        if not self._bolenler:
            yield from _donemler(self._anlar, self._baslar, self._kural.bosluk)

    def _bolunemedi(self, hata: Exception) -> ValueError:
        return ValueError(
            f"{len(self._X)} satır katlara ayrılamadı. 'cv' bir sayı ya da KFold(5) gibi bir nesne "
            "olmalı ve satır sayısına uymalı; gruplara göre bölen bir nesne 'grup' da ister. "
            f"scikit-learn'ün iletisi: {hata}"
        )

    def _celiski(self, egitim: Any, ayrilan: Any) -> str:
        """Verilen `cv`, `grup` ya da `zaman` ile söylenene uyuyor mu?"""
        if (g := self._gruplar) is not None and pd.Series(g[ayrilan]).isin(g[egitim]).any():
            neden = f"aynı '{self._kural.grup}' grubunun satırlarını iki yana da koyuyor"
        elif (t := self._anlar) is not None and t[egitim].max() >= t[ayrilan].min():
            neden = f"'{self._kural.zaman}' değeri ayrılmış satırlardan eski olmayanlarla eğitiyor"
        elif len(np.intersect1d(egitim[:100_000], ayrilan[:100_000])):
            neden = "aynı satırları hem eğitime hem ayrılmış kümeye koyuyor"
        else:
            return ""
        return (
            f"Verdiğiniz 'cv', {neden}; puanlar şişebilir. 'cv' yerine yalnızca kat sayısını verin."
        )

    def duzen(self) -> Duzen:
        """Bütün katlar verildikten sonra çağrılır."""
        if not self._boylar:
            raise ValueError("'cv' hiç kat vermedi.")
        if not self._bolenler:
            return donem_duzeni(self._kural.zaman or "", self._boylar, self._yol)
        ortusme = fmean(ayrilan / egitim for egitim, ayrilan in self._boylar)
        gruplar = () if self._gruplar is None else self._gruplar.tolist()
        return duzen_kur(self._yol, len(self._boylar), ortusme, self._kural.grup, gruplar)


def _anlar(sutun: "pd.Series[Any]") -> Any:
    if isinstance(sutun.dtype, pd.PeriodDtype):
        sutun = sutun.dt.to_timestamp()
    elif isinstance(sutun.dtype, pd.DatetimeTZDtype):
        sutun = sutun.dt.tz_convert(None)
    if isinstance(sutun.dtype, np.dtype) and sutun.dtype.kind in "ifM":
        return sutun.to_numpy()
    kodlar, degerler = pd.factorize(yalin(sutun))  # Öbür türler, dersin kuralıyla okunur.
    okunan = anlar(degerler.tolist(), str(sutun.name))
    if isinstance(okunan[0], datetime):
        return pd.to_datetime(okunan, utc=True).tz_convert(None).to_numpy()[kodlar]
    return np.array(okunan)[kodlar]


def _donem_baslari(zamanlar: Any, sayi: int, ad: str) -> Any:
    """Dersin `Takvim` sınıfının kestiği anlar; milyonlarca satır için NumPy ile."""
    degerler, boylar = np.unique(zamanlar, return_counts=True)
    if len(degerler) < 2:
        raise ValueError(f"'{ad}' sütununda tek bir zaman var; en az 2 farklı zaman gerekir.")
    sinirlar = boylar.cumsum()[:-1]
    hedefler = ((ILK_EGITIM + (1 - ILK_EGITIM) * k / sayi) * len(zamanlar) for k in range(sayi))
    return degerler[1:][sorted({abs(sinirlar - hedef).argmin() for hedef in hedefler})]


def _donemler(zamanlar: Any, baslar: Any, bosluk: float | timedelta) -> Iterator[Kat]:
    ara = sure("bosluk", bosluk, pd.Timestamp(0) if zamanlar.dtype.kind == "M" else 0)
    ara = np.timedelta64(ara) if isinstance(ara, timedelta) else ara
    for k, bas in enumerate(baslar, start=1):
        donemde = (zamanlar >= bas) & (zamanlar < baslar[k] if k < len(baslar) else True)
        yield np.flatnonzero(zamanlar < bas - ara), np.flatnonzero(donemde)
