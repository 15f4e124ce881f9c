"""The page that gives, in full, the licence of everything that the site ships but did not write."""

import json
import re
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

PAGE = "lisanslar"
COPIES = Path(__file__).parents[1] / "licences"
TABLES = "uretme_core/gercek/LISANSLAR.txt"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# The course itself, Pyodide (see COPIES), type declarations and the bundler's own program.
NO_NOTICE = re.compile(r"|node_modules/(pyodide|@types/.*|@esbuild/.*)")
READERS = ("chardet", "openpyxl", "et_xmlfile")  # tools/frontend.py packs them
STATIC_FILES = ("myst-nb", "Pygments", "Sphinx")  # each writes a file into _static


class Notice(NamedTuple):
    name: str
    text: str
    source: str = ""
    language: str = "en"


def _notice(name: str, files: list[Path]) -> Notice:
    texts = [file.read_text("utf-8") for file in sorted(files) if LICENCE_FILE.match(file.name)]
    if not texts:
        raise ExtensionError(f"{name} siteyle dağıtılıyor, ama paketinde lisans metni yok.")
    return Notice(name, "\n".join(texts))


def npm_notice(folder: Path) -> Notice:
    package = json.loads((folder / "package.json").read_text("utf-8"))
    files = [path for path in folder.iterdir() if path.is_file()]
    return _notice(f"{package['name']} {package['version']}", files)


def script_notices(root: Path) -> list[Notice]:
    """All that the scripts depend on, since a package may carry its dependencies inlined."""
    packages = json.loads((root / "package-lock.json").read_text("utf-8"))["packages"]
    notices = [
        npm_notice(root / path)
        for path, entry in packages.items()
        if not (NO_NOTICE.fullmatch(path) or entry.get("dev"))
    ]
    return sorted(set(notices))


def python_notice(name: str) -> Notice:
    package = metadata.distribution(name)
    files = [Path(f.locate()) for f in package.files or [] if f.parts[0].endswith(".dist-info")]
    return _notice(f"{name} {package.version}", files)


def numpy_notice(archive: Path) -> Notice:
    with ZipFile(archive) as opened:
        names = [name for name in opened.namelist() if ".dist-info/licenses/" in name]
        texts = [opened.read(name).decode() for name in names]
    return Notice(names[0].partition(".dist-info")[0].replace("-", " "), "\n".join(texts))


def pyodide_notices() -> list[Notice]:
    parts = tomllib.loads((COPIES / "pyodide.toml").read_text("utf-8"))["part"]
    return [Notice(p["name"], (COPIES / p["file"]).read_text("utf-8"), p["source"]) for p in parts]


def _pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    root, runtime = Path(app.srcdir), Path(app.outdir, "_run")
    groups = {"static": [python_notice(name) for name in STATIC_FILES]}
    if (root / TABLES).exists():
        groups["tables"] = [Notice("Gerçek tablolar", (root / TABLES).read_text("utf-8"), "", "tr")]
    if runtime.exists():
        groups["python"] = [*pyodide_notices(), *map(python_notice, READERS)]
        groups["python"].append(numpy_notice(runtime / "numpy.zip"))
        groups["scripts"] = script_notices(root)
        # Beside the files too, so that a copy of that folder alone keeps them.
        notices = [*groups["python"], *groups["scripts"]]
        texts = [f"{notice.name}\n{notice.source}\n\n{notice.text}" for notice in notices]
        (runtime / "licenses.txt").write_bytes("\n\n".join(texts).encode())
    yield PAGE, {"groups": groups}, "licences.html"


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", _pages)
