"""From a lesson's page and its outline to slides. docs/writing-lessons.md has the marks."""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import escape, unescape
from itertools import groupby
from typing import TypeVar

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

T = TypeVar("T")
OUTLINE = re.compile(r"<!-- slaytlar\n(.*?)-->", re.DOTALL)
MARK = re.compile(r"(#|-|\+|blok:|kod:|çıktı(?: \d)?:|soru:|yanıt:) (.+)")
SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?!]”))\s+(?![a-zçğıöşü\s])")
WRAPPERS = {
    "-": '<ul class="points">{}</ul>',
    "soru:": '<p class="question">{}</p>',
    "yanıt:": '<p class="fragment answer">{}</p>',
}
TALL = 380  # pixels; such a figure is legible only beside its heading, not under it
COLUMNS = 80  # of code, which slides.css sets to fit


@dataclass
class Deck:
    title: str
    slides: list[tuple[str, str]] = field(default_factory=list)  # heading and body, as HTML
    faults: list[str] = field(default_factory=list)


class Lesson:
    """What an outline can point at. A quotation must fit exactly one place."""

    def __init__(self, html: str) -> None:
        self.page = BeautifulSoup(html, "html.parser")
        for part in self.page.select(".headerlink, picture > source"):
            part.decompose()
        for link in self.page.select("a"):  # a stray click would leave the deck
            link.unwrap()
        self.cells = {
            pre.get_text().strip(): cell
            for cell in self.page.select("div.cell")
            for pre in cell.select(".cell_input pre")
        }

    @cached_property
    def _sentences(self) -> list[tuple[str, str]]:
        return [pair for p in self.page.select("p:not(details p)") for pair in _split(p)]

    @cached_property
    def _statements(self) -> list[str]:
        return [
            "\n".join(code.splitlines()[node.lineno - 1 : node.end_lineno])
            for code, cell in self.cells.items()
            if not cell.select_one(".folded-code")
            for node in ast.parse(code).body
            if not isinstance(node, ast.Import | ast.ImportFrom)
        ]

    def sentence(self, start: str) -> str:
        return _only([html for text, html in self._sentences if _begins(text, start)])

    def block(self, start: str) -> str:
        blocks = self.page.select("section > :is(ul, ol, .table-box, .math, [class^=highlight-])")
        return str(_only([block for block in blocks if _begins(block.get_text(), start)]))

    def statement(self, piece: str) -> str:
        return _only([code for code in self._statements if piece in code])

    def output(self, piece: str, number: int) -> str:
        cell = self.cells.get(piece) or _only(
            [c for code, c in self.cells.items() if piece in code]
        )
        output = _only(cell.select(".cell_output > *")[number - 1 : number])
        tall = any(int(str(image["height"])) > TALL for image in output.select("picture img"))
        return f'<div class="cell_output{" tall" * tall}">{output}</div>'


def deck(html: str, outline: str) -> Deck:
    lesson = Lesson(html)
    made = Deck(lesson.page.select("h1")[0].get_text())
    slides: list[tuple[str, list[tuple[str, str]]]] = []
    for line in filter(None, map(str.strip, outline.splitlines())):
        try:
            if not (mark := MARK.fullmatch(line)) or not (slides or mark[1] == "#"):
                raise LookupError("böyle bir işaret yok")
            if mark[1] == "#":
                slides.append((_inline(mark[2]), []))
            else:
                slides[-1][1].append(_part(lesson, mark[1], mark[2]))
        except (LookupError, SyntaxError) as fault:
            made.faults.append(f"{line} ({fault})")
    made.slides = [(heading, "".join(_joined(parts))) for heading, parts in slides if parts]
    return made


def _part(lesson: Lesson, mark: str, text: str) -> tuple[str, str]:
    """A kind, and its content."""
    match mark:
        case "-" | "+":
            return "-", "<li>" * (mark == "-") + lesson.sentence(text)
        case "kod:":
            return mark, lesson.statement(text.strip("`"))
        case "blok:":
            return mark, lesson.block(text)
        case "soru:" | "yanıt:":
            return mark, _inline(text)
    return mark, lesson.output(text.strip("`"), int(mark[6:-1] or 1))


def _joined(parts: list[tuple[str, str]]) -> Iterator[str]:
    """Neighbours of one kind make one list, paragraph or block of code."""
    for kind, run in groupby(parts, key=lambda part: part[0]):
        content = "\n".join(content for _, content in run)
        if kind == "kod:":
            content = highlight(_narrowed(content), PythonLexer(), HtmlFormatter())
        yield WRAPPERS.get(kind, "{}").format(content)


def _narrowed(code: str) -> str:
    if max(map(len, code.splitlines())) > COLUMNS:
        long = rf"^(?=.{{{COLUMNS + 1}}})( *)(\S.*?)  (# .*)"
        code = re.sub(long, r"\1\3\n\1\2", code, flags=re.MULTILINE)  # the comment goes above
        ruff = ["ruff", "format", "--isolated", f"--line-length={COLUMNS}", "-"]
        code = subprocess.check_output([sys.executable, "-m", *ruff], input=code, encoding="utf-8")
    return re.sub(r"\n+(?=def |class )|\n{3,}", "\n\n", code)


def _split(paragraph: Tag) -> Iterator[tuple[str, str]]:
    """Each sentence's text and HTML. A sentence never ends inside an element."""
    html = ""
    for child in paragraph.children:
        if not isinstance(child, Tag):
            html += SENTENCE_END.sub("\0", escape(child.get_text(), quote=False))
        else:
            html += str(child) + "\0" * (child.name == "strong" and child.get_text()[-1] in ".?!")
    for sentence in html.split("\0"):
        yield unescape(re.sub("<[^>]*>", "", sentence)), sentence.strip()


def _begins(text: str, start: str) -> bool:
    whole, beginning = ("".join(re.findall(r"\w", words)) for words in (text, start))
    return bool(beginning) and whole.startswith(beginning)


def _only(found: list[T]) -> T:
    if len(found) != 1:
        raise LookupError(f"derste {len(found)} yere uyuyor")
    return found[0]


def _inline(markdown: str) -> str:
    reader = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable("smartquotes")
    return str(reader.renderInline(markdown))
