"""Work belongs to a table's contents, however its file was saved."""

from datetime import date, timedelta

import pytest
from kurs_atolye import recipe

from .notebooks import assert_reproduces, results
from .test_downloads import Desk
from .test_workshop import events
from .test_workshop_file import Panel, workbook

HEAD = ["Gün", "İlçe", "Borç", "Oran", "Not", "Durum"]
ROWS = [
    [
        date(2024, 1, 13) + timedelta(i * 37 % 200),
        ["Iğdır", "Çeşme", "Şile"][i % 3],
        1251 + 5 * i,
        (i * 7 % 11) / 3 if i % 9 else None,
        f"iki\nsatır {i % 2}",
        ["gitti", "kaldı"][i * i % 7 % 2],
    ]
    for i in range(80)
]
GONE = {"option": "pozitif", "column": "Durum", "value": "gitti"}
SHEET = {"option": "sayfa", "column": None, "value": "Veri"}
BOOK = workbook(Eski=[["a", "b"], [1, 2]], Veri=[HEAD, *ROWS])


def text(rows=ROWS, *, sep=";", point=",", day="%d.%m.%Y", end="\n", thousands=""):
    def cell(value):
        match value:
            case date():
                return value.strftime(day)
            case float():
                return f"{value:.15g}".replace(".", point)
            case int():
                return f"{value:,}".replace(",", thousands)
        return f'"{value}"' if value else ""

    return "".join(sep.join(map(cell, row)) + "\n" for row in [HEAD, *rows]).replace("\n", end)


def first(content=BOOK, answers=(SHEET, GONE)):
    panel = Panel(content, "Durum", "borç.xlsx", answers=list(answers), ticks={"İlçe": False})
    return panel.view["ready"]


def picked(content, stored, name="başka.csv"):
    panel = Panel(content, None, name, digest="")
    (event,) = events("table_view", setup=panel.setup, content=panel.content, stored=stored)
    panel.setup = event["setup"]
    return panel


SAVINGS = {
    "xlsx": workbook(Sayfa1=[["Borç dökümü"], [], HEAD, *ROWS]),
    "excel": text(end="\r\n").encode("windows-1254"),
    "bom": text().encode("utf-8-sig"),
    "unicode": text(sep="\t").encode("utf-16"),
    "pandas": text(sep=",", point=".", day="%Y-%m-%d").encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_the_same_contents_are_the_same_table_with_the_same_test_rows(saving):
    stored = first()
    other = Panel("a;Durum\n" + "".join(f"{i};{i % 2}\n" for i in range(60)), "Durum").view["ready"]
    panel = picked(SAVINGS[saving], [other, stored])
    ready = panel.view["ready"]
    for field in ("id", "contents", "label", "ticks", "split"):
        assert ready[field] == stored[field]
    assert (ready["name"], ready["answers"]) == ("başka.csv", [GONE])
    tested = [recipe.split(p.loaded).sinama.konumlar for p in (panel, picked(BOOK, [stored]))]
    assert tested[0] == tested[1]


def test_an_answer_about_one_saving_is_not_forced_on_another():
    comma = {"option": "ondalik", "column": "Borç", "value": ","}
    encoding = {"option": "kodlama", "column": None, "value": "windows-1254"}
    stored = first(text(thousands=".").encode("windows-1254"), [comma, encoding, GONE])
    assert picked(SAVINGS["pandas"], [stored]).view["ready"]["id"] == stored["id"]
    assert picked(SAVINGS["xlsx"], [stored]).view["ready"]["id"] == stored["id"]


def test_a_saving_that_raises_a_question_has_the_same_contents_once_it_is_answered():
    rows = [[*row[:3], 1, *row[4:]] for row in ROWS]  # no other column shows the decimal mark
    stored = first(workbook(Veri=[HEAD, *rows]), [GONE])
    right, wrong = (picked(text(rows, thousands="."), [stored]) for _ in range(2))
    assert "id" not in right.setup
    assert right.press("virgül").view["ready"]["contents"] == stored["contents"]
    assert wrong.press("nokta").view["ready"]["contents"] != stored["contents"]


@pytest.mark.parametrize(
    "rows",
    [ROWS[:-1], ROWS[::-1], [[*ROWS[0][:3], 1e-9, *ROWS[0][4:]], *ROWS[1:]]],
    ids=["shorter", "sorted", "one cell"],
)
def test_other_contents_are_another_table_that_starts_from_the_same_choices(rows):
    stored = first()
    ready = picked(text(rows), [stored]).view["ready"]
    assert stored["id"] not in (ready["id"], ready["contents"])
    assert (ready["label"], ready["ticks"]) == ("Durum", {"İlçe": False})


def test_an_unrelated_file_takes_nothing_over():
    setup = picked("a;Durum\n1;gitti\n2;kaldı\n", [first()]).setup
    assert (setup["label"], setup["answers"], "id" in setup) == (None, [], False)


def test_work_stored_by_its_bytes_stays_where_it_is_and_then_follows_its_contents():
    released = {k: v for k, v in first().items() if k not in ("id", "contents", "columns")}
    opened = picked(BOOK, [released]).view["ready"]
    assert opened["id"] == released["digest"]
    assert picked(SAVINGS["excel"], [opened]).view["ready"]["id"] == released["digest"]


def test_the_notebook_of_one_saving_repeats_what_another_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(recipe, "MOST_REPEATS", 1)
    before = Desk(first(), BOOK)
    before.measure('satir["Borç"] % 7', "lojistik", "auc", accept=True)
    before.score("lojistik", "auc")
    panel = picked(SAVINGS["excel"], [first()])
    now = Desk(panel.view["ready"] | {"ticks": {}}, panel.bytes)
    assert "1 kez puanlandı" in now.download("report", [before])["text"]
    (tmp_path / "başka.csv").write_bytes(panel.bytes)
    notebook = now.download("notebook", [before])["text"]
    assert "sayfa=" not in notebook
    assert_reproduces(results(notebook, tmp_path), before.study, "ayar_2_")


def test_the_fingerprint_is_what_stored_work_holds():
    stored = "3801c72585e6d8f99ac60a320eeae0f71675f593c3977bf7710ad34a7e33ed67"
    assert first()["contents"] == stored
