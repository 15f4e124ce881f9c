import shutil

import pytest

from tests.site.running import require_runtime
from tools import frontend
from tools.build import build
from tools.console import CommandError


@pytest.fixture
def no_npm(book, monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda n, **k: None if "npm" in n else which(n, **k))
    monkeypatch.delenv("CI", raising=False)
    book.write("package.json", "{}")
    book.write("sayfa.md", "# Sayfa\n\nOkunur.\n")
    book.toc("sayfa")
    return book


def test_without_npm_the_site_is_readable_and_one_line_says_what_is_left_out(no_npm, capfd):
    site = build(no_npm.root)
    (line,) = [line for line in capfd.readouterr().out.splitlines() if "Node.js" in line]
    assert "Çalıştır" in line and "nodejs.org" in line
    assert "Okunur." in no_npm.read("_build/html/sayfa.html")
    assert not (site / "_run").exists()


@pytest.mark.parametrize("action", [build, frontend.check])
def test_without_npm_ci_fails(no_npm, monkeypatch, action):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(CommandError, match="npm bulunamadı"):
        action(no_npm.root)


@pytest.mark.parametrize(("ci", "outcome"), [("", "Skipped"), ("true", "Failed")])
def test_the_runtimes_browser_tests_skip_but_fail_under_ci(tmp_path, monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="npm") as raised:
        require_runtime(tmp_path)
    assert raised.typename == outcome
