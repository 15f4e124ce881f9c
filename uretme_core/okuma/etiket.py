"""Etiket sütunu: eksik etiketler, sınıflar ve hangisinin 1 sayılacağı."""

from collections import Counter
from collections.abc import Collection, Mapping

from . import hucre
from .belirsizlik import Belirsizlik, OkumaHatasi
from .hucre import Hucre, sade
from .okunus import EtiketKarari
from .sutun_turu import HamSutun, kisalt

_CIFTLER = "1/0 evet/hayir e/h var/yok true/false yes/no pozitif/negatif +/-"
_BILINMEYENLER = {"bilinmiyor", "veri yok", "(bos)"}
_EN_COK_SECIM = 20


def etiketsizler(ham: HamSutun) -> list[int]:
    """Etiketi eksik olan satırların konumları."""
    farklilar = set(ham.hucreler)
    eksikler = farklilar - ham.dolular.keys()
    if set(ham.dolular) <= {"+"}:
        eksikler.discard("-")
    if ham.istenen.tur == "sayi":
        eksikler |= farklilar - set(ham.adaylar)
    elif len(set(map(sinif, ham.dolular))) > 2 and not ham.istenen.oldugu_gibi:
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
        nolar = ", ".join(str(ham.nolar[i]) for i in konumlar[:10])
        sorun += f" Böyle {len(konumlar)} satır var: {nolar}{'…' if konumlar[10:] else '.'}"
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
    ham.excel_hatasi_yok()
    siniflar = {h: sinif(h) for h in dict.fromkeys(ham.hucreler)}
    yazimlar = {s: str(h) for h, s in reversed(siniflar.items())}
    if eski and (pozitif is None or sinif(pozitif) == eski.pozitif):
        karar = eski
        for h, s in siniflar.items():
            if eski.negatif is not None and s not in (eski.pozitif, eski.negatif):
                raise OkumaHatasi(
                    f"{ham.yer(h)} Eğitim dosyasında etiketin değerleri {eski.pozitif!r} ve "
                    f"{eski.negatif!r}; bu, onlardan biri değil.",
                    "Etiket burada başka türlü yazılmışsa 1 sayılacak değeri pozitif ile verin.",
                )
    elif len(yazimlar) == 1 and not yeni_satirlar:
        raise OkumaHatasi(_iki_deger_degil(ham, siniflar, yazimlar.values()))
    else:
        karar = _karar_ver(ham, pozitif, siniflar, yazimlar)
    bir = yazimlar.pop(karar.pozitif, karar.pozitif)
    aciklama = f"{bir} → 1, {_liste(yazimlar.values()) or 'öbürleri'} → 0"
    return {h: int(s == karar.pozitif) for h, s in siniflar.items()}, karar, aciklama


def sinif(deger: object) -> str:
    """Aynı etiketin yazımlarını birleştirir: EVET ile “Evet.”, 1 ile 1,0, DOĞRU ile True."""
    yazim = sade(deger).removesuffix(".")
    if "?" not in yazim and (sayi := hucre.sayi(yazim.replace(",", "."), ".")) is not None:
        return f"{sayi:.15g}"
    return {"dogru": "true", "yanlis": "false"}.get(yazim, yazim)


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
        oneri = "Yazım yanlışı varsa düzeltin. Bir değeri öbürlerinden ayıracaksanız onu belirtin"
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
