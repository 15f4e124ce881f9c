"""What is wrong with the reader's code, and where."""

from typing import Any


class FeatureError(Exception):
    """`advice` is Turkish, and the page sets `this` as code. `line` counts from 1."""

    def __init__(self, advice: str, *, line: int = 0, quoted: str = "", row: str = "") -> None:
        self.advice, self.line, self.quoted, self.row = advice, line, quoted.strip()[:200], row
        self.place = ", ".join(filter(None, [f"Kodun {line}. satırı" if line else "", row]))
        super().__init__(f"{self.place}: {advice}" if self.place else advice)

    def event(self) -> dict[str, Any]:
        """What a job emits, and `FeatureBox.showError` takes."""
        return {"kind": "error", "text": str(self), "line": self.line, "quoted": self.quoted}

    @staticmethod
    def behind(error: BaseException | None) -> "FeatureError | None":
        """The reader's fault, if that is what the core's own error wraps."""
        if error is None or isinstance(error, FeatureError):
            return error
        return FeatureError.behind(error.__cause__)
