"""Driving quizzes and the page Çalışmam, for the tests of a learner's progress."""

import json

from tools.console import ROOT

from .accessibility import COLOUR, violations
from .running import button
from .survey import DETECTORS, PHONE

FIXTURE = (ROOT / "tests/released/work_file_v1.json").read_bytes()
RECORDS = json.loads(FIXTURE)["records"]
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"


def stored(page):
    return page.evaluate("({ ...localStorage })")


def store(page, records):
    texts = {key: r if isinstance(r, str) else json.dumps(r) for key, r in records.items()}
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)


def fill_storage(page, spare=0):
    page.evaluate(
        """(spare) => {
            let filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try { filler = localStorage.dolgu = filler + "x".repeat(size); } catch {}
            }
            localStorage.dolgu = filler.slice(spare);
        }""",
        spare,
    )


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def in_menu(page, name):
    """What the menu says of a page."""
    current = page.url.split("#")[0].endswith(f"{name}.html")
    link = "[aria-current]" if current else f"[href$='{name}.html']"
    return page.locator(f"#ders-menusu li a{link} .standing")


def answer(page, letters, first=1):
    for number, letter in enumerate(letters, first):
        question = page.locator(f"#soru-{number}")
        question.get_by_role("radio").nth("abc".index(letter)).check()
        button(question, "Yanıtla").click()


def choose_file(page, content):
    """Give the file's bytes or its path; returns what the page says of it."""
    with page.expect_file_chooser() as chooser:
        button(page, "Dosya seç").click()
    sent = {"name": "c.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(sent if isinstance(content, bytes) else content)
    return page.text_content(".work-open > [role=status]:not(:empty)")


def add_file(page, content):
    assert "açıldı" in choose_file(page, content)
    button(page, "Çalışmama ekle").click()
    return page.text_content(".work-file [role=status]")


def faults_on_a_phone(page):
    """The survey meets each page with nothing stored; this is for the states that work brings."""
    page.set_viewport_size(PHONE)
    page.evaluate(DETECTORS)
    faults = page.evaluate("detect.overflow()")
    for scheme, rules in (("light", None), ("dark", COLOUR)):
        page.emulate_media(color_scheme=scheme)
        faults += violations(page, rules, every_text=True)
    return faults
