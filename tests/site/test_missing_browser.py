import os
import subprocess
import sys

import pytest

from tools.browser import FIREFOX_SETTING, SETTING, find_browser
from tools.console import CommandError
from tools.verify import verify


@pytest.fixture
def no_browser(monkeypatch, tmp_path):
    for setting in (SETTING, FIREFOX_SETTING):
        monkeypatch.setenv(setting, str(tmp_path / "yok"))
    monkeypatch.delenv("CI", raising=False)


def test_sina_says_what_it_skipped_and_how_to_get_a_browser(no_browser, tmp_path, capfd):
    verify(tmp_path, {})
    output = capfd.readouterr().out
    assert all(x in output for x in ("ATLANDI  Tarayıcı testleri", "install chromium", SETTING))
    assert output.endswith("tarayıcı testleri atlandı.\n")


def test_sina_fails_under_ci(no_browser, tmp_path, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(CommandError, match="Tarayıcı testleri"):
        verify(tmp_path, {})


def test_a_missing_firefox_is_named_and_fails_under_ci(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv(FIREFOX_SETTING, str(tmp_path / "yok"))
    monkeypatch.delenv("CI", raising=False)
    verify(tmp_path, {})
    output = capfd.readouterr().out
    assert "ATLANDI  Firefox testi" in output and "install firefox-esr" in output
    monkeypatch.setenv("CI", "true")
    with pytest.raises(CommandError, match="Firefox testi"):
        verify(tmp_path, {})


@pytest.mark.parametrize(("ci", "code", "outcome"), [("", 0, "2 skipped"), ("true", 1, "2 errors")])
def test_pytest_skips_but_fails_under_ci(no_browser, root, ci, code, outcome):
    test = "tests/site/test_detectors.py::test_a_sound_page_passes"
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", test]
    command.append("tests/site/test_firefox.py")
    result = subprocess.run(command, cwd=root, env=os.environ | {"CI": ci}, capture_output=True)
    assert result.returncode == code
    assert outcome.encode() in result.stdout


@pytest.mark.parametrize(
    ("variable", "program"),
    [
        ("PATH", "google-chrome.exe" if os.name == "nt" else "google-chrome"),
        ("PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"),
    ],
)
def test_a_browser_is_found_unless_the_setting_names_another(tmp_path, variable, program):
    file = tmp_path / program
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o755)
    environ = {variable: str(tmp_path)}
    assert file.samefile(find_browser(environ))
    assert find_browser({SETTING: str(file)}) == str(file)
    assert find_browser(environ | {SETTING: str(tmp_path / "yok")}) is None
