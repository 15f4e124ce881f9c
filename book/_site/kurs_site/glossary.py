"""Links from the lessons' terms to the glossary and back, and the glossary's letter index.

Lessons stay plain Markdown this way: a {term} role would show raw in JupyterLab.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.nodes import make_refnode

from .search import TAUGHT_IN, UNSEARCHED, lesson_number, without_answers

PAGE = "book/sozluk"
SOFTENED = {"k": "[kğ]", "p": "[pb]", "ç": "[çc]"}
# Plural, possessive and case endings. Anything else (katkı after kat) makes another word.
ENDINGS = r"(l[ae]r)?(s?[ıiuü])?(n?[ıiuü]n|[ny]?[aeıiuü]|n?[dt][ae]n?|y?l[ae]|[dt][ıiuü]r)?"
# Terms that are everyday words too, or stand on every page. Only emphasis makes them a link.
ORDINARY = re.compile(
    "aday|artık|azaltma|belirsiz|ceza|çakışma|çeyrek|çoğaltma|dayanıklı|derinlik|eşik|etiket"
    "|fark yok|gecikme|hücre|fonksiyon|karma|kat|kayıp|kazanç|kesinlik|kütüphane|kök|küme|model"
    "|olasılık|öznitelik|pencere|pozitif|sınıf|şüpheli oranı"
    "|anahtar|bileşen|birleştirme|modül|süreç|uzaklık"
)


def _lower(text: str) -> str:
    """Turkish lower case, letter for letter, so that positions stay the same."""
    return re.sub(r"\s", " ", text.replace("I", "ı").replace("İ", "i").lower())


@cache
def _stem(term: str) -> str:
    """What every form of the term contains. Looking for it is far quicker than for the forms."""
    return _lower(term)[:-1]


@cache
def _forms(term: str) -> re.Pattern[str]:
    stem, last = re.escape(_stem(term)), _lower(term)[-1]
    return re.compile(rf"(?<![\w-]){stem}{SOFTENED.get(last, last)}{ENDINGS}(?![\w-])")


def find_term(text: str, terms: Iterable[str]) -> str | None:
    """The term of which `text` is an inflected form."""
    text = _lower(text).rstrip(".")
    return max((term for term in terms if _forms(term).fullmatch(text)), key=len, default=None)


def mentions(text: str, terms: Iterable[str]) -> Iterator[tuple[int, int, str]]:
    """Start, end and term of each use of a term in `text`. Of two that overlap, the longer wins."""
    text, reached = _lower(text), 0
    likely = (term for term in terms if _stem(term) in text)
    found = [(*use.span(), term) for term in likely for use in _forms(term).finditer(text)]
    for start, end, term in sorted(found, key=lambda use: (use[0], -use[1], -len(use[2]))):
        if start >= reached:
            reached = end
            yield start, end, term


def _terms(app: Sphinx) -> dict[str, str]:
    """Each term's anchor."""
    objects = app.env.get_domain("std").get_objects()
    return {name: anchor for name, _, kind, _, anchor, _ in objects if kind == "term"}


def _prose(node: nodes.Node) -> Iterator[nodes.Node]:
    """The pieces of the paragraphs that a reader sees without opening an answer."""
    for child in without_answers(node.children):
        if isinstance(child, nodes.paragraph):
            yield from child.children
        elif not isinstance(child, nodes.table):
            yield from _prose(child)


def _join_lines(doctree: nodes.document) -> None:
    """MyST makes each source line a text of its own, which would part the words of a term."""
    for paragraph in doctree.findall(nodes.paragraph):
        joined: list[nodes.Node] = []
        for node in paragraph.children:
            if joined and isinstance(node, nodes.Text) and isinstance(joined[-1], nodes.Text):
                joined[-1] = nodes.Text(f"{joined[-1]}{node}")
            else:
                joined.append(node)
        paragraph[:] = joined


def _link_lesson(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Link every bold term, and the first use of each other one."""
    terms = _terms(app)
    linked = set()

    def link(term: str, text: nodes.Node) -> nodes.reference:
        linked.add(term)
        made = make_refnode(app.builder, page, PAGE, terms[term], text, "Sözlükte göster")
        made["classes"].append("term")
        return made

    for bold in list(doctree.findall(nodes.strong)):
        if not isinstance(bold.parent, nodes.reference) and (
            term := find_term(bold.astext(), terms)
        ):
            bold.replace_self(link(term, bold.deepcopy()))
    _join_lines(doctree)
    for piece in list(_prose(doctree)):
        text = piece.astext()
        if isinstance(piece, nodes.emphasis):
            if (term := find_term(text, terms)) and term not in linked:
                piece.replace_self(link(term, piece.deepcopy()))
        elif isinstance(piece, nodes.Text):
            parts: list[nodes.Node] = []
            done = 0
            for start, end, term in mentions(text, terms):
                if term not in linked and not ORDINARY.fullmatch(term):
                    parts += [nodes.Text(text[done:start]), link(term, nodes.Text(text[start:end]))]
                    done = end
            if parts:
                piece.parent.replace(piece, [*parts, nodes.Text(text[done:])])


def _defining_sections(app: Sphinx) -> dict[str, nodes.reference]:
    """A link to the section that first sets each term in bold, or failing that in italics."""
    terms = _terms(app)
    bold: dict[str, nodes.reference] = {}
    italic: dict[str, nodes.reference] = {}
    for page in sorted(filter(lesson_number, app.env.found_docs)):
        for piece in _prose(app.env.get_doctree(page)):
            if isinstance(piece, nodes.strong | nodes.emphasis) and (
                term := find_term(piece.astext(), terms)
            ):
                section = piece.parent
                while not isinstance(section, nodes.section):
                    section = section.parent
                title = nodes.Text(section[0].astext())
                link = make_refnode(app.builder, PAGE, page, section["ids"][0], title)
                (bold if isinstance(piece, nodes.strong) else italic).setdefault(term, link)
    return italic | bold


def _link_back(app: Sphinx, entries: list[nodes.definition_list_item]) -> None:
    """End each entry with a link to where it is taught. One written there already is kept."""
    sections = _defining_sections(app)
    for entry in entries:
        definition = next(entry.findall(nodes.definition))
        last = definition.children[-1]
        link = sections.get(entry[0].astext())
        if len(last.children) == 1 and isinstance(last.children[0], nodes.reference):
            link = last.children[0]
            definition.remove(last)
        if link is None:
            continue
        number = lesson_number(link["refuri"])
        label = f"Ders {number}: " if number else "Anlatıldığı yer: "
        definition.append(nodes.paragraph("", label, link, classes=[TAUGHT_IN, UNSEARCHED]))


def _initial(entry: nodes.Element) -> str:
    return entry[0].astext()[0].replace("i", "İ").upper()


def _by_letter(entries: list[nodes.definition_list_item]) -> list[nodes.Node]:
    """The index of letters, then a heading and a list for each."""
    links = []
    lists: list[nodes.Node] = []
    for letter, group in groupby(entries, _initial):
        anchor = f"harf-{_lower(letter)}"
        links.append(f'<a href="#{anchor}">{letter}</a>')
        heading = f'<h2 id="{anchor}">{letter}</h2><a href="#harfler">Harflere dönün</a>'
        lists.append(nodes.raw("", f'<div class="letter">{heading}</div>', format="html"))
        lists.append(nodes.definition_list("", *group, classes=["glossary"]))
    index = f'<nav id="harfler" aria-label="Harfler">{" ".join(links)}</nav>'
    return [nodes.raw("", index, format="html"), *lists]


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if lesson_number(page):
        _link_lesson(app, doctree, page)
    elif page == PAGE:
        glossary = next(doctree.findall(nodes.definition_list))
        entries = list(glossary.findall(nodes.definition_list_item))
        _link_back(app, entries)
        glossary.parent.replace(glossary, _by_letter(entries))


def _template(app: Sphinx, page: str, *_: Any) -> str | None:
    return "glossary.html" if page == PAGE else None


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _link)
    app.connect("html-page-context", _template)
