"""The time between two stamps, against what is usual in the row's own category."""

from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.random import Generator

from ..assignment import Assignment, Rule, Tables

STAGES = ("kabul", "inceleme", "teklif", "onay", "siparis", "parca", "onarim", "deneme", "teslim")
CATEGORIES = {
    "cihaz": ("telefon", "tablet", "dizüstü", "yazıcı", "televizyon"),
    "ariza": ("ekran", "güç", "bağlantı", "yazılım", "gövde"),
    "sube": ("Ankara", "İzmir", "Bursa", "Adana", "Samsun"),
    "kanal": ("elden", "kargo", "kurye", "bayi"),
    "ekip": ("A", "B", "C", "D", "E"),
    "musteri": ("birey", "esnaf", "şirket", "kamu"),
    "sozlesme": ("garanti", "sigorta", "bakım", "ücretli"),
}
LATENESS = (
    'saat = (tablo["{b}"] - tablo["{a}"]).dt.total_seconds() / 3600\n'
    'olagan = saat.groupby(tablo["{group}"]).transform("median")\n'
    "oznitelik = np.log(saat / olagan)"
)
SPAN = "{a} ile {b} arasındaki sürenin, aynı {group} değerini taşıyan işlerin"
FORMS = (
    Rule(f"{SPAN} ortancasına oranı", LATENESS),
    Rule(f"{SPAN} ortancasından, hangi yöne olursa olsun, uzaklığı", f"{LATENESS}.abs()", True),
)


def draw(rng: Generator, rows: "pd.Index[str]", rule: Rule) -> Tables:
    n = len(rows)
    table = pd.DataFrame({"cihaz_yasi": rng.integers(1, 73, n)}, rows)
    table["ucret"] = 50 * rng.integers(8, 120, n)
    paces = {}  # the logarithm of how much longer than others each row's category takes
    for name, values in CATEGORIES.items():
        which = rng.integers(len(values), size=n)
        table[name] = np.array(values)[which]
        paces[name] = rng.permutation(np.linspace(-1.2, 1.2, len(values)))[which]
    minutes = rng.integers(300 * 24 * 60, size=n)
    table[STAGES[0]] = minutes
    for stage in STAGES[1:]:
        group = rule.choices["group"] if stage == rule.choices["b"] else rng.choice(list(paces))
        minutes = minutes + (600 * np.exp(paces[group] + rng.uniform(-0.6, 0.6, n))).astype(int)
        table[stage] = minutes
    for stage in STAGES:
        table[stage] = pd.Timestamp(2025, 1, 2) + pd.to_timedelta(table[stage], "min")
    return {"tablo": table}


ASSIGNMENT = Assignment(
    title="Geri Gelen Cihazlar",
    after="3.2 Tarih ve Not, 3.5 Boru Hattı",
    story=(
        "Bir teknik servis, onardığı cihazlardan hangilerinin bir ay içinde geri geleceğini teslim "
        "anında bilmek istiyor. Her iş dokuz aşamadan geçiyor ve her aşamanın anı kaydediliyor.",
        "Ustabaşı, art arda gelen iki aşama arasındaki sürelerden birinin sorunu ele verdiğini "
        "düşünüyor. Ama ona göre saat sayısı tek başına bir şey anlatmaz: bir iş için uzun olan "
        "süre, başka türden bir iş için olağandır. Hangi süreye bakmak, onu hangi işlerle "
        "karşılaştırmak gerektiğini bilmiyor. Acele de gecikme de kötüye işaret olabilir.",
        "Önce, etikete hiç bakmadan, her sürenin hangi kategoriye göre değiştiğini bulun. Sonra "
        "bir işin, benzerlerinin kaç katı sürdüğünü sorun.",
    ),
    fields={
        "cihaz_yasi": "Cihazın yaşı, ay olarak.",
        "ucret": "Onarımın bedeli, lira olarak.",
        ", ".join(CATEGORIES): "İşi tanımlayan yedi kategori.",
        ", ".join(STAGES): "Aşamaların tarihi ve saati, bu sırayla.",
        "geri_geldi": "Cihaz bir ay içinde geri geldiyse 1, gelmediyse 0.",
    },
    label="geri_geldi",
    given=("cihaz_yasi", "ucret"),
    dates=STAGES,
    starter='tablo["kabul"].dt.day_of_week',
    rules=[
        form.on(a=a, b=b, group=group)
        for a, b in pairwise(STAGES)
        for group in CATEGORIES
        for form in FORMS
    ],
    draw=draw,
)
