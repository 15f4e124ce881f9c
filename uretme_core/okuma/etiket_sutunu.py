"""Etiket sütunu: eksik etiketler, sınıflar ve hangisinin 1 sayılacağı."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from difflib import SequenceMatcher

from . import hucre_yazimi
from .hucre_yazimi import Hucre, sade
from .okuma_hatalari import Belirsizlik, OkumaHatasi, kisalt, listele
from .okuma_kararlari import EtiketKarari
from .sutun_turu import HamSutun

_CIFTLER = "1/0 evet/hayir e/h var/yok true/false yes/no pozitif/negatif +/-"
_BILINMEYENLER = {"bilinmiyor", "veri yok", "(bos)"}
_EN_COK_SECIM = 20


def etiketsizler(ham: HamSutun) -> list[int]:
    """Etiketi eksik olan satırların konumları."""
    farklilar = set(ham.hucreler)
    eksikler = farklilar - ham.dolular.keys()
    if set(ham.dolular) <= {"+"}:
        eksikler -= {"-", hucre_yazimi.DOLGULU_TIRE}
    if ham.istenen.tur == "sayi":
        eksikler |= farklilar - set(ham.adaylar)
        eksikler -= {hucre_yazimi.DOLGULU_TIRE} if ham.tire_belirsiz else set()
    elif not ham.istenen.oldugu_gibi:
        eksikler |= {h for h in farklilar if hucre_yazimi.EXCEL_HATASI.fullmatch(str(h))}
        if len(set(map(sinif, farklilar - eksikler))) > 2:
            eksikler |= {h for h in farklilar if sade(h) in _BILINMEYENLER}
    return [i for i, h in enumerate(ham.hucreler) if h in eksikler]


def eksik_etiket_yok(ham: HamSutun) -> None:
    """Etiketi eksik satır varsa hepsini sayarak durur."""
    if not (konumlar := etiketsizler(ham)):
        return
    if len(konumlar) == len(ham.hucreler):
        raise OkumaHatasi(f"'{ham.ad}' etiketi bütün satırlarda eksik.")
    sorun = f"{ham.yer(ham.hucreler[konumlar[0]])} Etiket eksik olamaz."
    if len(konumlar) > 1:
        sorun += f" Böyle {len(konumlar)} satır var: {listele([ham.nolar[i] for i in konumlar])}"
    raise Belirsizlik(
        sorun,
        "etiketsizleri_atla",
        ham.ad,
        [True],
        oneri="Gerçek değerini biliyorsanız yazın; bilmiyorsanız etiketsizleri_atla=True verin.",
    )


def siniflari_oku(
    ham: HamSutun, pozitif: object, eski: EtiketKarari | None, *, yeni_satirlar: bool
) -> tuple[dict[Hucre, int], EtiketKarari, str]:
    """Her hücrenin 0 ya da 1 karşılığı, verilen karar ve açıklaması.

    `yeni_satirlar` hep aynı sınıftan olabilir; `eski`, varsa eğitim dosyasının kararıdır.
    """
    siniflar = {h: sinif(h) for h in dict.fromkeys(ham.hucreler)}
    yazimlar = {s: str(h) for h, s in reversed(siniflar.items())}
    if eski and (pozitif is None or sinif(pozitif) == eski.pozitif):
        karar = eski
        bilinenler = {eski.pozitif, eski.negatif, *map(sinif, eski.yazimlar)}
        for h, s in siniflar.items():
            if s not in bilinenler and (
                eski.negatif is not None or bilinenler.isdisjoint(yazimlar)
            ):
                raise OkumaHatasi(
                    f"{ham.yer(h)} Eğitim dosyasında etiketin değerleri şunlardı: "
                    f"{_liste(eski.yazimlar)}. Bu, onlardan biri değil.",
                    "Etiket burada başka türlü yazılmışsa 1 sayılacak değeri pozitif ile verin; bu "
                    f"bir yazım yanlışıysa yerine={{{ham.ad!r}: {{{h!r}: …}}}} ile düzeltin.",
                )
    elif len(yazimlar) == 1 and not yeni_satirlar:
        raise OkumaHatasi(_iki_deger_degil(ham, siniflar, yazimlar.values()))
    else:
        karar = _karar_ver(ham, pozitif, siniflar, yazimlar)
        karar = replace(karar, yazimlar=tuple(yazimlar.values()))
    if karar.negatif is None:
        _yanlis_yazim_yok(ham, karar.pozitif, siniflar, yazimlar)
    bir = yazimlar.pop(karar.pozitif, karar.pozitif)
    ara = ";" if len(yazimlar) > 1 else ","
    aciklama = f"{bir} → 1{ara} {_liste(yazimlar.values()) or 'öbürleri'} → 0"
    return {h: int(s == karar.pozitif) for h, s in siniflar.items()}, karar, aciklama


def sinif(deger: object) -> str:
    """Aynı etiketin yazımlarını birleştirir: EVET ile “Evet.”, 1 ile 1,0, DOĞRU ile True."""
    yazim = sade(deger).removesuffix(".")
    if "?" not in yazim and (sayi := hucre_yazimi.sayi(yazim.replace(",", "."), ".")) is not None:
        return f"{sayi:.15g}"
    return {"dogru": "true", "yanlis": "false"}.get(yazim, yazim)


def _yanlis_yazim_yok(
    ham: HamSutun, bir: str, siniflar: Mapping[Hucre, str], yazimlar: Mapping[str, str]
) -> None:
    """Geri kalan her değer 0 olacak; aralarında 1 sayılanın başka bir yazımı kalmasın."""
    sayilar = Counter(map(siniflar.__getitem__, ham.hucreler))
    onaylilar = {sinif(yazim) for _, yazim in ham.istenen.yerine}
    # Sayılar ile tek harfler çoğu zaman bir derecenin adıdır: 1, 2, 3 ya da A, B, E.
    esler = [{*yan.split()} for yan in ("evet true yes var e 1", "hayir false no yok h 0")]
    for s, yazim in yazimlar.items():
        if s == bir or s in onaylilar:
            continue
        es = any({s, bir} <= yan for yan in esler) and len(s + bir) > 2
        seyrek = sayilar[s] <= max(1, sayilar[bir] / 4)
        if es or (seyrek and _benzer(s, bir)):
            dogrusu = yazimlar.get(bir, bir)
            raise Belirsizlik(
                f"{ham.yer(next(h for h in siniflar if siniflar[h] == s))} Bu, 1 sayılan "
                f"{kisalt(dogrusu)!r} değerinin başka bir yazımı olabilir.",
                "yerine",
                ham.ad,
                [(yazim, dogrusu), (yazim, yazim)],
                oneri=f"Öyleyse yerine={ {ham.ad: {yazim: dogrusu}} }, ayrı bir değerse "
                f"yerine={ {ham.ad: {yazim: yazim}} } verin.",
            )


def _benzer(a: str, b: str) -> bool:
    """Bir iki harfi düşmüş, değişmiş ya da yer değiştirmiş aynı söz olabilirler mi?"""
    rakamlar = [[harf for harf in soz if harf.isdigit()] for soz in (a, b)]
    yakin = rakamlar[0] == rakamlar[1] and abs(len(a) - len(b)) <= 2 and len(a) < 100
    return yakin and SequenceMatcher(None, a, b).ratio() >= 0.75


def _karar_ver(
    ham: HamSutun, pozitif: object, siniflar: Mapping[Hucre, str], yazimlar: Mapping[str, str]
) -> EtiketKarari:
    if pozitif is None:
        for bir, sifir in (cift.split("/") for cift in _CIFTLER.split()):
            if yazimlar.keys() <= {bir, sifir}:
                return EtiketKarari(bir, sifir)
    elif (bir := sinif(pozitif)) in yazimlar:
        otekiler = yazimlar.keys() - {bir}
        return EtiketKarari(bir, otekiler.pop() if len(otekiler) == 1 else None)
    secimler = sorted(yazimlar.values())
    if len(secimler) == 2:
        sorun = f"'{ham.ad}' etiketinin değerleri {secimler[0]!r} ve {secimler[1]!r}."
        oneri = "Hangisinin 1 sayılacağını belirtin"
    else:
        sorun = _iki_deger_degil(ham, siniflar, secimler)
        oneri = (
            "Yazım yanlışı varsa dosyada ya da yerine seçeneğiyle düzeltin. Bir değeri "
            "öbürlerinden ayıracaksanız onu belirtin"
        )
    if pozitif is not None:
        sorun += f" {pozitif!r} bunlardan biri değil."
    sayisal = len(secimler) > 2 and ham.tur == "sayi"
    ilk_oneri = 'Etiket fiyat gibi bir sayıysa hedef="sayi" verin. ' * sayisal
    if len(secimler) > _EN_COK_SECIM:
        oneri = "Bir değeri öbürlerinden ayıracaksanız onu pozitif ile belirtin."
        raise OkumaHatasi(sorun, ilk_oneri + oneri)
    oneri = f"{ilk_oneri}{oneri}, örneğin pozitif={secimler[-1]!r}."
    raise Belirsizlik(sorun, "pozitif", ham.ad, secimler, oneri=oneri)


def _iki_deger_degil(
    ham: HamSutun, siniflar: Mapping[Hucre, str], yazimlar: Collection[str]
) -> str:
    seyrek = Counter(map(siniflar.__getitem__, ham.hucreler)).most_common()[-1][0]
    return (
        f"{ham.yer(next(h for h, s in siniflar.items() if s == seyrek))} Etiket iki değer "
        f"almalı, oysa {len(yazimlar)} değer alıyor: {_liste(yazimlar)}."
    )


def _liste(yazimlar: Collection[str]) -> str:
    return ", ".join(map(kisalt, sorted(yazimlar)[:10])) + (" vb" if len(yazimlar) > 10 else "")
