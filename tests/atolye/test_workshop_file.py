import json
import re
from base64 import b64encode
from datetime import date
from io import BytesIO
from random import Random

import pytest
from kurs_atolye import catalogue
from kurs_atolye.table import course_setup, file_setup, load
from kurs_runtime.jobs import handle
from openpyxl import Workbook

import uretme_core as core
from tools.console import ROOT


class Panel:
    """What the page does with a file, through the same job."""

    def __init__(self, content, label="y", name="tablo.csv", **choices):
        self.bytes = content if isinstance(content, bytes) else content.encode()
        self.content = b64encode(self.bytes).decode()
        self.setup = file_setup(name, self.bytes, label) | choices

    @property
    def view(self):
        events = []
        request = json.dumps({"setup": self.setup, "content": self.content})
        handle("kurs_atolye.table_view", request, events.append)
        return json.loads(events[-1])

    @property
    def loaded(self):
        return load(self.view["ready"], self.content)

    def press(self, *buttons):
        view = self.view
        offered = [c for q in view["questions"] + view.get("warnings", []) for c in q["choices"]]
        for words in buttons:
            (answer,) = [c["answer"] for c in offered if words in c["words"]]
            self.setup["answers"].append(answer)
        return self

    def override(self, option, column, value):
        self.setup["answers"].append({"option": option, "column": column, "value": value})
        return self


def csv(cell=str, label=lambda i: i % 2, rows=60, name="a"):
    return f"{name};y\n" + "".join(f"{cell(i)};{label(i)}\n" for i in range(rows))


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def assert_its_source_gives_the_same(loaded):
    names = {}
    exec(loaded.source, names)
    again, table = names["veri"], loaded.veri
    assert list(map(dict, again)) == list(map(dict, table))
    assert (again.sutunlar, again.etiket, again.hedef) == (
        loaded.numbers,
        table.etiket,
        table.hedef,
    )
    assert list(again.konumlar) == list(table.konumlar) == list(range(len(loaded.row_numbers)))


@pytest.fixture
def reproduce(tmp_path, monkeypatch):
    def check(panel):
        monkeypatch.chdir(tmp_path)
        (tmp_path / panel.setup["name"]).write_bytes(panel.bytes)
        assert_its_source_gives_the_same(panel.loaded)

    return check


@pytest.mark.parametrize(
    ("key", "label", "rows", "rule"),
    [
        ("aboneler", "supheli", 1260, {}),
        ("evler", "log_fiyat", 2930, {}),
        ("yolcular", "yolcu", 5698, {"zaman": "tarih"}),
        ("haneler", "gelmedi", 2446, {}),
        ("urunler", "bakkaliye", 2376, {"grup": "kategori"}),
        ("penguenler", "erkek", 333, {}),
    ],
)
def test_each_course_table_has_a_label_a_rule_and_a_credit(key, label, rows, rule):
    loaded = load(course_setup(key))
    assert (loaded.veri.etiket, len(loaded.veri), loaded.rule) == (label, rows, rule)
    assert loaded.credit
    assert "cinsiyet" not in loaded.veri.alanlar  # it would give the penguins' label away
    assert_its_source_gives_the_same(loaded)


def test_the_page_lists_the_same_tables():
    script = (ROOT / "book/_app/atolye/course-tables.js").read_text("utf-8")
    listed = re.findall(r'(\w+): \{\s+title: "(.*)",\s+target: "(.*)"', script)
    assert listed == [(k, e.title, catalogue.rows(k).hedef) for k, e in catalogue.TABLES.items()]


def test_misusing_the_passengers_is_warned_of_with_every_result():
    mixed = {"ticks": {"kar": True}, "split": {"by": "karistir", "column": None}}
    weather, order = load(course_setup("yolcular") | mixed).warnings
    assert "bilinmez: kar" in weather
    assert "geleceği görür" in order


@pytest.mark.parametrize(
    ("content", "words", "choice", "first"),
    [
        (csv(lambda i: f"1.{250 + i}"), "'1.250' var", "virgül", (1250, 0)),
        (csv(lambda i: f"1.{250 + i}"), "'1.250' var", "nokta", (1.25, 0)),
        (csv(label=lambda i: "AB"[i % 2]), "'A' ve 'B'", "“A”", (0, 1)),
        (csv(lambda i: i or "ölçülmedi"), "sayı değil", "eksik", (None, 0)),
        (csv(lambda i: i or "ölçülmedi"), "sayı değil", "Metin", ("ölçülmedi", 0)),
        (csv(lambda i: i or "#SAYI/0!"), "Excel hatası", "eksik", (None, 0)),
        (csv(lambda i: i or "#" * 255), "sığmayan", "“###”", (None, 0)),
        (csv(lambda i: f"03/{i % 28 + 1}/2024"), "ay günden", "Ay/gün", (date(2024, 3, 1), 0)),
        (csv(lambda i: f"{i % 28 + 1}.032021"), "bir tarih de", "Tarih", (date(2021, 3, 1), 0)),
        (csv(lambda i: i or "7 kg"), "birimi atılır", "Sayı olarak", (7, 0)),
        (csv(lambda i: f"{i},5" if i else "0.5"), "uymuyor", "Metin", ("0.5", 0)),
        (csv(label=lambda i: "ABC"[i % 3]), "3 değer", "“A”", (0, 1)),
        (csv(label=lambda i: 5 - i % 5), "5 farklı değer", "miktar", (0, 5)),
        (csv(label=lambda i: 5 - i % 5), "5 farklı değer", "“5”", (0, 1)),
        (csv(label=lambda i: i or "ölçülmedi"), "sayı değil", "eksik", None),
        (csv(label=lambda i: i % 2 if i > 2 else ""), "2, 3, 4.", "atlansın", (3, 1)),
        (csv(lambda i: f"{1 + i}.750 TL" if i != 9 else "2.3 TL"), "'2.3 TL'", "virgül", (1750, 0)),
        (csv(lambda i: f"{i},5" if i else " -  "), "muhasebe", "yerine “0”", (0, 0)),
        (csv(lambda i: f"15.03.{55 + i % 40}"), "1968", "en geç 2068", (date(2055, 3, 15), 0)),
        (csv(lambda i: f"{1 + i % 12}/1/2024"), "iki türlü", "Ay/gün", (date(2024, 1, 1), 0)),
        (
            csv(lambda i: '"a' if i < 2 else "b").replace('"a;1', 'a";1'),
            "tırnak",
            "ayrı",
            ('"a', 0),
        ),
        (csv() + "1;0;7\n", "3 hücre", "atlansın", (0, 0)),
        (csv(lambda i: "" if i % 3 else f"il{i}"), "altı boş", "üstteki", ("il0", 0)),
    ],
    ids=range(23),
)
def test_an_ambiguity_is_a_question_that_a_choice_settles(content, words, choice, first, reproduce):
    panel = Panel(content)
    (question,) = panel.view["questions"]
    assert words in question["text"]
    assert "=" not in question["text"]
    panel.press(choice)
    if first is None:  # the label is now missing
        first = (1, 1)
        panel.press("atlansın")
    assert tuple(panel.loaded.veri[0].values()) == first
    reproduce(panel)


def test_a_misspelt_label_is_asked_about(reproduce):
    panel = Panel(csv(label=lambda i: ["ayrıldı", "kaldı"][i % 2] if i else "ayrldı"))
    panel.press("“ayrıldı” 1").press("yerine “ayrıldı”")
    assert panel.loaded.veri.etiketler[:3] == (1, 0, 1)
    reproduce(panel)


def test_what_was_done_to_the_file_goes_with_every_result(reproduce):
    rows = "".join(f"k{i % 3};{i};{i * i};{i % 2}\n" for i in range(60))
    panel = Panel(f"a;b;b;y\n{rows}Toplam;1770;;30\n\nKaynak: uydurma\n".encode("cp1254"))
    assert (len(panel.loaded.veri), panel.view["names"]) == (60, ["a", "b (1)", "b (2)", "y"])
    said = " ".join(panel.loaded.warnings)
    assert all(
        words in said
        for words in (
            "okunmadı. Satır numaraları: 62.",
            "okunmadı. Satır numaraları: 64.",
            "'b (2)'",
        )
    )
    reproduce(panel)


def test_a_row_taken_for_a_total_can_be_read_after_all():
    panel = Panel("a;x;y\n" + "".join(f"k;{i};{i}\n" for i in range(60)) + "Toplam;1770;1770\n")
    assert len(panel.loaded.veri) == 60
    assert len(panel.override("uymayanlar", None, "hepsi").loaded.veri) == 61


def test_all_questions_come_at_once_and_none_comes_twice():
    labels = ["", "kaldı", "gitti", "?", "kaldı", "gitti", "NA", "bilinmiyor"]
    rows = (f"1.{250 + i};{i or 'sorulmadı'};{i % 2};{labels[i % 8]}\n" for i in range(120))
    panel = Panel("a;b;z;y\n" + "".join(rows))
    assert len(panel.view["questions"]) == 3  # the stray word is in a row without a label
    assert "60 satırda eksik" in panel.view["questions"][0]["text"]
    panel.press("atlansın", "virgül", "gitti")
    ready = panel.view["ready"]
    assert "60 satır atlandı. Satır numaraları: 2, 5, 8, 9," in panel.loaded.warnings[0]
    assert list(panel.loaded.row_numbers[:4]) == [3, 4, 6, 7]

    panel.setup["label"] = "z"
    assert [q["text"][:3] for q in panel.view["questions"]] == ["'b'"]
    panel.setup["label"] = "y"
    assert panel.view["ready"] == ready


@pytest.mark.parametrize("first", ["", "sep=;\r\n", "\ufeffsep=;\r\n"])
def test_rows_are_numbered_as_excel_shows_them(first):
    rows = csv(lambda i: '"iki\r\nsatır"' if i < 5 else "x", lambda i: "" if i == 9 else i % 2)
    panel = Panel(f"{first}Rapor\n\n{rows}")
    assert "numaraları: 13." in panel.view["questions"][0]["text"]
    assert list(panel.press("atlansın").loaded.row_numbers[7:10]) == [11, 12, 14]


def test_a_workbook_asks_for_its_sheet_and_keeps_its_row_numbers(reproduce):
    rows = [[f"a\nb{i % 2}", date(2024, 1, 1 + i % 28), 1.25 * i] for i in range(60)]
    content = workbook(Eski=[["a", "b"], [1, 2]], Yeni=[["Rapor"], [], ["not", "gün", "y"], *rows])
    panel = Panel(content, name="it's.xlsx").press("Yeni")
    assert dict(panel.loaded.veri[1]) == {"not": "a\nb1", "gün": date(2024, 1, 2), "y": 1.25}
    assert (panel.view["target"], panel.loaded.row_numbers[-1]) == ("sayi", 63)
    reproduce(panel)


@pytest.mark.parametrize(
    ("cell", "option", "value", "before", "after"),
    [
        (lambda i: i % 3, "turler", "metin", 0, "0"),
        (lambda i: f"{i % 7} kg", "turler", "sayi", "0 kg", 0),
        (lambda i: i % 7 or -999, "eksikler", "-999", -999, None),
        (lambda i: f"03/0{4 + i % 3}/2024", "ay_once", True, date(2024, 4, 3), date(2024, 3, 4)),
    ],
)
def test_a_reading_can_be_overridden(cell, option, value, before, after, reproduce):
    panel = Panel(csv(cell))
    assert panel.loaded.veri[0]["a"] == before
    assert bool(panel.loaded.warnings) == (option == "ay_once")
    loaded = panel.override(option, "a", value).loaded
    assert (loaded.veri[0]["a"], loaded.warnings) == (after, ())
    assert loaded.categories == (("a",) if value == "metin" else ())
    reproduce(panel)


@pytest.mark.parametrize(
    ("name", "cell", "ticked"),
    [
        ("Müşteri No", lambda i: 100000 + 37 * i, False),
        ("Müşteri No", lambda i: 100000 + 37 * (i // 4), False),
        ("customerID", lambda i: f"{i // 4}-VHVEG", False),
        ("sıra", lambda i: i or "", False),
        ("TC", lambda i: 10**10 + Random(i).randrange(10**10), False),
        ("şube", lambda i: 7, False),
        ("not", lambda i: f"not {i}", False),
        ("Kişi", lambda i: 1 + i % 6, True),
        ("Yaş", lambda i: 18 + i % 60, True),
        ("Gelir", lambda i: Random(i).randrange(10**6), True),
        ("il", lambda i: f"il{i % 20}", True),
    ],
)
def test_identifiers_are_not_ticked_but_can_be(name, cell, ticked):
    panel = Panel(csv(cell, lambda i: i % 7 % 2, rows=200, name=name))
    assert bool(panel.loaded.numbers + panel.loaded.categories) == ticked
    assert bool(panel.view["columns"][0]["remark"]) != ticked
    assert (">evet<" in panel.view["decisions"]) == ticked
    panel.setup["ticks"] = {name: True}
    assert panel.loaded.numbers + panel.loaded.categories == (name,)
    assert panel.view["ready"]["ticks"] == ({} if ticked else {name: True})


def test_a_column_shows_its_spread():
    (column, _) = Panel(csv(lambda i: f"{i},5" if i < 59 else "")).view["columns"]
    assert column["spread"] == "0,5 ile 58,5 arasında; ortanca 29,5; 1 eksik"
    assert (column["kind"], sum(column["bars"])) == ("sayı", 59)


def test_a_repeated_person_is_split_by_unasked():
    panel = Panel(csv(lambda i: f"K{i // 5};{i * 7 % 23}", lambda i: i // 5 % 2, 200, "a;b"))
    assert "'a' değeri aynı olan" in panel.view["reasons"][0]
    assert panel.view["ready"]["split"] == {"by": "grup", "column": "a"}
    assert (panel.view["warnings"], panel.loaded.categories) == ([], ())
    sets = core.bol(panel.loaded.veri, **panel.loaded.rule)
    assert set(sets.egitim.sutun("a")).isdisjoint(sets.sinama.sutun("a"))
    panel.setup["split"] = {"by": "karistir", "column": None}
    assert panel.view["reasons"] == [] and "Yine de rastgele" in panel.loaded.warnings[0]


def test_copies_are_dropped_unasked(reproduce):
    rows = (f"{i};{Random(i // 3).random()};{i // 3 % 7};{i // 3 % 2}\n" for i in range(240))
    panel = Panel("no;a;b;y\n" + "".join(rows))
    assert "yinelenen satırlar" in panel.view["reasons"][0]
    assert "160 satır" in panel.view["warnings"][-1]["text"]
    assert list(panel.loaded.row_numbers) == list(range(2, 242, 3))
    reproduce(panel)
    panel.setup["split"] = {"by": "rastgele", "column": None}
    assert (len(panel.loaded.veri), len(panel.override("tekil", None, True).loaded.veri)) == (
        240,
        80,
    )


@pytest.mark.parametrize(
    ("content", "split", "message"),
    [
        (csv() + "1;0;7\n", None, "62. satırında 3 hücre"),
        (csv(rows=49), None, "49 satır var"),
        (csv(label=lambda i: int(i < 9)), None, "yalnızca 9 satırda"),
        (csv(label=lambda i: f"ad{i}"), None, "başka bir etiket"),
        (csv(label=lambda i: i % 2 if i else "#SAYI/0!"), None, "1 satırda eksik"),
        (csv(label=lambda i: ""), None, "bütün satırlarda eksik"),
        ("y\n1\n0\n", None, "tek sütun"),
        (b"PK\x03\x04...", None, "bozuk"),
        (b"\xd0\xcf\x11\xe0", None, "eski biçimde"),
        (b"\n", None, "boş"),
        (csv(), ("grup", None), "Kişiyi gösteren sütunu seçin"),
        (csv(lambda i: i % 4), ("grup", "a"), "4 farklı değer"),
        (csv(lambda i: i or ""), ("zaman", "a"), "numaraları: 2."),
        (csv(lambda i: f"g{i}"), ("zaman", "a"), "zamanı gösteremez"),
    ],
    ids=range(14),
)
def test_a_table_that_cannot_be_used_gets_the_reason(content, split, message):
    panel = Panel(content, split=split and dict(zip(["by", "column"], split)))
    view = panel.view
    reason = view.get("error") or view["questions"][0]["text"]
    assert message in reason
    assert "=" not in reason
    assert "ready" not in view
    with pytest.raises(ValueError, match=re.escape(message)):
        load(panel.setup, panel.content)


def test_a_file_without_a_header_gets_names_and_keeps_its_first_row(reproduce):
    panel = Panel(csv().partition("\n")[2], label=None).press("Başlık yok")
    assert panel.view["names"] == ["sutun_1", "sutun_2"]
    panel.setup["label"] = "sutun_2"
    assert panel.loaded.veri.sutun("sutun_1") == tuple(range(60))
    reproduce(panel)


def test_a_setup_holds_no_rows_and_fits_only_its_own_file():
    panel = Panel(csv(lambda i: f"gizli{i}"))
    assert "gizli" not in json.dumps(panel.view["ready"])
    for other in (None, Panel(csv()).content):
        with pytest.raises(ValueError, match=r"tablo\.csv dosyasını yeniden seçin"):
            load(panel.setup, other)
