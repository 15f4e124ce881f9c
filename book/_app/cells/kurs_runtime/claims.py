"""A lesson's `assert` lines hold its prose to its code. After an edit they warn, and go on."""

import ast
from collections.abc import Callable
from functools import cache
from typing import Any

BROKEN = (
    "Bu satır, dersin metninde söylenen bir şeyi sınıyor. Sizin kodunuzla koşulu tutmadı: metnin o "
    "yargısı artık geçerli olmayabilir. Bu bir Python hatası değil; hücre çalışmayı sürdürdü."
)


class _Soften(ast.NodeTransformer):
    def __init__(self, claims: set[str]) -> None:
        self.claims = claims

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Try):
            return node  # the lesson may be waiting to catch these
        if isinstance(node, ast.Assert) and ast.dump(node) in self.claims:
            report = ast.Call(ast.Name("__broken__", ast.Load()), [ast.Constant(node.lineno)], [])
            check = ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Expr(report)], [])
            return ast.fix_missing_locations(ast.copy_location(check, node))
        return self.generic_visit(node)


def soften(
    tree: ast.Module, original: str, namespace: dict[str, Any], warn: Callable[[str, int], None]
) -> None:
    """Rewrite the asserts of `tree` that `original` has too. The reader's own stay errors."""
    claims = {ast.dump(n) for n in ast.walk(ast.parse(original)) if isinstance(n, ast.Assert)}
    if claims:
        namespace["__broken__"] = cache(lambda line: warn(BROKEN, line))  # once, even in a loop
        _Soften(claims).visit(tree)
