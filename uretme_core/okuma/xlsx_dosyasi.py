"""Bir Excel sayfasından, numaralı satırlara. openpyxl yalnızca burada ve gerektiğinde yüklenir."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from unicodedata import normalize
from xml.etree.ElementTree import ParseError

from . import metin_dosyasi, xlsx_boyutu
from .hucre_yazimi import Hucre
from .metin_dosyasi import cok_buyuk, hucre_siniri
from .numarali_satirlar import ILK_SATIRLAR, DosyaSatiri, Sayfa
from .okuma_hatalari import Belirsizlik, listele
from .xlsx_boyutu import Boyut

EN_COK_ACIK_BAYT = 200_000_000
_BOZUK = "Dosya bozuk ya da bir .xlsx değil. Tabloyu .xlsx ya da CSV olarak yeniden kaydedin."


def xlsx_kayitlari(icerik: bytes, sayfa: str | None) -> Sayfa:
    """Bir sayfanın dolu satırları."""
    boyutlar = _olc(icerik, sayfa)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # biçem uyarıları değerleri etkilemez
        kitap = _ac(icerik, sonuclar=False)
        enler = {ad: boyut.en for ad, boyut in boyutlar.items()}
        sayfa = _sayfa_sec(kitap, sayfa, enler)
        boyut = boyutlar.get(sayfa, Boyut(0, None, gorunur=True))
        kayitlar, formuller = _oku(_satirlar(kitap[sayfa], enler), set())
        if formuller:  # openpyxl bir okumada ya formülleri verir ya da sonuçlarını.
            kayitlar, _ = _oku(_satirlar(_ac(icerik, sonuclar=True)[sayfa], enler), formuller)
        if formuller and boyut.hesaplanacak:
            _hesaplanmis_olmali(dict(kayitlar), formuller)
    nolar, notlar = {no for no, _ in kayitlar}, []
    if gizliler := [no for no in boyut.gizliler if no in nolar]:
        notlar.append(f"Excel'de gizlenmiş satırlar da okundu. Numaraları: {listele(gizliler)}")
    ayrik = {no for no in nolar if no - 1 not in nolar}
    return Sayfa(
        kayitlar, f"Sayfa: {sayfa}", ayrik, notlar, boyut.birlesikler, kitap.epoch.year == 1904
    )


def _hesaplanmis_olmali(
    satirlar: Mapping[int, list[Hucre]], formuller: set[tuple[int, int]]
) -> None:
    """Formülü hesaplamadan yazan programlar, sonucun yerine 0 koyup hesabı Excel'e bırakır."""
    from openpyxl.utils import get_column_letter

    sonuclar = {(no, j): satirlar.get(no, [])[j : j + 1] for no, j in formuller}
    hesaplananlar = {j for (_, j), sonuc in sonuclar.items() if any(sonuc)}
    for no, j in sorted(formuller):
        if j not in hesaplananlar and sonuclar[no, j] == [0]:
            raise _sonuc_yok(f"{get_column_letter(j + 1)}{no}")


def _sonuc_yok(adres: str) -> ValueError:
    return ValueError(
        f"{adres} hücresindeki formül hesaplanmamış; sonucu dosyada yok. Dosyayı Excel'de açıp "
        "yeniden kaydedin. LibreOffice'te, kaydetmeden önce Ctrl+Shift+F9 ile hesaplatın."
    )


def _olc(icerik: bytes, sayfa: str | None) -> dict[str, Boyut]:
    """Sayfaların boyutları. Okunamayacak bir dosyada, openpyxl'i beklemeden durur."""
    try:
        with zipfile.ZipFile(io.BytesIO(icerik)) as arsiv:
            if sum(parca.file_size for parca in arsiv.infolist()) > EN_COK_ACIK_BAYT:
                raise cok_buyuk(f"açılmış hâliyle {EN_COK_ACIK_BAYT // 10**6} MB")
            if xlsx_boyutu.kati_mi(arsiv):
                raise ValueError(
                    "Dosya Katı Açık XML (Strict Open XML) biçiminde kaydedilmiş. Excel'de “Farklı "
                    "Kaydet” ile olağan bir Excel Çalışma Kitabı (.xlsx) olarak kaydedin."
                )
            boyutlar = xlsx_boyutu.boyutlar(arsiv)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ParseError, RuntimeError):
        raise ValueError(_BOZUK) from None
    adaylar = {ad: b.hucre for ad, b in boyutlar.items() if b.hucre and b.gorunur}
    if sayfa in boyutlar:
        hucre_siniri(boyutlar[sayfa].hucre)
    elif adaylar:
        hucre_siniri(min(adaylar.values()))
        if sayfa is None and max(adaylar.values()) > metin_dosyasi.EN_COK_HUCRE:
            raise _sayfa_sor(sayfa, list(adaylar), min(adaylar, key=adaylar.__getitem__))
    return boyutlar


def _ac(icerik: bytes, *, sonuclar: bool) -> Any:
    try:
        from openpyxl import load_workbook
    except ImportError:
        raise ModuleNotFoundError(
            ".xlsx okumak için openpyxl gerekir. Kurmak için: python -m pip install openpyxl",
            name="openpyxl",
        ) from None
    try:
        return load_workbook(io.BytesIO(icerik), read_only=True, data_only=sonuclar)
    except Exception as hata:
        raise ValueError(_BOZUK) from hata


def _satirlar(sayfa: Any, enler: Mapping[str, int | None]) -> Iterator[Sequence[Any]]:
    sayfa.reset_dimensions()  # Bazı programlar sayfanın boyutunu yanlış yazar.
    onceki = None
    try:
        for satir in sayfa.iter_rows(max_col=enler.get(sayfa.title)):
            yield () if satir is onceki else satir  # Yazılmamış satırların hepsi aynı demettir.
            onceki = satir
    except Exception as hata:
        raise ValueError(_BOZUK) from hata


def _sayfa_sec(kitap: Any, sayfa: str | None, enler: Mapping[str, int | None]) -> str:
    if sayfa in [s.title for s in kitap.worksheets]:
        return str(sayfa)
    dolular: list[str] = [
        s.title
        for s in kitap.worksheets
        if s.sheet_state == "visible"
        and any(hucre.value is not None for satir in _satirlar(s, enler) for hucre in satir)
    ]
    if not dolular:
        raise ValueError("Dosya boş: görünen sayfalarda hiç değer yok.")
    tablolar = [ad for ad in dolular if _tablo_mu(_satirlar(kitap[ad], enler))] or dolular
    if sayfa is None and len(tablolar) == 1:
        return tablolar[0]
    raise _sayfa_sor(sayfa, dolular, tablolar[0])


def _sayfa_sor(sayfa: str | None, adlar: list[str], ornek: str) -> Belirsizlik:
    sorun = "Dosyada birden çok sayfa var" if sayfa is None else f"{sayfa!r} adında bir sayfa yok"
    return Belirsizlik(
        f"{sorun}. Sayfalar: {', '.join(adlar)}.",
        "sayfa",
        secimler=adlar,
        oneri=f"Birini seçin, örneğin sayfa={ornek!r}.",
    )


def _tablo_mu(satirlar: Iterator[Sequence[Any]]) -> bool:
    """Yalnızca not içeren bir sayfada, birden çok hücresi dolu iki satır bulunmaz."""
    ilkler = islice(satirlar, ILK_SATIRLAR)
    return sum(sum(hucre.value is not None for hucre in satir) > 1 for satir in ilkler) > 1


def _oku(
    satirlar: Iterator[Sequence[Any]], beklenen: set[tuple[int, int]]
) -> tuple[list[DosyaSatiri], set[tuple[int, int]]]:
    """Satırları ve formüllerin yerlerini verir. `beklenen` yerlerde bir sonuç bulunmalıdır."""
    kayitlar, formuller, hucre_sayisi, en = [], set(), 0, 0
    for no, satir in enumerate(satirlar, start=1):
        hucre_siniri(hucre_sayisi := hucre_sayisi + (len(satir) or 1))
        for j, hucre in enumerate(satir):
            if hucre.data_type == "f":
                formuller.add((no, j))
            elif hucre.value is None and hucre.data_type != "str" and (no, j) in beklenen:
                raise _sonuc_yok(hucre.coordinate)
        hucreler = [_deger(hucre) for hucre in satir]
        while hucreler and hucreler[-1] == "":
            hucreler.pop()
        if hucreler:
            kayitlar.append((no, hucreler))
            hucre_siniri(len(kayitlar) * (en := max(en, len(hucreler))))
    return [(no, satir + [""] * (en - len(satir))) for no, satir in kayitlar], formuller


def _deger(hucre: Any) -> Hucre:
    deger = hucre.value
    if isinstance(deger, bool):
        return "DOĞRU" if deger else "YANLIŞ"
    if isinstance(deger, int) and re.fullmatch("00+", bicim := hucre.number_format or ""):
        return str(deger).zfill(len(bicim))  # 6100 saklanır, 06100 görünür.
    if isinstance(deger, int | float | datetime):
        return deger
    if isinstance(deger, timedelta):  # [h]:mm; Excel'in CSV'ye yazacağı gibi
        dakika, saniye = divmod(round(abs(deger.total_seconds())), 60)
        return f"{'-' * (deger < timedelta())}{dakika // 60}:{dakika % 60:02}:{saniye:02}"
    metin = "" if deger is None else str(deger)
    if "_x" in metin:  # Excel, satır başı gibi karakterleri _x000D_ diye saklar.
        metin = re.sub("_x(00[01][0-9A-F]|005F)_", lambda uyan: chr(int(uyan[1], 16)), metin)
    return normalize("NFC", metin.strip())
