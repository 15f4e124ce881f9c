"""An open exercise refuses a leak or a copy however it is written, and accepts an honest feature.

A case is a cell that defines `f`, run after the names that its lesson leaves in the notebook.
"""

import random
from copy import deepcopy
from functools import cache
from importlib import import_module

import pytest

from uretme_core.alistirmalar import bulus
from uretme_core.alistirmalar.kopya import kopya_mi

FUTURE, LABELS, NOTES = "gelecek de var", "tablodan etiketleri", "Denetimden sonra yazılan"
COPY, LABEL_COPY = "zaten gördüğü", "etiketin bir kopyası"
TOO_GOOD, UNSEEN = "düşündürecek kadar büyük", "biliniyorsa geçerlidir"
MEASURED = "ölçülüyor"

IMPORTS = """
import random
from collections import Counter
from datetime import date, timedelta
from functools import cache, partial
from math import dist, exp, log
from statistics import fmean, median
import uretme_core
from uretme_core import aboneler, bol
from uretme_core.gercek import evler, hane_bilgileri, haneler, sepetler, urunler, yolcular
"""
SUBSCRIBERS = """
veri = aboneler(ekler=["baslangic", "notlar", "denetim_tarihi"])
bolme, abone = bol(veri), {s["no"]: s for s in veri}
"""
HOUSES = """
veri = evler(log=True)
bolme = bol(veri.ekle("no", range(len(veri))))
def kim(ev): return ev["enlem"], ev["boylam"], ev["arsa"]
def mahallelerde(tablo, alan):
    gruplar = {}
    for ev in tablo: gruplar.setdefault(ev["mahalle"], []).append(ev[alan])
    return {ad: fmean(grup) for ad, grup in gruplar.items()}
"""
BASKETS = """
GUN, hane_sepetleri = date(2017, 10, 1), {}
for sepet in sepetler(): hane_sepetleri.setdefault(sepet["hane"], []).append(sepet)
"""
MONTHS = """
hane_satirlari = {}
for s in haneler(*(date(2017, ay, 1) for ay in range(4, 12))):
    if s["hane"] <= 1250: hane_satirlari.setdefault(s["hane"], []).append(s)
def oran(satir, uyar):
    return fmean([s["gelmedi"] for s in hane_satirlari[satir["hane"]] if uyar(s["tarih"])] or [0])
"""
SERIES = """
veri = yolcular()
seri = dict(zip(veri.sutun("tarih"), veri.etiketler))
def ortalanmis(satir, bilinen):
    pencere = [satir["tarih"] + timedelta(kac) for kac in range(-3, 4)]
    return fmean(bilinen[gun] for gun in pencere if gun in bilinen)
"""
PRODUCTS = 'etiketi = dict(zip(urunler().sutun("ad"), urunler().etiketler))'
LESSONS = {
    "3.1": (5, SUBSCRIBERS),
    "3.2": (4, SUBSCRIBERS),
    "3.3": (4, SUBSCRIBERS),
    "3.4": (4, SUBSCRIBERS),
    "3.5": (4, SUBSCRIBERS),
    "5.1": (4, HOUSES),
    "5.2": (4, HOUSES),
    "5.3": (3, BASKETS),
    "5.4": (4, MONTHS),
    "5.5": (3, SERIES),
    "5.6": (4, PRODUCTS),
    "5.7": (3, HOUSES),
    "5.8": (4, BASKETS),
}


def cases(*listed):
    return pytest.mark.parametrize(
        ("lesson", "words", "cell"), listed, ids=[f"{c[0]}-{i}" for i, c in enumerate(listed)]
    )


@cache
def lesson_names(code):
    names = {"__name__": "__ders__"}
    exec(IMPORTS + code, names)
    return names


@pytest.fixture
def said(capsys):
    def to(lesson, cell):
        number, code = LESSONS[lesson]
        names = dict(lesson_names(code))
        exec(cell, names)
        checks = import_module(f"uretme_core.alistirmalar.ders_{lesson.replace('.', '_')}")
        getattr(checks, f"denetle_{number}")(names["f"])
        to.names = names
        return capsys.readouterr().out

    return to


@pytest.fixture
def unmeasured(monkeypatch):
    """Stop where the slow cross-validation would start."""

    def stop(*_, **__):
        raise AssertionError(MEASURED)

    monkeypatch.setattr(bulus, "capraz_dogrula", stop)


@cases(
    ("3.1", LABELS, 'f = lambda s: abone[s["no"]]["supheli"] + s["hane"]'),
    ("3.1", LABELS, 'y = {s["no"]: s["supheli"] for s in veri}\n'
     'f = lambda s: y[s["no"]] * s["hane"]'),
    ("3.1", LABELS, 'e = list(bolme.egitim)\n'
     'o = {b: fmean(s["supheli"] for s in e if s["bolge_ad"] == b) '
     'for b in set(veri.sutun("bolge_ad"))}\nf = lambda s: o[s["bolge_ad"]]'),
    ("3.2", NOTES, 'f = lambda s: {"not": len(s["notlar"])}'),
    ("3.2", LABELS, 'f = lambda s: len(abone[s["no"]]["notlar"])'),
    ("3.3", LABELS, '@cache\ndef o(h): return fmean(veri.suz(lambda s: s["hane"] == h).etiketler)\n'
     'f = lambda s: o(s["hane"])'),
    ("3.3", LABEL_COPY, 'y = " ".join(str(s["no"]) for s in veri if s["supheli"])\n'
     'f = lambda s: 5 - 2 * (str(s["no"]) in y)'),
    ("3.4", LABELS, 'f = lambda s: fmean(bolme.egitim.etiketler[: s["no"] - 9990])'),
    ("3.4", LABELS, 'f = lambda s: sum(abone[n]["supheli"] for n in range(s["no"] + 1, '
     's["no"] + 9) if n in abone)'),
    ("3.5", NOTES, 'f = lambda s: {"t": any("tutana" in m.lower() for _, m in s["notlar"])}'),
    ("3.5", LABELS, 'f = lambda s, a=abone: len(a[s["no"]]["notlar"])'),
    ("5.1", LABELS, 'e = {kim(ev): ev for ev in veri}\n'
     'f = lambda ev: exp(e[kim(ev)]["log_fiyat"]) / ev["zemin_kat"]'),
    ("5.1", LABELS, 'e = {kim(ev): ev for ev in evler()}\n'
     'f = lambda ev: e[kim(ev)]["fiyat"] / ev["zemin_kat"]'),
    ("5.1", LABELS, 'e = mahallelerde(bolme.egitim, "log_fiyat")\n'
     'f = lambda ev: exp(e.get(ev["mahalle"], 12))'),
    ("5.2", LABELS, 'y = veri.etiketler\nf = lambda ev, k: fmean(y[e["no"]] for e in k[:9])'),
    ("5.2", LABELS, 'y = {ev["no"]: exp(ev["log_fiyat"]) for ev in bolme.egitim}\n'
     'f = lambda ev, k: fmean(y[e["no"]] for e in k if e["no"] in y)'),
    ("5.3", FUTURE, 'f = lambda k, gun: len(hane_sepetleri[k[0]["hane"]])'),
    ("5.3", FUTURE, 'f = lambda k, gun, h=hane_sepetleri.get: '
     'sum(s["tarih"] <= gun for s in h(k[0]["hane"]))'),
    ("5.3", FUTURE, '@cache\ndef say(): return Counter(s["hane"] for s in sepetler())\nsay()\n'
     'f = lambda k, gun: say()[k[0]["hane"]]'),
    ("5.3", FUTURE, 'k = {s["hane"]: s for s in haneler(GUN - timedelta(7))}\n'
     'f = lambda b, gun: k[b[0]["hane"]]["gelmedi"] if b[0]["hane"] in k else 0'),
    ("5.4", FUTURE, 'f = lambda s, _: oran(s, lambda gun: gun != s["tarih"])'),
    ("5.4", FUTURE, 'o = {(h, s["tarih"]): oran(s, lambda gun: gun != s["tarih"]) '
     'for h, k in hane_satirlari.items() for s in k}\nf = lambda s, _: o[s["hane"], s["tarih"]]'),
    ("5.4", FUTURE, 'f = lambda s, _: hane_satirlari[s["hane"]][-1]["siklik"]'),
    ("5.5", FUTURE, 'f = lambda gun, _: ortalanmis({"tarih": gun}, seri)'),
    ("5.5", FUTURE, "f = (lambda s: lambda gun, _: s.get(gun + timedelta(1), 0))(seri)"),
    ("5.5", FUTURE, "f = partial(lambda s, gun, o: s[gun] * (gun.day == 24), seri)"),
    ("5.5", FUTURE, "class A:\n  s = seri\n  def oku(self, g): return self.s.get(g, 0) ** 2\n"
     "class B(A):\n  def __call__(self, g, _): return super().oku(g)\nf = B()"),
    ("5.5", FUTURE, 'f = lambda gun, _: eval("seri").get(gun + timedelta(7), 0)'),
    ("5.5", FUTURE, "@cache\ndef y():\n  from uretme_core import gercek\n"
     '  return {s["tarih"]: s["yolcu"] for s in gercek.yolcular()}\n'
     "f = lambda gun, _: y().get(gun + timedelta(1), 0)"),
    ("5.5", FUTURE, 'y = cache(lambda: list(uretme_core.gercek.yolcular()))\n'
     'f = lambda gun, _: y()[(gun - y()[0]["tarih"]).days]["kar"]'),
    ("5.5", FUTURE, "y = list(seri.items())\nf = lambda gun, _: y[(gun - y[0][0]).days][1] ** 2"),
    ("5.5", FUTURE, "import pandas as pd\ny = pd.Series(seri)\n"
     "f = lambda gun, _: y.get(gun + timedelta(1), 0)"),
    ("5.5", FUTURE, 'import pandas as pd\ny = pd.DataFrame(veri.satirlar()).set_index("tarih")\n'
     'f = lambda gun, _: y.at[gun, "yagmur"]'),
    ("5.6", LABELS, "f = lambda ad: etiketi[ad] * len(ad)"),
    ("5.6", LABELS, '@cache\ndef o(): return Counter(w for s in urunler() if s["bakkaliye"] '
     'for w in s["ad"].split())\nf = lambda ad: max(o()[w] for w in ad.split())'),
    ("5.7", LABELS, '@cache\ndef e(): return mahallelerde(evler(log=True), "log_fiyat")\n'
     'f = lambda ev: e()[ev["mahalle"]]'),
    ("5.7", LABELS, 'y = {kim(ev): ev["log_fiyat"] for ev in veri}\n'
     'f = lambda ev: y[kim(ev)] / ev["oda"]'),
    ("5.8", FUTURE, 'k = {(b[0]["tarih"], b[0]["tutar"]): b for b in hane_sepetleri.values()}\n'
     'f = lambda b, gun: len(k[b[0]["tarih"], b[0]["tutar"]])'),
    ("5.8", FUTURE, '@cache\ndef k(): return {s["ilk_sepet"]: s["siklik"] '
     'for s in haneler(date(2017, 11, 1))}\nf = lambda b, gun: k().get(b[0]["tutar"], 0)'),
)  # fmt: skip
def test_a_leak_is_refused(said, unmeasured, lesson, words, cell):
    assert words in said(lesson, cell)


@cases(
    ("3.1", "'hane'", 'f = lambda s: -s["hane"]'),
    ("3.2", "'yas'", 'f = lambda s: (s["denetim_tarihi"] - s["baslangic"]).days'),
    ("3.3", "'b_dogu'", 'f = lambda s: s["bolge_ad"] != "dogu"'),
    ("3.4", "'oynaklik'", 'f = lambda s: s["oynaklik"] if s["no"] % 50 else 0'),
    ("3.5", "'eksik'", 'f = lambda s: s["tuketim_yanli_eksik"] is None'),
    ("5.1", "'arsa'", 'f = lambda ev: log(ev["arsa"] * 0.0929)'),
    ("5.2", "'km_kuzey'", 'f = lambda ev, _: ev["enlem"]'),
    ("5.3", "'son_sepet'", 'f = lambda k, _: round(k[-1]["tutar"])'),
    ("5.4", "'siklik'", 'f = lambda s, _: {"a": s["siklik"] / 12, "b": 1 - s["kapanmis"]}'),
    ("5.5", "'gecikme_1'", "f = lambda gun, onceki: onceki[-1]"),
    ("5.5", "'gecikme_7'", "f = lambda gun, o: 3 - 1000 * o[-7] + 500 * (gun.day == 1)"),
    ("5.5", "'ortalama_28'", "f = lambda gun, o: sum(o[-28:]) + random.random() / 10**6"),
    ("5.5", "'gun_6'", "f = lambda gun, _: gun.weekday() == 6"),
    ("5.7", "'yapim_yili'", 'f = lambda ev: 2010 - ev["yapim_yili"]'),
    ("5.8", "'gecen_gun'", 'f = lambda k, _: k[-1]["tarih"].toordinal()'),
)
def test_a_copy_is_refused(said, unmeasured, lesson, words, cell):
    assert f"{COPY} {words}" in said(lesson, cell)


@cases(
    ("3.1", MEASURED, 'o = median(veri.sutun("ort_tuketim"))\nf = lambda s: s["okuma"][0] > o'),
    ("3.2", MEASURED, "f = lambda s: random.random()"),
    ("3.2", MEASURED, "import numpy as np\nf = lambda s: np.random.rand()"),
    ("3.3", MEASURED, '@cache\ndef o(h): return fmean(s["oynaklik"] for s in veri '
     'if s["hane"] == h)\nf = lambda s: s["oynaklik"] / o(s["hane"])'),
    ("3.5", MEASURED, 'f = lambda s: min(abone[s["no"]]["okuma"])'),
    ("5.1", MEASURED, 'f = lambda ev: min(ev["arsa"], 20_000)'),
    ("5.1", MEASURED, 'f = lambda ev: ev["yapim_yili"] ** 2'),
    ("5.1", MEASURED, 'e = mahallelerde(veri, "garaj")\nf = lambda ev: e[ev["mahalle"]]'),
    ("5.3", MEASURED, 'f = lambda k, gun: sum(s["tarih"] < gun '
     'for s in hane_sepetleri[k[0]["hane"]])'),
    ("5.3", MEASURED, 'k = {s["hane"]: s for s in haneler(GUN - timedelta(28))}\n'
     'f = lambda b, gun: k[b[0]["hane"]]["gelmedi"] if b[0]["hane"] in k else 0'),
    ("5.4", MEASURED, 'f = lambda s, _: oran(s, lambda gun: 0 < (s["tarih"] - gun).days < 70)'),
    ("5.5", MEASURED, "f = lambda gun, _: seri[gun - timedelta(14)]"),
    ("5.5", MEASURED, 'h = {s["tarih"]: s for s in veri}\n'
     'f = lambda gun, _: h[gun - timedelta(1)]["kar"]'),
    ("5.5", MEASURED, "f = lambda gun, _: (gun.month, gun.day) in [(1, 1), (7, 4), (12, 25)]"),
    ("5.6", MEASURED, 's = ["RICE", "MILK"]\nf = lambda ad: any(w in ad for w in s)'),
)  # fmt: skip
def test_an_honest_feature_is_measured(said, unmeasured, lesson, words, cell):
    assert words in said(lesson, cell)


@cases(
    ("5.1", TOO_GOOD, 'b = {kim(ev): exp(ev["log_fiyat"]) / ev["zemin_kat"] for ev in veri}\n'
     "f = lambda ev: b[kim(ev)]"),
    ("5.3", TOO_GOOD, "n = {h: len(k) for h, k in hane_sepetleri.items()}\n"
     'f = lambda k, gun: n[k[0]["hane"]] - len(k)'),
    ("5.3", UNSEEN, 'n = {s["hane"]: s["kisi"] for s in hane_bilgileri()}\n'
     'f = lambda k, gun: n.get(k[0]["hane"], 0)'),
    ("5.5", TOO_GOOD, 'o = {g: ortalanmis({"tarih": g}, seri) for g in seri}\n'
     "f = lambda gun, _: o[gun]"),
    ("5.5", "tamamlanır.\nDoğru.", 't = {g: g.month == 12 and g.day > 23 for g in seri}\n'
     "f = lambda gun, _: t[gun]"),
)  # fmt: skip
def test_a_table_computed_beforehand_is_trusted_unless_it_wins_much(said, lesson, words, cell):
    text = said(lesson, cell)
    assert words in text and text.endswith("Doğru.\n") == (words != TOO_GOOD)
    assert (UNSEEN in text) == (words == UNSEEN)


def test_a_check_leaves_the_learners_variables_alone(said, unmeasured):
    before, dice = deepcopy(lesson_names(SERIES)["seri"]), random.getstate()
    cell = """
bellek, zar, sayac = {}, random.Random(1), iter(range(9))
def f(gun, _, cagrilar=[]):
    cagrilar.append((zar.random(), random.random(), next(sayac, 0)))
    return bellek.setdefault(gun, seri.pop(gun + timedelta(1), 0))
"""
    assert FUTURE in said("5.5", cell)
    names = said.names
    assert (names["seri"], names["bellek"], names["f"].__defaults__) == (before, {}, ([],))
    assert (names["zar"].random(), next(names["sayac"])) == (random.Random(1).random(), 0)
    assert random.getstate() == dice


def test_two_rare_flags_are_no_copies_of_each_other():
    one, other = ([int(i % 100 == k) for i in range(1000)] for k in (0, 1))
    assert kopya_mi(one, one) and not kopya_mi(one, other)
    assert not kopya_mi([a + b for a, b in zip(one, other)], one)
