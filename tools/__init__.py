"""The code behind `python kurs.py`, and the checks that it runs."""

import gc
import sys

# Imports, doctrees and a lesson's tables are many small objects that stay. By default the collector
# keeps walking them, for up to a tenth of a process's time.
GC_THRESHOLD = 200_000
gc.set_threshold(GC_THRESHOLD)

# nbformat imports jsonschema, which spends seconds building this optional grammar for IRIs in every
# process. No notebook schema uses it, and None makes jsonschema treat it as not installed.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
