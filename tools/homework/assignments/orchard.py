"""Two of fourteen numbers, combined in one of three ways that are uncorrelated with each other."""

from itertools import combinations

import numpy as np
import pandas as pd
from numpy.random import Generator

from ..assignment import Assignment, Rule, Tables

ELEMENTS = (
    *("azot", "fosfor", "potasyum", "kalsiyum", "magnezyum", "kukurt", "demir"),
    *("cinko", "bakir", "mangan", "bor", "sodyum", "klor", "molibden"),
)
FORMS = (
    Rule("{a} değerinin {b} değerine oranı", 'oznitelik = np.log(tablo["{a}"] / tablo["{b}"])'),
    Rule(
        "{a} ile {b} arasındaki dengesizlik, yani büyüğünün küçüğüne oranı",
        'oznitelik = np.log(tablo["{a}"] / tablo["{b}"]).abs()',
        rising=True,
    ),
    Rule(
        "{a} ile {b} toplamının, on dört değerin toplamına oranı",
        'toplam = tablo.loc[:, "azot":"molibden"].sum(axis=1)\n'
        'oznitelik = (tablo["{a}"] + tablo["{b}"]) / toplam',
    ),
)


def draw(rng: Generator, rows: "pd.Index[str]", rule: Rule) -> Tables:
    strength = rng.normal(0, 0.6, (len(rows), 1))  # one column alone mostly shows this
    readings = 100 * np.exp(strength + rng.uniform(-0.5, 0.5, (len(rows), len(ELEMENTS))))
    given = {"agac_yasi": rng.integers(3, 41, len(rows)), "sulama": rng.integers(4, 25, len(rows))}
    return {"tablo": pd.DataFrame(given | dict(zip(ELEMENTS, readings.round(1).T)), rows)}


ASSIGNMENT = Assignment(
    title="Sararan Yapraklar",
    after="3.1 Öznitelik Üretme",
    story=(
        "Bir meyve kooperatifi, ilkbaharda her bahçeden bir toprak örneği alıyor. Yaprakları yazın "
        "sararacak bahçeleri o günden bilmek istiyor.",
        "Laboratuvar on dört elementi ölçüyor. Örneklerin kimi koyu, kimi seyreltik geliyor; koyu "
        "bir örnekte bütün değerler birlikte yükseliyor. Ziraat mühendisi, ağacın tek tek "
        "miktarlardan değil, iki elementin birbirine ya da bütüne göre durumundan etkilendiğini "
        "düşünüyor. Hangi ikisi olduğunu bilmiyor. Denge hangi yöne bozulursa bozulsun, ağaç "
        "bundan zarar görüyor olabilir.",
    ),
    fields={
        "agac_yasi": "Ağaçların yaşı, yıl olarak.",
        "sulama": "Bahçenin geçen yıl kaç kez sulandığı.",
        "azot … molibden": "On dört elementin ölçümü. Bölgenin olağan değeri 100'dür.",
        "sarardi": "Yapraklar yazın sarardıysa 1, sararmadıysa 0.",
    },
    label="sarardi",
    given=("agac_yasi", "sulama"),
    starter='tablo["sulama"] / tablo["agac_yasi"]',
    rules=[form.on(a=a, b=b) for a, b in combinations(ELEMENTS, 2) for form in FORMS],
    draw=draw,
)
