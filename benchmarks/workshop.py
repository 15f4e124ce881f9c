"""The Atölye's part of `python -m benchmarks.browser`: one file's times, and a sweep of sizes."""

import json
import sys
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from math import isclose
from typing import Any

from playwright.sync_api import Browser, Page

from .churn import churn_csv

COLUMNS, LABEL = 20, "left"
FEATURES = {"first": 'satir["calls"] / satir["months"]', "later": 'log(satir["months"])'}
TARGETS = (5, 30)  # seconds to the provisional figure and to the verdict; or twice the native time
LONGEST_WAIT = 180  # seconds to a verdict with the logistic model, at the size limit
PATIENCE = 1_800_000
# Timed inside the page, so that Playwright's round trips don't count.
MEASURE = """(button, toTheEnd) => new Promise((resolve, reject) => {
    const [start, marks] = [performance.now(), []];
    const home = document.getElementById("workshop");
    const observer = new MutationObserver(() => {
        const seconds = (performance.now() - start) / 1000;
        const said = button.parentElement.querySelector("[role=status]").textContent;
        if (!marks.length && home.querySelector(".workshop-provisional")) marks.push(seconds);
        if (marks.length && said.startsWith("Bitti")) marks.push(seconds);
        if (/^(Tamamlanamadı|Kodda|Python bek)/.test(said)) reject(new Error(home.innerText));
        if (marks.length < (toTheEnd ? 2 : 1)) return;
        observer.disconnect();
        resolve(marks);
    });
    observer.observe(home, { subtree: true, childList: true, characterData: true });
    button.click();
})"""


@contextmanager
def opened(browser: Browser, url: str, content: bytes) -> Iterator[tuple[Page, float]]:
    """A fresh page with the file read, and the seconds that took, Python's start included."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(url + "book/atolye.html")
        start, problem = time.perf_counter(), page.locator(".table-problem:not(:empty)")
        file: Any = {"name": "churn.csv", "mimeType": "text/csv", "buffer": content}
        page.set_input_files("#atolye-dosya", file)
        page.locator("#atolye-etiket").or_(problem).first.wait_for()
        if not problem.count():
            page.select_option("#atolye-etiket", LABEL)
            page.get_by_text("Tablo hazır.").or_(problem).first.wait_for()
        if problem.count():
            raise ValueError(problem.inner_text())
        seconds = time.perf_counter() - start
        page.locator("#atolye-kod").scroll_into_view_if_needed()
        page.get_by_role("group", name="Öneriler").wait_for()  # the worker is free again
        yield page, seconds


def in_page(page: Page, code: str, model: str, *, to_the_end: bool = True) -> list[float]:
    """Seconds from Ölç to the provisional figure and to the verdict."""
    page.fill("#atolye-kod", code)
    page.select_option("#atolye-model", model)
    return list(page.locator("#workshop button.run").evaluate(MEASURE, to_the_end))


def native(page: Page, content: bytes) -> list[float]:
    """The page's last attempt again, through the worker's own entry point."""
    from kurs_atolye.table import load
    from kurs_runtime.jobs import handle

    [work] = page.evaluate("Object.entries(localStorage).filter(([k]) => k.includes('atolye'))")
    [study] = json.loads(work[1])["studies"]
    attempt, encoded = study["attempts"][-1], b64encode(content).decode()
    load(study["setup"], encoded)  # the page, too, has read the file before Ölç
    request = {key: attempt[key] for key in ("code", "base", "model", "metric", "seed", "time")}
    request |= {"setup": study["setup"], "content": encoded}
    events: dict[str, tuple[float, Any]] = {}

    def note(text: str) -> None:
        event = json.loads(text)
        events.setdefault(event["kind"], (time.perf_counter() - start, event))

    start = time.perf_counter()
    handle("kurs_atolye.workshop", json.dumps(request), note)
    gain = events["result"][1]["attempt"]["gain"]
    if not isclose(gain["mean"], attempt["gain"]["mean"], abs_tol=1e-9):
        sys.exit("The page and native Python give different answers.")
    return [events[kind][0] for kind in ("provisional", "result")]


def attempts(browser: Browser, url: str, rows: int) -> list[float]:
    """Print each model's first and later attempt. Returns the logistic model's first."""
    content, times = churn_csv(rows), {}
    with opened(browser, url, content) as (page, reading):
        print(f"\n{rows:,} rows, {COLUMNS} columns, AUC; read in {reading:.1f} s")
        print(f"{'':17}{'provisional: page, native':>29}{'verdict: page, native':>29}")
        for model in ("agac", "lojistik"):
            for which, code in FEATURES.items():
                times[model, which] = in_page(page, code, model)
                cells = (
                    f"{own:.1f} s {peer:5.1f} s {'MISSED' if own > max(most, 2 * peer) else 'met'}"
                    for own, peer, most in zip(times[model, which], native(page, content), TARGETS)
                )
                print(f"{model:9}{which:8}" + "".join(f"{c:>29}" for c in cells), flush=True)
    return times["lojistik", "first"]


def sweep(browser: Browser, url: str, sizes: list[int], ratio: float, *, full: bool) -> None:
    """A first attempt with the logistic model. Unless `full`, only the smallest size is finished.

    `ratio` is the verdict's time over the provisional figure's, as `attempts` measured them.
    """
    print("\nSize sweep, logistic model, first attempt")
    limit = ""
    for rows in sorted(sizes):
        content, finish = churn_csv(rows), full or rows == min(sizes)
        size = f"{rows:>7,} rows {len(content) / 2**20:4.1f} MB"
        try:
            with opened(browser, url, content) as (page, reading):
                first, *last = in_page(page, FEATURES["first"], "lojistik", to_the_end=finish)
        except ValueError as refusal:
            print(f"{size}  refused: {refusal}")
            break
        measured = f", measured {last[0]:.1f} s" if finish else ""
        scale = LONGEST_WAIT / (last[0] if finish else first * ratio)
        limit = f"{round(rows * scale, -3):,.0f} rows, {len(content) * scale / 2**20:.1f} MB"
        print(
            f"{size}  read {reading:5.1f} s  provisional {first:5.1f} s  "
            f"verdict: estimated {first * ratio:.1f} s{measured}",
            flush=True,
        )
    if limit:
        print(f"At the last size's rate, a verdict takes {LONGEST_WAIT} s at about {limit}.")
