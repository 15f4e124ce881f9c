"""Turkish spelling of all prose, by hunspell and its tr_TR dictionary."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from tools.notebooks import cells, lessons

NOT_TURKISH_PROSE = re.compile(
    r"```(?:python|pycon|sql|text|\{(?:csv-table|eval-rst|literalinclude|code-cell)\}).*?```"
    r"|\A---\n.*?\n---\n"  # front matter
    r"|`[^`\n]+`['’]?\w*"  # inline code, with its suffix
    r"|\$\$.*?\$\$|\$[^$]+\$"  # formulas
    r"|(?<!\*)\*[A-Za-z][A-Za-z0-9 ,'’/\n–-]*\*(?!\*)"  # an English term, in italics
    r"|\]\([^)]*\)|<[a-z/][^>]*>|\{[.\w-]+\}[ \w]*"  # link targets, tags and directives
    r"|\w*[\d_]\S*|['’]\w+",  # numbers, identifiers, and suffixes after an apostrophe
    re.DOTALL,
)
QUOTATION = re.compile(r"^(?:-|\+|blok:) .*", re.MULTILINE)  # in a deck's outline, without markup


def _hunspell(words: set[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["hunspell", "-d", "tr_TR", "-i", "utf-8", "-l"],
        input="\n".join(words),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    )


def available() -> bool:
    return bool(shutil.which("hunspell")) and _hunspell({"ders"}).returncode == 0


def prose(root: Path) -> dict[str, str]:
    texts = {
        p.name: p.read_text("utf-8") for p in [*root.glob("index.md"), *root.glob("book/*.md")]
    }
    for py in lessons(root):
        markdown = "\n\n".join(cell.source for cell in cells(py) if cell.cell_type == "markdown")
        text, _, outline = markdown.partition("<!-- slaytlar")
        texts[py.name] = text + QUOTATION.sub("", outline)
    return texts


def spelling_faults(texts: dict[str, str], known: set[str]) -> list[str]:
    """Words that are neither in the dictionary nor in `known`."""
    words = {
        name: set(re.findall(r"[^\W\d_]{2,}", NOT_TURKISH_PROSE.sub(" ", text))) - known
        for name, text in texts.items()
    }
    result = _hunspell(set().union(*words.values()))
    result.check_returncode()
    unknown = set(result.stdout.split())
    return [
        f"{name}: sözlükte yok: {' '.join(sorted(found & unknown))}"
        for name, found in words.items()
        if found & unknown
    ]
