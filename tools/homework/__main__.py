"""tools/cli.py has checked the arguments, and made their paths absolute."""

import sys
from pathlib import Path

from tools.console import exit_code

from .grade import grade
from .prepare import prepare

if __name__ == "__main__":
    action, *paths = sys.argv[1:]
    command = prepare if action == "hazirla" else grade
    sys.exit(exit_code(lambda: command(*map(Path, paths))))
