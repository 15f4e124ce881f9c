import json
import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

import uretme_core as core
from tests.atolye.test_workshop import RATIO, attempt, customers, scoring, table
from tools.console import ROOT

from .accessibility import violations
from .progress import in_menu
from .running import LESSON
from .survey import DETECTORS, PHONE, table_faults
from .tabs import fenced_page
from .test_workshop_file import pick as pick_file

ADDRESS = "book/atolye.html"
PATIENCE = 180_000
KEY = "uretme-atolye-v1:aboneler"
RELEASED = (ROOT / "tests" / "released" / "workshop_v1.json").read_text("utf-8")
KEEP = "(work) => kursModules['_app/shared/store.js'].keep('atolye', 'aboneler', () => work)"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def said(page, words, section="#workshop"):
    line = page.locator(f"{section} .job-bar [role=status]").last
    expect(line).to_contain_text(words, timeout=PATIENCE)


def measure(page, code, ending="Bitti"):
    page.get_by_label("Özniteliğiniz (").fill(code)
    page.keyboard.press("Shift+Enter")
    said(page, ending)


def rows(page, caption):
    return page.locator("table", has=page.locator("caption", has_text=caption)).locator("tbody tr")


def signed(value):
    return core.Tablo.yaz(value, "+.4f")


def stored(page, key=KEY):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", key))


def opened(page, base_url, value=RELEASED):
    page.goto(base_url + ADDRESS)
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, value])
    page.reload()


def pick(page, source):
    content = b64decode(source["content"])
    file = {"name": "musteriler.csv", "mimeType": "text/csv", "buffer": content}
    page.locator("#workshop-file input[type=file]").set_input_files(file)


def ready(page):
    expect(page.locator("#workshop-file")).to_contain_text("Tablo hazır", timeout=PATIENCE)


def test_from_a_file_to_a_report_and_back(page, base_url):
    cells = [row | {"Durum": ["suruyor", "feshedildi"][row["Ayrildi"]]} for row in customers(200)]
    source, requests = table(cells, ticks={"Durum": False}), []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(base_url + ADDRESS, wait_until="networkidle")
    assert [r.url for r in requests if re.search(r"pyodide|worker|\.zip", r.url)] == []
    pick(page, source)
    page.get_by_label("Etiket sütunu").select_option("Ayrildi", timeout=PATIENCE)
    ready(page)
    page.get_by_role("checkbox", name="Durum").uncheck()
    ready(page)

    page.get_by_label("Özniteliğiniz (").fill(RATIO)
    expect(page.get_by_role("group", name="Öneriler")).to_be_visible(timeout=PATIENCE)
    press(page, "Çiz")
    expect(page.locator("#workshop figure svg")).to_be_visible(timeout=PATIENCE)
    said(page, "Çizildi")
    page.get_by_label("Model", exact=True).select_option("lojistik")
    measure(page, RATIO)
    native = attempt(source, RATIO, "lojistik")
    said(page, f"Karar: {native['gain']['verdict']}.")
    for figure in (native["gain"]["mean"], native["gain"]["interval"], native["noise"]["mean"]):
        expect(rows(page, "Denemeler")).to_contain_text(signed(figure))
    press(page, "Çiz")
    said(page, "Çizildi")
    press(page, "Kabul et: son ölçülen öznitelik")
    expect(page.get_by_label("Kabulü geri al: son ölçülen")).to_be_focused()

    leak = f'satir["Durum"]  # <img src=x> {"x" * 80}'
    measure(page, leak, "sızıntı kuşkusu")
    expect(page.locator(".workshop-result .workshop-warning").first).to_contain_text("kusursuza")
    expect(rows(page, "Denemeler").last).to_contain_text("1. denemenin üstüne")
    expect(rows(page, "Denemeler").last).to_contain_text(leak)
    assert page.locator("main img").count() == 0

    press(page, "Sınama kümesini puanla")
    final = core.Tablo.yaz(scoring(source, [RATIO], metric="auc")["score"])
    said(page, f"Sınama puanı {final}.", "#workshop-test")
    with page.expect_download(timeout=PATIENCE) as download:
        press(page, "Raporu indir")
    report = download.value.path().read_text("utf-8")
    assert final in report
    assert signed(native["gain"]["mean"]) in report

    page.get_by_text("Ölçümün ayrıntıları").click()
    page.evaluate(DETECTORS)
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    assert violations(page) == []
    assert table_faults(page) == page.evaluate("detect.overflow()") == []

    kept = page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
    assert not re.search("suruyor|feshedildi|yillik|hatsiz|sube[A-T]", kept)
    assert source["content"][:60] not in kept
    assert not set(re.findall(r"(?<![\w.])\d{4,}\b", kept)) & {str(row["Gelir"]) for row in cells}
    assert page.evaluate("indexedDB.databases()") == []
    assert {(request.method, request.post_data) for request in requests} == {("GET", None)}
    assert not [r.url for r in requests if re.search("suruyor|Gelir|musteriler", r.url)]

    page.reload()
    expect(rows(page, "Denemeler")).to_have_count(2)
    expect(page.get_by_label("Özniteliğiniz (")).to_have_value(leak)
    press(page, "Ölç")
    expect(page.locator("#workshop")).to_contain_text("Tablo henüz hazır değil")
    lines = [line.split(";") for line in b64decode(source["content"]).decode().splitlines()]
    pick_file(page, "yeni.csv", "\r\n".join(map(",".join, lines)).encode("utf-16"))
    ready(page)
    expect(page.locator(".workshop-accepted code")).to_have_text(RATIO)

    page.get_by_role("checkbox", name="Plan").uncheck()
    ready(page)
    expect(page.locator("#workshop-attempts")).to_contain_text("ayarlarıyla yaptığınız 2 deneme")
    press(page, "Sınama kümesini puanla")
    said(page, "Bitti", "#workshop-test")
    expect(page.locator("#workshop-test")).to_contain_text("2 kez puanlandı")

    pick_file(page, "eksik.csv", "\n".join(map(";".join, lines[:-1])).encode())
    expect(page.locator("#workshop-test")).to_contain_text("2 kez puanlamıştınız", timeout=PATIENCE)
    expect(page.locator("#workshop-attempts")).to_have_text("Henüz bir deneme yok.")
    expect(page.locator(".workshop-earlier code")).to_have_text([RATIO, leak])
    press(page, "Yeniden ölç: önceki 1. öznitelik")
    said(page, "Bitti")
    expect(page.locator(".workshop-earlier code")).to_have_text([leak])
    press(page, "Kabul et: son ölçülen öznitelik")
    page.get_by_label("Özniteliğiniz (").fill("100 * ")
    press(page, "Koda ekle: oznitelik_1")
    press(page, "Ölç")
    expect(page.locator(".workshop-verdict")).to_contain_text(
        "'oznitelik_1' sütununun başka bir ölçekle", timeout=PATIENCE
    )


def test_a_failed_start_an_error_and_stop_by_keyboard(page, base_url):
    page.goto(base_url + ADDRESS)
    page.context.route("**/*.wasm", lambda route: route.abort(), times=1)
    measure(page, 'satir["<b>hane</b>"]', "indirilemedi")
    press(page, "Ölç")
    said(page, "Kodda bir sorun var")
    expect(page.locator("#atolye-kod-hata")).to_contain_text("<b>hane</b>")

    measure(page, "while True: pass\n1", "Çalışıyor")
    press(page, "Durdur")
    said(page, "Durduruldu")
    expect(page.get_by_role("button", name="Ölç", exact=True)).to_be_focused()
    expect(page.locator("#workshop-attempts")).to_have_text("Henüz bir deneme yok.")
    for _ in range(2):
        measure(page, 'satir["hane"] ** 2')
        expect(page.locator(".job-bar [aria-disabled]")).to_have_count(0)
    expect(rows(page, "Denemeler")).to_have_count(1)

    expect(page.locator(".workshop-result")).to_contain_text("Karar")
    page.get_by_label("Tablo", exact=True).select_option(label="Kendi dosyam")
    expect(page.locator(".workshop-result")).to_be_empty()


def test_released_work_is_shown_and_a_leak_is_never_the_best(page, base_url):
    opened(page, base_url)
    (study,) = json.loads(RELEASED)["studies"]
    ratio, leak, other_model = study["attempts"]
    assert leak["leak"]
    assert leak["gain"]["mean"] > ratio["gain"]["mean"]
    listed = rows(page, "Denemeler")
    expect(listed).to_contain_text(["1. deneme", "3. deneme", "2. deneme"])
    expect(listed.nth(1)).to_contain_text(signed(other_model["gain"]["mean"]))
    expect(listed.last).to_contain_text("sızıntı kuşkusuUyarı 1")
    expect(page.locator("#workshop-attempts tfoot").first).to_contain_text(leak["warnings"][0])
    best = rows(page, "En iyiniz").first.locator("td")
    expect(best.nth(2)).to_contain_text(signed(ratio["gain"]["mean"]))
    expect(best.nth(3)).to_have_text(signed(max(a["noise"]["mean"] for a in (ratio, leak))))
    score = core.Tablo.yaz(study["scorings"][0]["score"])
    expect(rows(page, "Sınama puanları")).to_contain_text(score)
    press(page, "Kabul et: 2. deneme")
    expect(page.locator(".workshop-accepted li").last).to_contain_text("sızıntı kuşkusu")


def test_a_feature_stands_and_falls_with_those_that_it_reads(page, base_url):
    (study,) = json.loads(RELEASED)["studies"]
    ratio, leak, other_model = study["attempts"]
    child = ratio | {"code": 'satir["oznitelik_2"] > 2', "base": [ratio["code"], leak["code"]]}
    work = study | {"attempts": [ratio, leak, other_model, child]}
    opened(page, base_url, json.dumps({"version": 1, "studies": [work]}))
    accepted = page.locator(".workshop-accepted b")
    for name in ("Kabul et: 2.", "Kabul et: 4.", "Kabulü geri al: 1."):
        press(page, f"{name} deneme")
    expect(accepted).to_have_text(["oznitelik_2", "oznitelik_3"])
    expect(rows(page, "Denemeler").last).to_contain_text("sızıntı kuşkusu")
    press(page, "Kabulü geri al: oznitelik_2")
    said(page, "Kabul geri alındı: oznitelik_2, oznitelik_3.")
    expect(accepted).to_have_count(0)
    for name in ("Kabul et: 4. deneme", "Kabul et: 3. deneme"):
        press(page, name)
    expect(accepted).to_have_text(["oznitelik_1", "oznitelik_2", "oznitelik_3"])
    expect(rows(page, "Denemeler").last).to_contain_text("3., 2. denemenin üstüne")


def test_tabs_follow_each_other_and_overwrite_nothing(page, base_url):
    opened(page, base_url)
    deaf = page.context.new_page()
    deaf.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    deaf.goto(base_url + ADDRESS)
    press(page, "Kabul et: 2. deneme")
    deaf.wait_for_function(f"JSON.parse(localStorage['{KEY}']).studies[0].accepted.length == 2")
    press(deaf, "Kabulü geri al: 1. deneme")
    leak = json.loads(RELEASED)["studies"][0]["attempts"][1]["code"]
    expect(page.locator(".workshop-accepted code")).to_have_text([leak])


@pytest.mark.parametrize("damaged", [RELEASED[:-40], '{"version": 1, "studies": [{"setup": 1}]}'])
def test_a_damaged_value_is_kept_until_the_reader_deletes_it(page, base_url, damaged):
    opened(page, base_url, damaged)
    expect(page.get_by_label("Okunamayan kayıt")).to_have_value(damaged)
    # A worker that answers at once, so that the page writes without waiting for Python.
    result = {"kind": "scored", "scoring": json.loads(RELEASED)["studies"][0]["scorings"][0]}
    replies = json.dumps([result, {"kind": "end", "outcome": "done"}])
    script = f"onmessage = () => {replies}.forEach((r) => postMessage(JSON.stringify(r)))"
    page.context.route(
        "**/worker.js*", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    press(page, "Sınama kümesini puanla")
    said(page, "Bitti", "#workshop-test")
    assert len(stored(page)["studies"][0]["scorings"]) == 1
    page.reload()
    expect(page.get_by_label("Okunamayan kayıt")).to_have_value(damaged)
    press(page, "Okunamayan kaydı sil")
    expect(page.get_by_label("Okunamayan kayıt")).to_have_count(0)
    expect(rows(page, "Sınama puanları")).to_have_count(1)


def test_deleting_a_damaged_value_spares_the_work_that_took_its_place(page, base_url):
    opened(page, base_url, RELEASED[:-40])
    page.evaluate(KEEP, json.loads(RELEASED))
    press(page, "Okunamayan kaydı sil")
    expect(page.get_by_label("Okunamayan kayıt")).to_have_count(0)
    assert stored(page) == json.loads(RELEASED)


def test_other_work_in_another_tab_leaves_the_page_as_it_is(page, base_url):
    opened(page, base_url)
    row = rows(page, "Denemeler").first.element_handle()
    tab = page.context.new_page()
    tab.goto(f"{base_url}lessons/{LESSON}.html")
    press(tab, "Okundu olarak işaretle")
    expect(in_menu(page, LESSON)).to_have_text("✓ okundu")
    assert row.evaluate("(node) => node.isConnected")


def test_a_refused_write_is_reported_and_tried_again(page, base_url):
    opened(page, base_url)
    page.evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    press(page, "Kabul et: 2. deneme")
    alert = page.locator(".workshop-storage [role=alert]")
    expect(alert).to_contain_text("yer dolu")
    expect(page.locator(".workshop-accepted li")).to_have_count(2)
    page.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    press(page, "Kabulü geri al: 1. deneme")
    expect(alert).to_be_empty()
    (study,) = stored(page)["studies"]
    assert study["accepted"] == [study["attempts"][1]["code"]]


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
