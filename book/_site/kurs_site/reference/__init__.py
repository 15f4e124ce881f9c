"""The reference page: entries that a beginner can read, and links between it and the book."""

from sphinx.application import Sphinx

from . import examples, links, signatures


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinx.ext.autodoc")
    for part in (signatures, examples, links):
        part.setup(app)
