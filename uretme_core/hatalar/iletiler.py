"""Python'un, pandas'ın ve scikit-learn'ün yalnızca iletisinden tanınan hataları.

Her satırda bir neden, iletide aranan kalıp ve varsa okurun satırında aranan kalıp durur. İlk uyan
geçerlidir. İletiler sürümden sürüme değişir; sınamalar sayfadaki Python'u da dener.
"""

from .nedenler import Neden

SAYI, LISTE = "'(int|float|bool)'", "'(list|tuple)'"
TARIH, SAATLI = r"datetime\.date\b", r"datetime\.datetime"
FONKSIYON = r"'?(builtin_function_or_method|method|function)'?"
ARGUMANLAR = r"^TypeError.*(missing \d+ required|missing required|(takes|expected) .*argument)"
TANIMSIZ = "math domain error"


def _ikisi(a: str, b: str) -> str:
    return f"^TypeError.*({a}.*{b}|{b}.*{a})"


ILETILER: list[tuple[Neden, str] | tuple[Neden, str, str]] = [
    (Neden.RAISE_DEGIL, "exceptions must derive|No active exception"),
    (Neden.EGITILMEMIS, "^NotFittedError"),
    (Neden.KOSUL_PARANTEZI, "truth value of a|'r?(and|or)_'", r"[<>=]\s*[\w.\"]+\s*[&|]"),
    (Neden.SUTUN_KOSULU, "truth value of a"),
    (
        Neden.SUTUN_SAYI,
        "cannot convert the series|^TypeError.*not 'Series'$|real number, not Series",
    ),
    (Neden.YUZDELIK, r"(percentiles|Quantiles) .* in the (interval|range) \[0, 1\]"),
    (
        Neden.METIN_SUTUNU,
        "^TypeError.*((?s:.*) to numeric|(reduction|operation) .*str|agg function fail)",
    ),
    (Neden.TARIH_SUTUNU, r"Can only use \.dt"),
    (Neden.IKI_BOYUT, "Expected (a 2-dimensional|2D array)"),
    (Neden.BOSLUK, "contains NaN|convert float NaN|non-finite values"),
    (Neden.YENI_KATEGORI, "Found unknown categories"),
    (Neden.UZUNLUK, "Length of values|inconsistent numbers of samples|must be of the same length"),
    (
        Neden.ONDALIK,
        ARGUMANLAR + r".*(given|got \d)",
        r"\b(sqrt|abs|float|exp)\([^(),]*\b\d+,\d+\)",
    ),
    (Neden.ONDALIK, f"{TANIMSIZ}|expected a positive", r"log\(0,\d"),
    (Neden.ONDALIK, "^TypeError.*tuple", r"(?<![\w\]])\([^(),]*\b\d+,\d+\)"),
    (Neden.ARGUMAN_ADI, "unexpected keyword argument|invalid keyword argument"),
    (Neden.ARGUMAN_SAYISI, ARGUMANLAR),
    (Neden.US, r"for \^:"),
    (Neden.YUVARLAK, f"{FONKSIYON} object is not subs", r'\.(\w+\[[\["]|(append|get|pop)\[)'),
    (Neden.PARANTEZ_EKSIK, rf"^TypeError.*('{FONKSIYON}'|not {FONKSIYON}$|\"{FONKSIYON}\")"),
    (Neden.NONE, "^TypeError.*NoneType"),
    (Neden.VE_VEYA, "for [&|]:"),
    (Neden.KAREKOK, "expected a nonnegative input"),
    (Neden.LOGARITMA, "expected a positive input|expected argument value > -1"),
    (Neden.KAREKOK, TANIMSIZ, r"^(?!.*\blog).*sqrt\("),
    (Neden.LOGARITMA, TANIMSIZ, r"^(?!.*sqrt).*\blog\w*\("),
    (Neden.TARIH_SIRASI, "descriptor 'date'|^ValueError: (day|month|year).*(of range|must be in)"),
    (Neden.SAAT_DILIMI, "offset-naive"),
    (Neden.SAATLI, _ikisi(TARIH, SAATLI)),
    (Neden.SURE, _ikisi("timedelta", SAYI) + r"|not '?datetime\.timedelta"),
    (Neden.TARIH_METNI, _ikisi(r"datetime\.date", "'str'")),
    (Neden.TARIH_SAYI, _ikisi(r"datetime\.date", SAYI) + r"|not '?datetime\.date"),
    (Neden.ACMA, "values to unpack|cannot unpack"),
    (
        Neden.SAYIDA_DONGU,
        "'int' object is not iterable",
        r"\bfor .* in (len\([^()]*\)|\d+|n)[:\])]",
    ),
    (Neden.TEK_SAYI, f"{SAYI} (object )?(is not (a container|iterable|subscriptable)|has no len)"),
    (Neden.TAM_SAYI, "'float' object cannot be interpreted|indices must be .*not '?float"),
    (Neden.TAM_SAYI, "slice indices must be", r"\[.*[/*]"),
    (Neden.ADLA, "indices must be integers.*not '?str|^TypeError: string indices", r'\[""\]'),
    (Neden.DEGISMEZ, "'(str|tuple)' object does not support item assignment"),
    (Neden.ANAHTAR_OLAMAZ, "unhashable type: 'list'"),
    (Neden.OLMAYAN_KONUM, "list assignment index"),
    (Neden.LISTEDE_YOK, "not in (list|tuple)$"),
    (Neden.BOS_LISTE, "empty sequence|iterable argument is empty|pop from empty"),
    (Neden.BOS_LISTE, "^StatisticsError.*(at least|empty)"),
    (Neden.VIRGULLU_METIN, r"(string to float|with base 10): '-?\d+,\d+'"),
    (Neden.ONDALIKLI_METIN, r"with base 10: '-?\d+\.\d+'"),
    (Neden.CEVRILEMEYEN, "could not convert string|invalid literal for int|Unable to parse string"),
    (Neden.DIZI_CARPIMI, "multiply sequence"),
    (Neden.LISTE_SAYI, _ikisi(LISTE, SAYI) + "|real number, not '?(list|tuple)"),
    (Neden.LISTE_SAYI, rf'(list|tuple) \(not "(int|float)"|abs\(\): {LISTE}|{LISTE} object cannot'),
    (Neden.METIN_SAYI, _ikisi("'str'", SAYI) + r'|str \(not "(int|float)"|real number, not str'),
    (Neden.METIN_SAYI, r"for [-/]: 'str' and 'str'|expected str instance, (int|float)|str doesn't"),
]
