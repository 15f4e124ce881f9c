"""Under the project's own pyproject.toml, ruff, mypy and doctests fail on a planted fault."""

import shutil
import subprocess
import sys
import tomllib

import pytest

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
        ("ruff check", "import os\n" + SOUND, "F401"),
        ("ruff format --check", SOUND.replace("return 2", "return   2"), "ornek.py"),
        ("mypy", SOUND.replace(" -> int", ""), "no-untyped-def"),
        ("pytest", SOUND.replace("return 2", "return 3"), "Expected"),
    ],
    ids=["ruff", "format", "mypy", "doctest"],
)
def test_tool_passes_sound_code_and_fails_faulty_code(run, command, faulty, words):
    sound = run(command, SOUND)
    assert sound.returncode == 0, sound.stdout + sound.stderr
    failed = run(command, faulty)
    assert failed.returncode == 1 and words in failed.stdout
