"""Salt okunur tablo. Değerler sütun sütun saklanır; satır, bu sütunlara açılan bir penceredir."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import repeat
from math import isfinite
from numbers import Real
from operator import itemgetter
from typing import Any, NoReturn, overload

from . import denetim
from .tablo import Tablo, TabloOlarakGorunen

Sutun = tuple[Any, ...]


def secici(konumlar: Sequence[Any]) -> Callable[[Any], Sutun]:
    """Bir diziden verilen konumlardaki değerleri alan işlevi kurar.

    >>> secici([2, 0])("abc")
    ('c', 'a')
    """
    if len(konumlar) > 1:
        return itemgetter(*konumlar)
    return lambda dizi: tuple(dizi[i] for i in konumlar)


def _sayi_mi(deger: object) -> bool:
    return isinstance(deger, Real) and isfinite(deger)


def _hepsi_sayi(degerler: Sutun) -> bool:
    if set(map(type, degerler)) <= {int, float, bool}:  # olağan durumda hızlı yol
        return all(map(isfinite, degerler))
    return all(map(_sayi_mi, degerler))


class Satir(Mapping[str, Any]):
    """Tablonun bir satırı: sözlük gibi okunur, değiştirilemez."""

    __slots__ = ("_alanlar", "_gizli", "_i")

    def __init__(self, alanlar: Mapping[str, Sutun], i: int, gizli: str | None = None) -> None:
        self._alanlar, self._i, self._gizli = alanlar, i, gizli

    def __getitem__(self, ad: str) -> Any:
        try:
            return self._alanlar[ad][self._i]
        except KeyError:
            if ad == self._gizli:
                raise KeyError(f"'{ad}' etikettir; öznitelik etiketten hesaplanamaz.") from None
            raise KeyError(denetim.bilinmeyen(ad, self._alanlar)) from None

    def __setitem__(self, ad: str, deger: object) -> NoReturn:
        raise TypeError(f"Satırlar değiştirilemez; '{ad}' için oznitelik ya da donustur kullanın.")

    def __iter__(self) -> Iterator[str]:
        return iter(self._alanlar)

    def __len__(self) -> int:
        return len(self._alanlar)

    def __repr__(self) -> str:
        return repr(dict(self))


class Veri(TabloOlarakGorunen, Sequence[Satir]):
    """Salt okunur satırlar ve modelin gördüğü sütunlar.

    Her satır aynı alanları taşıyan bir sözlüktür; eksik değer `None` ile yazılır. Model yalnızca
    `sutunlar` içindeki alanları, o sırayla görür. `etiket`, 0 ya da 1 değerini alan alanın adıdır.

    >>> veri = Veri([{"hane": 2, "y": 0}, {"hane": 5, "y": 1}], sutunlar=["hane"], etiket="y")
    >>> len(veri), veri[1]["hane"], veri.sutun("hane"), veri.etiketler
    (2, 5, (2, 5), (0, 1))
    """

    def __init__(
        self, satirlar: Iterable[Mapping[str, Any]], *, sutunlar: Iterable[str], etiket: str
    ) -> None:
        self._alanlar = _sutunlara_ayir(list(satirlar))
        self._etiket = etiket
        self._sira: Sequence[int] = range(len(self.sutun(etiket)))  # ilk tablodaki konumlar
        for i, deger in enumerate(self.sutun(etiket)):
            if not _sayi_mi(deger) or deger not in (0, 1):
                raise ValueError(
                    f"'{etiket}' etiketi 0 ya da 1 olmalı; {self._yer(i)} {deger!r} var."
                )
        self._alanlar[etiket] = tuple(map(int, self.sutun(etiket)))
        self._sutunlar = self._gecerli(sutunlar)
        # Burada sayısal çıkan bir alan, hiçbir alt kümede yeniden denetlenmez.
        self._sayisal = frozenset(ad for ad, d in self._alanlar.items() if _hepsi_sayi(d))

    @property
    def sutunlar(self) -> tuple[str, ...]:
        """Modelin gördüğü sütunların adları."""
        return self._sutunlar

    @property
    def etiket(self) -> str:
        """Etiket alanının adı."""
        return self._etiket

    @property
    def etiketler(self) -> tuple[int, ...]:
        """Satırların etiketleri."""
        return self._alanlar[self._etiket]

    def sutun(self, ad: str) -> tuple[Any, ...]:
        """Bir alanın bütün değerlerini satır sırasıyla verir."""
        if ad not in self._alanlar:
            raise ValueError(denetim.bilinmeyen(ad, self._alanlar))
        return self._alanlar[ad]

    def sayilar(self, ad: str) -> tuple[float, ...]:
        """`sutun` gibidir, ama sonlu bir sayı olmayan ilk değerde durur. Modeller bunu kullanır."""
        degerler = self.sutun(ad)
        if ad in self._sayisal or _hepsi_sayi(degerler):
            return degerler
        i, deger = next((i, d) for i, d in enumerate(degerler) if not _sayi_mi(d))
        if deger is None:
            oneri = "Eksik değerleri önce doldurun; işleviniz varsa return satırına da bakın."
        elif isinstance(deger, Real):
            oneri = "Model sonlu bir sayı bekler; değeri önce doldurun ya da düzeltin."
        else:
            oneri = "Model sayı bekler; sütunu önce sayıya çevirin."
        raise ValueError(f"'{ad}' sütununda, {self._yer(i)} {deger!r} var. {oneri}")

    def suz(self, kosul: Callable[[Mapping[str, Any]], object]) -> Veri:
        """Koşulu sağlayan satırları yeni bir tablo olarak verir."""
        denetim.islev("kosul", kosul)
        uyanlar = self._hesapla("Süzme koşulu", kosul, etiketle=True)
        return self._alt([i for i, uyuyor in enumerate(uyanlar) if uyuyor])

    def __len__(self) -> int:
        return len(self._sira)

    @overload
    def __getitem__(self, konum: int) -> Satir: ...
    @overload
    def __getitem__(self, konum: slice) -> Veri: ...
    def __getitem__(self, konum: int | slice) -> Satir | Veri:
        if isinstance(konum, slice):
            return self._alt(range(len(self))[konum])
        if isinstance(konum, str):
            raise TypeError(f"Köşeli ayraç satır seçer; sütun için veri.sutun({konum!r}) yazın.")
        if not -len(self) <= konum < len(self):
            raise IndexError(f"Tabloda {len(self)} satır var; {konum} konumu yok.")
        return Satir(self._alanlar, konum)

    def __iter__(self) -> Iterator[Satir]:
        return map(Satir, repeat(self._alanlar), range(len(self)))

    # Aşağıdakileri yalnızca kitaplığın öbür modülleri kullanır. Hiçbiri bu tabloyu değiştirmez.

    def __copy__(self) -> Veri:  # copy() işlevinin genel yolundan daha hızlı
        yeni = object.__new__(Veri)
        vars(yeni).update(vars(self))
        return yeni

    def _tablo(self) -> Tablo:
        adlar = [*self.sutunlar, self.etiket]
        return Tablo(
            adlar,
            [[satir[ad] for ad in adlar] for satir in self[:5]],
            bicim=dict.fromkeys(adlar, ".10g"),
            notlar=[f"{len(self)} satır, {len(self.sutunlar)} sütun; etiket: {self.etiket}"],
        )

    def _yer(self, i: int) -> str:
        no = f" (no={self._alanlar['no'][i]})" if "no" in self._alanlar else ""
        return f"tablonun {self._sira[i] + 1}. satırında{no}"

    def _gecerli(self, sutunlar: Iterable[str]) -> tuple[str, ...]:
        adlar = denetim.sutun_adlari("sutunlar", sutunlar)
        for ad in adlar:
            self._etiket_degil(ad)
            self.sutun(ad)
        return adlar

    def _etiket_degil(self, ad: str) -> None:
        if ad == self.etiket:
            raise ValueError(f"'{ad}' etikettir; öznitelik olarak kullanılamaz.")

    def _hesapla(self, kim: str, f: Callable[[Satir], Any], *, etiketle: bool = False) -> Sutun:
        """İşlevi her satıra uygular; hata verirse hangi satırda verdiğini söyler."""
        alanlar = {ad: d for ad, d in self._alanlar.items() if etiketle or ad != self.etiket}
        degerler: list[Any] = []
        try:
            for satir in map(Satir, repeat(alanlar), range(len(self)), repeat(self.etiket)):
                degerler.append(f(satir))
        except Exception as hata:
            neden = hata.args[0] if isinstance(hata, KeyError) and hata.args else hata
            raise ValueError(
                f"{kim}, {self._yer(len(degerler))} hata verdi. {type(hata).__name__}: {neden}"
            ) from hata
        return tuple(degerler)

    def _alt(self, konumlar: Sequence[int]) -> Veri:
        al, yeni = secici(konumlar), copy(self)
        yeni._alanlar = {ad: al(degerler) for ad, degerler in self._alanlar.items()}
        yeni._sira = al(self._sira)
        return yeni

    def _sutunlarla(self, sutunlar: Iterable[str]) -> Veri:
        yeni = copy(self)
        yeni._sutunlar = self._gecerli(sutunlar)
        return yeni

    def _alanla(self, ad: str, degerler: Sutun) -> Veri:
        yeni = copy(self)
        if _hepsi_sayi(degerler):
            yeni._sayisal = self._sayisal | {ad}
        else:
            yeni._sayisal, degerler = self._sayisal - {ad}, _dondur(degerler)
        yeni._alanlar = {**self._alanlar, ad: degerler}
        return yeni

    def _ekli(self, *digerleri: Veri) -> Veri:
        yeni, hepsi = copy(self), [self, *digerleri]
        yeni._alanlar = {ad: sum((v.sutun(ad) for v in hepsi), ()) for ad in self._alanlar}
        yeni._sira = [i for veri in hepsi for i in veri._sira]
        yeni._sayisal = self._sayisal.intersection(*(veri._sayisal for veri in digerleri))
        return yeni


def _dondur(degerler: Iterable[Any]) -> Sutun:
    return tuple(tuple(d) if isinstance(d, list) else d for d in degerler)


def _sutunlara_ayir(satirlar: Sequence[Mapping[str, Any]]) -> dict[str, Sutun]:
    if not satirlar:
        raise ValueError("'satirlar' boş; bir tabloda en az bir satır olmalı.")
    for sira, satir in enumerate(satirlar, start=1):
        if not isinstance(satir, Mapping):
            raise TypeError(f"'satirlar' sözlüklerden oluşmalı; {sira}. satır: {satir!r}.")
        if satir.keys() != satirlar[0].keys():
            ad = min(set(satir) ^ set(satirlar[0]), key=str)
            raise ValueError(
                f"{ad!r} alanı 1. satır ile {sira}. satırın yalnızca birinde var. "
                "Eksik değeri None ile yazın."
            )
    adlar = denetim.sutun_adlari("satirlar", list(satirlar[0]))
    return {ad: _dondur(map(itemgetter(ad), satirlar)) for ad in adlar}
