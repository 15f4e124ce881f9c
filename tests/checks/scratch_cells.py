"""Cells and outputs for the scratch lessons on which the checks are shown to fail."""

from nbformat.v4 import new_code_cell, new_output

from uretme_core.sekil.sunum import MIME

COLLAPSED = {"tags": ["hide-input"], "jupyter": {"source_hidden": True}}


def code(source, *outputs, count=1, **metadata):
    return new_code_cell(source, outputs=list(outputs), execution_count=count, metadata=metadata)


def printed(text, name="stdout"):
    return new_output("stream", name=name, text=text + "\n")


def html(markup, plain=""):
    return new_output("display_data", {"text/html": markup, "text/plain": plain})


def figure(alt, plain=None, *, without="", spec=None):
    data = {MIME: (spec or {}) | {"description": alt}, "image/png": "AAAA"}
    data["text/plain"] = alt if plain is None else plain
    data.pop(without, None)
    return new_output("display_data", data)
