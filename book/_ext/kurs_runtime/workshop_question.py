"""Put the core reader's ambiguities as questions, for a page that has controls, not options."""

import ast
import json
import re
from typing import Any, TypedDict

from uretme_core.belirsizlik import Belirsizlik

QUESTIONS = {
    "pozitif": ("1 sayılan", "Hangisi 1 (pozitif) sayılsın?"),
    "ondalik": ("{}", "Bu sütundaki sayılar nasıl okunsun?"),
    "turler": ("{}", "Ne yapılsın?"),
    "eksikler": ("{}", "Ne yapılsın?"),
    "kodlama": ("kodlama", "Dosya hangi kodlamayla okunsun?"),
    "baslik_satiri": ("başlık satırı", "Sütun adları kaçıncı satırda? (Yoksa dosyaya ekleyin.)"),
}
WORDS = {
    ("ondalik", ","): "Ondalık imi virgül (1.250 = 1250)",
    ("ondalik", "."): "Ondalık imi nokta (1,250 = 1250)",
    ("turler", "sayi"): "Sütun sayı olarak okunsun",
    ("turler", "metin"): "Sütun metin olarak okunsun",
    ("turler", "tarih"): "Sütun tarih olarak okunsun",
}
OPTION = re.compile(r"\b(?:turler|ondalik|eksikler|pozitif|kodlama|ayirici)=|baslik_satiri")
# A stray word among numbers may mean "missing". Only the core's message names that word.
MARK = re.compile(r"""eksikler=\{.+?: \[('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")\]\} verin\.""")


class Answer(TypedDict):
    option: str
    column: str | None
    value: str | int


def plain(error: ValueError) -> str:
    """The core's message without the sentences that advise a Python option."""
    sentences = re.split(r"(?<=\.) (?=[A-ZÇĞİÖŞÜ])", str(error))
    return " ".join([sentences[0], *(s for s in sentences[1:] if not OPTION.search(s))])


def question(doubt: Belirsizlik) -> dict[str, Any]:
    """Each choice is an Answer as JSON, and its label."""
    choices = [(doubt.secenek, value) for value in doubt.secimler]
    if mark := MARK.search(str(doubt)):
        choices.insert(0, ("eksikler", ast.literal_eval(mark[1])))
    topic, text = QUESTIONS[doubt.secenek]
    return {
        "topic": topic.format(doubt.sutun),
        "text": f"{plain(doubt)} {text}",
        "column": doubt.sutun,
        "choices": [
            [json.dumps(Answer(option=o, column=doubt.sutun, value=v)), _label(o, v)]
            for o, v in choices
        ],
    }


def _label(option: str, value: str | int) -> str:
    if option == "eksikler":
        return f"“{value}” bu sütunda eksik sayılsın"
    return WORDS.get((option, str(value)), str(value))


def options(answers: list[Answer]) -> dict[str, Any]:
    """The answers as keyword arguments of `oku`."""
    given: dict[str, Any] = {}
    for answer in answers:
        option, value = answer["option"], answer["value"]
        if option in ("ondalik", "turler"):
            given.setdefault(option, {})[answer["column"]] = value
        elif option == "eksikler":
            given.setdefault(option, {}).setdefault(answer["column"], []).append(value)
        else:
            given[option] = value
    return given
