"""Fetch a library from the site when it is first imported, so that most readers never load it."""

import sys
from collections.abc import Callable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder


class Finder:
    """Asked last, so only while the library is not yet on the path."""

    def __init__(self, library: str, fetch: Callable[[], object]) -> None:
        self.library, self.fetch = library, fetch

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != self.library:
            return None
        self.fetch()
        invalidate_caches()
        return PathFinder.find_spec(name)


def offer(library: str, fetch: Callable[[], object]) -> None:
    """`fetch` puts the library on the path."""
    sys.meta_path.append(Finder(library, fetch))
