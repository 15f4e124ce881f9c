"""Planın, dersin tablosu ve adımlarıyla kurulması."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, takewhile
from statistics import median_low
from typing import Any

from .. import denetim
from ..adim import hazirla
from ..model import DisModel, Model, anilanlar
from ..rastgele import TOHUM
from ..veri import Bolme, Kural, Veri, Yapi, anlar, orneklem, secici, yapilari_bul
from .aday import Aday
from .bulgu import Bulgu
from .olcut import Olcut, auc, olcut_sec
from .plan import KAT, Gorulenler, Plan, planla, seyrek_mi, tasinanlar, verilen_bolmede
from .tek_olcum import Kume, ayrilmis_kume

AZ_SATIR = 100  # Bir sınıfın satırları bundan azsa rastgele bir kata hiç düşmeyebilir.


def uygun_olcut(olcut: Olcut | None, veri: Veri) -> Olcut:
    """Verilen ölçüt; yoksa doğruluk, seyrek bir sınıfta AUC, sayısal etikette mutlak hata."""
    denetim.tur("veri", veri, Veri, "aboneler()")
    seyrek = olcut is None and veri.hedef == "sinif" and seyrek_mi(veri.etiketler)
    return auc if seyrek else olcut_sec(olcut, veri)


def tablonun_yapilari(veri: Veri) -> list[Yapi]:
    """Tablonun, modelin görmedikleri dahil, bütün alanlarında aranan yapılar."""
    ornek = veri.al(orneklem(len(veri)))
    alanlar = {ad: ornek.sutun(ad) for ad in veri.alanlar if ad != veri.etiket}
    return yapilari_bul(alanlar, ornek.etiketler, len(veri))


def tabloyu_planla(
    veri: Veri, adaylar: Sequence[Aday], kural: Kural, olcut: Olcut, rastgele: bool
) -> Plan:
    """Bir tabloyu bölerek yapılacak karşılaştırmanın planı."""
    denetim.tur("rastgele", rastgele, bool, "True")
    if olcut is auc and not kural.zaman and min(map(veri.etiketler.count, (0, 1))) < AZ_SATIR:
        kural = replace(kural, tabakali=True)

    def yanlar() -> Gorulenler:
        egitim, ayrilan = next(Kural().katlar(veri, KAT, TOHUM))
        bolme, hazirlar = Bolme(veri.al(egitim), veri.al(ayrilan)), []
        for aday in adaylar:
            with suppress(ValueError):  # Adımın hatasını, ölçüm yerini de söyleyerek bildirecek.
                hazirlar.append((aday, hazirla(bolme, aday.adimlar)))
        return gorulenler(hazirlar, veri)

    return planla(kural, [] if rastgele else tablonun_yapilari(veri), yanlar)


def bolmenin_bulgulari(
    bolme: Bolme, kume: Kume, yanlar: Callable[[Veri], Gorulenler]
) -> list[Bulgu]:
    """Hazır verilen bir bölmenin gözetmediği yapılar."""
    egitim, ayrilan = bolme.egitim, ayrilmis_kume(bolme, kume)
    if set(egitim.alanlar) != set(ayrilan.alanlar):
        return []
    hepsi = egitim.birlestir(ayrilan)
    sira = sorted(range(len(hepsi)), key=hepsi.konumlar.__getitem__)  # dosyadaki gibi
    egitimde = [sira[i] < len(egitim) for i in orneklem(len(sira))]
    konumlar = [{i for i, e in enumerate(egitimde) if e == yan} for yan in (True, False)]
    yapilar, kural = tablonun_yapilari(veri := hepsi.al(sira)), bolme.kural or Kural()
    return verilen_bolmede(kural, yapilar, partial(yanlar, veri), *konumlar)


def egitimin_yapilari(veri: Veri, hazir: Bolme, model: Model) -> list[Yapi]:
    """Tablonun güçlü yapılarından, `hazir` satırlarıyla eğitilen modele ulaşanlar."""
    gucluler = [yapi for yapi in tablonun_yapilari(veri) if not yapi.zayif]
    return [yapi for yapi, _ in tasinanlar(gucluler, lambda: {"": _sutunlar(hazir, model, veri)})]


def gorulenler(hazirlar: Iterable[tuple[Aday, Bolme]], veri: Veri) -> Gorulenler:
    """Her adayın, `veri` tablosundan gelen hazırlanmış bir bölmede gördükleri."""
    return {aday.ad: _sutunlar(hazir, aday.model, veri) for aday, hazir in hazirlar}


def _sutunlar(hazir: Bolme, model: Model, veri: Veri) -> list[Sequence[Any]]:
    """Hazırlanmış bölmeden modele ulaşan sütunlar, tablonun örneklem satırlarında."""
    kumeler = [kume for kume in hazir.kumeler if kume]
    istenenler = anilanlar(model.siniflandirici) if isinstance(model, DisModel) else []
    istenenler += [getattr(model, "alan", "")]  # seyrek_lojistik'in torbaları
    adlar = [*hazir.egitim.sutunlar, *(a for a in hazir.egitim.alanlar if a in istenenler)]
    yerler = {kimlik: i for i, kimlik in enumerate(chain(*(k.kimlikler for k in kumeler)))}
    # Bir adım satır atmış olabilir; o satırlar, sona eklenen None değerini alır.
    sec = secici([yerler.get(veri.kimlikler[i], -1) for i in orneklem(len(veri))])
    return [sec([*chain(*(k.sutun(ad) for k in kumeler)), None]) for ad in adlar]


def gelecegi_okuyanlar(adaylar: Iterable[Aday], veri: Veri, zaman: str) -> Iterator[Bulgu]:
    """Baştaki öğrenmeyen adımlar bütün tabloya bir kez uygulanır; sonraki satırlara bakamazlar."""
    anlari = anlar(veri.sutun(zaman), zaman)
    kesim = median_low(anlari)
    eskiler = [i for i, an in enumerate(anlari) if an <= kesim]

    def degerler(aday: Aday, tablo: Veri, konumlar: Sequence[int]) -> dict[str, str]:
        for adim in takewhile(lambda adim: adim.ogren is None, aday.adimlar):
            tablo = adim.uygula(tablo, None)
        tablo = tablo.al(konumlar)
        yeniler = [a for a in tablo.sutunlar if a not in veri.alanlar or a in tablo.iz.donusenler]
        return {ad: repr(tablo.sutun(ad)) for ad in yeniler}

    for aday in adaylar:
        with suppress(ValueError):
            kisa = partial(degerler, aday, veri.al(eskiler), range(len(eskiler)))
            # Her çağrıda başka çıkan, rastgele bir sütun sızıntı değildir.
            if (once := kisa()) and once != degerler(aday, veri, eskiler) and once == kisa():
                yield Bulgu("gelecek", (zaman,), adaylar=(aday.ad,), gecersiz=True)
