"""Bir sayı sütununun ondalık imi, birimi ve değerleri. Başka hiçbir sütuna bakılmaz."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from . import hucre_yazimi
from .hucre_yazimi import Hucre, sade
from .okuma_hatalari import Belirsizlik, kisalt, listele
from .okuma_kararlari import Okunan
from .sutun_turu import HamSutun

_PARALAR = {"TL", "USD", "EUR", "£", "?"}
# 5 TL ile 5 aynıdır, ama %5 ya da 5 bin ile 5 aynı değildir.
_CARPANLAR = {"%", "bin", "milyon", "milyar", "k", "m", "b", "mn"}
_ACIKLAMALAR = {"%": "yüzde, 100'e bölündü", "?": "? atıldı; kaydedilirken bozulmuş ₺ olabilir"}
Okunuslar = Mapping[str, Mapping[Hucre, float]]  # her ondalık imiyle okunabilen hücreler


def sayilari_oku(ham: HamSutun) -> Okunan:
    """Sütunu sayı olarak okur; iki türlü okunabiliyorsa sorar."""
    if not ham.istenen.tur:
        _baska_tur_degil(ham)
    if ham.tire_belirsiz:
        raise Belirsizlik(
            f"{ham.yer(hucre_yazimi.DOLGULU_TIRE)} Excel'in muhasebe biçimi sıfırı böyle, "
            "boşlukların arasında yazar; ama tire, eksik bir değer de olabilir.",
            "yerine",
            ham.ad,
            [("-", 0)],
            oneri=f"Sıfırsa yerine={ {ham.ad: {'-': 0}} }, eksikse eksikler={ {ham.ad: ['-']} } "
            "verin.",
            eksik_imi="-",
        )
    sayilar, birimler = _birimleri_ayir(ham)
    birim = _birim(ham, birimler)
    im = _ondalik(ham, sayilar, birim)
    degerler = {**sayilar[","], **sayilar["."], **sayilar[im or ","]}
    notlar = ["sayıların yanındaki ? atıldı; kaydedilirken bozulmuş ₺ sayıldı."] * ("?" in birimler)
    if ham.ondalik_verilmis and (aykirilar := degerler.keys() - sayilar[im].keys()):
        nolar = listele([no for no, h in zip(ham.nolar, ham.hucreler) if h in aykirilar])
        notlar.append(f"şu satırlardaki sayılar, öbür ondalık imiyle okundu: {nolar}")
    if birim == "saat" and any(":" in str(h) for h in ham.adaylar):
        notlar.append("süreler saate çevrildi; örneğin 1:30, bir buçuk saattir.")
    if not (ham.istenen.tur or birim) and _excel_gunleri_mi(degerler.values()):
        notlar.append(
            "sayılar, Excel'in gün sayısına çevirdiği tarihlere benziyor, ama sayı olarak okundu. "
            "Tarihseler sütunun türünü belirtin."
        )
    if tire := next((h for h, d in degerler.items() if not d and "0" not in str(h)), None):
        notlar.append(f"{kisalt(tire)!r}, muhasebe biçimindeki sıfır sayıldı.")
    karar = replace(ham.istenen, tur="sayi", ondalik=im, birim=birim)
    return Okunan(degerler, karar, _ACIKLAMALAR.get(birim, birim), " ".join(notlar))


def _excel_gunleri_mi(degerler: Collection[float]) -> bool:
    """Excel'in gün sayısıyla hepsi 2000 ile 2034 arasında mı?"""
    return len(degerler) >= 5 and all(36526 <= deger < 49310 for deger in degerler)


def _baska_tur_degil(ham: HamSutun) -> None:
    for h in ham.adaylar:
        if isinstance(h, str) and hucre_yazimi.KOD.fullmatch(h):
            neden = "Bu bir koda benziyor, ama sütunda kesirli sayılar da var."
            raise ham.tur_sor(h, neden, "sayi", "metin")
    # Birkaç sayı rastlantıyla tarihe benzeyebilir; on değerden dokuzu benzemez.
    ilkler = ham.adaylar[:200]
    tarihler = [h for h in ilkler if hucre_yazimi.kisa_tarih(h)]
    # 1.200 de "1.2000" diye tamamlanabilir; yılı eksiksiz yazılmış bir hücre aranır.
    kesin = next((h for h in tarihler if hucre_yazimi.kisa_tarih(h, tamamla=False)), None)
    if kesin is not None and 10 * len(tarihler) >= 9 * len(ilkler):
        tarih = hucre_yazimi.kisa_tarih(kesin)
        neden = f"Bu bir sayı da olabilir, bir tarih de ({tarih:%d.%m.%Y})."
        raise ham.tur_sor(kesin, neden, "tarih", "sayi", "metin")
    # Beş basamaklı her sayı bir Excel tarihi olabilir; bu yüzden sütunun adına da bakılır.
    adi_tarih = re.search("tarih|(?<![a-z])date", sade(ham.ad))
    if adi_tarih and ilkler and all(map(hucre_yazimi.excel_tarihi, ilkler)):
        gun = hucre_yazimi.excel_tarihi(ilkler[0], ham.yil_1904)
        neden = f"Bu, Excel'in sayıya çevirdiği bir tarih olabilir ({gun:%d.%m.%Y})."
        raise ham.tur_sor(ilkler[0], neden, "tarih", "sayi")


def _birimleri_ayir(ham: HamSutun) -> tuple[dict[str, dict[Hucre, float]], dict[str, Hucre]]:
    """Her imle okunan değerler ile her birimin ilk geçtiği hücre."""
    sayilar = {im: dict(okunanlar) for im, okunanlar in ham.sayilar.items()}
    birimler: dict[str, tuple[str, Hucre]] = {}
    otekiler = [h for h in ham.adaylar if h not in sayilar[","] and h not in sayilar["."]]
    olculer = {h: hucre_yazimi.olcu(h) for h in otekiler}
    sureler = {h: hucre_yazimi.saat_sayisi(h) for h in otekiler}
    if sozler := [h for h in otekiler if not olculer[h] and sureler[h] is None]:
        raise ham.uymuyor(sozler, "Bu bir sayı değil.")
    if otekiler and not ham.istenen.tur:
        if len({sade(olcu[1]) if olcu else "saat" for olcu in olculer.values()}) > 1:
            raise ham.uymuyor(otekiler, "Bu bir sayı değil.")
        raise ham.uymuyor(
            otekiler, "Bu yalın bir sayı değil; sayı sayılırsa birimi atılır.", "sayi"
        )
    for h in ham.adaylar:
        yazim, birim = olculer.get(h) or (h, hucre_yazimi.birim(h))
        if (sure := sureler.get(h)) is not None:
            yazim, birim = sure, "saat"
        for im, okunanlar in sayilar.items() if h in olculer else ():
            if (deger := hucre_yazimi.sayi(yazim, im)) is not None:
                okunanlar[h] = deger
        birimler.setdefault(birim and sade(birim), (birim, h))
    return sayilar, dict(birimler.values())


def _birim(ham: HamSutun, birimler: dict[str, Hucre]) -> str:
    if "?" in birimler and len(birimler) > 1:  # Bozulan im bir eksi de olabilir.
        raise ham.uymuyor([h for h in ham.adaylar if "?" in str(h)], "Bu bir sayı değil.")
    if not any(map(_carpan_mi, birimler)) and len(birimler) > 1:
        birimler.pop("", None)
    if len(birimler) > 1:
        biri, oburu, *_ = birimler.values()
        neden = f"Birimi, aynı sütundaki {kisalt(oburu)!r} ile aynı değil."
        raise ham.tur_sor(biri, neden, "metin")
    birim, eski = "".join(birimler), ham.istenen.birim
    if eski is None:
        return birim
    if birimler and not _ayni_birim(eski, birim):
        neden = f"Eğitim tablosunda bu sütunun birimi {repr(eski) if eski else 'yok'}."
        raise ham.tur_sor(birimler[birim], f"{neden} Değerler aynı ölçekte mi?", "sayi", "metin")
    return eski


def _carpan_mi(birim: str) -> bool:
    return sade(birim).partition(" ")[0] in _CARPANLAR


def _ayni_birim(eski: str, yeni: str) -> bool:
    if sade(eski) == sade(yeni) or {eski, yeni} == {"TL", "?"}:
        return True
    return not _carpan_mi(eski) if not yeni else not eski and yeni in _PARALAR - {"?"}


def _ondalik(ham: HamSutun, sayilar: Okunuslar, birim: str) -> str:
    """1.250 iki türlü okunur; 2,5 gibi tek türlü okunan bir hücre ise bir imin tanığıdır."""
    virgulle, noktayla, verilen = sayilar[","], sayilar["."], ham.istenen.ondalik
    ikililer = [h for h, deger in virgulle.items() if noktayla.get(h, deger) != deger]
    taniklar = {
        ",": [h for h in virgulle if h not in noktayla],
        ".": [h for h in noktayla if h not in virgulle],
    }
    im, oburu = sorted(",.", key=lambda aday: -len(taniklar[aday]))
    if not taniklar[im]:
        if ikililer and not verilen:
            raise _ondalik_sor(ham, ikililer[0], None)
        return verilen
    if not taniklar[oburu] and (im == verilen or not ikililer):
        return im
    inandirici = not taniklar[oburu] and _inandirici(ham, im, ikililer, taniklar[im], birim)
    if inandirici and not verilen:
        return im
    if ham.ondalik_verilmis and not inandirici:
        return verilen
    if not ikililer:
        aykiri = taniklar[oburu][0]
        raise Belirsizlik(
            f"{ham.yer(aykiri)} Sütunun ondalık imi {im!r} ({kisalt(taniklar[im][0])}); bu sayı "
            "ona uymuyor.",
            "ondalik",
            ham.ad,
            [im],
            oneri=f"Yine de yazıldığı gibi okunsun diye ondalik={ {ham.ad: im} } verin.",
            eksik_imi=str(aykiri),
        )
    # Sütunun gösterdiği im, verilenle çelişiyorsa verileni yeniden önermek bir işe yaramaz.
    raise _ondalik_sor(ham, ikililer[0], (taniklar[oburu] or taniklar[im])[0], im * inandirici)


def _inandirici(
    ham: HamSutun, im: str, ikililer: Sequence[Hucre], taniklar: Sequence[Hucre], birim: str
) -> bool:
    """Tanıklar, iki türlü okunan hücrelerle aynı elden çıkmışa benziyor mu?"""
    kesirler = [k for h in ikililer if (k := _kesir(h, im))]
    if not kesirler:  # Binlikleri ayrılmış bir tanık yeter; tek bir 2,5 yüz hücreyi bine çarpamaz.
        binlik = ",.".replace(im, "")
        return 10 * len(taniklar) >= len(ikililer) or any(binlik in str(h) for h in taniklar)
    if all(len(_kesir(h, im)) == 3 for h in taniklar):
        return True
    if any(kesir.endswith("0") for kesir in kesirler):  # 1.750 yazan, 2.3 yerine 2.300 yazardı.
        return False
    yuzler = [h for h in ham.adaylar if re.fullmatch(r"\D*[1-9]\d\d\D*", str(h))]
    return im == "," or (birim not in _PARALAR and len(yuzler) < len(taniklar))


def _kesir(h: Hucre, im: str) -> str:
    uyan = re.search(rf"[{im}]([0-9]+)", str(h))
    return uyan[1] if uyan else ""


def _ondalik_sor(ham: HamSutun, ikili: Hucre, tanik: Hucre | None, tek: str = "") -> Belirsizlik:
    binlik, ondalik = (",", ".") if "," not in str(ikili) else (".", ",")
    sorun = f"{ham.yer(ikili)} Buradaki im binlikleri de ayırıyor olabilir, kesri de."
    if tanik is not None:
        no = ham.nolar[ham.hucreler.index(tanik)]
        sorun += f" Aynı sütunun {no}. satırında ise {kisalt(tanik)!r} yazıyor."
    oneri = (
        f"İm binlikleri ayırıyorsa ondalik={ {ham.ad: binlik} }, ondalık imiyse "
        f"ondalik={ {ham.ad: ondalik} } verin."
    )
    if tek:
        sorun += f" Bu, beklenen ondalık imine ({ham.istenen.ondalik!r}) uymuyor."
        oneri = (
            f"Bu sütunun imi {tek!r} ise ondalik={ {ham.ad: tek} } verin; o hücre yanlışsa "
            f"yerine={{{ham.ad!r}: {{{tanik!r}: …}}}} ile düzeltin."
        )
    eksik_imi = str(tanik) if tek else None
    return Belirsizlik(sorun, "ondalik", ham.ad, tek or ",.", oneri=oneri, eksik_imi=eksik_imi)
