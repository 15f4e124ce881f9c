"""The search page of the built site."""

import json
import re
import subprocess
import sys
import zlib
from base64 import b64decode
from html import unescape
from pathlib import Path
from urllib.parse import quote

import pytest
from kurs_site.search import packed
from playwright.sync_api import expect

from tools.console import ROOT

from .accessibility import violations
from .running import require_runtime

RESULTS = "#search-results li"
ANSWER = re.compile(r"<summary[^>]*>(?:Yanıt|İpucu|Çözüm)</summary>(.*?)</details>", re.DOTALL)


def read_index(site):
    script = (site / "searchindex.js").read_text(encoding="utf-8")
    return json.loads(zlib.decompress(b64decode(script.split('"')[1])))


def ask(page, base_url, queries, count):
    """For each query, the first results that the search page shows: their addresses and titles."""
    page.goto(base_url + "search.html")
    return page.evaluate(
        """async ([queries, count]) => {
          const box = document.getElementById("search-query");
          const found = [];
          for (box.value of queries) {
            box.form.requestSubmit();
            while (document.querySelector("[aria-busy=true]")) await new Promise(setTimeout);
            found.push([...document.querySelectorAll("#search-results a")].slice(0, count).map(
              (link) => [link.pathname.match(/(\\w+)\\.html/)[1], link.textContent]));
          }
          return found;
        }""",
        [queries, count],
    )


def named(result):
    """As search_questions.txt names an entry: 2_1:Sızıntı, or sozluk:sızıntı."""
    name, title = result
    return f"{name[:3] if name[0].isdigit() else name}:{title}".replace("’", "'")


def answered(page, base_url, file):
    """For each of the file's queries, the place of its first right result, or 0."""
    text = (Path(__file__).parent / file).read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in text.splitlines() if not line.startswith("#")]
    found = ask(page, base_url, [row[0] for row in rows], 10)
    return [
        next((place for place, x in enumerate(results, 1) if named(x) in row[1:]), 0)
        for row, results in zip(rows, found, strict=True)
    ]


@pytest.fixture
def ranked(site):
    """A site built without Node.js neither ranks nor corrects."""
    require_runtime(site)


LEAK = ["2_1:Sızıntı", "sozluk:sızıntı"]
GENERATION = ["0_1:Hata Azaldı mı?", "sozluk:öznitelik üretme"]
INDICATORS = ["2_3:Bir Ad, Üç Kodlama", "sozluk:one-hot kodlama"]
FIRST = {
    "öznit": ["0_1:Beton Tablosu", "sozluk:öznitelik"],
    "kategor": ["2_3:Kategori Kodlama"],
    "korelas": ["3_3:Sütunlara Tek Tek Bakmak", "sozluk:korelasyon"],
    "sızın": LEAK,
    "sızıntı nedir?": LEAK,
    "data leakage": LEAK,
    "feature engineering": GENERATION,
    "öznitelik mühendisliği": GENERATION,
    "medyan": ["2_1:Boşluklu Bir Tablo", "sozluk:ortanca"],
    "onehot": INDICATORS,
    "one-hot": INDICATORS,
    "gösterge kodlama": INDICATORS,
    "öbek": ["5_2:Haritayı Kümelere Ayırmak", "sozluk:küme"],
    "işlev": ["0_1:Bir Fikir", "sozluk:fonksiyon"],
    "outliers": ["2_5:Aykırı Değerler", "sozluk:aykırı değer"],
    "regularization": ["2_2:Lojistik Regresyon: Birim ve Ceza", "sozluk:düzenlileştirme"],
    "katagori": ["2_3:Kategori Kodlama"],
    "regrasyon": ["5_1:Biçim", "sozluk:regresyon"],
    "korelesyon": ["3_3:Sütunlara Tek Tek Bakmak", "sozluk:korelasyon"],
    "öznitlik": ["0_1:Beton Tablosu", "sozluk:öznitelik"],
    "overfiting": ["1_3:Ağaç Derinleştikçe", "sozluk:aşırı uyum"],
    "hangi modeli seçmeliyim": ["1_3:Hangisini Seçmeli?"],
    "metinden öznitelik çıkarma": ["rehber:Metin", "5_6:Metin"],
    "veri temizleme": ["6_1:Keşif"],
    "boyut indirgeme": ["6_4:Seçmek Yerine Özetlemek"],
    "z skoru": ["2_2:Birimden Kurtulmak"],
    "null": ["2_1:Eksik Değerler"],
    "mse": ["basvuru:karesel_hata", "sozluk:karesel hata"],
    "quiz": ["sinav_1:Kısa Sınav: Ölçmek"],
    "AUC": ["1_1:Doğruluğun Gizledikleri", "sozluk:AUC", "basvuru:auc"],
    "3.1": ["3_1:Öznitelik Üretme", "3_1:Aynı Sütunlardan Altı Yeni Sayı"],
    "Ders 5,2": ["5_2:Konum"],
    "3.2 sızıntı": ["3_2:Sızıntıyı fark etmeseydik"],
    "hazirla": ["basvuru:hazirla"],
    "oznitelik()": ["basvuru:oznitelik"],
    "capraz_dog": ["basvuru:capraz_dogrula"],
    "gercek.evler": ["basvuru:evler"],
    "sonuc.uyarilar": ["basvuru:Karsilastirma.uyarilar"],
}


@pytest.mark.all_lessons
def test_what_was_asked_for_comes_first(page, base_url, ranked):
    found = dict(zip(FIRST, ask(page, base_url, list(FIRST), 3), strict=True))
    assert {q: [named(x) for x in found[q][: len(FIRST[q])]] for q in FIRST} == FIRST


@pytest.mark.all_lessons
def test_every_name_in_the_glossary_leads_to_its_definition(page, base_url, site):
    index = read_index(site)
    wanted = [
        (name, entry["taught"])
        for entry in index
        if "names" in entry
        for name in [entry["title"], *entry["names"]]
    ]
    assert len(wanted) > 400
    page.goto(base_url + "search.html")
    lost = page.evaluate(
        """([index, wanted]) => {
          // The glossary and the sections that it points to are the only rivals for first place.
          const urls = new Set(wanted.map(([, url]) => url));
          const entries = index
            .filter((entry) => entry.names || entry.library || urls.has(entry.url))
            .map(({ url, title, names, taught, library }) =>
              ({ url, title, names, taught, library, text: names?.join(" ") ?? "" }));
          const { searcher } = kursModules["_site/search/rank.js"];
          const search = searcher(entries);
          return wanted.filter(([name, url]) => search(name).results[0]?.entry.url !== url);
        }""",
        [index, wanted],
    )
    assert lost == []


@pytest.mark.all_lessons
@pytest.mark.parametrize(
    ("file", "share"),
    [("search_questions.txt", 0.85), ("search_learners.txt", 0.9), ("search_untuned.txt", 0.7)],
)
def test_beginners_find_an_answer_among_the_first_three(page, base_url, ranked, file, share):
    places = answered(page, base_url, file)
    print(*(f"first {n}: {sum(0 < p <= n for p in places)} of {len(places)}" for n in (1, 3, 10)))
    assert sum(0 < place <= 3 for place in places) / len(places) >= share


def test_the_page_says_what_it_searched_for_instead(page, base_url, ranked):
    page.goto(base_url + "search.html?q=Medyn+nedir%3F")
    expect(page.get_by_role("status")).to_contain_text(
        "“Medyn nedir?” yerine “Medyan nedir?” arandı;"
    )
    expect(page.locator(RESULTS).first).to_contain_text("“ortanca” burada anlatılıyor")
    expect(page.get_by_role("searchbox")).to_have_value("Medyn nedir?")


def test_a_word_that_the_book_lacks_is_named(page, base_url):
    page.goto(base_url + "search.html?q=medyan+zzzz")
    expect(page.get_by_role("status")).to_contain_text("geçmediği için aranmayan: zzzz.")
    expect(page.locator(RESULTS).first).to_contain_text("“ortanca” burada anlatılıyor")


def test_the_section_that_opens_marks_the_words(page, base_url):
    page.set_viewport_size({"width": 360, "height": 500})
    page.goto(base_url + "search.html?q=medyan")
    page.locator(f"{RESULTS} a").first.click()
    expect(page.locator(":target mark").first).to_be_in_viewport()
    marks = page.locator(":target mark").all_text_contents()
    assert all(re.match("ortanca|medyan", mark, re.IGNORECASE) for mark in marks)
    assert page.locator("mark").count() == len(marks)


def test_a_term_found_by_another_name_shows_its_definition(page, base_url):
    page.goto(base_url + "search.html?q=veri+sızıntısı")
    entry = page.locator(RESULTS, has=page.locator("a[href$='#term-sizinti']"))
    expect(entry).to_contain_text("öğrenmeye karışması. Veri sızıntısı da denir.")


def test_a_glossary_entry_that_opens_marks_the_words(page, base_url):
    page.goto(base_url + "search.html?q=medyan")
    page.locator(f"{RESULTS} a").nth(1).click()
    expect(page.locator("mark")).to_have_text(["ortanca", "Medyan"])


@pytest.mark.parametrize(
    ("address", "word"),
    [
        ("book/sinav_1.html?vurgu={}#soru-1", "şüpheli"),
        ("lessons/1_1_taban_cizgisi.html?vurgu={}#alistirma-2-kokten-yapraga", "dugum"),
    ],
)
def test_no_answer_is_marked_or_opened(page, base_url, address, word):
    page.goto(base_url + address.format(quote(f"{word} ( [a- \\ <b>")))
    expect(page.locator("mark", has_text=word).first).to_be_visible()
    assert word in " ".join(page.locator(":target details").all_text_contents())
    expect(page.locator("details mark, details[open]")).to_have_count(0)


@pytest.mark.all_lessons
def test_no_answer_is_in_the_index(site):
    """Excerpts are cut from the index, so what it lacks cannot be shown."""
    index = read_index(site)
    count = 0
    for file in [*site.glob("lessons/*.html"), *site.glob("book/sinav_*.html")]:
        texts = (f"{e['text']} {e.get('code', '')}" for e in index if file.name in e["url"])
        indexed = "".join(" ".join(texts).split())
        for answer in ANSWER.findall(file.read_text(encoding="utf-8")):
            count += 1
            blocks = (re.sub(r"<[^>]*>|\s", "", block) for block in re.split("</p>|</pre>", answer))
            assert max(map(unescape, blocks), key=len)[:80] not in indexed
    assert count >= 188


def test_the_header_form_leads_to_counted_and_marked_results(page, base_url):
    page.goto(base_url + "lessons/3_1_oznitelik_uretme.html")
    page.get_by_role("searchbox").fill("OZNITELIGI")
    page.keyboard.press("Enter")
    expect(page.locator(f"{RESULTS} a mark").first).to_contain_text("znitelik")
    expect(page.get_by_role("status")).to_contain_text(f" {page.locator(RESULTS).count()} sonuç")
    marks = page.locator(f"{RESULTS} p mark").all_inner_texts()
    assert marks
    assert all("zniteli" in mark.lower() for mark in marks)


def test_a_result_opens_its_section_from_a_file(page, site, ranked):
    page.goto((site / "search.html").as_uri())
    page.get_by_role("searchbox").fill("katki toplnmaz")
    page.keyboard.press("Enter")
    page.locator(f"{RESULTS} a").first.click()
    expect(page.locator(":target > h2")).to_contain_text("Katkılar Toplanmaz")


@pytest.mark.all_lessons
def test_the_index_covers_every_lesson_and_points_at_real_anchors(site):
    index = read_index(site)
    places = [entry["url"].split("#") for entry in index]
    pages = {name: (site / name).read_text(encoding="utf-8") for name in dict(places)}
    assert {f"lessons/{path.name}" for path in site.glob("lessons/*.html")} <= set(pages)
    assert [(name, anchor) for name, anchor in places if f'id="{anchor}"' not in pages[name]] == []
    assert "hazirla" in [entry["title"] for entry in index]


@pytest.mark.all_lessons
def test_the_index_holds_questions_but_nothing_folded(site):
    index = read_index(site)
    quizzes = " ".join(entry["text"] for entry in index if "sinav_" in entry["url"])
    assert "günlük başvuru sayısını" in quizzes
    assert "İlgili ders" in (site / "book/sinav_5.html").read_text(encoding="utf-8")
    assert "İlgili ders" not in quizzes
    lesson = json.dumps([entry for entry in index if "5_2_konum" in entry["url"]])
    assert "def kac_km" in lesson
    source = (ROOT / "lessons/5_2_konum.py").read_text(encoding="utf-8")
    for folded in ("assert round(kac_km", "def haritada"):  # a solution, and a figure's code
        assert folded in source
        assert folded not in lesson


def test_a_glossary_term_is_an_entry_of_its_own(tmp_path):
    (tmp_path / "conf.py").write_text(
        f"import sys; sys.path[:0] = {[str(p) for p in ROOT.glob('book/_*')]!a}\n"
        "from kurs_site.search import setup\n"
    )
    (tmp_path / "index.rst").write_text(
        "Terimler\n========\n\n::\n\n   f(1)\n   f(2)\n\nSonra.\n\n"
        ".. glossary::\n\n   dal\n      *branch, arm*. *Kol* da denir.\n"
    )
    subprocess.run([sys.executable, "-m", "sphinx", "-q", tmp_path, tmp_path / "out"], check=True)
    page, term = read_index(tmp_path / "out")
    assert (page["url"], page["text"], page["code"]) == ("index.html#terimler", "Sonra.", "f(1)")
    assert (term["url"], term["title"]) == ("index.html#term-dal", "dal")
    assert term["names"] == ["branch", "arm", "Kol"]


def test_back_returns_to_the_previous_query(page, base_url):
    page.goto(base_url + "search.html?q=kisi_basi")
    page.get_by_role("searchbox").fill("zzzz")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("sonuç bulunamadı")
    expect(page.locator(RESULTS)).to_have_count(0)
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("kisi_basi")
    expect(page.locator(f"{RESULTS} mark", has_text="kisi_basi").first).to_be_visible()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "sözcüğü yazın"),
        (" (*_ ", "sözcüğü yazın"),
        ("<b>zzzz</b>", "“<b>zzzz</b>” için sonuç bulunamadı"),
        ("a" * 3000, "En çok 200 karakter"),
    ],
    ids=["empty", "signs", "markup", "long"],
)
def test_a_query_without_results_says_why(page, base_url, query, message):
    page.goto(f"{base_url}search.html?q={quote(query)}")
    expect(page.get_by_role("status")).to_contain_text(message)
    expect(page.locator(RESULTS)).to_have_count(0)


def test_markup_in_a_lesson_stays_text(page, base_url):
    entry = {"url": "index.html#a", "title": "<i>ağaç</i>", "text": "<b>ağacın</b> &lt;"}
    page.route("**/searchindex.js*", lambda route: route.fulfill(body=packed([entry])))
    page.goto(base_url + "search.html?q=agac")
    expect(page.locator(f"{RESULTS} a")).to_have_text(entry["title"])
    expect(page.locator(f"{RESULTS} p")).to_have_text(entry["text"])


def test_a_missing_index_is_reported(page, base_url):
    with page.context.browser.new_context() as context:  # its console may show the failure
        broken = context.new_page()
        broken.route("**/searchindex.js*", lambda route: route.abort())
        broken.goto(base_url + "search.html?q=agac")
        expect(broken.get_by_role("status")).to_contain_text("Arama dizini yüklenemedi")


def test_without_javascript_the_page_says_so(page, base_url):
    with page.context.browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(base_url + "search.html?q=agac")
        assert "JavaScript gerekiyor" in plain.locator("main").inner_text()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_results_are_accessible_on_a_phone(page, base_url, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(base_url + "search.html?q=oznitelik")
    expect(page.locator(RESULTS).first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert violations(page) == []
