"""One summary of an event log, compared between two kinds of event. The log runs on too long."""

from itertools import combinations

import numpy as np
import pandas as pd
from numpy.random import Generator

from ..assignment import ID, Assignment, Rule, Tables

KINDS = ("market", "akaryakıt", "lokanta", "ulaşım", "eczane", "giyim", "fatura", "kitap")
TODAY = pd.Timestamp(2026, 6, 1)  # when the log was taken, and the new rows' cut-off
PAST = (
    'gecmis = olaylar.join(tablo["kesim"], on="kayit")\n'
    'gecmis = gecmis[gecmis["tarih"] < gecmis["kesim"]]\n'
)
DAYS = '(gecmis["kesim"] - gecmis["tarih"]).dt.days'
SUMMARIES = (
    ("kesimden önceki 60 günde yapılan işlem sayılarının farkı", f"{DAYS} <= 60", "sum"),
    ("son işlemden beri geçen gün sayılarının farkı", DAYS, "min"),
    ("ortalama işlem tutarlarının farkı", 'gecmis["tutar"]', "mean"),
    ("hafta sonuna düşen işlem oranlarının farkı", 'gecmis["tarih"].dt.day_of_week >= 5', "mean"),
)
FORMS = [
    Rule(
        f"{{a}} ile {{b}} türlerinde, {words}",
        f"{PAST}deger = {value}\n"
        f'ozet = deger.groupby([gecmis["kayit"], gecmis["tur"]]).{summary}().unstack()\n'
        'oznitelik = ozet["{a}"] - ozet["{b}"]',
    )
    for words, value, summary in SUMMARIES
]


def draw(rng: Generator, rows: "pd.Index[str]", rule: Rule) -> Tables:
    n = len(rows)
    given = {"kart_yasi": rng.integers(6, 97, n), "limit": 5000 * rng.integers(2, 21, n)}
    table = pd.DataFrame(given, rows)
    table["kesim"] = TODAY
    counts = 1 + rng.poisson(1.2, n * len(KINDS))  # so that every summary is defined
    holders, kinds = np.divmod(np.repeat(np.arange(len(counts)), counts), len(KINDS))
    days = TODAY - pd.to_timedelta(rng.integers(1, 121, len(kinds)), "D")
    return {"tablo": table, "olaylar": _events(rng, rows[holders], days, kinds)}


def afterwards(rng: Generator, tables: Tables, labels: "pd.Series[int]") -> Tables:
    """Move the past rows back in time, and fill the days since. A closed card falls silent."""
    table, log = tables["tablo"], tables["olaylar"]
    ago = pd.Series(7 * rng.integers(9, 18, len(labels)), labels.index)  # weekdays stay
    shift = pd.to_timedelta(ago.reindex(table.index, fill_value=0), "D")
    table = table.assign(kesim=table["kesim"] - shift)
    log = log.assign(tarih=log["tarih"] - shift[log[ID]].to_numpy())
    active = ago.where(labels == 0, rng.integers(1, 61, len(labels)))
    holders = labels.index.repeat(rng.poisson(active * 0.15))
    days = table["kesim"][holders] + pd.to_timedelta(rng.integers(active[holders]), "D")
    later = _events(rng, holders, pd.DatetimeIndex(days), rng.integers(len(KINDS), size=len(days)))
    log = pd.concat([log, later]).sort_values("tarih", kind="stable")
    return {"tablo": table.assign(son_islem=log.groupby(ID)["tarih"].max()), "olaylar": log}


def _events(
    rng: Generator, holders: "pd.Index[str]", days: pd.DatetimeIndex, kinds: np.ndarray
) -> pd.DataFrame:
    events = {ID: holders, "tarih": days, "tur": pd.Categorical.from_codes(kinds, pd.Index(KINDS))}
    return pd.DataFrame(events).assign(tutar=rng.integers(40, 1500, len(kinds)))


ASSIGNMENT = Assignment(
    title="Kapanan Kartlar",
    after="5.3 Geçmiş, 5.4 Gruplar",
    story=(
        "Bir banka, kartını önümüzdeki 60 günde kapatacak müşterileri bugünden aramak istiyor. "
        "Her satır, bir müşterinin bir kesim günündeki durumudur. Yeni satırların kesim günü, "
        "tabloların veritabanından çekildiği 1 Haziran 2026'dır.",
        "olaylar.csv dosyasında kartla yapılan işlemler var: müşterinin kaydı, işlemin tarihi, "
        "türü ve tutarı. Şube müdürü, ayrılacak müşterinin iki harcama türü arasındaki "
        "dengesinden belli olduğunu düşünüyor. Hangi iki tür olduğunu bilmiyor. Neye bakmak "
        "gerektiğini de bilmiyor: ne sıklıkla, en son ne zaman, ne kadarlık ya da haftanın hangi "
        "günlerinde harcandığına.",
    ),
    fields={
        "kart_yasi": "Kartın kaç aydır açık olduğu.",
        "limit": "Kartın limiti, lira olarak.",
        "kesim": "Kesim günü.",
        "son_islem": "Müşterinin kayıttaki son işleminin tarihi.",
        "kapatti": "Kart, kesim günüyle başlayan 60 günde kapandıysa 1, kapanmadıysa 0.",
    },
    label="kapatti",
    given=("kart_yasi", "limit"),
    dates=("kesim", "son_islem"),
    starter='tablo["limit"] / tablo["kart_yasi"]',
    rules=[form.on(a=a, b=b) for a, b in combinations(KINDS, 2) for form in FORMS],
    draw=draw,
    afterwards=afterwards,
)
