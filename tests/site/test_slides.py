import io
from pathlib import Path

import pytest
from kurs_site.slides.deck import deck
from playwright.sync_api import expect
from pypdf import PdfReader

from tools.console import ROOT
from tools.notebooks import lessons

from .accessibility import violations
from .running import button, require_runtime
from .survey import BUDGET, DETECTORS, _english
from .tabs import fenced_page

SCREEN = {"width": 1280, "height": 720}
FITS = (Path(__file__).parent / "slide_detectors.js").read_text("utf-8")
ALL_AT_ONCE = ".slides > section { display: block !important; transform: none !important; }"
CODE, FIGURE, RESULT = "> .highlight", "img", ".cell_output :is(table, pre)"
NEEDED = [CODE, FIGURE, RESULT, "h2:text-matches('^Kural')", ".question", ".answer"]
PAGE = """<section><h1>Ders</h1>
<p>İlk cümle <code>a. B</code> içerir. <strong>Bu bir soru mu?</strong>
3. satırda x &lt; 2 olur.</p>
<p>İlk <a href="x.html">bağlantı</a> burada.</p><details><p>Gizli çözüm.</p></details>
<div class="cell"><div class="cell_input"><pre>import os
a = 1
b = a + 2</pre></div><div class="cell_output"><div>bir</div><div>iki</div></div></div></section>"""


@pytest.mark.parametrize(
    ("mark", "shown"),
    [
        ("- İlk cümle", "<li>İlk cümle <code>a. B</code> içerir.</ul>"),
        ("- Bu bir soru", "<li><strong>Bu bir soru mu?</strong></ul>"),
        ("- 3. satırda", "<li>3. satırda x &lt; 2 olur.</ul>"),
        ("- İlk bağlantı", "<li>İlk bağlantı burada.</ul>"),
        ("kod: `b =`", '<span class="n">b</span> <span class="o">=</span>'),
        ("çıktı 2: `b =`", "<div>iki</div>"),
        ("soru: x <b> mi?", "x &lt;b&gt; mi?"),
    ],
)
def test_a_mark_takes_the_lessons_own_words(mark, shown):
    made = deck(PAGE, f"# Başlık\n{mark}")
    assert made.faults == [] and shown in made.slides[0][1]


@pytest.mark.parametrize("mark", ["- İlk", "- Gizli", "- Yok", "kod: `a`", "çıktı 3: `b`", "? x"])
def test_a_mark_that_fits_no_one_place_is_a_fault(mark):
    made = deck(PAGE, f"# Başlık\n{mark}")
    assert made.slides == [] and [fault.startswith(mark) for fault in made.faults] == [True]


@pytest.fixture(scope="module")
def screen(browser, base_url):
    with fenced_page(browser, base_url, viewport=SCREEN) as page:
        yield page
    assert page.outside == []


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_a_deck_is_whole_and_legible(screen, base_url, site, py):
    page = (site / "lessons" / f"{py.stem}.html").read_text("utf-8")
    assert f'"../slaytlar/{py.stem}.html"' in page and "<!-- slaytlar" not in page
    screen.goto(f"{base_url}slaytlar/{py.stem}.html")
    assert screen.get_attribute(".deck", "data-faults") == ""
    assert 10 <= screen.locator(".slide").count() <= 15
    assert [part for part in NEEDED if not screen.locator(f".slide {part}").count()] == []
    screen.add_style_tag(content=ALL_AT_ONCE)
    assert screen.evaluate(FITS) == []
    screen.evaluate(DETECTORS)
    assert screen.evaluate("detect.bytes()") <= BUDGET and screen.evaluate("detect.alt()") == []


def test_a_deck_plays_and_prints_by_keyboard_without_a_server(screen, site):
    require_runtime(site)
    screen.goto((site / "slaytlar" / "5_3_gecmis.html").as_uri())
    screen.wait_for_selector(".reveal.ready")
    slide, press = screen.locator("section.present"), screen.keyboard.press
    for _ in range(screen.locator(".slide").count()):
        if slide.locator(".play").count():
            break
        press("ArrowRight")
    heading = slide.locator("h2").text_content()
    press("Tab")
    expect(button(slide, "Şekille oynayın")).to_be_focused()
    press("Space")
    expect(slide.locator("input")).to_be_focused(timeout=60_000)
    caption = slide.locator(".spoken").text_content()
    press("ArrowLeft")
    expect(slide.locator(".spoken")).not_to_have_text(caption)
    expect(slide.locator("h2")).to_have_text(heading)
    assert slide.locator(".plot svg").bounding_box()["height"] > 400
    screen.evaluate(DETECTORS)
    assert violations(screen) == [] and _english(screen) == []
    press("PageDown")
    expect(slide.locator("h2")).not_to_have_text(heading)
    press("Escape")
    expect(screen.locator(".overview .slide:visible")).to_have_count(
        screen.locator(".slide").count()
    )
    press("Escape")
    press("End")
    expect(slide.locator(".answer")).to_be_hidden()
    press("Space")
    expect(slide.locator(".answer")).to_be_visible()

    def words(text):
        return "".join(text.split())

    pdf = PdfReader(io.BytesIO(screen.pdf(prefer_css_page_size=True)))
    pages = [words(page.extract_text()) for page in pdf.pages]
    headings = screen.locator(".slide > :is(h1, h2)").all_text_contents()
    assert all(words(title) in page for title, page in zip(headings, pages, strict=True))
    assert words(slide.locator(".answer").text_content()) not in pages[-1]
