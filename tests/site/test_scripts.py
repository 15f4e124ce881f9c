"""Joining modules into a page's script, and a site that was built without Node.js."""

import re

import pytest
from kurs_site.scripts import join
from playwright.sync_api import expect
from sphinx.errors import ExtensionError

from tests.commands.conftest import Book
from tests.commands.test_build import paired
from tools.build import build

from .progress import add_file, answer, in_menu
from .running import button
from .test_work_file import save

COUNTER = "let count = 0;\nexport const next = () => ++count;"
USER = 'import { next } from "../counter.js";\n(window.seen ??= []).push(next());'
QUIZ = """# Sınav

## Soru 1

Hangisi kazanç?

% kimlik soru: a b
{.choices}
1. Bu.
2. Şu.

<details><summary>Yanıt</summary>

**(b)** Çünkü öyle.

</details>
"""
WORK_PAGE = '# Çalışmam\n\n<div class="work-save"></div>\n\n<div class="work-open"></div>\n'


def test_a_module_that_two_scripts_carry_runs_once(page):
    modules = {"counter.js": COUNTER, "a/one.js": USER, "b/two.js": USER}
    for entry in ("a/one.js", "b/two.js"):
        page.add_script_tag(content=join(entry, modules.__getitem__))
    assert page.evaluate("[seen, typeof next]") == [[1, 2], "undefined"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('import { last } from "./counter.js";', "imports last, which counter.js does not export"),
        ('import { next } from "./page.js";', "imports itself"),
        ('import { next as n } from "./counter.js";', "cannot be joined"),
        ('import { View } from "vega";', "cannot be joined"),
        ("export let count = 0;", "cannot be joined"),
        ("fetch(import.meta.url);", "cannot be joined"),
    ],
)
def test_what_the_joiner_does_not_understand_stops_the_build(text, fault):
    with pytest.raises(ExtensionError, match=re.escape(f"page.js {fault}")):
        join("page.js", {"page.js": text, "counter.js": COUNTER}.__getitem__)


def test_progress_a_quiz_the_work_file_and_search_need_neither_node_nor_a_server(
    page, tmp_path, monkeypatch
):
    monkeypatch.setattr("tools.frontend.find_node", lambda: None)
    monkeypatch.delenv("CI", raising=False)
    book = Book(tmp_path)
    book.write("package.json", "{}")
    paired(book, "1_1_ders")
    book.write("book/sinav.md", QUIZ)
    book.write("book/calismam.md", WORK_PAGE)
    book.toc("lessons/1_1_ders", "book/sinav", "book/calismam")
    site = build(book.root)
    assert not (site / "_run").exists()

    page.goto((site / "book/sinav.html").as_uri())
    answer(page, "b")
    page.reload()
    expect(page.locator(".score")).to_have_text("Puanınız: 1/1")
    page.goto((site / "lessons/1_1_ders.html").as_uri())
    button(page, "Okundu olarak işaretle").click()
    button(page, "Koyu görünüm").click()

    page.goto((site / "book/calismam.html").as_uri())
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    content = save(page)
    page.evaluate("localStorage.clear()")
    add_file(page, content)
    expect(in_menu(page, "sinav")).to_have_text("✓ puan 1/1")
    expect(in_menu(page, "1_1_ders")).to_have_text("✓ okundu")

    page.goto((site / "search.html").as_uri() + "?q=kazancı+zzzz")
    expect(page.locator("#search-results a")).to_have_text("Soru 1")
