"""Bir hatanın hangi olağan yanlıştan doğduğunu, okurun satırına ve değerlerine bakarak bulmak."""

import ast
import builtins
import linecache
import math
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from difflib import get_close_matches
from opcode import opname
from traceback import walk_tb
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from .iletiler import ILETILER
from .nedenler import GENEL, Aciklama, Neden

PAKET = "uretme_core"
METINLER = re.compile(r"""("[^"]*"|'[^']*'|#.*)""")
DUZ = str.maketrans("ıİşŞğĞüÜöÖçÇ", "iIsSgGuUoOcC")
YUKLEMELER = {
    **{ad: f"from math import {ad}" for ad in vars(math) if len(ad) > 1},
    **{ad: f"from statistics import {ad}" for ad in ("mean", "fmean", "median", "stdev", "pstdev")},
    **{ad: f"from datetime import {ad}" for ad in ("date", "datetime", "timedelta")},
    **{ad: f"from collections import {ad}" for ad in ("Counter", "defaultdict")},
    **{ad: f"import {ad}" for ad in ("math", "random", "re", "statistics")},
    "np": "import numpy as np",
    "pd": "import pandas as pd",
}
KARSILIKLAR = {  # hesap tablolarından ve başka dillerden gelen adlar
    "ln": "log(x)",
    "karekok": "sqrt(x)",
    "mutlak": "abs(x)",
    "ortalama": "mean(x)",
    "average": "mean(x)",
    "eger": "a if koşul else b",
    "length": "len(x)",
    "null": "None",
}


@dataclass(frozen=True)
class _Yer:
    """Okurun, hatadan önce çalışan son satırı."""

    metin: str
    adlar: Mapping[str, Any]
    dosya: str

    @property
    def kod(self) -> str:
        return metinsiz(self.metin).strip()

    def var(self, kalip: str) -> bool:
        return bool(re.search(kalip, self.kod))

    def degerler(self, ardindan: str = "") -> dict[str, Any]:
        """Satırda adı geçen değerler."""
        gecenler = re.findall(rf"(?<![\w.])(\w+)(?={ardindan})", self.kod)
        return {ad: self.adlar[ad] for ad in gecenler if ad in self.adlar}


def acikla(hata: BaseException, satir: str = "", adlar: Iterable[str] = ()) -> Aciklama:
    """Hatanın açıklaması. Kütüphanenin ya da okurun kendi yazdığı ileti açıklama istemez.

    `satir`, kaynağı Python'a kayıtlı olmayan kod içindir. `adlar`, okurun kastetmiş olabileceği,
    ama henüz tanımlanmamış adlardır.
    """
    izler = list(walk_tb(hata.__traceback__))
    while hata.__cause__ and _elle_verilmis(hata):
        hata = hata.__cause__
        izler += walk_tb(hata.__traceback__)
    if hata.args and _elle_verilmis(hata):
        return Aciklama("")
    yer = _Yer(satir, {}, "")
    for cerceve, no in [iz for iz in izler if not _kaynagi(iz[0])][-1:]:
        dosya = cerceve.f_code.co_filename
        gorulenler = {**vars(builtins), **cerceve.f_globals, **cerceve.f_locals}
        yer = _Yer(satir or linecache.getline(dosya, no), gorulenler, dosya)
    with suppress(Exception):  # Okurun nesneleri, incelenirken de hata verebilir.
        if aciklama := _tani(hata, yer, adlar):
            return aciklama
    return Aciklama(next((ileti for tur, ileti in GENEL.items() if isinstance(hata, tur)), ""))


def raise_unutulmus(hata: BaseException) -> bool:
    """Hatayı veren `raise` satırı, içine kod yazılmış bir fonksiyonda mı duruyor?"""
    for cerceve, no in list(walk_tb(hata.__traceback__))[-1:]:
        kaynak = "".join(linecache.getlines(cerceve.f_code.co_filename))
        with suppress(SyntaxError):
            for dugum in ast.walk(ast.parse(kaynak)):
                if isinstance(dugum, ast.FunctionDef):
                    govde = dugum.body[ast.get_docstring(dugum) is not None :]
                    if len(govde) > 1 and any(deyim.lineno == no for deyim in govde):
                        return True
    return False


def metinsiz(satir: str) -> str:
    """Satırın, metinleri boşaltılmış ve yorumu atılmış hâli."""
    return METINLER.sub(lambda m: "" if m[0][0] == "#" else '""', satir)


def duzle(ad: str) -> str:
    return ad.translate(DUZ).lower()


def kastedilen(yazilan: str, bilinenler: Iterable[object], en_az: float = 0.8) -> Aciklama | None:
    """Bilinen adlardan biri yalnızca Türkçe ya da büyük harfle, veya bir sürçmeyle ayrılıyorsa."""
    duzler = {duzle(ad): ad for ad in bilinenler if isinstance(ad, str) and ad != yazilan}
    if aynisi := duzler.get(duzle(yazilan)):
        return Neden.HARF(yazilan, aynisi)
    yakin = get_close_matches(duzle(yazilan), duzler, 1, en_az)
    return Neden.YAZIM(yazilan, duzler[yakin[0]]) if yakin else None


def _kaynagi(cerceve: FrameType) -> str:
    """Kodun geldiği paket; okurun kodu için boş."""
    paket = str(cerceve.f_globals.get("__name__")).partition(".")[0]
    kurulu = re.search(r"(site|dist)-packages|\.(pyx|px[di])$", cerceve.f_code.co_filename)
    return paket if kurulu or paket in (PAKET, *sys.stdlib_module_names) else ""


def _elle_verilmis(hata: BaseException) -> bool:
    """Hata, bu kütüphanedeki ya da okurun kodundaki bir `raise` satırından mı geliyor?"""
    if not (iz := hata.__traceback__):
        return False
    while iz.tb_next:
        iz = iz.tb_next
    bizden = _kaynagi(iz.tb_frame) in ("", PAKET)
    verildi = bizden and opname[iz.tb_frame.f_code.co_code[iz.tb_lasti]] == "RAISE_VARARGS"
    return verildi and not re.match("exceptions must derive|No active exception", _ileti(hata))


def _ileti(hata: BaseException) -> str:
    with suppress(Exception):
        return f"{hata}"[:2000]
    return ""


def _alanlari(deger: Any) -> list[Any]:
    """Bir satırın, bir satır listesinin ya da bir DataFrame'in alan adları."""
    if isinstance(deger, list | tuple) and deger:
        deger = deger[0]
    return list(deger) if isinstance(deger, Mapping) or hasattr(type(deger), "columns") else []


def _tani(hata: BaseException, yer: _Yer, adlar: Iterable[str]) -> Aciklama | None:
    ileti = _ileti(hata)
    match hata:
        case UnboundLocalError():
            ad = ileti.split("'")[1]
            if _hazir_fonksiyon(ad) and yer.var(rf"\b{ad}\("):
                return Neden.GOLGE(ad)
            return Neden.DISARIDAKI(ad) if ad in yer.adlar else Neden.DEGERSIZ(ad)
        case NameError(name=str(ad)):
            return _bilinmeyen_ad(ad, yer, [a for a in (*yer.adlar, *adlar) if a != ad])
        case AttributeError(name=str(ad)) if f"'{ad}'" in ileti:
            return _olmayan_ozellik(ad, hata.obj, yer)
        case KeyError(args=[anahtar]):
            return _olmayan_anahtar(anahtar, yer)
        case NotImplementedError() if _elle_verilmis(hata):
            return Neden.RAISE_KALMIS() if raise_unutulmus(hata) else Neden.YAZILMAMIS()
        case TypeError() if tur := re.match(r"'([\w.]+)' object is not callable", ileti):
            return _cagrilamayan(tur[1].rpartition(".")[2], yer)
        case TypeError() if "not subscriptable" in ileti and any(
            callable(deger) for deger in yer.degerler(r"\[").values()
        ):
            return Neden.YUVARLAK()
        case TypeError() if "tuple indices" in ileti and any(
            hasattr(deger, "_fields") for deger in yer.degerler(r'\[""').values()
        ):
            return Neden.NOKTAYLA()
        case TypeError() if "tuple" in ileti and any(
            re.match(rf"\s*{ad}\s*=[^([]*\b\d+,\d", kaynak)
            for ad in yer.degerler()
            for kaynak in linecache.getlines(yer.dosya)
        ):
            return Neden.ONDALIK()
    for neden, kalip, *kodda in ILETILER:
        if re.search(kalip, f"{type(hata).__name__}: {ileti}") and all(map(yer.var, kodda)):
            return neden()
    return None


def _hazir_fonksiyon(ad: str) -> bool:
    return ad in (*vars(builtins), *YUKLEMELER, *sys.modules[PAKET].__all__)


def _bilinmeyen_ad(ad: str, yer: _Yer, bilinenler: list[str]) -> Aciklama | None:
    if len(ad) == 1 and yer.var(rf"^(yanit\w*\s*=\s*|denetle\w*)\(?{ad}\)?$"):
        return Neden.TIRNAK(ad)
    yakin = kastedilen(ad, bilinenler)
    if yakin and yakin.neden is Neden.HARF:
        ikizler = [ikiz for ikiz in bilinenler if duzle(ikiz) == duzle(ad)]
        # Sürçme büyük olasılıkla bu satırda değil, adın verildiği yerdedir.
        orada = ad.isascii() and not any(map(str.isascii, ikizler))
        return Neden.IKI_YAZIM(ikizler[0], ad) if orada else yakin
    if yer.var(rf"^{ad}\s*==[^:]*$"):
        return Neden.CIFT_ESITTIR()
    if yer.var(rf"^{ad}\s*([-+*/]=|=.*\b{ad}\b(?![(.]))") and not yakin:
        return Neden.DEGERSIZ(ad)
    kullanilmis = yer.var(rf"\b{ad}\s*[(.]") or ad in ("pi", "inf", "nan")
    if kullanilmis and ad in YUKLEMELER:
        return Neden.YUKLENMEMIS(ad, YUKLEMELER[ad])
    if yer.var(rf"\b{ad}\(") and ad in sys.modules[PAKET].__all__:
        return Neden.YUKLENMEMIS(ad, f"from {PAKET} import {ad}")
    if duzle(ad) in KARSILIKLAR and (yer.var(rf"\b{ad}\(") or duzle(ad) == "null"):
        return Neden.KARSILIK(ad, KARSILIKLAR[duzle(ad)])
    for sahibi, deger in yer.degerler(rf"\[{ad}\]").items():
        if ad in _alanlari(deger):
            return Neden.ALAN(f'{sahibi}["{ad}"]')
    for sahibi, deger in reversed([*yer.adlar.items()]):
        kod = deger.__code__ if isinstance(deger, FunctionType) else None
        if kod and kod.co_filename == yer.dosya and ad in kod.co_varnames[kod.co_argcount :]:
            return Neden.ICERIDEKI(ad, sahibi)
        if sahibi in ("satir", "df") and ad in _alanlari(deger):
            return Neden.ALAN(f'{sahibi}["{ad}"]')
    metin_gibi = yer.var(rf"[=!]=\s*{ad}\s*($|[:)\]]|and|or|else)")
    return yakin or (Neden.TIRNAK(ad) if metin_gibi else None)


def _olmayan_ozellik(ad: str, nesne: Any, yer: _Yer) -> Aciklama | None:
    match nesne:
        case None:
            return Neden.YERINDE() if yer.var(r"\.(sort|append)\(.*\)\.") else Neden.NONE()
        case Mapping() if ad in nesne:
            sahibi = next((a for a, deger in yer.degerler().items() if deger is nesne), "satir")
            return Neden.ALAN(f'{sahibi}["{ad}"]')
        case FunctionType() | BuiltinFunctionType() | MethodType():
            return Neden.PARANTEZ_EKSIK()
        case timedelta():
            return Neden.SURE_PARCASI()
        case date() if ad == "days":
            return Neden.GUN()
        case date() if ad in ("hour", "minute", "date") and not isinstance(nesne, datetime):
            return Neden.SAATSIZ()
        case str() if ad in ("year", "month", "day", "weekday", "hour"):
            return Neden.TARIH_METNI()
        case str() if ad in ("contains", "str", "includes"):
            return Neden.KARSILIK(f".{ad}", '"sözcük" in metin')
        case list() | tuple() | str() if ad in ("len", "length", "size"):
            return Neden.KARSILIK(f"x.{ad}", "len(x)")
        case list() | tuple() if ad in ("sum", "min", "max", "mean", "median"):
            return Neden.KARSILIK(f"x.{ad}()", f"{ad}(x)")
        case list() if ad in ("add", "push"):
            return Neden.KARSILIK(f"x.{ad}(…)", "x.append(…)")
        case list() | tuple() if hasattr(str, ad) and not hasattr(list, ad):
            return Neden.LISTE_METIN()
        case tuple() | str() if hasattr(list, ad):
            return Neden.DEGISMEZ()
        case _ if hasattr(type(nesne), "str") and (hasattr(str, ad) or hasattr(datetime, ad)):
            return Neden.ERISIMCI(f".{'str' if hasattr(str, ad) else 'dt'}.{ad}")
    yakin = kastedilen(ad, (a for a in dir(nesne) if not a.startswith("_")), 0.75)
    if not yakin and isinstance(nesne, date):
        return Neden.TARIH_PARCASI()
    return yakin


def _olmayan_anahtar(anahtar: Any, yer: _Yer) -> Aciklama | None:
    kaplar = list(yer.degerler().values())
    alanlar = [ad for kap in kaplar for ad in _alanlari(kap)]
    match anahtar:
        case str() if anahtar.endswith("not found in axis") and not yer.var("columns *=|axis"):
            return Neden.EKSEN()
        case tuple() if all(ad in alanlar for ad in anahtar):
            return Neden.CIFT_KOSELI()
        case int() if yer.var(rf"\[{anahtar}\]") and any(hasattr(type(k), "iloc") for k in kaplar):
            return Neden.ILOC()
        case int() if yer.var(rf"\[{anahtar}\]") and {*map(type, alanlar)} == {str}:
            return Neden.KONUMLA()
        # Veriden gelen bir anahtar yanlış yazılmış olamaz.
        case str() if re.search(f"[\"']{re.escape(anahtar)}[\"']", yer.metin):
            if yakin := kastedilen(anahtar, alanlar):
                return yakin
    sayaclar = yer.degerler(r"\[.*\]\s*(?:\+=|\.append)").values()
    ilk_kez = any(type(sayac) is dict and anahtar not in sayac for sayac in sayaclar)
    return Neden.ILK_DEGER() if ilk_kez else None


def _cagrilamayan(tur: str, yer: _Yer) -> Aciklama | None:
    for ad, deger in yer.degerler(r"\s*\(").items():
        if type(deger).__name__ != tur:
            continue
        if isinstance(deger, ModuleType):
            return Neden.MODUL(ad)
        if _hazir_fonksiyon(ad):
            return Neden.GOLGE(ad)
        if hasattr(deger, "__getitem__") and not isinstance(deger, str):
            return Neden.KOSELI(ad)
        return Neden.FONKSIYON_DEGIL(ad)
    if re.match("int|float", tur) and yer.var(r"(\b\d+|[)\]])\s*\([^)]"):
        return Neden.CARPMA()
    if tur in ("list", "tuple") and (alan := re.search(r"(\w+\[[^][]*\])\(", yer.metin)):
        return Neden.KOSELI(alan[1])
    return Neden.PARANTEZ_FAZLA() if yer.var(r"\.\w+\(\)") else None
