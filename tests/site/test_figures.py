"""Figures: legible as built, playable without Python, and redrawn when their cell runs."""

import json

import pytest
from playwright.sync_api import expect

from tools.checks.shape import for_jupyter
from tools.console import ROOT
from tools.notebooks import cells, lessons
from uretme_core.sekil.sunum import MIME

from .accessibility import violations
from .running import LESSON, button, require_runtime, run, visit
from .survey import DETECTORS, PHONE
from .tabs import fenced_page

PLAY = "Şekille oynayın"
DRAWN = 60_000  # milliseconds, for Vega to arrive and draw on a busy machine
# Each text of a drawing that is too small on the screen, or reaches beyond the drawing's edge.
ILLEGIBLE = """(svg) => [...svg.querySelectorAll("text")].filter((text) => {
    const [box, frame] = [text.getBoundingClientRect(), svg.getBoundingClientRect()];
    const { a, b } = text.getScreenCTM();
    const small = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) < 11;
    const cut = box.left < frame.left - 2 || box.right > frame.right + 2;
    return box.width && getComputedStyle(text).opacity > 0 && (small || cut);
}).map((text) => text.textContent)"""
INLINE = """async (image) => {
    const box = document.createElement("div");
    box.innerHTML = await (await fetch(image.currentSrc)).text();
    Object.assign(box.firstChild.style, { width: `${image.clientWidth}px`, height: "auto" });
    return document.body.appendChild(box).firstChild;
}"""
# axe walks the whole page, whatever part it is asked about.
ONLY_CHARTS = """document.querySelectorAll("main section > :not(:has(.chart))")
    .forEach((part) => part.remove())"""
DRAWN_BY_VEGA = [py for py in lessons(ROOT) if not for_jupyter(py)]
every_lesson = pytest.mark.parametrize("py", DRAWN_BY_VEGA, ids=lambda py: py.stem)


def specs(py):
    outputs = [o for cell in cells(py.with_suffix(".ipynb")) for o in cell.get("outputs", [])]
    return [output.data[MIME] for output in outputs if MIME in output.get("data", {})]


@pytest.mark.all_lessons
def test_at_least_eight_figures_can_be_played_with():
    assert sum("params" in spec for py in lessons(ROOT) for spec in specs(py)) >= 8


@pytest.fixture
def phone(browser, base_url):
    with fenced_page(browser, base_url, viewport=PHONE, has_touch=True) as page:
        yield page
    assert page.outside == []


@every_lesson
def test_figures_read_and_play_on_a_phone(phone, base_url, site, py):
    require_runtime(site)
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    visit(phone, base_url, py.stem)
    charts = phone.locator(".chart").all()
    assert len(charts) == len(specs(py)) > 0
    for chart in charts:
        copy = chart.locator("img").evaluate_handle(INLINE)
        assert copy.evaluate(ILLEGIBLE) == []
        copy.evaluate("(svg) => svg.parentElement.remove()")
    assert not any("vega.js" in url for url in asked)
    if playable := [chart for chart, spec in zip(charts, specs(py)) if "params" in spec]:
        for chart in playable:
            play(chart)
        phone.evaluate(DETECTORS)
        assert phone.evaluate("detect.overflow()") == []
        phone.evaluate(ONLY_CHARTS)
        assert violations(phone, within=".chart") == []
    assert not any("pyodide" in url or "worker.js" in url for url in asked)


def play(chart):
    button(chart, PLAY).tap()
    controls, caption = chart.locator("input, select"), chart.locator(".spoken")
    expect(controls.first).to_be_focused(timeout=DRAWN)
    for control in controls.all():
        kind = control.evaluate("(control) => control.type")
        for act in (by_keyboard, by_touch):
            before = caption.text_content(), chart.locator("svg").inner_html()
            act(control, kind)
            expect(caption).not_to_have_text(before[0])
            assert chart.locator("svg").inner_html() != before[1]
            assert chart.locator("svg").evaluate(ILLEGIBLE) == []


def by_keyboard(control, kind):
    control.press("Space" if kind == "checkbox" else "End" if at_start(control) else "Home")


def by_touch(control, kind):
    if kind == "checkbox":
        control.tap()
    elif kind == "range":
        box = control.bounding_box()
        x = box["width"] - 3 if at_start(control) else 3
        control.tap(position={"x": x, "y": box["height"] / 2})
    else:  # a phone shows the system's own picker
        control.select_option(index=int(at_start(control)))


def at_start(control):
    return control.input_value() == "0"


def test_small_and_cut_text_is_found(page):
    page.set_content(
        '<svg width="100" viewBox="0 0 200 90"><text y="20" font-size="20">küçük</text>'
        '<text y="50" font-size="24">iyi</text><text x="190" y="80" font-size="24">kesik</text>'
    )
    assert page.locator("svg").evaluate(ILLEGIBLE) == ["küçük", "kesik"]


def test_a_figure_follows_an_edit_and_its_text_stays_text(page, base_url, site):
    require_runtime(site)
    page.set_viewport_size(PHONE)
    cell = visit(page, base_url).first
    for name in ("ilk", "<img src=x>"):
        rows = json.dumps([{"ad": name, "boy": 0.25}])
        run(cell, f"from uretme_core import sekil; sekil.cubuk({rows}, 'boy', 'ad').sun(alt='Boy')")
        drawing = cell.locator(".live").get_by_role("img", name="Boy")
        expect(drawing).to_contain_text(name, timeout=DRAWN)
        expect(drawing).to_contain_text("0,25")
        assert cell.locator(".live .plot svg").evaluate(ILLEGIBLE) == []
    expect(cell.locator(".live img")).to_have_count(0)


def test_a_failed_download_keeps_the_picture_and_can_be_retried(page, base_url, site):
    require_runtime(site)
    visit(page, base_url)
    chart = page.locator(".chart:has(script, .controls)").first
    page.route("**/vega.js*", lambda route: route.abort(), times=1)
    button(chart, PLAY).click()
    expect(chart).to_contain_text("Şekil çizilemedi.")
    expect(chart.locator("img")).to_be_visible()
    button(chart, PLAY).click()
    expect(chart.locator(".plot svg")).to_be_visible(timeout=DRAWN)


def test_figures_and_the_reading_time_show_without_javascript_and_in_print(browser, base_url):
    with fenced_page(browser, base_url, java_script_enabled=False) as page:
        page.goto(f"{base_url}lessons/{LESSON}.html")
        expect(page.locator(".reading-time")).to_contain_text("dakika")
        page.emulate_media(media="print")
        expect(page.locator(".chart img[src$='.svg']").first).to_be_visible()
