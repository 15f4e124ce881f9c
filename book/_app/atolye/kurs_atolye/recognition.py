"""Which stored setup a picked file goes on from. A table is its contents, however it was saved."""

from collections.abc import Sequence
from contextlib import suppress

from . import own_file
from .question import Answer
from .table import Setup, contents

# Answers about how a file is written, which its next saving may undo; the likeliest come first.
OF_A_SAVING = (
    ("sayfa", "kodlama", "ayirici", "tirnaklar"),
    ("ondalik", "ay_once"),
    ("baslik_satiri",),
)


def recognised(picked: Setup, content: str, stored: Sequence[Setup]) -> Setup:
    """`stored` is newest first. Only the same bytes or contents get a stored table's `id`."""
    digest = own_file.digest(content)
    same = next((setup for setup in stored if setup["digest"] == digest), None)
    same = same or next(filter(None, (respelt(setup, content) for setup in stored)), None)
    if same:
        return same | {"name": picked["name"], "digest": digest, "id": _table_id(same)}
    like = _namesake(picked, stored) or _with_these_columns(content, stored) or picked
    return picked | {
        "digest": digest,
        "label": like["label"],
        "answers": like["answers"],
        "ticks": like["ticks"],
        "split": like["split"],
    }


def respelt(setup: Setup, content: str, own: Sequence[Answer] = ()) -> Setup | None:
    """The setup with answers by which this file gives its table, if there are any.

    `own` are answers that were given for this very file.
    """
    for answers in _readings(setup["answers"], own) if "contents" in setup else ():
        tried: Setup = setup | {"answers": answers}
        with suppress(ValueError):
            if contents(tried, content) == setup["contents"]:
                return tried
    return None


def _readings(answers: list[Answer], own: Sequence[Answer] = ()) -> list[list[Answer]]:
    """The answers as they are, then with more and more of a saving's replaced by `own`."""
    found = [answers]
    for options in OF_A_SAVING:
        kept = [answer for answer in found[-1] if answer["option"] not in options]
        kept += [answer for answer in own if answer["option"] in options]
        found += [kept] * (kept != found[-1])
    return found


def _table_id(setup: Setup) -> str:
    return setup.get("id", setup["digest"])


def _namesake(picked: Setup, stored: Sequence[Setup]) -> Setup | None:
    """A mended file has other contents, but the answers given for it still hold."""
    begun = (setup for setup in (picked, *stored) if setup["label"] or setup["answers"])
    return next((setup for setup in begun if setup["name"] == picked["name"]), None)


def _with_these_columns(content: str, stored: Sequence[Setup]) -> Setup | None:
    with suppress(ValueError):
        names = list(own_file.cells(content, []).sutunlar)
        for setup in stored:
            if setup.get("columns") == names:
                return setup | {"answers": _readings(setup["answers"])[-1]}
    return None
