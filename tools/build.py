"""`derle`: execute the lessons whose results are not cached, then write the site afresh."""

import hashlib
import shutil
import sys
from pathlib import Path

import nbformat
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from nbformat import NotebookNode

from tools.console import ROOT, CommandError, exit_code, run, say
from tools.execute import execute_all
from tools.frontend import bundle
from tools.lock import locked
from tools.notebooks import lessons, pair_difference


def build(root: Path, output: Path | None = None) -> Path:
    """Build the book at `root` into `output`/html (by default _build/html), and return that."""
    root = root.resolve()
    output = (output or root / "_build").resolve()
    site, draft = output / "html", output / ".draft"
    with locked(output / ".build.lock"):
        _check_pairs(root)
        cache = _cache_directory(root, output)
        _fill_cache(root, cache)
        say("Sayfalar yazılıyor…")
        # Starting from nothing, Sphinx can neither keep a removed page nor forget a warning.
        _remove(draft)
        bundle(root, draft / "html")
        if run(sys.executable, "-m", "tools.render", root, draft / "html", cache, cwd=ROOT):
            raise CommandError("Site derlenemedi; nedeni yukarıda. Uyarılar da hata sayılır.")
        _remove(site)
        (draft / "html").rename(site)
        _remove(draft)
    say(f"Site hazır: {site}\nAçmak için: python kurs.py ac")
    return site


def _remove(directory: Path) -> None:
    if directory.exists():
        shutil.rmtree(directory)


def _check_pairs(root: Path) -> None:
    faults = [fault for py in lessons(root) if (fault := pair_difference(py))]
    if faults:
        raise CommandError("\n".join([*faults, "Eşitlemek için: python kurs.py yenile"]))


def _cache_directory(root: Path, output: Path) -> Path:
    """A cache named after all that outputs depend on, apart from each lesson's own code."""
    inputs = [root / "requirements.txt", *(root / "uretme_core").rglob("*")]
    pairs = {py.with_suffix(suffix) for py in lessons(root) for suffix in (".py", ".ipynb")}
    inputs += set((root / "lessons").rglob("*")) - pairs  # data that lessons may read
    key = hashlib.sha256(sys.version.encode() + (ROOT / "tools" / "execute.py").read_bytes())
    for path in sorted(inputs):
        name = path.relative_to(root)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            key.update(ascii(name.parts).encode() + hashlib.sha256(path.read_bytes()).digest())
    cache = output / ".cache" / key.hexdigest()[:16]
    for other in cache.parent.glob("*"):
        if other != cache:
            shutil.rmtree(other, ignore_errors=True)
    return cache


def _fill_cache(root: Path, directory: Path) -> None:
    cache = get_cache(directory)
    pending: dict[Path, NotebookNode] = {}
    paths = [py.with_suffix(".ipynb") for py in lessons(root)]
    for path in paths:
        notebook = nbformat.read(path, as_version=4)
        try:
            cache.match_cache_notebook(notebook)
        except KeyError:
            pending[path] = notebook
    say(f"Dersler: {len(pending)} çalıştırılacak, {len(paths) - len(pending)} önbellekte.")
    errors = []
    for result in execute_all(pending, root):
        if result.error:
            errors.append(result.error)
        else:
            bundle = CacheBundleIn(result.notebook, str(result.path))
            cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)
    cache.db.dispose()
    if errors:
        raise CommandError("\n".join([*errors, "Site derlenemedi."]))


if __name__ == "__main__":
    sys.exit(exit_code(lambda: build(ROOT, *map(Path, sys.argv[1:2]))))
