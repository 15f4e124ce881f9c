import builtins
import dis

import jupytext
import pytest
from kurs_runtime.dependencies import missing_libraries, plan

from tools.console import ROOT
from tools.notebooks import lessons


@pytest.mark.parametrize(
    ("sources", "needed"),
    [
        (["a = 1", "b = 2", "a"], [0]),
        (["a = 1", "a = 2", "a"], [1]),
        (["a = 1", "a = 2\na"], []),
        (["a = 1", "a = a + 1"], [0]),
        (["a = 1", "a: int = a + 1"], [0]),
        (["a = 1", "a += 1", "a"], [0, 1]),
        (["a = 1", "del a"], [0]),
        (["a = []", "a.append(1)", "a"], [0, 1]),
        (["a = {}", "a[1] = 2", "a"], [0, 1]),
        (["a = 1", "[a for a in range(3)]"], []),
        (["a = 'x'", "[a for a in a]"], [0]),
        (["a = 1", "def f(a): return a", "f(2)"], [1]),
        (["a = 1", "def f(): return a", "a = 2", "f()"], [1, 2]),
        (["a = 1", "f = lambda: a", "a = 2", "f()"], [0, 1, 2]),
        (["a = 1", "if 0: a = 2", "a"], [0, 1]),
        (["a = 1", "if 0: a = 2\na"], [0]),
        (["a = 1", "if 0: a = 2\nelse: a = 3", "a"], [1]),
        (["import os.path", "os"], [0]),
        (["from math import *", "pi"], [0]),
        (["a = (", "a"], [0]),
        (["a = (", "print(1)"], []),
    ],
)
def test_the_last_cell_rests_on(sources, needed):
    assert plan(sources, len(sources) - 1) == [*needed, len(sources) - 1]


def test_a_missing_library_reaches_only_the_cells_that_rest_on_it():
    sources = [
        "a = 1",
        "import matplotlib.pyplot as plt",
        "plt.plot(a)",
        "import numpy; a",
        "import sklearn.tree",
    ]
    found = [missing_libraries(sources, i) for i in range(5)]
    assert found == [[], ["matplotlib"], ["matplotlib"], [], ["scikit-learn"]]


def operands(code, *opnames):
    return {op.argval for op in dis.get_instructions(code) if op.opname in opnames}


def inner(code):
    return [constant for constant in code.co_consts if isinstance(constant, type(code))]


def loads(code):
    own = operands(code, "LOAD_GLOBAL", "LOAD_NAME").union(*map(loads, inner(code)))
    return own - operands(code, "STORE_NAME")  # a class body's own names


def unbound(sources, cells):
    """Names that the last of these cells reaches and none binds, according to the compiler."""
    bound, bodies = {*vars(builtins), "__annotations__"}, {}
    for i in cells:
        code = compile(sources[i], "", "exec")
        stored = operands(code, "STORE_NAME", "STORE_GLOBAL")
        bound |= stored
        bodies = {name: body for name, body in bodies.items() if name not in stored}
        bodies |= {body.co_name: loads(body) for body in inner(code) if body.co_name in stored}
    reached = operands(code, "LOAD_GLOBAL", "LOAD_NAME")
    reached = reached.union(*(loads(body) for body in inner(code) if body.co_name not in stored))
    while more := {n for name in reached for n in bodies.get(name, ())} - reached:
        reached |= more
    return reached - bound


@pytest.mark.parametrize("use", ["[a for _ in 'x']", "f()"])
def test_the_check_notices_a_plan_that_lacks_a_cell(use):
    sources = ["a = 1", "def f(): return a", use]
    assert (unbound(sources, [0, 1, 2]), unbound(sources, [1, 2])) == (set(), {"a"})


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_each_runnable_cell_finds_every_name(py):
    sources = [cell.source for cell in jupytext.read(py).cells if cell.cell_type == "code"]
    runnable = [i for i in range(len(sources)) if not missing_libraries(sources, i)]
    assert runnable
    assert {i: lost for i in runnable if (lost := unbound(sources, plan(sources, i)))} == {}
