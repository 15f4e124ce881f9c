"""Neither an option's length nor its place gives a quiz's answer away."""

import re

import pytest

QUESTION = re.compile(r"\{\.choices\}\n((?:\d\. .*\n)+)[\s\S]*?\*\*\((\w)\)\*\*")
GUESSES = {
    "the longest": lambda lengths: lengths.index(max(lengths)),
    "the shortest": lambda lengths: lengths.index(min(lengths)),
    "the first": lambda lengths: 0,
    "the second": lambda lengths: 1,
    "the third": lambda lengths: 2,
}


def giveaways(text):
    questions = [
        ([len(option) - 3 for option in options.splitlines()], "abc".index(right))
        for options, right in QUESTION.findall(text)
    ]
    assert len(questions) == text.count("## Soru")
    found = [f"uneven: {sizes}" for sizes, _ in questions if max(sizes) > 1.25 * min(sizes)]
    for name, guess in GUESSES.items():
        if sum(guess(sizes) == right for sizes, right in questions) > 0.4 * len(questions):
            found.append(name)
    return found


def test_no_blind_guess_scores_above_two_fifths(root):
    quizzes = sorted(root.glob("book/sinav_*.md"))
    assert quizzes and giveaways("".join(path.read_text("utf-8") for path in quizzes)) == []


@pytest.mark.parametrize("fault", ["uneven: [4, 5, 9]", "the longest", "the third"])
def test_a_telling_option_is_found(fault):
    assert fault in giveaways("## Soru\n{.choices}\n1. Evet\n2. Hayır\n3. Ölçülmeli\n\n**(c)**")
