"""The opt-in fields move nothing else, and hold the effects that book/veri.md says they hold."""

from datetime import date
from statistics import correlation, fmean

import pytest

from uretme_core import aboneler, bol, capraz_dogrula, hazirla, kullan, oznitelikler, sutun_sec
from uretme_core.abone import EKLER
from uretme_core.abone.uretec import etiket_gurultusu
from uretme_core.rastgele import TOHUM


@pytest.fixture(scope="module")
def full():
    return aboneler(ekler=EKLER)


def test_nothing_else_moves(table, full):
    assert full.sutunlar == table.sutunlar
    assert all(full.sutun(name) == table.sutun(name) for name in table[0])
    assert bol(full).sinama.sutun("no") == bol(table).sinama.sutun("no")


@pytest.mark.parametrize("name", EKLER)
def test_a_field_depends_on_the_seed_but_not_on_the_other_fields(full, name):
    assert aboneler(ekler=[name]).sutun(name) == full.sutun(name)
    assert aboneler(tohum=10**6, ekler=[name]).sutun(name)[:40] != full.sutun(name)[:40]


def wrote(*stems):
    return lambda row: any(s in text.upper() for _, text in row["notlar"] for s in stems)


def noisy(row):
    return etiket_gurultusu(TOHUM, row["no"]) > 0.6


@pytest.mark.parametrize(
    ("event", "group", "inside", "outside"),
    [
        (lambda r: r["tuketim_eksik"] is None, lambda r: r["supheli"], 0.25, 0.25),
        (lambda r: r["tuketim_yanli_eksik"] is None, lambda r: r["supheli"], 0.45, 0.20),
        (lambda r: r["tuketim_hatali"] != r["ort_tuketim"], lambda r: r["supheli"], 0.02, 0.02),
        (wrote("TIKA"), lambda r: r["sifir_okuma"], 0.70, 0.03),
        (wrote("MÜH"), noisy, 0.60, 0.05),
        (wrote("TUTANA"), lambda r: r["supheli"], 0.80, 0.02),
    ],
)
def test_planted_rates(full, event, group, inside, outside):
    for member, rate in ((True, inside), (False, outside)):
        hits = [event(row) for row in full if bool(group(row)) == member]
        assert fmean(hits) == pytest.approx(rate, abs=3.5 * (rate * (1 - rate) / len(hits)) ** 0.5)


def test_only_the_report_is_written_after_the_inspection(full):
    for row in full:
        for day, text in row["notlar"]:
            assert day != row["denetim_tarihi"]
            assert (day > row["denetim_tarihi"]) == ("TUTANA" in text.upper())
            assert day > row["baslangic"]


def test_ranges(full):
    assert (min(full.sutun("depozito")), max(full.sutun("depozito"))) == (500, 3000)
    assert len(set(full.sutun("mahalle"))) == 150
    assert correlation(full.sutun("no"), list(map(date.toordinal, full.sutun("baslangic")))) > 0.99


def test_learned_columns_work_in_cross_validation(full):
    one_hot = oznitelikler(
        "h",
        lambda row, seen: {size: int(row["hane"] == size) for size in seen},
        ogren=lambda train: sorted(set(train.sutun("hane"))),
    )
    steps = [kullan("depozito"), one_hot, sutun_sec(lambda train: train.sutunlar[11:14])]
    assert hazirla(bol(full), steps).sinama.sutunlar == ("depozito", "h_1", "h_2")
    assert len(capraz_dogrula(bol(full), {"a": steps}, tekrarlar=[1])["a"].katkilar) == 10


CASES = {
    "'ekler': 'mahale'.*'mahalle' olabilir": lambda s: aboneler(ekler=["mahale"]),
    "'supheli' etikettir": lambda s: hazirla(s, [kullan("supheli")]),
    "'supheli' etikettir;": lambda s: hazirla(s, [sutun_sec(lambda train: ["supheli"])]),
    "'hane' sütunu .* 2 kez": lambda s: hazirla(s, [kullan("hane")]),
    "'h' adımı her satırda": lambda s: hazirla(s, [oznitelikler("h", lambda r: {r["hane"]: 1})]),
    "'h' adımı her satırda aynı": lambda s: hazirla(s, [oznitelikler("h", lambda r: 1)]),
}


@pytest.mark.parametrize("message", CASES)
def test_message(split, message):
    with pytest.raises(ValueError, match=message):
        CASES[message](split)
