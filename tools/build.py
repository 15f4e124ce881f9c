"""`derle`: execute the lessons whose results are not cached, then write the site afresh."""

import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tools import cache
from tools.console import ROOT, CommandError, exit_code, run, say
from tools.frontend import bundle, precompile
from tools.lock import locked
from tools.notebooks import executed_pages, lessons, pair_difference


def build(
    root: Path, output: Path | None = None, *, finish: Callable[[Path], None] = lambda site: None
) -> Path:
    """Build the book at `root` into `output`/html (by default _build/html), and return that.

    `finish` may add to the new site before it replaces the old.
    """
    root = root.resolve()
    output = (output or root / "_build").resolve()
    site, draft = output / "html", output / ".draft"
    with locked(output / cache.LOCK):
        # Starting from nothing, Sphinx can neither keep a removed page nor forget a warning.
        _remove(draft)
        write_site(root, output, draft / "html", lessons(root))
        finish(draft / "html")
        _remove(site)
        (draft / "html").rename(site)
        _remove(draft)
    say(f"Site hazır: {site}\nAçmak için: python kurs.py ac")
    return site


def write_site(root: Path, output: Path, site: Path, executed: Sequence[Path]) -> None:
    """Write every page, using the cache in `output`, whose lock the caller holds.

    A lesson that is not among `executed` shows its stored outputs. The other pages with code are
    then not executed either, and show none.
    """
    if faults := [fault for py in executed if (fault := pair_difference(py))]:
        raise CommandError("\n".join([*faults, "Eşitlemek için: python kurs.py yenile"]))
    stored = [py.with_suffix(".ipynb") for py in lessons(root) if py not in executed]
    notebooks = [py.with_suffix(".ipynb") for py in executed]
    (stored if stored else notebooks).extend(executed_pages(root))
    directory = cache.fill(root, output, notebooks)
    say("Sayfalar yazılıyor…")
    bundle(root, site)
    if run(sys.executable, "-m", "tools.render", root, site, directory, *stored, cwd=ROOT):
        raise CommandError("Site derlenemedi; nedeni yukarıda. Uyarılar da hata sayılır.")
    precompile(root, site)


def _remove(directory: Path) -> None:
    if directory.exists():
        shutil.rmtree(directory)


if __name__ == "__main__":
    sys.exit(exit_code(lambda: build(ROOT, *map(Path, sys.argv[1:2]))))
