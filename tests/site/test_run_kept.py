"""No code is lost to a second tab or a button. None of this starts Python."""

import pytest
from playwright.sync_api import expect

from .running import LESSON, button, require_runtime, visit, write
from .test_run_edits import download, offered, reload_as, restored

DRAFTS = f"uretme-drafts-v1:{LESSON}"
# Readers' browsers hold values like this one. Never change it: it must keep opening.
VERSION_1 = (
    '{"version":1,"edits":[{"original":"a = 1","occurrence":0,"of":1,"code":"a = \'ilk\'"},'
    '{"original":"b = 1","occurrence":0,"of":1,"code":"b = \'ığ\'"},'
    '{"original":"a = 1","occurrence":0,"of":1,"code":"a = \'son\'"}]}'
)
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


@pytest.fixture
def cells(page, base_url, site):
    require_runtime(site)
    return visit(page, base_url)


def drafts(cell):
    return [box.input_value() for box in cell.locator(".drafts textarea").all()]


def test_tabs_follow_each_other(page, cells, base_url):
    write(cells.nth(1), "ilk = 1")  # this tab has an editor open
    others = visit(page.context.new_page(), base_url)
    write(others.nth(1), "ikinci = 2")
    write(others.nth(17), "yanit = 3")
    expect(cells.nth(1).locator(".cm-content")).to_have_text("ikinci = 2")
    expect(cells.nth(17).locator("pre").first).to_have_text("yanit = 3")
    write(cells.first, " ")
    button(cells.first, "Sıfırla").click()
    assert {"ikinci = 2", "yanit = 3"} <= {cell.source for cell in download(page).cells}
    others.page.reload()
    assert restored(others) == {1: "ikinci = 2", 17: "yanit = 3"}


def test_a_tab_that_has_not_heard_yet_overwrites_nothing(page, cells, base_url):
    page.add_init_script(DEAF)
    page.reload()
    write(cells.nth(1), "ilk = 1")
    others = visit(page.context.new_page(), base_url)
    write(others.nth(1), "ikinci = 2")
    write(others.nth(2), "ayri = 3")
    write(cells.nth(1), "ucuncu = 4")
    page.reload()
    assert restored(cells) == {1: "ucuncu = 4", 2: "ayri = 3"}
    assert drafts(cells.nth(1)) == ["ikinci = 2"]


def test_a_reset_can_be_undone_after_a_reload(page, cells):
    cell = cells.nth(17)
    write(cell, "yanit = '<b>ğ</b>'")
    page.reload()
    button(cell, "Sıfırla").click()
    page.reload()
    assert restored(cells) == {}
    write(cell, "yanit = 2")
    cell.locator(".drafts summary").click()
    button(cell, "Hücreye geri koy").click()
    page.reload()
    assert (restored(cells), drafts(cell)) == ({17: "yanit = '<b>ğ</b>'"}, ["yanit = 2"])


def test_the_editors_undo_takes_back_a_reset(page, cells):
    write(cells.first, "kalsin = 1")
    button(cells.first, "Sıfırla").click()
    cells.first.locator(".cm-content").press("ControlOrMeta+z")
    assert restored(cells) == {0: "kalsin = 1"}


def test_version_1_drafts_open_and_deleting_one_can_be_undone(page, cells):
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [DRAFTS, VERSION_1])
    reload_as(page, ["a = 1"])
    assert (drafts(cells.first), offered(page)) == (["a = 'son'", "a = 'ilk'"], ["b = 'ığ'"])
    cells.first.locator(".drafts summary").click()
    button(cells.first, "Bu kodu sil").first.click()
    button(page.locator(".orphans"), "Bu kodu sil").click()
    button(page.locator(".orphans"), "Silmeyi geri al").click()
    reload_as(page, ["a = 1"])
    assert (drafts(cells.first), offered(page)) == (["a = 'ilk'"], ["b = 'ığ'"])


def test_with_storage_full_a_reset_still_offers_the_code_back(page, cells):
    page.evaluate("Storage.prototype.setItem = () => { throw Error(); }; 0")
    write(cells.first, "kalsin = 1")
    button(cells.first, "Sıfırla").click()
    expect(cells.first.get_by_role("alert")).to_contain_text("saklayamadı")
    button(cells.first, "Hücreye geri koy").click()
    assert restored(cells) == {0: "kalsin = 1"}
