import io
import re

from pypdf import PdfReader

from tools.pdf import FILE, printed
from tools.printed_book import ON_SCREEN_ONLY, chapters, compose


def test_every_page_is_a_chapter_and_an_ordinary_build_prints_none(root, site):
    names = re.findall(r"(?:root|file): (\S+)", (root / "_toc.yml").read_text("utf-8"))
    pages = [f"{name}.html" for name in names]
    assert [page for *_, page in chapters(site)] == [p for p in pages if p not in ON_SCREEN_ONLY]
    assert not (site / FILE).exists() and FILE not in (site / "index.html").read_text("utf-8")


def test_each_page_number_is_where_its_subject_is_and_answers_are_at_the_back(browser, site):
    some = [entry for entry in chapters(site) if re.search("1_1_|sinav_1", entry[2])]
    reader = PdfReader(io.BytesIO(printed(browser, site, some)))
    pages = ["".join(page.extract_text().split()) for page in reader.pages]
    for n, page in enumerate(pages[1:], start=2):  # the foot comes first
        foot = re.match(rf"{n}(1\.1TabanÇizgisi|KısaSınav:Ölçmek|İpuçları\D+?Yanıtlar)?", page)
        assert foot and bool(foot[1]) == (n > 2)
        pages[n - 1] = page[foot.end() :]
    starts = [
        int(re.search(rf"{title}(\d+)", pages[1])[1])
        for title in ("1.1TabanÇizgisi", "Özet", "ÇözümlerveYanıtlar")
    ]
    lesson, summary, back = (pages[number - 1] for number in starts)
    assert lesson.startswith("1.1Taban") and "Özet" in summary and back.startswith("İpuçları")
    text, answers = "".join(pages[: starts[2] - 1]), "".join(pages[starts[2] - 1 :])
    for words in ("Üçsafsızlıkgerekiyor", "basta=2*", "İlgiliders"):  # a hint, a solution, a quiz's
        assert words in answers and words not in text
    pointers = re.findall(r"(?:çözüm|Yanıt):sayfa(\d\d)", text)
    questions = re.findall(r"Alıştırma\d:|Soru\d", "".join(pages[2 : starts[2] - 1]))
    assert len(pointers) == len(questions) > 5
    assert all(title in pages[int(n) - 1] for title, n in zip(questions, pointers))
    links = [note.get_object() for page in reader.pages for note in page.get("/Annots", [])]
    assert links and not [link for link in links if "file:" in link.get("/A", {}).get("/URI", "")]
    assert "1.1 Taban Çizgisi" in [
        item.title for item in reader.outline if not isinstance(item, list)
    ]


def test_a_link_out_of_the_book_leads_to_the_published_site(site):
    book = compose(site, chapters(site)[:1], "https://example.org/ders/")
    assert book.select("a[href='https://example.org/ders/book/atolye.html']")
