import pytest

from tools.notebooks import lessons

from .conftest import SITE
from .survey import survey

PAGES = sorted(path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html"))
PAGES = [page for page in PAGES if not page.startswith("slaytlar/")]  # see test_slides.py


@pytest.mark.all_lessons
def test_every_lesson_is_among_the_pages(root, site):
    expected = {f"lessons/{py.stem}.html" for py in lessons(root)}
    assert expected | {"index.html", "search.html", "404.html"} <= set(PAGES)


@pytest.mark.spread
@pytest.mark.parametrize("address", [*PAGES, "search.html?q=tablo", "search.html?q=zzqqzz"])
def test_page(browser, site, base_url, address, require):
    faults = survey(browser, site, base_url, address)
    require([f"{address}: {check}: {x}" for check, found in faults.items() for x in found])


@pytest.mark.parametrize("missing", ["yok.html", "lessons/eski/ders/yok.html", "book/yok/"])
def test_the_404_page_leads_back_from_any_depth(page, base_url, missing):
    assert page.goto(base_url + missing).status == 404
    assert page.inner_text("h1") == "Sayfa bulunamadı"
    page.wait_for_function(
        "(links) => [...document.links].map((link) => link.href).join() === links.join()",
        arg=[base_url + "index.html", base_url + "search.html"],
    )
    page.get_by_role("link", name="Ana sayfaya dönün").click()
    page.wait_for_url(base_url + "index.html")
    assert page.locator("main.home").is_visible()
