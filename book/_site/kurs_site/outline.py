"""The course's outline, as the module that book/_app/progress/outline.d.ts describes."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from .hunt import puzzles
from .quiz import questions

PATH = "_app/progress/outline.js"


def _exercises(page: nodes.document) -> Iterator[dict[str, str]]:
    for cell in page.findall(nodes.container):
        if "tag_alistirma" in cell["classes"]:
            yield {
                "anchor": cell.parent["ids"][0],
                "title": cell.parent[0].astext(),
                "source": next(cell.findall(nodes.literal_block)).astext(),
            }


def _outline(app: Sphinx) -> Iterator[dict[str, object]]:
    """The pages of each part of the book that has a lesson, and the hunt, in reading order."""
    for part in app.env.get_doctree(app.config.root_doc).findall(addnodes.toctree):
        taught = any(name.startswith("lessons/") for name in part["includefiles"])
        for short_title, name in part["entries"]:
            page, lesson = app.env.get_doctree(name), name.startswith("lessons/")
            if not (taught or puzzles(page)):
                continue
            yield {
                "name": Path(name).name,
                "url": app.builder.get_target_uri(name),
                "title": (lesson and short_title) or app.env.titles[name].astext(),
                "lesson": lesson,
                "exercises": list(_exercises(page)),
                "questions": list(questions(page)),
                "puzzles": puzzles(page),
            }


@cache
def module(app: Sphinx) -> str:
    return f"export const outline = {json.dumps(list(_outline(app)), ensure_ascii=False)};"
