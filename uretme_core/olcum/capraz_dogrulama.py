"""Çapraz doğrulama: her satırın bir kez ayrıldığı katlarda karşılaştırmak."""

from collections.abc import Iterable, Mapping
from datetime import timedelta

from .. import denetim
from ..model import Model, Siniflandirici
from ..veri import Bolme, Kural, Veri
from .aday import Tarif, adaylari_oku
from .bolme_duzeni import katlara_bol
from .bulgu import Bulgu
from .karsilastirma import adaylari_olc
from .karsilastirma_sonucu import Karsilastirma
from .olcut import Olcut
from .plan import KAT, TEKRARLAR, Plan, Yanlar
from .puan_toplama import Defter
from .tablo_plani import tabloyu_planla, uygun_olcut


def capraz_dogrula(
    bolme: Bolme | Veri,
    adaylar: Mapping[str, Tarif],
    *,
    kat: int = KAT,
    tekrarlar: Iterable[int] = TEKRARLAR,
    model: Model | Siniflandirici | None = None,
    olcut: Olcut | None = None,
    taban: Tarif = (),
    grup: str | None = None,
    zaman: str | None = None,
    bosluk: float | timedelta = 0,
    tabakali: bool = False,
    rastgele: bool = False,
    en_az: float | None = None,
) -> Karsilastirma:
    """Adayları, sınama kümesine hiç dokunmadan karşılaştırır. Seçimler bununla yapılır.

    Eğitim ve doğrulama satırları birleştirilip `kat` parçaya ayrılır; her parça bir kez ayrılmış
    küme olur. Her tekrarda satırlar yeniden karışır. Bölme yerine bir tablo verirseniz bütün
    satırları kullanılır ve sınama kümesi kalmaz.

    `adaylar`, bir adı bir adım listesine eşler; öğrenen adımlar her katta yeniden öğrenir. `taban`,
    karar öncesi çizginin listesidir; adımları adaylara eklenmez. Liste bir modelle bitebilir;
    bitmiyorsa `model`, o da yoksa `taban` içindeki model ya da ağaç kullanılır.

    - `olcut` verilmezse doğruluk, seyrek bir sınıfta AUC, sayısal etikette mutlak hatadır.
    - `grup`, `zaman`, `bosluk` ve `tabakali`, `bol` ile aynıdır ve bölmeyi kuran kurala
      eklenir. Zamana göre bölerken `kat` dönem sayısıdır ve tekrar yapılmaz.
    - Kopyalar, yinelenen bir kişi ya da zaman ölçümü yanıltacaksa bölme ona göre kurulur ve sonuç
      bunu söyler. `rastgele=True`, yeni satırların da aynı kişilerden ve aynı dönemden geleceğini
      bildirir; o zaman böyle bir yapı aranmaz.
    - `en_az`, uğraşmaya değecek en küçük katkıdır; verilmezse karar öncesi puanın binde biri.

    >>> from uretme_core import aboneler, agac, bol
    >>> sonuc = capraz_dogrula(bol(aboneler()), {"sığ": [agac(derinlik=2)]}, tekrarlar=[1, 2])
    >>> round(sonuc["sığ"].ortalama, 4), sonuc["sığ"].karar
    (0.0124, 'belirsiz')
    """
    veri = bolme if isinstance(bolme, Veri) else _secim_satirlari(bolme)
    eski = bolme.kural if isinstance(bolme, Bolme) else Kural()
    elle = eski is None and not (grup or zaman or rastgele)
    if eski:
        bosluk = bosluk or (eski.bosluk if zaman in (None, eski.zaman) else 0)
        grup, zaman = grup or eski.grup, zaman or eski.zaman
        tabakali = tabakali or (eski.tabakali and not zaman)
    kural = Kural(grup, zaman, bosluk, tabakali)
    okunan, numaralar = adaylari_oku(taban, adaylar, model), denetim.tekrar_numaralari(tekrarlar)
    kat, olcut = denetim.tam_sayi("kat", kat, en_az=2), uygun_olcut(olcut, veri)

    def planla_olc(plan: Plan) -> tuple[Karsilastirma, Yanlar]:
        if kat > len(satirlar := plan.satirlar(veri)):
            raise ValueError(f"'kat' {kat}, ama bölünecek {len(satirlar)} satır var.")
        katlar, duzen = katlara_bol(satirlar, plan.kural, kat, numaralar)
        defter = Defter(okunan, olcut, en_az, satirlar)
        adaylari_olc(katlar, duzen.sayi, "dogrulama", defter)
        karisti = [Bulgu("elle bölünmüş")] * (elle and not (plan.kural.grup or plan.kural.zaman))
        return defter.sonuc(duzen, [*plan.bulgular, *karisti]), lambda: defter.gorulenler(veri)

    return tabloyu_planla(veri, okunan, kural, olcut, rastgele).yurut(planla_olc)


def _secim_satirlari(bolme: Bolme) -> Veri:
    denetim.tur("bolme", bolme, Bolme, "bol(veri)")
    if bolme.ogrenilenler:
        raise ValueError(
            "'bolme' öğrenen bir adımdan geçmiş; öğrendikleri katlara sızar. "
            "Hazırlanmamış bölmeyi verin, adımları 'taban' ve 'adaylar' içine yazın."
        )
    return bolme.egitim.birlestir(bolme.dogrulama)
