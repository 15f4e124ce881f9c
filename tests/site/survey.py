"""Load a page once, take it through each state that a reader meets, and list its faults."""

import re
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from .accessibility import COLOUR, STRUCTURE, violations
from .tabs import fenced_page

HERE = Path(__file__).parent
DETECTORS = "".join(
    (HERE / name).read_text(encoding="utf-8") for name in ("detectors.js", "table_detectors.js")
)
ENGLISH = set((HERE / "english.txt").read_text(encoding="utf-8").split())
BUDGET = 900_000
DESKTOP = {"width": 1366, "height": 800}
PHONE = {"width": 360, "height": 740}
A4 = {"width": 673, "height": 986}  # inside print.css's margins
PRESS = "(buttons) => buttons.forEach((button) => button.click())"


def survey(browser, site, base_url, address):
    """Faults by check; a check that found none is absent."""
    faults = defaultdict(list)
    with _visit(browser, base_url, address, faults) as page:
        served = page.evaluate("detect.appearance()")
        if (size := page.evaluate("detect.bytes()")) > BUDGET:
            faults["weight"].append(f"{size} bytes")
        faults["language"] = _english(page)
        faults["links"] = _broken(page.evaluate("detect.links()"), site, base_url)
        for check in ("maths", "alt", "numbers"):
            faults[check] = page.evaluate(f"detect.{check}()")

        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        page.evaluate("detect.unwrapTokens()")
        faults["axe-light"] = violations(page)
        faults["overflow"] = page.evaluate("detect.overflow()")
        faults["tables"] = page.evaluate("detect.tables()")
        page.emulate_media(color_scheme="dark")
        faults["axe-dark"] = violations(page, COLOUR)
        faults["dark-figures"] = page.evaluate("detect.glaring()")

        page.set_viewport_size(A4)
        page.emulate_media(media="print")
        faults["print"] = page.evaluate("detect.tables()") + page.evaluate("detect.print()")
        page.emulate_media(media="screen")
        _on_a_phone(page, faults)
    if "?" not in address:
        with _visit(browser, f"{site.as_uri()}/", address, faults) as page:
            local = page.evaluate("detect.appearance()")
        faults["file"] = [f"differs in {key}" for key in served if served[key] != local[key]]
    return {check: found for check, found in faults.items() if found}


@contextmanager
def _visit(browser, base_url, address, faults):
    with fenced_page(browser, base_url, viewport=DESKTOP) as page:
        errors = faults["console"]
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda m: m.type == "error" and errors.append(f"{m.text} {m.location}"))
        page.goto(base_url + address, wait_until="networkidle" if "?q=" in address else "load")
        page.evaluate(DETECTORS)
        yield page
    faults["hosts"] += page.outside


def table_faults(page):
    """What is wrong with the tables as they come, and as grids for a reader who asks for that."""
    page.evaluate(DETECTORS)
    found = page.evaluate("detect.tables()")
    switches = page.locator(".table-note button")
    if switches.count():
        switches.evaluate_all(PRESS)
        found += page.evaluate("detect.tables()")
        switches.evaluate_all(PRESS)
    return found


def _english(page):
    found = [
        text.strip()
        for text in page.evaluate("detect.interfaceText()")
        if ENGLISH & set(re.findall(r"\w+(?:['’]\w+)?", text.lower()))
    ]
    return found if page.get_attribute("html", "lang") == "tr" else [*found, "lang is not tr"]


def _on_a_phone(page, faults):
    page.set_viewport_size(PHONE)
    faults["axe-phone"] = violations(page, STRUCTURE)
    faults["overflow"] += page.evaluate("detect.overflow()")
    faults["tables"] += table_faults(page)
    # axe would walk the whole text again for each menu.
    page.evaluate("document.querySelectorAll('main > section').forEach((text) => text.remove())")
    for menu in page.locator("nav.menu").all():
        name = menu.get_attribute("id")
        button = page.locator(f"[popovertarget='{name}']")
        if button.is_visible():
            button.click()
        if not menu.is_visible():
            faults["menus"].append(f"{name} does not open")
            continue
        faults["overflow"] += page.evaluate("detect.overflow()")
        faults["axe-phone"] += violations(page, within=f"#{name}, body > header")
        page.keyboard.press("Escape")


@cache
def _anchors(file):
    found = {""}
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.add(dict(attributes).get("id"))
    parser.feed(file.read_text(encoding="utf-8"))
    return found


def _broken(links, site, base_url):
    def resolves(link):
        url = urlsplit(link.removeprefix(base_url))
        file = site / unquote(url.path)
        file = file / "index.html" if file.is_dir() else file
        if not (link.startswith(base_url) and file.is_file()):
            return False
        return file.suffix != ".html" or unquote(url.fragment) in _anchors(file)

    host = urlsplit(base_url).netloc
    return sorted(x for x in set(links) if urlsplit(x).netloc == host and not resolves(x))
