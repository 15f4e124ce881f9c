"""Marks the answers that print.css leaves out unless asked; tells pages of the printed book."""

import os
import re
from typing import Any

from sphinx.application import Sphinx

ANSWER = re.compile(r"<details(?=[^>]*>\s*<summary[^>]*>\s*(İpucu|Çözüm|Yanıt)[\s\d]*</summary>)")
CHOICE = '<label class="print-answers"><input type="checkbox" autocomplete="off">{}</label>'


def _mark(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    context["printed_book"] = os.environ.get("KURS_KITAP")  # set by tools/pdf.py
    if kinds := set(ANSWER.findall(context.get("body", ""))):
        what = "yanıtları da" if "Yanıt" in kinds else "çözümleri de"
        marked = ANSWER.sub("<details data-answer", context["body"])
        context["body"] = CHOICE.format(f"Yazdırırken {what} ekle") + marked


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _mark, priority=900)  # when the body is final
