"""A long run shows progress to a person, and leaves nothing in a stored notebook."""

import sys

import nbformat
import pytest
from nbclient import NotebookClient

from tools.lab import before_save
from uretme_core import gurultu, karsilastir
from uretme_core.olcum import ilerleme

CELL = """
from uretme_core import aboneler, gurultu, karsilastir
from uretme_core.olcum import ilerleme
ilerleme.BEKLEME = 0
print("önce")
karsilastir(aboneler(), {"g": [gurultu()]}, kume="sinama", tekrarlar=[1, 2]);
"""


@pytest.mark.parametrize("terminal", [True, False])
def test_only_a_terminal_gets_the_line_and_it_is_erased(table, capsys, monkeypatch, terminal):
    monkeypatch.setattr(ilerleme, "BEKLEME", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    karsilastir(table, {"g": [gurultu()]}, kume="sinama", tekrarlar=[1, 2])
    out, err = capsys.readouterr()
    assert not out
    assert ("0 / 2 bölme" in err) == terminal  # after the first fit, not the first split
    assert ("2 / 2 bölme" in err and err.split("\r")[-2].isspace()) if terminal else not err


@pytest.mark.parametrize("attended", [True, False])
def test_a_notebook_stores_no_progress(attended):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    client = NotebookClient(notebook)
    with client.setup_kernel():
        client.kc.allow_stdin = attended  # JupyterLab allows input; builds and nbval do not
        client.execute_cell(notebook.cells[0], 0)
    assert len(notebook.cells[0].outputs) == (2 if attended else 1)
    before_save({"type": "notebook", "content": notebook})
    assert [output.text for output in notebook.cells[0].outputs] == ["önce\n"]
