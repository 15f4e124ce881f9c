"""Planın, bir DataFrame ve onun adaylarıyla kurulması."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone, is_classifier

from ..model import anilanlar, konumla_secer_mi, sutunlari_tanir_mi
from ..olcum import KAT, Plan, Yanlar, planla, verilen_bolmede
from ..rastgele import TOHUM
from ..veri import Kural, orneklem, tani, yapilari_bul
from .adaylar import Aday
from .cerceve import dizin_adlari
from .katlar import Kat
from .tanilar import alanlara, kodla, sayisal_etiket


def dizinlerle(X: pd.DataFrame) -> dict[str, Any]:
    """Çerçevenin sütunları ve dizininin, adı olan ya da tarih taşıyan düzeyleri."""
    alanlar: dict[Any, Any] = dict(X.items())
    for k, ad in enumerate(dizin_adlari(X)):
        if isinstance(ad, str):
            alanlar.setdefault(ad, X.index.get_level_values(k))
    return alanlar


def disarida_kalanlar(X: pd.DataFrame, model: Any, zaman: str | None) -> list[str]:
    """İstenmedikçe modele girmeyenler: kayıt numaraları ve modelin okuyamayacağı tarihler."""
    if konumla_secer_mi(model):  # Bir sütunu çıkarmak öbürlerinin yerini kaydırırdı.
        return []

    def disarida(ad: str, degerler: Sequence[Any]) -> bool:
        if not pd.api.types.is_numeric_dtype(X[ad]):
            if tani.tarih_mi(degerler):
                return not sutunlari_tanir_mi(model)
        elif zaman and not tani.numara_adi_mi(ad):  # Zaman verilmişken bir sayaç, eğilimdir.
            return False
        return tani.kimlik_mi(ad, degerler, len(X))

    ornek = alanlara(X, orneklem(len(X)))
    return [ad for ad, d in ornek.items() if ad not in anilanlar(model) and disarida(ad, d)]


def cerceveyi_planla(
    X: pd.DataFrame,
    y: Any,
    adaylar: Sequence[Aday],
    gizliler: Sequence[str],
    kural: Kural,
    ilk_kat: Kat | None,
) -> tuple[Plan, pd.DataFrame, Yanlar]:
    """Plan, andığı alanlar ve modellerin gördükleri. `ilk_kat`, verilen katların ilkidir."""
    ornek, ekler = (
        np.array(orneklem(len(X))),
        {a: d for a, d in dizinlerle(X).items() if a not in X},
    )
    for aday in adaylar:  # Dizinden ya da np.arange ile üretilen bir sütun da bir sıra olabilir.
        for ad, sutun in () if aday.yeniler is None else aday.yeniler.items():
            if ad not in X and tani.numara_mi("", sutun.iloc[ornek].tolist(), len(X)):
                ekler.setdefault(str(ad), sutun.to_numpy())
    alanlar = X.assign(**ekler) if ekler else X
    etiketler = sayisal_etiket(y, is_classifier(adaylar[0].model))[ornek].tolist()
    yapilar = yapilari_bul(alanlara(alanlar, ornek.tolist()), etiketler, len(X))

    @cache
    def yanlar() -> dict[str | None, list[Sequence[Any]]]:
        egitim = np.flatnonzero(np.random.default_rng(TOHUM).random(len(X)) > 1 / KAT)
        gorulenler: dict[str | None, list[Sequence[Any]]] = {}
        for aday in adaylar:
            with suppress(Exception):  # Adayın hatasını, ölçüm yerini de söyleyerek bildirecek.
                model, girdi = aday.kur(X, gizliler)
                gorulen = girdi.iloc[ornek]
                if aday.donusturucu is not None:
                    ekleyen = clone(model[0]).fit(girdi.iloc[egitim], y.iloc[egitim])
                    gorulen = ekleyen.transform(gorulen)
                gorulenler[aday.ad] = [*alanlara(gorulen, range(len(ornek))).values()]
        return gorulenler

    if ilk_kat is None:
        return planla(kural, yapilar, yanlar), alanlar, yanlar
    egitim, ayrilan = ({*np.flatnonzero(np.isin(ornek, yan)).tolist()} for yan in ilk_kat)
    bulgular = verilen_bolmede(kural, yapilar, yanlar, egitim, ayrilan)
    return Plan(kural, tuple(bulgular)), alanlar, yanlar


def olculenler(plan: Plan, X: pd.DataFrame, y: Any) -> Any:
    """Planın ölçeceği satırların maskesi."""
    kalanlar = X[list(plan.dolu)].notna().all(axis=1).to_numpy()
    for ad in (ad for ad in plan.dolu if X[ad].dtype.kind == "O"):
        numaralar, degerler = pd.factorize(X[ad])
        kalanlar = kalanlar & np.array(plan.dolular(ad, degerler.tolist()))[numaralar]
    if plan.tekil:
        kodlar = pd.DataFrame(dict(enumerate(map(kodla, [y, *(X[ad] for ad in plan.tekil)]))))
        kalanlar = kalanlar & ~kodlar.duplicated().to_numpy()
    return kalanlar
