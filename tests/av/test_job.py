"""The hunt's job, called as the worker calls it."""

import json

import pytest
from kurs_av import report, tables
from kurs_av.puzzles import PUZZLES
from kurs_av.puzzles.fidanlik import PUZZLE as BARREN
from kurs_av.scoring import Score, score
from kurs_runtime.jobs import handle

RATIO = 'satir["tavuk"] / satir["alan"]'
MISFIT = 'abs(satir["numara"] - median(satir["eski_numaralar"]))'
CALLS = 'satir["destek_aramasi"]'


def run(action, puzzle="kumes", seed="1", **more):
    events = []
    request = {"action": action, "puzzle": puzzle, "seed": seed, **more}
    handle("kurs_av.job", json.dumps(request), lambda text: events.append(json.loads(text)))
    assert all(event["kind"] == "progress" for event in events[:-1])
    return events[-1]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_the_first_rows_show_every_field(puzzle):
    event = run("rows", puzzle.id)
    assert all(f">{name}<" in event["html"] for name in (*puzzle.fields, puzzle.label))


def test_a_seed_is_any_short_text():
    assert run("rows", seed=7) == run("rows", seed="7") != run("rows", seed="şube 7")
    assert all("Tohum" in run("rows", seed=seed)["text"] for seed in ("", "x" * 41))
    assert "Böyle bir bulmaca yok" in run("rows", "yok")["text"]


def test_the_picture_is_of_the_readers_own_rows():
    assert "1000 satırın" in run("picture", code=RATIO)["picture"]["caption"]


@pytest.mark.parametrize("code", [RATIO, 'satir["isik"]', "1"])
def test_every_number_in_the_picture_starts_beyond_the_dashed_line(code):
    spec = run("picture", code=code)["picture"]["spec"]
    line, *_, numbers = spec["layer"]
    [at], rows = (spec["datasets"][layer["data"]["name"]] for layer in (line, numbers))
    assert line["mark"]["strokeDash"] and numbers["mark"]["align"] == "left"
    assert all(row["yazi"] and row["x"] >= at["x"] for row in rows)


def test_a_submission_stands_beside_what_the_measurement_promised():
    measured, scored = run("measure", code=RATIO), run("submit", code=RATIO)
    assert measured["verdict"] == "kazanç" and scored["solved"]
    assert measured["gain_text"] in scored["text"][0] and measured["gain_text"] in scored["html"]
    assert scored["share_text"] == f"%{round(100 * scored['share'])}"


def test_a_leak_shows_its_negative_share_and_the_broken_promise():
    scored = run("submit", "ayakkabi", code='satir["destek_aramasi"]')
    assert not scored["solved"] and scored["share_text"].startswith("−%")
    assert "tahmin anında" in scored["text"][1]


@pytest.mark.parametrize(
    "code",
    [
        f"{MISFIT} + {CALLS} / 10",
        f"{MISFIT} * (1 + {CALLS} / 50)",
        f"{MISFIT} + ({CALLS} > 6)",
        f'{MISFIT} + satir["destek" + "_aramasi"] * 1e-6',
        f'{MISFIT} + grup_ortalamasi("destek_aramasi", "indirim")',
        f"str({MISFIT}) + str({CALLS} > 6)",
    ],
)
def test_the_right_idea_with_the_leak_mixed_in_earns_its_share_and_solves_nothing(code):
    scored = run("submit", "ayakkabi", code=code)
    assert scored["share"] >= 0.8 and not scored["solved"]
    assert "sızıntı" in scored["headline"]


def test_naming_the_leak_is_not_using_it():
    assert run("submit", "ayakkabi", code=f"arama = {CALLS}\n{MISFIT}")["solved"]


def test_the_best_possible_gain_is_never_negative():
    lucky = [s for s in (score(BARREN, str(n), None) for n in range(1, 9)) if s.truth < s.before]
    assert lucky and all(s.best == 0 for s in lucky)
    assert "−" not in report.scored(lucky[0], None)["html"]


def test_nothing_helps_can_be_said_anywhere_but_an_empty_box_does_not_say_it():
    wrong, right = run("submit", code=None), run("submit", "fidanlik", code=None)
    assert (wrong["solved"], wrong["share_text"]) == (False, "%0")
    assert (right["solved"], right["share"]) == (True, None)
    assert run("submit", "fidanlik", code="")["kind"] == "error"
    assert not run("submit", "fidanlik", code="0")["solved"]


@pytest.mark.parametrize(
    "code",
    [
        'str(round(satir["tavuk"] / satir["alan"]))',
        f'None if satir["isik"] == 13 and satir["yas"] < 30 else {RATIO}',
        f"{RATIO} * 1e-9",
    ],
)
def test_categories_gaps_and_units_are_handled(code):
    assert run("submit", code=code)["solved"]


@pytest.mark.parametrize("code", ['satir["verim_dustu"]', 'satir["tavuk"] / 0', "satir["])
def test_faulty_code_and_the_label_are_refused_with_their_line(code):
    event = run("submit", code=code)
    assert (event["kind"], event["line"]) == ("error", 1)


@pytest.mark.parametrize("otherwise", ["1 / 0", '"yeni"'])
def test_code_that_fails_only_on_fresh_rows_says_so(otherwise):
    seen = set(tables.own(PUZZLES[0], "1").sutun("sicaklik"))
    code = f'satir["isik"] if satir["sicaklik"] in {seen} else {otherwise}'
    assert run("measure", code=code)["kind"] == "measured"
    event = run("submit", code=code)
    assert event["kind"] == "error" and "taze satırlardan birinde" in event["text"]
    assert "tablonun" not in event["text"]


@pytest.mark.parametrize(
    ("after", "share", "solved"),
    [(0.8, 1.0, True), (0.7592, 0.8, True), (0.758, 0.79, False), (0.55, -0.25, False)],
)
def test_the_share_and_the_rule_for_solved(after, share, solved):
    made = Score(before=0.6, after=after, truth=0.8, findable=True)
    assert (made.share, made.solved) == (share, solved)
