"""Link the library's names in prose to their entries, and each entry to the pages that use it.

Lessons stay plain Markdown this way. Code is only read: the runtime depends on its markup.
"""

import doctest
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.nodes import make_refnode

from .names import LIBRARY, Code, Library

PAGE = "book/basvuru"
LESSON = re.compile(r"lessons/(\d+)_(\d+)_")
NO_LINK_INSIDE = (nodes.reference, nodes.title, nodes.term, addnodes.desc_signature)


@cache
def _library(env: BuildEnvironment) -> Library:
    objects = env.get_domain("py").get_objects()
    # Priority -1 marks a second name, under the module that defines the object.
    return Library({name: kind for name, _, kind, _, _, priority in objects if priority >= 0})


def _ancestors(node: nodes.Node) -> Iterator[nodes.Element]:
    while node.parent is not None:
        node = node.parent
        yield node


def _sources(tree: nodes.Element) -> Iterator[str]:
    for block in tree.findall(nodes.literal_block):
        if block.get("source"):  # included from the library, so what it defines is the library's
            continue
        if block.get("language") == "pycon":
            yield from (
                step.source for step in doctest.DocTestParser().get_examples(block.astext())
            )
        elif "python" in block.get("language", ""):
            yield block.astext()


def _in_entry(text: str, around: list[nodes.Element], library: Library) -> str | None:
    """Within an entry, a name is first an argument, then a member of the entry's class."""
    entries = [node[0] for node in around if isinstance(node, addnodes.desc)]
    names = [entry["ids"][0] for entry in entries if isinstance(entry, nodes.Element)]
    found = library.meaning(text, Code([])) or f"{LIBRARY}.{text}"
    if names:
        if f"{names[-1]}.{text}" in library.members[text]:
            found = f"{names[-1]}.{text}"
        if text in library.arguments_of[names[0]] or found == names[0]:
            return None
    return found if found in library.kinds else None


def _mentions(tree: nodes.Element, page: str, library: Library) -> list[tuple[nodes.literal, str]]:
    code = Code(_sources(tree))
    found = []
    for literal in tree.findall(nodes.literal):
        around, text = list(_ancestors(literal)), literal.astext()
        # A press on a quiz option chooses it.
        if any(isinstance(n, NO_LINK_INSIDE) or "choices" in n["classes"] for n in around):
            continue
        if (
            entry := _in_entry(text, around, library)
            if page == PAGE
            else library.meaning(text, code)
        ):
            found.append((literal, entry))
    return found


@cache
def _uses(env: BuildEnvironment) -> dict[str, dict[str, str]]:
    """For each entry, its pages in reading order, and the section of each that first names it."""
    uses: dict[str, dict[str, str]] = defaultdict(dict)
    library = _library(env)
    for page in env.collect_relations():
        if page == PAGE:
            continue
        tree = env.get_doctree(page)
        for literal, entry in _mentions(tree, page, library):
            section = next(n for n in _ancestors(literal) if isinstance(n, nodes.section))
            uses[entry].setdefault(page, section["ids"][0])
        for entry in library.used(Code(_sources(tree))):
            uses[entry].setdefault(page, "")
    return uses


def _back_links(app: Sphinx, pages: dict[str, str]) -> nodes.paragraph:
    """The first lesson whose prose has the name, then the other pages; many lessons by number."""
    first = next((page for page, section in pages.items() if section and LESSON.match(page)), None)
    others = sorted((page for page in pages if page != first), key=lambda p: not LESSON.match(p))

    def link(page: str, in_full: bool) -> nodes.reference:
        lesson = LESSON.match(page)
        number = ".".join(lesson.groups()) if lesson else ""
        title = f"{number} {app.env.titles[page].astext()}".strip()
        text = nodes.Text(title if in_full or not number else number)
        return make_refnode(app.builder, PAGE, page, pages[page], text, title)

    line = nodes.paragraph(classes=["used-in"])
    if first:
        line += [nodes.Text("İlk anıldığı ders: "), link(first, True), nodes.Text(". ")]
    if others:
        line += nodes.Text("Geçtiği öbür yerler: " if first else "Geçtiği yerler: ")
        for page in others:
            line += [link(page, len(others) < 3), nodes.Text("." if page == others[-1] else ", ")]
    return line


def _link(app: Sphinx, tree: nodes.document, page: str) -> None:
    library = _library(app.env)
    for literal, entry in _mentions(tree, page, library):
        anchor = f"module-{entry}" if library.kinds[entry] == "module" else entry
        link = make_refnode(app.builder, page, PAGE, anchor, literal.deepcopy(), "Başvuruda göster")
        link["classes"].append("library-name")
        literal.replace_self(link)
    for signature in list(tree.findall(addnodes.desc_signature)):
        if pages := _uses(app.env).get(signature["ids"][0]):
            content = signature.parent[-1]
            assert isinstance(content, addnodes.desc_content)
            members = content.first_child_matching_class(addnodes.desc)
            content.insert(len(content) if members is None else members, _back_links(app, pages))


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _link)
