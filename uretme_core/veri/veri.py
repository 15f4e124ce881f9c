"""Salt okunur tablo. Değerler sütun sütun saklanır; her işlem yeni bir tablo verir."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, repeat
from numbers import Real
from operator import or_
from typing import Any, overload

from .. import denetim
from ..tablo import Tablo, TabloOlarakGorunen
from .gozlem import Gozlem, GozlenenAlanlar
from .iz import Iz
from .kurulus import Hedef, devral, etiketlere_cevir, sozlukler, sutunlara_ayir
from .satir import AlanHatasi, Satir
from .sutun import Sutun, anahtarlar, dondur, hepsi_sayi, sayi_mi, secici


class Veri(TabloOlarakGorunen, Sequence[Satir]):
    """Salt okunur satırlar ve modelin gördüğü sütunlar.

    Her satır aynı alanları taşıyan bir sözlüktür; eksik değer `None` ile yazılır. Model yalnızca
    `sutunlar` içindeki alanları, o sırayla görür. `etiket`, 0 ya da 1 değerini alan alanın adıdır;
    fiyat gibi sayısal bir etiket için `hedef="sayi"` verilir.
    Hiçbir metot tabloyu değiştirmez; yeni bir tablo verir.

    >>> veri = Veri([{"hane": 2, "y": 0}, {"hane": 5, "y": 1}], sutunlar=["hane"], etiket="y")
    >>> len(veri), veri[1]["hane"], veri.sutun("hane"), veri.etiketler
    (2, 5, (2, 5), (0, 1))
    >>> veri.ekle("kalabalik", [False, True]).sutunlar
    ('hane', 'kalabalik')
    """

    _gozlem: Gozlem | None = None

    def __init__(
        self,
        satirlar: Iterable[Mapping[str, Any]],
        *,
        sutunlar: Iterable[str],
        etiket: str,
        hedef: Hedef = "sinif",
    ) -> None:
        satirlar = list(sozlukler("satirlar", satirlar))
        self._alanlar = sutunlara_ayir(satirlar)
        self._kimlikler, self._iz = devral(satirlar)
        self._etiket, self._hedef = etiket, hedef
        self._konumlar: Sequence[int] = range(len(self.sutun(etiket)))
        self._alanlar[etiket] = etiketlere_cevir(etiket, self.sutun(etiket), hedef, self.yer)
        self._sutunlar = self._gecerli(sutunlar)
        # Burada sayısal çıkan bir alan, hiçbir alt kümede yeniden denetlenmez.
        self._sayisal = frozenset(ad for ad, d in self._alanlar.items() if hepsi_sayi(d))

    @property
    def alanlar(self) -> tuple[str, ...]:
        """Satırların taşıdığı bütün alanların adları; etiket ve modelin görmedikleri dahil."""
        return tuple(self._alanlar)

    @property
    def sutunlar(self) -> tuple[str, ...]:
        """Modelin gördüğü sütunların adları."""
        return self._sutunlar

    @property
    def etiket(self) -> str:
        """Etiket alanının adı."""
        return self._etiket

    @property
    def hedef(self) -> Hedef:
        """Etiket 0 ya da 1 ise `"sinif"`, bir sayıysa `"sayi"`."""
        return self._hedef

    @property
    def etiketler(self) -> tuple[Any, ...]:
        """Satırların etiketleri."""
        return self._alanlar[self._etiket]

    @property
    def konumlar(self) -> Sequence[int]:
        """Her satırın, geldiği ilk tablodaki konumu. Bölmek ya da süzmek bunu değiştirmez."""
        return self._konumlar

    @property
    def kimlikler(self) -> Sequence[int]:
        """Her satırı, hangi tabloya girerse girsin tanıtan sayı."""
        return self._kimlikler

    @property
    def iz(self) -> Iz:
        """Bu satırlara hangi adımların uygulandığının ve neyi gördüklerinin kaydı."""
        return self._iz

    def izle(self, iz: Iz) -> Veri:
        """Aynı satırları, izlerine `iz` eklenmiş olarak verir."""
        return self._yeni(_iz=self._iz | iz)

    @property
    def gozlem(self) -> Gozlem | None:
        """Yeni satırlar puanlanırken, okunan alanların ve tanınmayan değerlerin yazıldığı yer."""
        return self._gozlem

    def gozle(self, gozlem: Gozlem | None) -> Veri:
        """Aynı satırları, okunan alanları `gozlem` içine yazan bir tablo olarak verir."""
        return self._yeni(_gozlem=gozlem)

    def sutun(self, ad: str) -> tuple[Any, ...]:
        """Bir alanın bütün değerlerini satır sırasıyla verir."""
        self._var_olmali(ad)
        return self._gozlenen(self._alanlar)[ad]

    def sayilar(self, ad: str) -> tuple[float, ...]:
        """`sutun` gibidir, ama sonlu bir sayı olmayan ilk değerde durur. Modeller bunu kullanır."""
        if ad in self._sayisal:
            return self._gozlenen(self._alanlar)[ad]
        if hepsi_sayi(degerler := self.sutun(ad)):
            return degerler
        i, deger = next((i, d) for i, d in enumerate(degerler) if not sayi_mi(d))
        if deger is None:
            oneri = "Eksik değerleri önce doldurun; fonksiyonunuz varsa return satırına da bakın."
        elif isinstance(deger, Real):
            oneri = "Model sonlu bir sayı bekler; değeri önce doldurun ya da düzeltin."
        else:
            oneri = "Model sayı bekler; sütunu önce sayıya çevirin."
        raise ValueError(f"'{ad}' sütununda, {self.yer(i)} {deger!r} var. {oneri}")

    def hesapla(self, f: Callable[[Satir], Any], *, kim: str = "Fonksiyon") -> tuple[Any, ...]:
        """Fonksiyonu, etiketi göstermeden her satıra uygular. `kim`, hata iletisindeki adıdır."""
        return self._hesapla(kim, f, {a: d for a, d in self._alanlar.items() if a != self.etiket})

    def ekle(self, ad: str, degerler: Iterable[Any]) -> Veri:
        """Yeni bir alanı tabloya ve modelin sütunlarına ekler."""
        denetim.sutun_adlari("ad", [ad])
        self._etiket_degil(ad)
        if ad in self._alanlar:
            raise ValueError(
                f"'{ad}' sütunu zaten var. Başka bir ad seçin ya da donustur kullanın."
            )
        return self._alanla(ad, degerler, (*self._sutunlar, ad))

    def degistir(self, ad: str, degerler: Iterable[Any]) -> Veri:
        """Var olan bir alanın değerlerini değiştirir."""
        return self.yazimla(ad, degerler).izle(Iz(donusenler=frozenset([ad])))

    def yazimla(self, ad: str, degerler: Iterable[Any]) -> Veri:
        """Bir alanın değerlerini başka yazımlarıyla değiştirir; alan, dönüştürülmüş sayılmaz."""
        self._gecerli([ad])
        return self._alanla(ad, degerler, self._sutunlar)

    def sutunlarla(self, sutunlar: Iterable[str]) -> Veri:
        """Modele yalnızca adları verilen alanları gösterir. Öbür alanlar satırda kalır."""
        return self._yeni(_sutunlar=self._gecerli(sutunlar))

    def al(self, konumlar: Sequence[int]) -> Veri:
        """Verilen konumlardaki satırları o sırayla seçer; bir konum birden çok kez geçebilir."""
        sec = secici(konumlar)
        try:
            alanlar = {ad: sec(degerler) for ad, degerler in self._alanlar.items()}
        except (IndexError, TypeError):
            raise ValueError(
                f"'konumlar', {len(self)} satırlık tablodaki konumlardan oluşan bir liste olmalı."
            ) from None
        konumlar, kimlikler = sec(self._konumlar), sec(self._kimlikler)
        return self._yeni(_alanlar=alanlar, _konumlar=konumlar, _kimlikler=kimlikler)

    def suz(self, kosul: Callable[[Mapping[str, Any]], object]) -> Veri:
        """Koşulu sağlayan satırları seçer."""
        denetim.islev("kosul", kosul)
        uyanlar = self._hesapla("Süzme koşulu", kosul, self._alanlar)
        return self.al([i for i, uyuyor in enumerate(uyanlar) if uyuyor])

    def tekil(self, *, haric: Iterable[str] = ()) -> Veri:
        """Birbirinin aynı olan satırlardan ilkini bırakır. `haric` alanlarına bakmaz."""
        haric = self.sutunlarla(haric).sutunlar
        sutunlar = [anahtarlar(d) for ad, d in self._alanlar.items() if ad not in haric]
        ilkler: dict[tuple[Any, ...], int] = {}
        for i, satir in enumerate(zip(*sutunlar)):
            ilkler.setdefault(satir, i)
        return self.al(list(ilkler.values()))

    def birlestir(self, *digerleri: Veri) -> Veri:
        """Aynı alanları taşıyan tabloların satırlarını bu tablonun altına ekler."""
        for veri in digerleri:
            denetim.tur("digerleri", veri, Veri, "bolme.dogrulama")
            if (veri.etiket, veri.hedef) != (self.etiket, self.hedef):
                raise ValueError("Birleştirilen tabloların etiketi aynı olmalı.")
        hepsi = [self, *digerleri]
        return self._yeni(
            _alanlar={ad: tuple(chain(*(v.sutun(ad) for v in hepsi))) for ad in self._alanlar},
            _konumlar=tuple(chain(*(veri.konumlar for veri in hepsi))),
            _kimlikler=tuple(chain(*(veri.kimlikler for veri in hepsi))),
            _iz=reduce(or_, (veri.iz for veri in hepsi)),
            _sayisal=self._sayisal.intersection(*map(Veri._sayisallar, digerleri)),
        )

    def yer(self, konum: int) -> str:
        """Bir satırı, hata iletilerinde geçtiği gibi anlatır."""
        no = f" (no={self._alanlar['no'][konum]})" if "no" in self._alanlar else ""
        return f"tablonun {self._konumlar[konum] + 1}. satırında{no}"

    def tablo(self) -> Tablo:
        """İlk beş satırı gösteren tablo."""
        adlar = [*self.sutunlar, self.etiket]
        return Tablo(
            adlar,
            [[satir[ad] for ad in adlar] for satir in self[:5]],
            bicim=dict.fromkeys(adlar, ".10g"),
            notlar=[f"{len(self)} satır, {len(self.sutunlar)} sütun ve etiket: {self.etiket}"],
        )

    def dokum(self) -> Tablo:
        """Bütün satırları ve bütün alanları taşıyan tablo."""
        return Tablo(self.alanlar, zip(*self._alanlar.values()))

    def __len__(self) -> int:
        return len(self._konumlar)

    @overload
    def __getitem__(self, konum: int) -> Satir: ...
    @overload
    def __getitem__(self, konum: slice) -> Veri: ...
    def __getitem__(self, konum: int | slice) -> Satir | Veri:
        if isinstance(konum, slice):
            return self.al(range(len(self))[konum])
        if isinstance(konum, str):
            raise TypeError(f"Köşeli parantez satır seçer; sütun için veri.sutun({konum!r}) yazın.")
        if not -len(self) <= konum < len(self):
            raise IndexError(f"Tabloda {len(self)} satır var; {konum} konumu yok.")
        return Satir(self._gozlenen(self._alanlar), konum, None, self)

    def __iter__(self) -> Iterator[Satir]:
        alanlar = self._gozlenen(self._alanlar)
        return map(Satir, repeat(alanlar), range(len(self)), repeat(None), repeat(self))

    def __copy__(self) -> Veri:
        return self._yeni()

    def _yeni(self, **degisenler: Any) -> Veri:
        yeni = object.__new__(Veri)
        vars(yeni).update(vars(self), **degisenler)
        return yeni

    def _sayisallar(self) -> frozenset[str]:
        return self._sayisal

    def _alanla(self, ad: str, degerler: Iterable[Any], sutunlar: tuple[str, ...]) -> Veri:
        if len(degerler := tuple(degerler)) != len(self):
            raise ValueError(
                f"'{ad}' için {len(degerler)} değer verildi; tabloda {len(self)} satır var."
            )
        if hepsi_sayi(degerler):
            sayisal = self._sayisal | {ad}
        else:
            sayisal, degerler = self._sayisal - {ad}, dondur(degerler)
        alanlar = {**self._alanlar, ad: degerler}
        return self._yeni(_alanlar=alanlar, _sutunlar=sutunlar, _sayisal=sayisal)

    def _gecerli(self, sutunlar: Iterable[str]) -> tuple[str, ...]:
        adlar = denetim.sutun_adlari("sutunlar", sutunlar)
        for ad in adlar:
            self._etiket_degil(ad)
            self._var_olmali(ad)
        return adlar

    def _var_olmali(self, ad: str) -> None:
        if ad not in self._alanlar:
            raise ValueError(denetim.bilinmeyen(ad, self._alanlar))

    def _gozlenen(self, alanlar: Mapping[str, Sutun]) -> Mapping[str, Sutun]:
        return alanlar if self._gozlem is None else GozlenenAlanlar(alanlar, self._gozlem)

    def _etiket_degil(self, ad: str) -> None:
        if ad == self.etiket:
            raise ValueError(f"'{ad}' etikettir; öznitelik olarak kullanılamaz.")

    def _hesapla(self, kim: str, f: Callable[[Satir], Any], alanlar: Mapping[str, Sutun]) -> Sutun:
        degerler: list[Any] = []
        alanlar = self._gozlenen(alanlar)
        try:
            for satir in map(Satir, repeat(alanlar), range(len(self)), repeat(self.etiket)):
                degerler.append(f(satir))
        except Exception as hata:
            tur = KeyError if isinstance(hata, AlanHatasi) else type(hata)
            neden = hata.args[0] if isinstance(hata, KeyError) and hata.args else hata
            raise ValueError(
                f"{kim}, {self.yer(len(degerler))} hata verdi. {tur.__name__}: {neden}"
            ) from hata
        return tuple(degerler)
