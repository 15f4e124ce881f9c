"""Numaralı satırlarda başlığı bulur, altındaki satırları sütunlara ayırır."""

from collections import Counter
from collections.abc import Sequence

from .belirsizlik import Belirsizlik, OkumaHatasi
from .dosya import ILK_SATIRLAR, DosyaSatiri
from .hucre import Hucre, sade, sayi, tarih

_TOPLAMLAR = {"toplam", "genel toplam", "ara toplam", "toplamlar", "ortalama", "total", "sum"}


def ad(hucre: object) -> str:
    """Bir başlık hücresinden, fazla boşlukları ve satır sonları atılmış sütun adı."""
    return " ".join(str(hucre).split())


def basligi_bul(
    kayitlar: Sequence[DosyaSatiri], baslik_satiri: int | None, etiket: str | None
) -> int:
    """Başlığın `kayitlar` içindeki konumu."""
    if not kayitlar:
        raise ValueError("Dosya boş.")
    if baslik_satiri is not None:
        for i, (no, _) in enumerate(kayitlar):
            if no == baslik_satiri:
                return i
        raise ValueError(f"'baslik_satiri': dosyanın {baslik_satiri}. satırı boş ya da yok.")
    ilkler = [[h for h in satir if h != ""] for _, satir in kayitlar[:ILK_SATIRLAR]]
    if (en := max(map(len, ilkler))) < 2:
        raise OkumaHatasi(
            "Dosyada tek sütun görünüyor; etiket ile en az bir sütun daha gerekir.",
            "Sütunlar başka bir karakterle ayrılıyorsa belirtin, örneğin ayirici=' '.",
        )
    adaylar = [i for i, dolular in enumerate(ilkler) if len(dolular) > 1]
    genisler = [i for i in adaylar if 2 * len(ilkler[i]) > en]
    for i in genisler + adaylar:
        if etiket is not None and sade(etiket) in map(sade, ilkler[i]):
            return i
    i = next((i for i in genisler if not str(ilkler[i][0]).endswith(":")), genisler[0])
    if 2 * sum(map(_deger_mi, ilkler[i])) >= len(ilkler[i]):
        raise Belirsizlik(
            f"Dosyanın {kayitlar[i][0]}. satırı başlığa değil, veriye benziyor.",
            "baslik_satiri",
            secimler=[no for no, _ in kayitlar[: i + 1]],
            oneri="En üste sütun adlarını yazın ya da başlığın yerini belirtin: "
            f"baslik_satiri={kayitlar[i][0]}.",
        )
    return i


def _deger_mi(hucre: Hucre) -> bool:
    return any(d is not None for d in (sayi(hucre, ","), sayi(hucre, "."), tarih(hucre)))


def sutunlara_ayir(baslik: DosyaSatiri, govde: Sequence[DosyaSatiri]) -> dict[str, Sequence[Hucre]]:
    """Her sütunun hücrelerini verir. Adı da değeri de olmayan sütunları atlar."""
    baslik_no, adlar = baslik[0], [ad(hucre) for hucre in baslik[1]]
    ipucu = f"Başlık {baslik_no}. satır değilse yerini baslik_satiri ile belirtin."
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
