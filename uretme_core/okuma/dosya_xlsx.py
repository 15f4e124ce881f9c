"""Bir Excel sayfasından, numaralı satırlara. openpyxl yalnızca burada ve gerektiğinde yüklenir."""

import io
import re
import warnings
import zipfile
from datetime import datetime
from itertools import islice
from typing import Any
from unicodedata import normalize

from .belirsizlik import Belirsizlik
from .dosya import ILK_SATIRLAR, DosyaSatiri, cok_buyuk, hucre_siniri
from .hucre import Hucre

EN_COK_ACIK_BAYT = 200_000_000
_BOZUK = "Dosya bozuk ya da bir .xlsx değil. Tabloyu .xlsx ya da CSV olarak yeniden kaydedin."


def xlsx_kayitlari(icerik: bytes, sayfa: str | None) -> tuple[list[DosyaSatiri], str]:
    """Bir sayfanın dolu satırlarını ve hangi sayfanın okunduğunu verir."""
    try:
        with zipfile.ZipFile(io.BytesIO(icerik)) as arsiv:
            if sum(parca.file_size for parca in arsiv.infolist()) > EN_COK_ACIK_BAYT:
                raise cok_buyuk(f"açılmış hâliyle {EN_COK_ACIK_BAYT // 10**6} MB")
    except zipfile.BadZipFile:
        raise ValueError(_BOZUK) from None
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # biçem uyarıları değerleri etkilemez
        kitap = _ac(icerik, sonuclar=False)
        sayfa = _sayfa_sec(kitap, sayfa)
        kayitlar, formuller = _oku(kitap[sayfa], set())
        if formuller:  # openpyxl bir okumada ya formülleri verir ya da sonuçlarını.
            kayitlar, _ = _oku(_ac(icerik, sonuclar=True)[sayfa], formuller)
    return kayitlar, f"Sayfa: {sayfa}"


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


def _satirlar(sayfa: Any) -> Any:
    sayfa.reset_dimensions()  # Bazı programlar sayfanın boyutunu yanlış yazar.
    try:
        yield from sayfa.iter_rows()
    except Exception as hata:
        raise ValueError(_BOZUK) from hata


def _sayfa_sec(kitap: Any, sayfa: str | None) -> str:
    if sayfa in [s.title for s in kitap.worksheets]:
        return str(sayfa)
    dolular: list[str] = [
        s.title
        for s in kitap.worksheets
        if s.sheet_state == "visible"
        and any(hucre.value is not None for satir in _satirlar(s) for hucre in satir)
    ]
    if not dolular:
        raise ValueError("Dosya boş: görünen sayfalarda hiç değer yok.")
    tablolar = [ad for ad in dolular if _tablo_mu(kitap[ad])] or dolular
    if sayfa is None and len(tablolar) == 1:
        return tablolar[0]
    sorun = "Dosyada birden çok sayfa var" if sayfa is None else f"{sayfa!r} adında bir sayfa yok"
    raise Belirsizlik(
        f"{sorun}. Sayfalar: {', '.join(dolular)}.",
        "sayfa",
        secimler=dolular,
        oneri=f"Birini seçin, örneğin sayfa={tablolar[0]!r}.",
    )


def _tablo_mu(sayfa: Any) -> bool:
    """Yalnızca not içeren bir sayfada, birden çok hücresi dolu iki satır bulunmaz."""
    ilkler = islice(_satirlar(sayfa), ILK_SATIRLAR)
    return sum(sum(hucre.value is not None for hucre in satir) > 1 for satir in ilkler) > 1


def _oku(
    sayfa: Any, beklenen: set[tuple[int, int]]
) -> tuple[list[DosyaSatiri], set[tuple[int, int]]]:
    """Satırları ve formüllerin yerlerini verir. `beklenen` yerlerde bir sonuç bulunmalıdır."""
    kayitlar, formuller, hucre_sayisi, en = [], set(), 0, 0
    for no, satir in enumerate(_satirlar(sayfa), start=1):
        hucre_siniri(hucre_sayisi := hucre_sayisi + (len(satir) or 1))
        for j, hucre in enumerate(satir):
            if hucre.data_type == "f":
                formuller.add((no, j))
            elif hucre.value is None and hucre.data_type != "str" and (no, j) in beklenen:
                raise ValueError(
                    f"{hucre.coordinate} hücresindeki formülün sonucu dosyada yok. "
                    "Dosyayı Excel'de ya da LibreOffice'te açıp yeniden kaydedin."
                )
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
    return "" if deger is None else normalize("NFC", str(deger).strip())
