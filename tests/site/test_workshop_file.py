from random import Random
from statistics import median

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

import uretme_core as core

from .survey import DETECTORS, PHONE, _axe, table_faults
from .test_workshop import ADDRESS, PATIENCE, cells, measure, signed, status

MARKUP = "<img src=x>"
RATIO = 'satir["Borç"] / satir["Kişi"]'
STORED = """async () => [
    { ...localStorage }, { ...sessionStorage }, document.cookie, history.state, location.href,
    await indexedDB.databases(), await caches.keys(),
    await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
]"""


def customers():
    dice, lines = Random(1), [f"Sıra;Borç;Kişi;Yaş;{MARKUP};Ayrıldı"]
    for i in range(150):
        debt, people = dice.uniform(10, 900), dice.randint(1, 6)
        age = dice.randint(18, 80) if i % 9 else ""
        label = "Evet" if debt / people + dice.gauss(0, 40) > 150 else "Hayır"
        written = f"{debt:.2f}".replace(".", ",")
        lines.append(f"{i};{written};{people};{age};{'Iğdır' if i % 2 else MARKUP};{label}")
    return "\r\n".join(lines).encode("windows-1254")


def pick(page, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Kendi CSV dosyanız").set_input_files(file)


def says(page, words, role="status"):
    expect(page.locator(f"#workshop-file [role={role}]")).to_contain_text(words, timeout=PATIENCE)


def choose_label(page, name):
    says(page, "Etiket sütununu seçin")
    page.get_by_label("Etiket sütunu").select_option(name)


def accessible(page):
    page.evaluate(DETECTORS)
    page.evaluate(AXE_SCRIPT)
    assert _axe(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    assert _axe(page) == []
    assert page.evaluate("detect.overflow()") == table_faults(page) == []


def test_a_turkish_file_gives_the_native_numbers_and_stays_here(page, base_url, site, tmp_path):
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(base_url + ADDRESS, wait_until="networkidle")
    stored = page.evaluate(STORED)
    pick(page, "müşteri.csv", customers())
    choose_label(page, "Ayrıldı")
    page.get_by_role("checkbox", name="Sıra").uncheck()
    panel = page.locator("#workshop-file")
    expect(panel).to_contain_text("Model 3 sayı sütunu")
    expect(panel).to_contain_text("windows-1254")
    expect(panel).to_contain_text("Yaş. Model için bu boşluklar")
    assert f'satir["{MARKUP}"]' in cells(page, "Dosyanızdaki alanlar")
    assert 'satir["Borç"]' in page.input_value("#workshop textarea")
    expect(page.get_by_text("Sayaç okumaları, eskiden")).to_be_hidden()

    measure(page, "while True: pass\n1", "Çalışıyor")
    page.get_by_role("button", name="Durdur").click()
    expect(status(page)).to_have_text("Durduruldu.")
    measure(page, RATIO)

    (path := tmp_path / "a.csv").write_bytes(customers())
    table = core.oku(path, etiket="Ayrıldı", sutunlar=["Borç", "Kişi", "Yaş"])
    fill = core.donustur(
        "Yaş",
        lambda s, middle: s["Yaş"] or middle,
        ogren=lambda train: median(filter(None, train.sutun("Yaş"))),
    )
    ratio = core.oznitelik("oran", lambda s: s["Borç"] / s["Kişi"])
    candidates = {"oran": [fill, ratio], "gürültü": [fill, core.gurultu()]}
    own, noise = core.karsilastir(
        table, candidates, taban=[fill], kume="dogrulama", tekrarlar=range(1, 51)
    ).values()
    listed = cells(page, "Bölme bölme")
    assert len(set(own.katkilar)) > 1
    assert listed[1::3] == list(map(signed, own.katkilar))
    assert listed[2::3] == list(map(signed, noise.katkilar))
    assert cells(page, "Yeniden bölmelerdeki")[1:3] == [signed(own.ortalama), signed(own.aralik)]
    assert page.locator("main img").count() == 0
    accessible(page)

    page.get_by_role("button", name="Abone tablosuna dön").click()
    expect(page.get_by_text("Sayaç okumaları, eskiden")).to_be_visible()
    page.get_by_role("button", name="Logaritma").click()
    measure(page, page.input_value("#workshop textarea"))
    assert [x.locator("li").count() for x in page.locator("#workshop-attempts ol").all()] == [1, 1]

    assert page.evaluate(STORED) == stored
    assert any(request.url.endswith(".wasm") for request in requests)  # the worker's are seen too
    for request in requests:
        assert (request.method, request.post_data_buffer) == ("GET", None)
        name, _, query = request.url.removeprefix(base_url).partition("?")
        assert (site / name).is_file()
        assert len(query) <= len("v=12345678"), request.url


def test_bad_files_get_a_reason_and_ambiguous_ones_a_question(page, base_url):
    page.goto(base_url + ADDRESS)
    for name, content, words in [
        ("a.xlsx", b"PK\x03\x04", "CSV olarak kaydedip"),
        ("b.csv", b"1" * (10 * 2**20 + 1), "en çok 10 MB"),
        ("c.csv", b"", "Dosya boş"),
        ("d.csv", b'a;y\n1;0\n"2;1\n', "3. satırında açılan bir tırnak"),
    ]:
        pick(page, name, content)
        says(page, words, "alert")
    page.get_by_role("button", name="Ölç", exact=True).click()
    expect(page.locator("#workshop [role=alert]")).to_contain_text("hazır değil")
    pick(page, "e.csv", b"a;y\n1;0\n2;1\n")
    choose_label(page, "y")
    says(page, "çok küçük", "alert")

    rows = (f"1.{250 + i};{'kaldı' if i % 2 else MARKUP}\n" for i in range(60))
    pick(page, "f.csv", ("tutar;durum\n" + "".join(rows)).encode("utf-16"))
    choose_label(page, "durum")
    decimal = page.get_by_label("'1.250' var")
    decimal.select_option(index=1)
    page.get_by_label("Hangisi 1").select_option(label=MARKUP)
    says(page, "Tablo hazır")
    assert {"1250", f"{MARKUP} → 1, kaldı → 0"} <= set(cells(page, "böyle okundu"))
    decimal.select_option(index=2)
    page.get_by_label("Hangisi 1").select_option(label="kaldı")
    says(page, "Tablo hazır")
    assert {"1,25", f"kaldı → 1, {MARKUP} → 0"} <= set(cells(page, "böyle okundu"))
    assert page.locator("main img").count() == 0
    accessible(page)

    rows = (f"03/{i % 28 + 1}/2024;{i};{'ABC'[i % 3] if i else ''}\n" for i in range(60))
    pick(page, "g.csv", "".join(rows).encode())
    says(page, "Soruyu yanıtlayın")
    page.get_by_label("veriye benziyor").select_option(index=2)
    choose_label(page, "sutun_3")
    page.get_by_label("ay günden önce").select_option(index=1)
    page.get_by_label("Etiket eksik").select_option(index=1)
    page.get_by_label("Hangisi 1").select_option(label="B")
    says(page, "Tablo hazır")
    assert {"ay önce", "B → 1, A, C → 0"} <= set(cells(page, "böyle okundu"))
