from functools import cache
from pathlib import Path

import pytest

from tools.checks.spelling import available, prose, spelling_faults
from tools.console import ROOT, under_ci

# Correct words that the dictionary lacks: terms, names and rare inflections.
KNOWN = set((Path(__file__).parent / "known_words.txt").read_text("utf-8").split())
TEXTS = prose(ROOT)


@pytest.fixture(scope="module", autouse=True)
def dictionary():
    if not available():
        stop = pytest.fail if under_ci() else pytest.skip
        stop("Yazım denetimi için hunspell ve Türkçe sözlüğü (hunspell-tr) gerekir.")


@cache
def faults():
    """One run of hunspell serves every text, since loading the dictionary is the slow part."""
    return spelling_faults(TEXTS, KNOWN)


@pytest.mark.parametrize("name", TEXTS)
def test_prose(name, require):
    require([fault for fault in faults() if fault.startswith(f"{name}:")])


def test_a_typo_is_found_and_code_is_not_read():
    text = "Yanlız bir `kisi_basi`nın (*held-out set*) 252'si.\n\n```python\nolcum\n```\nherşey"
    assert spelling_faults({"a.md": text}, set()) == ["a.md: sözlükte yok: Yanlız herşey"]
