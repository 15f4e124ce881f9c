from kurs_av.puzzles import PUZZLES
from kurs_av.rules import RULES

from tests.checks.test_spelling import KNOWN, dictionary  # noqa: F401
from tools.checks.spelling import spelling_faults


def test_spelling():
    texts = {
        p.id: "\n".join([p.title, *p.story, *p.fields.values(), p.label_text, *p.hints, *p.debrief])
        for p in PUZZLES
    }
    assert spelling_faults(texts | {"rules": "\n".join(RULES)}, KNOWN) == []
