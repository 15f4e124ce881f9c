"""Each detector passes a sound page and reports a planted fault."""

import pytest
from PIL import Image

from .hosting import hosted
from .survey import BUDGET, survey

PAGE = """<!doctype html><html lang="tr"><meta charset="utf-8"><title>Deneme</title>
<link rel="icon" href="data:,"><main><h1 id="bas">Deneme</h1><a href="#bas">Başa dön</a>{}</main>"""
FAINT = "<p style='color: #eee; background: #fff'>Soluk</p>"
ROW = "<tr><td style='{}'>ad</td><td style='padding-left: 400px'>{}</td></tr>"
SCROLLING = "<div style='overflow-x: auto'><table style='white-space: nowrap'>{}</table></div>"
PINNED = "position: sticky; left: 0; background: #fff"
FAR_RIGHT = "<tr><td></td><td></td><td style='padding-left: 400px'>son</td></tr>"
SQUEEZED = "<table style='width: 30px; overflow-wrap: anywhere'><tr><td>{}</td></tr></table>"
LONG_LINE = f"<pre style='overflow: auto'>{'uzun ' * 60}</pre>"
# Each plant, with its check and a part of the finding that it must cause.
PLANTS = [
    ("language", "Skip to", "<p>Skip to content</p>"),
    ("language", "Search", "<input placeholder='Search' aria-label='Ara'>"),
    ("language", "Toggle", "<button aria-label='Toggle'>Aç</button>"),
    ("language", "Permalink", "<a href='#bas' title='Permalink'>Başlık</a>"),
    ("language", "Copied", "<script>document.body.append('Cop' + 'ied')</script>"),
    ("hosts", "cdn.invalid", "<script src='https://cdn.invalid/a.js'></script>"),
    ("console", "bozuk", "<script>throw Error('bozuk')</script>"),
    ("console", "yok.css", "<link rel='stylesheet' href='yok.css'>"),
    ("maths", "frac", r"<p>\(\frac12\)</p>"),
    ("weight", "bytes", "<script src='agir.js'></script>"),
    ("file", "text", "<script type='module' src='modul.js'></script>"),
    ("axe-light", "color-contrast", FAINT),
    ("axe-dark", "color-contrast", "<p class='gece'>Gece</p>"),
    ("axe-phone", "button-name", "<details><summary>Aç</summary><button></button></details>"),
    ("overflow", "Geniş", "<p style='width: 400px'>Geniş</p>"),
    ("menus", "kapali", "<nav class='menu' id='kapali' popover>Dersler</nav>"),
    ("numbers", "0,5", "<table><tr><td>a</td><td>0,5</td></tr></table>"),
    ("maths", "split decimal", "<math><mn>0</mn><mo>,</mo><mn>5</mn></math>"),
    ("maths", "in <math> 7,5", "<math><mn>7</mn><mrow><mo>,</mo></mrow><mn>5</mn></math>"),
    ("tables", "never beside the row's name: uzak", SCROLLING.format(ROW.format("", "uzak"))),
    ("tables", "cut off without a word", SCROLLING.format(ROW.format(PINNED, "sessiz"))),
    ("tables", "clipped: −0,0017", SCROLLING.format(ROW.format(PINNED, "−0,0017") + FAR_RIGHT)),
    ("tables", "broken: −0,0238", SQUEEZED.format("−0,0238")),
    ("tables", "result scrolls", f"<div class='cell_output'>{LONG_LINE}</div>"),
    ("print", "broken: öznitelik", SQUEEZED.format("öznitelik")),
    ("print", "Çözüm", "<details><summary>Çözüm</summary>Dört.</details>"),
    ("alt", "ak.png", "<img src='ak.png' alt='ak.png'>"),
    ("dark-figures", "ak.png", "<img src='ak.png' alt='Ak bir kare'>"),
    ("print", "Düğme", "<button>Düğme</button>"),
    ("print", "uzun", LONG_LINE),
    ("links", "yok.html", "<a href='yok.html'>Sayfa</a>"),
    ("links", "#yok", "<a href='#yok'>Başlık</a>"),
    ("links", "/index.html", "<a href='/index.html'>Kök</a>"),
]
NIGHT = "<style>@media (prefers-color-scheme: dark) { .gece { color: #eee } }</style>"


def survey_of(browser, folder, body):
    (folder / "index.html").write_text(PAGE.format(body), encoding="utf-8")
    with hosted(folder) as url:
        return survey(browser, folder, url, "index.html")


@pytest.fixture(scope="module")
def planted(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    (folder / "agir.js").write_bytes(b" " * BUDGET)
    (folder / "modul.js").write_bytes(b"document.body.append('Geldi')")
    Image.new("RGB", (40, 40), "white").save(folder / "ak.png")
    return survey_of(browser, folder, NIGHT + "".join(plant for *_, plant in PLANTS))


def test_a_sound_page_passes(browser, tmp_path):
    assert survey_of(browser, tmp_path, "") == {}


@pytest.mark.parametrize(("check", "finding"), [plant[:2] for plant in PLANTS])
def test_a_planted_fault_is_found(planted, check, finding):
    assert finding in "\n".join(planted.get(check, []))


@pytest.mark.parametrize(
    "odd",
    [
        "<pre><span style='color: #eee'>soluk</span></pre>",
        "<pre style='background: #111'><span>soluk</span></pre>",
        "<div style='opacity: 0.1'><pre><span>soluk</span></pre></div>",
        "<div style='background: #111'><div><pre><span>soluk</span></pre></div></div>",
    ],
)
def test_one_faint_word_is_found_among_many_sound_twins(browser, tmp_path, odd):
    twins = f"<pre>{'<span>okunur</span><br>' * 9}</pre>"
    (finding,) = survey_of(browser, tmp_path, twins + odd + twins)["axe-light"]
    assert finding.startswith("color-contrast (1)") and "soluk" in finding


def test_the_dark_theme_is_judged_apart_from_the_light(planted):
    assert "color-contrast (1)" in "\n".join(planted["axe-light"])
    assert "color-contrast (2)" in "\n".join(planted["axe-dark"])
