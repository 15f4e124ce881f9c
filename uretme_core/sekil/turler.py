"""Şekil türleri. Her biri, bir ya da birkaç katmandan oluşan bir şekil verir."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import floor
from statistics import fmean
from typing import Any

from ..tablo import Tablo
from .katman import Satirlar, katman
from .sunum import Sekil
from .vega import GRI, MUREKKEP

NOKTA = {"type": "point", "filled": True, "size": 55, "opacity": 1}


def cizgi(
    satirlar: Satirlar, x: str, y: str, *, renk: str | None = None, noktali: bool = True
) -> Sekil:
    """Noktaları x sırasıyla birleştirir. `renk` alanının her değeri ayrı bir çizgi olur."""
    hat = katman({"type": "line", "strokeWidth": 2}, satirlar, x=x, y=y, renk=renk)
    return Sekil((hat, hat._replace(im=NOKTA)) if noktali else (hat,))


def nokta(satirlar: Satirlar, x: str, y: str, *, renk: str | None = None, boy: int = 40) -> Sekil:
    """Her satır bir nokta olur. `boy`, noktanın piksel cinsinden alanıdır."""
    return Sekil((katman(NOKTA | {"size": boy, "opacity": 0.75}, satirlar, x=x, y=y, renk=renk),))


def cubuk(
    satirlar: Satirlar, x: str, y: str, *, renk: str | None = None, bicim: str = ".4g"
) -> Sekil:
    """Yatay çubuklar: `y` çubuğun adı, `x` boyudur. Boyu, `bicim` ile yanına yazılır."""
    cubuklar = katman({"type": "bar", "height": 18}, satirlar, x=x, y=y, renk=renk)
    yazilar = [
        {**s, "_x": max(0, s[x]), "_yazi": Tablo.yaz(s[x], bicim)} for s in cubuklar.satirlar
    ]
    im = {"type": "text", "align": "left", "dx": 4, "color": MUREKKEP}
    return Sekil(
        (cubuklar, katman(im, yazilar, x="_x", y=y, yazi="_yazi")._replace(basliksiz=True))
    )


def dagilim(
    degerler: Iterable[float] | Mapping[str, Iterable[float]], x: str, y: str, *, en: float
) -> Sekil:
    """Değerleri, ortaları `en` sayısının katları olan kutularda sayar. `x` ile `y` başlıklardır.

    `degerler` adlardan listelere bir sözlükse dağılımlar üst üste çizilir.
    """
    if not en > 0:
        raise ValueError(f"'en' sıfırdan büyük olmalı; verilen: {en!r}.")
    gruplar = degerler if isinstance(degerler, Mapping) else {"": degerler}
    satirlar = [
        {x: (k - 0.47) * en, "_x2": (k + 0.47) * en, y: sayi, "_y2": 0, "_ad": ad}
        for ad, liste in gruplar.items()
        for k, sayi in sorted(Counter(floor(d / en + 0.5 + 1e-9) for d in liste).items())
    ]
    renk = "_ad" if isinstance(degerler, Mapping) else None
    im = {"type": "rect", "opacity": 0.55 if len(gruplar) > 1 else 0.85}
    return Sekil((katman(im, satirlar, x=x, x2="_x2", y=y, y2="_y2", renk=renk),))


def araliklar(katkilar: Mapping[str, Any] | Satirlar, x: str = "katkı ve %95 aralık") -> Sekil:
    """Her katkıyı, aralığıyla birlikte sıfır çizgisinin yanına çizer.

    `katkilar` bir karşılaştırma ya da adlardan `Katki` nesnelerine bir sözlüktür. `aday` ve `katki`
    alanlarını taşıyan satırlar da olabilir; `katki` yine bir `Katki` nesnesidir.
    """
    if isinstance(katkilar, Mapping):
        katkilar = [{"aday": ad, "katki": katki} for ad, katki in katkilar.items()]
    satirlar = []
    for satir in katman({}, katkilar, y="aday", x="katki").satirlar:
        k = satir["katki"]
        satirlar.append({**satir, x: fmean(k.katkilar), "_karar": k.karar})
        satirlar[-1]["_alt"], satirlar[-1]["_ust"] = k.aralik
    im = {"type": "rule", "strokeWidth": 2.5}
    aralik = katman(im, satirlar, x="_alt", x2="_ust", y="aday", renk="_karar")
    orta = katman(NOKTA | {"size": 80}, satirlar, x=x, y="aday", renk="_karar")
    return dikey(0) + Sekil((aralik._replace(basliksiz=True), orta))


def dikey(konum: float | Satirlar, yazi: str = "", *, x: str = "x") -> Sekil:
    """Kesikli, dikey bir çizgi ve üstünde yazısı. `konum` satırlarsa yeri `x` alanından okunur."""
    yer = {"align": "center", "baseline": "bottom", "y": -3}
    return _kilavuz("x", x, konum, yazi, yer)


def yatay(konum: float | Satirlar, yazi: str = "", *, y: str = "y") -> Sekil:
    """Kesikli, yatay bir çizgi ve sağ ucunda yazısı. `konum` satırlarsa yeri `y` alanıdır."""
    yer = {"align": "right", "baseline": "bottom", "x": "width", "dy": -3}
    return _kilavuz("y", y, konum, yazi, yer)


def _kilavuz(kanal: str, alan: str, konum: Any, yazi: str, yer: dict[str, Any]) -> Sekil:
    satirlar = konum if isinstance(konum, Iterable) else [{alan: konum}]
    im = {"type": "rule", "color": GRI, "strokeDash": [4, 3], "strokeWidth": 1.5}
    hat = katman(im, satirlar, **{kanal: alan})._replace(basliksiz=True)
    ad = hat._replace(im={"type": "text", "text": yazi, "color": MUREKKEP, **yer})
    return Sekil((hat, ad) if yazi else (hat,))


def yazi(satirlar: Satirlar, x: str, y: str, yazi: str) -> Sekil:
    """Her satırın `yazi` alanını, noktasının hemen üstüne yazar."""
    im = {"type": "text", "baseline": "bottom", "dy": -7, "color": MUREKKEP}
    return Sekil((katman(im, satirlar, x=x, y=y, yazi=yazi),))
