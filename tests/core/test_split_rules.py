"""Splits by group, forward in time and with equal label shares. Seeded property tests."""

import math
import random
from datetime import date, datetime, timedelta

import pytest
from scipy import stats

from uretme_core import Veri, bol, capraz_dogrula, gurultu, karsilastir, oznitelik

NOISE = {"g": [gurultu()]}


def table_of(n, **fields):
    rng = random.Random(n)
    rows = [
        {"i": i, "x": rng.random(), "y": rng.randrange(2)} | {k: f(i) for k, f in fields.items()}
        for i in range(n)
    ]
    return Veri(rows, sutunlar=["x"], etiket="y")


def seen_by(compare):
    """The (training, held-out) rows of every split, as the model meets them."""
    seen = []

    class Spy:
        def egit(self, train):
            self.train = train
            return self

        def olasiliklar(self, rows):
            seen.append((self.train, rows))
            return [0.5] * len(rows)

    return compare({"spy": [Spy()]}), seen


def is_partition(table, parts):
    return sorted(i for part in parts for i in part.sutun("i")) == list(range(len(table)))


@pytest.mark.parametrize("seed", range(20))
def test_no_group_is_ever_on_two_sides(seed):
    rng = random.Random(seed)
    groups, stratified = rng.choice([5, 6, 40]), rng.random() < 0.5
    table = table_of(
        120 + seed, k=lambda i: f"m{i if i < groups else int(groups * rng.random() ** 3)}"
    )
    split = bol(table, grup="k", tekrar=seed, tabakali=stratified)
    assert is_partition(table, split.kumeler) and all(split.kumeler)
    assert sum(len(set(part.sutun("k"))) for part in split.kumeler) == groups
    for compare in (
        lambda c: karsilastir(table, c, kume="sinama", tekrarlar=[1, 2], grup="k"),
        lambda c: capraz_dogrula(split, c, kat=2, tekrarlar=[1]),
        lambda c: capraz_dogrula(table, c, tekrarlar=[1], grup="k", tabakali=stratified),
    ):
        _, seen = seen_by(compare)
        assert seen and all(set(a.sutun("k")).isdisjoint(b.sutun("k")) for a, b in seen)
    assert is_partition(table, [held for _, held in seen])


def test_grouped_sets_have_the_usual_shares_and_differ_by_repeat():
    table = table_of(1000, k=lambda i: int(math.sqrt(i * 10)))
    first, second = bol(table, grup="k"), bol(table, grup="k", tekrar=1)
    assert [len(part) for part in first.kumeler] == pytest.approx([600, 200, 200], abs=20)
    assert set(first.sinama.sutun("k")) != set(second.sinama.sutun("k"))


CLOCKS = {
    "number": lambda day: day,
    "date": lambda day: date(2024, 1, 1) + timedelta(day),
    "datetime": lambda day: datetime(2024, 1, 1, 9) + timedelta(day),
    "text": lambda day: str(date(2024, 1, 1) + timedelta(day)),
}


@pytest.mark.parametrize("clock", CLOCKS)
@pytest.mark.parametrize("seed", range(6))
def test_training_ends_before_the_gap_and_equal_times_stay_together(seed, clock):
    rng = random.Random(seed)
    days, gap = [rng.randrange(40) for _ in range(300)], seed % 3
    table = table_of(300, day=days.__getitem__, t=lambda i: CLOCKS[clock](days[i]))
    split = bol(table, zaman="t", bosluk=gap)
    pairs = [split.kumeler[:2], split.kumeler[1:]]
    for compare in (
        lambda c: karsilastir(table, c, kume="sinama", zaman="t", bosluk=gap),
        lambda c: karsilastir(table, c, kume="dogrulama", zaman="t", bosluk=gap),
        lambda c: capraz_dogrula(split, c),
    ):
        _, seen = seen_by(compare)
        held = [i for _, rows in seen for i in rows.sutun("i")]
        assert len(seen) >= 5 and len(held) == len(set(held))
        pairs += seen
    for earlier, later in pairs:
        assert gap < min(later.sutun("day")) - max(earlier.sutun("day")) <= 2 * gap + 1
        for part in (earlier, later):
            assert len(part) == sum(day in part.sutun("day") for day in days)
    assert set(held).isdisjoint(split.sinama.sutun("i"))
    assert is_partition(table, split.kumeler) == (gap == 0)


def test_validation_periods_leave_the_latest_rows_alone():
    table = table_of(200, t=lambda i: i)
    _, seen = seen_by(lambda c: karsilastir(table, c, kume="dogrulama", zaman="t"))
    assert max(i for _, rows in seen for i in rows.sutun("i")) == 159


@pytest.mark.parametrize("seed", range(12))
def test_stratified_parts_share_the_rare_label_evenly(seed):
    rng = random.Random(seed)
    n, rare = rng.randrange(60, 400), seed % 2
    chosen = set(rng.sample(range(n), rng.randrange(5, 30)))
    table = table_of(n, y=lambda i: rare if i in chosen else 1 - rare)
    split = bol(table, tabakali=True, tekrar=seed)
    assert is_partition(table, split.kumeler)
    assert list(map(len, split.kumeler)) == list(map(len, bol(table).kumeler))
    _, seen = seen_by(lambda c: capraz_dogrula(table, c, tabakali=True, tekrarlar=[seed]))
    for part in [*split.kumeler, *(held for _, held in seen)]:
        count = part.etiketler.count(rare)
        assert count > 0 and abs(count - len(chosen) * len(part) / n) < 1.5
    assert list(split.egitim.etiketler) != sorted(split.egitim.etiketler, reverse=bool(rare))


def expected_interval(gain, units, overlap):
    d = gain.katkilar
    error = stats.tstd(d) * math.sqrt(1 / units + overlap)
    return pytest.approx(stats.t.interval(0.95, units - 1, stats.tmean(d), error))


def test_there_are_no_more_measurements_than_groups():
    gain = capraz_dogrula(table_of(120, k=lambda i: i % 12), NOISE, grup="k")["g"]
    assert gain.aralik == expected_interval(gain, 12, 1 / 9)


def test_periods_are_corrected_for_their_shared_past():
    gain = capraz_dogrula(table_of(200, t=lambda i: i), NOISE, zaman="t", kat=6)["g"]
    overlap = sum(20 / train for train in range(80, 200, 20)) / 6
    errors = [(1 - before, 1 - after) for before, after in zip(gain.once, gain.sonra)]
    d = [2 * (after - before) / (after + before) for before, after in errors]
    ends = stats.t.interval(
        0.95, 5, stats.tmean(d), stats.tstd(d) * math.sqrt(1 / 6 + overlap * 2 / 3)
    )
    error = 1 - stats.tmean(gain.once)
    assert gain.aralik == pytest.approx([error - error * (2 + x) / (2 - x) for x in ends[::-1]])


@pytest.mark.parametrize(
    ("field", "rule", "words"),
    [
        (lambda i: i % 6, "grup", "'k' alanında 6 grup var"),
        (lambda i: i if i < 30 else i % 2, "grup", "30 grup var; büyüklükleri çok farklı"),
        (lambda i: i // 100, "zaman", "'k' alanına göre yalnızca 3 dönem"),
    ],
)
def test_too_few_groups_or_periods_give_no_verdict(field, rule, words):
    table = table_of(400, k=field)
    labels, rng = table.etiketler, random.Random(0)
    hints = [y + rng.gauss(0, 0.4) for y in labels]
    strong = {"s": [oznitelik("s", lambda row: hints[row["i"]])]}
    options = {"kume": "sinama", "tekrarlar": range(1, 21)}
    assert karsilastir(table, strong, **options)["s"].karar == "kazanç"
    result = karsilastir(table, strong, **options, **{rule: "k"})
    assert result["s"].karar == result.olcutle(lambda y, p: -sum(p))["s"].karar == "belirsiz"
    assert [words in warning for warning in result.uyarilar] == [True]


@pytest.mark.parametrize(
    ("field", "options", "message"),
    [
        (str, {"grup": "kk"}, "'k' olabilir mi"),
        (str, {"grup": ["k"]}, "'grup' bir alanın adı"),
        (str, {"grup": "y"}, "'y' etikettir"),
        (lambda i: i % 2, {"grup": "k"}, "2 grup var"),
        (lambda i: i or None, {"grup": "k"}, "1. satırında boş"),
        (lambda i: i or math.nan, {"grup": "k"}, "1. satırında boş"),
        (lambda i: i or None, {"zaman": "k"}, "1. satırda None"),
        (lambda i: f"{i % 12 + 1}/01/2024", {"zaman": "k"}, "'1/01/2024' var"),
        (lambda i: i or date(2024, 1, 1), {"zaman": "k"}, "sıralanamıyor"),
        (lambda i: i % 2, {"zaman": "k"}, "2 farklı zaman"),
        (int, {"zaman": "k", "bosluk": 9}, "'bosluk' çok büyük"),
        (int, {"zaman": "k", "bosluk": -1}, "'bosluk' eksi olmayan"),
        (int, {"zaman": "k", "bosluk": timedelta(1)}, "bir sayı olmalı"),
        (int, {"bosluk": 1}, "yalnızca 'zaman' ile"),
        (lambda i: i % 2, {"zaman": "i", "grup": "k"}, "ayrı gruplar düşürmeye yetmiyor"),
        (int, {"zaman": "k", "tabakali": True}, "'zaman' ile 'tabakali' birlikte"),
        (int, {"tabakali": "y"}, "'tabakali' bir bool"),
    ],
)
def test_a_rule_that_cannot_be_followed_says_why(field, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        bol(table_of(20, k=field), **options)
