"""Bir olay tablosunun, anahtara ve zamana göre dizilmiş hâli."""

import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import accumulate, pairwise
from numbers import Integral
from typing import Any, NamedTuple

from .. import denetim
from ..veri import Yazimlar, anlar, diziniyle, eksik_mi, gunluk_mu, sayi_mi, sozlukler


class Alanlar(NamedTuple):
    """Olaylardan hangi alanların okunacağı ve `deger` alanının toplanıp toplanmayacağı."""

    zaman: str
    anahtar: str | None
    deger: str | None
    toplanir: bool


class Seri:
    """Bir anahtarın, zamana göre dizilmiş olayları ve baştan her olaya kadarki toplamları."""

    __slots__ = ("degerler", "dolular", "payda", "toplamlar", "zamanlar")

    def __init__(self, zamanlar: list[Any], degerler: list[Any], toplanir: bool) -> None:
        self.zamanlar, self.degerler = zamanlar, degerler
        if toplanir:
            # Tam sayılarla toplanır; yoksa çok büyük bir değer, sonrakilerin basamaklarını yutardı.
            oranlar = [_oran(d or 0) for d in degerler]
            self.payda = max((payda for _, payda in oranlar), default=1)
            paylar = (pay * (self.payda // payda) for pay, payda in oranlar)
            self.toplamlar = list(accumulate(paylar, initial=0))
            self.dolular = list(accumulate((d is not None for d in degerler), initial=0))


def _oran(deger: float) -> tuple[int, int]:
    return (int(deger), 1) if isinstance(deger, Integral) else float(deger).as_integer_ratio()


class OlayKaydi:
    """`seriler` her anahtarın olaylarıdır. Kayıt `bas` anından `son` anına kadar sürer.

    `sessizlik`, art arda iki olay arasındaki en uzun süredir; tarihlerde en az bir gündür.
    """

    def __init__(self, olaylar: Any, alanlar: Alanlar) -> None:
        if hasattr(olaylar, "reset_index"):  # Zaman ya da anahtar, DataFrame'in dizininde olabilir.
            olaylar = diziniyle(olaylar)
        if not (olaylar := sozlukler("olaylar", olaylar)):
            raise ValueError("'olaylar' boş; en az bir olay gerekir.")
        self.alanlar, hamlar = alanlar, _alan(olaylar, alanlar.zaman)
        # pandas, günlük bir toplamı o günün gece yarısına yazar; saati belli demek değildir.
        ilkler = anlar(hamlar, alanlar.zaman, yerel=True)
        self._dilim = getattr(ilkler[0], "tzinfo", None)
        self._gunluk = isinstance(ilkler[0], datetime) and (
            any(map(gunluk_mu, hamlar)) or all(an.time() == time() for an in ilkler)
        )
        zamanlar = self.anlar(hamlar, alanlar.zaman) if self._dilim else ilkler
        degerler, gruplar = _degerler(olaylar, alanlar), defaultdict(list)
        for i, kim in enumerate(_alan(olaylar, alanlar.anahtar)):
            if alanlar.anahtar is None or not eksik_mi(kim):
                gruplar[kim].append(i)
        self.seriler = {}
        for kim, konumlar in gruplar.items():
            konumlar.sort(key=zamanlar.__getitem__)  # Aynı andaki olaylar tablodaki sırayla kalır.
            self.seriler[kim] = Seri(
                [zamanlar[i] for i in konumlar], [degerler[i] for i in konumlar], alanlar.toplanir
            )
        sirali = sorted(set(zamanlar))
        en_az = timedelta(1) if isinstance(sirali[0], datetime) else 0
        self.son, self.sessizlik = sirali[-1], max([en_az, *(b - a for a, b in pairwise(sirali))])
        self.bas = sirali[0]
        self.kimlik = (len(olaylar), frozenset(olaylar[0]))  # Aynı tablodan kurulanlarda aynıdır.
        self._yazimlar = Yazimlar(gruplar)
        if cakisanlar := self._yazimlar.cakisanlar():
            biri, oburu, *_ = cakisanlar
            sorun = f"Olayların '{alanlar.anahtar}' alanında hem {biri!r} hem {oburu!r} var."
            if len({isinstance(kim, str) for kim in cakisanlar}) > 1:
                raise ValueError(
                    f"{sorun} Anahtarların hepsini metne ya da hepsini sayıya çevirin."
                )
            warnings.warn(f"{sorun} Ayrı anahtarlar sayıldılar.", stacklevel=3)

    def anlar(self, degerler: Sequence[Any], ad: str) -> list[Any]:
        """Zamanlar, olaylarınkiyle karşılaştırılacakları biçimde."""
        zamanlar = anlar(degerler, ad)
        if zamanlar and (getattr(zamanlar[0], "tzinfo", None) is None) != (self._dilim is None):
            raise self.karsilastirilamiyor(ad)
        if not (self._gunluk and zamanlar and isinstance(zamanlar[0], datetime)):
            return zamanlar
        # Aynı günün olayı satırdan sonra da olmuş olabilir; bu yüzden yalnızca günlere bakılır.
        yereller = (an.astimezone(self._dilim) for an in zamanlar) if self._dilim else zamanlar
        return [datetime.combine(an, time()) for an in yereller]

    @staticmethod
    def karsilastirilamiyor(ad: str) -> ValueError:
        return ValueError(
            f"'{ad}' alanı olayların zamanıyla karşılaştırılamıyor; ikisi de sayı ya da ikisi de "
            "aynı türden tarih olmalı."
        )

    def anahtarlari_denetle(self, kimler: Sequence[Any]) -> None:
        """17 ile "17", 0017 ile 017 eşleşmez; o satırların geçmişi sessizce boş çıkardı."""
        ad, ornek = self.alanlar.anahtar, next(iter(self.seriler), None)
        bizdekiler = {isinstance(kim, str) for kim in kimler if not eksik_mi(kim)}
        if ornek is not None and bizdekiler == {not isinstance(ornek, str)}:
            raise ValueError(
                f"'{ad}' alanı tabloların birinde metin, öbüründe sayı; hiçbir olay eşleşmez. "
                f"Olaylardan bir örnek: {ornek!r}."
            )
        # Yazım, olaylarda ya da satırlarda anahtarları ayırıyorsa benzerlik bir rastlantıdır.
        esler, satirdakiler = self._yazimlar.esler(kimler), set(kimler)
        for kim, es in esler.items() if esler and not self._yazimlar.cakisanlar() else ():
            if es not in satirdakiler or isinstance(es, str) != isinstance(kim, str):
                raise ValueError(
                    f"'{ad}' alanı satırlarda {kim!r}, olaylarda {es!r} diye yazılmış; böyle "
                    "eşleşmezler. Anahtarları iki tabloda da aynı biçimde yazın."
                )
            sorun = f"Satırların '{ad}' alanında hem {kim!r} hem {es!r} var."
            warnings.warn(f"{sorun} Ayrı anahtarlar sayıldılar.", stacklevel=1)
            break


def _degerler(olaylar: Sequence[Mapping[str, Any]], alanlar: Alanlar) -> list[Any]:
    sayilar = (float(d) if isinstance(d, Decimal) else d for d in _alan(olaylar, alanlar.deger))
    degerler = [None if eksik_mi(d) else d for d in sayilar]
    for sira, d in enumerate(degerler if alanlar.toplanir else (), start=1):
        if d is not None and not sayi_mi(d):
            raise ValueError(f"'{alanlar.deger}' alanında, {sira}. olayda {d!r} var; sayı olmalı.")
    return degerler


def _alan(olaylar: Sequence[Mapping[str, Any]], ad: str | None) -> Sequence[Any]:
    if ad is None:
        return [None] * len(olaylar)
    try:
        return [olay[ad] for olay in olaylar]
    except KeyError:
        sira, olay = next((i, olay) for i, olay in enumerate(olaylar, start=1) if ad not in olay)
        raise ValueError(f"'olaylar', {sira}. olay: {denetim.bilinmeyen(ad, olay)}") from None
