"""A .py cannot hold a cell's attachments, so they pass from one .ipynb to the next."""

from copy import deepcopy
from urllib.parse import unquote

from jupytext.combine import map_outputs_to_inputs
from nbformat import NotebookNode


def carry_attachments(new: NotebookNode, old: NotebookNode) -> NotebookNode:
    """A copy of `new` in which an unchanged cell has its old files, and others those they name."""
    new = deepcopy(new)
    files = [cell.get("attachments") or {} for cell in old.cells]
    anywhere = {name: file for attached in files for name, file in attached.items()}
    for cell, index in zip(new.cells, map_outputs_to_inputs(new.cells, old.cells)):
        own = {} if index is None else files[index]  # first, since two cells may use one name
        if index is not None and old.cells[index].source == cell.source:
            kept = own
        else:
            text = unquote(cell.source)
            kept = {k: file for k, file in (anywhere | own).items() if f"attachment:{k}" in text}
        if kept and cell.cell_type != "code":
            cell.attachments = kept
    return new
