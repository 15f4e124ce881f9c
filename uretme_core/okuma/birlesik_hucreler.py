"""Eksik olmayan boşluklar: birleştirilmiş hücreler ve birkaç satır için bir kez yazılmış adlar."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from itertools import pairwise

from .hucre_yazimi import Hucre, deger_turu
from .metin_dosyasi import hucre_siniri
from .numarali_satirlar import DosyaSatiri, Sayfa, girinti
from .okuma_hatalari import Belirsizlik, kisalt, listele


def birlesikleri_ac(sayfa: Sayfa, baslik_no: int) -> tuple[list[DosyaSatiri], list[str]]:
    """Birleştirilmiş bir aralığın değerini, tablodaki bütün hücrelerine yazar; notunu da verir."""
    satirlar = [(no, list(satir)) for no, satir in sayfa.satirlar]
    nolar, acilanlar, hucre_sayisi = [no for no, _ in satirlar], set(), 0
    enler = [sum(h != "" for h in satir) for _, satir in satirlar]
    # Kendi değeri hiç olmayan bir sütun, yalnızca soldakini genişletmek için birleştirilmiştir.
    sutunlar = {
        j for no, satir in satirlar if no >= baslik_no for j, h in enumerate(satir) if h != ""
    }
    for sol, ust, sag, alt in sayfa.birlesikler:
        bas, son = bisect_left(nolar, ust), bisect_right(nolar, alt)
        if nolar[bas : bas + 1] != [ust] or satirlar[bas][1][sol - 1 : sol] in ([], [""]):
            continue
        deger, sag = satirlar[bas][1][sol - 1], min(sag, len(satirlar[bas][1]))
        hucre_siniri(hucre_sayisi := hucre_sayisi + (son - bas) * (sag - sol + 1))
        for i in range(bas, son):
            no, satir = satirlar[i]
            if no >= baslik_no and (i > bas or enler[i] > 1):  # Tek başına duran, bir açıklamadır.
                for j in filter(sutunlar.__contains__, range(sol - (i > bas), sag)):
                    satir[j] = deger
                    acilanlar.add(no)
    notu = "Birleştirilmiş hücrelerin değeri, kapladıkları her hücreye yazıldı. Satır numaraları: "
    return satirlar, [notu + listele(sorted(acilanlar))] * bool(acilanlar)


def asagi_doldur(
    baslik: Sequence[Hucre],
    govde: Sequence[DosyaSatiri],
    atilanlar: Collection[int],
    istenen: bool | None,
) -> tuple[Sequence[DosyaSatiri], int]:
    """Özet tablolarda soldaki adlar, yalnızca değiştiklerinde yazılır.

    Veri satırlarını ve kaç sütunun doldurulduğunu verir.
    """
    satirlar = [kayit for kayit in govde if kayit[0] not in atilanlar]
    # Bir grubun adı, başındaki toplam satırına da yazılmış olabilir.
    ciftler = pairwise(govde) if atilanlar else ()
    gecenler = {no for (no, ust), (_, alt) in ciftler if ust[0] != "" == alt[0] and ust[1:]}
    govde = [kayit for kayit in govde if kayit[0] not in atilanlar or kayit[0] in gecenler]
    ilkler = [satir[0] for _, satir in govde]
    if istenen is False or "" not in ilkler or ilkler[0] == "":
        return satirlar, 0
    girintiler = [girinti(satir) for _, satir in govde]
    # Böyle bir sütun ancak solundakiler de boşken boş kalır.
    en = 0
    while en < min(max(girintiler), len(baslik) - 1) and all(
        bos > en or satir[en : en + 1] not in ([], [""])
        for bos, (_, satir) in zip(girintiler, govde)
    ):
        en += 1
    adlar = [h for h in ilkler if h != ""]
    birer_kez = len(set(adlar)) == len(adlar)
    alti_bos = sum(ust != "" == alt for ust, alt in pairwise(ilkler))
    # Özet tabloda satırların adları, başlıksız sütunlarda durur.
    adsizlar = [j for j, h in enumerate(baslik[: en + 1]) if h == ""]
    ozet_tablo = any(h != "" for j in adsizlar for _, satir in govde for h in satir[j : j + 1])
    if istenen is None and not (birer_kez and ozet_tablo):
        if birer_kez and alti_bos >= max(2, 0.7 * len(adlar)) and not all(map(deger_turu, adlar)):
            raise Belirsizlik(
                f"'{baslik[0]}' sütununda her değer bir kez yazılmış, altı boş bırakılmış: "
                f"{govde[0][0]}. satırda {kisalt(adlar[0])!r} var, "
                f"{govde[ilkler.index('')][0]}. satır boş.",
                "asagi_doldur",
                secimler=[True, False],
                oneri="Boş hücre “üstteki ile aynı” demekse asagi_doldur=True, eksik değer demekse "
                "asagi_doldur=False verin.",
            )
        return satirlar, 0
    dolular: list[DosyaSatiri] = []
    for bos, (no, satir) in zip(girintiler, govde):
        j = min(bos, en)
        dolular.append((no, dolular[-1][1][:j] + satir[j:] if j else satir))
    return [kayit for kayit in dolular if kayit[0] not in atilanlar], en
