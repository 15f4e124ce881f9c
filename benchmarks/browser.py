"""The in-page runtime beside native Python: `python -m benchmarks.browser [SITE]`."""

import argparse
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.site.hosting import hosted
from tests.site.running import run, visit
from tools.browser import FLAGS, find_browser, why_missing
from tools.console import ROOT

from . import workshop

ROUNDS = 3
LESSON = "lessons/1_1_taban_cizgisi.html"
# Timed inside the page, so that Playwright's round trips don't count.
CLICK = """(button, [selector, pattern]) => new Promise((resolve, reject) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
        const nodes = [...document.querySelectorAll(selector)];
        if (!nodes.some((node) => new RegExp(pattern).test(node.textContent))) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => reject(new Error(`${selector} never showed ${pattern}`)), 180000);
    button.click();
})"""
STATUS = "#workshop [role=status]"
DECODE = """from time import perf_counter
from uretme_core.okuma.metin_dosyasi import metne_cevir
for size in (100, 100, 5_000_000, 50_000_000):
    data = "102157;256,57;Kadın;aylık\\r\\n".encode("cp1254") * (size // 27)
    start = perf_counter()
    print(size, "bytes:", metne_cevir(data, None)[1], round(perf_counter() - start, 2), "s")"""


def click(button: Locator, selector: str, pattern: str) -> float:
    """Seconds from the click until an element's text matches the pattern."""
    return float(button.evaluate(CLICK, [selector, pattern]))


def first_output(browser: Browser, url: str) -> float:
    """A new context has an empty cache. The cell is the first that shows something."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url + LESSON)
        button = page.locator("div.cell:has(.cell_output .output) button.run").first
        return click(button, ".live .output:not(.problem)", r"\S")


def stopping(page: Page) -> tuple[float, float]:
    """From Durdur in an endless loop to its message, and to the closing of the worker."""
    measure = page.locator("#workshop button.run")
    page.fill("#atolye-kod", "None")
    click(measure, STATUS, "^Kodda bir sorun")  # Python is ready
    page.fill("#atolye-kod", "while True: pass\n1")
    measure.click()
    page.wait_for_timeout(500)
    with page.workers[-1].expect_event("close"):
        start = time.perf_counter()
        message = click(page.get_by_role("button", name="Durdur"), STATUS, "^Durduruldu")
    return message, time.perf_counter() - start


def decoding(browser: Browser, url: str) -> str:
    """The first call also fetches chardet and loads its models."""
    with browser.new_context() as context:
        cell = visit(context.new_page(), url).first
        run(cell, DECODE)
        return str(cell.locator(".live").inner_text())


def summary(seconds: list[float]) -> str:
    low, high = min(seconds) * 1000, max(seconds) * 1000
    return f"{median(seconds) * 1000:.0f} ms ({low:.0f} to {high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=ROOT / "_build" / "html")
    parser.add_argument("--rows", type=int, default=7000, help="of the Atölye's file")
    parser.add_argument("--sizes", type=int, nargs="*", default=[14_000, 42_000])
    parser.add_argument("--full", action="store_true", help="wait for every verdict of the sweep")
    given = parser.parse_args()
    site = given.site
    if not (site / "_run" / "workshop.js").exists():
        sys.exit(f"{site} has no in-page runtime. Build the site with npm installed.")
    program = find_browser() or sys.exit(why_missing())
    sys.path[:0] = [str(ROOT / "book" / "_app" / folder) for folder in ("cells", "atolye")]

    with hosted(site) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        print(f"Chromium {browser.version}, Python {sys.version.split()[0]}")
        provisional, verdict = workshop.attempts(browser, url, given.rows)
        workshop.sweep(browser, url, given.sizes, verdict / provisional, full=given.full)
        print(f"\nMedians and ranges of {ROUNDS} rounds")
        page = browser.new_page()
        page.goto(url + "book/atolye.html")
        message, closed = map(list, zip(*(stopping(page) for _ in range(ROUNDS))))
        print(f"Durdur: message {summary(message)}  worker closed {summary(closed)}")
        cold = [first_output(browser, url) for _ in range(ROUNDS)]
        print(f"first click to first output, cold cache, local server: {summary(cold)}")
        print(f"\nFinding the encoding and decoding\n{decoding(browser, url)}")


if __name__ == "__main__":
    main()
