"""The Atölye's downloads, from the page: what Pyodide measured, native Python must reproduce."""

from playwright.sync_api import expect

import uretme_core as core
from tests.atolye.notebooks import assert_reproduces, results
from tests.atolye.test_downloads import BILL, INCOME, NAME, RATIO, table_bytes

from .progress import faults_on_a_phone
from .running import require_runtime
from .test_workshop import ADDRESS, PATIENCE, measure, press, ready, said, signed, stored


def download(page, name, folder):
    expect(page.get_by_role("button", name=name)).to_be_enabled(timeout=PATIENCE)
    with page.expect_download(timeout=PATIENCE) as started:
        press(page, name)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    said(page, f"{path.name} hazırlandı", "#workshop-downloads")
    expect(page.get_by_role("button", name=name)).to_be_focused()
    return path


def test_the_three_downloads_hold_what_the_page_measured(page, base_url, site, tmp_path):
    require_runtime(site)
    (tmp_path / NAME).write_bytes(table_bytes())
    page.goto(base_url + ADDRESS)
    page.get_by_label("Tablo", exact=True).select_option("dosya")
    press(page, "Raporu indir")
    expect(page.locator("#workshop-downloads [role=alert]")).to_contain_text("henüz hazır değil")

    page.locator("#workshop-file input[type=file]").set_input_files(tmp_path / NAME)
    page.get_by_label("Etiket sütunu").select_option("harcama", timeout=PATIENCE)
    ready(page)
    page.get_by_label("Model", exact=True).select_option("dogrusal")
    measure(page, RATIO)
    press(page, "Kabul et: son ölçülen öznitelik")
    press(page, "Sınama kümesini puanla")
    said(page, "Bitti", "#workshop-test")
    key = page.evaluate("Object.keys(localStorage).find((key) => key.includes('atolye'))")
    [study] = stored(page, key)["studies"]
    assert (len(study["attempts"]), len(study["scorings"])) == (1, 1)

    notebook = download(page, "Defteri indir", tmp_path).read_text("utf-8")
    assert_reproduces(results(notebook, tmp_path), study)

    table = download(page, "Tabloyu indir", tmp_path)
    assert table.read_bytes().startswith("\ufeff<b>müşteri</b>;'=fatura".encode())
    ratios = [row[BILL] / row[INCOME] for row in core.oku(tmp_path / NAME, etiket="ayrıldı")]
    assert list(core.oku(table, etiket="ayrıldı").sutun("oznitelik_1")) == ratios

    page.goto(download(page, "Raporu indir", tmp_path).as_uri())
    expect(page.locator("h1")).to_have_text(f"Öznitelik raporu: {NAME}")
    expect(page.locator(".figures")).to_contain_text(signed(study["attempts"][0]["gain"]["mean"]))
    expect(page.locator("main")).to_contain_text("Sınama kümesi 1 kez puanlandı.")
    assert faults_on_a_phone(page) == []
