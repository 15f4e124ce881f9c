"""Each puzzle's truth, on the first seeds. `benchmarks.hunt` measures later ones."""

from functools import cache
from statistics import fmean

import pytest
from kurs_av import scoring, tables
from kurs_av.puzzles import PUZZLES

from benchmarks.hunt import ideas
from tools.console import ROOT

SEEDS = ("1", "2", "3")
BY_ID = {puzzle.id: puzzle for puzzle in PUZZLES}
FINDABLE = [puzzle for puzzle in PUZZLES if puzzle.answer]
LEAKY, BARREN = BY_ID["ayakkabi"], BY_ID["fidanlik"]


def each(puzzles):
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda puzzle: puzzle.id)


@cache
def scores(puzzle, seed):
    return {name: scoring.score(puzzle, seed, steps) for name, steps in ideas(puzzle, seed)}


def promised(puzzle, seed, idea):
    return scoring.measure(puzzle, seed, dict(ideas(puzzle, seed))[idea])


@each(FINDABLE)
def test_the_intended_idea_solves_it_however_it_is_written_and_nothing_else_does(puzzle):
    assert puzzle.variants and puzzle.decoys
    for seed in SEEDS:
        for name, score in scores(puzzle, seed).items():
            if name == "intended" or name.startswith("variant"):
                assert score.solved and 0.85 <= score.share <= 1.05, (seed, name)
            else:
                assert not score.solved, (seed, name)
                assert score.share < (0.1 if name == "noise" else 0.6), (seed, name)
        assert not scoring.score(puzzle, seed, None).solved


@each(FINDABLE)
def test_bending_a_column_that_the_model_has_earns_little(puzzle):
    for column in puzzle.columns:
        steps = scoring.steps(scoring.feature(puzzle, "1", f'satir["{column}"] ** 2'))
        assert scoring.score(puzzle, "1", steps).share < 0.2, column


@each(FINDABLE)
def test_the_readers_own_measurement_shows_the_intended_gain(puzzle):
    for seed in SEEDS:
        comparison = promised(puzzle, seed, "intended")
        own = comparison[scoring.CANDIDATE]
        assert own.karar == "kazanç" and own.aralik[0] > 0.08
        assert own.ortalama == pytest.approx(scores(puzzle, seed)["intended"].gain, abs=0.07)
        assert comparison.uyarilar == []


def test_a_table_that_by_chance_looks_grouped_is_measured_as_the_rules_say():
    comparison = promised(BY_ID["randevu"], "111", "intended")
    assert (comparison[scoring.CANDIDATE].karar, comparison.uyarilar) == ("kazanç", [])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_leak_promises_more_than_the_truth_allows_and_does_harm_in_use(seed):
    own = promised(LEAKY, seed, "wrong 1")[scoring.CANDIDATE]
    score = scores(LEAKY, seed)["wrong 1"]
    assert own.karar == "kazanç" and own.ortalama > score.best
    assert score.share < -0.2


@pytest.mark.parametrize("seed", SEEDS)
def test_where_nothing_helps_only_saying_so_solves_it(seed):
    assert scoring.score(BARREN, seed, None).solved
    for score in scores(BARREN, seed).values():
        assert not score.solved and score.share is None
        assert score.gain < 0.01 and abs(score.best) < 0.02


def test_the_baselines_score_does_not_give_the_barren_puzzle_away():
    before = {p: fmean(scores(p, seed)["noise"].before for seed in SEEDS) for p in PUZZLES}
    assert max(before.values()) - min(before.values()) < 0.05


@each(PUZZLES)
def test_the_example_in_the_box_runs_and_solves_nothing(puzzle):
    steps = scoring.steps(scoring.feature(puzzle, "1", puzzle.starter))
    score = scoring.score(puzzle, "1", steps)
    assert not score.solved and score.gain < 0.02


@each(PUZZLES)
def test_a_seed_fixes_its_own_table_and_shares_no_rows_with_the_fresh_ones(puzzle):
    def rows(table):
        return [tuple(row.values()) for row in table]

    own = rows(tables.own(puzzle, "1"))
    assert own == rows(tables.own.__wrapped__(puzzle, "1"))
    for other in (tables.own(puzzle, "2"), tables.fresh(puzzle, "1")[0]):
        assert len(set(own) & set(rows(other))) < 20  # a few coincide where values are few


@each(PUZZLES)
def test_the_texts_describe_the_table_and_link_to_lessons(puzzle):
    assert tables.own(puzzle, "1").alanlar == (*puzzle.fields, puzzle.label)
    assert puzzle.lessons
    assert all((ROOT / "lessons" / f"{name}.py").exists() for name in puzzle.lessons)


def test_the_ids_are_kept_and_the_levels_rise():
    assert " ".join(BY_ID) == "kumes randevu koku panel fidanlik salon ayakkabi asansor kurye"
    levels = [("kolay", "orta", "zor").index(puzzle.level) for puzzle in PUZZLES]
    assert levels == sorted(levels)
