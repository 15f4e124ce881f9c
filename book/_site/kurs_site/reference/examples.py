"""Show each doctest as a program that runs alone, with what it prints beneath it."""

import ast
import doctest
from collections import defaultdict
from importlib import import_module
from textwrap import indent

from docutils import nodes
from sphinx.application import Sphinx

from .names import LIBRARY, Code

MODULES = (LIBRARY, *(f"{LIBRARY}.{part}" for part in ("gercek", "kopru", "rastgele", "sekil")))


def _printed(shown: str, *, spread: bool) -> str:
    """What `print` writes where the prompt shows `shown`: no quotes, and no brackets if spread."""
    try:
        value = ast.literal_eval(shown)
    except (SyntaxError, ValueError):  # a table or a result, which prints as it shows
        return shown
    return " ".join(map(str, value if spread else [value])) + "\n"


def _imports(body: str, written: list[ast.ImportFrom]) -> list[str]:
    """The example's own imports, and those of the names that a doctest gets from its module."""
    wanted: dict[str, set[str]] = defaultdict(set)
    for line in written:
        wanted[str(line.module)] |= {alias.name for alias in line.names}
    code = Code([body])
    free = code.read - code.own - set().union(*wanted.values())
    for module in MODULES:
        wanted[module] |= free & set(import_module(module).__all__)
    return [
        f"from {module} import {', '.join(sorted(names))}\n"
        for module, names in sorted(wanted.items())
        if names
    ]


def as_program(session: str) -> tuple[str, str]:
    """The code and the output of a session at Python's prompt."""
    head, written, body, output = [], [], "", ""
    for step in doctest.DocTestParser().get_examples(session):
        shown = step.want.replace("<BLANKLINE>", "")
        match ast.parse(step.source).body[0]:
            case ast.Import():
                head.append(step.source)
            case ast.ImportFrom() as line:
                written.append(line)
            case ast.Expr(value) if shown and not _prints(value):
                body += f"print({indent(step.source, ' ' * 6).strip()})\n"
                output += _printed(shown, spread=isinstance(value, ast.Tuple))
            case _:
                body += step.source
                output += shown
    return "".join([*head, *_imports(body, written), "\n", body]).strip(), output.rstrip()


def _prints(value: ast.expr) -> bool:
    called = ast.unparse(value.func) if isinstance(value, ast.Call) else ""
    return called.rpartition(".")[2] in ("print", "goster", "sun")


def _replace(app: Sphinx, doctree: nodes.document) -> None:
    for session in list(doctree.findall(nodes.doctest_block)):
        code, output = as_program(session.astext())
        example = nodes.container(classes=["example"])
        example += nodes.literal_block(code, code, language="python")
        if output:  # with no raw source, Sphinx leaves it unhighlighted and it gets no Copy button
            example += nodes.literal_block("", output, classes=["printed"])
        session.replace_self(example)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _replace)
