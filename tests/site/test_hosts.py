"""The runtime starts on ordinary hosts. Where it cannot, the page names the cause."""

import mimetypes
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.serve import make_server

from .hosting import Handler, hosted, running
from .running import SLOW, button, require_runtime, run, status, visit
from .tabs import fenced_page

# Debian's nginx knows .wasm as well; releases before 1.21 do not.
NGINX = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "application/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}


@pytest.fixture(autouse=True)
def runtime(site):
    require_runtime(site)


@pytest.fixture
def cell_on(browser, site):
    """A lesson's first cell, on a host with these types, and this policy on every response."""

    @contextmanager
    def open_cell(types=NGINX, policy=None):
        class Host(Handler):
            def guess_type(self, path):
                return types.get(Path(path).suffix, "application/octet-stream")

            def end_headers(self):
                if policy:
                    self.send_header("Content-Security-Policy", policy)
                super().end_headers()

        with hosted(site, Host) as url, fenced_page(browser, url) as page:
            yield visit(page, url).first

    return open_cell


def computes(cell):
    assert run(cell, "6 * 7") == "Bitti."
    expect(cell.locator(".live")).to_have_text("42")


def test_under_the_types_of_stock_nginx(cell_on):
    with cell_on(NGINX) as cell:
        computes(cell)


def test_under_ac_where_the_system_calls_scripts_plain_text(browser, site, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with running(make_server(site, [])) as server:
        origin = f"http://127.0.0.1:{server.port}"
        with fenced_page(browser, origin) as page:
            computes(visit(page, f"{origin}/").first)


def test_a_wrong_type_is_named(cell_on):
    with cell_on(NGINX | {".js": "text/plain"}) as cell:
        assert "worker.js dosyasını JavaScript olarak değil, “text/plain”" in run(cell)
        button(cell, "Düzenle").click()
        expect(status(cell)).to_contain_text("editor.js dosyasını JavaScript olarak", timeout=SLOW)


@pytest.mark.parametrize("policy", ["script-src 'self'", "worker-src 'none'", "connect-src 'none'"])
def test_a_policy_that_forbids_python_is_named(cell_on, policy):
    with cell_on(policy=policy) as cell:
        assert "Content-Security-Policy" in run(cell)
        expect(button(cell, "Yeniden dene")).to_be_visible()
