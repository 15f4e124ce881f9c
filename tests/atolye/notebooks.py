"""Run a downloaded notebook in a real kernel, and compare it with what the Atölye stored."""

import json

import nbformat
import pytest
from nbclient import NotebookClient

ALONE = """import sys

class _Without:
    def find_spec(name, *_):
        if name in ("kurs_atolye", "kurs_runtime", "pandas", "sklearn"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, _Without)"""
DUMP = """import json, math, uretme_core

def _gain(k):
    interval = list(k.aralik) if k.yeterli and math.isfinite(k.aralik[0]) else None
    return [sum(k.once) / len(k.once), k.ortalama, interval, k.karar]

_found = {}
for _name, _value in list(globals().items()):
    if isinstance(_value, uretme_core.Karsilastirma):
        _found[_name] = [_gain(k) for k in _value.values()]
    elif isinstance(_value, uretme_core.Sinama):
        _found[_name] = [_value.puan, list(_value.aralik), _value.satir]
print(json.dumps({name: value for name, value in _found.items() if name[0] != "_"}))"""


def results(text, folder):
    """Every comparison and test score that the notebook leaves, by its variable."""
    notebook = nbformat.reads(text, as_version=4)
    nbformat.validate(notebook)
    code = nbformat.v4.new_code_cell
    notebook.cells = [code(ALONE), *notebook.cells, code(DUMP)]
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()
    *own, last = notebook.cells
    assert not [out for cell in own for out in cell.get("outputs", []) if out.get("name")]
    return json.loads("".join(output.text for output in last.outputs))


def assert_reproduces(found, study, prefix="", first_scoring=1):
    def close(value):
        return value and pytest.approx(value, rel=1e-9, abs=1e-12)

    for number, attempt in enumerate(study["attempts"], start=1):
        assert found[f"{prefix}deneme_{number}"] == [
            [close(attempt["baseline"]), close(g["mean"]), close(g["interval"]), g["verdict"]]
            for g in (attempt["gain"], attempt["noise"])
        ]
    for number, scoring in enumerate(study["scorings"], start=first_scoring):
        name = f"sinama_{number}"
        assert found[name] == [close(scoring["score"]), close(scoring["interval"]), scoring["rows"]]
        without = f"{name}_ozniteliksiz" if scoring["features"] else name
        assert found[without][0] == close(scoring["baseline"])
