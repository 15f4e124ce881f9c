"""The hunt's directives: its rules, and each puzzle as a section that reads without a script."""

import json
from typing import TYPE_CHECKING

from docutils import nodes
from docutils.statemachine import StringList
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

if TYPE_CHECKING:
    from kurs_av.puzzle import Puzzle


def puzzles(page: nodes.document) -> list[dict[str, str]]:
    return [
        {"anchor": section["ids"][0], "title": section[0].astext()}
        for section in page.findall(nodes.section)
        if "puzzle" in section["classes"]
    ]


def _fold(kind: str, title: str, *blocks: str) -> list[str]:
    """Search leaves out what is in `details`, and printing.py knows an answer by its title."""
    return [f'<details class="{kind}"><summary>{title}</summary>', *blocks, "</details>"]


def _fields(puzzle: "Puzzle") -> str:
    rows = [f"| `{name}` | {holds} |" for name, holds in puzzle.fields.items()]
    return "\n".join(["| alan | içeriği |", "|---|---|", *rows])


def _solution(puzzle: "Puzzle") -> list[str]:
    code = [f"```python\n{puzzle.answer}\n```"] if puzzle.answer else []
    lessons = ", ".join(f"[](/lessons/{name}.ipynb)" for name in puzzle.lessons)
    return _fold("solution", "Çözüm", *puzzle.debrief, *code, f"Konuyu işleyen dersler: {lessons}")


def _offer(puzzle: "Puzzle") -> str:
    """What feature-box.js lists, as JSON that cannot end its script element."""
    fields = [
        {"code": f'satir["{name}"]', "holds": holds.replace("`", ""), "example": ""}
        for name, holds in puzzle.fields.items()
    ]
    offer = {"fields": fields, "suggestions": [{"title": "Örnek kod", "code": puzzle.starter}]}
    return json.dumps(offer, ensure_ascii=False).replace("<", "\\u003c")


def _markdown(puzzle: "Puzzle") -> str:
    seen = ", ".join(f"`{name}`" for name in puzzle.columns)
    hints = [_fold("hint", f"İpucu {n}", hint) for n, hint in enumerate(puzzle.hints, 1)]
    blocks = [
        *puzzle.story,
        _fields(puzzle),
        f"Etiket `{puzzle.label}`: {puzzle.label_text} Modelin gördüğü sütunlar: {seen}.",
        *(block for hint in hints for block in hint),
        *_solution(puzzle),
        f'<script type="application/json">{_offer(puzzle)}</script>',
    ]
    return "\n\n".join(blocks)


class Puzzles(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        from kurs_av.puzzles import PUZZLES  # a book without the hunt does without it

        choices = nodes.container(classes=["puzzle-list", "unsearched"])
        links = [f'1. <a href="#{p.id}">{p.title}</a> <small>{p.level}</small>' for p in PUZZLES]
        self._parse("\n".join(links), choices)
        return [choices, *(self._section(n, puzzle) for n, puzzle in enumerate(PUZZLES, 1))]

    def _section(self, number: int, puzzle: "Puzzle") -> nodes.section:
        section = nodes.section(ids=[puzzle.id], classes=["puzzle"])
        section += nodes.title(text=f"{number}. {puzzle.title}")
        self._parse(_markdown(puzzle), section)
        return section

    def _parse(self, markdown: str, parent: nodes.Element) -> None:
        self.state.nested_parse(StringList(markdown.splitlines()), self.content_offset, parent)


class Rules(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        from kurs_av.rules import RULES

        return [nodes.paragraph(text=text) for text in RULES]


def setup(app: Sphinx) -> None:
    app.add_directive("av-kurallari", Rules)
    app.add_directive("bulmacalar", Puzzles)
