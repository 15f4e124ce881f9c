"""Bir çerçevenin adaylarını, bir planın katlarında ölçmek."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import is_classifier
from sklearn.utils.parallel import Parallel, delayed

from ..model import dondurulmus_mu
from ..olcum import (
    Bulgu,
    Karsilastirma,
    Kayit,
    Plan,
    Yan,
    kusursuza_yakin,
    model_adi,
    model_numaralari,
)
from ..olcum.ilerleme import ilerleme
from .adaylar import Aday
from .bakis import bakis_bulgulari, bastakilerin_bulgulari
from .cerceve_plani import olculenler
from .deneme import Deneme, Ortam, dene
from .katlar import Katlar
from .puanlama import puanlama_sec
from .tanilar import kodla


@dataclass(frozen=True, eq=False)
class Olcme:
    """`alanlar`, X'in sütunlarıyla birlikte planın anabileceği dizin düzeylerini de taşır.

    `sizinti`, çerçeve daha önce öğrenen bir adımdan geçtiyse onun bulgusudur. `notlar`, planın
    satırına eklenir.
    """

    X: pd.DataFrame
    y: Any
    alanlar: pd.DataFrame
    adaylar: Sequence[Aday]
    gizliler: Sequence[str]
    cv: Any
    scoring: Any
    agirliklar: Any
    n_jobs: int | None
    en_az: float | None
    sizinti: Bulgu | None
    notlar: str

    def __call__(self, plan: Plan) -> Karsilastirma:
        kural, model, maske = (
            plan.kural,
            self.adaylar[0].model,
            olculenler(plan, self.alanlar, self.y),
        )
        sec = slice(None) if maske.all() else maske
        X, y, alanlar = self.X[sec], self.y.iloc[sec], self.alanlar[sec]
        if plan.bosluklu and kural.grup:
            kodlar = kodla(alanlar[plan.bosluklu])
            kodlar = np.where(kodlar < 0, -1 - np.arange(len(X)), kodlar)
            alanlar = alanlar.assign(**{kural.grup: kodlar})
        katlar = Katlar(alanlar, y, self.cv, kural, is_classifier(model))
        puanlama: Any = puanlama_sec(self.scoring, model, X, y, bool(kural.zaman))
        agirliklar = None if self.agirliklar is None else self.agirliklar[sec]
        ortam = Ortam(
            X, y, self.gizliler, katlar.gruplar, puanlama.puanlayici, agirliklar, bool(kural.zaman)
        )
        gizli_grup = kural.grup if kural.grup in self.gizliler else None
        adaylar = [aday.planla(sec, gizli_grup, (y.name, kural.bosluk)) for aday in self.adaylar]
        denemeler = self._dene(adaylar, ortam, katlar, y.nunique() if puanlama.her_sinif else 0)
        duzen = katlar.duzen()
        if not denemeler[0]:
            raise ValueError("Hiçbir katta bütün sınıflar yok; 'cv' ile kat sayısını azaltın.")
        bulgular = [*plan.bulgular, *katlar.bulgular, *filter(None, [self.sizinti])]
        bulgular += [*self._bakislar(plan), *self._model_bulgulari(denemeler, bool(kural.zaman))]
        yanlar = [
            Yan(
                aday.ad,
                [Kayit((), (), d.puan, bool(self.sizinti)) for d in hepsi],
                no,
                model_adi(aday.model),
            )
            for aday, hepsi, no in zip(
                adaylar, denemeler, model_numaralari([a.model for a in adaylar])
            )
        ]
        duzen = duzen._replace(yol=duzen.yol + self.notlar)
        return Karsilastirma(yanlar, puanlama, duzen, bulgular, self.en_az)

    def _dene(
        self, adaylar: Sequence[Aday], ortam: Ortam, katlar: Katlar, sinif: int
    ) -> list[list[Deneme]]:
        """Ölçüt `sinif` kadar sınıf istiyorsa, bunlardan birinin bulunmadığı katlar atlanır."""
        olculenler = (
            k for k in katlar if not sinif or all(ortam.y.iloc[p].nunique() == sinif for p in k)
        )
        isler = (
            delayed(dene)(aday, ortam, kat, sira)
            for sira, kat in enumerate(olculenler, start=1)
            for aday in adaylar
        )
        denemeler: list[list[Deneme]] = [[] for _ in adaylar]
        with ilerleme(katlar.sayi) as bildir:
            for i, deneme in enumerate(Parallel(self.n_jobs, return_as="generator")(isler)):
                denemeler[i % len(adaylar)].append(deneme)
                bildir((i + 1) // len(adaylar))
        return denemeler

    def _bakislar(self, plan: Plan) -> Iterator[Bulgu]:
        zaman = None
        if ad := plan.kural.zaman:
            dolular = olculenler(replace(plan, tekil=()), self.alanlar, self.y)
            zaman = self.alanlar[ad].where(dolular)
        for aday in self.adaylar:
            if aday.yeniler is not None:
                yield from bakis_bulgulari(str(aday.ad), aday.islev, self.X, aday.yeniler, zaman)
            elif zaman is not None and aday.donusturucu is not None:
                yield from bastakilerin_bulgulari(aday.ad, aday.donusturucu, self.X, zaman)
            elif zaman is not None:
                gorulen = self.X.drop(columns=list(self.gizliler))
                yield from bastakilerin_bulgulari(aday.ad, aday.model, gorulen, zaman)

    def _model_bulgulari(self, denemeler: list[list[Deneme]], ileriye: bool) -> Iterator[Bulgu]:
        for aday in denemeler:
            yield from aday[0].bulgular
        ornekler = ([deneme.ornek for deneme in aday if deneme.ornek] for aday in denemeler)
        if sasmazlar := [i for i, o in enumerate(ornekler) if kusursuza_yakin(o, ileriye)]:
            kimler = tuple(self.adaylar[i].ad for i in sasmazlar)
            yield Bulgu("kusursuz", denemeler[sasmazlar[0]][0].en_bagli, adaylar=kimler)
        parcalar = (parca for aday in self.adaylar for parca in (aday.model, aday.donusturucu))
        if any(dondurulmus_mu(parca) for parca in parcalar if hasattr(parca, "get_params")):
            yield Bulgu("dondurulmuş")
