"""Bir yanıtı doğrusuyla ve bilinen yanlışlarla kıyaslamak. İletiler doğru yanıtı söylemez."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from copy import deepcopy
from itertools import count
from math import isclose, isfinite, trunc
from numbers import Real
from typing import Any

from ..hatalar import Neden, acikla
from ..ozdenetim import hatayi_anlat, yazilmamis
from ..veri import Bolme, Satir, Veri
from .pandas_kiyasi import bicim_farki, degerleri, pandas_mi, tarifi

Islev = Callable[..., Any]
YUVARLANMIS = "Sonucunuz yuvarlanmış ya da son basamakları atılmış. Onu yuvarlamadan verin."


def ayni(a: Any, b: Any, pay: float = 1e-6) -> bool:
    """İki değer aynı şeyi mi söylüyor? 6 ile 6.0, True ile 1, liste ile demet aynıdır."""
    return _uyar(a, b, lambda x, y: isclose(x, y, rel_tol=1e-9, abs_tol=pay))


def yuvarlanmis(a: Any, b: Any, pay: float = 1e-6) -> bool:
    """`a` ile `b` arasındaki tek fark, sayıların hep aynı basamakta kısaltılmış olması mı?"""

    def kisalmis(kat: int, kesik: bool) -> bool:
        def esit(x: float, y: float) -> bool:
            if ayni(x, y, pay) or not (isfinite(x) and isfinite(y)):
                return ayni(x, y, pay)
            # Tam ortadaki bir sayı iki yana da yuvarlanmış olabilir.
            yakin = ayni(x * kat, trunc(y * kat)) if kesik else ayni(x * kat, y * kat, 0.500001)
            return yakin and ayni(x * kat, round(x * kat))

        return _uyar(a, b, esit)

    return not ayni(a, b, pay) and any(kisalmis(10**n, k) for n in range(7) for k in (False, True))


def _uyar(a: Any, b: Any, esit: Callable[[Any, Any], bool]) -> bool:
    """İki değerin yapısı aynı ve karşılıklı sayıları `esit` mi?"""
    if pandas_mi(a) and isinstance(b, list | tuple) and a.ndim == 1:
        a = a.tolist()
    if pandas_mi(b):
        return not bicim_farki(a, b) and _uyar(*degerleri(a, b), esit)
    if isinstance(b, Real):
        return isinstance(a, Real) and esit(a, b)
    if isinstance(b, Mapping):
        uyar = isinstance(a, Mapping) and a.keys() == b.keys()
        return uyar and all(_uyar(a[ad], b[ad], esit) for ad in b)
    if isinstance(b, Set):
        return isinstance(a, Set | list | tuple) and set(a) == b
    if isinstance(b, list | tuple):
        uyar = isinstance(a, Sequence) and not isinstance(a, str) and len(a) == len(b)
        return uyar and all(_uyar(x, y, esit) for x, y in zip(a, b))
    return not pandas_mi(a) and bool(a == b)


def _cagir(f: Islev, girdi: Sequence[Any]) -> Any:
    """Her çağrı girdinin bir kopyasını alır; onu değiştiren bir yanıt sonrakileri bozmaz."""
    sonuc = f(*(g if isinstance(g, Veri | Bolme | Satir) else deepcopy(g) for g in girdi))
    if pandas_mi(sonuc) and any(
        map(pandas_mi, girdi)
    ):  # Bir pandas alıştırmasında dizin önemlidir.
        return sonuc
    if hasattr(sonuc, "tolist"):  # NumPy ya da pandas ile yazılmış bir yanıt
        return sonuc.tolist()
    return list(sonuc) if isinstance(sonuc, Iterator) else sonuc


def _kisa(deger: object) -> str:
    if isinstance(deger, Veri):
        return f"{len(deger)} satırlık bir tablo"
    if isinstance(deger, Mapping) and "no" in deger and len(deger) > 6:
        return f"{deger['no']} numaralı abone"
    if pandas_mi(deger):
        return tarifi(deger)
    metin = " ".join(repr(deger).split())
    return metin if len(metin) <= 90 else f"{metin[:90]}…"


def islev(
    yanit: Any,
    dogrusu: Islev,
    girdiler: Iterable[tuple[Any, ...]],
    *,
    ipucu: str,
    yanlislar: Mapping[str, Islev] = {},
    hatalar: Mapping[Neden | type[Exception], str] = {},
    pay: float = 1e-6,
) -> None:
    """Yanıtı her girdide doğrusuyla kıyaslar. Bir girdi, argümanlardan oluşan bir demettir.

    `yanlislar`, bir iletiyi o yanlışı yapan fonksiyona eşler. `hatalar`, bir `Neden` için bu
    alıştırmaya özgü iletiyi verir; bir hata türünün iletisi, nedeni tanınmayan hatalar içindir.
    """
    assert callable(yanit), "Fonksiyonu çağırmadan, yalnızca adıyla verin."
    girdiler, bulunanlar = list(girdiler), []
    for girdi in girdiler:
        try:
            bulunanlar.append(_cagir(yanit, girdi))
        except Exception as hata:
            if yazilmamis(hata):
                raise
            turler = [tani] if (tani := acikla(hata).neden) else type(hata).mro()
            neden = next((m for tur, m in hatalar.items() if tur in turler), "")
            girdisi = f"Denenen girdi: {', '.join(map(_kisa, girdi))}."
            raise AssertionError(f"{hatayi_anlat(hata, neden)}\n{girdisi}") from None
    for girdi, bulunan in zip(girdiler, bulunanlar):
        if not ayni(bulunan, beklenen := _cagir(dogrusu, girdi), pay):
            bilinen = (m for m, f in yanlislar.items() if _tutuyor(f, girdiler, bulunanlar, pay))
            neden = next(bilinen, "") or _bicim_yanlisi(bulunanlar, bulunan, beklenen) or ipucu
            if neden == ipucu and yuvarlanmis(
                bulunanlar, [_cagir(dogrusu, g) for g in girdiler], pay
            ):
                neden = YUVARLANMIS
            raise AssertionError(
                f"{neden}\nDenenen girdi: {', '.join(map(_kisa, girdi))}. "
                f"Sizin sonucunuz: {_kisa(bulunan)}."
            )


def _tutuyor(f: Islev, girdiler: Sequence[Any], bulunanlar: Sequence[Any], pay: float) -> bool:
    """Yanıt, bu yanlış fonksiyonun hata vermediği bütün girdilerde onunla aynı mı?"""
    tutanlar = []
    for girdi, bulunan in zip(girdiler, bulunanlar):
        try:
            tutanlar.append(ayni(bulunan, _cagir(f, girdi), pay))
        except (ArithmeticError, LookupError, TypeError, ValueError):
            continue
    return bool(tutanlar) and all(tutanlar)


def _bicim_yanlisi(bulunanlar: Sequence[Any], bulunan: Any, beklenen: Any) -> str | None:
    if all(deger is None for deger in bulunanlar):
        return "Fonksiyonunuz bir şey vermiyor. Sonucu print ile yazdırmayın; return ile verin."
    if bulunan is NotImplementedError:
        return "NotImplementedError yalnızca bir yer tutucu. Yerine hesapladığınız sonucu yazın."
    if pandas_mi(beklenen):
        return bicim_farki(bulunan, beklenen)
    if isinstance(beklenen, Real) and isinstance(bulunan, tuple):
        return "Tek bir sayı yerine bir demet çıktı. Python'da ondalık ayırıcı noktadır: 0.5 gibi."
    return None


def sayi(
    yanit: Any,
    dogrusu: float,
    *,
    ipucu: str,
    pay: float = 1e-6,
    yanlislar: Mapping[str, float] = {},
) -> None:
    """Yanıt olan sayıyı, `pay` kadar bir farkı hoş görerek doğrusuyla kıyaslar."""
    assert not isinstance(yanit, tuple), (
        "Virgül, Python'da iki ayrı sayıyı ayırır. Ondalık sayıyı noktayla yazın: 0.5 gibi."
    )
    assert isinstance(yanit, Real), "Yanıt bir sayı olmalı; tırnaksız ve birimsiz yazın."
    # 0,3 için yazılan 0 ya da 0,7 için yazılan 1, bir yuvarlamadan çok başka bir yanıttır.
    if yanit not in (-1, 0, 1) and yuvarlanmis(yanit, dogrusu, pay):
        basamak = next(n for n in count(1) if 10**-n / 2 <= max(pay, 1e-9))
        ipucu = f"Fazla yuvarladınız: {yanit} yerine, noktadan sonra en az {basamak} basamak yazın."
    bilinen = (ileti for ileti, deger in yanlislar.items() if ayni(yanit, deger, pay))
    assert ayni(yanit, dogrusu, pay), next(bilinen, ipucu)


def secenek(yanit: Any, dogrusu: str, yanlislar: Mapping[str, str]) -> None:
    """`yanlislar`, öbür her seçeneği neden olmadığına eşler. Büyük harf ve boşluk fark etmez."""
    secilen = str(yanit).strip(" ().").replace("İ", "i").lower()
    hepsi = ", ".join(f'"{ad}"' for ad in sorted([dogrusu, *yanlislar]))
    assert secilen == dogrusu, yanlislar.get(secilen, f"Şunlardan birini yazın: {hepsi}.")
