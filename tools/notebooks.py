"""Find the lessons and compare the two files of a pair, without writing to either."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

import jupytext
import yaml  # type: ignore[import-untyped, unused-ignore]

from tools.console import CommandError


def listed(root: Path) -> list[Path]:
    """The .py of each page that _toc.yml has in lessons/, whether or not it exists.

    Nothing else is a lesson: learners keep notebooks of their own in that folder.
    """
    try:
        toc = yaml.safe_load((root / "_toc.yml").read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise CommandError(f"Dersleri sıralayan _toc.yml okunamadı: {error}") from error
    names = {page.removesuffix(".ipynb").removesuffix(".py") for page in _pages(toc)}
    return sorted(root / f"{name}.py" for name in names if name.startswith("lessons/"))


def _pages(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        yield from (str(node[key]) for key in ("root", "file") if key in node)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _pages(child)


def lessons(root: Path) -> list[Path]:
    """The .py source of every lesson, in file name order."""
    return [py for py in listed(root) if py.exists()]


def learners_files(root: Path) -> list[Path]:
    """The notebooks and scripts in lessons/ that belong to no lesson."""
    found = [path for path in (root / "lessons").rglob("*") if path.suffix in (".py", ".ipynb")]
    sources = listed(root) if found else []
    return sorted(path for path in found if path.with_suffix(".py") not in sources)


def select(root: Path, names: Sequence[str]) -> list[Path]:
    """The lessons that the names stand for, each once; all of them if there is no name."""
    known = {py.stem: py for py in lessons(root)}
    return [known[stem] for stem in dict.fromkeys(_stem(n, list(known)) for n in names) or known]


def _stem(name: str, known: list[str]) -> str:
    """A name is that of a lesson or of either of its files, or its start, such as 3_1 or 3.1."""
    name = Path(name).name.removesuffix(".py").removesuffix(".ipynb")
    if name in known:
        return name
    start = re.sub(r"^(\d+)\.", r"\1_", name)
    found = [stem for stem in known if start and stem.startswith(start)]
    found = [stem for stem in found if stem.startswith(f"{start}_")] or found  # 3_1 is not 3_10
    if not found:
        raise CommandError(
            f"Böyle bir ders yok: {name}. Dersler: {', '.join(known)}\n"
            "Yalnızca _toc.yml dosyasında adı geçen defterler ders sayılır."
        )
    if len(found) > 1:
        raise CommandError(f"Birden çok ders {name} ile başlıyor: {', '.join(found)}")
    return found[0]


def cells(path: Path) -> list[Any]:
    """The cells of a .py or .ipynb lesson. Callers share them, and change none."""
    return list(_parsed(path.read_text("utf-8"), path.suffix).cells)


@lru_cache(maxsize=128)
def _parsed(text: str, suffix: str) -> Any:
    return jupytext.reads(text, {"extension": suffix})


def first_lines(py: Path) -> list[int]:
    """For each cell, the line of the .py file on which its source starts."""
    text = py.read_text(encoding="utf-8").split("\n")
    starts, position = [], 0
    for cell in cells(py):
        source = cell.source.split("\n")
        for index in range(position, len(text)):
            if text[index].rstrip() in (source[0].rstrip(), f"# {source[0]}".rstrip()):
                starts.append(index + 1)
                position = index + len(source)
                break
        else:
            starts.append(position + 1)
    return starts


def pair_difference(py: Path) -> str | None:
    """The first difference between a lesson's .py and .ipynb, in Turkish, or None."""
    ipynb = py.with_suffix(".ipynb")
    if not ipynb.exists():
        return f"{py.name}:1: eşi olan {ipynb.name} yok."
    try:
        stored = cells(ipynb)
    except ValueError:
        return f"{py.name}:1: eşi olan {ipynb.name} okunamıyor; geçerli bir defter değil."
    for number, (ours, theirs) in enumerate(zip_longest(cells(py), stored), 1):
        if ours is None:
            line = len(py.read_text(encoding="utf-8").splitlines())
            return f"{py.name}:{line}: {number}. hücre yalnızca {ipynb.name} dosyasında var."
        if theirs is None:
            offset, fault = 0, f"{ipynb.name} dosyasında yok"
        elif difference := _cell_difference(ours, theirs):
            offset, fault = difference[0], f"{ipynb.name} dosyasında farklı ({difference[1]})"
        else:
            continue
        return f"{py.name}:{first_lines(py)[number - 1] + offset}: {number}. hücre {fault}."
    return None


def _cell_difference(ours: Any, theirs: Any) -> tuple[int, str] | None:
    """The line within the cell at which two cells part, and what differs."""
    if ours.cell_type != theirs.cell_type:
        return 0, "hücre türü"
    pairs = zip_longest(ours.source.split("\n"), theirs.source.split("\n"))
    for offset, (left, right) in enumerate(pairs):
        if left != right:
            return offset, "içerik"
    if set(ours.metadata.get("tags", [])) != set(theirs.metadata.get("tags", [])):
        return 0, "etiketler"
    if ours.metadata.get("jupyter", {}) != theirs.metadata.get("jupyter", {}):
        return 0, "jupyter üstverisi"
    return None


def executed_pages(root: Path) -> list[Path]:
    """The pages in book/ that are MyST notebooks. They store no outputs."""
    pages = sorted((root / "book").glob("*.md"))
    return [page for page in pages if "```{code-cell}" in page.read_text(encoding="utf-8")]
