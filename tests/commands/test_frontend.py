import shutil

import pytest

from tests.site.running import require_runtime
from tools import frontend
from tools.build import build
from tools.console import ROOT, CommandError, under_ci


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


@pytest.mark.parametrize(
    ("code", "failed"),
    [("Math.abs(1);", None), ("const unused = 1;", "lint"), ("Math.abs('1');", "types")],
)
def test_eslint_and_tsc_each_find_a_planted_fault(tmp_path, code, failed):
    if not frontend.find_node() and not under_ci():
        pytest.skip(frontend.HOW)
    frontend._prepare(ROOT, "betikler denetlenmedi")
    for name in ("package.json", "package-lock.json", "eslint.config.js", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    try:
        (tmp_path / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    except OSError:  # Windows allows links to few users
        shutil.copytree(ROOT / "node_modules", tmp_path / "node_modules")
    script = tmp_path / "book" / "_app" / "cells" / "planted.js"
    script.parent.mkdir(parents=True)
    script.write_text(code, "utf-8")
    if failed:
        with pytest.raises(CommandError, match=f": {failed}$"):
            frontend.check(tmp_path)
    else:
        frontend.check(tmp_path)
