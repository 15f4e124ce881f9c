"""The library's surface: what the reference page lists, lessons import, and an import loads."""

import re
import subprocess
import sys

import pytest

import uretme_core
from tools.console import ROOT
from tools.notebooks import lessons

PAGE = (ROOT / "book" / "basvuru.md").read_text("utf-8")
LISTED = re.findall(r"auto(?:function|class|module):: uretme_core\.([\w.]+)", PAGE)
IMPORT = re.compile(r"from uretme_core\.?([\w.]*) import (\([^)]*|[\w, ]+)")


def test_the_reference_page_lists_exactly_the_public_names():
    names = [
        name for name in LISTED if "." not in name and name not in ("gercek", "kopru", "sekil")
    ]
    assert sorted(names) == sorted(uretme_core.__all__)


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_a_lesson_imports_only_documented_names_and_its_own_self_checks(py):
    own = f"alistirmalar.ders_{py.stem[:3]}"
    imported = {
        f"{module}.{name}".lstrip(".")
        for module, names in IMPORT.findall(py.read_text("utf-8"))
        for name in re.findall(r"\w+", names)
        if module != own
    }
    assert imported and imported - set(LISTED) == set()


def test_an_import_loads_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import uretme_core; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"uretme_core"}
