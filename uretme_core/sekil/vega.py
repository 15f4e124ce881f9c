"""Katmanları bir Vega-Lite tanımına çevirmek. Eksenler, oynanırken değişmesin diye sabitlenir."""

from collections.abc import Mapping, Sequence
from textwrap import fill
from typing import Any

from .katman import Katman, yalin
from .oyun import Oyun

# Renk körlüğünde de ayırt edilen tonlar.
RENKLER = ["#0b6aa2", "#c4570a", "#1b7f5c", "#8a4fa8", "#6b7280", "#8a6d00"]
GRI, MUREKKEP = RENKLER[4], "#1e252b"
KARARLAR = {"kazanç": 0, "kayıp": 1, "fark yok": 5, "önemsiz": 2, "geçersiz": 3, "belirsiz": 4}
BICIMLER = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down"]
YAZI = {"labelFontSize": 12, "titleFontSize": 12, "labelColor": MUREKKEP, "titleColor": MUREKKEP}
AYARLAR = {
    "aria": False,  # Vega'nın kendi açıklamaları İngilizcedir; şekli `alt` anlatır.
    "font": "Liberation Sans, Arial, Helvetica, sans-serif",
    "locale": {
        "number": {"decimal": ",", "thousands": "", "grouping": [3], "currency": ["", ""]},
    },
    "axis": YAZI | {"titleFontWeight": "normal", "gridColor": "#e6e6e6", "labelLimit": 0},
    "legend": YAZI | {"orient": "bottom", "title": None, "labelLimit": 0, "symbolOpacity": 1},
    "mark": {"color": RENKLER[0]},
    "text": {"fontSize": 12},
    "view": {"stroke": None},
}
Json = dict[str, Any]


def tanim(katmanlar: Sequence[Katman], eksenler: Mapping[str, Json], oyun: Oyun | None) -> Json:
    """`eksenler`, x ya da y ölçeğinin elle verilmiş ayarlarıdır."""
    veriler = [[_satir(s, k, oyun) for s in k.satirlar] for k in katmanlar]
    kanallar = {k: _eksen(k, katmanlar, veriler, eksenler.get(k, {})) for k in "xy"}
    kanallar |= {"x2": {"field": "x2"}, "y2": {"field": "y2"}, "text": {"field": "yazi"}}
    kanallar |= _renkler(_degerler(veriler, "renk"))
    kumeler = [veri for i, veri in enumerate(veriler) if veri not in veriler[:i]]
    adlar = kanallar["y"]["scale"]["domain"] if kanallar["y"]["type"] == "nominal" else []
    adim = 16 + 14 * max((ad.count("\n") + 1 for ad in adlar), default=0)
    sonuc: Json = {
        "$schema": "https://vega.github.io/schema/vega-lite/v5.json",
        "width": 600,
        "height": adim * len(adlar) or 230,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "background": "white",
        "config": AYARLAR,
        "datasets": {f"veri{i}": veri for i, veri in enumerate(kumeler)},
        "layer": [
            _katman(k, f"veri{kumeler.index(veri)}", kanallar)
            for k, veri in zip(katmanlar, veriler)
        ],
    }
    if oyun:
        yazi = {"text": {"expr": "yazilar[durum]"}, "fontSize": 13, "color": MUREKKEP}
        sonuc["title"] = yazi | {"anchor": "start", "frame": "bounds", "fontWeight": "normal"}
        sonuc["params"], sonuc["usermeta"] = oyun.parametreler(), {"yazilar": oyun.yazilar}
        for katman in sonuc["layer"]:
            katman["transform"] = [{"filter": "!isValid(datum.durum) || datum.durum == durum"}]
    return sonuc


def _satir(satir: Mapping[str, Any], katman: Katman, oyun: Oyun | None) -> Json:
    sonuc = {kanal: yalin(satir[ad]) for kanal, ad in katman.alanlar.items()}
    if isinstance(sonuc.get("y"), str):  # Uzun bir ad, dar ekranda çizime yer bırakmaz.
        sonuc["y"] = fill(str(sonuc["y"]), 18, break_long_words=False, break_on_hyphens=False)
    durum = oyun.durum(satir) if oyun else None
    return sonuc if durum is None else sonuc | {"durum": durum}


def _degerler(veriler: Sequence[Sequence[Json]], *kanallar: str) -> list[Any]:
    hepsi = (satir.get(kanal) for veri in veriler for satir in veri for kanal in kanallar)
    return [deger for deger in dict.fromkeys(hepsi) if deger is not None]


def _eksen(
    kanal: str, katmanlar: Sequence[Katman], veriler: Sequence[Sequence[Json]], elle: Json
) -> Json:
    degerler = _degerler(veriler, kanal, f"{kanal}2")
    if any(isinstance(deger, str) for deger in degerler):
        if not all(isinstance(deger, str) for deger in degerler):
            raise ValueError(f"{kanal} ekseninde hem sayı hem metin var; yalnızca biri olmalı.")
        eksen: Json = {"title": None, "ticks": False, "labelPadding": 6, "labelAngle": 0}
        if kanal == "y":  # Çok satırlı bir ad, çizgisinin ortasına gelsin.
            eksen["labelExpr"] = "split(datum.label, '\\n')"
            eksen["labelOffset"] = {"expr": "-7 * (length(split(datum.label, '\\n')) - 1)"}
        return {"field": kanal, "type": "nominal", "scale": {"domain": degerler}, "axis": eksen}
    if kanal == "x" and any(k.im["type"] == "bar" for k in katmanlar):  # sıfır ve yazılar için yer
        degerler += [0, max(degerler) + 0.3 * (max(0, *degerler) - min(0, *degerler))]
    adlar = (k.alanlar[kanal] for k in katmanlar if kanal in k.alanlar and not k.basliksiz)
    eksen = {"title": next(adlar, None), "tickCount": 5, "labelOverlap": True, "labelSeparation": 8}
    if all(isinstance(deger, int) for deger in degerler):
        eksen |= {"tickMinStep": 1, "format": "d"}
    if elle.get("type") == "log":
        eksen["format"] = "~f"
    uclar = [yalin(uc(degerler, default=0)) for uc in (min, max)]
    olcek = {"domain": uclar, "zero": False, "nice": False}
    if "domain" not in elle and uclar[0] != 0:
        olcek["padding"] = 10
    elif "domain" not in elle:
        olcek["nice"] = True
    return {"field": kanal, "type": "quantitative", "scale": olcek | elle, "axis": eksen}


def _renkler(adlar: Sequence[Any]) -> Json:
    """Rengin yanında noktanın biçimi de değişir. Bir kararın rengi her şekilde aynıdır."""
    if len(adlar) > len(RENKLER):
        raise ValueError(f"'renk' alanında {len(adlar)} değer var; en çok {len(RENKLER)} olmalı.")
    kararli = set(adlar) <= set(KARARLAR)
    sira = [KARARLAR[ad] if kararli else i for i, ad in enumerate(adlar)]
    sutun = max(1, 44 // (max((len(str(ad)) for ad in adlar), default=0) + 5))
    ortak = {"field": "renk", "type": "nominal", "legend": {"columns": sutun}}
    return {
        kanal: ortak | {"scale": {"domain": adlar, "range": [secenekler[i] for i in sira]}}
        for kanal, secenekler in (("color", RENKLER), ("shape", BICIMLER))
    }


def _katman(katman: Katman, veri: str, kanallar: Json) -> Json:
    kodlama = {
        ad: kanal
        for ad, kanal in kanallar.items()
        if kanal["field"] in katman.alanlar and (ad != "shape" or katman.im["type"] == "point")
    }
    if katman.im["type"] == "bar":
        kodlama["x"] = kodlama["x"] | {"stack": None}
    return {"data": {"name": veri}, "mark": dict(katman.im), "encoding": kodlama}
