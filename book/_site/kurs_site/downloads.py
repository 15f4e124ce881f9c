"""What a reader can take away, under indir/: the lessons, the core's wheel and the table."""

import csv
import re
import shutil
import sys
import tempfile
from pathlib import Path

import jupytext
from build import ProjectBuilder
from pyproject_hooks import quiet_subprocess_runner
from sphinx.application import Sphinx

DATA_PAGE = "book/veri"
# A Markdown link that names no scheme and does not stay on its page. Code spans are matched first.
LOCAL_LINK = re.compile(r"((`+).*?\2)|(?<!!)\[([^\[\]]+)\]\((?![a-z]+:|#)[^()\s]+\)", re.DOTALL)


def unlink(markdown: str) -> str:
    """Make plain text of links to other pages, which a downloaded file has not got beside it."""
    return LOCAL_LINK.sub(lambda found: found[1] or found[3], markdown)


def copy_lessons(root: Path, names: set[str], target: Path) -> None:
    for name in names:
        if name.startswith("lessons/"):
            for suffix, form in ((".ipynb", "ipynb"), (".py", "py:percent")):
                source = root / f"{name}{suffix}"
                notebook = jupytext.read(source)
                for cell in notebook.cells:
                    if cell.cell_type == "markdown":
                        cell.source = unlink(cell.source)
                text = jupytext.writes(notebook, form).rstrip("\n") + "\n"
                (target / source.name).write_bytes(text.encode())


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
