"""What is downloaded and when, and what the reader sees if it cannot be."""

import zipfile
from collections import ChainMap

import pytest
from playwright.sync_api import expect

from .running import LESSON, button, require_runtime, run, status, visit
from .tabs import fenced_page


@pytest.fixture(autouse=True)
def runtime(site):
    require_runtime(site)


def test_python_loads_on_the_first_click_with_progress_and_no_table(page, base_url):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url.partition("?")[0]))
    cell = visit(page, base_url).first
    page.wait_for_load_state("networkidle")
    assert [url for url in asked if "/_run/" in url or "/indir/" in url] == [
        base_url + "_run/lesson.js"
    ]
    cell.locator("progress").evaluate(
        """(bar) => {
            window.shown = [];
            const note = () => bar.hidden || shown.push(bar.value);
            new MutationObserver(note).observe(bar, { attributes: true });
        }"""
    )
    assert run(cell) == "Bitti."
    shown = page.evaluate("shown")
    assert shown == sorted(shown)
    assert shown[0] < shown[-1] == 100
    expect(cell.locator("progress")).to_be_hidden()
    ours = [url for url in asked if url.endswith((".zip", ".whl")) and "pyodide" not in url]
    assert ours == [base_url + "_run/uretme_core.zip"]
    assert not any("editor.js" in url for url in asked)
    loaded = "import os, uretme_core.veri.veri as veri\nos.path.exists(veri.__spec__.cached)"
    assert run(cell, loaded) == "Bitti."
    expect(cell.locator(".live")).to_have_text("True")  # it came compiled


def test_the_page_runs_the_offered_wheel_with_each_table_apart(site):
    def contents(path):
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    (wheel,) = site.glob("indir/*.whl")
    assert f'indir/{wheel.name}"' in (site / "book" / "kurulum.html").read_text("utf-8")
    core = contents(site / "_run" / "uretme_core.zip")
    tables = [contents(path) for path in site.glob("_run/uretme_core.*.zip")]
    assert {len(table) for table in tables} == {1}
    assert not any(name.endswith(".gz") for name in core)
    sources = {name: core[name] for name in core if not name.endswith(".pyc")}
    assert dict(ChainMap(sources, *tables)) == contents(wheel)


def test_a_table_comes_once_when_it_is_read_and_can_be_retried(page, base_url):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    cell = visit(page, base_url).first
    assert run(cell, "from uretme_core.gercek import *") == "Bitti."
    assert not any("tablolar" in url for url in asked)
    page.context.route("**/*.tablolar.*", lambda route: route.abort(), times=1)
    code = "from uretme_core.gercek import *; len(evler()), len(evler(log=True))"
    assert run(cell, code).startswith("Python indirilemedi.")
    assert [run(cell), run(cell)] == ["Bitti.", "Bitti."]
    expect(cell.locator(".live")).to_contain_text("(2930, 2930)")
    assert [url for url in asked if "tablolar" in url] == [
        base_url + "_run/uretme_core.gercek.tablolar.evler.zip"
    ] * 2


def test_the_decoder_comes_with_the_first_file_and_can_be_retried(page, base_url):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    cell = visit(page, base_url).first
    code = (
        "from pathlib import Path; from uretme_core import oku; "
        "Path('a.csv').write_bytes('il;y\\nIğdır;0\\nMuş;1'.encode('cp1254')); "
        "oku('a.csv', etiket='y').sutun('il')"
    )
    page.context.route("**/chardet.zip", lambda route: route.abort(), times=1)
    assert run(cell, code).startswith("Python indirilemedi.")
    assert [run(cell), run(cell)] == ["Bitti.", "Bitti."]
    expect(cell.locator(".live")).to_contain_text("('Iğdır', 'Muş')")
    assert [url for url in asked if "chardet" in url] == [base_url + "_run/chardet.zip"] * 2


def test_each_failed_download_is_reported_and_can_be_retried(page, base_url, site):
    cell = visit(page, base_url).first
    pyodide = [file.name for file in site.glob("_run/pyodide-*/*")]
    assert pyodide
    names = ["worker.js", "core.zip", *pyodide]
    faults = [(name, lambda route: route.abort(), "Bağlantınızı denetleyip") for name in names]
    faults += [
        (name, lambda route: route.fulfill(status=404), f"{name} dosyasını vermedi (hata 404)")
        for name in ("worker.js", "pyodide.asm.js", ".wasm")
    ]
    faults += [
        (name, lambda route: route.fulfill(body="yarım"), f"{name} dosyası eksik ya da bozuk")
        for name in (".wasm", "core.zip")
    ]
    for name, fault, cause in faults:
        page.context.route(f"**/*{name}*", fault)
        message = run(cell)
        assert message.startswith("Python indirilemedi.") and cause in message, name
        expect(button(cell, "Yeniden dene")).to_be_visible()
        expect(cell.locator(".cell_output:not(.live)")).to_be_visible()
        page.context.unroute(f"**/*{name}*", fault)
    assert run(cell) == "Bitti."
    expect(button(cell, "Çalıştır")).to_be_visible()


def test_a_failed_editor_download_is_reported_and_can_be_retried(page, base_url):
    cell = visit(page, base_url).first
    page.route("**/editor.js*", lambda route: route.abort())
    button(cell, "Düzenle").click()
    expect(status(cell)).to_contain_text("Düzenleyici indirilemedi. Bağlantınızı")
    page.unroute("**/editor.js*")
    button(cell, "Düzenle").click()
    cell.locator(".cm-content").wait_for()


@pytest.mark.parametrize("way", ["no JavaScript", "file"])
def test_built_outputs_remain_where_nothing_can_run(browser, base_url, site, way):
    with fenced_page(browser, base_url, java_script_enabled=way == "file") as page:
        start = site.as_uri() + "/" if way == "file" else base_url
        page.goto(f"{start}lessons/{LESSON}.html")
        expect(page.locator(".cell_output table").first).to_be_visible()
        expect(page.locator(".run-bar")).to_have_count(0)
