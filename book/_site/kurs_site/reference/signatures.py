"""Write a signature as the call that a learner would type, on one line."""

import inspect
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

import uretme_core
from uretme_core import sekil

LONGEST = 64  # characters; past this, the optional arguments move below the description


def _with_result(
    app: Sphinx, what: str, name: str, target: Any, options: Any, signature: str | None, result: Any
) -> tuple[str, str] | None:
    """Of all the type hints, keep a result that has an entry of its own."""
    if not signature or what not in ("function", "method"):
        return None
    hint = inspect.get_annotations(target).get("return")
    kind = str(getattr(hint, "__name__", hint))
    plain = signature.replace(repr(uretme_core.agac()), "agac()")
    entries = (f"~{part.__name__}.{kind}" for part in (uretme_core, sekil) if kind in part.__all__)
    return plain, next(entries, "")


def as_typed(parameters: list[str]) -> list[str]:
    """Drop the markers `*` and `/`; an argument that must be named is shown as `name=…`."""
    typed, named = [], False
    for parameter in parameters:
        if parameter not in ("*", "/"):
            blank = "=…" if named and "=" not in parameter else ""
            typed.append(parameter.replace("'", '"') + blank)
        named = named or parameter.startswith("*")
    return typed


def _list_options(options: list[str], content: nodes.Element) -> None:
    line = nodes.paragraph("", "", nodes.strong(text="Seçenekler:"), classes=["options"])
    for index, option in enumerate(options):
        line += [nodes.Text(", " if index else " "), nodes.literal(text=option)]
    example = content.first_child_matching_class(nodes.doctest_block)
    content.insert(len(content) if example is None else example, line)


def _simplify(app: Sphinx, domain: str, kind: str, content: addnodes.desc_content) -> None:
    signature = content.parent[0]
    assert isinstance(signature, addnodes.desc_signature)
    for keyword in list(signature.findall(addnodes.desc_annotation)):  # class, property, static
        signature.remove(keyword)
    # A reader who arrives by a link sees neither the section nor the class above the entry.
    name = signature["ids"][0].removeprefix(f"{uretme_core.__name__}.")
    if owner := name.rpartition(".")[0]:
        signature.insert(0, addnodes.desc_addname(text=f"{owner}."))
    for parameters in signature.findall(addnodes.desc_parameterlist):
        shown = as_typed([parameter.astext() for parameter in parameters.children])
        options = [text for text in shown if "=" in text and not text.endswith("=…")]
        if options and len(f"{name}({', '.join(shown)})") > LONGEST:
            shown = [*(text for text in shown if text not in options), "…"]
            _list_options(options, content)
        parameters[:] = [addnodes.desc_parameter(text, text) for text in shown]


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-signature", _with_result)
    app.connect("object-description-transform", _simplify)
