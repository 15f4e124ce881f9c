"""Numaralı satırlarda başlığı bulur, altındaki satırları sütunlara ayırır."""

import re
from collections import Counter
from collections.abc import Sequence

from ..yazma import metni_coz
from .belirsizlik import Belirsizlik, OkumaHatasi
from .dosya import ILK_SATIRLAR, DosyaSatiri
from .hucre import EKSIK, Hucre, sade, sayi, tarih

_TOPLAMLAR = {"toplam", "genel toplam", "ara toplam", "toplamlar", "ortalama", "total", "sum"}


def ad(hucre: object) -> str:
    """Bir başlık hücresinden, fazla boşlukları ve satır sonları atılmış sütun adı."""
    return " ".join(metni_coz(str(hucre)).split())


def basligi_bul(
    kayitlar: Sequence[DosyaSatiri],
    baslik_satiri: int | None,
    etiket: str | None,
    *,
    tek_sutun: bool = False,
) -> int:
    """Başlığın `kayitlar` içindeki konumu. `tek_sutun` ise `etiket` sütunu tek başına yeter."""
    ilkler = _ilk_dolular(kayitlar)
    if baslik_satiri is not None:
        for i, (no, _) in enumerate(kayitlar):
            if no == baslik_satiri:
                return i
        raise ValueError(f"'baslik_satiri': dosyanın {baslik_satiri}. satırı boş ya da yok.")
    adlilar = [i for i, s in enumerate(ilkler) if etiket and sade(etiket) in map(sade, s)]
    if (en := max(map(len, ilkler))) < 2:
        if tek_sutun and adlilar:
            return adlilar[0]
        raise OkumaHatasi(
            "Dosyada tek sütun görünüyor; etiket ile en az bir sütun daha gerekir.",
            "Sütunlar başka bir karakterle ayrılıyorsa belirtin, örneğin ayirici=' '.",
        )
    adaylar = [i for i, dolular in enumerate(ilkler) if len(dolular) > 1]
    genisler = [i for i in adaylar if 2 * len(ilkler[i]) > en]
    if adli := [i for i in genisler + adaylar if i in adlilar]:
        # Etiketin adı diye bir değeri verilmişse, o değer aşağıda da geçer.
        i = adli[0]
        veri = any(ilkler[j] != ilkler[i] for j in adli) and _veriye_benziyor(kayitlar, i)
        i = genisler[0] if veri else i
    else:
        i = next((i for i in genisler if not _kunye_mi(ilkler[i], en)), genisler[0])
        veri = 2 * sum(map(_deger_mi, ilkler[i])) >= len(ilkler[i]) or _veriye_benziyor(kayitlar, i)
    if veri:
        raise Belirsizlik(
            f"Dosyanın {kayitlar[i][0]}. satırı başlığa değil, veriye benziyor.",
            "baslik_satiri",
            secimler=[*(no for no, _ in kayitlar[: i + 1]), 0],
            oneri="Dosyada başlık yoksa sütunların adlarını sırayla verin: basliklar=['yas', …]. "
            f"Varsa yerini belirtin: baslik_satiri={kayitlar[i][0]}.",
        )
    return i


def _ilk_dolular(kayitlar: Sequence[DosyaSatiri]) -> list[list[Hucre]]:
    if not kayitlar:
        raise ValueError("Dosya boş.")
    return [[h for h in satir if h != ""] for _, satir in kayitlar[:ILK_SATIRLAR]]


def _kunye_mi(dolular: Sequence[Hucre], en: int) -> bool:
    """Satır, tablonun üstüne yazılmış "Tarih: | 01.02.2024" gibi bir bilgi mi?"""
    ilk, ikinci = (str(h).endswith(":") for h in dolular[:2])
    return ilk and not ikinci and (len(dolular) < max(en, 3) or _deger_mi(dolular[1]))


def _veriye_benziyor(kayitlar: Sequence[DosyaSatiri], i: int) -> bool:
    """Satırın hücreleri altlarındakilere benziyor mu? Sayıların üstündeki bir söz, başlıktır."""
    satir, kanit = kayitlar[i][1], 0
    altlar = [s for _, s in kayitlar[i + 1 : i + ILK_SATIRLAR] if s != satir]
    for j, h in enumerate(satir):
        alt = [s[j] for s in altlar if j < len(s) and sade(s[j]) not in EKSIK]
        if sade(h) in EKSIK:
            continue
        if 2 * sum(map(_deger_mi, alt)) <= len(alt):
            kanit += h in alt
        elif _deger_mi(h):
            kanit += 2
        else:
            return False
    return kanit >= 2


def _deger_mi(hucre: Hucre) -> bool:
    return any(d is not None for d in (sayi(hucre, ","), sayi(hucre, "."), tarih(hucre)))


def ilk_veri_satiri(kayitlar: Sequence[DosyaSatiri]) -> int:
    """Başlıksız bir dosyada, tek hücrelik açıklamalardan sonraki ilk satırın konumu."""
    ilkler = _ilk_dolular(kayitlar)
    return next((i for i, s in enumerate(ilkler) if len(s) > 1 or _deger_mi(s[0])), 0)


def sirali_adlar(govde: Sequence[DosyaSatiri]) -> list[str]:
    """Başlıksız bir dosyanın sütunları için sutun_1, sutun_2, … adları."""
    en = Counter(len(satir) for _, satir in govde).most_common(1)[0][0]
    while en > 1 and all(satir[en - 1 : en] in ([], [""]) for _, satir in govde):
        en -= 1
    return [f"sutun_{j + 1}" for j in range(en)]


def adlandir(
    baslik: DosyaSatiri, govde: Sequence[DosyaSatiri], adlar: Sequence[str]
) -> DosyaSatiri:
    """Başlıktaki adların yerine verilenleri koyar."""
    en = len(sirali_adlar([baslik, *govde]))
    if not en <= len(adlar) <= max(len(satir) for _, satir in [baslik, *govde[:1]]):
        raise ValueError(f"'basliklar' içinde {len(adlar)} ad var; dosyada {en} sütun görünüyor.")
    return baslik[0], list(adlar)


def dizini_adlandir(
    baslik: DosyaSatiri, govde: Sequence[DosyaSatiri]
) -> tuple[DosyaSatiri, frozenset[str]]:
    """pandas ile R, satır adlarını adsız bir ilk sütuna yazar. Ona ad verir; dizinleri bildirir."""
    no, adlar = baslik
    dizinler = {str(h) for h in adlar if re.fullmatch(r"Unnamed: 0(\.\d+)?", str(h))}
    ilkler = [satir[0] for _, satir in govde] if adlar[0] == "" else [""]
    if "" not in ilkler and (len(set(ilkler)) == len(ilkler) or all(map(_sira_mi, ilkler))):
        dizin = "dizin"
        while dizin in adlar:
            dizin += "_"
        adlar, dizinler = [dizin, *adlar[1:]], dizinler | {dizin}
    return (no, adlar), frozenset(dizinler)


def _sira_mi(hucre: Hucre) -> bool:
    return str(hucre).isdecimal()


def sutunlara_ayir(baslik: DosyaSatiri, govde: Sequence[DosyaSatiri]) -> dict[str, Sequence[Hucre]]:
    """Her sütunun hücrelerini verir. Adı da değeri de olmayan sütunları atlar."""
    baslik_no, adlar = baslik[0], [ad(hucre) for hucre in baslik[1]]
    ipucu = (
        f"Başlık {baslik_no}. satır değilse yerini baslik_satiri ile belirtin." if baslik_no else ""
    )
    if not govde:
        raise ValueError(f"Başlığın ({baslik_no}. satır) altında hiç satır yok.")
    for sutun, kez in Counter(filter(None, adlar)).items():
        if kez > 1:
            raise OkumaHatasi(
                f"Dosyanın {baslik_no}. satırında '{sutun}' başlığı {kez} kez geçiyor. "
                "Sütunlara ayrı adlar verin.",
                ipucu,
            )
    _toplam_degil(govde)
    while not adlar[-1]:
        adlar.pop()
    # Her satır fazladan bir ayırıcıyla bitebilir; yalnızca birkaçı bitiyorsa hücreler kaymıştır.
    olagan = Counter(len(satir) for _, satir in govde).most_common(1)[0][0]
    if olagan < len(adlar) or any(s[-1] != "" for _, s in govde if len(s) == olagan > len(adlar)):
        olagan = len(baslik[1])
    for no, satir in govde:
        if satir == baslik[1]:
            raise OkumaHatasi(
                f"Dosyanın {no}. satırında başlık yineleniyor. Dosyalar alt alta eklendiyse "
                "aradaki başlık satırlarını silin."
            )
        if len(satir) not in (olagan, len(adlar), len(baslik[1])):
            raise OkumaHatasi(
                f"Dosyanın {no}. satırında {len(satir)} hücre var, başlıkta {len(adlar)}. "
                "Eksik ya da fazla bir ayırıcı olabilir; satır bir notsa silin.",
                ipucu,
            )
    adsizlar = [j for j in range(max(olagan, len(baslik[1]))) if j >= len(adlar) or not adlar[j]]
    for no, satir in govde:
        for j in adsizlar:
            if j < len(satir) and satir[j] != "":
                raise OkumaHatasi(
                    f"{j + 1}. sütunun başlığı boş, ama dosyanın {no}. satırında {satir[j]!r} "
                    "değeri var. Sütuna bir ad verin ya da sütunu silin.",
                    ipucu,
                )
    return {sutun: [satir[j] for _, satir in govde] for j, sutun in enumerate(adlar) if sutun}


def _toplam_degil(govde: Sequence[DosyaSatiri]) -> None:
    no, son = govde[-1]
    j, ilk = next((j, hucre) for j, hucre in enumerate(son) if hucre != "")
    if sade(ilk).rstrip(" :") in _TOPLAMLAR and all(s[j : j + 1] != [ilk] for _, s in govde[:-1]):
        raise ValueError(
            f"Dosyanın {no}. satırı ({ilk!r}) bir toplam satırına benziyor. Her satır tek bir "
            "gözlem olmalı; bu satırı silin."
        )
