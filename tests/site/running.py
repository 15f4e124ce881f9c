"""Driving a lesson's cells, for the tests of the in-page runtime."""

import json

import pytest
from playwright.sync_api import expect

from tools.console import under_ci

LESSON = "1_1_taban_cizgisi"
KEY = f"uretme-edits-v1:{LESSON}"
SLOW = 600_000  # milliseconds: a cell may measure for minutes on a busy machine
# `expect` would poll, and notice each cell's end up to a second late.
IDLE = """(live, limit) => new Promise((done) => {
    const look = () => live.ariaBusy === "false" && done(true);
    new MutationObserver(look).observe(live, { attributeFilter: ["aria-busy"] });
    setTimeout(done, limit, false);
    look();
})"""


def require_runtime(site):
    if not (site / "_run" / "stamp.txt").exists():
        reason = "Site npm olmadan derlenmiş; sayfada kod çalıştırma sınanamıyor."
        if under_ci():
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


def visit(page, base_url, lesson=LESSON):
    page.goto(f"{base_url}lessons/{lesson}.html")
    return page.locator("main div.cell")


def lesson_cells(page):
    return json.loads(page.text_content("#lesson-data"))["cells"]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def status(cell):
    return cell.locator(".run-status [role=status]")


def write(cell, code):
    button(cell, "Düzenle").click()
    expect(cell.locator(".cm-content")).to_be_focused(timeout=SLOW)
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)
    expect(cell.locator(".cell_input pre")).to_have_text(code)


def finished(cell):
    """Wait for the cell's run to end and return its status line."""
    assert cell.locator(".live").evaluate(IDLE, SLOW), "the cell is still running"
    return status(cell).text_content()


def run(cell, code=None):
    if code is not None:
        write(cell, code)
    cell.locator("button.run").click()
    return finished(cell)
