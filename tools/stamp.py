"""Tell whether an .ipynb has been edited since it last agreed with its .py.

Whatever makes the two agree (`yenile`, a save in `lab`) stamps the .ipynb with a digest of its
own cells. Any other editor changes the cells and leaves the stamp behind.
"""

import hashlib
import json
from typing import Any

# Cell metadata that editors write by themselves, and that never reaches the .py.
INCIDENTAL = {
    "ExecuteTime",
    "autoscroll",
    "collapsed",
    "editable",
    "execution",
    "lines_to_end_of_cell_marker",
    "lines_to_next_cell",
    "scrolled",
    "slideshow",
    "trusted",
    "vscode",
}


def digest(notebook: dict[str, Any]) -> str:
    """A digest of what an author writes: cell types, sources and metadata, but no outputs."""
    cells = [
        (
            cell["cell_type"],
            "".join(cell["source"]),
            {k: v for k, v in cell["metadata"].items() if k not in INCIDENTAL and v != []},
            cell.get("attachments") or None,
        )
        for cell in notebook["cells"]
    ]
    return hashlib.sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]


def stamp(notebook: dict[str, Any]) -> None:
    notebook["metadata"]["kurs"] = {"synced": digest(notebook)}


def last_synced(notebook: dict[str, Any]) -> str | None:
    value: str | None = notebook["metadata"].get("kurs", {}).get("synced")
    return value
