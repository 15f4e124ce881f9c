"""`pdf`: build the site with the whole course in it as one PDF, which a browser prints."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Error, sync_playwright
from pypdf import PdfReader

from tools.browser import FLAGS, find_browser, why_missing
from tools.build import build
from tools.console import ROOT, CommandError, exit_code, say
from tools.printed_book import Entry, chapters, compose, number_pages

FILE = "indir/uretme-dersi.pdf"


def printed(browser: Browser, site: Path, entries: Sequence[Entry]) -> bytes:
    """Browsers can't refer to a page's number, so each printing reads them from the one before."""
    book, known = compose(site, entries, os.environ.get("KURS_ADRES", "")), None
    source = site / "kitap.html"
    try:
        for _ in range(4):
            source.write_text(str(book), "utf-8")
            with browser.new_page(viewport={"width": 673, "height": 986}) as page:
                page.emulate_media(media="print")
                page.goto(source.as_uri(), timeout=0)
                pdf = page.pdf(
                    prefer_css_page_size=True, print_background=True, outline=True, tagged=True
                )
            if (pages := places(pdf)) == known:
                return pdf
            number_pages(book, known := pages)
    finally:
        source.unlink(missing_ok=True)
    raise CommandError("Kitabın sayfa numaraları her basımda değişiyor; PDF yazılmadı.")


def places(pdf: bytes) -> dict[str, int]:
    """The page of everything that a link leads to."""
    reader = PdfReader(io.BytesIO(pdf))
    found = reader.named_destinations.items()
    return {name[1:]: (reader.get_destination_page_number(to) or 0) + 1 for name, to in found}


def main() -> None:
    if not (program := find_browser()):
        raise CommandError(f"Kitabı bir tarayıcı basar. {why_missing()}")

    def add_book(site: Path) -> None:
        say("Kitap basılıyor; birkaç dakika sürer…")
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
                (site / FILE).write_bytes(printed(browser, site, chapters(site)))
        except Error as error:
            raise CommandError(f"Tarayıcı kitabı basamadı: {error}") from None

    os.environ["KURS_KITAP"] = FILE  # the pages then link to it
    say(f"Kitap hazır: {build(ROOT, finish=add_book) / FILE}")


if __name__ == "__main__":
    sys.exit(exit_code(main))
