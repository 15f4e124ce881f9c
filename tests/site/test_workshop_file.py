from datetime import date
from random import Random

from playwright.sync_api import expect

from tests.atolye.test_workshop_file import workbook

from .accessibility import violations
from .running import require_runtime
from .survey import DETECTORS, PHONE

ADDRESS, PATIENCE = "book/atolye.html", 180_000
MARKUP = "<img src=x>"
STORED = """async () => JSON.stringify([
    { ...localStorage }, { ...sessionStorage }, document.cookie, history.state, location.href,
    await indexedDB.databases(), await caches.keys(),
    await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
])"""


def customers():
    dice, lines = Random(1), [f"Müşteri No;Borç;Bölge;{MARKUP};Durum"]
    for i in range(150):
        label = "" if i in (3, 40) else dice.choice(["gitti", "kaldı"])
        town = "Iğdır" if i % 2 else MARKUP
        lines.append(f"{770000 + i // 3};1.{251 + 5 * i};{i % 4};{town};{label}")
    return "\r\n".join(lines).encode("windows-1254")


def pick(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Kendi dosyanız").set_input_files(file)


def says(page, words, role="status"):
    expect(page.locator(f".table-panel [role={role}]")).to_contain_text(words, timeout=PATIENCE)


def shows(page, words):
    expect(page.locator(".table-panel")).to_contain_text(words, timeout=PATIENCE)


def press(page, name, role="button", key="Enter"):
    """By keyboard, once no other job holds the panel."""
    control = page.get_by_role(role, name=name)
    expect(control).to_be_enabled(timeout=PATIENCE)
    control.press(key)


def accessible(page):
    page.evaluate(DETECTORS)
    assert violations(page) == page.evaluate("detect.overflow()") == []


def test_a_file_is_asked_about_once_stays_here_and_resumes(page, base_url, site, tmp_path):
    require_runtime(site)
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    page.set_default_timeout(PATIENCE)
    page.set_viewport_size(PHONE)
    page.goto(base_url + ADDRESS)
    with (large := tmp_path / "b.csv").open("wb") as file:
        file.truncate(60 * 2**20)
    page.get_by_label("Kendi dosyanız").set_input_files(large)
    says(page, "Dosya çok büyük", "alert")
    for name, content, words in [
        ("a.ods", b"PK\x03\x04", "CSV olarak kaydedip"),
        ("c.csv", b"", "Dosya boş"),
        ("d.xls", b"<html><table>", "web sayfası"),
    ]:
        pick(page, name, content)
        says(page, words, "alert")
    pick(page, "e.csv", b'a;y\n1;0\n"2;1\n')
    shows(page, "3. satırında açılan bir tırnak")
    press(page, "Tırnak yanlışlıkla yazılmış")
    says(page, "Etiket sütununu seçin")

    pick(page, "müşteri.csv", customers())
    says(page, "Etiket sütununu seçin")
    page.get_by_label("Etiket sütunu").select_option("Durum")
    says(page, "3 soru var")
    shows(page, "Satır numaraları: 5, 42.")
    accessible(page)
    press(page, "Etiketi eksik satırlar atlansın")
    says(page, "2 soru var")
    expect(page.get_by_role("button", name="Ondalık imi virgül")).to_be_focused()
    page.keyboard.press("Enter")
    says(page, "1 soru var")
    press(page, "“gitti” 1 sayılsın")
    shows(page, "Model 2 sayı ve 1 kategori sütunu görüyor")
    shows(page, "1251 ile 1996 arasında")
    expect(page.get_by_role("checkbox", name="Müşteri No")).not_to_be_checked()

    page.get_by_label("Değiştir: Bölge").click()
    page.get_by_role("combobox", name="Tür", exact=True).select_option("metin")
    shows(page, "Model 1 sayı ve 2 kategori")
    page.get_by_role("checkbox", name=MARKUP).uncheck()
    shows(page, "Model 1 sayı ve 1 kategori")
    page.get_by_label("Satırlar birbirine bağlı mı?").select_option("grup")
    says(page, "Kişiyi gösteren sütunu seçin", "alert")
    page.get_by_label("Kişiyi gösteren sütun").select_option("Müşteri No")
    says(page, "Tablo hazır")
    page.get_by_text("Dosyanın okunuşu (Kodlama: windows-1254").click()
    assert page.locator("main img").count() == 0
    page.emulate_media(color_scheme="dark")
    accessible(page)
    assert not any("openpyxl" in request.url for request in requests)

    stored = page.evaluate(STORED)
    assert "müşteri.csv" in stored
    assert [cell for cell in ("770001", "1.251", "Iğdır") if cell in stored] == []
    page.reload()
    says(page, "müşteri.csv dosyasını yeniden seçin")
    pick(page, "kopyası.csv", customers())
    shows(page, "Model 1 sayı ve 1 kategori")
    expect(page.get_by_label("Kişiyi gösteren sütun")).to_have_value("Müşteri No")

    rows = [[date(2024, 1, 1 + i % 28), i % 5, 10.5 * i] for i in range(60)]
    expect(page.get_by_label("Kendi dosyanız")).to_be_enabled(timeout=PATIENCE)
    pick(page, "satış.xlsx", workbook(Satış=[["gün", "oda", "fiyat"], *rows]))
    says(page, "satış.xlsx: Etiket sütununu seçin")
    page.get_by_label("Etiket sütunu").select_option("fiyat")
    shows(page, "Etiket 'fiyat' bir sayı")
    shows(page, "01.01.2024 ile 28.01.2024 arasında")

    page.get_by_label("Tablo", exact=True).select_option("yolcular")
    shows(page, "Kaynak: Chicago Transit Authority")
    expect(page.get_by_label("Zamanı gösteren sütun")).to_have_value("tarih")
    page.get_by_label("Tablo", exact=True).select_option("dosya")
    says(page, "satış.xlsx: Tablo hazır")

    assert any(request.url.endswith("openpyxl.zip") for request in requests)  # the worker's too
    for request in requests:
        assert (request.method, request.post_data_buffer) == ("GET", None)
        name, _, query = request.url.removeprefix(base_url).partition("?")
        assert (site / name).is_file()
        assert len(query) <= len("v=123456789abc&deneme=0"), request.url
