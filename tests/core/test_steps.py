import random

import pytest

from uretme_core import Bolme, Veri, cikar, donustur, hazirla, olc, ornekle, oznitelik, sizdir

from .features import SIX


def mean_use(train):
    return sum(train.sutun("ort_tuketim")) / len(train)


def double_positives(train):
    return [*range(len(train)), *(i for i, y in enumerate(train.etiketler) if y)]


LEARNERS = [
    SIX["bolge_ustu"],
    donustur("ort_tuketim", lambda row, mean: row["ort_tuketim"] - mean, ogren=mean_use),
    ornekle(double_positives),
]


def with_other_held_out_rows(split, seed):
    rng = random.Random(seed)

    def scramble(rows):
        changed = [
            {**row, "ort_tuketim": rng.uniform(0, 99), "supheli": rng.randrange(2)} for row in rows
        ]
        return Veri(changed[: rng.randint(50, 252)], sutunlar=rows.sutunlar, etiket=rows.etiket)

    return Bolme(split.egitim, scramble(split.dogrulama), scramble(split.sinama))


@pytest.mark.parametrize("seed", range(5))
def test_held_out_rows_never_change_what_is_learned(split, seed):
    steps = random.Random(seed).sample(LEARNERS, 3)
    before, after = hazirla(split, steps), hazirla(with_other_held_out_rows(split, seed), steps)
    assert len(before.ogrenilenler) == 3
    assert after.ogrenilenler == before.ogrenilenler
    assert list(after.egitim) == list(before.egitim)
    assert olc(after, kume="sinama").model == olc(before, kume="sinama").model
    assert not after.sizintili


@pytest.mark.parametrize("step", LEARNERS, ids=repr)
def test_a_leaked_step_does_change_and_is_marked(split, step):
    before = hazirla(split, [sizdir(step)])
    after = hazirla(with_other_held_out_rows(split, 0), [sizdir(step)])
    assert after.ogrenilenler != before.ogrenilenler
    later = hazirla(before, [cikar("hane")])
    assert "SIZINTILI" in repr(later)
    assert "SIZINTILI" in repr(olc(later, kume="dogrulama"))


def test_leaked_resampling_puts_copies_on_both_sides(split):
    def shared(step):
        prepared = hazirla(split, [step])
        return set(prepared.egitim.sutun("no")) & set(prepared.sinama.sutun("no"))

    assert not shared(ornekle(double_positives))
    assert shared(sizdir(ornekle(double_positives)))


def test_f_cannot_reach_the_label(split):
    seen = set()
    hazirla(split, [oznitelik("x", lambda row: seen.update(row) or row.get("supheli", 0))])
    assert "hane" in seen
    assert "supheli" not in seen


def test_nothing_is_mutated(split):
    before = [dict(row) for row in split.egitim], split.egitim.sutunlar
    hazirla(split, [*LEARNERS, cikar("hane")])
    assert ([dict(row) for row in split.egitim], split.egitim.sutunlar) == before
    assert not split.ogrenilenler


def test_a_table_does_not_follow_its_source_rows():
    rows = [{"x": 1, "okuma": [1, 2], "y": 0}]
    table = Veri(rows, sutunlar=["x"], etiket="y")
    rows[0]["x"] = 9
    rows[0]["okuma"].append(3)
    assert dict(table[0]) == {"x": 1, "okuma": (1, 2), "y": 0}


def test_two_steps_on_one_column_both_show_what_they_learned(split):
    prepared = hazirla(split, [LEARNERS[1], LEARNERS[1]])
    assert prepared.ogrenilenler == {
        "ort_tuketim": mean_use(split.egitim),
        "ort_tuketim (2)": pytest.approx(0),
    }
    assert prepared.egitim.sutunlar == split.egitim.sutunlar
    assert "Eğitimden öğrenilen, ort_tuketim: 19,7665" in repr(prepared)


def test_a_dropped_column_can_still_be_read(split):
    prepared = hazirla(split, [cikar("hane"), oznitelik("iki", lambda row: 2 * row["hane"])])
    assert "hane" not in prepared.sinama.sutunlar
    assert prepared.sinama.sutun("iki") == tuple(2 * h for h in split.sinama.sutun("hane"))
