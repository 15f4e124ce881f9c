"""pandas ve scikit-learn ile köprü. İkisini de ister; `import uretme_core` bu modülü yüklemez.

Bir scikit-learn sınıflandırıcısı, `olc` ve `karsilastir` işlevlerine doğrudan `model` olarak
verilebilir. Her bölmede yeni bir kopyası eğitilir. Olasılık vermeyen bir sınıflandırıcının karar
puanı, sırası korunarak 0 ile 1 arasına çekilir.
"""

from collections.abc import Iterable
from typing import Any, Self

from . import denetim
from .model import DisModel, Model, agac
from .veri import Hedef, Iz, Veri

try:
    import numpy as np
    import pandas as pd
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, validate_data
except ImportError as hata:
    raise ImportError(
        "uretme_core.kopru için pandas ve scikit-learn gerekir. Kurmak için:\n"
        '    python -m pip install pandas "scikit-learn>=1.6"',
        name=hata.name,
    ) from hata

__all__ = ["AgacSiniflandirici", "adlarla", "cerceveden", "cerceveye"]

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


def adlarla(siniflandirici: Any) -> Model:
    """Sınıflandırıcıya sütunları adlarıyla, bir DataFrame içinde veren model.

    Sütunları adıyla seçen bir `ColumnTransformer` için gerekir.
    """
    return DisModel(siniflandirici, lambda v: pd.DataFrame({a: v.sayilar(a) for a in v.sutunlar}))


class AgacSiniflandirici(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Dersin ağacı, iki sınıflı bir scikit-learn sınıflandırıcısı olarak.

    Eğitildikten sonra `kok_` alanı ağacın kök düğümüdür.

    >>> AgacSiniflandirici().fit([[1], [2], [8], [9]], list("aabb")).predict([[3], [10]]).tolist()
    ['a', 'b']
    """

    def __init__(self, *, derinlik: int = 6, yaprak: int = 2) -> None:
        self.derinlik = derinlik
        self.yaprak = yaprak

    def fit(self, X: Any, y: Any) -> Self:
        """Ağacı büyütür."""
        model = agac(derinlik=self.derinlik, yaprak=self.yaprak)
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, etiketler = np.unique(y, return_inverse=True)
        if len(self.classes_) > 2:
            raise ValueError(  # İkinci cümleyi scikit-learn bu sözcüklerle bekler.
                f"'y' {len(self.classes_)} sınıf içeriyor; bu ağaç iki sınıfı ayırır. "
                "Only binary classification is supported."
            )
        self.kok_ = model.egit(self._veri(X, etiketler.tolist()))
        return self

    def predict_proba(self, X: Any) -> Any:
        """Her satır için, `classes_` sırasıyla, sınıfların olasılıklarını verir."""
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        p = np.array(self.kok_.olasiliklar(self._veri(X, [0] * len(X))))
        return np.column_stack([1 - p, p])[:, : len(self.classes_)]

    def predict(self, X: Any) -> Any:
        """Her satır için daha olası sınıfı, eşitlikte ilk sınıfı verir."""
        konumlar = self.predict_proba(X).argmax(axis=1)
        return self.classes_[konumlar]

    def __sklearn_tags__(self) -> Any:
        etiketler = super().__sklearn_tags__()
        etiketler.classifier_tags.multi_class = False
        return etiketler

    def _veri(self, X: Any, etiketler: list[int]) -> Veri:
        adlar = list(getattr(self, "feature_names_in_", [f"x{j}" for j in range(X.shape[1])]))
        etiket = max(adlar, key=len) + "_"  # hiçbir sütunun adı olamaz
        satirlar = (dict(zip([*adlar, etiket], [*x, y])) for x, y in zip(X.tolist(), etiketler))
        return Veri(satirlar, sutunlar=adlar, etiket=etiket)
