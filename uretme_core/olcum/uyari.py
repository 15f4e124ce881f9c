"""Bir karşılaştırmanın kararını yanıltabilecek durumları bulmak ve çaresiyle birlikte söylemek."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from math import fsum
from statistics import StatisticsError, correlation
from typing import Any

from ..model import DisModel, DisTahminci, anilanlar, atilanlar, dondurulmus_mu, gizlenenler
from ..veri import Bolme, Veri, anahtarlar, hepsi_sayi, tani, varyans
from .aday import Aday
from .olcum import Olcum
from .olcut import auc
from .sonuc import Kayit

DONDURULMUS = (
    "Modelde önceden eğitilmiş bir parça (FrozenEstimator) var ve bölmelerde yeniden eğitilmiyor. "
    "Bu satırlarla eğitildiyse puanlar şişer; modeli eğitilmemiş olarak verin."
)
KARISTIRILIYOR = (
    "Bu bölme elle kurulmuş; çapraz doğrulama onun satırlarını yeniden karıştırıyor. Kümeleri "
    "kişiye ya da zamana göre ayırdıysanız o ayrım kaybolur; grup= ya da zaman= seçeneğini verin."
)


def _adlar(adlar: Iterable[str]) -> str:
    return ", ".join(map(repr, adlar))


def ogrenilmis(adimlar: Sequence[str]) -> str:
    """Adayların adımlarından önce sızmış bir bölmenin uyarısı."""
    kim = f"{_adlar(adimlar)} adımı" if adimlar else "Bir adım"
    return (
        f"{kim}, burada ayrılmış sayılan satırlardan daha önce öğrenmiş; ölçüm sızıntılı. "
        "Hazırlanmamış tabloyu verin, adımı 'taban' ya da 'adaylar' içine yazın."
    )


def kopyalar(sayi: int, alanlar: Sequence[str], care: str) -> str:
    """Yinelenen satırların uyarısı."""
    gosterilen = _adlar(alanlar[:4]) + ", …" * (len(alanlar) > 4)
    return (
        f"{sayi} satır, başka bir satırın kopyası ({gosterilen} alanları aynı). Yinelenen satırlar "
        f"bölmenin iki yanına düşünce ezber, kazanç gibi görünür. Kopyaları {care} ile atın."
    )


def kisi(alan: str) -> str:
    """Aynı kişinin birçok satırı olduğunda verilen uyarı."""
    return (
        f"Satırlar aynı kişiyi ya da birimi yineliyor gibi: '{alan}' alanı aynı olan satırların "
        "etiketleri de benzeşiyor. Model onları tanıyıp ezberleyebilir. Yeni kişilerde "
        f"kullanılacaksa grup={alan!r} ile bölün."
    )


def numara(alan: str) -> str:
    """Modele giren bir kayıt numarasının uyarısı."""
    return (
        f"'{alan}' bir kayıt numarasına benziyor: her satırda başka bir değer alıyor. Model bu "
        f"sütundan satırların sırasını öğrenebilir. Modelden çıkarın; zamanı gösteriyorsa "
        f"zaman={alan!r} ile bölün."
    )


def kusursuz(kimler: Sequence[str], sutun: str | None) -> str:
    """Gerçek olamayacak kadar iyi bir puanın uyarısı."""
    ipucu = f"Etikete en çok bağlı görünen sütun '{sutun}'. " if sutun else ""
    return (
        f"Puan kusursuza yakın ({', '.join(kimler)}); bu çoğu zaman bir sızıntıyı gösterir. {ipucu}"
        "Her sütunun tahmin anında bilindiğini denetleyin; bilinmeyeni modelden çıkarın."
    )


def ulasmayan(sutunlar: Iterable[str]) -> str:
    """Boru hattının kullanmadığı yeni sütunların uyarısı."""
    return (
        f"{_adlar(sutunlar)} sütunu modele hiç ulaşmamış olabilir. ColumnTransformer yalnızca "
        'kendisine sayılan sütunları kullanır; sütunu ekleyin ya da remainder="passthrough" verin.'
    )


def hep_giren(sutunlar: Iterable[str]) -> str:
    """Boru hattının adıyla istediği, bu yüzden eklenip çıkarılamayan sütunların uyarısı."""
    return (
        f"Boru hattı {_adlar(sutunlar)} sütununu adıyla istiyor; sütun, karşılaştırmanın iki "
        "yanında da modele giriyor. Katkısını ölçmek için onu istemeyen bir boru hattı kurun."
    )


def gizlenen(aday: str, sutun: str, care: str) -> str:
    """Ölçeği yüzünden modelin kullanamadığı bir sütunun uyarısı."""
    return (
        f"{aday!r} adayında '{sutun}' sütununun ölçeği model için çok küçük; etkisi gizleniyor "
        f"olabilir. Sütunları {care} ile ölçekleyip yeniden ölçün."
    )


def bolme_uyarilari(bolme: Bolme, olcumler: Sequence[Olcum]) -> Iterator[str]:
    """Kopyalar, yinelenen kişiler ve kayıt numaraları. `olcumler` bu bölmede yapılmıştır."""
    kural, veri = bolme.kural, _hepsi(bolme)
    ayiran = (kural.grup or kural.zaman) if kural else None
    alanlar = {ad: veri.sutun(ad) for ad in veri.alanlar if ad != veri.etiket}
    numaralar = [ad for ad, degerler in alanlar.items() if tani.numara_mi(ad, degerler)]
    icerik = {ad: degerler for ad, degerler in alanlar.items() if ad not in numaralar}
    if ayiran not in icerik:  # Yoksa kopyalar da aynı kişinin satırları da bir arada kalır.
        tekil = veri.tekil(haric=numaralar)
        kisi_alani = tani.kisi_alani({ad: tekil.sutun(ad) for ad in icerik}, tekil.etiketler)
        if kisi_alani and _iki_yanda(bolme, [kisi_alani]):
            yield kisi(kisi_alani)
        elif tani.kopyali_mi(icerik, veri.etiketler) and _iki_yanda(bolme, list(icerik)):
            care = f"veri.tekil(haric={numaralar})" if numaralar else "veri.tekil()"
            yield kopyalar(len(veri) - len(tekil), list(icerik), care)
    bakilanlar = {kural.zaman} if kural else set()
    for olcum in olcumler:
        for ad in olcum.bolme.egitim.sutunlar:
            if ad not in bakilanlar:
                bakilanlar.add(ad)
                if tani.numara_mi(ad, list(chain(*(k.sutun(ad) for k in olcum.bolme.kumeler)))):
                    yield numara(ad)


def model_uyarilari(
    adlar: Sequence[str],
    adaylar: Sequence[Aday],
    ilkler: Sequence[Olcum],
    kayitlar: Sequence[Sequence[Kayit]],
) -> Iterator[str]:
    """Puanlara ve modellere bakan uyarılar. Dizilerin ilk öğesi karar öncesi çizgidir."""
    kimler = ["karar öncesi çizgi", *map(repr, adlar)]
    if sasmazlar := [i for i, aday in enumerate(kayitlar) if kusursuza_yakin(aday)]:
        sutun = en_bagli(ilkler[sasmazlar[0]].bolme.egitim)
        yield kusursuz([kimler[i] for i in sasmazlar], sutun)
    dislar = [aday.model for aday in adaylar if isinstance(aday.model, DisModel)]
    if any(dondurulmus_mu(model.siniflandirici) for model in dislar):
        yield DONDURULMUS
    taban = ilkler[0].bolme.egitim
    for kim, aday, olcum in zip(adlar, adaylar[1:], ilkler[1:]):
        egitim = olcum.bolme.egitim
        yeniler = [ad for ad in egitim.sutunlar if ad not in taban.sutunlar]
        cikanlar = [ad for ad in taban.sutunlar if ad not in egitim.sutunlar]
        gizliler = gizlenenler(aday.model, egitim, yeniler) if yeniler else []
        if cikanlar and not yeniler:
            gizliler = gizlenenler(adaylar[0].model, taban, cikanlar)
        yield from (gizlenen(kim, ad, "olcekle adımı") for ad in gizliler)
        if isinstance(olcum.model, DisTahminci):
            atilan = atilanlar(olcum.model.siniflandirici, egitim.sutunlar)
            if ulasmayanlar := [ad for ad in yeniler if ad in atilan]:
                yield ulasmayan(ulasmayanlar)
            if isinstance(ilk := adaylar[0].model, DisModel):
                ortak = {*anilanlar(ilk.siniflandirici)} & {*anilanlar(olcum.model.siniflandirici)}
                if girenler := [ad for ad in yeniler + cikanlar if ad in ortak & {*taban.alanlar}]:
                    yield hep_giren(girenler)


def kusursuza_yakin(kayitlar: Sequence[Kayit]) -> bool:
    """Ölçüt ne olursa olsun, ilk bölmelerde AUC 0,98'i ya da açıklanan varyans 0,99'u aşıyor mu?"""
    y: list[Any] = list(chain(*(kayit.etiketler for kayit in kayitlar[:5])))
    p = list(chain(*(kayit.olasiliklar for kayit in kayitlar[:5])))
    if len(set(y)) < 2:
        return False
    if set(y) == {0, 1} and all(0 <= x <= 1 for x in p):
        return auc(y, p) > 0.98
    return fsum((a - b) * (a - b) for a, b in zip(y, p)) / len(y) < varyans(y) / 100


def en_bagli(egitim: Veri) -> str | None:
    baglar = {}
    for ad in egitim.sutunlar:
        if hepsi_sayi(degerler := egitim.sutun(ad)):
            with suppress(StatisticsError, OverflowError):  # sabit ya da dev değerli bir sütun
                baglar[ad] = abs(correlation(degerler, egitim.etiketler))
    return max(baglar, key=baglar.__getitem__, default=None)


def _hepsi(bolme: Bolme) -> Veri:
    """Üç kümenin satırları. Elle kurulmuş bir bölmede yalnızca ortak alanlar kalır."""
    kumeler = sorted(filter(None, bolme.kumeler), key=lambda kume: len(kume.alanlar))
    uyanlar = [kume for kume in kumeler if set(kume.alanlar) >= set(kumeler[0].alanlar)]
    return uyanlar[0].birlestir(*uyanlar[1:])


def _iki_yanda(bolme: Bolme, alanlar: Sequence[str]) -> bool:
    """Bu alanları aynı olan satırlar hem eğitimde hem de ayrılmış bir kümede var mı?"""
    egitim, *ayrilmislar = (
        set(zip(*(anahtarlar(kume.sutun(ad)) for ad in alanlar if ad in kume.alanlar)))
        for kume in bolme.kumeler
    )
    return not all(map(egitim.isdisjoint, ayrilmislar))
