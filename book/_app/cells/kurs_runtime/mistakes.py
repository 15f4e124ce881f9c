"""Turkish advice on code that Python cannot read, and on what only the page cannot do.

`uretme_core.hatalar` explains the errors of code that runs. The page sets `this` as code.
"""

import ast
import keyword
import re
from collections.abc import Iterable
from itertools import pairwise

from uretme_core.hatalar import Neden, acikla, duzle, kastedilen, metinsiz

from .dependencies import LIBRARIES

COMMA, POWER, PRODUCT = Neden.ONDALIK.value, Neden.US.value, Neden.CARPMA.value
COMMA_WARNING = f"Python bu satırdaki virgülü iki ayrı değerin arası olarak okudu. {COMMA}"
EQUALS = "Karşılaştırma iki eşittir işaretiyle (==) yapılır; tek eşittir bir ada değer verir."

# What is wrong wherever it stands in a line, outside its texts and its comment.
SIGNS = {
    "[“”„‘’«»]": "Satırda kıvrık tırnak var; telefon klavyeleri bunu kendiliğinden koyar. Python "
    "yalnızca düz tırnağı (\" ya da ') tanır. Telefonda tırnak tuşuna basılı tutup düzünü seçin.",
    "[−–—×÷≤≥≠]": "Satırda Python'un tanımadığı bir matematik işareti var. Klavyedeki "
    "karşılığını yazın: -, *, /, <=, >= ya da !=.",
    "[\u00a0\u200b\u202f\ufeff]": "Satırda görünmeyen bir karakter var; kopyalanan metinle "
    "gelmiş olabilir. Boşlukları silip yeniden yazın.",
    "[²³]": POWER,
    r"^[!%]?pip\s+install\b": "Sayfadaki Python'a paket kurulamaz. Derslerin kütüphanesi burada "
    "hazırdır; başka paketler için defteri indirip bilgisayarınızda çalıştırın.",
    r"[=(,<>*+-]\s*%\s*\d|\d\s*%\s*($|[),])": "Python'da % yüzde demek değildir. Yüzde beş "
    "`0.05` diye yazılır.",
    r"[\d)] x [\d(]": PRODUCT,
    r"^else\s*if\b": "Python'da `else if` yerine `elif` yazılır.",
    r"&&|\|\|": "Koşullar `and` (ve) ile `or` (veya) sözcükleriyle bağlanır.",
    r"<>|=>|=<|===": "Karşılaştırma işaretleri şöyle yazılır: `==`, `!=`, `>=`, `<=`.",
    r"\w(\+\+|--)$": "Python'da bir artırmak için `x += 1`, azaltmak için `x -= 1` yazılır.",
}
KEYWORDS = "|".join(keyword.kwlist)
WORD = rf"(?!(?:{KEYWORDS})\b)[^\W\d]\w*"
# What is wrong in a line whose brackets match, once their contents are taken out.
SHAPES = {
    rf"^({KEYWORDS})\s*=(?!=)": "Eşittirin solundaki sözcüğün Python'da özel bir anlamı var; "
    "değişken adı olamaz. Başka bir ad seçin.",
    r"^(if|elif|while)\b[^:]*[^=!<>:]=[^=]": EQUALS,
    r"^else\s+[^\s:]": "`else` koşul almaz. Yeni bir koşul için `elif` yazın.",
    r"(?<![\w.])\d+,\d": COMMA,
    r"\S\s+(ve|veya)\s+[^\s=]": SIGNS[r"&&|\|\|"],
    rf"^{WORD}( {WORD})+\s*=(?!=)": "Bir adda boşluk olamaz. Sözcükleri alt çizgiyle bağlayın: "
    "`toplam_tutar`.",
    rf"^yanit\w*\s*=\s*{WORD}( (\d+|{WORD}))+$": 'Metin tırnak içine alınır: `yanit = "…"`.',
    r"^\w+\s*=$": "Eşittirin sağı boş. Değeri aynı satıra yazın.",
}
# Python tells its syntax errors apart only by their wording.
WORDINGS = {
    "expected an indented": "İki noktayla biten satırın altındaki satırlar içeriden başlamalı. "
    "Bu satırın başına dört boşluk ekleyin.",
    "unexpected indent": "Bu satır gereğinden içeride başlıyor. Başındaki fazla boşlukları silip "
    "üstündeki satırla aynı hizaya getirin.",
    "indent": "Bu satırın girintisi üstündeki satırların hiçbirine uymuyor. Her düzey için dört "
    "boşluk kullanın; boşlukla sekmeyi karıştırmayın.",
    "never closed": "Bu satırda açılan bir parantez kapanmamış. Her parantezin eşini arayın.",
    "unmatched|does not match": "Kapanan bir parantezin eşi yok ya da başka türden. "
    "Parantezleri sayın.",
    "unterminated": "Bir metnin tırnağı kapanmamış. Metinde kesme işareti varsa onu çift tırnak "
    'içine alın: "Ankara\'da".',
    "invalid decimal": f"Bir sayıya harf bitişmiş; adlar rakamla başlayamaz. {PRODUCT}",
    "Missing parentheses": 'Yazdırılacak şey parantez içine alınır: `print("merhaba")`.',
    "outside function": "`return` yalnızca bir fonksiyonun içinde olur. Satırın girintisine bakın.",
    "follows keyword": "Adıyla verilen argümanlar (`ad=değer`) adsız olanlardan sonra gelmeli.",
}
# Python's guesses, which `SHAPES` may better.
GUESSES = {
    "expected ':'": "Satırın sonunda iki nokta (:) eksik. if, else, for, while ve def ile başlayan "
    "satırlar iki noktayla biter.",
    "expected 'else'": "Tek satırlık koşul `else` ister: `1 if koşul else 0`.",
    "leading zeros": "Bir tam sayı sıfırla başlayamaz: `05` değil, `5` yazın.",
    "forgot a comma": "İki değerin arasında virgül ya da işlem işareti eksik olabilir.",
    "cannot assign to": "Eşittirin solunda değeri alacak ad, sağında hesap durur: `x = a + b`. "
    "Karşılaştırmak için `==` yazın.",
    "meant '=='": EQUALS,
    "": "Python bu satırı okuyamadı. Burada ve bir üst satırda parantezlere, tırnaklara, "
    "virgüllere ve işlem işaretlerine bakın.",
}


def _first(advice: dict[str, str], text: str) -> str:
    return next((why for look, why in advice.items() if re.search(look, text)), "")


def _misspelt_keyword(code: str) -> str:
    """A word that stands beside another value, as only a keyword can."""
    for word in re.findall(rf"(?<![\w.])({WORD})(?=\s+[\w\"(]|:$)", code):
        opens = code.startswith(word) and "=" not in code.replace("==", "")
        if (opens or keyword.iskeyword(duzle(word))) and (slip := kastedilen(word, keyword.kwlist)):
            return slip.ileti
    return ""


def usual_mistake(error: SyntaxError, line: str) -> str:
    """Why Python could not read the line."""
    code = metinsiz(error.text or line).strip(" \t\n")
    outline, inner = code, 1
    while inner:
        outline, inner = re.subn(r"[(\[{][^()\[\]{}]*[)\]}]", "_", outline)
    return (
        _first(SIGNS, code)
        or _first(WORDINGS, error.msg)
        or _misspelt_keyword(code)
        or _first(SHAPES, outline)
        or _first(GUESSES, error.msg)
    )


def explain(error: BaseException, line: str = "", above: Iterable[str] = ()) -> str:
    """The best advice there is, or nothing if the error explains itself.

    `line` is the reader's last line on the way. `above` holds the names that earlier cells bind:
    a misspelt name does not make its cell run.
    """
    match error:
        case SyntaxError():
            return usual_mistake(error, line)
        case ImportError(name=str(name)) if name.partition(".")[0] in LIBRARIES:
            return "Bu kütüphane tarayıcıda yok. Defteri indirip bilgisayarınızda çalıştırın."
        case NameError(name="pd"):
            return "pandas tarayıcıda yok. Defteri indirip bilgisayarınızda çalıştırın."
        case EOFError():
            return "Sayfada input() çalışmaz. Değeri doğrudan koda yazın."
        case FileNotFoundError():
            return (
                "Sayfadaki Python bilgisayarınızın dosyalarını göremez. Kendi dosyanız için "
                "Atölye'yi kullanın ya da defteri indirin."
            )
    return acikla(error, line, above).ileti


def decimal_commas(tree: ast.Module, source: str) -> list[int]:
    """Lines where `0,5` became a pair of values, which Python accepts without a word."""
    meant = set()  # tuples that are unpacked, looped over or used as an index
    for node in ast.walk(tree):
        match node:
            case (
                ast.Assign([ast.Tuple()], value) | ast.Subscript(slice=value) | ast.For(iter=value)
            ):
                meant.add(value)
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple) and node not in meant:
            text = ast.get_source_segment(source, node) or ""
            if re.fullmatch(r"\([-\d\s,.]*\)|-?\d+(,\s*-?\d+){2,}", text):
                continue  # plainly a row of numbers
            for left, right in pairwise(node.elts):
                touching = (left.end_lineno, left.end_col_offset) == (
                    right.lineno,
                    right.col_offset - 1,
                )
                joint = f"{ast.unparse(left)},{ast.unparse(right)}"
                if touching and re.search(r"(?<![\w.])\d+,\d+(?![\w.])", joint):
                    found.add(right.lineno)
    return sorted(found)
