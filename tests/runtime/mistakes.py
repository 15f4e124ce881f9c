"""Beginners' usual mistakes, and what is said of each in every place that runs a reader's code.

Only the standard library is imported here, so that the page's Python can run it too.
"""

import re
import textwrap

from kurs_atolye.feature import FeatureError, build
from kurs_runtime.session import Session

from uretme_core import Veri
from uretme_core.hatalar import Neden
from uretme_core.hatalar.nedenler import GENEL

ROW = {"fatura": 9.0, "kisi": 3, "ad": "Ali", "okuma": (4, 6), "gelir": None}
ABOVE = "import math\nfrom datetime import date\nsayilar, gun = [1, 2], date(2024, 5, 1)\n"
FRAME = """\
import math
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import OneHotEncoder
df = pd.DataFrame({"yas": [3, 7], "su": [1.5, None], "il": ["Van", "Muş"]})
df["gun"] = pd.to_datetime(["2024-01-01", "2024-02-01"])
"""
N = Neden

# A mistake, then code that makes it. An exception stands for its general explanation: nothing in
# that code shows which mistake it was, though much of it looks like one of the others.
RUNNING = {
    N.HARF: ["prınt(1)", "Len(sayilar)", "a = true", "a = none", "satır['kisi']", "sayılar",
             "{'kisi': 1}.Get(1)", "d = {'kisi': 1}\nd['kişi']", "math.Sqrt(4)"],
    N.IKI_YAZIM: ["yanıt = 1\nabs(yanit)"],
    N.YAZIM: ["sayilr", "sayilar.apend(3)", "math.sqr(4)", "d = {'fatura': 1}\nd['fatra']"],
    N.TIRNAK: ["yanit = c", "yanit = B  # seçenek", "yanit = (d)", "satir['ad'] == Veli",
               "1 if satir['ad'] != Veli else 0"],
    N.YUKLENMEMIS: ["a = Counter('ab')", "random.random()", "statistics.mean(sayilar)",
                    "capraz_dogrula(1)", "defaultdict(list)"],
    N.KARSILIK: ["ln(2)", "karekök(2)", "a = null", "sayilar.length", "sayilar.mean()",
                 "sayilar.add(1)", "satir['ad'].contains('A')"],
    N.CIFT_ESITTIR: ["yanit == 0.48"],
    N.DEGERSIZ: ["toplam += 1", "for x in sayilar:\n    adet = adet + 1\n1",
                 "def g(x):\n    if x:\n        a = 1\n    return a\ng(0)"],
    N.GOLGE: ["sum = 0\nsum(sayilar)", "max = max(sayilar)\nmax(1, 2)", "list = [1]\nlist('ab')",
              "def g():\n    min = min(sayilar)\ng()", "len = 2.0\n3 * len(sayilar)"],
    N.KOSELI: ["satir('okuma')", "sayilar(0)", "okuma = satir['okuma']\nokuma(-1)",
               "satir['okuma'](-1)"],
    N.YUVARLAK: ["len[sayilar]", "range[3]", "round[2.5]", "satir.get['kisi']",
                 "sayilar.append[3]"],
    N.MODUL: ["math(2)"],
    N.FONKSIYON_DEGIL: ["p = 0.4\n2 * p(1 - p)", "ad = 'a'\nad()"],
    N.CARPMA: ["2(3 / 5)", "(2 / 5)(3 / 5)", "satir['kisi'](1 + 2)"],
    N.PARANTEZ_FAZLA: ["gun.year()", "math.log10((gun - date(2020, 1, 1)).days())"],
    N.PARANTEZ_EKSIK: ["gun.weekday > 4", "satir['ad'].lower.split()", "satir['ad'].split[0]",
                       "len(satir.keys)", "'a' in satir['ad'].lower"],
    N.ARGUMAN_SAYISI: ["def g(a, b): ...\ng(1)", "def g(a): ...\ng(1,2)", "len(1, 2)", "round()",
                       "sayilar.append(1,2)"],
    N.ARGUMAN_ADI: ["sorted(sayilar, ters=True)", "def g(a): ...\ng(b=1)"],
    N.RAISE_KALMIS: ["def g(x):\n    raise NotImplementedError\n    return x\ng(1)",
                     "def g(x):\n    y = x\n    raise NotImplementedError()\ng(1)"],
    N.RAISE_DEGIL: ["raise satir['kisi'] * 2", "def g():\n    raise\ng()"],
    N.ONDALIK: ["math.sqrt(0,5)", "math.log(0,5)", "float(3,5)", "1 - (0,5)"],
    N.US: ["satir['fatura'] ^ 2"],
    N.LOGARITMA: ["math.log(0)", "math.log10(-1.5)", "math.log1p(-1)"],
    N.KAREKOK: ["math.sqrt(-1)"],
    N.TAM_SAYI: ["range(5 / 2)", "sayilar[len(sayilar) / 2]", "sayilar[: 2 * 0.5]"],
    N.METIN_SAYI: ["1 + 'a'", "'a' + 1", "'3' / 2", "'3' < 2", "sum(['1'])", "math.sqrt('4')",
                   "', '.join(sayilar)", "round('2.5')", "range(0,3)[1] + 'a'", "'5' - '2'"],
    N.VIRGULLU_METIN: ["float('3,5')"],
    N.ONDALIKLI_METIN: ["int('3.5')"],
    N.CEVRILEMEYEN: ["int('üç')", "float('')", "float('12 TL')"],
    N.NONE: ["satir['gelir'] + 1", "satir['gelir'] > 0", "sum([1, None])", "len(print())",
             "def g(): 1\ng()[0]", "satir['gelir'].lower()", "a = sayilar.sort()\n[*a]"],
    N.VE_VEYA: ["satir['fatura'] > 1 & satir['fatura'] < 10"],
    N.YERINDE: ["sayilar.sort().pop()"],
    N.TEK_SAYI: ["len(5)", "sum(satir['fatura'])", "satir['kisi'][0]", "max(3)", "1 in 12"],
    N.SAYIDA_DONGU: ["[i for i in len(sayilar)]", "for i in 5:\n    pass\n1"],
    N.LISTE_SAYI: ["sayilar + 1", "sayilar / 2", "satir['okuma'] > 3", "math.log(sayilar)",
                   "range(sayilar)", "float(sayilar)", "abs(sayilar)",
                   "okuma = satir['okuma']\nokuma / 2"],
    N.DIZI_CARPIMI: ["sayilar * 1.5", "'3' * 2.0"],
    N.LISTE_METIN: ["'a b'.split().lower()"],
    N.BOS_LISTE: ["max([])", "[].pop()", "import statistics\nstatistics.mean([])",
                  "import statistics\nstatistics.median([])"],
    N.LISTEDE_YOK: ["sayilar.index(7)", "sayilar.remove(7)"],
    N.OLMAYAN_KONUM: ["a = []\na[0] = 1\na"],
    N.ADLA: ["[satir]['kisi']", "[s['kisi'] for s in satir]"],
    N.KONUMLA: ["d = {'a': 1}\nd[0]"],
    N.ALAN: ["satir.kisi", "satir[okuma]", "fatura / satir['kisi']"],
    N.NOKTAYLA: ["from collections import namedtuple\nd = namedtuple('D', 'a')(1)\nd['a']"],
    N.ILK_DEGER: ["d = {}\nd['a'] += 1\nd", "d = {'M12': []}\nk = 'M1'\nd[k].append(1)"],
    N.DEGISMEZ: ["a = 'ab'\na[0] = 'c'\na", "satir['okuma'].append(1)", "satir['okuma'].sort()"],
    N.ANAHTAR_OLAMAZ: ["{sayilar: 1}"],
    N.ACMA: ["a, b = 1, 2, 3\na", "a, b, c = sayilar\na", "[a for a, b in sayilar]"],
    N.TARIH_SIRASI: ["date(31,1,2024)", "date(2024, 31, 1)"],
    N.TARIH_METNI: ["gun > '2024-01-01'", "'2024-01-01'.year"],
    N.TARIH_SAYI: ["gun - 7", "gun > 2020"],
    N.TARIH_PARCASI: ["gun.yil"],
    N.GUN: ["gun.days"],
    N.SURE: ["gun - gun > 30"],
    N.SURE_PARCASI: ["(gun - gun).years"],
    N.SAATSIZ: ["gun.hour"],
    N.SAATLI: ["from datetime import datetime\ndatetime(2024, 1, 1) - gun"],
    N.SAAT_DILIMI: ["from datetime import UTC, datetime\ndatetime.now(UTC) - datetime.now()"],
    NameError: ["bambaska", "yanit = ortalama", "2 * q", "1 if zzz == 1 else 0"],
    KeyError: ["d = {'a': 1}\nd['yok']", "d = {'M12': 1}\nk = 'M1'\nd[k]",
               "d, e = {}, {'kisi': 1}\nd['kişi']"],
    IndexError: ["sayilar[2]", "''[0]", "satir['okuma'][len(sayilar)]"],
    AttributeError: ["(1).uzunluk"],
    TypeError: ["{1} + {2}", "{1,2} + {3}", "sayilar - sayilar"],
    ValueError: ["range(1,5,0)", "math.acos(2)"],
    ZeroDivisionError: ["1 / 0", "1 % 0", "sum([]) / len([])"],
    OverflowError: ["math.exp(1000)"],
    RecursionError: ["def g(): g()\ng()"],
    AssertionError: ["assert 1 > 2\n1"],
    ImportError: ["import yok_boyle\n1", "from math import karekok\n1"],
}  # fmt: skip
# These need the top level of a cell, or are no mistake in the Atölye, where `sqrt` is ready.
IN_A_CELL = {
    N.YUKLENMEMIS: ["sqrt(3)", "2 * pi", "log(2)", "mean(sayilar)", "timedelta(days=1)"],
    N.ICERIDEKI: ["def g():\n    sonuc = 1\ng()\nsonuc"],
    N.DISARIDAKI: ["adet = 0\ndef g():\n    adet += 1\ng()"],
    N.YAZILMAMIS: ["def g():\n    'Belge.'\n    raise NotImplementedError\ng()"],
    N.ONDALIK: ["esik = 0,5\n0.7 > esik"],
    N.GOLGE: ["from uretme_core import bol\nbol = 1\nbol(2)"],
}
WITH_PANDAS = {
    N.HARF: ["df['Yaş']", "df.Yas"],
    N.YAZIM: ["df['yass']", "df['yas'].meen()", "df.gropuby('il')"],
    N.ALAN: ["df[yas]"],
    N.KOSELI: ["df('yas')"],
    N.PARANTEZ_FAZLA: ["df.shape()", "df.columns()"],
    N.PARANTEZ_EKSIK: ["df['yas'].mean + 1", "df['su'].isna.sum()"],
    N.SUTUN_KOSULU: ["df['yas'] > 1 and df['su'] > 1", "max(df['yas'], 5)"],
    N.KOSUL_PARANTEZI: ["df[df['yas'] > 1 & df['yas'] < 5]", "df[df['yas'] > 1 & df['su'] < 5]"],
    N.SUTUN_SAYI: ["int(df['yas'])", "math.log(df['yas'])"],
    N.ERISIMCI: ["df['il'].lower()", "df['gun'].year"],
    N.YUZDELIK: ["df['yas'].quantile(95)"],
    N.METIN_SUTUNU: ["df['il'].mean()", "df[['il', 'yas']].median()"],
    N.TARIH_SUTUNU: ["df['il'].dt.year"],
    N.CIFT_KOSELI: ["df['yas', 'su']"],
    N.ILOC: ["df[0]", "df['yas'][-1]"],
    N.EKSEN: ["df.drop('yas')", "df.drop(df.columns[:1])"],
    N.IKI_BOYUT: ["LinearRegression().fit(df['yas'], df['yas'])"],
    N.BOSLUK: ["LinearRegression().fit(df[['su']], df['yas'])", "df['su'].astype(int)"],
    N.CEVRILEMEYEN: ["LinearRegression().fit(df[['il']], df['yas'])"],
    N.UZUNLUK: ["df['a'] = [1, 2, 3]", "LinearRegression().fit(df[['yas']], [1])"],
    N.EGITILMEMIS: ["LinearRegression().predict(df[['yas']])"],
    N.YENI_KATEGORI: ["OneHotEncoder().fit([['a']]).transform([['b']])"],
    KeyError: ["df['yok']", "df.drop(columns='yok')"],
    IndexError: ["df.iloc[5]"],
}
# Words that only this advice has, then code that Python cannot read.
UNREADABLE = {
    "kıvrık tırnak": ["ad = “Ali”", "satir[‘kisi’]", 'ad = "Ali”'],
    "matematik işareti": ["3 − 1", "2 × 3"],
    "x ** 2": ["1 - 0.4²"],
    "Çarpma her zaman": ["2 x 0.4", "a = 1\n2a"],
    "0.05": ["a = 48%", "a = %5"],
    "paket kurulamaz": ["!pip install pandas", "pip install pandas"],
    "görünmeyen": ["a =\u00a01"],
    "0,5 değil, 0.5": ["a = 0,05", "if 1 > 0,5:\n    pass"],
    "değil, if yazın": ["ıf True:\n    pass", "If True:\n    pass"],
    "ın değil, in yazın": ["for a ın sayilar:\n    pass"],
    "En yakın ad: return": ["def g(x):\n    retrun x"],
    "En yakın ad: import": ["improt math"],
    "dört boşluk ekleyin": ["def f():\nreturn 1"],
    "gereğinden içeride": ["a = 1\n  b = 2"],
    "hiçbirine uymuyor": ["if True:\n    a = 1\n  b = 2", "if True:\n        a = 1\n\tb = 2"],
    "iki nokta (:) eksik": ["if True\n    pass", "for i in range(0,5)\n    pass",
                            "def g(a=1)\n    pass", "if 1:\n    1\nelse\n    2"],
    "iki eşittir": ["if satir['kisi'] = 3:\n    pass", "if len(sayilar) = 3:\n    pass"],
    "elif": ["if 1:\n    1\nelse if 2:\n    2", "if 1:\n    1\nelse 1 > 2:\n    2",
             "if 1:\n    1\nelseif 2:\n    2"],
    "parantez kapanmamış": ["len(sayilar", "max(1,2", "print('“1,5”'"],
    "eşi yok": ["len(sayilar))", "[1,2)"],
    "kesme işareti": ["yer = 'Ankara'da'", "ad = 'Ali"],
    "virgül ya da işlem": ["[1 2]", "[1,2 3]"],
    "parantez içine": ["print 'a'"],
    "(veya)": ["1 > 0 && 2 > 0", "1 > 0 ve 2 > 0"],
    "Karşılaştırma işaretleri": ["1 => 0", "1 <> 0"],
    "x += 1": ["a++"],
    "değişken adı olamaz": ["not = 70", "lambda = 0.1"],
    "boşluk olamaz": ["toplam tutar = 5"],
    "tırnak içine alınır": ["yanit = ileri 2"],
    "sağı boş": ["yanit =", "yanit =  # bir sayı"],
    "else ister": ["a = 1 if True"],
    "sıfırla başlayamaz": ["date(2024,05,1)"],
    "solunda değeri alacak": ["1 + 2 = a", "len(sayilar) = 2"],
    "adsız olanlardan": ["round(ndigits=1, 2.5)"],
    "okuyamadı": ["1 +", "1 +  # 0,5 “ıf”", "a = max(1,2) +"],
}  # fmt: skip
# Where the Atölye knows more, or stops the code before it runs.
IN_THE_BOX = {
    "satir['gelir'] + 1": "Eksik bir değerle",
    "satir['gelir'] > 0": "Eksik bir değerle",
    "satir['gelir'].lower()": "Eksik bir değerle",
    N.RAISE_KALMIS: "`raise` satırını silip",
    ZeroDivisionError: "Sıfıra bölme var",
    ImportError: "burada yok",
}


def _pattern(text):
    return ".+".join(map(re.escape, re.split(r"\{\d?\}", text)))


PATTERNS = {cause: _pattern(cause.value) for cause in Neden}
PATTERNS |= {kind: _pattern(text) for kind, text in GENEL.items()}


def _last(sources):
    found = []
    Session().run(sources, len(sources) - 1, found.append)
    return found[-1]


def in_a_cell(code, above=ABOVE):
    return _last([f"{above}satir = {ROW}", code]).get("why", "")


def in_a_check(code, above=ABOVE, hinted=True):
    """The lesson has hints of its own, which must not be given for another mistake."""
    check = "from uretme_core import alistirma\nfrom uretme_core.alistirmalar import kiyas\n"
    hints = "{Exception: 'Dersin ipucu.'}" if hinted else "{}"
    call = f"alistirma(lambda f: kiyas.islev(f, len, [({ROW},)], ipucu='', hatalar={hints}))(cevap)"
    return _last([check + above, f"def cevap(satir):\n{textwrap.indent(code, '    ')}\n{call}"])[
        "text"
    ]


def in_the_box(code, above=ABOVE):
    table = Veri([ROW | {"y": y} for y in (0, 1)], sutunlar=["kisi"], etiket="y")
    try:
        build("yeni", above + code, table)
    except FeatureError as error:
        return error.advice
    return ""


def faults(table, place, above=ABOVE):
    """Each case whose advice is not its own, or is also another's."""
    for cause, codes in table.items():
        for code in codes:
            if place is in_a_check:
                said = in_a_check(code, above, hinted=isinstance(cause, Neden))
            else:
                said = place(code, above)
            given = [c for c, pattern in PATTERNS.items() if re.search(pattern, said)]
            own = place is in_the_box and (IN_THE_BOX.get(code) or IN_THE_BOX.get(cause))
            if own not in said if own else given != [cause]:
                yield f"{place.__name__}: {code!r}: {said}"


def unreadable_faults(place):
    for words, codes in UNREADABLE.items():
        for code in codes:
            if words not in (said := place(code)).replace("`", ""):
                yield f"{place.__name__}: {code!r}: {said}"


def all_faults():
    """All that needs no pandas."""
    return [
        *(f for place in (in_a_cell, in_a_check, in_the_box) for f in faults(RUNNING, place)),
        *faults({N.YUKLENMEMIS: IN_A_CELL[N.YUKLENMEMIS]}, in_a_check),
        *faults(IN_A_CELL, in_a_cell),
        *(f for place in (in_a_cell, in_the_box) for f in unreadable_faults(place)),
    ]
