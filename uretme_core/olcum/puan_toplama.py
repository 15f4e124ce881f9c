"""Ölçümler geldikçe gerekeni saklamak ve sonunda bir `Karsilastirma` kurmak."""

from collections.abc import Iterable

from ..veri import Bolme, Veri
from .aday import Aday, model_adi, model_numaralari
from .bolme_duzeni import Duzen
from .bulgu import Bulgu, ogrenilmis
from .hizlandirma import hizlandir
from .karsilastirma_sonucu import Karsilastirma, Kayit, Yan, en_azi_oku
from .model_uyarilari import model_bulgulari
from .olcut import SEYREK, Olcut, olculebilir
from .plan import Gorulenler
from .tablo_plani import gelecegi_okuyanlar, gorulenler
from .tek_olcum import Olcum


class Defter:
    """Her bölmenin tahminleri saklanır; tablosu ve modeli ise yalnızca ilk bölmenin.

    `veri`, bölmelerin hepsi tek bir tablodan geliyorsa odur.
    """

    def __init__(
        self, adaylar: list[Aday], olcut: Olcut, en_az: float | None, veri: Veri | None = None
    ) -> None:
        self._asillar, self._en_az, self._veri = adaylar, en_azi_oku(en_az), veri
        self.adaylar, self.olcut = hizlandir(adaylar, veri), olcut
        self._kayitlar: list[list[Kayit]] = [[] for _ in adaylar]
        self._ilkler: list[Olcum] = []
        self._sizanlar: dict[str, None] | None = None

    def olculebilir(self, ayrilmis: Veri) -> bool:
        return olculebilir(self.olcut, ayrilmis.etiketler)

    def yaz(self, bolme: Bolme, olcumler: list[Olcum]) -> None:
        """Hazırlanmamış bölmeyi ve adayların ondaki ölçümlerini kaydeder."""
        self._ilkler = self._ilkler or olcumler
        if bolme.sizintili:
            self._sizanlar = (self._sizanlar or {}) | dict.fromkeys(bolme.egitim.iz.ogrenenler)
        for kayitlar, olcum in zip(self._kayitlar, olcumler):
            kayitlar.append(Kayit.olcumden(olcum))

    def gorulenler(self, veri: Veri) -> Gorulenler:
        """Modellerin ilk bölmede gördüğü sütunlar, `veri` tablosunun örneklem satırlarında."""
        return gorulenler(zip(self._asillar, (olcum.bolme for olcum in self._ilkler)), veri)

    def sonuc(self, duzen: Duzen, bulgular: Iterable[Bulgu]) -> Karsilastirma:
        """Planın bulgularına, ölçerken görülenleri de ekler."""
        if not self._ilkler:
            raise ValueError(f"Hiçbir bölmenin ayrılmış kümesinde iki etiket birden yok. {SEYREK}")
        bulgular, adaylar = list(bulgular), self._asillar
        if self._sizanlar is not None:
            bulgular.append(ogrenilmis(self._sizanlar))
        if duzen.zaman and self._veri:
            bulgular += gelecegi_okuyanlar(adaylar, self._veri, duzen.zaman)
        bulgular += model_bulgulari(adaylar, self._ilkler, self._kayitlar, bool(duzen.zaman))
        numaralar = model_numaralari([aday.model for aday in adaylar])
        yanlar = [
            Yan(aday.ad, kayitlar, numara, model_adi(aday.model))
            for aday, kayitlar, numara in zip(adaylar, self._kayitlar, numaralar)
        ]
        return Karsilastirma(yanlar, self.olcut, duzen, bulgular, self._en_az)
