"""Ölçümler geldikçe gerekeni saklamak ve sonunda bir `Karsilastirma` kurmak."""

from collections.abc import Iterable

from ..veri import Bolme
from . import uyari
from .aday import Aday, model_numaralari
from .duzen import Duzen
from .olcum import Olcum
from .sonuc import Karsilastirma, Kayit


class Defter:
    """Her bölmenin tahminleri saklanır; tablosu ve modeli ise yalnızca ilk bölmenin."""

    def __init__(self, adaylar: list[Aday]) -> None:
        self._adaylar = adaylar
        self._kayitlar: list[list[Kayit]] = [[] for _ in adaylar]
        self._ilk: tuple[Bolme, list[Olcum]] | None = None
        self._sizanlar: dict[str, None] | None = None

    def yaz(self, bolme: Bolme, olcumler: list[Olcum]) -> None:
        """Hazırlanmamış bölmeyi ve adayların ondaki ölçümlerini kaydeder."""
        self._ilk = self._ilk or (bolme, olcumler)
        if bolme.sizintili:
            self._sizanlar = (self._sizanlar or {}) | dict.fromkeys(bolme.egitim.iz.ogrenenler)
        for kayitlar, olcum in zip(self._kayitlar, olcumler):
            kayitlar.append(Kayit.olcumden(olcum))

    def sonuc(self, adlar: Iterable[str], duzen: Duzen, *uyarilar: str) -> Karsilastirma:
        """`adlar`, karar öncesi çizgi dışındaki adayların adlarıdır."""
        if self._ilk is None:
            raise ValueError("'bolmeler' boş; en az bir bölme gerekir.")
        (bolme, ilkler), adlar = self._ilk, list(adlar)
        bulunanlar = [*uyarilar]
        if self._sizanlar is not None:
            bulunanlar.append(uyari.ogrenilmis(list(self._sizanlar)))
        bulunanlar += uyari.bolme_uyarilari(bolme, ilkler)
        bulunanlar += uyari.model_uyarilari(adlar, self._adaylar, ilkler, self._kayitlar)
        return Karsilastirma(
            adlar,
            self._kayitlar,
            ilkler[0].olcut,
            duzen.ortusme,
            duzen.yol,
            birim=duzen.birim,
            yetersizlik=duzen.yetersizlik,
            uyarilar=bulunanlar,
            modeller=model_numaralari([aday.model for aday in self._adaylar]),
        )
