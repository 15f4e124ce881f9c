"""The whole course as one archive under indir/. The same sources give the same bytes."""

import os
import shutil
import subprocess
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sphinx.application import Sphinx

NAME = "uretme-dersi"
SET_UP_PAGE = "book/kurulum"
LIST = "DOSYALAR.txt"  # only in the archive, where it stands in for git's index
UNIX = 3
FOLDERS = ".ci .github benchmarks book docs lessons tests tools uretme_core"
FILES = "*.js *.json *.md *.py *.toml *.txt *.yml .gitattributes .gitignore .npmrc"
PLACES = [*FILES.split(), *(f"{folder}/**/*" for folder in FOLDERS.split())]


def _tracked(root: Path) -> list[str]:
    if not ((root / ".git").exists() and shutil.which("git")):
        return []
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=root, capture_output=True).stdout
    return [os.fsdecode(name) for name in listed.split(b"\0") if name]


def _listed(root: Path) -> list[str]:
    return (root / LIST).read_text("utf-8").splitlines() if (root / LIST).exists() else []


def _declared(root: Path) -> list[str]:
    """For a copy with neither git nor the list: the usual places, less what .gitignore names."""
    paths = [path for pattern in PLACES for path in root.glob(pattern)]
    ignored = [line.strip("/") for line in (root / ".gitignore").read_text("utf-8").splitlines()]
    return [
        name.as_posix()
        for name in (path.relative_to(root) for path in paths)
        if not any(fnmatch(part, pattern) for part in name.parts for pattern in ignored)
    ]


def own_files(root: Path, pages: Iterable[Path]) -> list[str]:
    """The project's files, and the sources of any page that has been added to the book since."""
    names = set(_tracked(root) or _listed(root) or _declared(root))
    for page in pages:
        sources = [page, page.with_suffix(".py")] if page.suffix == ".ipynb" else [page]
        names.update(source.relative_to(root).as_posix() for source in sources)
    return sorted(name for name in names - {LIST} if (root / name).is_file())


def write_archive(root: Path, pages: Iterable[Path], path: Path) -> None:
    contents = {name: (root / name).read_bytes() for name in own_files(root, pages)}
    contents[LIST] = "".join(f"{name}\n" for name in contents).encode()
    with ZipFile(path, "w") as archive:
        for name, content in contents.items():
            entry = ZipInfo(f"{NAME}/{name}")  # undated
            entry.create_system = UNIX
            # Not the file's own mode, which Windows and some unpackers lose.
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)


def _write(app: Sphinx, error: Exception | None) -> None:
    if not error and app.builder.format == "html" and SET_UP_PAGE in app.env.found_docs:
        path = Path(app.outdir, "indir", f"{NAME}.zip")
        path.parent.mkdir(exist_ok=True)
        write_archive(Path(app.srcdir), map(Path, map(app.env.doc2path, app.env.found_docs)), path)


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _write)
