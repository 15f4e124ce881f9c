"""Tell a page's templates about the in-page runtime, if the build has bundled it."""

import tomllib
from pathlib import Path
from typing import Any

import jupytext
from kurs_runtime.dependencies import missing_libraries
from sphinx.application import Sphinx


def _add_context(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    stamp = Path(app.outdir, "_run", "stamp.txt")
    if not stamp.exists():
        return
    project = tomllib.loads(Path(app.srcdir, "pyproject.toml").read_text("utf-8"))["project"]
    context["runtime"] = {
        "stamp": stamp.read_text("utf-8"),
        "wheel": f"indir/uretme_core-{project['version']}-py3-none-any.whl",
    }
    if page.startswith("lessons/"):
        cells = jupytext.read(app.env.doc2path(page)).cells
        sources = [cell.source for cell in cells if cell.cell_type == "code"]
        context["lesson_data"] = {
            "name": page.removeprefix("lessons/"),
            "cells": [
                {"source": source, "missing": missing_libraries(sources, index)}
                for index, source in enumerate(sources)
            ],
        }


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_context)
