"""The course's Sphinx extension: what the theme's templates and the catalogue cannot do."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from . import downloads, figures, glossary, length, markup, runnable, search


def setup(app: Sphinx) -> ExtensionMetadata:
    downloads.setup(app)
    figures.setup(app)
    glossary.setup(app)
    length.setup(app)
    markup.setup(app)
    runnable.setup(app)
    search.setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
