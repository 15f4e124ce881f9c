"""The reader's code as a step of the core, for any `Veri`.

    feature = build("oran", code, table, row_numbers=numbers)
    steps = [*(f.step for f in accepted), feature.step, ...]

A step adds one model column, which may hold gaps and text. Filling, indicators and scaling come
after all the features' steps.
"""

import io
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal, NoReturn

from kurs_runtime.mistakes import usual_mistake

from uretme_core import Adim, Veri

from . import advice
from .feature_error import FeatureError
from .function import UNREADABLE, Function
from .gruplar import Gruplar

__all__ = ["Feature", "FeatureError", "build", "extend", "prelude"]

FILE = "<öznitelik>"
LATE_NOTES = (
    "Bu öznitelik, denetimden sonra yazılmış notları okuyor. O notlar etiketi ele verir ve tahmin "
    "anında elinizde olmaz; ölçülen katkı sızıntıdan geliyor olabilir. Yalnızca tarihi "
    "denetim_tarihi alanından önce olan notları kullanın."
)


@dataclass(frozen=True)
class Feature:
    name: str
    code: str
    step: Adim
    kind: Literal["number", "category"]  # a bool is a number
    learns: bool  # whether the step learns from the training rows
    warnings: tuple[str, ...]  # Turkish; each tells of a leak
    beneath: tuple["Feature", ...] = ()  # those whose steps must come before its own

    def source(self, variable: str) -> str:
        """Python that binds `variable` to the same step. `prelude` must have run before it."""
        function, learn = f"{variable}_degeri", ", ogren=Gruplar" * self.learns
        step = f"{variable} = oznitelik({advice.literal(self.name)}, {function}{learn})"
        return f"{Function(self.code).source(function)}\n\n\n{step}"


def prelude(features: Iterable[Feature]) -> str:
    """What the features' sources need; it imports only `uretme_core` and the standard library."""
    if not any(feature.learns for feature in features):
        return "from uretme_core import oznitelik"
    text = files(__package__).joinpath("gruplar.py").read_text("utf-8")
    return text.replace("import Veri", "import Veri, oznitelik").rstrip()


def build(
    name: str,
    code: str,
    table: Veri,
    *,
    row_numbers: Sequence[int] | None = None,
    beneath: tuple[Feature, ...] = (),
) -> Feature:
    """Try the code on every row of `table`, or raise `FeatureError`. No label is read.

    `row_numbers` holds the number that Excel shows for each row of the whole table, so
    `Veri.konumlar` indexes it. The step, too, may raise `FeatureError` in a fold: see
    `FeatureError.behind`. The code may read the features `beneath` as fields.
    """
    table = extend(table, beneath)
    if not name.strip() or name in table.alanlar:
        raise FeatureError(f"Özniteliğe tabloda olmayan bir ad verin; “{name}” kullanılamaz.")
    column = _Column(Function(code), row_numbers)
    learn = Gruplar if column.function.learned else None
    step = Adim(name, lambda rows, learned: rows.ekle(name, column(rows, learned)), learn)
    values = column(table, learned := step.ogrenilen(table))
    if column(table[:200], learned) != values[:200]:
        raise FeatureError(
            "Kod aynı satıra her seferinde başka bir değer veriyor. Böyle bir ölçüm yinelenemez; "
            "rastgele sayıları ve saati koddan çıkarın."
        )
    kind = _kind(values, lambda i: column.row(table, i))
    late = _reads_late_notes(table, step, values) or any(f.warnings for f in beneath)
    return Feature(name, code, step, kind, bool(learn), (LATE_NOTES,) * late, beneath)


def extend(rows: Veri, features: Iterable[Feature]) -> Veri:
    """The rows with the features' columns, learned from these very rows: not for measuring."""
    for feature in features:
        rows = _apply(rows, feature.step)
    return rows


def _apply(rows: Veri, step: Adim) -> Veri:
    return step.uygula(rows, step.ogrenilen(rows))


class _Column:
    """Runs the reader's function on each row."""

    def __init__(self, function: Function, row_numbers: Sequence[int] | None) -> None:
        self.function, self.row_numbers = function, row_numbers
        self.offset = len(function.head("_oznitelik"))
        names: dict[str, Any] = {}
        try:
            with warnings.catch_warnings(action="ignore"):
                exec(compile(function.source("_oznitelik"), FILE, "exec"), names)
        except SyntaxError as error:
            function.fail((error.lineno or 0) - self.offset, usual_mistake(error, ""))
        except (RecursionError, MemoryError):
            function.fail(1, UNREADABLE)
        self.run = names["_oznitelik"]

    def __call__(self, rows: Veri, learned: Gruplar | None) -> list[Any]:
        values: list[Any] = []
        run, extra = self.run, [learned] if learned else []
        with redirect_stdout(io.StringIO()):
            for row in rows.hesapla(lambda row: row):  # the core's rows without the label
                try:
                    value = run(row, *extra)
                except (Exception, SystemExit) as error:
                    self._explain(error, row, rows.etiket, self.row(rows, len(values)))
                if not advice.usable(value):
                    why, where = advice.on_value(value), self.row(rows, len(values))
                    self.function.fail(self._last_line(row, extra), why, where)
                values.append(value)
        return values

    def row(self, rows: Veri, index: int) -> str:
        position = rows.konumlar[index]
        if self.row_numbers and self.row_numbers[position] != position + 1:
            return f"dosyanın Excel'deki {self.row_numbers[position]}. satırı"
        return f"tablonun {position + 1}. satırı"

    def _last_line(self, row: Mapping[str, Any], extra: Sequence[Any]) -> int:
        """The line that returns this row's value."""
        lines = [self.offset]

        def note(frame: Any, event: str, _: Any) -> None:
            if event == "return" and frame.f_code is self.run.__code__:
                lines.append(frame.f_lineno)

        before = sys.getprofile()
        sys.setprofile(note)
        try:
            self.run(row, *extra)
        finally:
            sys.setprofile(before)
        return lines[-1] - self.offset

    def _explain(self, error: BaseException, row: Any, label: str, where: str) -> NoReturn:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [(at.lineno or 0) - self.offset for at in frames if at.filename == FILE]
        line = [1, *(line for line in lines if line > 0)][-1]
        why, of_this_row = advice.on_error(error, self.function, line, row, label)
        self.function.fail(line, why, where if of_this_row else "")


def _kind(values: Sequence[Any], row: Callable[[int], str]) -> Literal["number", "category"]:
    first = {isinstance(x, str): i for i, x in reversed(list(enumerate(values))) if x is not None}
    if not first:
        raise FeatureError("Sonuç her satırda `None` çıktı; ölçülecek bir değer yok.")
    if len(first) > 1:
        text, number = (
            f"{row(first[k])} için {advice.shown(values[first[k]])}" for k in (True, False)
        )
        raise FeatureError(
            f"Sonuç kimi satırda metin, kimi satırda sayı: {text}, {number}. Hepsinde aynı türden "
            "bir değer verin; eksik değer için `None` yazın."
        )
    if False in first:
        return "number"
    if (count := len(set(values))) > min(1000, max(50, len(values) / 2)):
        raise FeatureError(
            f"Sonuç {count} ayrı metin; bu kadar çok kategoriden model bir şey öğrenemez. Metnin "
            'bir parçasını alın ya da içinde bir sözcük arayın: `"sözcük" in metin`.'
        )
    return "category"


def _reads_late_notes(table: Veri, step: Adim, values: Sequence[Any]) -> bool:
    """Whether a subscriber's value changes once the notes since the inspection are taken away."""
    if not {"notlar", "denetim_tarihi"} <= set(table.alanlar):
        return False
    if not all(isinstance(notes, tuple) for notes in table.sutun("notlar")):
        return False  # a file that only shares the names
    early = table.hesapla(lambda s: [n for n in s["notlar"] if n[0] < s["denetim_tarihi"]])
    try:
        return list(_apply(table.degistir("notlar", early), step).sutun(step.ad)) != values
    except FeatureError:
        return True
