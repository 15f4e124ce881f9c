"""The matching and ranking rules, run in the browser on small made-up books."""

import unicodedata

from .running import require_runtime

SAME = [
    "öznitelik ÖZNİTELİK OZNITELIK oznitelik özniteliği ozniteligi özniteliklerimizden",
    "sızıntı SIZINTI sizinti sızıntısı sızıntıyı sızıntılardan sızıntıdır",
    "ışık Işık IŞIK isik ışığın",
    "ağaç agac AĞACIN ağacı ağaçtaki ağaçlar ağacındaki " + unicodedata.normalize("NFD", "AĞACI"),
    "katkı katkılar katkısını katkının katkıyla katkilarin",
    "eşik eşiği esigi eşikte eşiğe eşiklerle",
    "veri veriler verinin veriyi verisi veride",
    "model modeli modelin modele modelde modelimiz",
    "sütun sütunu sütunun sütunlar sütununda",
    "değer değeri değerler değerine",
    "grup grubu gruplar grupta",
    "ölçüt ölçütü ölçütler",
    "önem önemi önemli önemlidir",
    "kayıt kaydı kayıtlar",
    "şekil şekli şekilde",
    "saat saatler saati",
    "ay ayı aylar ayda",
    "hikâye hikaye HİKÂYESİ",
    "resmî resmi",
    "Python Python'un Python’da pythonun",
    "0,05 0.05 0,05'ten",
    "ölç ölçmek ölçüyoruz ölçtük ölçer ölçülür ölçerek ölçtüğümüz ölçebiliriz ölçmüyor ölçmez",
    "hesapla hesaplamak hesaplıyor hesaplanır hesapladık hesaplayın",
    "üretmek üretme üretir üretilen üreteceğiz",
    "kaydetmek kaydediyor kaydeder",
]
DIFFERENT = {
    "sizinti": "dengesizlik siz sızı",
    "katkı": "katsayı kat katı katman katık katar",
    "eşik": "eksik eski eşit eş",
    "veri": "verir veriyor vermek verim verilen verdi",
    "ölçü": "ölçüt ölçüm ölçek ölçüyor",
    "sınıf": "sınır sınama",
    "oran": "orada orta",
    "ad": "adım at aday",
    "ay": "ayrı aynı ayar",
    "karar": "kare kart",
    "sayı": "sayfa saymak",
    "veriler": "verilen verin",
    "kişi": "kısa kış",
    "kodu": "kötü",
    "40": "400 4 0,40",
}


def search(page, base_url, entries, queries):
    """For each query, the positions of the (title, text) entries found, best first."""
    page.goto(base_url + "search.html")
    return page.evaluate(
        """([entries, queries]) => {
          const { searcher } = kursModules["_site/search/rank.js"];
          const search = searcher(entries.map(([title, text], url) => ({ url, title, text })));
          return queries.map((query) => search(query).results.map((result) => result.entry.url));
        }""",
        [entries, queries],
    )


def test_each_form_finds_its_own_family_and_no_other(page, base_url):
    words = " ".join(SAME).split()
    found = search(page, base_url, [["", word] for word in words], words)
    family = {word: set(line.split()) for line in SAME for word in line.split()}
    faults = {word: {words[i] for i in hits} ^ family[word] for word, hits in zip(words, found)}
    assert {word: fault for word, fault in faults.items() if fault} == {}


def test_lookalikes_do_not_find_each_other(page, base_url):
    faults = []
    for word, line in DIFFERENT.items():
        words = [word, *line.split()]
        own, *others = search(page, base_url, [["", text] for text in words], words)
        faults += [(word, words[i]) for i in own if i]
        faults += [(other, word) for other, hits in zip(words[1:], others) if 0 in hits]
    assert faults == []


def test_a_plural_in_the_book_keeps_a_noun_whole(page, base_url):
    entries = [["", text] for text in ["kareler", "kar", "değerler", "değmez"]]
    assert search(page, base_url, entries, ["kare", "değer"]) == [[0], [2]]


def test_an_identifier_needs_its_parts_side_by_side(page, base_url):
    entries = [["", text] for text in ["f(kisi_basi)", "başı dönen kişi", "esik_25", "esik_40"]]
    queries = ["kisi_basi", "KİŞİ_BAŞI'nın", "esik_40", "eşiği"]
    assert search(page, base_url, entries, queries) == [[0], [0], [3], [2, 3]]


def test_only_a_word_that_the_book_lacks_is_completed(page, base_url):
    entries = [["", text] for text in ["korelasyon", "kor", "kisi_basi", "esik_40"]]
    queries = ["korel", "kor", "ko", "kisi_b", "esik_4"]
    assert search(page, base_url, entries, queries) == [[0], [1], [], [2], []]


def test_half_a_word_is_held_to_its_turkish_letters(page, base_url):
    entries = [["", text] for text in ["siz", "sizin", "sızıntı", "hazirla()"]]
    queries = ["sızın", "sizint", "hazırl"]
    assert search(page, base_url, entries, queries) == [[2], [2], [3]]


def test_a_question_is_searched_by_its_subject(page, base_url):
    entries = [["", text] for text in ["bu nedir", "ağaç", "zaman", "ağaç budanır"]]
    queries = ["ağaç nedir?", "ağaç ne zaman budanır", "bu nedir"]
    assert search(page, base_url, entries, queries) == [[1, 3], [3], [0]]


def test_a_slip_is_corrected_to_the_nearest_and_commonest_word(page, base_url, site):
    require_runtime(site)
    texts = ["korelasyon", "veri", "kare", "kale kale", "koordinat", "kisi_basi", "esik_40", "2024"]
    meant = {
        "korelesyon": [0],  # a wrong letter
        "korlasyon": [0],  # one too few
        "korellasyon": [0],  # one too many
        "korolesyon": [0],  # two slips in a long word
        "vrei": [1],  # two letters swapped
        "kare": [2],  # a word of the book stands
        "kace": [3],
        "kordinatlarımızdan": [4],  # an inflection that the book lacks
        "kisi_bsi": [5],
        "kira": [],  # two slips in a short word
        "vri": [],
        "esik_41": [],
        "2025": [],
    }
    found = search(page, base_url, [["", text] for text in texts], list(meant))
    assert dict(zip(meant, found, strict=True)) == meant


def test_both_words_are_needed_and_titles_come_first(page, base_url, site):
    require_runtime(site)
    entries = [["A", "ağaç ağaç eşik"], ["Ağacın Dalları", "eşiği"], ["Ağaçlar", "dal"]]
    entries += [["Başka Konu", "başka sözler"]] * 10  # beside which those words are rare
    assert search(page, base_url, entries, ["ağaç", "eşik ağaç"]) == [[2, 1, 0], [1, 0]]
