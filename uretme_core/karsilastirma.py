"""Eşleştirilmiş karşılaştırma: her aday, karar öncesi çizgiyle aynı bölmelerde ölçülür."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sized

from . import denetim
from .aday import Aday, Tarif, adaylari_oku, onceden_hesapla
from .adim import hazirla
from .bolme import Bolme, bol
from .dis_model import Siniflandirici
from .ilerleme import ilerleme
from .karar_agaci import Agac, HatirlayanAgac
from .model import Model
from .olcum import DERSIN_AGACI, Kume, ayrilmis_kume, olc
from .olcut import Olcut, dogruluk
from .rastgele import TOHUM, karistir
from .sonuc import Karsilastirma, Kayit
from .veri import Veri

_KUME_ADLARI = {"dogrulama": "doğrulama kümesi", "sinama": "sınama kümesi"}


def karsilastir(
    veri: Veri,
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    tekrarlar: Iterable[int] = range(1, 201),
    model: Model | Siniflandirici = DERSIN_AGACI,
    olcut: Olcut = dogruluk,
    taban: Tarif = (),
) -> Karsilastirma:
    """Tabloyu her tekrarda yeniden böler ve her adayın katkısını ölçer.

    `adaylar`, bir adı bir adım listesine eşler; öğrenen adımlar her bölmede yeniden öğrenir.
    Listenin son öğesi bir modelse o aday için `model` yerine geçer. `taban`, karar öncesi
    çizginin aynı biçimdeki listesidir; adaylara kendiliğinden eklenmez.

    Yeniden bölmeler, dersin sınama satırlarını da kullanır. Adaylar arasında seçim yapacaksanız
    `capraz_dogrula` ile yapın.

    >>> from uretme_core import aboneler, gurultu
    >>> adaylar = {"g": [gurultu()]}
    >>> sonuc = karsilastir(aboneler(), adaylar, kume="dogrulama", tekrarlar=range(1, 21))
    >>> len(sonuc["g"].katkilar), sonuc["g"].karar
    (20, 'belirsiz')
    """
    okunan, numaralar = adaylari_oku(taban, adaylar, model), _numaralar(tekrarlar)
    ilk = bol(veri)
    ortusme = len(ayrilmis_kume(ilk, kume)) / len(ilk.egitim)
    bolmeler = (bol(veri, tekrar=tekrar) for tekrar in numaralar)
    kayitlar = _olc(bolmeler, len(numaralar), _hizlandir(veri, okunan), kume, olcut)
    yol = f"{len(numaralar)} yeniden bölme, {_KUME_ADLARI[kume]}"
    return Karsilastirma(list(adaylar), kayitlar, olcut, ortusme, yol)


def capraz_dogrula(
    bolme: Bolme,
    adaylar: Mapping[str, Tarif],
    *,
    kat: int = 5,
    tekrarlar: Iterable[int] = range(1, 11),
    model: Model | Siniflandirici = DERSIN_AGACI,
    olcut: Olcut = dogruluk,
    taban: Tarif = (),
) -> Karsilastirma:
    """Adayları, sınama kümesine hiç dokunmadan karşılaştırır. Seçimler bununla yapılır.

    Eğitim ve doğrulama satırları birleştirilip `kat` parçaya ayrılır; her parça bir kez ayrılmış
    küme olur. Her tekrarda satırlar yeniden karışır. Öbür argümanlar `karsilastir` ile aynıdır.

    >>> from uretme_core import aboneler, agac
    >>> sonuc = capraz_dogrula(bol(aboneler()), {"sığ": [agac(derinlik=2)]}, tekrarlar=[1, 2])
    >>> len(sonuc["sığ"].katkilar)
    10
    """
    denetim.tur("bolme", bolme, Bolme, "bol(veri)")
    if bolme.ogrenilenler:
        raise ValueError(
            "'bolme' öğrenen bir adımdan geçmiş; öğrendikleri katlara sızar. "
            "Hazırlanmamış bölmeyi verin, adımları 'taban' ve 'adaylar' içine yazın."
        )
    okunan, numaralar = adaylari_oku(taban, adaylar, model), _numaralar(tekrarlar)
    veri = bolme.egitim._ekli(bolme.dogrulama)
    if (kat := denetim.tam_sayi("kat", kat, en_az=2)) > len(veri):
        raise ValueError(f"'kat' {kat}, ama bölünecek {len(veri)} satır var.")
    katlar = (k for tekrar in numaralar for k in _katlar(veri, kat, tekrar))
    kayitlar = _olc(katlar, kat * len(numaralar), _hizlandir(veri, okunan), "dogrulama", olcut)
    yol = f"{kat} katlı çapraz doğrulama, {len(numaralar)} tekrar"
    return Karsilastirma(list(adaylar), kayitlar, olcut, 1 / (kat - 1), yol)


def bagimsiz_karsilastir(
    bolmeler: Iterable[Bolme],
    adaylar: Mapping[str, Tarif],
    *,
    kume: Kume,
    model: Model | Siniflandirici = DERSIN_AGACI,
    olcut: Olcut = dogruluk,
    taban: Tarif = (),
) -> Karsilastirma:
    """Adayları, her biri ayrı bir tablodan gelen bölmelerde karşılaştırır.

    Ortak satır olmadığı varsayılır ve aralığa örtüşme düzeltmesi uygulanmaz. Bu yüzden aynı
    tablonun yeniden bölmeleriyle kullanılmaz. Öbür argümanlar `karsilastir` ile aynıdır.

    >>> from uretme_core import aboneler, gurultu
    >>> tazeler = [bol(aboneler(tohum=k * 1_000_000)) for k in range(1, 4)]
    >>> bagimsiz_karsilastir(tazeler, {"g": [gurultu()]}, kume="sinama")["g"].ortusme
    0.0
    """
    if not isinstance(bolmeler, Iterable):
        raise TypeError("'bolmeler' bir bölme listesi olmalı.")
    toplam = len(bolmeler) if isinstance(bolmeler, Sized) else None
    kayitlar = _olc(bolmeler, toplam, adaylari_oku(taban, adaylar, model), kume, olcut)
    if not kayitlar[0]:
        raise ValueError("'bolmeler' boş; en az bir bölme gerekir.")
    yol = f"{len(kayitlar[0])} bağımsız tablo, {_KUME_ADLARI[kume]}"
    return Karsilastirma(list(adaylar), kayitlar, olcut, 0.0, yol)


def _olc(
    bolmeler: Iterable[Bolme], toplam: int | None, adaylar: list[Aday], kume: Kume, olcut: Olcut
) -> list[list[Kayit]]:
    kayitlar: list[list[Kayit]] = [[] for _ in adaylar]
    with ilerleme(toplam) as bildir:
        for biten, bolme in enumerate(bolmeler, start=1):
            agaclar: dict[Agac, Model] = {}  # Bu bölmenin ağaçları aramalarını paylaşır.
            for (ad, adimlar, model), liste in zip(adaylar, kayitlar):
                if isinstance(model, Agac):
                    model = agaclar.setdefault(model, HatirlayanAgac(model))
                try:
                    o = olc(hazirla(bolme, adimlar), kume=kume, model=model, olcut=olcut)
                except ValueError as hata:
                    raise ValueError(f"{ad}, {biten}. bölme: {hata}") from hata
                liste.append(Kayit(o.etiketler, array("d", o.olasiliklar), o.ayrilmis, o.sizintili))
            bildir(biten)
    return kayitlar


def _hizlandir(veri: Veri, adaylar: list[Aday]) -> list[Aday]:
    return [aday._replace(adimlar=onceden_hesapla(veri, aday.adimlar)) for aday in adaylar]


def _katlar(veri: Veri, kat: int, tekrar: int) -> Iterator[Bolme]:
    sira = karistir(range(len(veri)), TOHUM + 100000 + tekrar)
    for k in range(kat):
        kalanlar = [i for konum, i in enumerate(sira) if konum % kat != k]
        yield Bolme(veri._alt(kalanlar), veri._alt(sira[k::kat]), veri[:0])


def _numaralar(tekrarlar: Iterable[int]) -> list[int]:
    if not isinstance(tekrarlar, Iterable):
        raise TypeError(
            f"'tekrarlar' numaralardan oluşmalı, örneğin range(1, 51); verilen: {tekrarlar!r}."
        )
    numaralar = [denetim.tam_sayi("tekrarlar", tekrar, en_az=0) for tekrar in tekrarlar]
    if not numaralar or len(set(numaralar)) < len(numaralar):
        raise ValueError("'tekrarlar' boş olmamalı ve aynı numarayı iki kez içermemeli.")
    return numaralar
