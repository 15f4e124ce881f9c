"""Bir olay tablosunu her satır için, o satırın gününde bilindiği kadarıyla özetlemek."""

import warnings
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import accumulate
from numbers import Integral
from typing import Any

from .. import denetim
from ..veri import Veri, Yazimlar, anlar, eksik_mi, gunluk_mu, sayi_mi, sozlukler, sure
from .adim import Adim

OZETLER = ("sayi", "toplam", "ortalama", "son", "gecen_sure")
Sure = float | timedelta


def gecmis(
    ad: str,
    olaylar: Iterable[Mapping[str, Any]],
    *,
    zaman: str,
    anahtar: str | None = None,
    ozet: str = "sayi",
    deger: str | None = None,
    pencere: Sure | None = None,
    bosluk: Sure = 0,
    geri: int = 1,
    olay_zamani: str | None = None,
    yoksa: float | None = None,
) -> Adim:
    """Her satıra, kendi zamanından kesinlikle önceki olayların bir özetini ekleyen adım.

    `olaylar` sözlüklerden oluşan bir liste, bir tablo ya da bir DataFrame'dir. `zaman` satırın
    zamanını taşıyan alandır; olaylarda adı başkaysa `olay_zamani` ile verilir. `anahtar` verilirse
    yalnızca bu alanı satırınkiyle aynı olan olaylara bakılır.

    - `ozet="sayi"`: olayların sayısı.
    - `"toplam"`, `"ortalama"`: `deger` alanının toplamı ve ortalaması; eksik değerler atlanır.
    - `"son"`: sondan `geri` sıradaki olayın `deger` alanı. Bir serinin gecikmeleri böyle alınır.
    - `"gecen_sure"`: o olaydan bu yana geçen süre.

    `bosluk`, satırdan hemen önceki bu kadar süreyi de görünmez yapar; `pencere`, oradan en çok ne
    kadar geriye bakılacağıdır. Tarihlerde süreler gün cinsindendir. Uygun olay yoksa sayı ile
    toplam 0, öbür özetler `yoksa` olur.

    >>> from uretme_core import Bolme, hazirla
    >>> olaylar = [{"kim": "a", "gun": gun, "tutar": 10 * gun} for gun in (1, 4, 6, 9)]
    >>> veri = Veri([{"kim": "a", "gun": 6, "y": 0}], sutunlar=[], etiket="y")
    >>> adim = gecmis("harcama", olaylar, zaman="gun", anahtar="kim", ozet="toplam", deger="tutar")
    >>> hazirla(Bolme(veri), [adim]).egitim.sutun("harcama")
    (50,)
    """
    denetim.sutun_adlari("ad", [ad])
    denetim.secenek("ozet", ozet, OZETLER)
    if (deger is None) == (ozet in ("toplam", "ortalama", "son")):
        gerek = "özetlenecek alanı 'deger' ile ister" if deger is None else "'deger' kullanmaz"
        raise ValueError(f"ozet={ozet!r}, {gerek}.")
    if denetim.tam_sayi("geri", geri, en_az=1) > 1 and ozet not in ("son", "gecen_sure"):
        raise ValueError("""'geri' yalnızca "son" ve "gecen_sure" özetlerinde kullanılır.""")
    olaylar, olay_zamani = sozlukler("olaylar", olaylar), olay_zamani or zaman
    if not olaylar:
        raise ValueError("'olaylar' boş; en az bir olay gerekir.")
    hamlar = _alan(olaylar, olay_zamani)
    zamanlar = anlar(hamlar, olay_zamani)
    degerler = [None if eksik_mi(d) else d for d in _alan(olaylar, deger)]
    toplanir = ozet in ("toplam", "ortalama")
    for sira, d in enumerate(degerler if toplanir else (), start=1):
        if d is not None and not sayi_mi(d):
            raise ValueError(f"'{deger}' alanında, {sira}. olayda {d!r} var; sayı olmalı.")
    kimler, gruplar = _alan(olaylar, anahtar), defaultdict(list)
    for i, kim in enumerate(kimler):
        if anahtar is None or not eksik_mi(kim):
            gruplar[kim].append(i)
    yazimlar, seriler = Yazimlar(gruplar), {}
    if cakisanlar := yazimlar.cakisanlar():
        sorun = f"Olayların '{anahtar}' alanında hem {cakisanlar[0]!r} hem {cakisanlar[1]!r} var."
        if len({isinstance(kim, str) for kim in cakisanlar}) > 1:
            raise ValueError(f"{sorun} Anahtarların hepsini metne ya da hepsini sayıya çevirin.")
        warnings.warn(f"{sorun} Ayrı anahtarlar sayıldılar.", stacklevel=2)
    for kim, konumlar in gruplar.items():
        konumlar.sort(key=zamanlar.__getitem__)  # Aynı andaki olaylar tablodaki sırayla kalır.
        seriler[kim] = _Seri(
            [zamanlar[i] for i in konumlar], [degerler[i] for i in konumlar], toplanir
        )
    pencere = None if pencere is None else sure("pencere", pencere, zamanlar[0])
    bakis = _Bakis(ozet, pencere, sure("bosluk", bosluk, zamanlar[0]), geri, yoksa)
    gunluk = any(map(gunluk_mu, hamlar))
    return Adim(ad, _Gecmis(ad, zaman, anahtar, seriler, yazimlar, bakis, gunluk))


def _alan(olaylar: Sequence[Mapping[str, Any]], ad: str | None) -> Sequence[Any]:
    if ad is None:
        return [None] * len(olaylar)
    try:
        return [olay[ad] for olay in olaylar]
    except KeyError:
        sira, olay = next((i, olay) for i, olay in enumerate(olaylar, start=1) if ad not in olay)
        raise ValueError(f"'olaylar', {sira}. olay: {denetim.bilinmeyen(ad, olay)}") from None


class _Seri:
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


@dataclass(frozen=True)
class _Bakis:
    ozet: str
    pencere: Any
    bosluk: Any
    geri: int
    yoksa: float | None

    def ozetle(self, seri: _Seri, an: Any) -> Any:
        sinir = an - self.bosluk
        son = bisect_left(seri.zamanlar, sinir)  # Sınırdaki ve sonraki olaylar buradan başlar.
        bas = 0 if self.pencere is None else bisect_left(seri.zamanlar, sinir - self.pencere)
        if self.ozet == "sayi":
            return son - bas
        if self.ozet in ("toplam", "ortalama"):
            toplam, dolu = (dizi[son] - dizi[bas] for dizi in (seri.toplamlar, seri.dolular))
            if self.ozet == "toplam":
                return toplam / seri.payda if seri.payda > 1 else toplam
            return toplam / (dolu * seri.payda) if dolu else self.yoksa
        if (i := son - self.geri) < bas:
            return self.yoksa
        if self.ozet == "son":
            return seri.degerler[i]
        gecen = an - seri.zamanlar[i]
        return gecen / timedelta(1) if isinstance(gecen, timedelta) else gecen


@dataclass(frozen=True, repr=False, eq=False)
class _Gecmis:
    ad: str
    zaman: str
    anahtar: str | None
    seriler: Mapping[Any, _Seri]
    yazimlar: Yazimlar
    bakis: _Bakis
    gunluk: bool  # olayların günü belli, saati değil

    def __call__(self, veri: Veri, _: None) -> Veri:
        veri.sutunlarla(filter(None, [self.zaman, self.anahtar]))  # Alan yoksa burada durur.
        zamanlar = anlar(veri.sutun(self.zaman), self.zaman)
        if self.gunluk:  # Aynı günün olayı satırdan sonra da olmuş olabilir; sayılmaz.
            zamanlar = [
                datetime.combine(an, time()) if isinstance(an, datetime) else an for an in zamanlar
            ]
        kimler = veri.sutun(self.anahtar) if self.anahtar else [None] * len(veri)
        self._anahtarlari_denetle(kimler)
        if veri.gozlem and self.anahtar:
            veri.gozlem.say(self.anahtar, kimler, self.seriler)
            veri.gozlem.olaysizlar.add(self.anahtar)
        bos = _Seri([], [], toplanir=True)
        try:
            ozetler = [
                self.bakis.ozetle(self.seriler.get(k, bos), an) for k, an in zip(kimler, zamanlar)
            ]
        except TypeError:
            raise ValueError(
                f"'{self.zaman}' alanı olayların zamanıyla karşılaştırılamıyor; ikisi de sayı "
                "ya da ikisi de aynı türden tarih olmalı."
            ) from None
        return veri.ekle(self.ad, ozetler)

    def _anahtarlari_denetle(self, kimler: Sequence[Any]) -> None:
        """17 ile "17", 0017 ile 017 eşleşmez; o satırların geçmişi sessizce boş çıkardı."""
        bizdekiler = {isinstance(kim, str) for kim in kimler if not eksik_mi(kim)}
        ornek = next(iter(self.seriler), None)
        if ornek is not None and bizdekiler == {not isinstance(ornek, str)}:
            raise ValueError(
                f"'{self.anahtar}' alanı tabloların birinde metin, öbüründe sayı; hiçbir olay "
                f"eşleşmez. Olaylardan bir örnek: {ornek!r}."
            )
        # Yazım, olaylarda ya da satırlarda anahtarları ayırıyorsa benzerlik bir rastlantıdır.
        esler, satirdakiler = self.yazimlar.esler(kimler), set(kimler)
        for kim, es in esler.items() if esler and not self.yazimlar.cakisanlar() else ():
            if es not in satirdakiler or isinstance(es, str) != isinstance(kim, str):
                raise ValueError(
                    f"'{self.anahtar}' alanı satırlarda {kim!r}, olaylarda {es!r} diye yazılmış; "
                    "böyle eşleşmezler. Anahtarları iki tabloda da aynı biçimde yazın."
                )
