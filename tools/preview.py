"""A site for checking some lessons: `python -m tools.preview SITE LESSON …`.

The other lessons are not executed. They show their stored outputs, so that links to them resolve,
and for that reason a preview never goes to _build/html.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from tools import cache
from tools.build import write_site
from tools.console import ROOT, exit_code
from tools.lock import locked
from tools.notebooks import select


def preview(root: Path, site: Path, names: Sequence[str]) -> None:
    output = root / "_build"
    with locked(output / cache.LOCK):
        write_site(root, output, site.resolve(), select(root, names))


if __name__ == "__main__":
    sys.exit(exit_code(lambda: preview(ROOT, Path(sys.argv[1]), sys.argv[2:])))
