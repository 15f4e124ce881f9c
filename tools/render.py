"""`jupyter-book build -W --keep-going -n`, with a chosen cache and output directory.

Jupyter Book's command line can set neither. Sphinx and autodoc keep global state, so
tools.build runs this module in a process of its own.
"""

import sys
from pathlib import Path

from jupyter_book.sphinx import build_sphinx


def render(root: Path, site: Path, cache: Path, *stored: Path) -> bool:
    """The notebooks in `stored` are not looked up in the cache; they show their own outputs."""
    sys.path.insert(0, str(root))  # autodoc reads this book's core
    status = build_sphinx(
        root,
        site,
        noconfig=True,
        path_config=root / "_config.yml",
        confoverrides={
            "external_toc_path": (root / "_toc.yml").as_posix(),
            "latex_individualpages": False,
            "nb_execution_cache_path": str(cache),
            "nb_execution_excludepatterns": [p.relative_to(root).as_posix() for p in stored],
            "nb_execution_mode": "cache",
            "nitpicky": True,
        },
        warningiserror=True,
        keep_going=True,
        quiet=True,
    )
    return bool(status == 0)


if __name__ == "__main__":
    sys.exit(0 if render(*map(Path, sys.argv[1:])) else 1)
