"""The course's Sphinx extension: what the theme's templates and the catalogue cannot do."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from . import downloads, glossary, markup, runnable, search


def setup(app: Sphinx) -> ExtensionMetadata:
    downloads.setup(app)
    glossary.setup(app)
    markup.setup(app)
    runnable.setup(app)
    search.setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
