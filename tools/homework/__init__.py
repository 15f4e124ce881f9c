"""`odev`: give each student a problem of their own, and grade it against the known truth."""

import sys

from tools.console import ROOT

# Hand-ins are scored by the hunt's code, which lives with the page's and is not installed.
sys.path += [str(ROOT / "book" / "_app" / name) for name in ("av", "atolye", "cells")]
