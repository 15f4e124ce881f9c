"""Put the core reader's ambiguities as questions, for a page that has controls, not options."""

import json
from collections.abc import Collection, Iterable
from typing import Any, TypedDict

from uretme_core.okuma import Belirsizlik, OkumaHatasi
from uretme_core.okuma.okuma_hatalari import kisalt

OF_THE_FILE = (
    "sayfa",
    "kodlama",
    "ayirici",
    "baslik_satiri",
    "tirnaklar",
    "uymayanlar",
    "asagi_doldur",
)
OF_A_COLUMN = ("turler", "ondalik", "ay_once", "eksikler", "son_yil", "yerine")
OF_THE_LABEL = ("hedef", "pozitif", "etiketsizleri_atla")
WITHOUT_COPIES = "tekil"  # not an option of `oku`

QUESTIONS = {
    "pozitif": "Hangisi 1 (pozitif) sayılsın? Geri kalanı 0 olur.",
    "ondalik": "Bu sütundaki sayılar nasıl okunsun?",
    "ay_once": "Tarihler nasıl okunsun?",
    "baslik_satiri": "Sütun adları kaçıncı satırda?",
    "sayfa": "Hangisi okunsun?",
    "asagi_doldur": "Boş hücreler ne demek?",
    "son_yil": "Yıllar nasıl okunsun?",
}
WORDS: dict[tuple[str, str | int], str] = {
    ("ay_once", True): "Ay/gün/yıl sırasıyla",
    ("ay_once", False): "Gün/ay/yıl sırasıyla",
    ("etiketsizleri_atla", True): "Etiketi eksik satırlar atlansın",
    ("baslik_satiri", 0): "Başlık yok; sütunlara sırayla ad verilsin",
    ("ondalik", ","): "Ondalık imi virgül (1.250 = 1250)",
    ("ondalik", "."): "Ondalık imi nokta (1,250 = 1250)",
    ("turler", "sayi"): "Sayı olarak okunsun",
    ("turler", "metin"): "Metin olarak okunsun",
    ("turler", "tarih"): "Tarih olarak okunsun",
    ("hedef", "sayi"): "Etiket bir miktar; sayı olarak tahmin edilsin",
    ("ayirici", "\t"): "Ayırıcı sekme",
    ("ayirici", " "): "Ayırıcı boşluk",
    ("tirnaklar", "harf"): "Tırnak yanlışlıkla yazılmış; her satır ayrı okunsun",
    ("tirnaklar", "hucre"): "Tırnakların arası, çok satırlı tek bir hücre",
    ("uymayanlar", "atla"): "Tabloya uymayan satırlar atlansın",
    ("uymayanlar", "oku"): "Tabloya uymayan satırlar da veri olarak okunsun",
    ("uymayanlar", "hepsi"): "Toplam ve not satırları da veri olarak okunsun",
    ("asagi_doldur", True): "Boş hücre, üstteki ile aynı",
    ("asagi_doldur", False): "Boş hücre, eksik değer",
    (WITHOUT_COPIES, True): "Yinelenen satırlardan yalnızca ilki kalsın",
}
PATTERNS = {
    "eksikler": "“{}” eksik sayılsın",
    "pozitif": "“{}” 1 sayılsın",
    "baslik_satiri": "Başlık {}. satırda",
    "sayfa": "“{}” sayfası",
    "ayirici": "Ayırıcı “{}”",
    "kodlama": "Kodlama {}",
    "son_yil": "Yıllar en geç {}",
}


class Answer(TypedDict):
    option: str
    column: str | None  # None if it is about the whole file
    value: str | int  # for `yerine`, the JSON of a spelling and its replacement


class Choice(TypedDict):
    answer: Answer
    words: str


class Question(TypedDict):
    text: str
    choices: list[Choice]


def plain(error: ValueError) -> str:
    """What is wrong, without the core's advice of a Python option."""
    return error.sorun if isinstance(error, OkumaHatasi) else str(error)


def choice(option: str, column: str | None, value: str | int) -> Choice:
    if option == "yerine":
        old, new = map(kisalt, json.loads(str(value)))
        words = f"“{old}” ayrı bir değer" if old == new else f"“{old}” yerine “{new}” okunsun"
    else:
        words = WORDS.get((option, value)) or PATTERNS[option].format(kisalt(value))
    return Choice(answer=Answer(option=option, column=column, value=value), words=words)


def question(doubt: Belirsizlik) -> Question:
    values = map(json.dumps, doubt.secimler) if doubt.secenek == "yerine" else doubt.secimler
    choices = [choice(doubt.secenek, doubt.sutun, value) for value in values]
    if doubt.eksik_imi is not None:  # a stray word among numbers may mean "missing"
        choices.insert(0, choice("eksikler", doubt.sutun, doubt.eksik_imi))
    asked = QUESTIONS.get(doubt.secenek, "Ne yapılsın?")
    return Question(text=f"{plain(doubt)} {asked}", choices=choices)


def in_force(answers: Iterable[Answer], names: Collection[str], label: str | None) -> list[Answer]:
    """Those that concern these columns and this label, in a fixed order."""

    def holds(answer: Answer) -> bool:
        option, column = answer["option"], answer["column"]
        if column is None or option in OF_THE_LABEL:
            return column in (None, label)
        return column in names and (option, column) != ("turler", label)

    return sorted(filter(holds, answers), key=lambda a: (a["column"] or "", a["option"]))


def options(answers: Iterable[Answer], wanted: Collection[str]) -> dict[str, Any]:
    """The answers about the wanted options, as keyword arguments of `oku`."""
    given: dict[str, Any] = {}
    for answer in answers:
        option, value = answer["option"], answer["value"]
        if option not in wanted:
            continue
        if option == "eksikler":
            given.setdefault(option, {}).setdefault(answer["column"], []).append(value)
        elif option == "yerine":
            given.setdefault(option, {}).setdefault(answer["column"], {}).update(
                [json.loads(str(value))]
            )
        elif option in OF_A_COLUMN:
            given.setdefault(option, {})[answer["column"]] = value
        else:
            given[option] = value
    return given
