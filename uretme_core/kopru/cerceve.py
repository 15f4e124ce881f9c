"""Tablo ile DataFrame arasında gidip gelmek."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd

from .. import denetim
from ..veri import Hedef, Iz, Veri, diziniyle, tani

IZ = "uretme_core.iz"  # Satırlardan öğrenildiği, DataFrame.attrs içinde bu adla taşınır.


def cerceveye(veri: Veri) -> pd.DataFrame:
    """Tablonun bütün alanlarını, etiket dahil, bir DataFrame olarak verir.

    Modelin sütunları `cerceve[list(veri.sutunlar)]` ile seçilir.

    >>> from uretme_core import aboneler
    >>> int(cerceveye(aboneler())["supheli"].sum())
    276
    """
    denetim.tur("veri", veri, Veri, "aboneler()")
    cerceve = pd.DataFrame({ad: _seri(veri.sutun(ad)) for ad in veri.alanlar})
    if veri.iz.sizintili or not veri.iz.gorulenler.isdisjoint(veri.kimlikler):
        cerceve.attrs[IZ] = {"ogrenenler": list(veri.iz.ogrenenler), "sizintili": veri.iz.sizintili}
    return cerceve


def _seri(degerler: tuple[Any, ...]) -> Any:
    # Boşluklu bir tam sayı sütununu pandas kesirliye çevirir; büyük sayılar o zaman bozulur.
    bosluklu = set(map(type, degerler)) == {int, type(None)}
    return pd.Series(degerler, dtype="Int64" if bosluklu else None)


def cerceve_adlari(ad: str, cerceve: Any) -> tuple[str, ...]:
    """Argüman, sütun adları metin olan bir pandas çerçevesiyse o adları verir."""
    if not isinstance(cerceve, pd.DataFrame) and hasattr(cerceve, "to_pandas"):
        raise TypeError(f"'{ad}' bir pandas çerçevesi olmalı; {ad}.to_pandas() ile çevirin.")
    denetim.tur(ad, cerceve, pd.DataFrame, "pd.read_csv(...)")
    if adsizlar := [sutun for sutun in cerceve.columns if not isinstance(sutun, str)]:
        cozum = f"{ad} = {ad}.rename(columns=str)"
        if cerceve.columns.nlevels > 1:
            cozum = f'{ad}.columns = ["_".join(map(str, s)).strip("_") for s in {ad}.columns]'
        raise TypeError(
            f"'{ad}' içinde metin olmayan bir sütun adı var: {adsizlar[0]!r}. "
            f"Adları metne çevirin: {cozum}"
        )
    return denetim.sutun_adlari(ad, list(cerceve.columns))


def dizin_adlari(cerceve: pd.DataFrame) -> list[Any]:
    """Dizinin düzeylerinin adları. Tarih taşıyan ilk adsız düzeyin adı `dizin` olur."""
    adlar = list(cerceve.index.names)
    for k, ad in enumerate(adlar):
        ornek = cerceve.index[:: 1 + len(cerceve) // 100].get_level_values(k)
        if ad is None and "dizin" not in adlar and tani.tarih_mi(ornek.tolist()):
            adlar[k] = "dizin"
    return adlar


def yalin(sutun: Any) -> "pd.Series[Any]":
    """Aynı değerler; Arrow, kategori ya da nesne türü yerine, olabiliyorsa bir NumPy türüyle."""
    if sutun.dtype.kind in "biuf" and isinstance(sutun.dtype, np.dtype):
        return pd.Series(sutun)
    kodlar, degerler = pd.factorize(sutun, use_na_sentinel=False)
    farklilar = pd.Series([float(d) if isinstance(d, Decimal) else d for d in degerler])
    return farklilar.take(kodlar).set_axis(sutun.index).rename(sutun.name)


def cerceveden(
    cerceve: pd.DataFrame,
    *,
    etiket: str,
    sutunlar: Iterable[str] | None = None,
    hedef: Hedef = "sinif",
) -> Veri:
    """Bir DataFrame'i tabloya çevirir. NaN, NA ve NaT değerleri `None` olur.

    `sutunlar` verilmezse model, etiket ve kayıt numaraları dışındaki sayısal sütunları görür;
    öbürleri ham alan olarak kalır. Dizinin (*index*) adı varsa o da ham bir alan olur; tarihlerden
    oluşan adsız bir dizinin adı `dizin` olur. Sayısal bir etiket için `hedef="sayi"` verilir.

    >>> import pandas as pd
    >>> cerceve = pd.DataFrame({"x": [1.5, None], "il": ["Van", "Muş"], "y": [0, 1]})
    >>> veri = cerceveden(cerceve, etiket="y")
    >>> veri.sutunlar, veri[1]
    (('x',), {'x': None, 'il': 'Muş', 'y': 1})
    """
    adlar = cerceve_adlari("cerceve", cerceve)
    numaralar = frozenset[str]()
    if sutunlar is None:
        sayilar = [a for a in adlar if a != etiket and pd.api.types.is_numeric_dtype(cerceve[a])]
        numaralar = frozenset(a for a in sayilar if tani.kimlik_mi(a, cerceve[a].tolist()))
        sutunlar = [ad for ad in sayilar if ad not in numaralar]
    cerceve = diziniyle(cerceve.rename_axis(dizin_adlari(cerceve)))
    satirlar = cerceve.astype(object).where(cerceve.notna(), None).to_dict("records")
    veri = Veri(
        ({str(ad): deger for ad, deger in satir.items()} for satir in satirlar),
        sutunlar=sutunlar,
        etiket=etiket,
        hedef=hedef,
    ).izle(Iz(numaralar=numaralar))
    if iz := cerceve.attrs.get(IZ):  # Hangi satırların görüldüğü bilinmez; hepsi öyle sayılır.
        gorulenler = frozenset(veri.kimlikler)
        veri = veri.izle(Iz(tuple(iz["ogrenenler"]), gorulenler, sizintili=iz["sizintili"]))
    return veri
