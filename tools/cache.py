"""The executed lessons that Sphinx reads, kept in _build/.cache."""

import hashlib
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jupytext
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from nbformat import NotebookNode

from tools.console import ROOT, CommandError, say
from tools.execute import execute_all
from tools.lock import locked
from tools.notebooks import lessons

LOCK = ".build.lock"


def key(root: Path) -> str:
    """A digest of all that outputs depend on, apart from each lesson's own code and self-checks."""
    inputs = [root / "requirements.txt", *(root / "uretme_core").rglob("*")]
    inputs = [path for path in inputs if not path.match("alistirmalar/ders_*.py")]
    notebooks = [*lessons(root), *(root / "lessons").rglob("*.ipynb")]  # the learner's too
    pairs = {path.with_suffix(suffix) for path in notebooks for suffix in (".py", ".ipynb")}
    inputs += set((root / "lessons").rglob("*")) - pairs  # data that lessons may read
    inputs += (root / "book" / "ornek").glob("*")  # and that pages may
    digest = hashlib.sha256(sys.version.encode() + (ROOT / "tools" / "execute.py").read_bytes())
    for path in sorted(inputs):
        name = path.relative_to(root)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            digest.update(ascii(name.parts).encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def checks_key(root: Path, path: Path) -> str:
    """A digest of the self-checks that a notebook imports."""
    names = sorted(set(re.findall(r"\bders_\w+", path.read_text("utf-8"))))
    modules = (root / "uretme_core" / "alistirmalar" / f"{name}.py" for name in names)
    return hashlib.sha256(b"".join(m.read_bytes() for m in modules if m.exists())).hexdigest()


def fill(root: Path, output: Path, paths: Sequence[Path]) -> Path:
    """Execute the notebooks that the cache lacks; return its directory. The caller holds LOCK."""
    directory = output / ".cache" / key(root)
    pending: dict[Path, NotebookNode] = {}
    errors = []
    checks = {path: checks_key(root, path) for path in paths}
    with _opened(directory) as cache:
        for path in paths:
            notebook = jupytext.read(path, fmt="md:myst" if path.suffix == ".md" else None)
            try:
                fresh = cache.match_cache_notebook(notebook).data.get("checks") == checks[path]
            except KeyError:
                fresh = False
            if not fresh:
                pending[path] = notebook
        say(f"Dersler: {len(pending)} çalıştırılacak, {len(paths) - len(pending)} önbellekte.")
        for result in execute_all(pending, root):
            if result.error:
                errors.append(result.error)
            else:
                _put(cache, result.path, result.notebook, checks[result.path])
    if errors:
        raise CommandError("\n".join([*errors, "Site derlenemedi."]))
    return directory


def keep(output: Path, name: str, checks: str, ipynb: Path, notebook: NotebookNode) -> None:
    """Add a lesson that was executed elsewhere while `name` and `checks` were its keys."""
    with locked(output / LOCK), _opened(output / ".cache" / name) as cache:
        _put(cache, ipynb, notebook, checks)


@contextmanager
def _opened(directory: Path) -> Iterator[Any]:
    """The cache in `directory`. Those of other keys are deleted."""
    for other in directory.parent.glob("*"):
        if other != directory:
            shutil.rmtree(other, ignore_errors=True)
    cache = get_cache(directory)
    try:
        yield cache
    finally:
        cache.db.dispose()


def _put(cache: Any, ipynb: Path, notebook: NotebookNode, checks: str) -> None:
    bundle = CacheBundleIn(notebook, str(ipynb), data={"checks": checks})
    cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)
