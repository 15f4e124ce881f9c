"""Link each term that a lesson sets in bold to the glossary.

Lessons stay plain Markdown this way: a {term} role would show raw in JupyterLab.
"""

import re
from collections.abc import Iterable

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.nodes import make_refnode

SOFTENED = {"k": "[kğ]", "t": "[td]", "p": "[pb]", "ç": "[çc]"}
# Plural, possessive and case endings. Anything else (katkı after kat) makes another word.
ENDINGS = r"(l[ae]r)?(s?[ıiuü])?(n?[ıiuü]n|[ny]?[aeıiuü]|n?[dt][ae]n?|y?l[ae]|[dt][ıiuü]r)?"


def _lower(text: str) -> str:
    return " ".join(text.replace("I", "ı").replace("İ", "i").lower().split()).rstrip(".")


def find_term(text: str, terms: Iterable[str]) -> str | None:
    """The term of which `text` is an inflected form."""
    for term in sorted(terms, key=len, reverse=True):
        stem, last = _lower(term)[:-1], _lower(term)[-1]
        if re.fullmatch(re.escape(stem) + SOFTENED.get(last, last) + ENDINGS, _lower(text)):
            return term
    return None


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if not page.startswith("lessons/"):
        return
    objects = app.env.get_domain("std").get_objects()
    terms = {name: (doc, anchor) for name, _, kind, doc, anchor, _ in objects if kind == "term"}
    for bold in list(doctree.findall(nodes.strong)):
        if not isinstance(bold.parent, nodes.reference) and (
            term := find_term(bold.astext(), terms)
        ):
            link = make_refnode(app.builder, page, *terms[term], bold.deepcopy(), "Sözlükte göster")
            link["classes"].append("term")
            bold.replace_self(link)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _link)
