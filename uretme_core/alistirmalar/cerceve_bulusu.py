"""Okurun pandas ile bulduğu bir özniteliği denetlemek ve `degerlendir` ile ölçmek."""

from collections.abc import Callable, Mapping
from contextlib import redirect_stdout, suppress
from io import StringIO
from statistics import fmean
from typing import Any

import pandas as pd

from ..kopru import degerlendir
from ..tablo import goster
from .bulus import AD, BILINMEZ, ETIKETIN_KOPYASI, TAMAM, buyuk_kazanci_reddet
from .ikiz import Ikiz
from .kopya import kopya_mi
from .pandas_kiyasi import bicim_farki


def olc(
    yanit: Callable[..., Any],
    cerceve: pd.DataFrame,
    *,
    etiket: str,
    sutunlar: list[str],
    yasaklar: Mapping[str, str] = {},
    **secenekler: Any,
) -> None:
    """Yanıt, etiketsiz çerçeveden tek bir sayı sütunu verir. Model `sutunlar` içindekileri görür.

    `yasaklar`, tahmin anında bilinmeyen sütunları nedenlerine eşler. Yanıtın kendi açtığı bir
    dosyadan gelen sızıntı, etiketin bir kopyası değilse görülmez.
    """
    assert callable(yanit), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    nedenler = {**yasaklar, etiket: BILINMEZ}
    # Yeni bir dizin, dışarıdaki bir tablodan hesaplanan sonucu ele verir.
    cerceve = cerceve.drop(columns=list(yasaklar)).set_axis(10**7 + pd.RangeIndex(len(cerceve)))
    tablolar = _dis_tablolar(yanit, cerceve.drop(columns=etiket))
    for tablo in tablolar:
        adlar = [tablo.name] if isinstance(tablo, pd.Series) else list(tablo)
        assert etiket not in adlar, (
            "Fonksiyonunuz, etiketi ya da ondan hesaplanmış değerleri taşıyan bir tabloyu okuyor. "
            "Bu bir sızıntıdır. Hesabı, fonksiyonunuza verilen tabloyla yapın."
        )
    try:
        sutun = yanit(cerceve.drop(columns=etiket))
    except (KeyError, AttributeError) as hata:
        if neden := next((m for ad, m in nedenler.items() if ad in _sozcukler(hata)), None):
            raise AssertionError(neden) from None
        raise
    assert sutun is not None, "Fonksiyonunuz bir şey vermiyor. Sonucu return ile verin."
    assert not (fark := bicim_farki(sutun, cerceve[etiket])), (
        f"{fark} Hesabı, fonksiyonunuza verilen tabloyla yapın."
    )
    sutun = pd.Series(sutun, index=cerceve.index)
    assert pd.api.types.is_numeric_dtype(sutun), "Sütunun değerleri sayı olmalı."
    sutun = sutun.astype(float)
    assert sutun.abs().max() != float("inf"), "Sütunda sonsuz var; bir sayı sıfıra bölünüyor."
    assert sutun.nunique() > 1, "Sütun her satırda aynı; modele bir şey söyleyemez."
    for ad, eski in cerceve[[etiket, *sutunlar]].select_dtypes(["number", "bool"]).items():
        ortak = pd.DataFrame({"yeni": sutun, "eski": eski}).dropna().astype(float)
        kopya = ortak.nunique().min() > 1 and kopya_mi(*ortak.to_numpy().T.tolist())
        assert not kopya, (
            ETIKETIN_KOPYASI if ad == etiket else f"Sütununuz, {ad} sütununun kopyası."
        )
    aday = {AD: lambda X: pd.Series(yanit(X.copy()), index=X.index).astype(float).rename("yeni")}
    sonuc = degerlendir(cerceve, aday, etiket=etiket, sutunlar=sutunlar, **secenekler)
    assert sonuc[AD].karar != "geçersiz", " ".join(sonuc.uyarilar)
    if any(not isinstance(tablo, pd.DataFrame) and len(tablo) > 12 for tablo in tablolar):
        once = fmean(sonuc[AD].once)
        buyuk_kazanci_reddet(sonuc[AD], -once if once < 0 else 1 - once)
    goster(sonuc)
    print(TAMAM)


class _Gozcu(Ikiz):
    """Bir fonksiyonun, çalışırken dışarıdan okuduğu tabloları toplar."""

    def __init__(self) -> None:
        super().__init__()
        self.tablolar: list[Any] = []

    def veri(self, asil: Any) -> Any:
        if isinstance(asil, pd.DataFrame | pd.Series | dict):
            self.tablolar.append(asil)
        return super().veri(asil)


def _dis_tablolar(yanit: Callable[..., Any], cerceve: pd.DataFrame) -> list[Any]:
    gozcu = _Gozcu()
    with redirect_stdout(StringIO()), suppress(Exception):  # Hatayı, asıl çağrı anlatır.
        gozcu(yanit)(cerceve)
    return gozcu.tablolar


def _sozcukler(hata: Exception) -> list[str]:
    return "".join(h if h.isalnum() or h == "_" else " " for h in str(hata)).split()
