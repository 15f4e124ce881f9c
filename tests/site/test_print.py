"""What reaches paper. The survey prints every page as it comes; these tests use it first."""

from playwright.sync_api import expect

from .running import button, visit
from .survey import A4, DETECTORS, PHONE

LAYOUTS = "() => [...document.querySelectorAll('[data-layout]')].map((box) => box.dataset.layout)"


def printed(page):
    page.emulate_media(media="print")
    text = page.inner_text("main")
    page.emulate_media(media="screen")
    return text


def test_hints_and_solutions_are_printed_only_on_request_even_if_open(page, base_url):
    visit(page, base_url, "3_1_oznitelik_uretme")
    opened, closed = "Bölmeden önce paydaya bakın", "On dokuz satır değişiyor"
    page.locator("summary", has_text="İpucu").first.click()
    expect(page.get_by_text(opened)).to_be_visible()
    paper = printed(page)
    assert "Alıştırma 2" in paper
    assert [text for text in (opened, closed, "Çözüm", "Yazdırırken") if text in paper] == []
    page.get_by_label("Yazdırırken çözümleri de ekle").press("Space")
    expect(page.get_by_text(closed)).to_be_hidden()
    paper = printed(page)
    assert opened in paper and closed in paper


def test_an_answered_quiz_prints_as_a_blank_one_unless_answers_are_asked_for(page, base_url):
    def sheet():
        page.emulate_media(media="print")
        picture = page.locator("#soru-1").screenshot(), page.inner_text("main")
        page.emulate_media(media="screen")
        return picture

    page.goto(base_url + "book/sinav_1.html")
    blank, first = sheet(), page.locator("#soru-1")
    first.get_by_role("radio").first.check()
    button(first, "Yanıtla").click()
    expect(first.locator("details p").first).to_be_visible()
    page.mouse.move(0, 0)
    assert sheet() == blank
    assert "İlgili" not in blank[1]
    page.get_by_label("Yazdırırken yanıtları da ekle").check()
    paper = printed(page)
    assert "doğru yanıt" in paper
    assert paper.count("Yanıt\n") == page.locator("ol.choices").count()


def test_a_phone_prints_tables_for_the_paper_and_not_for_its_screen(page, base_url):
    page.set_viewport_size(PHONE)
    visit(page, base_url, "1_1_taban_cizgisi")
    button(page, "Tablo olarak göster").first.click()
    on_screen = page.evaluate(LAYOUTS)
    page.evaluate(f"addEventListener('beforeprint', () => (window.onPaper = ({LAYOUTS})()))")
    page.pdf(format="A4")
    assert page.evaluate(LAYOUTS) == on_screen
    button(page, "Satır satır göster").click()
    page.set_viewport_size(A4)
    page.emulate_media(media="print")
    page.evaluate(DETECTORS)
    assert page.evaluate("detect.tables()") == []
    assert page.evaluate("onPaper") == page.evaluate(LAYOUTS) != on_screen
