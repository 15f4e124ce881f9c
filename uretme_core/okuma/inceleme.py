"""`incele` tablosu: her sütunun kararı, altında da ölçümü yanıltabilecek yapılar."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from ..tablo import Tablo
from ..veri.tani import kimlik_mi, kopya_sayisi, kopyali_mi, numara_mi, sabit_mi
from . import hucre_yazimi
from .okuma_hatalari import listele
from .sutun_degerleri import Cozum
from .sutun_turu import TURLER

_BASLIKLAR = ["sütun", "tür", "ondalık", "eksik", "örnek", "model görür", "açıklama"]
_ONDALIKLAR = {",": "virgül", ".": "nokta"}


def kararlar_tablosu(cozum: Cozum, baslik: str) -> Tablo:
    """Bütün sütunları okur; okunamayanın sorununu tablonun altına yazar."""
    notlar = [f"{cozum.nasil}; {len(cozum.nolar)} veri satırı"]
    if atlanan := cozum.atlananlar:
        notlar.append(f"Etiketi eksik olan {len(atlanan)} satır atlandı: {listele(atlanan)}")
    alanlar, okunamayanlar = {}, {}
    for ad in cozum.adlar:
        try:
            alanlar[ad] = cozum.degerler(ad)
        except ValueError as hata:
            okunamayanlar[ad] = cozum.ham(ad).hucreler
            notlar.append(str(hata))
    notlar += cozum.notlar
    gorulen = cozum.gorulenler(alanlar)
    girdiler = {ad: degerler for ad, degerler in alanlar.items() if ad != cozum.etiket}
    numaralar = [ad for ad, d in girdiler.items() if ad in cozum.dizinler or numara_mi(ad, d)]
    kimlikler = [ad for ad, d in girdiler.items() if kimlik_mi(ad, d) and not _donem_mi(d)]
    sabitler = [ad for ad, d in girdiler.items() if sabit_mi(d)]
    birimliler = [ad for ad, d in girdiler.items() if _birimli_mi(d)]
    donemler = [ad for ad, d in girdiler.items() if _donem_mi(d)]
    aciklamalar = {
        **dict.fromkeys(donemler, "tarih olarak da okunabilir"),
        **dict.fromkeys(birimliler, "birimli sayı olabilir"),
        **dict.fromkeys(sabitler, "sabit"),
        **dict.fromkeys(kimlikler, "kayıt numarası olabilir"),
        **dict.fromkeys(cozum.dizinler, "adsız dizin sütunu"),
        **{ad: aciklama for ad, aciklama in cozum.aciklamalar.items() if aciklama},
    }
    satirlar = [
        [ad, *_karar(cozum, ad, alanlar[ad]), ad in gorulen, aciklamalar.get(ad, "")]
        if ad in alanlar
        else [ad, "belirsiz", None, None, None, None, "aşağıya bakın"]
        for ad in cozum.adlar
    ]
    notlar += _kopyalar(alanlar | okunamayanlar, cozum.etiket, numaralar)
    notlar += _sutun_notlari(gorulen, kimlikler, sabitler, birimliler)
    if donemler:
        notlar.append(
            f"{_adlar(donemler)} ay ya da çeyrek adlarından oluşuyor ve metin olarak okundu. Her "
            f"dönemin ilk gününü okumak için: turler={dict.fromkeys(donemler, 'tarih')}."
        )
    return Tablo(_BASLIKLAR, satirlar, baslik=baslik, notlar=notlar)


def _karar(cozum: Cozum, ad: str, degerler: Sequence[Any]) -> list[Any]:
    karar = cozum.kararlar[ad]
    tur = "etiket" if ad == cozum.etiket else TURLER[karar.tur or "metin"]
    ilk = next((deger for deger in degerler if deger is not None), None)
    ornek = " ".join(Tablo.yaz(ilk, ".15g").split())
    ornek = ornek if len(ornek) <= 30 else ornek[:29] + "…"
    im = _ONDALIKLAR.get(karar.ondalik) if tur == "sayı" else None
    return [tur, im, degerler.count(None), ornek]


def _birimli_mi(degerler: Sequence[Any]) -> bool:
    olculer = [hucre_yazimi.olcu(d) if isinstance(d, str) else None for d in degerler[:200] if d]
    birimler = [hucre_yazimi.sade(olcu[1]) for olcu in olculer if olcu]
    if any((hucre_yazimi.saat_sayisi(d) or 0) >= 24 for d in degerler[:200]):  # günün saati olamaz
        return True
    return len(set(birimler)) == 1 and 2 * len(birimler) > len(olculer)


def _donem_mi(degerler: Sequence[Any]) -> bool:
    ilkler = [deger for deger in degerler[:200] if deger is not None]
    return bool(ilkler) and all(map(hucre_yazimi.donem, ilkler))


def _kopyalar(
    alanlar: Mapping[str, Sequence[Any]], etiket: str | None, numaralar: list[str]
) -> Iterator[str]:
    numarasiz = {ad: d for ad, d in alanlar.items() if ad not in numaralar}
    if numaralar:
        # Satırlar kopyalandıktan sonra numaralanmış olabilir; ama rastlantıyla da benzeşirler.
        etiketler = alanlar[etiket] if etiket else [0] * len(alanlar[numaralar[0]])
        if not kopyali_mi({ad: d for ad, d in numarasiz.items() if ad != etiket}, etiketler):
            numarasiz, numaralar = dict(alanlar), []
    if kopya := kopya_sayisi(numarasiz):
        disinda = f"{_adlar(numaralar)} dışında " if numaralar else ""
        yield (
            f"{kopya} satır, {disinda}daha önceki bir satırın aynısı. Aynı gözlem hem eğitime hem "
            "doğrulamaya düşerse model onu ezberler; işe yaramayan bir sütun bile kazanç gibi "
            "görünür. Bunlar rastlantıyla aynı çıkmış ayrı gözlemler değilse dosyadan silin ya da "
            f"veri.tekil({f'haric={numaralar}' if numaralar else ''}) ile çıkarın."
        )


def _sutun_notlari(
    gorulen: Collection[str], numaralar: list[str], sabitler: list[str], birimliler: list[str]
) -> Iterator[str]:
    kalanlar = [ad for ad in gorulen if ad not in numaralar and ad not in sabitler]
    secenek = f"sutunlar={kalanlar}" if 0 < len(kalanlar) <= 6 else "sutunlar=[…]"
    if numaralar := [ad for ad in numaralar if ad in gorulen]:
        yield (
            f"{_adlar(numaralar)} kayıt numarasına benziyor. Dosya etikete ya da zamana göre "
            "sıralıysa numara etiketi ele verir; ölçüm yüksek çıkar, ama model yeni satırlarda işe "
            f"yaramaz. Numaraysa modelin dışında bırakın: {secenek}."
        )
    if sabitler:
        care = f" Modelin dışında bırakabilirsiniz: {secenek}." if {*sabitler} & {*gorulen} else ""
        yield (
            f"{_adlar(sabitler)} bütün satırlarda aynı. Sabit bir sütun satırları birbirinden "
            f"ayıramaz; ölçüme katkısı olmaz.{care}"
        )
    if birimliler:
        yield (
            f"{_adlar(birimliler)} birimiyle yazılmış sayılara benziyor, ama metin olarak okundu. "
            f"Birimi atıp sayı olarak okumak için: turler={dict.fromkeys(birimliler, 'sayi')}."
        )


def _adlar(adlar: Sequence[str]) -> str:
    *ilkler, son = map(repr, adlar)
    return f"{', '.join(ilkler)} ve {son}" if ilkler else son
