"""Açık uçlu bir alıştırma: okur bir öznitelik bulur, denetim onu ölçer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any
from zlib import crc32

from ..adim import Adim, hazirla
from ..olcum import KAT, TEKRARLAR, Karsilastirma, Katki, Olcut, Tarif, auc, capraz_dogrula
from ..ozdenetim import bildir, hatayi_anlat, olculenler, yazilmamis
from ..tablo import goster
from ..veri import Bolme, Veri, hepsi_sayi
from .kopya import kopya_mi
from .sizinti import Deney, Zaman

AD, EN_COK_SUTUN = "özniteliğiniz", 30
BUYUK_KAZANC = 0.1  # Kalan hatanın bu kadarını gideren bir sütunun kaynağı görülebilmelidir.
ETIKET = (
    "Fonksiyonunuz dışarıdaki bir tablodan etiketleri ya da tahmin anında bilinmeyen bir alanı "
    "okuyor; onları silince sonucunuz değişiyor. Bu bir sızıntıdır. Öbür satırların etiketleri de "
    "kullanılamaz, çünkü ölçüm sırasında her satır sırayla ayrılır. Değeri, fonksiyonunuza verilen "
    "argümanlardan hesaplayın."
)
ETIKETIN_KOPYASI = (
    "Sütununuz etiketin bir kopyası. Etiket, tahmin anında bilinmez; değeri, fonksiyonunuza "
    "verilen argümanlardan hesaplayın."
)
GELECEK = (
    "Fonksiyonunuz dışarıdaki bir tabloyu okuyor ve o tabloda gelecek de var: tahmin sabahı henüz "
    "bilinmeyen kayıtları ve etiketleri silince sonucunuz değişiyor. Bu bir sızıntıdır. Geçmişi, "
    "fonksiyonunuza verilen {} listesinden alın."
)
HAZIR = (
    "Fonksiyonunuz önceden hesaplanmış bir tablodan ya da modelden değer alıyor; denetim, onun "
    "etiketlerden ya da gelecekten hesaplanıp hesaplanmadığını göremiyor."
)
BILINMEZ = "Etiket, tahmin anında bilinmez; onu okumayın."
TAMAM = "Alıştırma, kazansın ya da kazanmasın, geçerli bir öznitelik ölçünce tamamlanır."
Sutunlar = dict[str, tuple[Any, ...]]


def olc(
    yanit: Callable[..., Any],
    bolme: Bolme,
    taban: Tarif,
    *,
    ders: str,
    yasaklar: Mapping[str, str] = {},
    argumanlar: Callable[[dict[str, Any]], Sequence[Any]] = lambda satir: [satir],
    zaman: Zaman | None = None,
    sizanlar: Mapping[str, Sequence[float]] = {},
    olcut: Olcut = auc,
    kat: int = KAT,
    tekrarlar: Iterable[int] = TEKRARLAR,
    rastgele: bool = False,
) -> Karsilastirma:
    """Öznitelik geçerliyse katkısını, sınama kümesine dokunmadan ölçer ve gösterir.

    Yanıt, her satır için bir sayı ya da adlardan sayılara bir sözlük verir; sütunları, bir modelle
    biten `taban` tarifinden önce eklenir. `yasaklar`, tahmin anında bilinmeyen alanları nedenlerine
    eşler. `argumanlar`, bu alanları atılmış bir satırdan yanıtın argümanlarını kurar. `zaman`
    verilirse her satırın geçmişi bilinir; verilmezse hiçbir satırın etiketi bilinmez.
    `sizanlar`, bir iletiyi, kopyası kabul edilmeyecek sızıntılı bir sütuna eşler.
    """
    assert callable(yanit), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    veri = bolme.egitim.birlestir(bolme.dogrulama)
    nedenler = {**yasaklar, veri.etiket: BILINMEZ}
    bilinenler = [{ad: d for ad, d in satir.items() if ad not in nedenler} for satir in veri]
    deney = Deney(yanit, bolme, bilinenler, argumanlar, nedenler, zaman)
    _sizdirmiyor_mu(deney)
    sutunlar = _sutunlar([_deger(yanit, argumanlar(dict(s)), nedenler) for s in bilinenler])
    _yeni_mi(sutunlar, veri, taban, {ETIKETIN_KOPYASI: veri.etiketler, **sizanlar})
    aday = {AD: [_adim(sutunlar, veri), *taban]}
    sonuc = capraz_dogrula(
        bolme, aday, taban=taban, olcut=olcut, kat=kat, tekrarlar=tekrarlar, rastgele=rastgele
    )
    if dogrulanamayan := deney.hazir_tablo_okuyor():
        once = fmean(sonuc[AD].once)
        buyuk_kazanci_reddet(sonuc[AD], once if veri.hedef == "sayi" else 1 - once)
    goster(sonuc)
    if dogrulanamayan:
        bildir(f"{HAZIR} Bu sonuç, ancak oradaki değerler tahmin anında biliniyorsa geçerlidir.")
    bildir(
        f"{_say(ders, sutunlar)} Çok denerseniz biri şansla da kazanır; sonucu bildirirken kaç "
        f"tane denediğinizi de söyleyin.\n{TAMAM}"
    )
    return sonuc


def buyuk_kazanci_reddet(katki: Katki, kalan_hata: float) -> None:
    """Kaynağı görülemeyen bir sütun, ancak az kazandırıyorsa kabul edilir."""
    assert katki.karar != "kazanç" or abs(katki.ortalama) < BUYUK_KAZANC * kalan_hata, (
        f"{HAZIR} Kazanç da bir sızıntıyı düşündürecek kadar büyük. Hesabı fonksiyonun içine "
        "taşıyın ve ona verilen argümanlarla yapın."
    )


def _say(ders: str, sutunlar: Sutunlar) -> str:
    """Özniteliği dersin ölçülenlerine katar. Aynı değerleri veren iki fonksiyon bir sayılır."""
    degerler = [float(deger) for sutun in sutunlar.values() for deger in sutun]
    if (iz := f"{ders}:{crc32(repr(degerler).encode()):08x}") not in olculenler:
        olculenler.append(iz)
    izler = [olculen for olculen in olculenler if olculen.startswith(f"{ders}:")]
    toplam = "" if iz == izler[-1] else f" Şimdiye dek {len(izler)} öznitelik ölçtünüz."
    return f"Bu, ölçtüğünüz {izler.index(iz) + 1}. öznitelik.{toplam}"


def yokla(yanit: Callable[..., Any], *ornek: Any) -> None:
    """Yanıt henüz yazılmamışsa, büyük bir tablo boşuna yüklenmeden denetimi bitirir."""
    try:
        yanit(*ornek)
    except Exception as hata:  # Öbür hataları, gerçek satırlarla denerken `olc` anlatır.
        if yazilmamis(hata):
            raise


def _sizdirmiyor_mu(deney: Deney) -> None:
    if satir := deney.notlari_okuyan():
        raise AssertionError(
            f"Denetimden sonra yazılan bir not, {satir['no']} numaralı abonede sonucunuzu "
            "değiştiriyor. Bu, hedef sızıntısıdır; önce notları tarihlerine göre süzün."
        )
    assert not deney.bilinmeyeni_okuyor(), (
        GELECEK.format(deney.zaman.kaynak) if deney.zaman else ETIKET
    )


def _deger(yanit: Callable[..., Any], girdi: Sequence[Any], nedenler: Mapping[str, str]) -> Any:
    try:
        return yanit(*girdi)
    except Exception as hata:
        if yazilmamis(hata):
            raise
        neden = (
            nedenler.get(str(hata.args[0]), "") if isinstance(hata, KeyError) and hata.args else ""
        )
        raise AssertionError(hatayi_anlat(hata, neden)) from None


def _sutunlar(degerler: list[Any]) -> Sutunlar:
    if not all(isinstance(deger, Mapping) for deger in degerler):
        return {AD: tuple(degerler)}
    adlar = degerler[0].keys()
    assert all(d.keys() == adlar for d in degerler), "Sözlük her satırda aynı adları taşımalı."
    assert 0 < len(adlar) <= EN_COK_SUTUN, f"Sözlükte 1 ile {EN_COK_SUTUN} arası ad olmalı."
    return {f"{AD} {ad!r}": tuple(deger[ad] for deger in degerler) for ad in adlar}


def _yeni_mi(
    sutunlar: Sutunlar, veri: Veri, taban: Tarif, sizanlar: Mapping[str, Sequence[float]]
) -> None:
    sayisal = all(map(hepsi_sayi, sutunlar.values()))
    assert sayisal, "Fonksiyonunuz her satır için tek ve sonlu bir sayı vermeli."
    degisenler = [sutun for sutun in sutunlar.values() if len(set(sutun)) > 1]
    assert degisenler, "Sütun her satırda aynı; modele söyleyeceği bir şey yok."
    for ileti, sizan in sizanlar.items():
        assert not any(kopya_mi(sutun, sizan) for sutun in degisenler), ileti
    hazir = hazirla(Bolme(veri), [adim for adim in taban if isinstance(adim, Adim)]).egitim
    gorulenler = [(ad, kume.sutun(ad)) for kume in (veri, hazir) for ad in kume.sutunlar]
    eskiler = [(ad, sutun) for ad, sutun in gorulenler if hepsi_sayi(sutun)]
    asillar = []
    for sutun in degisenler:
        if not (asil := next((ad for ad, eski in eskiler if kopya_mi(sutun, eski)), None)):
            return
        asillar.append(asil)
    raise AssertionError(
        f"Bu, modelin zaten gördüğü '{asillar[0]}' sütununun aynısı ya da bir kopyası. Bir sütunu "
        "bir sayıyla çarpmak, ona bir sayı eklemek ya da birkaç değerini değiştirmek onu yeni bir "
        "öznitelik yapmaz. Modelin görmediği bir şey hesaplayın; fikriniz o birkaç satırdaysa "
        "yalnızca onları gösteren bir sütun verin."
    )


def _adim(sutunlar: Sutunlar, veri: Veri) -> Adim:
    """Hesaplanmış sütunları, `veri` tablosundan gelen herhangi bir kümeye ekleyen adım."""
    sira = {kimlik: i for i, kimlik in enumerate(veri.kimlikler)}

    def ekle(kume: Veri, _: None) -> Veri:
        for ad, sutun in sutunlar.items():
            kume = kume.ekle(ad, [sutun[sira[kimlik]] for kimlik in kume.kimlikler])
        return kume

    return Adim(AD, ekle)
