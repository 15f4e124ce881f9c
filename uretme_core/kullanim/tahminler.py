"""Yeni satırların tahminleri ve yanlarında söylenmesi gerekenler."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from .. import denetim
from ..okuma import Secenekler
from ..okuma.ham_tablo import ac
from ..okuma.okuma_hatalari import kisalt, listele
from ..tablo import Tablo
from ..veri import Gozlem, Yazimlar, sade


class Tahminler(list[float]):
    """Her satırın tahmini; her bakımdan bir listedir.

    `gorulmeyenler`, eğitimde ya da olay tablosunda hiç geçmeyen her değerin kaç satırda geçtiğini
    alan alan verir. `notlar` bunları ve eğitimdeki yazımıyla eşlenen değerleri anlatır.
    """

    def __init__(
        self,
        tahminler: Iterable[float] = (),
        gorulmeyenler: Mapping[str, Counter[Any]] | None = None,
        notlar: Iterable[str] = (),
    ) -> None:
        super().__init__(tahminler)
        self.gorulmeyenler, self.notlar = dict(gorulmeyenler or {}), list(notlar)

    def __repr__(self) -> str:
        return "\n".join([super().__repr__(), *self.notlar])


def gorulmeyen_notu(ad: str, gozlem: Gozlem) -> str:
    sayilar = gozlem.gorulmeyenler[ad]
    ornekler = listele([f"{_yaz(deger)} ({kez})" for deger, kez in sayilar.most_common(11)])
    nerede = "olay tablosunda" if ad in gozlem.olaysizlar else "eğitimde"
    satir = sayilar.total()
    return f"'{ad}' alanı, {satir} satırda {nerede} hiç geçmeyen bir değer taşıyor: {ornekler}"


def yazim_notlari(gozlem: Gozlem, kategoriler: Mapping[str, Yazimlar]) -> Iterator[str]:
    for ad, esler in gozlem.eslenenler.items():
        if ad in gozlem.okunanlar:
            ornekler = listele([f"{_yaz(yeni)} → {_yaz(eski)}" for yeni, eski in esler.items()])
            yield f"'{ad}' alanında {len(esler)} değer, eğitimdeki gibi yazıldı: {ornekler}"
    for ad, yazimlar in kategoriler.items():
        if ad in gozlem.okunanlar and (cakisanlar := yazimlar.cakisanlar()):
            ornekler = listele(list(map(_yaz, cakisanlar)))
            yield f"'{ad}' alanında şunlar, eğitimde de ayrı değerler olarak geçiyordu: {ornekler}"


def _yaz(deger: object) -> str:
    if deger is None:
        return "eksik"
    return repr(kisalt(deger)) if isinstance(deger, str) else kisalt(deger)


class TahminTablosu(Tablo):
    """`gorulmeyenler` alanı olan ve kendi girdisinin üstüne kaydedilmeyen bir tablo."""

    def __init__(
        self,
        sutunlar: Mapping[str, Sequence[Any]],
        tahminler: Tahminler,
        kaynaklar: Iterable[Path | None],
        girdiler: Collection[str],
    ) -> None:
        super().__init__(list(sutunlar), zip(*sutunlar.values()), notlar=tahminler.notlar)
        self.gorulmeyenler, self._tahmin_adi = tahminler.gorulmeyenler, [*sutunlar][-1]
        self._kaynaklar, self._girdiler = list(filter(None, kaynaklar)), set(map(sade, girdiler))
        self._adlar = set(map(sade, sutunlar))

    def kaydet(self, yol: str | PathLike[str]) -> None:
        if (yol := denetim.yol(yol)).is_file() and self._girdi_mi(yol):
            raise ValueError(
                f"'{yol}', modelin okuduğu satırları taşıyor; tahminler üstüne yazılırsa o "
                f"satırlar kaybolur. Başka bir ad verin, örneğin {yol.stem}_tahmin.csv."
            )
        super().kaydet(yol)

    def _girdi_mi(self, yol: Path) -> bool:
        if any(kaynak.exists() and yol.samefile(kaynak) for kaynak in self._kaynaklar):
            return True
        # Satırlar önce pandas'la okunmuş da olabilir; o zaman dosyayı, sütunları ele verir.
        secenekler = Secenekler(uymayanlar="atla", tirnaklar="harf", asagi_doldur=False)
        with suppress(ValueError, OSError, ImportError):
            tablo = ac(yol, secenekler, min(self._girdiler, default=None), tek_sutun=True)
            adlar = set(map(sade, tablo.sutunlar))
            if self._tahmin_adi in adlar:  # Eski tahminlerdir; ama girdiyi de taşıyor olabilir.
                return set() < self._girdiler <= adlar and not adlar <= self._adlar
            return bool(self._girdiler & adlar)
        return False
