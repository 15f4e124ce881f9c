"""What release 1.0 (7f40f92) offered still works. The v1_ files were made from that commit."""

import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.site.conftest import SITE
from tools import cli

HERE = Path(__file__).parent
PROGRAM = HERE / "v1_program.py"
LINES = (HERE / "v1_names.txt").read_text("utf-8").splitlines()
NAMES = {module: names.split() for module, names in (line.split(":") for line in LINES)}


def python(*arguments, root, cwd):
    env = os.environ | {"PYTHONUTF8": "1", "PYTHONPATH": str(root)}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_program_prints_what_it_printed(root, tmp_path):
    assert python(PROGRAM, root=root, cwd=tmp_path) == (HERE / "v1_output.txt").read_text("utf-8")


def test_the_program_uses_every_public_name():
    public = {*NAMES["uretme_core"], *NAMES["uretme_core.cizim"], *NAMES["uretme_core.kopru"]}
    assert public - set(re.findall(r"\w+", PROGRAM.read_text("utf-8"))) == set()


@pytest.mark.parametrize("module", NAMES)
def test_an_import_path_gives_every_name_that_it_defined(module):
    assert [name for name in NAMES[module] if not hasattr(import_module(module), name)] == []


def test_an_old_path_can_be_the_first_import_and_is_the_module_in_use(root, tmp_path):
    code = (
        "import uretme_core.dosya\nuretme_core.dosya.EN_COK_BAYT = 7\n"
        "from uretme_core.okuma.dosya import EN_COK_BAYT\nprint(EN_COK_BAYT)"
    )
    assert python("-c", code, root=root, cwd=tmp_path) == "7\n"


def test_every_command_is_still_there():
    assert {"derle", "sina", "ac", "lab", "yenile"} <= set(cli.COMMANDS)


def test_every_page_and_download_keeps_its_address():
    addresses = (HERE / "v1_addresses.txt").read_text("utf-8").split()
    assert [address for address in addresses if not (SITE / address).is_file()] == []
