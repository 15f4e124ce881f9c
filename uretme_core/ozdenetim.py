"""Alıştırmaların öz denetimi."""

import re
import sys
import traceback
from collections.abc import Callable
from functools import wraps
from pathlib import Path

from .hatalar import acikla, raise_unutulmus

BOS, YANLIS, HATA, DOGRU = "Yanıt bekleniyor.", "Henüz değil:", "Kodunuz hata verdi:", "Doğru."


class Yargi(str):
    """Denetimin yazdırdığı metin. Sayfa, yanıtın doğru olup olmadığını alanlarından okur."""

    denetim: str  # Sonucunu bildiren denetimin adı; bir açıklamada boştur.
    dogru: bool | None  # Yanıt yargılanmadıysa None
    hata: Exception | None


# Açık uçlu alıştırmalarda ölçülen özniteliklerin izleri. Sayfa bunları tarayıcıda saklar.
olculenler: list[str] = []


def bildir(
    metin: str, denetim: str = "", dogru: bool | None = None, hata: Exception | None = None
) -> None:
    """Denetimin sözünü yazdırır. Sayfa onu, yanıt ne kadar çok şey yazdırmış olsa da gösterir."""
    yargi = Yargi(f"{metin}\n")
    yargi.denetim, yargi.dogru, yargi.hata = denetim, dogru, hata
    sys.stdout.write(yargi)  # print onu düz metne çevirirdi


def alistirma(denetle: Callable[..., None]) -> Callable[..., None]:
    """`assert` satırlarından oluşan bir fonksiyonu, sonucunu yazdıran bir öz denetime çevirir.

    Denetim defteri durdurmaz. Yanıt `None` ise ya da `NotImplementedError` veriyorsa alıştırma
    henüz yapılmamış sayılır.

    >>> @alistirma
    ... def denetle(yanit):
    ...     assert yanit == 4, "İki ile ikiyi toplayın."
    >>> for yanit in (None, 5, 4):
    ...     denetle(yanit)
    Yanıt bekleniyor.
    Henüz değil: İki ile ikiyi toplayın.
    Doğru.
    """

    @wraps(denetle)
    def sarili(*yanitlar: object) -> None:
        ad = denetle.__name__
        try:
            if any(yanit is None for yanit in yanitlar):
                raise NotImplementedError
            denetle(*yanitlar)
        except AssertionError as hata:
            bildir(f"{YANLIS} {hata}", ad, False, hata)
        except Exception as hata:
            if yazilmamis(hata):
                bildir(BOS, ad)
            else:
                bildir(hatayi_anlat(hata), ad, False, hata)
        else:
            bildir(DOGRU, ad, True)

    return sarili


def yazilmamis(hata: BaseException | None) -> bool:
    """Hata, henüz yazılmamış bir yanıttan mı geliyor?"""
    return hata is not None and (
        (isinstance(hata, NotImplementedError) and not raise_unutulmus(hata))
        or yazilmamis(hata.__cause__)
    )


def hatayi_anlat(hata: BaseException, neden: str = "") -> str:
    """Python'un iletisi, okurun kodunda hatayı veren satır ve Türkçe bir açıklama."""
    neden = neden or acikla(hata).ileti
    satirlar = [f"{HATA} {type(hata).__name__}: {hata}"]
    yerler = list(traceback.extract_tb(hata.__traceback__))
    while hata.__cause__:
        hata = hata.__cause__
        yerler += traceback.extract_tb(hata.__traceback__)
    kutuphaneler = (str(Path(__file__).parent), str(Path(traceback.__file__).parent), "<frozen")
    paketten = re.compile(r"(site|dist)-packages|\.px[di]$|\.pyx$").search  # pandas gibi
    yerler = [yer for yer in yerler if not paketten(yer.filename)]
    if okurunkiler := [yer for yer in yerler if not yer.filename.startswith(kutuphaneler)]:
        yer = okurunkiler[-1]
        satirlar.append(f"Hücrenin {yer.lineno}. satırı: {yer.line}".removesuffix(": "))
    return "\n".join(filter(None, [*satirlar, neden]))
