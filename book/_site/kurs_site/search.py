"""The search page and the text it searches. The matching rules are in ../search/ alone.

Sphinx's own index holds one stem a word and no text, so it can give neither Turkish matching
nor excerpts from file://.
"""

import json
import posixpath
import re
import zlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from docutils import nodes
from myst_nb.sphinx_ import HideCodeCellNode  # type: ignore[import-untyped]
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

TITLES = (nodes.title, nodes.term)
MATHS = (nodes.math, nodes.math_block)
UNREAD = (nodes.raw, nodes.Invisible, nodes.system_message, HideCodeCellNode, *MATHS)
NAME = re.compile(r"\b(?:\w+_\w+|\w+(?=\())")  # kisi_basi, or anything that is called
BOILERPLATE = re.compile(r"denetle_\d|from uretme_core")
ONWARD = "Sonraki Adım"  # a section that only names the next lesson
UNSEARCHED = "unsearched"  # the class of an element that the index leaves out
TAUGHT_IN = "taught-in"  # the class of a glossary entry's link to the section that defines it


def lesson_number(page: str) -> str:
    """3.1 for the name or address of that lesson's page; empty for other pages."""
    found = re.search(r"lessons/(\d+)_(\d+)_", page)
    return f"{found[1]}.{found[2]}" if found else ""


def _heading(node: nodes.Node) -> tuple[str, str] | None:
    """The anchor and title of a section, a documented object or a glossary entry."""
    if isinstance(node, nodes.section):
        return node["ids"][0], node[0].astext()
    if isinstance(node, addnodes.desc | nodes.definition_list_item):
        for name in node.children:
            if isinstance(name, addnodes.desc_signature | nodes.term) and name["ids"]:
                return name["ids"][0], name.get("fullname") or name.astext()
    return None


def without_answers(children: Sequence[nodes.Node]) -> Iterator[nodes.Node]:
    """Leave out hints, solutions and quiz answers, which stand between raw `details` tags."""
    depth = 0
    for child in children:
        if isinstance(child, nodes.raw):
            depth += child.astext().count("<details") - child.astext().count("</details>")
        if not depth:
            yield child


def _read(node: nodes.Node, prose: list[str], code: list[str], inner: list[nodes.Node]) -> None:
    """Sort what is under `node` into its own prose, its own code and entries of their own."""
    for child in without_answers(node.children):
        classes = child["classes"] if isinstance(child, nodes.Element) else []
        if "toctree-wrapper" in classes or UNSEARCHED in classes or isinstance(child, UNREAD):
            prose.append(" ")
        elif isinstance(child, TITLES) and child is node.children[0] and _heading(node):
            continue
        elif _heading(child):
            inner.append(child)
        elif isinstance(child, nodes.literal_block | nodes.doctest_block):
            code.extend(child.astext().splitlines())
        elif isinstance(child, addnodes.desc_signature):
            prose.append(f"{child.astext()} ")
        elif isinstance(child, nodes.Text):
            prose.append(child.astext())
        else:
            _read(child, prose, code, inner)
            if not isinstance(child, nodes.Inline):
                prose.append(" ")


def _new_lines(code: list[str], seen: set[str]) -> Iterator[str]:
    """The lines that bring a name not yet in `seen`: enough to find where each first stands."""
    for line in code:
        if not BOILERPLATE.match(line) and (new := set(NAME.findall(line)) - seen):
            seen |= new
            yield " ".join(line.split())


def _of_term(entry: nodes.definition_list_item, page: str) -> dict[str, Any]:
    """A glossary entry's other names, which it sets in italics, and where it is taught."""
    italics = (" ".join(names.astext().split()) for names in entry.findall(nodes.emphasis))
    facts: dict[str, Any] = {"names": [name for names in italics for name in names.split(", ")]}
    for paragraph in entry.findall(nodes.paragraph):
        if TAUGHT_IN in paragraph["classes"]:
            address = next(paragraph.findall(nodes.reference))["refuri"]
            facts["taught"] = posixpath.normpath(posixpath.join(posixpath.dirname(page), address))
    return facts


def entries(node: nodes.Node, page: str, seen: set[str]) -> Iterator[dict[str, Any]]:
    """Each entry under `node`, as search.js reads it. `seen` gathers the code's names."""
    prose: list[str] = []
    code: list[str] = []
    inner: list[nodes.Node] = []
    _read(node, prose, code, inner)
    if (heading := _heading(node)) and heading[1] != ONWARD:
        entry = {"id": heading[0], "title": heading[1], "text": " ".join("".join(prose).split())}
        entry |= {"code": lines} if (lines := "\n".join(_new_lines(code, seen))) else {}
        if isinstance(node, nodes.definition_list_item):
            yield entry | _of_term(node, page)
        else:
            yield entry | {"library": True} if isinstance(node, addnodes.desc) else entry
    for child in inner:
        yield from entries(child, page, seen)


def packed(index: list[dict[str, Any]]) -> bytes:
    """A script, since browsers refuse fetch() on file://. Compressed, since not every host does."""
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    return b'window.searchIndex = "%b";\n' % b64encode(zlib.compress(text.encode(), 9))


def _index(app: Sphinx) -> Iterator[dict[str, Any]]:
    for name in app.env.collect_relations():  # reading order
        page = {"page": app.env.titles[name].astext(), "lesson": lesson_number(name)}
        for entry in entries(app.env.get_and_resolve_doctree(name, app.builder), name, set()):
            yield {"url": f"{app.builder.get_target_uri(name)}#{entry.pop('id')}"} | page | entry


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    script = packed(list(_index(app)))
    Path(app.outdir, "searchindex.js").write_bytes(script)
    yield "search", {"search_index": f"searchindex.js?v={zlib.crc32(script):08x}"}, "search.html"


def _replace_stock_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _replace_stock_search)
    app.connect("html-collect-pages", _search_page)
