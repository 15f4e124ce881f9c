"""Bir dosya yolundan, adlı sütunların ham hücrelerine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import denetim
from ..yazma import metni_koru
from . import baslik, birlesik_hucreler, metin_dosyasi
from .hucre_yazimi import Hucre
from .numarali_satirlar import DosyaSatiri, Sayfa, girinti
from .okuma_hatalari import listele
from .secenekler import Secenekler, hucreye
from .veri_satirlari import Govde
from .xlsx_dosyasi import xlsx_kayitlari


@dataclass(frozen=True)
class HamTablo:
    """Sütunların hücreleri, her satırın dosyadaki numarası ve dosyanın nasıl okunduğu."""

    sutunlar: Mapping[str, Sequence[Hucre]]
    nolar: Sequence[int]
    nasil: str
    notlar: Sequence[str] = ()  # atılan satırlar, verilen adlar, doldurulan hücreler
    dizinler: frozenset[str] = frozenset()  # pandas'ın ya da R'nin eklediği satır adları
    yil_1904: bool = False
    kesinler: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # `kaydet`in yazdıkları


def ac(
    yol: Path, secenekler: Secenekler, aranan: str | None, *, tek_sutun: bool = False
) -> HamTablo:
    """Dosyayı okur. `aranan`, başlıkta geçmesi beklenen bir addır."""
    icerik = metin_dosyasi.baytlar(yol)
    if icerik.startswith(b"PK\x03\x04"):
        if secenekler.ayirici is not None or secenekler.kodlama is not None:
            raise ValueError("'ayirici' ve 'kodlama' metin dosyaları içindir; bu bir .xlsx.")
        sayfa = xlsx_kayitlari(icerik, secenekler.sayfa)
    elif secenekler.sayfa is not None:
        raise ValueError("'sayfa' .xlsx dosyaları içindir; bu bir metin dosyası.")
    else:
        sayfa = metin_dosyasi.metin_kayitlari(icerik, secenekler, aranan)
    return _kesin(sayfa) if sayfa.kesin else _tablo(sayfa, secenekler, aranan, tek_sutun)


def _kesin(sayfa: Sayfa) -> HamTablo:
    (_, adlar), *govde = sayfa.satirlar
    kesinler = dict(zip(adlar, zip(*(satir for _, satir in govde))))
    sutunlar = {
        ad: [metni_koru(d) if isinstance(d, str) else hucreye(d) for d in degerler]
        for ad, degerler in kesinler.items()
    }
    nolar, nasil = [no for no, _ in govde], f"{sayfa.nasil}; başlık: 1. satır"
    return HamTablo(sutunlar, nolar, nasil, dizinler=baslik.dizinler(adlar), kesinler=kesinler)


def _tablo(sayfa: Sayfa, secenekler: Secenekler, aranan: str | None, tek_sutun: bool) -> HamTablo:
    satirlar, notlar, verilen = sayfa.satirlar, list(sayfa.notlar), secenekler.baslik_satiri
    basliksiz = verilen == 0 or (verilen is None and secenekler.basliklar is not None)
    if basliksiz:
        i = baslik.ilk_veri_satiri(satirlar)
        nasil = f"{sayfa.nasil}; başlık yok, ilk veri: {satirlar[i][0]}. satır"
    else:
        i = baslik.basligi_bul(satirlar, verilen, aranan, tek_sutun=tek_sutun)
        nasil = f"{sayfa.nasil}; başlık: {satirlar[i][0]}. satır"
        notlar += baslik.ustteki_veriler(satirlar, i) if verilen is None else []
    if sayfa.birlesikler:
        satirlar, acilanlar = birlesik_hucreler.birlesikleri_ac(sayfa, satirlar[i][0])
        notlar += acilanlar
    if not basliksiz and secenekler.basliklar is None:
        satirlar = _sola_yasla(satirlar, i)
    ust: list[DosyaSatiri] = list(satirlar[: i + (not basliksiz)])
    govde = satirlar[len(ust) :]
    if basliksiz:
        ust.append((0, list(baslik.sirali_adlar(govde))))
    if secenekler.basliklar is not None:
        ust.append(
            baslik.adlandir(ust[-1], govde, denetim.sutun_adlari("basliklar", secenekler.basliklar))
        )
    elif birlesik := baslik.iki_satirli(ust[-1], govde):
        notlar.append(f"Sütunların adları {ust[-1][0]}. ve {govde[0][0]}. satırdan birleştirildi.")
        ust, govde = [*ust, govde[0], birlesik], govde[1:]
    ayiklayici = Govde(ust, govde, sayfa.ayrik)
    atilanlar = ayiklayici.ayikla(secenekler.uymayanlar)
    if len(atilanlar) == len(govde):
        raise ValueError(f"Başlığın ({ust[-1][0]}. satır) altında, okunacak hiç satır yok.")
    govde, dolan = birlesik_hucreler.asagi_doldur(
        ust[-1][1], govde, atilanlar, secenekler.asagi_doldur
    )
    adlar, dizinler, verilenler = baslik.adlari_tamamla(ust[-1][1], govde)
    notlar += ayiklayici.notlar + verilenler
    if dolan:
        notlar.append(f"Şu sütunlarda boş hücre, üstündeki değeri aldı: {listele(adlar[:dolan])}")
    sutunlar, nolar = baslik.sutunlara_ayir(adlar, govde), [no for no, _ in govde]
    return HamTablo(sutunlar, nolar, nasil, notlar, dizinler, sayfa.yil_1904)


def _sola_yasla(satirlar: Sequence[DosyaSatiri], baslik: int) -> Sequence[DosyaSatiri]:
    """Tablo B sütunundan başlıyorsa ilk sütunu odur."""
    if satirlar[baslik][1][0] != "":
        return satirlar
    bos = min(girinti(satir) for _, satir in satirlar[baslik:])
    return [(no, satir[bos:]) for no, satir in satirlar]
