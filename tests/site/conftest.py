from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tools.browser import FLAGS, find_browser, why_missing
from tools.console import under_ci

from .hosting import fenced_page, hosted


def site_folder(config):
    return Path(config.getoption("site")).resolve()


@pytest.fixture(scope="session")
def site(pytestconfig):
    folder = site_folder(pytestconfig)
    if not (folder / "index.html").exists():
        pytest.fail(f"Site derlenmemiş: {folder}\nÖnce: python kurs.py derle", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def base_url(site):
    with hosted(site) as url:
        yield url


# Not for the session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    program = find_browser()
    if not program:
        if under_ci():
            pytest.fail(why_missing(), pytrace=False)
        pytest.skip(why_missing())
    # No name resolves, so even a request that no route sees (a preconnect) stays here.
    flags = [*FLAGS, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def page(browser, base_url):
    with fenced_page(browser, base_url) as page:
        yield page
    assert page.outside == []
