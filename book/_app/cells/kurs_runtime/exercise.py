"""An exercise always answers: with its own check's verdict, or with why that check didn't run."""

import ast
import re
from typing import Any

from .output import Emit

FAILED = "Yukarıdaki hata yüzünden yanıtınız denetlenmedi."
INDENTED = (
    "Yanıtınız denetlenmedi. `{}` satırı içeriden başladığı için Python onu üstündeki kodun bir "
    "parçası saydı ve çalıştırmadı. Satırın başındaki boşlukları silin."
)
COMMENTED = (
    "Yanıtınız denetlenmedi. `{}` satırı yoruma dönüşmüş. Başındaki `#` işaretini ve boşlukları "
    "silin."
)
LOST = "Yanıtınız denetlenmedi. Hücrenin sonuna şu satırı yazın: `{}`"
FOREIGN = "`{}` bu alıştırmanın denetimi değil. Verdiği sonuç burada sayılmaz:\n{}"


class Exercise:
    """Stands between a cell and the page. A cell whose starter calls no check is left alone."""

    def __init__(self, starter: str, emit: Emit) -> None:
        self._check = re.search(r"^(denetle_\w+)\(.*\)", starter, re.MULTILINE)
        self._emit, self._answered = emit, False

    def emit(self, event: dict[str, Any]) -> None:
        if self._check and (name := event.get("check")):
            if name == self._check[1]:
                self._answered = True
            else:
                event = event | {"kind": "remark", "text": FOREIGN.format(name, event["text"])}
        self._emit(event)

    def end(self, source: str | None) -> None:
        """`source` is the code that ran to its end, and None after an error."""
        if self._check and not self._answered:
            why = FAILED if source is None else _why_not(self._check[1], source)
            self._emit({"kind": "warning", "why": why.format(self._check[0]), "places": []})


def _why_not(check: str, source: str) -> str:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Expr(ast.Call(ast.Name(name))) if name == check and node.col_offset:
                return INDENTED
    return COMMENTED if re.search(rf"^[ \t]*#[# \t]*{check}\(", source, re.MULTILINE) else LOST
