"""Under the project's own pyproject.toml, each tool fails on a planted fault."""

import shutil
import subprocess
import sys
import tomllib

import pytest

from tools.verify import LINT_IMPORTS

SOUND = '''def iki() -> int:
    """İki.

    >>> iki()
    2
    """
    return 2
'''


@pytest.fixture
def run(root, tmp_path):
    """Run a tool with no paths, in a project whose core is one planted module."""
    shutil.copy(root / "pyproject.toml", tmp_path)
    settings = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["tool"]
    for number, name in enumerate([*settings["mypy"]["files"], "tests"]):
        path = tmp_path / name
        path = path if path.suffix == ".py" else path / f"empty_{number}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    (tmp_path / "uretme_core" / "__init__.py").touch()

    def run(command, source):
        (tmp_path / "uretme_core" / "ornek.py").write_text(source, encoding="utf-8")
        command = [sys.executable, "-B", "-m", *command.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")

    return run


@pytest.mark.parametrize(
    ("command", "faulty", "words"),
    [
        ("ruff check", "import os\n" + SOUND, "imported but unused"),
        ("ruff check", "from tools.a import _b\n\nprint(_b)\n", "Private name import `_b`"),
        ("ruff check", "from . import a\n\nprint(a._b)\n", "Private member accessed: `_b`"),
        ("ruff format --check", SOUND.replace("return 2", "return   2"), "ornek.py"),
        ("mypy", SOUND.replace(" -> int", ""), "no-untyped-def"),
        ("pytest", SOUND.replace("return 2", "return 3"), "Expected"),
    ],
    ids=["ruff", "private import", "private member", "format", "mypy", "doctest"],
)
def test_tool_passes_sound_code_and_fails_faulty_code(run, command, faulty, words):
    sound = run(command, SOUND)
    assert sound.returncode == 0, sound.stdout + sound.stderr
    failed = run(command, faulty)
    assert failed.returncode == 1 and words in failed.stdout


def test_import_linter_passes_the_core_and_fails_an_upward_import(root, tmp_path):
    shutil.copy(root / "pyproject.toml", tmp_path)
    core = shutil.copytree(root / "uretme_core", tmp_path / "uretme_core")

    def run():
        command = [sys.executable, "-X", "utf8", "-c", LINT_IMPORTS, "--no-cache"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    sound = run()
    assert sound.returncode == 0, sound.stdout + sound.stderr
    (core / "veri" / "ornek.py").write_text("from .. import olcum\n")
    failed = run()
    assert failed.returncode == 1
    assert "uretme_core.veri.ornek -> uretme_core.olcum" in failed.stdout
