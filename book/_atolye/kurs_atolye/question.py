"""Put the core reader's ambiguities as questions, for a page that has controls, not options."""

import json
from typing import Any, TypedDict

from uretme_core.okuma import Belirsizlik, OkumaHatasi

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


class Answer(TypedDict):
    option: str
    column: str | None
    value: str | int


def plain(error: ValueError) -> str:
    """What is wrong, without the core's advice of a Python option."""
    return error.sorun if isinstance(error, OkumaHatasi) else str(error)


def question(doubt: Belirsizlik) -> dict[str, Any]:
    """Each choice is an Answer as JSON, and its label."""
    choices = [(doubt.secenek, value) for value in doubt.secimler]
    if doubt.eksik_imi is not None:  # a stray word among numbers may mean "missing"
        choices.insert(0, ("eksikler", doubt.eksik_imi))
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
