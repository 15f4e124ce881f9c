"""Numaralı satırlarda başlığı bulur, altındaki satırları sütunlara ayırır."""

import re
from collections import Counter
from collections.abc import Sequence

from ..yazma import metni_coz
from .aciklama_satirlari import Duzen
from .hucre_yazimi import EKSIK, Hucre, deger_turu, sade
from .numarali_satirlar import ILK_SATIRLAR, DosyaSatiri
from .okuma_hatalari import Belirsizlik, OkumaHatasi, listele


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
            "Dosyada tek sütun görünüyor.",
            "Sütunlar başka bir karakterle ayrılıyorsa belirtin, örneğin ayirici=' '. Gerçekten "
            f"tek sütunsa başlığın yerini verin: baslik_satiri={kayitlar[0][0]}.",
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
    if veri and i and _seyrek_baslik_mi(kayitlar[i - 1][1], kayitlar[i][1]):
        return i - 1
    if veri:
        olasi = next((j for j in reversed(adaylar) if j < i), i)
        raise Belirsizlik(
            f"Dosyanın {kayitlar[i][0]}. satırı başlığa değil, veriye benziyor.",
            "baslik_satiri",
            secimler=[*(no for no, _ in kayitlar[: i + 1]), 0],
            oneri="Dosyada başlık yoksa sütunların adlarını sırayla verin: basliklar=['yas', …]. "
            f"Varsa yerini belirtin: baslik_satiri={kayitlar[olasi][0]}.",
        )
    return i


def _ilk_dolular(kayitlar: Sequence[DosyaSatiri]) -> list[list[Hucre]]:
    if not kayitlar:
        raise ValueError("Dosya boş.")
    return [[h for h in satir if h != ""] for _, satir in kayitlar[:ILK_SATIRLAR]]


def _seyrek_baslik_mi(satir: Sequence[Hucre], alti: Sequence[Hucre]) -> bool:
    """Özet tablonun başlığı yalnızca sağdaki sayı sütunlarını adlandırır; solu boştur."""
    ustler, altlar = ([j for j, h in enumerate(s) if h != ""] for s in (satir, alti))
    sozler = not any(map(_deger_mi, satir))
    return sozler and ustler[-1] == altlar[-1] >= len(ustler) and _deger_mi(alti[altlar[-1]])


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
    return bool(deger_turu(hucre))


def ustteki_veriler(kayitlar: Sequence[DosyaSatiri], i: int) -> list[str]:
    """Başlığın üstündeki yazılar sessizce atlanır; veri satırına benzeyenler için not düşülür."""
    duzen, en = Duzen(kayitlar[i + 1 : i + 1 + ILK_SATIRLAR]), _ilk_dolular(kayitlar[i : i + 1])
    ustler = zip(kayitlar[:i], _ilk_dolular(kayitlar))
    nolar = [no for (no, satir), dolu in ustler if len(dolu) >= len(en[0]) and duzen.uyar(satir)]
    notu = f"Başlığın üstündeki {len(nolar)} satır okunmadı. Satır numaraları: "
    return [notu + listele(nolar)] * bool(nolar)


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


def iki_satirli(baslik: DosyaSatiri, govde: Sequence[DosyaSatiri]) -> DosyaSatiri | None:
    """Üstteki ad birkaç sütunu kaplıyor, alttaki satır da onları ayırıyorsa birleşik başlık."""
    no, ustler = baslik[0], list(map(ad, baslik[1]))
    if len(govde) < 2 or len(altlar := list(map(ad, govde[0][1]))) != len(ustler):
        return None
    kaplananlar = [
        j for j in range(1, len(ustler)) if ustler[j] in ("", ustler[j - 1]) and altlar[j]
    ]
    # Tek sütunluk bir adın altı, ikinci satırda boştur ya da onunla birleştirilmiştir.
    genisler = {j - sola for j in kaplananlar for sola in (0, 1)}
    tekler = [j for j, ust in enumerate(ustler) if ust and j not in genisler]
    if not kaplananlar or any(altlar[j] not in ("", ustler[j]) for j in tekler):
        return None
    if not tekler and not Duzen(govde[1 : 1 + ILK_SATIRLAR]).sozlerden_mi(govde[0][1]):
        return None
    for j in kaplananlar:
        ustler[j] = ustler[j - 1]
    return no, [" ".join(dict.fromkeys(cift)).strip() for cift in zip(ustler, altlar)]


def dizinler(adlar: Sequence[str]) -> frozenset[str]:
    """pandas'ın, daha önceki bir okumada ad verdiği satır adları."""
    return frozenset(ad for ad in adlar if re.fullmatch(r"Unnamed: 0(\.\d+)?", ad))


def adlari_tamamla(
    baslik: Sequence[Hucre], govde: Sequence[DosyaSatiri]
) -> tuple[list[str], frozenset[str], list[str]]:
    """Değeri olan her sütuna ayrı bir ad; bunlardan dizin olanlar; verilen adların notu."""
    adlar = list(map(ad, baslik))
    kezler, dolular, dizin, verilenler = Counter(adlar), set(adlar), set(dizinler(adlar)), []
    siralar: Counter[str] = Counter()
    for j, eski in enumerate(list(adlar)):
        if eski and kezler[eski] == 1:
            continue
        hucreler = _sutun(govde, j)
        if not eski and all(h == "" for h in hucreler):
            continue
        siralar[eski] += 1
        # pandas ile R, satır adlarını adsız bir ilk sütuna yazar.
        dizin_mi = not (j or eski or "" in hucreler) and (
            len(set(hucreler)) == len(hucreler) or all(str(h).isdecimal() for h in hucreler)
        )
        yeni = "dizin" if dizin_mi else f"{eski} ({siralar[eski]})" if eski else f"sutun_{j + 1}"
        while yeni in dolular:
            yeni += "_"
        dolular.add(yeni)
        adlar[j] = yeni
        if dizin_mi:
            dizin.add(yeni)
        else:
            verilenler.append(repr(yeni))
    notu = f"Başlığı boş olan ya da yinelenen sütunlara şu adlar verildi: {listele(verilenler)}"
    return adlar, frozenset(dizin), [notu] * bool(verilenler)


def sutunlara_ayir(adlar: Sequence[str], govde: Sequence[DosyaSatiri]) -> dict[str, list[Hucre]]:
    """Adı olan her sütunun hücreleri."""
    return {sutun: _sutun(govde, j) for j, sutun in enumerate(adlar) if sutun}


def _sutun(govde: Sequence[DosyaSatiri], j: int) -> list[Hucre]:
    """Kısa bir satırın sonu boş sayılır."""
    return [satir[j] if j < len(satir) else "" for _, satir in govde]
