"""Fetch a package from the site when it is first imported, so that most readers never load it."""

import sys
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder


class Finder:
    """Asked last, so only while the package is not yet on the path."""

    def __init__(self, pattern: str, fetch: Callable[[str], object]) -> None:
        self.pattern, self.fetch = pattern, fetch

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if not fnmatchcase(name, self.pattern):
            return None
        self.fetch(name)
        invalidate_caches()
        return PathFinder.find_spec(name, path)


def offer(pattern: str, fetch: Callable[[str], object]) -> None:
    """`fetch` puts a package whose name matches the pattern on the path."""
    sys.meta_path.append(Finder(pattern, fetch))
