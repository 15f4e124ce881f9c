import re

import pytest
from kurs_site.glossary import find_term

from tools.console import ROOT
from tools.notebooks import lessons


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Katkı", "katkı"),
        ("katlara", "kat"),
        ("özniteliğin", "öznitelik"),
        ("taban\nçizgisinin", "taban çizgisi"),
        ("SIZINTI", "sızıntı"),
        ("katsayı", None),
        ("öznitelik eklemek", None),
    ],
)
def test_find_term(text, term):
    assert find_term(text, ["kat", "katkı", "öznitelik", "taban çizgisi", "sızıntı"]) == term


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_every_lesson_links_to_the_glossary(site, py):
    html = (site / "lessons" / f"{py.stem}.html").read_text("utf-8")
    assert re.search(r'href="\.\./book/sozluk\.html#term-', html)
