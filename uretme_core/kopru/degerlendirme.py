"""Dersin karşılaştırması, bir DataFrame ve bir scikit-learn modeliyle."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import is_classifier
from sklearn.utils.parallel import Parallel, delayed

from .. import denetim
from ..model import anilanlar, dondurulmus_mu, model_turu
from ..olcum import Karsilastirma, Kayit, model_numaralari, uyari
from ..olcum.ilerleme import ilerleme
from ..veri import Kural
from .adaylar import Aday, adayi_oku, baska_satirlara_bakiyor
from .cerceve import IZ, cerceve_adlari, yalin
from .deneme import Deneme, dene
from .hizalama import satirlara_gore
from .katlar import Katlar
from .puanlama import puanlama_sec
from .tanilar import numara_mi, satir_uyarilari, sayisal_etiket

TABAN = "karar öncesi çizgi"


def degerlendir(
    cerceve: pd.DataFrame,
    adaylar: Mapping[str, Any],
    *,
    etiket: str,
    model: Any,
    cv: Any = None,
    scoring: Any = None,
    grup: str | None = None,
    zaman: str | None = None,
    bosluk: float | timedelta = 0,
    sutunlar: Iterable[str] | None = None,
    n_jobs: int | None = None,
    params: Mapping[str, Any] | None = None,
) -> Karsilastirma:
    """Her adayın, kendi scikit-learn modelinize katkısını aynı katlarda ölçer.

    Bir aday, etiketsiz çerçeveden yeni sütunlar hesaplayan bir işlev ya da `pd.col` ifadesidir.
    Satırlardan bir şey öğrenecekse bir dönüştürücü ya da bir adım listesi verin; onlar her katta
    yeniden eğitilir. Aday bir modelse `model` yerine geçer. Yeni sütunlar, satırları dizinle
    eşleştirilerek sona eklenir; bir DataFrame'deki eski adlı sütun, eskisinin yerine geçer.

    Model `sutunlar` içindekileri görür; verilmezse etiket, `grup` ve `zaman` dışındaki her sütunu.
    Adaylar, etiket dışındaki bütün sütunları okuyabilir.

    `cv` verilmezse on kat beş kez yinelenir; büyük bir tabloda `cv=5` yeter. `cross_val_score`
    işlevinden farklı olarak, `cv` bir sayıyken de satırlar karıştırılır; satırlar zamana göre
    sıralıysa `zaman` verin. `cv`, `KFold(5)` gibi bir nesneyse puanlar `cross_val_score` ile
    aynıdır. `grup`, `zaman` ve `bosluk`, `capraz_dogrula` işlevindeki gibidir.

    `scoring` ve `n_jobs`, scikit-learn'deki anlamlarını taşır. Bütün adaylar aynı ölçütle
    puanlanır: `scoring` verilmezse doğruluk ya da R² ile; `model`, `GridSearchCV` gibi bir aramaysa
    onun ölçütüyle. `params={"sample_weight": agirliklar}`, satırları hem eğitimde hem puanlamada
    ağırlıklandırır.

    >>> from sklearn.tree import DecisionTreeClassifier
    >>> from uretme_core import aboneler
    >>> from uretme_core.kopru import cerceveye
    >>> cerceve = cerceveye(aboneler())[["ort_tuketim", "hane", "supheli"]]
    >>> adaylar = {"kişi başı": lambda X: X["ort_tuketim"] / X["hane"]}
    >>> model = DecisionTreeClassifier(max_depth=3, random_state=0)
    >>> sonuc = degerlendir(cerceve, adaylar, etiket="supheli", model=model, cv=5)
    >>> len(sonuc["kişi başı"].katkilar)
    5
    """
    kural = Kural(grup, zaman, bosluk)
    X, y = _ayir(cerceve, etiket, model, kural)
    gizliler = _gizliler(X, etiket, sutunlar, model, kural)
    if not isinstance(adaylar, Mapping) or not adaylar:
        raise TypeError("""'adaylar' boş olmayan bir sözlük olmalı, örneğin {"oran": islev}.""")
    if n_jobs is not None and (type(n_jobs) is not int or n_jobs == 0):
        raise ValueError(f"'n_jobs' sıfırdan farklı bir tam sayı olmalı; verilen: {n_jobs!r}.")
    agirliklar = _agirliklar(params, X)
    katlar = Katlar(X, y, cv, kural, is_classifier(model))
    puanlama = puanlama_sec(scoring, model, X, y)
    gizli_grup = grup if grup in gizliler else None
    okunan = [Aday(TABAN, model)]
    okunan += [
        adayi_oku(str(a), d, X, model, gizli_grup, (etiket, bosluk)) for a, d in adaylar.items()
    ]
    bakanlar = [baska_satirlara_bakiyor(a, d, X) for a, d in zip(okunan[1:], adaylar.values())]

    isler = (
        delayed(dene)(aday, X, y, gizliler, kural, kat, sira, puanlama.puanlayici, agirliklar)
        for sira, kat in enumerate(katlar, start=1)
        for aday in okunan
    )
    denemeler: list[list[Deneme]] = [[] for _ in okunan]
    with ilerleme(katlar.sayi) as bildir:
        for i, deneme in enumerate(Parallel(n_jobs, return_as="generator")(isler)):
            denemeler[i % len(okunan)].append(deneme)
            bildir((i + 1) // len(okunan))

    duzen, iz = katlar.duzen(), cerceve.attrs.get(IZ)
    uyarilar = [uyari.ogrenilmis(iz["ogrenenler"])] if iz else []
    uyarilar += [_bakiyor(aday.ad) for aday, bakiyor in zip(okunan[1:], bakanlar) if bakiyor]
    uyarilar += katlar.uyarilar
    if not kural:
        numaralar = [ad for ad in X.columns if numara_mi(X[ad])]
        uyarilar += satir_uyarilari(X, sayisal_etiket(y, is_classifier(model)), numaralar)
    olcut: Any = puanlama
    return Karsilastirma(
        list(adaylar),
        [[Kayit((), (), deneme.puan, bool(iz)) for deneme in aday] for aday in denemeler],
        olcut,
        duzen.ortusme,
        duzen.yol + ", ağırlıklı satırlar" * (agirliklar is not None),
        birim=duzen.birim,
        yetersizlik=duzen.yetersizlik,
        uyarilar=[*uyarilar, *_model_uyarilari(okunan, denemeler)],
        modeller=model_numaralari([aday.model for aday in okunan]),
    )


def _ayir(cerceve: pd.DataFrame, etiket: str, model: Any, kural: Kural) -> tuple[pd.DataFrame, Any]:
    """Etiketsiz çerçeve ve etiket; ikisi de modele uyuyorsa."""
    adlar = cerceve_adlari("cerceve", cerceve)
    if model_turu(model) not in ("classifier", "regressor"):
        raise TypeError(
            "'model' bir scikit-learn sınıflandırıcısı, regresyon modeli ya da onlardan biriyle "
            f"biten bir boru hattı olmalı, örneğin LogisticRegression(); verilen: {model!r}."
        )
    if (alan := kural.grup or kural.zaman) == etiket:
        raise ValueError(f"'{etiket}' etikettir; 'grup' ya da 'zaman' olamaz.")
    if alan and alan not in adlar and alan in cerceve.index.names:
        cerceve = cerceve.assign(**{alan: cerceve.index.get_level_values(alan)})
        cerceve = cerceve.rename_axis([None if a == alan else a for a in cerceve.index.names])
    for ad in (etiket, alan or etiket):
        if ad not in list(cerceve.columns):
            raise ValueError(denetim.bilinmeyen(ad, adlar))
    if bos := int(cerceve[etiket].isna().sum()):
        raise ValueError(
            f"'{etiket}' etiketi {bos} satırda boş. O satırları "
            f"cerceve.dropna(subset={etiket!r}) ile atın."
        )
    y = yalin(cerceve[etiket])
    if (farkli := y.nunique()) < 2:
        raise ValueError(f"'{etiket}' etiketinde {farkli} farklı değer var; en az iki gerekir.")
    sayisal = pd.api.types.is_numeric_dtype(y)
    if y.dtype == object and len({isinstance(deger, str) for deger in y.unique()}) > 1:
        raise ValueError(
            f"'{etiket}' etiketinde metinlerle sayılar karışmış. Hepsini aynı türe çevirin, "
            f"örneğin cerceve[{etiket!r}].astype(str)."
        )
    if is_classifier(model) and sayisal and (farkli > max(20, len(y) / 2) or (y % 1 != 0).any()):
        raise ValueError(
            f"'{etiket}' etiketi bir sayıya benziyor, 'model' ise bir sınıflandırıcı. "
            "Ridge() gibi bir regresyon modeli verin."
        )
    if not is_classifier(model) and not sayisal:
        raise ValueError(
            f"'{etiket}' etiketi sayı değil, 'model' ise bir regresyon modeli. Bir sınıflandırıcı "
            "verin ya da etiketi sayıya çevirin."
        )
    return cerceve.drop(columns=etiket), y


def _agirliklar(params: Mapping[str, Any] | None, X: pd.DataFrame) -> Any:
    if params is None:
        return None
    if not isinstance(params, Mapping) or list(params) != ["sample_weight"]:
        raise ValueError(
            """'params' yalnızca {"sample_weight": agirliklar} olabilir; ağırlıklar, boru """
            "hattının son adımına kendiliğinden ulaşır. Grupları 'grup' ile verin."
        )
    verilen = satirlara_gore("'sample_weight'", params["sample_weight"], X)
    agirliklar = pd.to_numeric(pd.Series(verilen), errors="coerce").to_numpy(float)
    if not (np.isfinite(agirliklar).all() and agirliklar.min() >= 0 and agirliklar.any()):
        raise ValueError(
            "'sample_weight' eksi olmayan, sonlu sayılardan oluşmalı; hepsi sıfır da olamaz."
        )
    return agirliklar


def _gizliler(
    X: pd.DataFrame, etiket: str, sutunlar: Iterable[str] | None, model: Any, kural: Kural
) -> list[str]:
    """Adayların okuyabildiği, ama modelin görmediği sütunlar."""
    if sutunlar is None:
        return [ad for ad in (kural.grup, kural.zaman) if ad and ad not in anilanlar(model)]
    for ad in (sutunlar := denetim.sutun_adlari("sutunlar", sutunlar)):
        if ad == etiket:
            raise ValueError(f"'{ad}' etikettir; öznitelik olarak kullanılamaz.")
        if ad not in X:
            raise ValueError(denetim.bilinmeyen(ad, X.columns))
    return [ad for ad in X.columns if ad not in sutunlar]


def _bakiyor(ad: str) -> str:
    return (
        f"{ad!r} adayı bir satırın değerini hesaplarken başka satırlara da bakıyor (ortalama, "
        "sıra, sayım, kaydırma gibi); ayrılmış satırlar eğitime sızabilir. Onu her katta eğitilen "
        "bir dönüştürücü olarak verin. Yalnızca geçmişe bakıyorsa zaman= ile ölçmek yeter."
    )


def _model_uyarilari(adaylar: Sequence[Aday], denemeler: list[list[Deneme]]) -> Iterator[str]:
    for aday in denemeler:
        yield from aday[0].uyarilar
    ornekler = ([deneme.ornek for deneme in aday if deneme.ornek] for aday in denemeler)
    if sasmazlar := [i for i, aday in enumerate(ornekler) if uyari.kusursuza_yakin(aday)]:
        kimler = [repr(adaylar[i].ad) if i else TABAN for i in sasmazlar]
        yield uyari.kusursuz(kimler, denemeler[sasmazlar[0]][0].en_bagli)
    parcalar = (parca for aday in adaylar for parca in (aday.model, aday.donusturucu))
    if any(dondurulmus_mu(parca) for parca in parcalar if hasattr(parca, "get_params")):
        yield uyari.DONDURULMUS
