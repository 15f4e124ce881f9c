"""Each lesson's deck, at slaytlar/NAME.html, cut from the lesson's finished page."""

from collections.abc import Iterator
from typing import Any

from sphinx.application import Sphinx

from .deck import OUTLINE, Deck, deck

DECKS: dict[str, Deck] = {}


def _cut(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    if page.startswith("lessons/") and (outline := OUTLINE.search(context.get("body", ""))):
        context["body"] = context["body"].replace(outline[0], "")
        context["deck"] = page.replace("lessons/", "slaytlar/")
        DECKS[context["deck"]] = made = deck(context["body"], outline[1])
        # No warning, or a learner who rewords a lesson could not build it. `sina` fails on these.
        for fault in made.faults:
            print(f"{page}: slayta alınamadı: {fault}")


def _pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    while DECKS:
        page, made = DECKS.popitem()
        yield page, {"deck": made}, "slides.html"


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _cut, priority=850)
    app.connect("html-collect-pages", _pages)
