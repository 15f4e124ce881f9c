"""Nothing of another's is shipped without its licence."""

import json
import re
import tomllib
from fnmatch import fnmatch
from html import unescape

import pytest
from kurs_site.licences import COPIES, TABLES, npm_notice
from sphinx.errors import ExtensionError

from tools.console import ROOT

from .running import require_runtime

# Whose each kind of shipped file is. None is the course, with any packages that esbuild adds.
OWNERS = {
    "_run/pyodide-*/python_stdlib-*.zip": "CPython",
    "_run/pyodide-*/pyodide*": "Pyodide",
    "_run/reveal.*": "reveal.js",
    "_run/chardet.zip": "chardet",
    "_run/numpy.zip": "numpy",
    "_run/openpyxl.zip": "openpyxl",
    "_run/et_xmlfile.zip": "et_xmlfile",
    "_run/uretme_core.gercek.tablolar.*.zip": "Gerçek tablolar",
    "_static/mystnb.*.css": "myst-nb",
    "_static/pygments.css": "Pygments",
    "_static/translations.js": "Sphinx",
    "_run/uretme_core.zip": None,
    "_run/*.txt": None,
    "_static/progress.js": None,
    "indir/uretme_core-*.whl": None,
}
GRANT = re.compile(
    r"permission|public domain|redistribution|hereby|licen[cs]ed? under", re.IGNORECASE
)


@pytest.fixture(scope="module")
def notices(site):
    require_runtime(site)
    html = (site / "lisanslar.html").read_text("utf-8")
    found = re.findall(r"<summary lang.*?>(.*?)</summary>.*?<pre.*?>(.*?)</pre>", html, re.DOTALL)
    texts = {name: unescape(text) for name, text in found}
    return texts | {re.sub(r" \d.*", "", name): text for name, text in texts.items()}


def test_every_shipped_file_is_ours_or_has_a_notice(site, notices):
    ours = {path.name for path in ROOT.glob("book/_*/**/*")}
    files = [*site.glob("_run/**/*"), *site.glob("_static/**/*"), *site.glob("indir/*.whl")]
    for name in (file.relative_to(site) for file in files if file.is_file()):
        owners = [owner for kind, owner in OWNERS.items() if fnmatch(name.as_posix(), kind)]
        assert owners or name.name in ours, f"whose is {name}?"
        assert set(owners) - {None} <= set(notices), name


def test_every_package_that_the_scripts_import_or_depend_on_has_its_own_text(notices):
    lock = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("book/_*/**/*.js"))
    imported = set(re.findall(r'from "((?:@[\w-]+/)?\w[\w-]*)[/"]', scripts))
    needed = [f"node_modules/{name}" for name in imported]
    for path in needed:
        (file,) = (ROOT / path).glob("[Ll][Ii][Cc][Ee][Nn]*")
        title = f"{path.rpartition('node_modules/')[2]} {lock[path]['version']}"
        assert notices[title] == file.read_text("utf-8")
        for name in lock[path].get("dependencies", {}):
            nested = f"{path}/node_modules/{name}"
            found = nested if nested in lock else f"node_modules/{name}"
            if found not in needed and not name.startswith("@types/"):
                needed.append(found)
    assert {"node_modules/@codemirror/view", "node_modules/delaunator"} <= set(needed)


def test_each_notice_is_a_whole_licence(site, notices):
    assert [name for name, text in notices.items() if not GRANT.search(text)] == []
    assert notices["Pyodide"].startswith("Mozilla Public License Version 2.0")
    assert "Exhibit B" in notices["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices["CPython"]
    assert notices["Gerçek tablolar"] == (ROOT / TABLES).read_text("utf-8")
    assert {file.read_text("utf-8") for file in COPIES.glob("*.txt")} <= set(notices.values())
    assert notices["Pyodide"] in (site / "_run" / "licenses.txt").read_text("utf-8")


def test_the_copied_texts_are_for_the_versions_that_ship(site, notices):
    version = tomllib.loads((COPIES / "pyodide.toml").read_text("utf-8"))["version"]
    lock = (site / "_run" / f"pyodide-{version}" / "pyodide-lock.json").read_text("utf-8")
    html = (site / "lisanslar.html").read_text("utf-8")
    assert f'href="https://github.com/pyodide/pyodide/tree/{version}"' in html
    assert f">CPython {json.loads(lock)['info']['python']}<" in html


def test_a_package_without_a_licence_stops_the_build(tmp_path):
    (tmp_path / "package.json").write_text('{"name": "adsiz", "version": "1.0.0"}')
    with pytest.raises(ExtensionError, match=r"adsiz 1\.0\.0 .* lisans metni yok"):
        npm_notice(tmp_path)


def test_every_page_links_to_the_licences(site):
    for page in set(site.rglob("*.html")) - {site / "404.html", site / "lisanslar.html"}:
        footer = page.read_text("utf-8").rpartition("<footer")[2]
        (link,) = re.findall(r'href="([^"]*)">Lisanslar<', footer)
        assert (page.parent / link).resolve() == site / "lisanslar.html"
