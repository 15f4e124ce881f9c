"""The report, the table and the notebook, written from studies that the real jobs measured."""

import csv
import io
import json
from base64 import b64encode
from datetime import date, timedelta
from random import Random

import pytest
from bs4 import BeautifulSoup
from kurs_atolye import recipe
from kurs_atolye.catalogue import TABLES
from kurs_atolye.downloads import ENDINGS
from kurs_atolye.table import course_setup, file_setup, load
from kurs_runtime.jobs import handle

import uretme_core as core

from .notebooks import assert_reproduces, results

NAME = '<img src=x onerror=alert(1)> `ay\' "ş" $1 {x}.csv'
BILL = "=fatura</td><script>alert(1)</script>"
INCOME = 'gelir "net" `a` \'b\' \\n {0} """'
PERSON = "<b>müşteri</b>"
PLANS = ["=1+1", "@SUM(A1)", '<i>"iki"\nsatır</i>', "`;`"]
SECRET = "Gizli Sokak"
RATIO = f"# </code></pre><script>alert(2)</script> ```\nsatir[{BILL!r}] / satir[{INCOME!r}]"
WORDED = 'iki = """=A1\n%time\n```"""\niki if satir["ay"] > 6 else "<u>az</u>"'
GROUPED = f"satir[{BILL!r}] - grup_ortalamasi({BILL!r}, 'plan')"


def table_bytes():
    rng, text = Random(0), io.StringIO()
    rows = [[PERSON, BILL, INCOME, "plan", "ay", "adres", "gün", "harcama", "ayrıldı"]]
    for i in range(200):
        bill, income = rng.randint(100, 900), rng.randint(10_000, 90_000)
        spent = round(4000 * bill / income + rng.gauss(0, 10))
        day = date(2024, 1, 1) + timedelta(days=i)
        own = [f"K{i // 2}", bill, income, rng.choice(PLANS), rng.randint(1, 12), f"{SECRET} {i}"]
        rows.append([*own, day, spent, "Evet" if spent > 40 else "Hayır"])
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


class Desk:
    """Keeps a study as the page does."""

    def __init__(self, setup, content=None):
        self.table = {"setup": setup, "content": content and b64encode(content).decode()}
        self.study = {"setup": setup, "attempts": [], "accepted": [], "scorings": [], "time": 0}

    def job(self, name, **request):
        events = []
        handle(f"kurs_atolye.{name}", json.dumps(self.table | request), events.append)
        return json.loads(events[-1])

    def measure(self, code, model, metric, *, accept=False):
        attempts, base = self.study["attempts"], self.study["accepted"]
        how = {"model": model, "metric": metric, "seed": len(attempts), "time": 0}
        attempts.append(self.job("workshop", code=code, base=base, **how)["attempt"])
        base.extend([code] * accept)

    def score(self, model, metric):
        how = {"features": self.study["accepted"], "model": model, "metric": metric, "time": 0}
        self.study["scorings"].append(self.job("scoring", **how)["scoring"])

    def download(self, file, others=()):
        study = self.study | {"others": [desk.study for desk in others]}
        return self.job("downloads", file=file, study=study, today="1 Ocak 2030")


def own_desk(label, split, **ticks):
    content = table_bytes()
    return Desk(file_setup(NAME, content, label) | {"split": split, "ticks": ticks}, content)


@pytest.fixture(scope="module", autouse=True)
def two_repeats():
    """Fewer repeats save time. The page's test of the notebook runs them all."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recipe, "MOST_REPEATS", 2)
        yield


@pytest.fixture(scope="module")
def grouped():
    desk = own_desk("ayrıldı", {"by": "grup", "column": PERSON}, harcama=False)
    desk.measure("0", "agac", "dogruluk")
    desk.measure(WORDED, "agac", "auc", accept=True)
    desk.measure(GROUPED, "agac", "auc", accept=True)
    desk.measure(RATIO, "lojistik", "auc", accept=True)
    desk.measure('satir["harcama"]', "lojistik", "auc")
    desk.measure('satir["harcama"]', "agac", "auc")
    desk.score("lojistik", "auc")
    return desk


@pytest.fixture(scope="module")
def timed():
    desk = own_desk("harcama", {"by": "zaman", "column": "gün"}, ayrıldı=False)
    desk.score("agac", "r2")
    desk.measure(RATIO, "dogrusal", "mutlak_hata", accept=True)
    desk.score("dogrusal", "mutlak_hata")
    return desk


@pytest.fixture(scope="module")
def report(grouped, timed):
    return BeautifulSoup(grouped.download("report", [timed])["text"], "html.parser")


def test_the_notebook_reproduces_a_files_numbers_in_each_setup(grouped, timed, tmp_path):
    (tmp_path / NAME).write_bytes(table_bytes())
    found = results(grouped.download("notebook", [timed])["text"], tmp_path)
    assert_reproduces(found, grouped.study)
    assert_reproduces(found, timed.study, "ayar_2_", first_scoring=2)
    assert len(found) == 6 + 2 + 1 + 3


def test_the_notebook_reproduces_a_course_tables_numbers(tmp_path):
    desk = Desk(course_setup("penguenler"))
    desk.measure(f"satir[{load(**desk.table).numbers[0]!r}] is None", "agac", "dogruluk")
    desk.measure(f"log(satir[{load(**desk.table).numbers[0]!r}] or 1)", "agac", "auc", accept=True)
    desk.score("agac", "dogruluk")
    assert_reproduces(results(desk.download("notebook")["text"], tmp_path), desk.study)


def test_the_notebook_keeps_the_readers_text_out_of_markdown_and_holds_no_row(grouped):
    text = grouped.download("notebook")["text"]
    cells = json.loads(text)["cells"]
    prose = "".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    assert not set(prose) & set("<>$\\{")
    assert SECRET not in text
    mean = grouped.study["attempts"][3]["gain"]["mean"]
    assert f"özniteliğin katkısı {core.Tablo.yaz(mean, '+.4f')}" in prose


def test_a_warning_cannot_leave_its_comment(grouped):
    desk = Desk(grouped.table["setup"], table_bytes())
    desk.study["attempts"] = [grouped.study["attempts"][0] | {"warnings": ["a\rb\nc\u2028d\0"]}]
    cells = json.loads(desk.download("notebook")["text"])["cells"]
    assert cells[-1]["source"].startswith("# Uyarı: a b c d\ndeneme_1 = ")


def test_the_report_lists_every_attempt_with_its_noise_and_warnings(report, grouped):
    attempts = grouped.study["attempts"]
    rows = [[td.text for td in tr("td")] for tr in report.select_one(".figures tbody")("tr")]
    assert [(row[3], row[5]) for row in rows] == [
        tuple(core.Tablo.yaz(a[kind]["mean"], "+.4f") for kind in ("gain", "noise"))
        for a in attempts
    ]
    assert rows[0][3:7:3] == ["+0,0000", "fark yok"]
    assert [attempt["leak"] for attempt in attempts[3:]] == [False, True, False]
    assert [row[6].endswith("(sızıntı kuşkusu)") for row in rows[3:]] == [False, True, True]
    leaky = report.find("h3", string=lambda text: text.startswith("5. deneme"))
    assert leaky.find_next(class_="warning").text == f"Uyarı: {attempts[4]['warnings'][0]}"
    assert "Üstüne ölçüldüğü öznitelikler: 2. denemedeki, 3. denemedeki." in report.text
    assert "2 ayrı ayarla toplam 7 deneme" in report.text


def test_the_report_counts_the_test_scorings_of_every_setup(report, grouped):
    assert "3 kez puanlandı (2 kez başka ayarlarla)" in report.text
    assert "Sınama kümesi 1 kez puanlandı." in grouped.download("report")["text"]
    assert "hiç puanlanmadı" in Desk(course_setup("aboneler")).download("report")["text"]


def test_the_report_says_how_the_table_was_read_and_split(report):
    rows = {tr.td.text: [td.text for td in tr("td")[1:]] for tr in report("tbody")[1]("tr")}
    assert rows["plan"] == ["metin", "0", "kategori"]
    assert rows["gün"] == ["tarih", "0", "görmez"]
    assert rows[BILL][-1] == rows[INCOME][-1] == "sayı"
    for words in ("1 (“evet”)", f"“{PERSON}” değeri aynı", "“gün” sırasıyla", "kümesinde 40 satır"):
        assert words in report.text


def test_the_readers_text_stays_text_in_the_report(report):
    assert not report(["script", "img", "i", "u", "link", "a"])
    assert {b.text for b in report("b")} == {"Uyarı:"}
    assert NAME in report.h1.text
    assert {RATIO, WORDED, GROUPED} <= {code.text for code in report("code")}
    assert SECRET not in report.text


def test_the_table_has_the_new_columns_and_no_formula(grouped, tmp_path):
    file = grouped.download("table")
    assert file["name"] == "img-src-x-onerror-alert-1-ay-ş-1-x-oznitelikli.csv"
    (path := tmp_path / file["name"]).write_bytes(file["text"].encode())
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    cells = csv.reader(io.StringIO(file["text"][1:], newline=""), delimiter=";")
    assert not [cell for row in cells for cell in row if cell.startswith(("=", "@"))]

    loaded, saved = load(**grouped.table), core.oku(path, etiket="ayrıldı")
    old = loaded.veri.alanlar
    assert [saved.sutun(name) for name in saved.alanlar[: len(old)]] == [
        *map(loaded.veri.sutun, old)
    ]
    assert set(saved.sutun("oznitelik_1")) == {"=A1\n%time\n```", "<u>az</u>"}
    assert saved.sutun("oznitelik_3") == tuple(row[BILL] / row[INCOME] for row in loaded.veri)
    learned_from = [r[BILL] for r in recipe.choosing_rows(loaded) if r["plan"] == saved[0]["plan"]]
    mean = sum(learned_from) / len(learned_from)
    assert saved[0]["oznitelik_2"] == pytest.approx(loaded.veri[0][BILL] - mean)


@pytest.mark.parametrize("key", TABLES)
def test_every_course_table_gives_all_three_files_and_the_report_credits_it(key):
    desk = Desk(course_setup(key))
    desk.study["accepted"] = ["1"]
    loaded, (report, table, notebook) = load(**desk.table), map(desk.download, ENDINGS)
    assert loaded.credit in BeautifulSoup(report["text"], "html.parser").text
    header, *rows = csv.reader(io.StringIO(table["text"], newline=""), delimiter=";")
    assert (header[-1], len(rows)) == ("oznitelik_1", len(loaded.veri))
    names = {}
    for cell in json.loads(notebook["text"])["cells"]:
        exec(cell["source"] if cell["cell_type"] == "code" else "", names)
    assert names["bolme"].sinama.etiketler == recipe.split(loaded).sinama.etiketler


@pytest.mark.parametrize("stored_label", ["ayrıldı", "ayr²ld²"])
def test_work_on_a_file_that_now_gets_a_question_stays_in_the_report(stored_label):
    rows = "".join(f"{1 + i % 12}/1/2024;{i % 7};{i % 5 % 2}\n" for i in range(80))
    content = f"gün;x;ayrıldı\n{rows}".encode()
    unanswered = file_setup("t.csv", content, "ayrıldı")
    answers = [{"option": "ay_once", "column": "gün", "value": True}]
    desk = Desk(unanswered | {"answers": answers}, content)
    desk.measure('satir["x"] ** 2', "agac", "auc")
    earlier = desk.study | {"setup": unanswered | {"label": stored_label}}
    study = desk.study | {"attempts": [], "others": [earlier]}
    report, notebook = (
        desk.job("downloads", file=file, study=study, today="1 Ocak 2025")["text"]
        for file in ("report", "notebook")
    )
    assert "başka türlü okunurken" in report and "** 2" in report and "** 2" in notebook


def test_a_table_without_accepted_features_says_so():
    assert "yeni bir sütun yok" in Desk(course_setup("aboneler")).download("table")["note"]


def test_code_that_no_longer_runs_is_explained():
    desk = Desk(course_setup("aboneler"))
    desk.study["accepted"] = ['satir["olmayan"]']
    event = desk.download("table")
    assert event["kind"] == "error"
    assert "olmayan" in event["text"]
