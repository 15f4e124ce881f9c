"""Write `_static/progress.js`: the course's outline, then the scripts in book/_app/progress.

They are joined here and not by the runtime's bundler, so that a site built without npm has them.
"""

import json
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from .hunt import puzzles
from .quiz import questions

SOURCES = Path(__file__).parents[2] / "_app" / "progress"
# Each uses only those before it.
SCRIPTS = [
    *("dom", "records", "store", "standing"),
    *("overview", "place", "reading", "quiz", "hunt"),
    *("file", "report", "my-work"),
]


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
def _write_script(app: Sphinx) -> str:
    outline = f"const outline = {json.dumps(list(_outline(app)), ensure_ascii=False)};"
    sources = [(SOURCES / f"{name}.js").read_text("utf-8") for name in SCRIPTS]
    script = "\n".join(['(() => {\n"use strict";', outline, *sources, "})();\n"]).encode()
    target = Path(app.outdir, "_static", "progress.js")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(script)
    return f"{zlib.crc32(script):08x}"


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    context["progress_stamp"] = _write_script(app)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_script)
