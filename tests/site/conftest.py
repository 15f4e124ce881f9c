import os
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tools.browser import FLAGS, SETTING, find_browser, why_missing
from tools.console import ROOT, under_ci

from .hosting import hosted
from .tabs import fenced_page, idle

SITE = Path(os.environ.get("KURS_SITE") or ROOT / "_build" / "html").resolve()
# Even headless, Chromium renders the address bar's menus for each context, which doubles its cost.
# It also starts a spare renderer, which a context with one page never uses, and a new frame at
# each navigation.
UNUSED = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    "RenderDocument",
]
# V8 optimises on a spare core, and the tests leave none. Most end too soon to gain by it, so it
# skips JavaScript, and waits until a function of Python's WebAssembly has run for long.
LATE_OPTIMISER = "--js-flags=--no-maglev --no-opt --wasm-tiering-budget=1000000000"
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]  # one is emulated otherwise


@pytest.fixture(scope="session")
def site():
    if not (SITE / "index.html").exists():
        pytest.fail(f"Site derlenmemiş: {SITE}\nÖnce: python kurs.py derle", pytrace=False)
    return SITE


@pytest.fixture(scope="session")
def base_url(site):
    with hosted(site) as url:
        yield url


def required(program, setting):
    if not program:
        if under_ci():
            pytest.fail(why_missing(setting), pytrace=False)
        pytest.skip(why_missing(setting))
    return program


# Not for the session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    program = required(find_browser(), SETTING)
    # No name resolves, so even a request that no route sees (a preconnect) stays here.
    flags = [*FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    flags += [LATE_OPTIMISER, *NO_GPU]
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=program)
        # Only the last --disable-features counts, so Playwright's own list is read and extended.
        with launch(args=flags) as plain:
            started = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = [*re.findall(r"--disable-features=([\w,]+)", started), *UNUSED]
        yield launch(args=[*flags, f"--disable-features={','.join(disabled)}"])
    idle.clear()


@pytest.fixture
def page(browser, base_url):
    with fenced_page(browser, base_url) as page:
        yield page
    assert page.outside == []
