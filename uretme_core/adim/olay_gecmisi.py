"""Bir olay tablosunu her satır için, o satırın gününde bilindiği kadarıyla özetlemek."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any

from .. import denetim
from ..tablo import Tablo
from ..veri import Veri, sure, zaman_turu
from .adim import Adim
from .olay_kaydi import Alanlar, OlayKaydi, Seri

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

    `deger` etiketin kendisiyse, bölmenin `bosluk` süresi içinde kalan etiketler de görünmez: o gün
    henüz belli değillerdir.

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
    alanlar = Alanlar(olay_zamani or zaman, anahtar, deger, ozet in ("toplam", "ortalama"))
    kayit = OlayKaydi(olaylar, alanlar)
    pencere = None if pencere is None else sure("pencere", pencere, kayit.son)
    bakis = _Bakis(ozet, pencere, sure("bosluk", bosluk, kayit.son), geri, yoksa)
    return Adim(ad, _Gecmis(ad, zaman, kayit, bakis))


@dataclass(frozen=True)
class _Bakis:
    ozet: str
    pencere: Any
    bosluk: Any
    geri: int
    yoksa: float | None

    def ozetle(self, seri: Seri, an: Any, gizli: Any) -> Any:
        """`gizli`, en az `bosluk` kadardır: satırdan önceki bu sürenin değerleri bilinmez."""
        son = bisect_left(seri.zamanlar, an - gizli)  # Sınırdaki ve sonrakiler buradan başlar.
        bas = 0 if self.pencere is None else bisect_left(seri.zamanlar, an - gizli - self.pencere)
        if self.ozet == "sayi":
            return son - bas
        if self.ozet in ("toplam", "ortalama"):
            toplam, dolu = (dizi[son] - dizi[bas] for dizi in (seri.toplamlar, seri.dolular))
            if self.ozet == "toplam":
                return toplam / seri.payda if seri.payda > 1 else toplam
            return toplam / (dolu * seri.payda) if dolu else self.yoksa
        # Yeterince eski bir gecikme yerinde kalır; daha yenisi, bilinen son değeri alır.
        if (i := min(bisect_left(seri.zamanlar, an - self.bosluk) - self.geri, son - 1)) < bas:
            return self.yoksa
        if self.ozet == "son":
            return seri.degerler[i]
        gecen = an - seri.zamanlar[i]
        return gecen / timedelta(1) if isinstance(gecen, timedelta) else gecen


@dataclass(frozen=True, repr=False, eq=False)
class _Gecmis:
    ad: str
    zaman: str
    kayit: OlayKaydi
    bakis: _Bakis
    tazelik: Any = None  # Bir satırın, son olaydan en çok ne kadar sonrasına bakabileceği.
    ilk_bas: Any = None  # Yeni olay tablosu daha geç başlıyorsa, eğitimdekinin başladığı an.

    def __call__(self, veri: Veri, _: None) -> Veri:
        kayit, anahtar = self.kayit, self.kayit.alanlar.anahtar
        veri.sutunlarla(filter(None, [self.zaman, anahtar]))  # Alan yoksa burada durur.
        zamanlar, gizli = kayit.anlar(veri.sutun(self.zaman), self.zaman), self.gizli(veri)
        kimler = veri.sutun(anahtar) if anahtar else [None] * len(veri)
        kayit.anahtarlari_denetle(kimler)
        if veri.gozlem and anahtar:
            veri.gozlem.say(anahtar, kimler, kayit.seriler)
            veri.gozlem.olaysizlar.add(anahtar)
        seriler, bos = kayit.seriler, Seri([], [], toplanir=True)
        try:
            if zamanlar and self.tazelik is not None:
                self._taze_olmali(max(zamanlar), gizli)
            if zamanlar and self.ilk_bas is not None:
                self._yeterince_eski_olmali(min(zamanlar) - gizli)
            ozetler = [
                self.bakis.ozetle(seriler.get(k, bos), an, gizli) for k, an in zip(kimler, zamanlar)
            ]
        except TypeError:
            raise kayit.karsilastirilamiyor(self.zaman) from None
        return veri.ekle(self.ad, ozetler)

    def gizli(self, veri: Veri) -> Any:
        etiket, bosluk = veri.iz.gec_etiket or (None, 0)
        if etiket is None or etiket != self.kayit.alanlar.deger:
            return self.bakis.bosluk
        return max(self.bakis.bosluk, sure("bosluk", bosluk, self.kayit.son))

    def _taze_olmali(self, en_yeni: Any, gizli: Any) -> None:
        if en_yeni - gizli - self.kayit.son > self.tazelik:
            raise ValueError(
                f"'{self.ad}' adımının olay tablosu eski: son olayın zamanı "
                f"{_yaz(self.kayit.son)}, en yeni satırınki {_yaz(en_yeni)}. Tablonun bugünkü "
                "hâlini tahmin(…, olaylar=…) ile verin. O arada gerçekten hiçbir olay olmadıysa "
                "olaylar_guncel=True yazın."
            )

    def _yeterince_eski_olmali(self, sinir: Any) -> None:
        pencere, bas = self.bakis.pencere, self.kayit.bas
        if pencere is None or bas - (sinir - pencere) > self.kayit.sessizlik:
            raise ValueError(
                f"Yeni olay tablosunda ilk olayın zamanı {_yaz(bas)}, eğitimdekinde "
                f"{_yaz(self.ilk_bas)}; '{self.ad}' adımı ise daha eskiye bakabiliyor. Yalnızca "
                "yeni olayları değil, tablonun tamamını verin."
            )


def _yaz(an: Any) -> str:
    return Tablo.yaz(an.date() if isinstance(an, datetime) and an.time() == time() else an, "g")


def tazelik_bekleyen(adim: Adim, egitim: Veri) -> Adim:
    """Eğitilmiş bir `gecmis` adımı, olaylarda ve eğitimde görülenden uzun bir sessizlikte durur."""
    if not isinstance(g := adim.uygula, _Gecmis):
        return adim
    ilerisi = max(g.kayit.anlar(egitim.sutun(g.zaman), g.zaman)) - g.gizli(egitim) - g.kayit.son
    return replace(adim, uygula=replace(g, tazelik=max(g.kayit.sessizlik, ilerisi)))


def olaylari_yenile(adimlar: Sequence[Adim], olaylar: Any, *, guncel: bool) -> list[Adim]:
    """`olaylar` None, bir olay tablosu ya da adım adından olay tablosuna bir sözlüktür."""
    gecmisler = {a.ad: a.uygula for a in adimlar if isinstance(a.uygula, _Gecmis)}
    tablolar = olaylar if isinstance(olaylar, Mapping) else {}
    if olaylar is not None and not gecmisler:
        raise ValueError("'olaylar' verilmiş, ama tarifte hiç gecmis adımı yok.")
    if olaylar is not None and not tablolar:
        if len({g.kayit.kimlik for g in gecmisler.values()}) > 1:
            ornek = ", ".join(f"{ad!r}: …" for ad in gecmisler)
            raise ValueError(f"Adımlar ayrı olay tablolarına bakıyor; olaylar={{{ornek}}} verin.")
        tablolar = dict.fromkeys(gecmisler, list(olaylar) if iter(olaylar) is olaylar else olaylar)
    for ad in tablolar.keys() - gecmisler.keys():
        raise ValueError(f"{ad!r} adında bir gecmis adımı yok. Olanlar: {', '.join(gecmisler)}.")
    for ad, g in gecmisler.items():
        kayit = OlayKaydi(tablolar[ad], g.kayit.alanlar) if ad in tablolar else g.kayit
        if zaman_turu(kayit.son) != zaman_turu(g.kayit.son):
            raise kayit.karsilastirilamiyor(g.zaman)
        ilk_bas = g.kayit.bas if kayit.bas > g.kayit.bas else None
        gecmisler[ad] = replace(
            g, kayit=kayit, tazelik=None if guncel else g.tazelik, ilk_bas=ilk_bas
        )
    return [
        replace(a, uygula=gecmisler[a.ad]) if isinstance(a.uygula, _Gecmis) else a for a in adimlar
    ]
