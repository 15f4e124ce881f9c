"""Put the core reader's ambiguities as questions, for a page that has controls, not options."""

import json
from typing import Any, TypedDict

from uretme_core.okuma import Belirsizlik, OkumaHatasi
from uretme_core.okuma.sutun_turu import kisalt

QUESTIONS = {
    "pozitif": ("1 sayılan", "Hangisi 1 (pozitif) sayılsın? Geri kalanı 0 olur."),
    "ondalik": ("{}", "Bu sütundaki sayılar nasıl okunsun?"),
    "turler": ("{}", "Ne yapılsın?"),
    "eksikler": ("{}", "Ne yapılsın?"),
    "ay_once": ("{}", "Tarihler nasıl okunsun?"),
    "etiketsizleri_atla": ("etiket eksikse", "Dosyayı düzeltmeyecekseniz ne yapılsın?"),
    "baslik_satiri": ("başlık satırı", "Sütun adları kaçıncı satırda?"),
}
WORDS: dict[tuple[str, str | int], str] = {
    ("ay_once", True): "Ay/gün/yıl sırasıyla",
    ("ay_once", False): "Gün/ay/yıl sırasıyla",
    ("etiketsizleri_atla", True): "Etiketi eksik satırlar atlansın",
    ("baslik_satiri", 0): "Başlık yok; sütunlara sırayla ad verilsin",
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
        return f"“{kisalt(value)}” bu sütunda eksik sayılsın"
    return WORDS.get((option, value), str(value))


def options(answers: list[Answer]) -> dict[str, Any]:
    """The answers as keyword arguments of `oku`."""
    given: dict[str, Any] = {}
    for answer in answers:
        option, value = answer["option"], answer["value"]
        if option in ("ondalik", "turler", "ay_once"):
            given.setdefault(option, {})[answer["column"]] = value
        elif option == "eksikler":
            given.setdefault(option, {}).setdefault(answer["column"], []).append(value)
        else:
            given[option] = value
    return given
