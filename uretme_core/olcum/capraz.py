"""Çapraz doğrulama: adayları, sınama kümesine dokunmadan karşılaştırmak."""

from collections.abc import Iterable, Iterator, Mapping

from .. import denetim
from ..model import Model, Siniflandirici
from ..rastgele import TOHUM, karistir
from ..veri import Bolme, Veri
from .aday import Tarif, adaylari_oku
from .hizlandirma import hizlandir
from .karsilastirma import adaylari_olc
from .olcum import DERSIN_AGACI
from .olcut import Olcut, dogruluk
from .sonuc import Karsilastirma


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

    >>> from uretme_core import aboneler, agac, bol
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
    okunan, numaralar = adaylari_oku(taban, adaylar, model), denetim.tekrar_numaralari(tekrarlar)
    veri = bolme.egitim.birlestir(bolme.dogrulama)
    if (kat := denetim.tam_sayi("kat", kat, en_az=2)) > len(veri):
        raise ValueError(f"'kat' {kat}, ama bölünecek {len(veri)} satır var.")
    katlar = (k for tekrar in numaralar for k in _katlar(veri, kat, tekrar))
    kayitlar = adaylari_olc(
        katlar, kat * len(numaralar), hizlandir(okunan, veri), "dogrulama", olcut
    )
    yol = f"{kat} katlı çapraz doğrulama, {len(numaralar)} tekrar"
    return Karsilastirma(list(adaylar), kayitlar, olcut, 1 / (kat - 1), yol)


def _katlar(veri: Veri, kat: int, tekrar: int) -> Iterator[Bolme]:
    sira = karistir(range(len(veri)), TOHUM + 100000 + tekrar)
    for k in range(kat):
        kalanlar = [i for konum, i in enumerate(sira) if konum % kat != k]
        yield Bolme(veri.al(kalanlar), veri.al(sira[k::kat]), veri[:0])
