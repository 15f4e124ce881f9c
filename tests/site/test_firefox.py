"""The shortest whole visit, in a second engine. The other tests use Chromium."""

import sys

import pytest

from tools.browser import FIREFOX_SETTING, find_firefox

from .bidi import CONTROL, META, firefox_tab
from .conftest import required
from .running import LESSON, require_runtime

CODE = "from uretme_core import aboneler; 'Iğdır', len(aboneler())"
CELL = "#hucre-1"


@pytest.fixture
def tab(tmp_path):
    with firefox_tab(required(find_firefox(), FIREFOX_SETTING), tmp_path) as tab:
        yield tab


def test_read_edit_run_and_reload(tab, site, base_url):
    require_runtime(site)
    tab.open(f"{base_url}lessons/{LESSON}.html")
    assert tab.text("main h1").startswith("Taban Çizgisi")
    assert tab.text(".cell_output table td")

    tab.click(f"{CELL} button", "Düzenle")
    tab.find(f"{CELL} .cm-content:focus")
    tab.press((META if sys.platform == "darwin" else CONTROL) + "a", *CODE)
    tab.click(f"{CELL} button", "Çalıştır")
    assert tab.text(f"{CELL}:has(.live[aria-busy=false]) [role=status]") == "Bitti."
    assert tab.text(f"{CELL} .live") == "('Iğdır', 1260)"

    tab.reload()
    assert tab.text(f"{CELL} .cell_input pre") == CODE
    assert tab.errors == []
