"""Ham tablodan değerlere. `oku`, `incele` ve `satirlari_oku` aynı kararları burada verir."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import denetim
from ..veri import Hedef, Veri
from ..veri.tani import kimlik_mi
from ..yazma import metni_coz
from .etiket_sutunu import eksik_etiket_yok, etiketsizler, sinif, siniflari_oku
from .ham_tablo import HamTablo
from .hucre_yazimi import sade
from .metin_sutunu import kodlar_karismaz, metinleri_oku
from .okuma_hatalari import Belirsizlik, OkumaHatasi
from .okuma_kararlari import EtiketKarari, Okunan, Okunus, SutunKarari, degerlerin_karari, okunusu
from .sayi_sutunu import sayilari_oku
from .secenekler import Secenekler
from .sutun_turu import HamSutun
from .tarih_sutunu import tarihleri_oku


class Cozum:
    """Bir dosyanın sütunları. `degerler` bir sütunu okur ve verdiği kararı saklar."""

    def __init__(
        self,
        tablo: HamTablo,
        secenekler: Secenekler,
        *,
        gibi: Veri | None,
        etiket: str | None = None,
        pozitif: object = None,
        sutunlar: Iterable[str] | None = None,
        etiketsizleri_atla: bool = False,
        hedef: Hedef | None = None,
    ) -> None:
        denetim.tur("etiketsizleri_atla", etiketsizleri_atla, bool, "True")
        self._hucreler, self.nolar = tablo.sutunlar, tablo.nolar
        self.nasil, self.dizinler, self._kesinler = tablo.nasil, tablo.dizinler, tablo.kesinler
        self._secenekler, self._yil_1904 = secenekler, tablo.yil_1904
        self.dosya_notlari, self.sutun_notlari = list(tablo.notlar), dict[str, str]()
        self._pozitif, self._yeni_satirlar = pozitif, gibi is not None
        eski = Okunus((), None) if gibi is None else okunusu(gibi)
        self._eskiler = dict(eski.sutunlar)
        if gibi is not None:
            self._hucreler = _eski_adlarla(self._hucreler, [*self._eskiler, gibi.etiket])
            self._kesinler = _eski_adlarla(self._kesinler, [*self._eskiler, gibi.etiket])
        self.adlar = list(self._hucreler)
        self.etiket = None if etiket is None else _etiketi_bul(etiket, self.adlar)
        ayni_etiket = gibi is not None and self.etiket == gibi.etiket
        self._etiket_karari = eski.etiket if ayni_etiket else None
        self.hedef: Hedef = hedef or (gibi.hedef if gibi is not None and ayni_etiket else "sinif")
        denetim.secenek("hedef", self.hedef, ("sinif", "sayi"))
        if self.hedef == "sayi" and pozitif is not None:
            raise ValueError("""'pozitif' iki sınıflı etiketler içindir; hedef="sayi" ile olmaz.""")
        if ayni_etiket and isinstance(eski.etiket, SutunKarari):
            self._eskiler[self.etiket or ""] = eski.etiket
        self._secilen = self._sec(sutunlar, gibi)
        self.kararlar = secenekler.kararlar(self.adlar, self._eskiler)
        self.aciklamalar: dict[str, str] = {}
        self.atlananlar: list[int] = []
        if self.etiket is not None:
            karar = self.kararlar[self.etiket]
            if self.hedef == "sayi":
                self.kararlar[self.etiket] = replace(karar, tur="sayi")
            else:  # Sayı sütunundaki "yok" eksiktir, sınıf etiketindeki değildir.
                self.kararlar[self.etiket] = replace(karar, eksikler=frozenset())
            if etiketsizleri_atla:
                self._atla(set(etiketsizler(self.ham(self.etiket))))

    @property
    def notlar(self) -> list[str]:
        """Dosyada ve o ana kadar okunan sütunlarda yapılmış, söylenmesi gereken her şey."""
        return [*self.dosya_notlari, *self.sutun_notlari.values()]

    def ham(self, ad: str) -> HamSutun:
        """Sütunun hücreleri."""
        karar, eski = self.kararlar[ad], self._eskiler.get(ad)
        modelde = eski is not None and eski.tur == "sayi" and ad in (self._secilen or ())
        return HamSutun(
            ad,
            self._hucreler[ad],
            self.nolar,
            karar,
            devralinmis=eski is not None,
            ondalik_verilmis=self._secenekler.ondalik_verilmis(ad),
            metin_olamaz=modelde or (ad == self.etiket and self.hedef == "sayi"),
            yil_1904=self._yil_1904,
        )

    def yazilanlar(self, ad: str) -> Sequence[Any]:
        """Sütunun, hiçbir karar uygulanmamış değerleri."""
        if ad in self._kesinler:
            return self._kesinler[ad]
        return [
            metni_coz(h.strip()) or None if isinstance(h, str) else h for h in self._hucreler[ad]
        ]

    def degerler(self, ad: str) -> tuple[Any, ...]:
        """Sütunun değerleri; eksikler None olur."""
        if ad != self.etiket and (karar := self._kesin_karar(ad)):
            self.kararlar[ad] = karar
            return tuple(self._kesinler[ad])
        ham = self.ham(ad)
        okunan = self._etiketi_oku(ham) if ad == self.etiket else _sutunu_oku(ham)
        if ad in self._eskiler and ad not in (self._secenekler.turler or ()):
            kodlar_karismaz(ham, okunan)
        self.kararlar[ad], self.aciklamalar[ad] = okunan.karar, okunan.aciklama
        if okunan.notu:
            self.sutun_notlari[ad] = f"'{ad}' sütununda {okunan.notu}"
        return tuple(map(okunan.degerler.get, ham.hucreler))

    def gorulenler(self, alanlar: Mapping[str, Sequence[Any]]) -> Sequence[str]:
        """Okunmuş alanlardan modelin görecekleri."""
        if self._secilen is not None:
            return self._secilen
        return [
            ad
            for ad, degerler in alanlar.items()
            if ad != self.etiket
            and ad not in self.dizinler
            and self.kararlar[ad].tur == "sayi"
            and any(deger is not None for deger in degerler)
            and not kimlik_mi(ad, degerler)
        ]

    def okunus(self, yol: Path | None = None) -> Okunus:
        """Bütün sütunlar okunduktan sonra, verilmiş kararlar."""
        kararlar = tuple((ad, k) for ad, k in self.kararlar.items() if ad != self.etiket)
        return Okunus(kararlar, self._etiket_karari, yol and yol.resolve())

    def _kesin_karar(self, ad: str) -> SutunKarari | None:
        """`kaydet`in yazdığı bir sütun, ondan başka bir şey istenmedikçe olduğu gibi alınır."""
        istenen = self.kararlar[ad]
        if ad not in self._kesinler or istenen.eksikler or istenen.yerine:
            return None
        karar = degerlerin_karari(self._kesinler[ad])
        if not istenen.tur:
            return replace(karar, ondalik="," * (karar.tur == "sayi"))
        return (
            istenen if istenen.tur == karar.tur and istenen.saatli in (None, karar.saatli) else None
        )

    def _etiketi_oku(self, ham: HamSutun) -> Okunan:
        eksik_etiket_yok(ham)
        if self.hedef == "sayi":
            okunan = _sutunu_oku(ham)
            self._etiket_karari = okunan.karar
            return okunan
        eski = self._etiket_karari if isinstance(self._etiket_karari, EtiketKarari) else None
        if (
            eski
            and ham.ad in self._kesinler
            and self._pozitif is None
            and {*ham.hucreler} <= {0, 1}
        ):
            return Okunan({0: 0, 1: 1}, ham.istenen)  # `kaydet`, etiketi çevrilmiş hâliyle yazar.
        degerler, self._etiket_karari, aciklama = siniflari_oku(
            ham, self._pozitif, eski, yeni_satirlar=self._yeni_satirlar
        )
        siniflar = {sinif(h): bir for h, bir in degerler.items()}
        notu = f"{len(siniflar)} ayrı değer var; yalnızca biri 1 sayıldı: {aciklama}."
        return Okunan(
            degerler, ham.istenen, aciklama, notu * (len(siniflar) > 2 and any(siniflar.values()))
        )

    def _sec(self, sutunlar: Iterable[str] | None, gibi: Veri | None) -> Sequence[str] | None:
        if sutunlar is not None:
            for ad in (secilen := denetim.sutun_adlari("sutunlar", sutunlar)):
                if ad not in self.adlar:
                    raise ValueError(f"'sutunlar': {denetim.bilinmeyen(ad, self.adlar)}")
                if ad == self.etiket:
                    raise ValueError(f"'{ad}' etikettir; öznitelik olarak kullanılamaz.")
            return secilen
        if gibi is None:
            return None
        # Adımların sonradan eklediği sütunlar dosyada aranmaz.
        gerekenler = [ad for ad in gibi.sutunlar if ad in self._eskiler and ad != self.etiket]
        if olmayanlar := [ad for ad in gerekenler if ad not in self.adlar]:
            raise OkumaHatasi(
                "Modelin eğitim tablosunda gördüğü şu sütunlar bu dosyada yok: "
                f"{', '.join(olmayanlar)}. Dosyadakiler: {', '.join(self.adlar[:30])}."
            )
        return gerekenler

    def _atla(self, konumlar: Collection[int]) -> None:
        if not 0 < len(konumlar) < len(self.nolar):
            return
        kalanlar = [i for i in range(len(self.nolar)) if i not in konumlar]
        self.atlananlar = [self.nolar[i] for i in sorted(konumlar)]
        self.nolar = [self.nolar[i] for i in kalanlar]
        self._hucreler = {ad: [h[i] for i in kalanlar] for ad, h in self._hucreler.items()}
        self._kesinler = {ad: [d[i] for i in kalanlar] for ad, d in self._kesinler.items()}


def _sutunu_oku(ham: HamSutun) -> Okunan:
    ham.excel_hatasi_yok()
    if not ham.dolular:  # Boş bir sütun, yeni satırların türünü bağlamaz.
        return Okunan({}, ham.istenen)
    return {"sayi": sayilari_oku, "tarih": tarihleri_oku, "metin": metinleri_oku}[ham.tur](ham)


def _etiketi_bul(etiket: str, adlar: list[str]) -> str:
    uyanlar = [etiket] if etiket in adlar else [ad for ad in adlar if sade(ad) == sade(etiket)]
    if len(uyanlar) != 1:
        raise Belirsizlik(f"'etiket': {denetim.bilinmeyen(etiket, adlar)}", "etiket", None, adlar)
    return uyanlar[0]


def _eski_adlarla(
    hucreler: Mapping[str, Sequence[Any]], eskiler: Collection[str]
) -> dict[str, Sequence[Any]]:
    """Eğitim tablosunda `İl` olan sütun, bu dosyada `IL` diye yazılmış olabilir."""
    bulunmayanlar = {sade(ad): ad for ad in eskiler if ad not in hucreler}
    return {
        ad if ad in eskiler else bulunmayanlar.pop(sade(ad), ad): sutun
        for ad, sutun in hucreler.items()
    }
