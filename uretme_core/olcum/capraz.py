"""Çapraz doğrulama: her satırın bir kez ayrıldığı katlarda karşılaştırmak."""

from collections.abc import Iterable, Mapping
from datetime import timedelta

from .. import denetim
from ..model import Model, Siniflandirici
from ..rastgele import TOHUM
from ..veri import Bolme, Kural, Veri
from . import uyari
from .aday import Tarif, adaylari_oku
from .duzen import donemlere_ayir, katlara_ayir, kuralli_duzen
from .hizlandirma import hizlandir
from .karsilastirma import adaylari_olc
from .olcut import Olcut
from .sonuc import Karsilastirma


def capraz_dogrula(
    bolme: Bolme | Veri,
    adaylar: Mapping[str, Tarif],
    *,
    kat: int = 5,
    tekrarlar: Iterable[int] = range(1, 11),
    model: Model | Siniflandirici | None = None,
    olcut: Olcut | None = None,
    taban: Tarif = (),
    grup: str | None = None,
    zaman: str | None = None,
    bosluk: float | timedelta = 0,
    tabakali: bool = False,
) -> Karsilastirma:
    """Adayları, sınama kümesine hiç dokunmadan karşılaştırır. Seçimler bununla yapılır.

    Eğitim ve doğrulama satırları birleştirilip `kat` parçaya ayrılır; her parça bir kez ayrılmış
    küme olur. Her tekrarda satırlar yeniden karışır. Katlar, bölmeyi kuran `grup`, `zaman` ya da
    `tabakali` kuralına uyar; burada verilen bir kural onun yerine geçer. Zamana göre bölerken `kat`
    dönem sayısıdır ve tekrar yapılmaz. Öbür argümanlar `karsilastir` ile aynıdır.

    Bölme yerine bir tablo verirseniz bütün satırları kullanılır ve sınama kümesi kalmaz. Küçük bir
    katkı en iyi böyle görülür: `capraz_dogrula(veri, adaylar, kat=10, tekrarlar=range(1, 6))`.

    >>> from uretme_core import aboneler, agac, bol
    >>> sonuc = capraz_dogrula(bol(aboneler()), {"sığ": [agac(derinlik=2)]}, tekrarlar=[1, 2])
    >>> round(sonuc["sığ"].ortalama, 4), sonuc["sığ"].karar
    (0.0298, 'belirsiz')
    """
    kural, uyarilar = Kural(grup, zaman, bosluk, tabakali), []
    if isinstance(bolme, Veri):
        veri = bolme
    else:
        veri = _secim_satirlari(bolme)
        if bolme.kural is None and not (grup or zaman):
            uyarilar.append(uyari.KARISTIRILIYOR)
        elif bolme.kural and not (grup or zaman):
            eski = bolme.kural
            kural = Kural(eski.grup, eski.zaman, eski.bosluk, eski.tabakali or tabakali)
    okunan, numaralar = adaylari_oku(taban, adaylar, model), denetim.tekrar_numaralari(tekrarlar)
    if (kat := denetim.tam_sayi("kat", kat, en_az=2)) > len(veri):
        raise ValueError(f"'kat' {kat}, ama bölünecek {len(veri)} satır var.")
    veri = kural.isle(veri)
    katlar: Iterable[Bolme]
    if kural.zaman:
        katlar, duzen = donemlere_ayir(veri, kural, kat)
        sayi = len(katlar)
    else:
        katlar = (k for t in numaralar for k in katlara_ayir(veri, kural, kat, TOHUM + 100000 + t))
        sayi, yol = kat * len(numaralar), f"{kat} katlı çapraz doğrulama, {len(numaralar)} tekrar"
        duzen = kuralli_duzen(yol, sayi, 1 / (kat - 1), veri, kural)
    defter = adaylari_olc(katlar, sayi, hizlandir(okunan, veri), "dogrulama", olcut)
    return defter.sonuc(adaylar, duzen, *uyarilar)


def _secim_satirlari(bolme: Bolme) -> Veri:
    denetim.tur("bolme", bolme, Bolme, "bol(veri)")
    if bolme.ogrenilenler:
        raise ValueError(
            "'bolme' öğrenen bir adımdan geçmiş; öğrendikleri katlara sızar. "
            "Hazırlanmamış bölmeyi verin, adımları 'taban' ve 'adaylar' içine yazın."
        )
    return bolme.egitim.birlestir(bolme.dogrulama)
