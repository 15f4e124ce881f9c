"""The set-up logic on real virtual environments. A stand-in for pip avoids the network."""

import shutil
import venv

import pytest

from tools import environment
from tools.console import CommandError

PIP = """
import pathlib, sys
site = pathlib.Path(__file__).parent
pins = pathlib.Path("requirements.txt").read_text()
if "offline" in pins:
    sys.exit("no connection")
print("Installing collected packages: paket")
if "full-disk" in pins:
    sys.exit("no space")
(site / "paket.py").touch()
(site / "paket-1.dist-info").mkdir(exist_ok=True)
(site / "paket-1.dist-info/RECORD").write_text("paket.py,,")
"""


@pytest.fixture
def prepare(book, monkeypatch):
    """Prepare a checkout, and return the steps that it took."""
    book.write("pyproject.toml", "[project]\nname = 'x'\n")
    real_call, steps = environment._call, []

    def call(root, *command):
        if "venv" in command:
            steps.append("create")
            venv.create(command[-1])
            site = next(command[-1].rglob("site-packages"))
            (site / "pip.py").write_text(f"if __name__ == '__main__':\n    exec({PIP!r})")
            return 0, ""
        if "-r" in command:
            steps.append("install")
        return real_call(root, *command)

    def run(root=book.root):
        steps.clear()
        assert environment.prepare(root).exists()
        return steps

    monkeypatch.setattr(environment, "_call", call)
    assert run() == ["create", "install"]
    return run


def test_installs_again_only_when_the_pins_or_the_package_change(book, prepare):
    book.write("pyproject.toml", "[project]\nname = 'x'\n[tool.ruff]\n")
    assert prepare() == []
    book.write("requirements.txt", "yeni==1")
    assert prepare() == ["install"]
    book.write("pyproject.toml", "[project]\nname = 'y'\n")
    assert prepare() == ["install"]
    assert prepare() == []


def test_a_hand_made_environment_is_adopted(book, prepare):
    (book.root / ".venv" / environment.RECORD).unlink()
    assert prepare() == ["install"]


def test_an_interrupted_install_starts_over(book, prepare, monkeypatch):
    def interrupt(root):
        raise KeyboardInterrupt

    book.write("requirements.txt", "yeni==1")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(environment, "_install", interrupt)
        prepare()
    assert prepare() == ["create", "install"]


@pytest.mark.parametrize(
    ("fault", "message", "steps"),
    [("offline", "no connection", ["install"]), ("full-disk", "no space", ["create", "install"])],
)
def test_a_failed_install_is_explained_and_retried(book, prepare, fault, message, steps):
    book.write("requirements.txt", fault)
    with pytest.raises(CommandError, match=f"(?s)Kurulum tamamlanamadı.*{message}"):
        prepare()
    book.write("requirements.txt", "")
    assert prepare() == steps


@pytest.mark.parametrize(
    ("output", "words"),
    [
        (
            "ERROR: No matching distribution found for turbohtml==1.16.5",
            "turbohtml==1.16.5 paketinin",
        ),
        ("Retrying after NewConnectionError\nNo matching distribution found for a", "ulaşılamadı"),
        ("Retrying after SSLError\nNo matching distribution found for a", "sertifikası"),
        ("due to an OSError: [Errno 28] No space left on device", "Diskte yer"),
        ("due to an OSError: [Errno 13] Permission denied: 'a'", "yazma izni"),
        ("HINT: this system does not have Windows Long Path support enabled", "yolu çok uzun"),
        ("something else", "bu iletilerde"),
    ],
)
def test_a_failed_install_names_its_cause(output, words):
    assert words in environment.cause(output)


def test_a_moved_checkout_starts_over(book, prepare, tmp_path):
    assert prepare(shutil.move(book.root, tmp_path / "yeni")) == ["create", "install"]


@pytest.mark.parametrize("lost", ["pyvenv.cfg", "pip.py", "paket.py"])
def test_a_broken_environment_starts_over(book, prepare, lost):
    next((book.root / ".venv").rglob(lost)).unlink()
    assert prepare() == ["create", "install"]
