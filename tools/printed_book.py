"""The built pages as one HTML document: a cover, contents, chapters, and answers at the back."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag

ON_SCREEN_ONLY = ("book/calismam.html", "book/atolye.html", "book/av.html")
UNPRINTED = ".headerlink, .folded-code, script, picture > source, .start, #harfler, .letter > a"
ANSWERS = "cozumler", "İpuçları, Çözümler ve Yanıtlar"

Entry = tuple[str, str, str]  # the part's caption, the chapter's title, and its page


def chapters(site: Path) -> list[Entry]:
    """In the order of the site's menu."""
    entries = [("", "Bu Ders Üzerine", "index.html")]
    for caption in _read(site / "index.html").select("#ders-menusu .caption"):
        for link in caption.find_all_next("ul", limit=1)[0].select("a"):
            entries.append((caption.get_text(), link.get_text(), str(link["href"])))
    return [entry for entry in entries if entry[2] not in ON_SCREEN_ONLY]


def compose(site: Path, entries: Sequence[Entry], address: str = "") -> BeautifulSoup:
    """A document for the site's top folder. `number_pages` fills in its page numbers."""
    contents, texts, answers, last = [], [], [], ""
    for part, title, page in entries:
        text = _chapter(site, page, {entry[2] for entry in entries}, address)
        number = title.partition(" ")[0] if title[0].isdigit() else ""
        heading = text.select("h1")[0]
        heading.string = title = title if number or not part else heading.get_text()
        contents += [f'<p class="part">{escape(part)}</p>'] * (part != last)
        contents.append(_entry(_id(page), title))
        sections = text.select("h2") if number else []
        contents += [_entry(_section(h2), h2.get_text(), "minor") for h2 in sections]
        if moved := list(_move_answers(text)):
            answers += [f"<h2>{escape(title)}</h2>", *moved]
        texts.append(_titled(_id(page), title, str(text)))
        last = part
    texts.append(_titled(*ANSWERS, f"<h1>{ANSWERS[1]}</h1>{''.join(answers)}"))
    home = _read(site / "index.html")
    name = escape(home.select("title")[0].get_text())
    sheets = "".join(map(str, home.select("link[rel=stylesheet], script[src*='tables.js']")))
    return BeautifulSoup(
        f'<!doctype html><html lang="tr"><head><meta charset="utf-8"><title>{name}</title>{sheets}'
        '<link rel="stylesheet" href="_static/book.css"></head><body><main>'
        f'<section class="cover"><p>{name}</p><p>{escape(address)}</p></section>'
        f'<section class="contents"><h1>İçindekiler</h1>{"".join(contents)}'
        f'<p class="part"></p>{_entry(*ANSWERS)}</section>'
        f"{''.join(texts)}</main></body></html>",
        "html.parser",
    )


def number_pages(book: BeautifulSoup, pages: Mapping[str, int]) -> None:
    for link in book.select("a.page"):
        link.string = str(pages[str(link["href"])[1:]])


def _chapter(site: Path, page: str, printed: set[str], address: str) -> Tag:
    """A page's text, with names and addresses that hold in the whole book."""
    text, folder = _read(site / page).select("main > section")[0], posixpath.dirname(page)
    for part in text.select(UNPRINTED):
        part.decompose()
    for part in [text, *text.select("[id]")]:
        part["id"] = _id(page, str(part["id"]))
    for image in text.select("img"):
        image["src"] = posixpath.join(folder, str(image["src"]))
    for fold in text.select("details"):
        fold["open"] = ""
    for link in text.select("a[href]"):
        if (url := urlsplit(str(link["href"]))).scheme:
            continue
        target = posixpath.normpath(posixpath.join(folder, url.path)) if url.path else page
        if target in printed:
            link["href"] = f"#{_id(target, unquote(url.fragment))}"
        elif address:
            link["href"] = url._replace(path=f"{address.rstrip('/')}/{target}").geturl()
        else:  # or it would name a folder of the machine that printed it
            link.unwrap()
    return text


def _move_answers(text: Tag) -> Iterator[str]:
    """Take each question's hint and answer out, and leave the page that they went to."""
    for section in text.select("section:has(> [data-answer])"):
        here, title = section["id"], section.select("h1, h2, h3, h4")[0].get_text()
        folds, moved = section.select(":scope > [data-answer]"), []
        kinds = [fold.select("summary")[0].extract().get_text() for fold in folds]
        for kind, fold in zip(kinds, folds):
            moved.append(f'<p class="kind">{escape(kind)}</p>{fold.extract().decode_contents()}')
        note = f"{kinds[0]}{''.join(f' ve {kind.lower()}' for kind in kinds[1:])}: sayfa"
        pointer = f'<p class="pointer">{escape(note)} {_page(f"{here}.yanit")}</p>'
        section.append(BeautifulSoup(pointer, "html.parser"))
        back = f'<p class="pointer">Soru: sayfa {_page(str(here))}</p>'
        yield f'<section id="{here}.yanit"><h3>{escape(title)}</h3>{back}{"".join(moved)}</section>'


def _titled(name: str, title: str, html: str) -> str:
    """A chapter whose pages have its title at their foot."""
    quoted = "".join(f"\\{ord(letter):06x}" for letter in title)
    style = f'<style>@page p{name} {{ @bottom-left {{ content: "{quoted}" }} }}</style>'
    return f'<section id="{name}" style="page: p{name}">{style}{html}</section>'


def _entry(target: str, title: str, kind: str = "") -> str:
    return f'<p class="entry {kind}"><a href="#{target}">{escape(title)}</a>{_page(target)}</p>'


def _page(target: str) -> str:
    return f'<a class="page" href="#{target}">0</a>'


def _section(heading: Tag) -> str:
    return str(heading.find_parents("section")[0]["id"])


def _id(page: str, name: str = "") -> str:
    return f"{Path(page).stem}.{name}".rstrip(".")


def _read(path: Path) -> BeautifulSoup:
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")
