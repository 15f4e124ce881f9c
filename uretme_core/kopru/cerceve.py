"""Tablo ile DataFrame arasında gidip gelmek."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from .. import denetim
from ..veri import Hedef, Iz, Veri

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


def cerceveden(
    cerceve: pd.DataFrame,
    *,
    etiket: str,
    sutunlar: Iterable[str] | None = None,
    hedef: Hedef = "sinif",
) -> Veri:
    """Bir DataFrame'i tabloya çevirir. NaN, NA ve NaT değerleri `None` olur.

    `sutunlar` verilmezse model, etiket dışındaki bütün sayısal sütunları görür; öbürleri ham alan
    olarak kalır. Dizinin (*index*) adı varsa o da ham bir alan olur. Sayısal bir etiket için
    `hedef="sayi"` verilir.

    >>> import pandas as pd
    >>> cerceve = pd.DataFrame({"x": [1.5, None], "il": ["Van", "Muş"], "y": [0, 1]})
    >>> veri = cerceveden(cerceve, etiket="y")
    >>> veri.sutunlar, veri[1]
    (('x',), {'x': None, 'il': 'Muş', 'y': 1})
    """
    denetim.tur("cerceve", cerceve, pd.DataFrame, "pd.read_csv(...)")
    adlar = denetim.sutun_adlari("cerceve", list(cerceve.columns))
    if sutunlar is None:
        sutunlar = [a for a in adlar if a != etiket and pd.api.types.is_numeric_dtype(cerceve[a])]
    if dizinler := [ad for ad in cerceve.index.names if ad is not None and ad not in adlar]:
        cerceve = cerceve.reset_index(level=dizinler)
    satirlar = cerceve.astype(object).where(cerceve.notna(), None).to_dict("records")
    veri = Veri(
        ({str(ad): deger for ad, deger in satir.items()} for satir in satirlar),
        sutunlar=sutunlar,
        etiket=etiket,
        hedef=hedef,
    )
    if iz := cerceve.attrs.get(IZ):  # Hangi satırların görüldüğü bilinmez; hepsi öyle sayılır.
        gorulenler = frozenset(veri.kimlikler)
        veri = veri.izle(Iz(tuple(iz["ogrenenler"]), gorulenler, sizintili=iz["sizintili"]))
    return veri
