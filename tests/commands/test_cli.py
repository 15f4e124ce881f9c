import os
import subprocess
import sys
import threading

import pytest

from tools import cli
from tools.console import ROOT, CommandError
from tools.lock import locked
from tools.verify import verify


def python(*arguments, cwd):
    """Run without site-packages, in the C locale."""
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    command = [sys.executable, "-S", *arguments]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def test_help_needs_only_the_standard_library_and_any_directory(tmp_path):
    result = python(ROOT / "kurs.py", "--help", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, cli.HELP + "\n")


def test_an_old_python_is_explained(tmp_path):
    code = "import runpy, sys; sys.version_info = (3, 6); runpy.run_path(sys.argv[1])"
    result = python("-c", code, ROOT / "kurs.py", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("Bu ders için Python 3.11")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sına"], "istediniz: sina"),
        (["derle", "x"], "tanımıyor: x"),
        (["yenile", "-f"], ": -f"),
        (["sina", "3.1", "-x"], "tanımıyor: -x"),
    ],
)
def test_bad_arguments_are_named(arguments, message, capsys):
    assert cli.main(arguments) == 1
    assert message in capsys.readouterr().err


def test_a_command_keeps_its_exit_code(monkeypatch):
    monkeypatch.setattr(cli, "prepare", lambda root: sys.executable)
    monkeypatch.setitem(cli.MODULES, "derle", "no_such_module")
    with pytest.raises(SystemExit, match="1"):
        cli.main(["derle"])


def test_verify_runs_every_step_and_fails_if_one_does(tmp_path, capfd):
    good = {"iyi": ["-c", "print('ran')"]}
    with pytest.raises(CommandError, match=r"denetimler: bozuk$"):
        verify(tmp_path, {"bozuk": ["-c", "raise SystemExit(3)"], **good})
    output = capfd.readouterr().out
    assert all(text in output for text in ("ran", "KALDI  bozuk", "geçti  iyi"))
    verify(tmp_path, good)
    assert "Bütün denetimler geçti" in capfd.readouterr().out


def test_a_step_that_runs_beside_the_others_is_shown_and_can_fail(tmp_path, capfd):
    with pytest.raises(CommandError, match=r"denetimler: yanda$"):
        verify(tmp_path, {"iyi": ["-c", ""]}, {"yanda": ["-c", "raise SystemExit('neden')"]})
    output = capfd.readouterr().out
    assert all(text in output for text in ("neden", "KALDI  yanda", "geçti  iyi"))


def test_a_second_command_waits_for_the_lock(tmp_path):
    entered = threading.Event()

    def second():
        with locked(tmp_path / "lock"):
            entered.set()

    with locked(tmp_path / "lock"):
        threading.Thread(target=second).start()
        assert not entered.wait(0.2)
    assert entered.wait(30)
