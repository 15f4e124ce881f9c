"""The hunt's job: `runJob("kurs_av.job", {action, puzzle, seed, code}, onReport)`.

`puzzle` is a `Puzzle.id`. `seed` is any text of 1 to 40 characters (or an integer, which equals its
digits). A job ends with its action's event, or with an error for `FeatureBox.showError`. The
core's {"kind": "progress"} events may come first.

action     code                      event
"rows"     -                         report.Rows
"picture"  a feature                 {"kind": "picture", "picture"}, for `pictureNode`
"measure"  a feature                 report.Measured
"submit"   a feature, or null for    report.Scored
           "nothing helps"

Every `html` is a table of the core's, as the lessons' output shows it (output.js); the core escapes
its cells. All other strings are plain text.
"""

from collections.abc import Mapping
from typing import Any

from kurs_atolye import picture
from kurs_atolye.feature import FeatureError
from kurs_runtime.output import Emit, captured

from . import report, scoring, tables
from .puzzle import Puzzle
from .puzzles import PUZZLES
from .rules import LONGEST_SEED

ONLY_ON_FRESH_ROWS = (
    "Kod sizin tablonuzda çalıştı, ama taze satırlardan birinde durdu; yanıtınız puanlanmadı. "
    "Tablonuzda görmediğiniz değerleri de karşılamalı."
)


def run(action: str, puzzle: str, seed: str | int, emit: Emit, code: str | None = None) -> None:
    try:
        with captured(lambda event: emit(event) if event["kind"] == "progress" else None):
            answer = _answer(action, _named(puzzle), _checked(str(seed)), code)
    except (FeatureError, ValueError, ArithmeticError) as error:
        fault = FeatureError.behind(error) or FeatureError(f"İşlem tamamlanamadı. {error}")
        answer = fault.event()
    emit(dict(answer))


def _answer(action: str, puzzle: Puzzle, seed: str, code: str | None) -> Mapping[str, Any]:
    table = tables.own(puzzle, seed)
    if action == "rows":
        return report.rows(table)
    if action == "submit" and code is None:
        return report.scored(scoring.score(puzzle, seed, None), None)
    feature = scoring.feature(puzzle, seed, code or "")
    if action == "picture":
        return {"kind": "picture", "picture": picture.event(table, feature)}
    steps = scoring.steps(feature)
    comparison = scoring.measure(puzzle, seed, steps)
    if action == "measure":
        return report.measured(comparison)
    try:
        score = scoring.score(puzzle, seed, steps)
    except (FeatureError, ValueError) as error:
        raise _on_fresh_rows(error) from None
    return report.scored(score, comparison[scoring.CANDIDATE])


def _on_fresh_rows(error: Exception) -> FeatureError:
    """Without the row's number, which the reader would look for in their own table."""
    fault = FeatureError.behind(error) or FeatureError("Sonuç her satırda aynı türden olmalı.")
    return FeatureError(
        f"{ONLY_ON_FRESH_ROWS} {fault.advice}", line=fault.line, quoted=fault.quoted
    )


def _named(name: str) -> Puzzle:
    for puzzle in PUZZLES:
        if puzzle.id == name:
            return puzzle
    raise FeatureError("Böyle bir bulmaca yok. Sayfayı yenileyip listeden birini seçin.")


def _checked(seed: str) -> str:
    if not 1 <= len(seed) <= LONGEST_SEED:
        raise FeatureError(f"Tohum en az 1, en çok {LONGEST_SEED} karakter olmalı.")
    return seed
