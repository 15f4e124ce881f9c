"""Turn the reader's line or two into a column, or say in Turkish why that cannot be done."""

import ast
import math
import statistics
from collections.abc import Callable, Mapping
from datetime import date
from numbers import Real
from typing import Any, cast

from uretme_core import Veri
from uretme_core.veri import AlanHatasi

AT_HAND: dict[str, Any] = {
    # math.pow would hide the built-in, which also takes three arguments.
    **{name: f for name, f in vars(math).items() if name[0] != "_" and name != "pow"},
    "math": math,
    "mean": statistics.fmean,
    "median": statistics.median,
    "date": date,
}
LARGEST = 1e100  # squares of larger values overflow in the models


class FeatureError(Exception):
    """Its message is for the reader."""


def with_feature(table: Veri, name: str, code: str) -> Veri:
    """The table with one more column. The code runs once for each row and never sees the label."""
    feature, done = _compile(code), 0

    def value(row: Mapping[str, Any]) -> Any:
        nonlocal done
        try:
            result = feature(row)
        except (Exception, SystemExit) as error:
            raise FeatureError(_explain(error, row, code)) from error
        _require_number(result)
        done += 1
        return result

    try:
        return table.ekle(name, table.hesapla(value))
    except ValueError as error:
        raise FeatureError(f"Tablonun {done + 1}. satırında: {error.__cause__}") from error


def _compile(code: str) -> Callable[[Mapping[str, Any]], Any]:
    if not code.strip():
        raise FeatureError("Önce bir öznitelik yazın ya da örneklerden birini seçin.")
    try:
        tree = ast.parse(code.strip())
        last = tree.body.pop() if tree.body else None
        if not isinstance(last, ast.Expr):
            raise FeatureError(
                "Son satır, özniteliğin değerini veren bir ifade olmalı. "
                "Başına return ya da atama yazmayın."
            )
        steps = compile(tree, "<öznitelik>", "exec")
        result = compile(ast.Expression(last.value), "<öznitelik>", "eval")
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        line += code[: -len(code.lstrip())].count("\n")
        raise FeatureError(
            f"Kodun {line}. satırında yazım hatası var. Ayraçları, tırnakları ve girintiyi "
            f"denetleyin. (Python'un iletisi: {getattr(error, 'msg', error)})"
        ) from error

    def feature(row: Mapping[str, Any]) -> Any:
        names = {**AT_HAND, "satir": row}
        exec(steps, names)
        return eval(result, names)

    return feature


def _explain(error: BaseException, row: Mapping[str, Any], code: str) -> str:
    if isinstance(error, AlanHatasi):
        return error.ileti[:600]
    if isinstance(error, NameError) and error.name:
        hint = f' Alanı satir["{error.name}"] diye okuyun.' if error.name in row else ""
        return f"'{error.name}' adı tanımlı değil.{hint}"
    if isinstance(error, ZeroDivisionError):
        return "Sıfıra bölme var. Paydanın sıfır olduğu satırlara ayrı bir değer verin."
    if isinstance(error, TypeError) and _names_a_gap(code, row):
        return "Eksik bir değerle (None) işlem yapılıyor. Önce 'is None' ile denetleyin."
    return f"Kod hata verdi. ({type(error).__name__}: {str(error)[:300]})"


def _names_a_gap(code: str, row: Mapping[str, Any]) -> bool:
    """Whether the code mentions a field that this row lacks."""
    words = (n.value for n in ast.walk(ast.parse(code.strip())) if isinstance(n, ast.Constant))
    return any(isinstance(word, str) and row.get(word, 0) is None for word in words)


def _require_number(value: object) -> None:
    if value is None:
        raise FeatureError("Sonuç None çıktı. Eksik değerin yerine bir sayı verin.")
    if isinstance(value, str):
        raise FeatureError(
            f"Sonuç bir metin: {value[:60]!r}. Model sayı bekler; metni == ya da in ile sınayın."
        )
    if not isinstance(value, Real):
        raise FeatureError(f"Sonuç tek bir sayı olmalı; çıkanın türü {type(value).__name__}.")
    if not abs(cast(float, value)) < LARGEST:
        raise FeatureError("Sonuç sonsuz, tanımsız (nan) ya da ölçülemeyecek kadar büyük.")
