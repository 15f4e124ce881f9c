"""The code behind `python kurs.py`, and the checks that it runs."""

import sys

# nbformat imports jsonschema, which spends seconds building this optional grammar for IRIs in every
# process. No notebook schema uses it, and None makes jsonschema treat it as not installed.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
