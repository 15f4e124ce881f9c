"""What a puzzle is. Its texts are Turkish Markdown with no markup but `code`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

Row = dict[str, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzle:
    id: str  # ASCII; kept for good, in addresses and in the reader's progress
    title: str
    level: str  # "kolay", "orta" or "zor"
    story: tuple[str, ...]  # paragraphs
    fields: Mapping[str, str]  # name -> description, for all that the code can read
    columns: tuple[str, ...]  # the fields that the model already sees
    label: str
    label_text: str
    starter: str  # working code that solves nothing, as an example for the empty box
    hints: tuple[str, str, str]  # from a nudge to nearly the answer

    # These give the answer away. The page shows them once it is solved, or on request.
    debrief: tuple[str, ...]  # paragraphs
    lessons: tuple[
        str, ...
    ]  # file names in lessons/ without the ending, such as "3_2_tarih_ve_not"
    answer: str | None  # the intended feature's code; None where nothing helps

    # The page needs none of the rest.
    variants: tuple[str, ...] = ()  # other ways to write the idea, which must solve it too
    decoys: tuple[str, ...]  # the obvious wrong ideas, as code
    draw: Callable[[Random], tuple[Row, float]]  # one row, and the true log-odds of its label
    # Fields that are written after the label is known. At the time of use they are as drawn.
    afterwards: Callable[[Random, Row, int], Row] = field(default=lambda rng, row, label: {})
