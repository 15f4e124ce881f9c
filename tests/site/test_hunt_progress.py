"""The hunt's record: in the menu, on the home page and in the work file."""

import json

import pytest
from kurs_av.puzzles import PUZZLES
from playwright.sync_api import expect

from tools.console import ROOT

from .progress import FIXTURE, add_file, choose_file, faults_on_a_phone, in_menu, store, stored
from .test_work_file import file_with, records, save

KEY = "uretme-hunt-v1:av"
RECORD = json.loads((ROOT / "tests/released/hunt_v1.json").read_text("utf-8"))
SOLVED, BEGUN = RECORD["puzzles"]


@pytest.fixture
def work(page, base_url):
    page.goto(base_url + "book/calismam.html")
    return page


def test_a_solved_puzzle_counts_everywhere_and_travels_in_the_file(work, base_url):
    store(work, {KEY: RECORD})
    content = save(work)
    assert json.loads(content)["records"] == {KEY: RECORD}
    work.evaluate("localStorage.clear()")
    add_file(work, content)
    assert records(work) == {KEY: RECORD}
    add_file(work, FIXTURE)
    assert records(work)[KEY] == RECORD
    count = f"1/{len(PUZZLES)}"
    expect(work.locator(".work-mine .totals")).to_contain_text(f"Çözülen bulmaca {count}")
    work.goto(base_url)
    expect(in_menu(work, "av")).to_have_text(f"{count} bulmaca çözüldü")
    expect(work.locator(".parts li", has_text="Öznitelik Avı")).to_contain_text(count)
    expect(work.locator(".totals")).to_contain_text(f"Çözülen bulmaca {count}")


def test_a_teacher_sees_the_seed_the_help_and_the_code_as_text(work):
    choose_file(work, file_with(records={KEY: RECORD}))
    view = work.locator(".work-file")
    expect(view.locator("summary")).to_contain_text(
        [": 2. yanıtta, 1 ipucuyla çözüldü", ": çözülmedi, çözüme bakıldı"]
    )
    view.locator("summary").first.click()
    expect(view).to_contain_text("tohum 17. Yanıt: Çözdünüz.")
    codes = ["1", "4 # çözen", "2 # <b>kutuda</b>", "3 # rafta", "5 # yarım"]
    expect(view.locator("pre")).to_have_text(codes)
    assert stored(work) == {}
    assert faults_on_a_phone(work) == []


def test_adding_a_file_keeps_the_code_and_tries_of_both_and_only_once(work):
    later = {**SOLVED["tries"][0], "time": 1798540999000, "code": "6"}
    mine = {**SOLVED, "code": "7", "shelved": [], "hints": 3, "revealed": False, "tries": [later]}
    store(work, {KEY: {"version": 1, "puzzles": [mine]}})
    add_file(work, file_with(records={KEY: RECORD}))
    both = {
        "shelved": ["3 # rafta", SOLVED["code"]],
        "revealed": True,
        "tries": [*SOLVED["tries"], later],
    }
    assert records(work) == {KEY: {"version": 1, "puzzles": [mine | both, BEGUN]}}
    assert "zaten var" in add_file(work, file_with(records={KEY: RECORD}))


def test_a_damaged_record_refuses_a_file_but_is_never_dropped_from_the_browser(work):
    wrong_try = {**SOLVED, "tries": [{**SOLVED["tries"][0], "solved": "evet"}]}
    for puzzles in ([wrong_try], [BEGUN, BEGUN], [None]):
        said = choose_file(work, file_with(records={KEY: {"version": 1, "puzzles": puzzles}}))
        assert "“Öznitelik Avı” sayfasının bulmaca kaydı okunamıyor" in said
    store(work, {KEY: '{"version": 1, "puzzles": [{"code": "yarıda'})
    work.reload()
    expect(work.locator(".work-mine pre")).to_contain_text("yarıda")
