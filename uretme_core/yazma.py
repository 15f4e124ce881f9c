"""Satırları, Türkçe Excel'in çift tıklayınca doğru açtığı bir CSV dosyasına yazmak."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from math import isnan
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any

# Excel bunları formül, sayı, tarih ya da mantıksal değer sanar; baştaki kesme işareti metin tutar.
YORUMLANAN = re.compile(
    r"\s*[=+\-@＝＋－＠].*|[\t\r].*|[\s.,:/%()eE+₺$€-]*\d[\d\s.,:/%()eE+₺$€-]*|DOĞRU|YANLIŞ|TRUE|FALSE"
    r"|\d\d?[ ./-][^\W\d]{3,7}([ ./-]\d{2,4})?|[^\W\d]{3,7}[./-]\d{2,4}",
    re.DOTALL | re.IGNORECASE,
)


def csv_yaz(
    yol: str | PathLike[str],
    basliklar: Sequence[str],
    satirlar: Iterable[Iterable[Any]],
    yaz: Callable[[Any], str],
) -> None:
    """Sayılar yuvarlanmaz. `yaz`, liste gibi başka bir değeri metne çevirir."""
    if not isinstance(yol, str | PathLike):
        raise TypeError(f"'yol' bir dosya yolu olmalı; verilenin türü {type(yol).__name__}.")
    if (yol := Path(yol).expanduser()).suffix.lower() in (".xlsx", ".xls"):
        raise ValueError(f"Dosya CSV olarak yazılır; adını {yol.with_suffix('.csv').name} yapın.")
    metin = io.StringIO()  # Yarıda kalan bir yazım, var olan dosyayı bozmasın.
    yazici = csv.writer(metin, delimiter=";")
    yazici.writerows([_hucre(deger, yaz) for deger in satir] for satir in [basliklar, *satirlar])
    try:
        yol.write_bytes(metin.getvalue().encode("utf-8-sig"))
    except PermissionError:
        raise PermissionError(f"'{yol}' yazılamıyor. Excel'de açıksa kapatın.") from None
    except FileNotFoundError:
        raise FileNotFoundError(f"'{yol.parent}' adında bir klasör yok.") from None


def _hucre(deger: Any, yaz: Callable[[Any], str]) -> str:
    if isinstance(deger, Integral) and not isinstance(deger, bool):
        return str(deger) if abs(int(deger)) < 10**15 else f"'{deger}"  # Excel 15 basamak tutar.
    if isinstance(deger, Real) and not isinstance(deger, bool):
        return "" if isnan(deger) else repr(float(deger)).replace(".", ",")
    if isinstance(deger, date):
        return f"{deger:%d.%m.%Y %H:%M:%S}" if isinstance(deger, datetime) else f"{deger:%d.%m.%Y}"
    metin = yaz(deger)
    return f"'{metin}" if YORUMLANAN.fullmatch(metin) else metin


def metni_coz(hucre: str) -> str:
    """Bir metnin başına, Excel onu yorumlamasın diye konmuş kesme işaretini kaldırır."""
    return hucre[1:] if hucre.startswith("'") and YORUMLANAN.fullmatch(hucre, 1) else hucre
