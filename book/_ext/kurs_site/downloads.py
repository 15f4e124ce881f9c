"""What a reader can take away, under indir/: the lessons, the core's wheel and the table."""

import csv
import shutil
import sys
import tempfile
from pathlib import Path

from build import ProjectBuilder
from pyproject_hooks import quiet_subprocess_runner
from sphinx.application import Sphinx

DATA_PAGE = "book/veri"


def copy_lessons(root: Path, names: set[str], target: Path) -> None:
    for name in names:
        if name.startswith("lessons/"):
            for suffix in (".ipynb", ".py"):
                shutil.copy(root / f"{name}{suffix}", target)


def build_wheel(root: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:  # setuptools litters the tree it builds
        shutil.copytree(root / "uretme_core", Path(scratch, "uretme_core"))
        for name in ("pyproject.toml", "README.md"):
            shutil.copy(root / name, scratch)
        ProjectBuilder(scratch, sys.executable, quiet_subprocess_runner).build("wheel", target)


def write_table(path: Path, *, delimiter: str, decimal: str, encoding: str) -> None:
    # The book's own core, which the build has put on the path by now.
    from uretme_core import aboneler
    from uretme_core.abone import EKLER

    def cell(value: object) -> str:
        if isinstance(value, tuple):
            notes = any(isinstance(part, tuple) for part in value)
            return (" | " if notes else " ").join(map(cell, value))
        if isinstance(value, float):
            return repr(value).replace(".", decimal)
        return "" if value is None else str(value)

    table = aboneler(ekler=EKLER)
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerow(table[0])
        writer.writerows(map(cell, row.values()) for row in table)


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    root, target = Path(app.srcdir), Path(app.outdir, "indir")
    target.mkdir(exist_ok=True)
    copy_lessons(root, app.env.found_docs, target)
    if DATA_PAGE in app.env.found_docs:
        build_wheel(root, target)
        write_table(target / "aboneler.csv", delimiter=",", decimal=".", encoding="utf-8")
        # Turkish Excel reads 12.05 as a date, and needs the BOM to see UTF-8.
        write_table(target / "aboneler_excel.csv", delimiter=";", decimal=",", encoding="utf-8-sig")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _write)
