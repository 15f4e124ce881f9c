from pathlib import Path

import pytest

from tools.checks.spelling import available, prose, spelling_faults
from tools.console import under_ci

# Correct words that the dictionary lacks: terms, names and rare inflections.
KNOWN = set((Path(__file__).parent / "known_words.txt").read_text("utf-8").split())


@pytest.fixture(autouse=True)
def dictionary():
    if not available():
        stop = pytest.fail if under_ci() else pytest.skip
        stop("Yazım denetimi için hunspell ve Türkçe sözlüğü (hunspell-tr) gerekir.")


def test_all_prose(root, require):
    require(spelling_faults(prose(root), KNOWN))


def test_a_typo_is_found_and_code_is_not_read():
    text = "Yanlız bir `kisi_basi`nın (*held-out set*) 252'si.\n\n```python\nolcum\n```\nherşey"
    assert spelling_faults({"a.md": text}, set()) == ["a.md: sözlükte yok: Yanlız herşey"]
