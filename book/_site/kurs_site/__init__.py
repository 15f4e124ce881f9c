"""The course's Sphinx extension: what the theme's templates and the catalogue cannot do."""

from importlib import import_module

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

PARTS = (
    "archive",
    "downloads",
    "figures",
    "frames",
    "glossary",
    "hunt",
    "length",
    "licences",
    "markup",
    "moved",
    "printing",
    "reference",
    "runnable",
    "scripts",
    "search",
    "slides",
)


def setup(app: Sphinx) -> ExtensionMetadata:
    for part in PARTS:
        import_module(f".{part}", __name__).setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
