"""The hunt's job, called as the worker calls it."""

import json

import pytest
from kurs_av import tables
from kurs_av.puzzles import PUZZLES
from kurs_av.scoring import Score
from kurs_runtime.jobs import handle

RATIO = 'satir["tavuk"] / satir["alan"]'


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


def test_a_submission_stands_beside_what_the_measurement_promised():
    measured, scored = run("measure", code=RATIO), run("submit", code=RATIO)
    assert measured["verdict"] == "kazanç" and scored["solved"]
    assert measured["gain_text"] in scored["text"][0] and measured["gain_text"] in scored["html"]
    assert scored["share_text"] == f"%{round(100 * scored['share'])}"


def test_a_leak_shows_its_negative_share_and_the_broken_promise():
    scored = run("submit", "ayakkabi", code='satir["destek_aramasi"]')
    assert not scored["solved"] and scored["share_text"].startswith("−%")
    assert "tahmin anında" in scored["text"][0]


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
    score = Score(before=0.6, after=after, truth=0.8, findable=True)
    assert (score.share, score.solved) == (share, solved)
