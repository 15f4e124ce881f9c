"""The reader's code as the source of a function. The page and a notebook run the same text."""

import ast
import math
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NoReturn

from kurs_runtime.mistakes import COMMA_WARNING, POWER, decimal_commas, usual_mistake

from uretme_core.hatalar import METINLER

from .feature_error import FeatureError

IMPORTS = {
    # math.pow would hide the built-in, which also takes three arguments.
    **{n: f"from math import {n}" for n in vars(math) if n[0] != "_" and n != "pow"},
    **{n: f"from datetime import {n}" for n in ("date", "datetime", "timedelta")},
    **{n: f"from statistics import {n}" for n in ("median", "pstdev", "stdev")},
    "mean": "from statistics import fmean as mean",
    "math": "import math",
    "re": "import re",
    "kucuk_harf": "\n\ndef kucuk_harf(metin):\n"
    '    return metin.replace("I", "ı").replace("İ", "i").lower()',
}
LEARNED = ("grup_ortalamasi", "grup_ortancasi", "grup_sapmasi", "grup_payi")
FOREIGN = {  # habits from spreadsheets and other languages
    r"^\s*=": "Excel'den farklı olarak, başa eşittir işareti yazılmaz.",
    r"\b(eğer|if)\(.*;|\?.*:": "Python'da koşullu değer `a if koşul else b` diye yazılır.",
    r"^\s*sat[iı]r\[[^]]*\w \w": 'Alanın adı tırnak içine alınır: `satir["Aylık Ücret"]`.',
}
LONGEST = 3000  # the browser's Python crashes on an expression some thousands of terms deep
UNREADABLE = "Python bu kodu okuyamadı. Daha yalın biçimde yeniden yazın."
NO_VALUE = "Son satır özniteliğin değerini vermeli. "


class Function:
    """Statements whose last value, in every branch, is returned."""

    def __init__(self, code: str) -> None:
        if len(code) > LONGEST:
            raise FeatureError(f"Kod çok uzun: {len(code)} karakter. Sınır {LONGEST}.")
        self.code = textwrap.dedent(re.sub("\r\n?", "\n", code)).rstrip()
        self.lines = self.code.split("\n")
        self.tree = self._parse()
        self.names = {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}
        self.learned = [name for name in LEARNED if name in self.names]
        self.ends = list(self._ends(self.tree.body))
        self._refuse_silent_mistakes()

    def fail(self, line: int, advice: str, row: str = "") -> NoReturn:
        line = max(1, min(line, len(self.lines)))
        raise FeatureError(advice, line=line, quoted=self.lines[line - 1], row=row)

    def head(self, name: str) -> list[str]:
        """The lines above the reader's first."""
        loads = {n.id for n in ast.walk(self.tree) if isinstance(n, ast.Name) and _loaded(n)}
        imports = ["from functools import partial"] * bool(self.learned)
        imports += [text for needed, text in IMPORTS.items() if needed in loads]
        return [
            *"\n".join(imports).lstrip().splitlines(),
            *["", ""] * bool(imports),
            f"def {name}(satir{', _gruplar' * bool(self.learned)}):",
            *(f"    {n} = partial(_gruplar.{n[5:]}, satir)" for n in self.learned),
        ]

    def source(self, name: str) -> str:
        lines = [line.encode() for line in self.lines]  # columns count bytes
        for end in reversed(self.ends):
            match end:
                case ast.Expr():
                    row, column, text = end.lineno, end.col_offset, "return "
                case ast.Assign([ast.Name(target), *_]) | ast.AugAssign(ast.Name(target)):
                    row, column = end.end_lineno or 0, end.end_col_offset or 0
                    text = f"; return {target}"
                case _:
                    continue
            lines[row - 1] = lines[row - 1][:column] + text.encode() + lines[row - 1][column:]
        in_text = {
            row
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Constant | ast.JoinedStr)
            for row in range(node.lineno, node.end_lineno or 0)
        }
        body = ("    " * (i not in in_text and bool(x)) + x.decode() for i, x in enumerate(lines))
        return "\n".join([*self.head(name), *body])

    def _parse(self) -> ast.Module:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.code)
        except SyntaxError as error:
            line = min(error.lineno or 1, len(self.lines))
            for look, advice in FOREIGN.items():
                if re.search(look, METINLER.sub('""', self.lines[line - 1]), re.IGNORECASE):
                    self.fail(line, advice)
            self.fail(line, usual_mistake(error, self.lines[line - 1]))
        except (ValueError, RecursionError, MemoryError):
            self.fail(1, UNREADABLE)
        if not tree.body:
            raise FeatureError("Önce bir öznitelik yazın ya da önerilerden birini seçin.")
        return tree

    def _ends(self, body: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
        """The statements that give the value, in the order of the text."""
        match last := body[-1]:
            case ast.Expr(ast.Call(ast.Name("print"))):
                self.fail(last.lineno, NO_VALUE + "`print` kullanmadan, değerin kendisini yazın.")
            case ast.Expr() | ast.Return() | ast.Raise():
                yield last
            case ast.Assign([ast.Name(), *_]) | ast.AugAssign(ast.Name()):
                yield last
            case ast.If(orelse=[]):
                self.fail(
                    last.lineno,
                    "Koşul tutmadığında özniteliğin değeri belli değil. Bir `else:` bölümü "
                    "ekleyin (eksik değer için `None`) ya da en alta sonucu tutan adı yazın.",
                )
            case ast.If():
                yield from (*self._ends(last.body), *self._ends(last.orelse))
            case ast.Try():
                blocks = [*(handler.body for handler in last.handlers), last.orelse or last.body]
                ends = (end for block in blocks for end in self._ends(block))
                yield from sorted(ends, key=lambda end: end.lineno)
            case ast.Match():
                yield from (end for case in last.cases for end in self._ends(case.body))
            case ast.Assign([ast.Subscript(ast.Name("satir"))]):
                self.fail(
                    last.lineno,
                    "Satıra alan yazılmaz; yalnızca eşittir işaretinin sağındaki değeri yazın. "
                    "Karşılaştırmak istediyseniz `==` kullanın.",
                )
            case ast.FunctionDef(name):
                self.fail(last.lineno, NO_VALUE + f"Fonksiyonu en altta çağırın: `{name}(satir)`.")
            case _:
                self.fail(last.lineno, NO_VALUE + "En alta, sonucu tutan adı ya da ifadeyi yazın.")

    def _refuse_silent_mistakes(self) -> None:
        """What Python would run without a word, but not as it was meant."""
        for line in decimal_commas(self.tree, self.code):
            self.fail(line, COMMA_WARNING)
        for node in ast.walk(self.tree):
            match node:
                case ast.Expr(value) if node not in self.ends and _only_a_value(value):
                    if not (isinstance(value, ast.Constant) and _opens(node, self.tree)):
                        self.fail(
                            node.lineno,
                            "Bu satırın değeri hiçbir yerde kullanılmıyor. Sonuç buysa başına "
                            "`return` yazın; değilse ona bir ad verin ya da satırı silin.",
                        )
                case ast.Call() if _splits_a_decimal(node):
                    self.fail(node.lineno, COMMA_WARNING)
                case ast.BinOp(op=ast.BitXor(), right=ast.Constant(int() | float())):
                    self.fail(node.lineno, POWER)
                case ast.BoolOp(values=[ast.Compare(ops=[ast.Eq()]), *_, ast.Constant(str())]):
                    self.fail(
                        node.lineno,
                        "`or` ile `and` iki tam koşulu bağlar; tek başına bir metin koşul olmaz. "
                        'Birkaç değerden birini `x in ("a", "b")` diye arayın.',
                    )
                case ast.BoolOp(values=[ast.Constant(str()), *_, ast.Compare(ops=[ast.In()])]):
                    self.fail(
                        node.lineno,
                        'Her sözcüğü ayrı bir koşulla arayın: `"a" in metin or "b" in metin`.',
                    )
                case ast.ImportFrom(names=[ast.alias("*")]):
                    self.fail(node.lineno, "`import *` yerine kullanacağınız adları yazın.")


def _splits_a_decimal(call: ast.Call) -> bool:
    """`round(x * 0,5)` and `max(x, 0,5)`, but not `round(x * 100,2)` or `date(2025,1,1)`."""
    name = ast.unparse(call.func)
    for left, right in pairwise(call.args):
        if (left.end_lineno, left.end_col_offset) != (right.lineno, right.col_offset - 1):
            continue
        joint = f"{ast.unparse(left)},{ast.unparse(right)}"
        if re.search(r"([-+*/] 0|[*/] 1),\d+$", joint):
            return True
        if re.fullmatch(r"-?\d+,\d+", joint) and (
            (name in ("min", "max", "pow") and len(call.args) > 2)
            or (name == "log" and joint.startswith("0,"))
        ):
            return True
    return False


def _loaded(name: ast.Name) -> bool:
    return isinstance(name.ctx, ast.Load)


def _only_a_value(value: ast.expr) -> bool:
    match value:
        case ast.Call(ast.Name(name)):
            pure = ("abs", "float", "int", "len", "max", "min", "round", "str", "sum", *LEARNED)
            return name in IMPORTS or name in pure
    return not isinstance(value, ast.Call | ast.Yield | ast.YieldFrom | ast.NamedExpr)


def _opens(statement: ast.stmt, tree: ast.Module) -> bool:
    """Whether it stands where a docstring would."""
    owners = (n for n in ast.walk(tree) if isinstance(n, ast.Module | ast.FunctionDef))
    return any(owner.body[0] is statement for owner in owners)
