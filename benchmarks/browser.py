"""The in-page runtime beside native Python: `python -m benchmarks.browser [SITE]`."""

import argparse
import json
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.site.hosting import hosted
from tools.browser import FLAGS, find_browser, why_missing
from tools.console import ROOT

ROUNDS = 5
TARGET = 4
FEATURE = 'satir["ort_tuketim"] / satir["hane"]'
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


def click(button: Locator, selector: str, pattern: str) -> float:
    """Seconds from the click until an element's text matches the pattern."""
    return float(button.evaluate(CLICK, [selector, pattern]))


def workshop(browser: Browser, url: str) -> Page:
    page = browser.new_page()
    page.goto(url + "book/atolye.html")
    page.fill("#workshop textarea", FEATURE)
    return page


def in_page(page: Page) -> float:
    return click(page.locator("#workshop button.run"), STATUS, "^Bitti")


def native() -> tuple[float, str]:
    """The worker's own entry point, and the verdict that it gives."""
    from kurs_runtime.jobs import handle

    events: list[str] = []
    request = {"code": FEATURE, "model": "agac", "metric": "dogruluk", "earlier": []}
    start = time.perf_counter()
    handle("kurs_atolye.workshop", json.dumps(request), events.append)
    return time.perf_counter() - start, json.loads(events[-1])["verdict"]["text"]


def first_output(browser: Browser, url: str) -> float:
    """A new context has an empty cache. The cell is the first that shows something."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url + LESSON)
        button = page.locator("div.cell:has(.cell_output .output) button.run").first
        return click(button, ".live .output:not(.problem)", r"\S")


def stopping(page: Page) -> tuple[float, float]:
    """From Durdur in an endless loop to its message, and to the closing of the worker."""
    run = page.locator("#workshop button.run")
    page.fill("#workshop textarea", "None")
    click(run, STATUS, "^Ölçülemedi")  # Python is ready
    page.fill("#workshop textarea", "while True: pass\n1")
    run.click()
    page.wait_for_timeout(500)
    with page.workers[-1].expect_event("close"):
        start = time.perf_counter()
        message = click(page.get_by_role("button", name="Durdur"), STATUS, "^Durduruldu")
    return message, time.perf_counter() - start


def summary(seconds: list[float]) -> str:
    low, high = min(seconds) * 1000, max(seconds) * 1000
    return f"{median(seconds) * 1000:.0f} ms ({low:.0f} to {high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", type=Path, default=ROOT / "_build" / "html")
    site = parser.parse_args().site
    if not (site / "_run" / "workshop.js").exists():
        sys.exit(f"{site} has no in-page runtime. Build the site with npm installed.")
    program = find_browser() or sys.exit(why_missing())
    sys.path[:0] = [str(ROOT / "book" / folder) for folder in ("_runtime", "_atolye")]

    with hosted(site) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        print(f"Chromium {browser.version}, Python {sys.version.split()[0]}, {ROUNDS} rounds")
        page = workshop(browser, url)
        in_page(page)  # each side loads its code and makes the table before it is timed
        if native()[1] != page.inner_text(".workshop-verdict"):
            sys.exit("The page and native Python give different answers.")
        pairs = [(in_page(page), native()[0]) for _ in range(ROUNDS)]
        ours, peer = map(list, zip(*pairs))
        print(
            f"50 re-splits: page {summary(ours)}  native {summary(peer)}  "
            f"page/native {median(ours) / median(peer):.2f} (target: at most {TARGET})"
        )
        message, closed = map(list, zip(*(stopping(page) for _ in range(ROUNDS))))
        print(f"Durdur: message {summary(message)}  worker closed {summary(closed)}")
        cold = [first_output(browser, url) for _ in range(ROUNDS)]
        print(f"first click to first output, cold cache, local server: {summary(cold)}")


if __name__ == "__main__":
    main()
