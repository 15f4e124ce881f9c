"""`gecmis` against a loop over all events, and its blindness to the future."""

import random
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from functools import partial
from statistics import fmean
from zoneinfo import ZoneInfo

import pandas as pd
import pytest
from sklearn.linear_model import Ridge

from uretme_core import (
    Bolme,
    Veri,
    bol,
    capraz_dogrula,
    dogrusal,
    egit,
    gecmis,
    hazirla,
    karsilastir,
)
from uretme_core.kopru import cerceveye, degerlendir


def column(rows, events, **options):
    table = Veri([{**row, "y": 0} for row in rows], sutunlar=[], etiket="y")
    step = gecmis("g", events, **{"zaman": "t", **options})
    return list(hazirla(Bolme(table), [step]).egitim.sutun("g"))


def random_event(rng, days=range(30)):
    value = rng.choice([None, rng.randrange(9), rng.random(), rng.random()])
    return {"k": rng.choice("abc"), "t": rng.choice(days), "v": value}


def random_options(rng, summary):
    options = {"ozet": summary, "anahtar": rng.choice(["k", None])}
    options |= {"pencere": rng.choice([None, 0, 1, 7]), "bosluk": rng.choice([0, 0, 3])}
    options |= {"deger": "v"} if summary in ("toplam", "ortalama", "son") else {}
    return options | {"geri": rng.randint(1, 3) if summary in ("son", "gecen_sure") else 1}


def by_hand(row, events, ozet, anahtar, pencere, bosluk, geri, deger=None):
    end = row["t"] - bosluk
    start = -99 if pencere is None else end - pencere
    seen = [e for e in events if start <= e["t"] < end and (not anahtar or e["k"] == row["k"])]
    seen.sort(key=lambda event: event["t"])
    values = [event["v"] for event in seen if event["v"] is not None]
    if ozet in ("son", "gecen_sure"):
        if len(seen) < geri:
            return None
        return seen[-geri]["v"] if ozet == "son" else row["t"] - seen[-geri]["t"]
    mean = fmean(values) if values else None
    return {"sayi": len(seen), "toplam": sum(values), "ortalama": mean}[ozet]


SUMMARIES = ["sayi", "toplam", "ortalama", "son", "gecen_sure"]


@pytest.mark.parametrize("summary", SUMMARIES)
@pytest.mark.parametrize("seed", range(12))
def test_each_summary_equals_a_plain_loop_on_numbers_and_dates(seed, summary):
    rng = random.Random(seed)
    events, options = [random_event(rng) for _ in range(60)], random_options(rng, summary)
    rows = [{"k": rng.choice("abcd"), "t": rng.randrange(32)} for _ in range(40)]
    expected = pytest.approx([by_hand(row, events, **options) for row in rows])
    assert column(rows, events, **options) == expected
    rows, events = (
        [x | {"t": date(2024, 2, 20) + timedelta(x["t"])} for x in xs] for xs in (rows, events)
    )
    assert column(rows, events, **options) == expected
    frame = pd.DataFrame(events).astype({"t": "datetime64[s]"}).rename(columns={"t": "an"})
    assert column(rows, frame, olay_zamani="an", **options) == expected


@pytest.mark.parametrize("summary", SUMMARIES)
@pytest.mark.parametrize("seed", range(12))
def test_changing_the_future_changes_nothing(seed, summary):
    rng = random.Random(seed)
    now, options = rng.randrange(5, 25), random_options(rng, summary)
    past = [random_event(rng, range(now)) for _ in range(40)]
    rows = [{"k": key, "t": day} for key in "abc" for day in (now - 1, now)]

    def with_a_future():
        events = list(past)
        for _ in range(rng.randrange(1, 40)):
            event = random_event(rng, [now, now, now + 1, now + 50]) | {"v": rng.gauss(0, 1e15)}
            events.insert(rng.randrange(len(events) + 1), event)
        return column(rows, events, **options)

    assert with_a_future() == with_a_future() == column(rows, past, **options)


def test_an_event_known_only_by_its_day_is_not_read_on_that_day():
    noon = [{"t": datetime(2024, 3, 5, 12)}]
    assert column(noon, [{"t": date(2024, 3, 4)}, {"t": date(2024, 3, 5)}]) == [1]
    assert column(noon, [{"t": "2024-03-04"}, {"t": "2024-03-05"}]) == [1]
    assert column(noon, [{"t": datetime(2024, 3, 5, 9)}], ozet="gecen_sure") == [0.125]


def test_lags_of_a_series():
    series = [{"t": t, "v": 10 * t} for t in range(5)]
    assert column(series, series, ozet="son", deger="v", geri=2, yoksa=-1) == [-1, -1, 0, 10, 20]


def test_a_missing_key_matches_nothing():
    rows = [{"k": None, "t": 5}, {"k": 1, "t": 5}]
    assert column(rows, [{"k": None, "t": 1}, {"k": 1, "t": 1}], anahtar="k") == [0, 1]


@pytest.mark.parametrize(
    ("event", "options", "message"),
    [
        ({}, {"ozet": "adet"}, "'ozet' 'sayi' ya da"),
        ({}, {"ozet": "toplam"}, "'deger' ile ister"),
        ({}, {"deger": "v"}, "'deger' kullanmaz"),
        ({}, {"geri": 2}, "'geri' yalnızca"),
        ({}, {"pencere": -1}, "'pencere' eksi olmayan"),
        ({}, {"bosluk": -1}, "'bosluk' eksi olmayan"),
        ({}, {"anahtar": "kk"}, "1. olay: 'kk' adında"),
        ({"t": None}, {}, "1. satırda None"),
        ({"t": date(2024, 1, 1)}, {}, "karşılaştırılamıyor"),
        ({"k": "7"}, {"anahtar": "k"}, "birinde metin, öbüründe sayı"),
        ({"v": "5 TL"}, {"ozet": "toplam", "deger": "v"}, "1. olayda '5 TL'"),
    ],
)
def test_message(event, options, message):
    with pytest.raises(ValueError, match=message):
        column([{"k": 7, "t": 5}], [{"k": 7, "t": 1, "v": 1} | event], **options)


def test_a_huge_value_costs_later_windows_nothing():
    events = [{"t": 0, "v": 1e17}, *({"t": t, "v": 1.5} for t in range(1, 50))]
    assert column([{"t": 40}], events, ozet="toplam", deger="v", pencere=4) == [6]
    assert column([{"t": 40}], events, ozet="ortalama", deger="v", pencere=4) == [1.5]


@pytest.mark.parametrize(
    ("keys", "event_keys", "message"),
    [
        ([7], [7, "7"], "hem 7 hem '7'"),
        ([7, "8"], [7, 8], "satırlarda '8', olaylarda 8"),
        (["0001", "0002"], ["000001", "000002"], "satırlarda '0001', olaylarda '000001'"),
        (["m1", "M2"], ["M1", "M2"], "satırlarda 'm1', olaylarda 'M1'"),
    ],
)
def test_keys_that_differ_only_in_spelling_stop(keys, event_keys, message):
    with pytest.raises(ValueError, match=message):
        column(
            [{"k": k, "t": 5} for k in keys], [{"k": k, "t": 1} for k in event_keys], anahtar="k"
        )


def test_spelling_tells_keys_apart_where_the_tables_show_that_it_does():
    rows, events = ([{"k": k, "t": t} for k in ("aB", "Ab")] for t in (5, 1))
    with pytest.warns(UserWarning, match="Satırların 'k' alanında hem"):
        assert column(rows, events[:1], anahtar="k") == [1, 0]
    with pytest.warns(UserWarning, match="hem 'aB' hem 'Ab'"):
        assert column([*rows, {"k": "AB", "t": 5}], events, anahtar="k") == [1, 1, 0]


@pytest.mark.parametrize("zone", [None, timezone(timedelta(hours=3)), ZoneInfo("Europe/Berlin")])
def test_a_days_total_stamped_at_midnight_is_not_seen_that_morning(zone):
    days = pd.date_range("2024-10-20", periods=12, tz=zone, name="t")
    events, rows = pd.DataFrame({"v": range(12)}, days), [{"t": days[9] + timedelta(hours=1)}]
    assert column(rows, events, ozet="son", deger="v") == [8]
    assert column(rows, events, pencere=7) == [7]  # across the change of clocks too


def test_the_repeated_hour_of_autumn_keeps_its_order():
    first, second = (
        [{"t": datetime(2024, 10, 27, 2, minute, fold=fold, tzinfo=ZoneInfo("Europe/Berlin"))}]
        for minute, fold in [(40, 0), (10, 1)]
    )
    assert column(first, second) == [0]
    assert column(second, first, ozet="gecen_sure") == [1 / 48]


def test_another_librarys_frame_gets_advice():
    with pytest.raises(TypeError, match="to_pandas"):
        column([{"t": 1}], type("Frame", (), {"to_pandas": None})())


def test_decimals_are_numbers():
    assert column([{"t": 2}], [{"t": 1, "v": Decimal("2.5")}], ozet="toplam", deger="v") == [2.5]


def series(labels):
    rows = [{"t": date(2020, 1, 1) + timedelta(i), "y": y} for i, y in enumerate(labels)]
    return Veri(rows, sutunlar=[], etiket="y", hedef="sayi")


def lag(events, name="g", **options):
    return gecmis(name, events, **{"zaman": "t", "ozet": "son", "deger": "y", "yoksa": 0} | options)


def test_the_splits_gap_hides_labels_that_are_not_known_yet():
    table = series(range(200))
    steps = [lag(table, "a"), lag(table, "b", geri=14), lag(table, "c", ozet="ortalama", pencere=3)]
    split = bol(table, zaman="t", bosluk=10)
    for rows in (hazirla(split, steps).sinama, egit(split.egitim, steps).hazirla(table[-3:])):
        assert [rows[-1][name] for name in "abc"] == [199 - 11, 199 - 14, 199 - 12]
    other = [{"t": row["t"], "v": row["y"]} for row in table]
    assert hazirla(split, [lag(other, deger="v")]).sinama[-1]["g"] == 198


@pytest.mark.parametrize(
    "compare",
    [
        partial(capraz_dogrula, model=dogrusal()),
        partial(karsilastir, model=dogrusal(), kume="sinama"),
        lambda table, *given, **more: degerlendir(
            cerceveye(table).assign(x=0), *given, etiket="y", model=Ridge(), **more
        ),
    ],
)
def test_a_comparison_with_a_gap_gains_nothing_from_unripe_labels(compare):
    rng = random.Random(0)
    noise = [rng.gauss(0, 1) for _ in range(628)]
    table = series(sum(noise[i : i + 28]) for i in range(600))
    candidates = {"plain": [lag(table)], "careful": [lag(table, bosluk=28)]}
    result = compare(table, candidates, zaman="t", bosluk=28)
    assert result["plain"].sonra == result["careful"].sonra


def test_a_fitted_model_takes_the_days_events_and_refuses_stale_ones():
    table = series(range(100))
    model = egit(table[1:60], [lag(table[:60]), dogrusal()])
    assert model.tahmin(table[60:61]) == pytest.approx([60], abs=0.1)
    for score in (model.tahmin, model.tahmin_tablosu, model.sina):
        for events in (None, table[:70]):
            with pytest.raises(ValueError, match=r"olay tablosu eski.*09\.04\.2020.*olaylar="):
                score(table[60:], olaylar=events)
    assert model.tahmin(table[99:], olaylar=iter(table[:99])) == pytest.approx([99], abs=0.1)
    assert model.sina(table[60:], olaylar=pd.DataFrame(table.satirlar())).puan < 0.1
    assert model.tahmin(table[99:], olaylar_guncel=True) == pytest.approx([60], abs=0.1)


def test_new_events_reach_as_far_back_as_the_step_looks():
    table = series(range(100))
    whole, week = (
        egit(table[:60], [lag(table[:60], ozet="toplam", pencere=days)]) for days in (None, 7)
    )
    assert week.tahmin(table[99:], olaylar=table[90:]) == week.tahmin(table[99:], olaylar=table)
    for model, start in [(whole, 60), (week, 97)]:
        with pytest.raises(ValueError, match="tablonun tamamını"):
            model.tahmin(table[99:], olaylar=table[start:])


def test_steps_on_different_event_tables_take_one_each():
    table = series(range(100))
    other = [{"t": row["t"], "v": 1} for row in table]
    model = egit(table[:60], [lag(table[:60]), lag(other[:60], "h", deger="v")])
    with pytest.raises(ValueError, match="'g': …, 'h': …"):
        model.tahmin(table[99:], olaylar=table)
    with pytest.raises(ValueError, match="'h' adımının olay tablosu eski"):
        model.tahmin(table[99:], olaylar={"g": table})
    assert len(model.tahmin(table[99:], olaylar={"g": table, "h": other})) == 1
    with pytest.raises(ValueError, match="hiç gecmis adımı yok"):
        egit(table, []).tahmin(table, olaylar=table)
