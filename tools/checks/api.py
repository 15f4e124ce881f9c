"""The public API as text. `python -m tools.checks.api` rewrites the snapshot.

Signatures are read from the source, because the repr of an annotation varies between Pythons.
"""

import ast
import difflib
import importlib
import inspect
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

MODULES = ("uretme_core", "uretme_core.cizim", "uretme_core.kopru")
SNAPSHOT = Path(__file__).parents[2] / "tests" / "checks" / "public_api.txt"
PLAIN = (bool, int, float, str, range)


def describe(module: ModuleType) -> str:
    """Every name in `__all__`, then the classes that a user reaches through their signatures."""
    package = module.__name__.partition(".")[0]
    lines = [f"[{module.__name__}]"]
    queue = [(name, getattr(module, name)) for name in sorted(module.__all__)]
    seen = set(module.__all__) | set(getattr(sys.modules.get(package), "__all__", ()))
    for name, value in queue:
        entry = list(_entry(name, value, package))
        lines += entry if name in module.__all__ else [f"{entry[0]}  # not exported", *entry[1:]]
        home = sys.modules.get(getattr(value, "__module__", ""), module)
        for word in sorted(set(re.findall(r"\b[A-Z]\w*", " ".join(entry))) - seen):
            reached = getattr(home, word, None)
            if inspect.isclass(reached) and _ours(reached, package):
                seen.add(word)
                queue.append((word, reached))
    return "\n".join(lines) + "\n"


def current() -> str:
    return "\n".join(describe(importlib.import_module(name)) for name in MODULES)


def api_faults(recorded: str, found: str) -> list[str]:
    if recorded == found:
        return []
    diff = difflib.unified_diff(
        recorded.splitlines(), found.splitlines(), SNAPSHOT.name, "şimdiki", lineterm="", n=1
    )
    advice = "Bilerek değiştirdiyseniz `python -m tools.checks.api` çalıştırın."
    return [f"Genel arayüz değişmiş. {advice}\n" + "\n".join(diff)]


def foreign_imports(package: str, folder: Path) -> list[str]:
    """Modules outside the standard library that importing the package in `folder` loads."""
    code = f"import sys; old = set(sys.modules); import {package}; print(*set(sys.modules) - old)"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True)
    loaded = {name.partition(".")[0] for name in output.split()}
    return [
        f"`import {package}` standart kitaplıkta olmayan {name} paketini yüklüyor."
        for name in sorted(loaded - sys.stdlib_module_names - {package})
    ]


def _ours(value: Any, package: str) -> bool:
    return bool(value.__module__.partition(".")[0] == package)


def _public(name: str) -> bool:
    return not name.startswith("_") or (name.endswith("__") and name != "__post_init__")


def _source(value: Any) -> Any:
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def _entry(name: str, value: Any, package: str) -> Iterator[str]:
    if inspect.isclass(value):
        node = _source(value)
        bases = ", ".join(map(ast.unparse, node.bases))
        yield f"{_decorators(node)}class {name}" + (f"({bases})" if bases else "")
        for owner in value.__mro__:
            if _ours(owner, package):
                yield from (f"    {member}" for member in dict.fromkeys(_members(owner)))
    elif inspect.isfunction(inspect.unwrap(value)):
        yield _signature(name, _source(value), value.__module__)
    else:
        yield f"{name} = {value!r}" if isinstance(value, PLAIN) else f"{name}: {_kind(value)}"


def _kind(value: Any) -> str:
    return "type alias" if hasattr(value, "__args__") else type(value).__name__


def _members(owner: type) -> Iterator[str]:
    """Fields in their order, which a constructor follows; then attributes and methods, sorted."""
    rest = []
    for node in _source(owner).body:
        if isinstance(node, ast.AnnAssign | ast.Assign) and ast.unparse(node)[0] != "_":
            yield ast.unparse(node)
        elif isinstance(node, ast.FunctionDef):
            if _public(node.name):
                rest.append(_signature(node.name, node, owner.__module__))
            rest += [
                ast.unparse(child)
                for child in ast.walk(node)
                if isinstance(child, ast.Attribute)
                and isinstance(child.ctx, ast.Store)
                and re.fullmatch(r"self\.[^\W_]\w*", ast.unparse(child))
            ]
    yield from sorted(rest)


def _decorators(node: ast.FunctionDef | ast.ClassDef) -> str:
    return "".join(f"@{ast.unparse(decorator)} " for decorator in node.decorator_list)


def _signature(name: str, node: ast.FunctionDef, module: str) -> str:
    def resolved(default: Any) -> Any:
        """A named constant as its value, so that changing the constant shows."""
        value = getattr(sys.modules[module], getattr(default, "id", ""), None)
        return ast.Name(repr(value)) if isinstance(value, PLAIN) else default

    node.args.defaults = [resolved(default) for default in node.args.defaults]
    node.args.kw_defaults = [resolved(default) for default in node.args.kw_defaults]
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return f"{_decorators(node)}def {name}({ast.unparse(node.args)}){returns}"


if __name__ == "__main__":
    SNAPSHOT.write_text(current(), encoding="utf-8", newline="\n")
