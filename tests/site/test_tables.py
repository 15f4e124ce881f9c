"""Tables on a phone. The survey judges each page's; these tests use them as a reader does."""

import re

import pytest
from playwright.sync_api import expect

from .accessibility import violations
from .running import button, require_runtime, run, visit
from .survey import DESKTOP, PHONE, table_faults

LESSON = "3_1_oznitelik_uretme"
WIDE = """from uretme_core import Tablo
adlar = ["<b>aday</b>", *(f"katkı {n}" for n in range(1, 13))]
Tablo(adlar, [["oran", *[-0.0017] * 12], ["fark", *[None] * 11, 0.5]], notlar=["Bir uyarı"])"""


def six_features(page):
    return page.locator(".text_html", has_text="Altı öznitelik, birer birer")


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.98)
        expect(part).to_have_css("opacity", "1")


@pytest.fixture
def phone(page, base_url):
    page.set_viewport_size(PHONE)
    visit(page, base_url, LESSON)
    return page


def test_a_command_in_a_table_is_not_broken_at_its_hyphens(phone, base_url):
    phone.goto(base_url + "book/kurulum.html")
    flags = phone.locator("td").get_by_text("--version", exact=True)
    assert flags.evaluate_all("(all) => all.map((f) => f.getClientRects().length)") == [1, 1, 1]


def test_a_row_shows_its_name_and_its_labelled_result(phone):
    row = six_features(phone).get_by_role("row").filter(has_text="esik_25")
    row.scroll_into_view_if_needed()
    name, result = (row.get_by_role("cell", name=x, exact=True) for x in ("esik_25", "−0,0159"))
    in_view(name, result)
    assert "katkı" in result.evaluate("(cell) => getComputedStyle(cell, '::before').content")
    expect(six_features(phone).get_by_role("columnheader", name="katkı")).to_have_count(1)


def test_the_grid_scrolls_by_keyboard_and_keeps_its_names_title_and_notes(phone):
    box = six_features(phone)
    box.evaluate("(box) => box.scrollIntoView()")
    button(box, "Tablo olarak göster").press("Enter")
    expect(box).to_contain_text("yana kaydırın")
    result = box.get_by_text("−0,0159", exact=True)
    expect(result).to_have_css("opacity", "0")
    phone.keyboard.press("Shift+Tab")
    expect(box).to_be_focused()
    box.evaluate("(box) => box.addEventListener('scrollend', () => (window.resting = true))")
    while box.evaluate("(box) => box.scrollWidth - box.clientWidth - box.scrollLeft > 1"):
        before = box.evaluate("(box) => ((window.resting = false), box.scrollLeft)")
        phone.keyboard.press("ArrowRight")
        phone.wait_for_function("resting")
        assert box.evaluate("(box) => box.scrollLeft") > before
    in_view(result, box.get_by_text("esik_25", exact=True), box.locator("caption"))
    in_view(box.get_by_text("Taban çizgisi"), box.get_by_text("yana kaydırın"))
    assert violations(phone, within="[data-layout=scroll]") == []
    button(box, "Satır satır göster").press("Enter")
    expect(box).to_have_attribute("data-layout", "blocks")


def test_the_layout_follows_the_width_and_the_size_of_the_text(phone):
    box = six_features(phone)
    phone.set_viewport_size(DESKTOP)
    expect(box).to_have_attribute("data-layout", "roomy")
    expect(box.get_by_role("button")).to_have_count(0)
    phone.add_style_tag(content="main { width: 600px }")
    assert table_faults(phone) == []
    phone.add_style_tag(content="html { font-size: 24px } main { padding-inline: 32px }")
    expect(box).to_have_attribute("data-layout", "blocks")


def test_a_table_made_by_a_run_fits_too(page, base_url, site):
    require_runtime(site)
    page.set_viewport_size(PHONE)
    cell = visit(page, base_url).first
    run(cell, WIDE)
    expect(button(cell.locator(".live"), "Tablo olarak göster")).to_be_visible()
    expect(cell.locator(".live td").first).to_have_attribute("data-label", "<b>aday</b>")
    assert table_faults(page) == []


@pytest.mark.parametrize("lesson", ["1_1_taban_cizgisi", LESSON, "3_4_zaman_kaymasi"])
def test_without_the_script_nothing_is_cut_and_no_number_is_broken(page, base_url, lesson):
    page.route("**/tables.js*", lambda route: route.abort())
    page.set_viewport_size(PHONE)
    visit(page, base_url, lesson)
    assert page.locator("table").count() > page.locator("[data-layout]").count() == 0
    long_words = r"broken: [^,]* in <table>"
    assert [fault for fault in table_faults(page) if not re.match(long_words, fault)] == []
