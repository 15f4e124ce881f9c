"""The commands and addresses of release 1.0 (7f40f92) still work."""

from pathlib import Path

from tests.site.conftest import SITE
from tools import cli

HERE = Path(__file__).parent


def test_every_command_is_still_there():
    assert {"derle", "sina", "ac", "lab", "yenile"} <= set(cli.COMMANDS)


def test_every_page_and_download_keeps_its_address():
    addresses = (HERE / "v1_addresses.txt").read_text("utf-8").split()
    assert [address for address in addresses if not (SITE / address).is_file()] == []
