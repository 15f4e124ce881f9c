"""Saving all of a learner's work as a file, looking into one, and adding it to what is there."""

import json

import pytest
from playwright.sync_api import expect

from .progress import (
    FIXTURE,
    RECORDS,
    add_file,
    choose_file,
    faults_on_a_phone,
    fill_storage,
    store,
    stored,
)
from .running import KEY as EDITS
from .running import LESSON, button, require_runtime, visit

DRAFTS, QUIZ = f"uretme-drafts-v1:{LESSON}", "uretme-quiz-v1:sinav_1"
[EDIT], [DRAFT] = RECORDS[EDITS]["edits"], RECORDS[DRAFTS]["edits"]
[ATTEMPT] = RECORDS[QUIZ]["attempts"]


@pytest.fixture
def work(page, base_url):
    page.goto(base_url + "book/calismam.html")
    return page


def records(page):
    return {key: json.loads(text) for key, text in stored(page).items()}


def file_with(**fields):
    return json.dumps(json.loads(FIXTURE) | fields).encode()


def save(page):
    with page.expect_download() as download:
        button(page, "Dosyaya kaydet").click()
    return download.value.path().read_bytes()


def test_version_1_loads_as_it_is_or_as_windows_saves_it(work):
    for content in (FIXTURE, b"\xef\xbb\xbf" + FIXTURE.replace(b"\n", b"\r\n")):
        work.evaluate("localStorage.clear()")
        assert add_file(work, content) == "Dosyadaki çalışma sizinkine eklendi."
        assert records(work) == RECORDS
    expect(work.locator(".work-mine")).to_contain_text("✓ puan 3/5")


def test_a_saved_file_holds_all_work_even_damaged_code_and_loads_again(work, root):
    released = json.loads((root / "tests/released/v1_edits.json").read_text("utf-8"))
    broken = "uretme-edits-v1:eski_ders"
    store(work, {**RECORDS, EDITS: released, broken: '{"versi', "uretme-gorunum": "dark"})
    work.get_by_label("Adınız").fill("Öğrenci 7")
    content = save(work)
    whole = {"version": 1, "edits": [{"original": "", "occurrence": 0, "of": 0, "code": '{"versi'}]}
    expected = {**RECORDS, EDITS: released, broken: whole}
    assert json.loads(content)["records"] == expected
    assert "zaten var" in add_file(work, content)
    expect(work.locator(".work-file h3")).to_contain_text("Öğrenci 7")
    work.evaluate("localStorage.clear()")
    add_file(work, content)
    assert records(work) == expected


def test_loading_loses_nothing_and_loading_again_adds_nothing(work, site, base_url):
    mine = {**EDIT, "code": "yanit = 'benim'"}
    question, other = list(ATTEMPT["answers"])[:2]
    attempt = {**ATTEMPT, "answers": {question: ATTEMPT["answers"][other]}}
    solved, read = f"uretme-solved-v1:{LESSON}", "uretme-read-v1:1_2_rastlanti"
    here = {
        EDITS: {"version": 1, "edits": [mine]},
        QUIZ: {"version": 1, "attempts": [attempt]},
        solved: {"version": 1, "exercises": ["benim"]},
        read: {"version": 1, "paragraphs": ["benim"], "percent": 90, "done": True},
    }
    store(work, here)
    assert "1 hücrede" in add_file(work, FIXTURE)
    assert records(work) == RECORDS | here | {
        DRAFTS: {"version": 1, "edits": [DRAFT, EDIT]},
        QUIZ: {"version": 1, "attempts": [ATTEMPT, attempt]},
        solved: {"version": 1, "exercises": ["benim", *RECORDS[solved]["exercises"]]},
        read: here[read] | {"paragraphs": ["benim", *RECORDS[read]["paragraphs"]]},
    }
    once = stored(work)
    assert "zaten var" in add_file(work, FIXTURE)
    assert stored(work) == once

    require_runtime(site)
    visit(work, base_url)
    cell = work.locator(".tag_alistirma").first
    expect(cell.locator(".cell_input pre")).to_have_text(mine["code"])
    expect(cell.locator(".drafts textarea").first).to_have_value(EDIT["code"])


def test_a_quiz_that_went_on_elsewhere_goes_on_here(work):
    begun = {**ATTEMPT, "answers": dict(list(ATTEMPT["answers"].items())[:2])}
    store(work, {QUIZ: {"version": 1, "attempts": [begun]}})
    later = {"version": 1, "attempts": [ATTEMPT, {**begun, "started": ATTEMPT["started"] + 1}]}
    add_file(work, file_with(records={QUIZ: later}))
    assert records(work) == {QUIZ: later}


def test_a_teacher_sees_scores_and_code_as_text_and_keeps_none_of_it(work):
    choose_file(work, FIXTURE)
    view = work.locator(".work-file")
    expect(view.locator("h3")).to_have_text("Dosyadaki çalışma: Öğrenci <b>7</b>")
    expect(view).to_contain_text("3 doğru, 2 yanlış. Yanlışlar: Soru 2, Soru 5.")
    view.get_by_text("Yazılan kod (1)").click()
    assert view.locator("details[open] p").inner_text() == "Alıştırma 1: Kâğıt Üzerinde Gini"
    assert view.locator("pre:visible").inner_text() == EDIT["code"]
    assert faults_on_a_phone(work) == []
    button(work, "Dosyayı kapat").click()
    expect(view).to_have_count(0)
    assert stored(work) == {}


def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(work, tmp_path):
    large = tmp_path / "c.json"
    large.write_bytes(FIXTURE.ljust(20 * 2**20 + 1))
    store(work, {EDITS: RECORDS[EDITS]})
    before = stored(work)
    for content, reason in [
        (b"\r\n", "Dosya boş"),
        (b"ad;puan\n", "çalışma dosyası değil"),
        (b"null", "çalışma dosyası değil"),
        (b'{"cells": [], "nbformat": 4}', "çalışma dosyası değil"),
        (FIXTURE.decode().encode("cp1254"), "UTF-8 metni değil"),
        (FIXTURE[:-40], "yarım kalmış"),
        (file_with(version=2), "daha yeni bir sürümüyle"),
        (file_with(records={**RECORDS, "uretme-quiz-v2:sinav_2": {}}), "daha yeni bir sürümüyle"),
        (file_with(version="1"), "sürüm numarası"),
        (file_with(saved="dün"), "tarihi"),
        (file_with(records=[]), "kayıtları okunamıyor"),
        (file_with(records={"uretme-gorunum": "dark"}), "bir kayıt adı değil"),
        (FIXTURE.replace(b'"percent": 40', b'"percent": 400'), "Rastlantı” sayfasının okuma kaydı"),
        (FIXTURE.replace(b'"yanit = 0.48"', b"null"), "eski kod kaydı"),
        (large, "en çok 20 MB"),
    ]:
        assert reason in choose_file(work, content)
        assert button(work, "Çalışmama ekle").count() == 0
    assert stored(work) == before


def test_work_of_a_later_kind_is_reported_and_the_rest_loads(work):
    add_file(work, file_with(records={**RECORDS, "uretme-puzzle-v1:ilk": {"version": 1}}))
    expect(work.locator(".work-file")).to_contain_text("tanımadığı türden 1 kayıt")
    assert records(work) == RECORDS


def test_a_file_that_only_partly_fits_changes_nothing(work):
    store(work, {DRAFTS: {"version": 1, "edits": [{**DRAFT, "code": "benim"}]}})
    fill_storage(work, spare=450)
    before = stored(work)
    assert "yer dolu" in add_file(work, FIXTURE)
    assert stored(work) == before
