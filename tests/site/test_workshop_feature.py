"""The box where a feature is written, as the Atölye shows it."""

import json

import pytest
from kurs_atolye import picture, recipe, table
from playwright.sync_api import expect

from .tabs import fenced_page

PATIENCE = 180_000


@pytest.fixture(scope="module")
def page(browser, base_url):
    with fenced_page(browser, base_url) as page:
        page.goto(base_url + "book/atolye.html")
        page.locator(".feature-box summary", has_text="Alanlar").click()
        expect(press(page, "Oran")).to_be_visible(timeout=PATIENCE)
        yield page
    assert page.outside == []


def press(page, name):
    return page.locator("#workshop").get_by_role("button", name=name, exact=True)


def test_typed_code_comes_back_by_undo_and_by_a_button(page):
    box, back = page.locator(".feature-box textarea"), press(page, "Yazdığım koda dön")
    box.fill("")
    page.keyboard.type("if x:\n1")
    typed = "if x:\n    1"
    press(page, "Oran").click()
    expect(box).to_have_value('satir["ort_tuketim"] / satir["hane"]')
    page.keyboard.press("ControlOrMeta+z")
    expect(box).to_have_value(typed)

    press(page, "Oran").click()
    press(page, "Logaritma").click()
    page.keyboard.type(" + ")
    press(page, 'satir["hane"]').click()
    edited = 'log1p(satir["oynaklik"]) + satir["hane"]'
    expect(box).to_have_value(edited)
    press(page, "Oran").click()
    for code in (edited, typed, edited):
        back.click()
        expect(box).to_have_value(code)


def test_a_fault_is_shown_as_text_with_its_line(page):
    line = 'log(satir["sifir_okuma"])  # <b>kalın</b>'
    page.locator(".feature-box textarea").fill(f"x = 1\n{line}")
    press(page, "Çiz").click()
    problem = page.locator(".feature-error")
    expect(problem).to_contain_text("Kodun 2. satırı, tablonun 1. satırı", timeout=PATIENCE)
    expect(problem).to_contain_text("log1p(x)")
    expect(problem.locator("pre")).to_have_text(line)


def test_the_picture_is_the_native_one_and_carries_the_leak_warning(page):
    code = 'len(satir["notlar"]) - grup_ortalamasi("hane", "bolge_ad") // 1'
    loaded = table.load(table.course_setup("aboneler"))
    native = picture.picture(recipe.choosing_rows(loaded), *recipe.features(loaded, [code]))
    page.locator(".feature-box textarea").fill(code)
    press(page, "Çiz").click()
    plot = page.locator(".feature-picture [role=img]").first
    expect(plot).to_have_accessible_name(native["description"], timeout=PATIENCE)
    assert json.loads(page.locator(".feature-picture .chart").get_attribute("data-spec")) == native
    expect(page.locator(".feature-warning")).to_contain_text("denetimden sonra")
    expect(page.locator(".feature-error")).to_be_empty()
