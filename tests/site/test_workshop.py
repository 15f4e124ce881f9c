import re

from axe_playwright_python.base import AXE_SCRIPT
from kurs_atolye.feature import with_feature
from kurs_atolye.workshop import subscribers
from playwright.sync_api import expect

import uretme_core as core

from .hosting import fenced_page
from .survey import DETECTORS, PHONE, _axe, table_faults

ADDRESS = "book/atolye.html"
PATIENCE = 180_000


def status(page):
    return page.locator("#workshop [role=status]")


def measure(page, code, ending="Bitti"):
    page.get_by_label("Özniteliğiniz (").fill(code)
    page.keyboard.press("Shift+Enter")
    expect(status(page)).to_contain_text(ending, timeout=PATIENCE)


def cells(page, caption):
    return page.locator("table", has_text=caption).locator("tbody td").all_text_contents()


def signed(value):
    return core.Tablo.yaz(value, "+.4f")


def test_the_page_shows_the_native_numbers_accessibly(page, base_url):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(base_url + ADDRESS, wait_until="networkidle")
    assert [url for url in requests if re.search(r"pyodide|worker|\.zip", url)] == []
    page.get_by_role("button", name="Ölç", exact=True).click()

    table = core.aboneler()
    ratio = core.oznitelik("oran", lambda s: s["ort_tuketim"] / s["hane"])
    candidates = {"oran": [ratio], "gürültü": [core.gurultu()]}
    own, noise = core.karsilastir(
        table, candidates, kume="dogrulama", tekrarlar=range(1, 51)
    ).values()
    before, after = (
        core.olc(core.hazirla(core.bol(table), steps), kume="dogrulama") for steps in ([], [ratio])
    )
    pairs = core.mcnemar(before, after)
    expect(status(page)).to_have_text(f"Bitti. Karar: {own.karar}.", timeout=PATIENCE)
    assert cells(page, "Doğrulama kümesindeki")[1:4] == [
        signed(after.ayrilmis - before.ayrilmis),
        core.Tablo.yaz(pairs.kazanilan - pairs.kaybedilen, "+d"),
        core.Tablo.yaz(pairs.p),
    ]
    assert cells(page, "Yeniden bölmelerdeki")[1:3] == [signed(own.ortalama), signed(own.aralik)]
    listed = cells(page, "Bölme bölme")
    assert listed[1::3] == list(map(signed, own.katkilar))
    assert listed[2::3] == list(map(signed, noise.katkilar))
    dots = page.locator(".feature .dot").evaluate_all("(d) => d.map((c) => c.getAttribute('cx'))")
    positions = [float(x.rstrip("%")) for _, x in sorted(zip(own.katkilar, dots, strict=True))]
    assert positions == sorted(positions)
    assert 0 < positions[0] < positions[-1] < 100

    markup = f'len(satir["notlar"])  # <img src=x> {"x" * 80}'
    measure(page, markup)
    assert page.locator("#workshop-attempts li code").all_inner_texts()[1:] == [markup]
    assert page.locator("main img").count() == 0
    expect(page.locator(".workshop-result .workshop-warning")).to_contain_text("sızıntı")

    page.get_by_label("Ölçüt", exact=True).select_option("auc")
    measure(page, 'satir["hane"] ** 2')
    lists = page.locator("#workshop-attempts ol").all()
    assert [x.locator("li").count() for x in lists] == [1, 2]

    page.get_by_text("Şekildeki sayılar").click()
    page.evaluate(DETECTORS)
    page.evaluate(AXE_SCRIPT)
    assert _axe(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    assert _axe(page) == []
    assert page.evaluate("detect.overflow()") == table_faults(page) == []


def test_retry_errors_and_stop_by_keyboard(page, base_url):
    page.goto(base_url + ADDRESS)
    page.context.route("**/*.wasm", lambda route: route.abort(), times=1)
    measure(page, 'satir["<b>hane</b>"]', "indirilemedi")
    page.get_by_role("button", name="Yeniden dene").press("Enter")
    expect(page.locator("#workshop [role=alert]")).to_contain_text(
        "'<b>hane</b>' adında", timeout=PATIENCE
    )
    expect(status(page)).to_have_text("Ölçülemedi.")

    measure(page, "while True: pass\n1", "Çalışıyor")
    for _ in ("model", "metric", "Ölç", "Durdur"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("Durduruldu.")
    expect(page.get_by_role("button", name="Ölç", exact=True)).to_be_focused()
    measure(page, "None", "Ölçülemedi")
    expect(page.locator("#workshop [role=alert]")).to_contain_text("Sonuç None")
    assert page.locator("#workshop-attempts li").count() == 0


def test_every_example_gives_a_column_that_varies(page, base_url):
    page.goto(base_url + ADDRESS)
    codes = set()
    for example in page.get_by_role("group", name="Örnekler").get_by_role("button").all():
        example.click()
        codes.add(page.input_value("#workshop textarea"))
    assert len(codes) > 2
    for code in codes:
        assert len(set(with_feature(subscribers(), "yeni", code).sutun("yeni"))) > 1


def test_the_page_says_why_it_cannot_measure(browser, page, base_url, site):
    def reason(page):
        (text,) = page.locator("#workshop p:visible").all_inner_texts()
        return text

    with fenced_page(browser, base_url, java_script_enabled=False) as plain:
        plain.goto(base_url + ADDRESS)
        assert "JavaScript kapalı" in reason(plain)
    page.goto((site / ADDRESS).as_uri())
    assert "dosyadan açılmış" in reason(page)
    # Without npm, the template leaves out this one tag.
    html = re.sub(r"<script[^>]+_run/workshop.*?</script>", "", (site / ADDRESS).read_text("utf-8"))
    page.route("**/atolye.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(base_url + ADDRESS)
    assert "npm olmadan" in reason(page)
