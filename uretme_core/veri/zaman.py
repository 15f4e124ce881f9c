"""Satırları zamana göre dizmek ve kesmek. Zamanı aynı olan satırlar hiçbir sınırda ayrılmaz."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from .sutun import sayi_mi

ILK_EGITIM = 0.4  # İleriye doğru ölçerken satırların bu kadarı yalnızca eğitimde kullanılır.
EN_AZ_OLCUM = 5  # Bundan az kat ya da dönemle karar verilmez.
_EGIK = re.compile(r"(\d\d?)[/-](\d\d?)[/-](\d{4}.*)")


def anlar(degerler: Sequence[Any], ad: str, *, yerel: bool = False) -> list[Any]:
    """Bir zaman alanının değerlerini, birbiriyle karşılaştırılabilecek biçimde verir.

    Saat dilimi olanlar, `yerel` değilse UTC'ye çevrilir. Python aynı dilimdeki iki zamanı duvar
    saatiyle karşılaştırır; yaz saati biterken yinelenen saatte sıra karışırdı.
    """
    sonuc = okunan_anlar(degerler)
    for sira, (deger, an) in enumerate(zip(degerler, sonuc), start=1):
        if an is None:
            raise ValueError(
                f"'{ad}' alanında, {sira}. satırda {deger!r} var. Zaman bir sayı, bir tarih ya da "
                "2024-03-15, 15.03.2024 gibi yazılmış bir metin olmalı ve eksik olmamalı."
                + f" Dosyadan okurken turler={ {ad: 'tarih'} } verin ya da pd.to_datetime kullanın."
                * isinstance(deger, str)
            )
    if len(set(map(zaman_turu, sonuc))) > 1:
        raise ValueError(
            f"'{ad}' alanındaki zamanlar sıralanamıyor: sayılarla tarihler ya da saat dilimi "
            "olanlarla olmayanlar karışmış."
        )
    dilimli = sonuc and not yerel and getattr(sonuc[0], "tzinfo", None)
    return [an.astimezone(UTC) for an in sonuc] if dilimli else sonuc


def okunan_anlar(degerler: Sequence[Any]) -> list[Any]:
    """Her değerin zamanı; okunamıyorsa None. 03/04/2024'te günün yerini öbür değerler gösterir.

    >>> [an and an.month for an in okunan_anlar(["03/04/2024", "15/04/2024", "-"])]
    [4, 4, None]
    """
    egikler = {d: e for d in degerler if isinstance(d, str) and (e := _EGIK.fullmatch(d))}
    gunler = [k for k in (1, 2) if any(int(e[k]) > 12 for e in egikler.values())]
    if len(gunler) == 1:
        noktali = {d: f"{e[gunler[0]]}.{e[3 - gunler[0]]}.{e[3]}" for d, e in egikler.items()}
        degerler = [noktali.get(d, d) if isinstance(d, str) else d for d in degerler]
    return list(map(_an, degerler))


def zaman_turu(an: object) -> tuple[bool, bool]:
    """Tarih mi, saat dilimsiz mi? Yalnızca aynı türden zamanlar karşılaştırılabilir."""
    return isinstance(an, datetime), getattr(an, "tzinfo", None) is None


def _an(deger: object) -> Any:
    if hasattr(deger, "to_timestamp"):  # pandas'ın ay, çeyrek gibi dönemleri
        deger = deger.to_timestamp()
    if isinstance(deger, str) and (ceyrek := re.fullmatch(r"(\d{4})-?[QÇ]([1-4])", deger)):
        deger = f"{ceyrek[1]}-{3 * int(ceyrek[2]) - 2:02}"
    if isinstance(deger, str) and (gun := re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})( .+)?", deger)):
        deger = f"{gun[3]}-{gun[2]:0>2}-{gun[1]:0>2}{gun[4] or ''}"
    if isinstance(deger, str) and re.match(r"\d{4}-\d\d(-\d\d|$)", deger):
        try:
            return datetime.fromisoformat(deger if len(deger) > 7 else f"{deger}-01")
        except ValueError:
            return None
    if isinstance(deger, datetime):
        return deger if deger == deger else None  # pandas'ın NaT değeri kendisine eşit değildir
    if isinstance(deger, date):
        return datetime.combine(deger, time())
    return deger if sayi_mi(deger) else None


def gunluk_mu(deger: object) -> bool:
    """Değer, saati yazılmamış bir tarih mi?"""
    return len(deger) <= 10 if isinstance(deger, str) else type(deger) is date


def sure(ad: str, deger: Any, an: object) -> Any:
    """Bir süreyi, `an` gibi bir zamandan çıkarılabilecek biçimde verir. Tarihte sayı, gündür."""
    tarihli = isinstance(an, datetime)
    if isinstance(deger, timedelta) and tarihli and deger >= timedelta():
        return deger
    if (
        isinstance(deger, bool)
        or not sayi_mi(deger)
        or not 0 <= deger < (1e6 if tarihli else 1e300)
    ):
        birim = "gün sayısı ya da bir timedelta" if tarihli else "sayı"
        raise ValueError(f"'{ad}' eksi olmayan bir {birim} olmalı; verilen: {deger!r}.")
    return timedelta(float(deger)) if tarihli else deger


class Takvim:
    """Zamana göre dizilmiş satırlar. Her parçanın sonundan, `bosluk` kadar bir süre atılır."""

    def __init__(self, zamanlar: Sequence[Any], ad: str, bosluk: float | timedelta) -> None:
        self._ad, self._bosluk = ad, sure("bosluk", bosluk, zamanlar[0])
        self._sira = sorted(range(len(zamanlar)), key=zamanlar.__getitem__)
        self._anlar = dizili = [zamanlar[i] for i in self._sira]
        self._sinirlar = [k for k in range(1, len(dizili)) if dizili[k - 1] < dizili[k]]

    def uce_ayir(self) -> list[list[int]]:
        """En eski beşte üç, sonraki beşte bir ve en yeni satırlar."""
        self._en_az(3)
        n = len(self._sira)
        ilk = _en_yakin(self._sinirlar[:-1], 3 * n // 5)
        son = _en_yakin([k for k in self._sinirlar if k > ilk], 3 * n // 5 + n // 5)
        return [self._parca(0, ilk), self._parca(ilk, son), self._sira[son:]]

    def donemler(self, sayi: int) -> Iterator[tuple[list[int], list[int]]]:
        """Art arda en çok `sayi` dönem; her biri, kendisinden önceki bütün satırlarla birlikte."""
        self._en_az(2)
        paylar = (ILK_EGITIM + (1 - ILK_EGITIM) * k / sayi for k in range(sayi))
        baslar = sorted({_en_yakin(self._sinirlar, pay * len(self._sira)) for pay in paylar})
        if len(baslar) < (gereken := min(sayi, EN_AZ_OLCUM)):  # Zamanlar azsa daha erken başlanır.
            baslar = self._sinirlar[-gereken:]
        for bas, son in zip(baslar, [*baslar[1:], len(self._sira)]):
            yield self._parca(0, bas), self._sira[bas:son]

    def _parca(self, bas: int, son: int) -> list[int]:
        kesim = bisect_left(self._anlar, self._anlar[son] - self._bosluk)
        if kesim <= bas:
            raise ValueError(
                f"'bosluk' çok büyük: '{self._ad}' alanında bir kümeye satır kalmıyor."
            )
        return self._sira[bas:kesim]

    def _en_az(self, gereken: int) -> None:
        if (farkli := len(self._sinirlar) + 1) < gereken:
            raise ValueError(
                f"'{self._ad}' alanında {farkli} farklı zaman var; en az {gereken} gerekir."
            )


def _en_yakin(sinirlar: Sequence[int], hedef: float) -> int:
    k = bisect_left(sinirlar, hedef)
    return min(sinirlar[max(0, k - 1) : k + 1], key=lambda sinir: abs(sinir - hedef))
