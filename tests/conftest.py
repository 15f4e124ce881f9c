import gc
import os
from pathlib import Path

import jupytext
import nbformat
import pytest

# Each worker has a core. More threads of NumPy or scikit-learn would only spin, waiting for one.
os.environ.setdefault("OMP_NUM_THREADS", "1")

# The slowest files go first, and the quick tests fill the workers' last seconds evenly. A lesson's
# two slow tests are neighbours, so that `sina LESSON` hands them to different workers.
FIRST = ["site/test_run_lessons", "site/test_every_page", "site/test_downloads", "site/test_run"]


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage would walk pandas, scikit-learn and every test


@pytest.hookimpl(tryfirst=True)  # xdist reads the groups in this hook too
def pytest_collection_modifyitems(items):
    """Keep each file on one worker, for its fixtures' sake, unless it is marked `spread`."""

    def place(item):
        name = f"{item.path.parent.name}/{item.path.stem}"
        return FIRST.index(name) if name in FIRST else len(FIRST), not name.startswith("site/")

    items.sort(key=place)
    for item in items:
        if not item.get_closest_marker("spread"):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[1]


@pytest.fixture
def require():
    """Fail with a check's own messages, without a traceback around them."""

    def no_faults(faults):
        if faults:
            pytest.fail("\n".join(faults), pytrace=False)

    return no_faults


@pytest.fixture
def scratch_lesson(tmp_path):
    """Write a pair from cells (a string is a Markdown cell) and return its .py.

    The .py has no header, so the first cell starts on line 2.
    """

    def write(*cells, name="ders"):
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_markdown_cell(c) if isinstance(c, str) else c for c in cells],
            metadata={"jupytext": {"notebook_metadata_filter": "-all", "main_language": "python"}},
        )
        py = tmp_path / "lessons" / f"{name}.py"
        py.parent.mkdir(exist_ok=True)
        nbformat.write(notebook, py.with_suffix(".ipynb"))
        jupytext.write(notebook, py, fmt="py:percent")
        return py

    return write
