"""Taking a quiz. The right answers of the first are c, b, a, c, b."""

import json
import re

import pytest
from playwright.sync_api import expect

from .progress import (
    RECORDS,
    another_tab,
    answer,
    faults_on_a_phone,
    fill_storage,
    in_menu,
    store,
)
from .running import button
from .tabs import fenced_page

ADDRESS = "book/sinav_1.html"
KEY = "uretme-quiz-v1:sinav_1"


@pytest.fixture
def quiz(page, base_url):
    page.goto(base_url + ADDRESS)
    return page


def test_a_quiz_is_explained_scored_kept_and_retaken(quiz):
    explanation = quiz.get_by_text("taban çizgisi de aynı doğruluğu verir")
    expect(explanation).to_be_hidden()
    answer(quiz, "ab")
    expect(explanation).to_be_visible()
    verdicts = ["✗ Yanlış. Doğru yanıt (c).", "✓ Doğru.", "", "", ""]
    expect(quiz.locator(".quiz-verdict")).to_have_text(verdicts)
    quiz.reload()
    expect(quiz.locator(".quiz-verdict")).to_have_text(verdicts)
    expect(in_menu(quiz, "sinav_1")).to_have_text("2/5 soru yanıtlandı")
    answer(quiz, "bca", first=3)
    expect(quiz.locator(".score")).to_have_text("Puanınız: 2/5")
    advice = quiz.locator(".quiz-result li:visible")
    reread = [
        "1.1 Taban Çizgisi › Doğruluğun Gizledikleri (Soru 1)",
        "1.2 Rastlantı › Ortalamaya Ne Kadar Güvenebiliriz? (Soru 3)",
        "1.2 Rastlantı › Karar Kuralı (Soru 5)",
    ]
    expect(advice).to_have_text(reread)

    button(quiz, "Sınavı yeniden çöz").click()
    quiz.reload()
    missed = ["Soru 1: (a) demiştiniz.", "Soru 3: (b) demiştiniz.", "Soru 5: (a) demiştiniz."]
    expect(advice).to_have_text([*missed, *reread])
    answer(quiz, "c")
    assert faults_on_a_phone(quiz) == []
    button(quiz, "Sınavı yeniden çöz").click()
    expect(explanation).to_be_hidden()
    expect(in_menu(quiz, "sinav_1")).to_have_text("✓ puan 2/5")
    answer(quiz, "cbacc")
    expect(in_menu(quiz, "sinav_1")).to_have_text("✓ en iyi puan 4/5")
    quiz.get_by_text("1. denemeniz: 2 doğru, 3 yanlış").click()
    expect(advice).to_have_text([reread[-1], *missed, *reread])
    advice.first.get_by_role("link").click()
    expect(quiz.get_by_role("heading", name="Karar Kuralı")).to_be_in_viewport()


def test_the_keyboard_moves_among_options_without_answering(quiz):
    verdict = quiz.locator("#soru-1 .quiz-verdict")
    button(quiz, "Yanıtla").first.press("Enter")
    expect(verdict).to_have_text("Önce bir seçenek işaretleyin.")
    quiz.get_by_role("radio").first.focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        expect(quiz.locator("#soru-1 details")).to_be_hidden()
        quiz.keyboard.press(key)
    expect(verdict).to_have_text("✓ Doğru.")
    expect(verdict).to_be_focused()


def test_two_tabs_fill_in_one_attempt(quiz):
    tab = another_tab(quiz)
    quiz.locator("#soru-3").get_by_role("radio").first.check()
    answer(tab, "cb")
    expect(quiz.locator("#soru-2 .quiz-verdict")).to_have_text("✓ Doğru.")
    button(quiz.locator("#soru-3"), "Yanıtla").click()
    expect(in_menu(tab, "sinav_1")).to_have_text("3/5 soru yanıtlandı")


def test_an_answer_to_a_question_that_is_gone_counts_for_nothing(quiz):
    first = next(iter(RECORDS[KEY]["attempts"][0]["answers"]))
    store(quiz, {KEY: json.dumps(RECORDS[KEY]).replace(first, "0123456789")})
    quiz.reload()
    expect(quiz.locator("#soru-1 :checked")).to_have_count(0)
    expect(quiz.locator(".score")).to_contain_text("Yanıtlanan soru: 4/5")


def test_with_storage_full_the_quiz_still_scores_and_says_so(quiz):
    fill_storage(quiz)
    answer(quiz, "c")
    expect(quiz.get_by_role("alert")).to_contain_text("yer dolu")
    button(quiz, "Kapat").click()
    answer(quiz, "bacb", first=2)
    expect(quiz.locator(".score")).to_have_text("Puanınız: 5/5")


def test_print_shows_the_options_and_no_answer(quiz):
    store(quiz, RECORDS)
    quiz.reload()
    expect(quiz.locator(".score")).to_have_text("Puanınız: 3/5")
    quiz.emulate_media(media="print")
    expect(quiz.locator(".choices li:visible")).to_have_count(15)
    assert not re.search("✓|✗|doğru yanıt|İlgili ders|Puanınız", quiz.inner_text("main"))


def test_a_quiz_reads_without_scripts(browser, base_url):
    with fenced_page(browser, base_url, java_script_enabled=False) as page:
        page.goto(base_url + ADDRESS)
        assert page.locator(".choices li:visible").count() == 15
        page.locator("#soru-1 summary").click()
        assert "(c) Herkese" in page.inner_text("#soru-1")
