import json
import shutil

import nbformat
import pandas as pd
import pytest

from benchmarks.homework import issued
from tools import cli
from tools.console import CommandError
from tools.homework.assignment import PAST_ROWS
from tools.homework.assignments import ASSIGNMENTS
from tools.homework.folder import MANIFEST, Folder
from tools.homework.grade import grade
from tools.homework.prepare import dealt, prepare
from tools.homework.roster import Student

from .conftest import CLASS


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def again(folder, text=CLASS):
    (path := folder.root.parent / "sinif.csv").write_text(text, "utf-8")
    prepare(path, folder.root)


@pytest.mark.parametrize("number", ASSIGNMENTS)
def test_a_student_gets_no_new_label_and_nothing_of_the_secret(made, number):
    seat, assignment = made.seats[1], ASSIGNMENTS[number]
    tables = issued(made, number, seat)
    labels = tables["tablo"][assignment.label]
    assert labels[:PAST_ROWS].notna().all() and labels[PAST_ROWS:].isna().all()
    if "olaylar" in tables:
        log = tables["olaylar"].join(tables["tablo"]["kesim"], on="kayit")
        later = log["kayit"][log["tarih"] >= log["kesim"]]
        assert len(later) and labels[later].notna().all()
    mine, theirs = (
        (made.handout(number, s) / "baslangic.ipynb").read_text("utf-8").replace(s.slug, "")
        for s in made.seats
    )
    assert mine == theirs  # so it tells nothing of the rule, and no name becomes markup
    assert seat.student.name in (made.handout(number, seat) / "GOREV.txt").read_text("utf-8")


@pytest.mark.parametrize("number", ASSIGNMENTS)
def test_a_hundred_students_have_a_hundred_rules_which_depend_on_the_secret(tmp_path, number):
    def rules():
        folder = Folder(tmp_path)
        for n in range(100):
            folder.admit(Student(str(n), "Ad"))
        return [dealt(folder, number, seat).code for seat in folder.seats]

    assert len(set(first := rules())) == 100 and first != rules()


@pytest.mark.parametrize("number", ASSIGNMENTS)
def test_the_starter_with_the_instructors_rule_earns_it_all(folder, number, monkeypatch):
    seat = folder.seats[0]
    monkeypatch.chdir(folder.handout(number, seat))
    answer = folder.rule(number, seat).read_text("utf-8").split("\n\n")[1]
    names = {}
    for cell in nbformat.read("baslangic.ipynb", 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
            if '"deneme"] =' in cell.source:
                exec(f'{answer}sutunlar["deneme"] = oznitelik', names)
    own, absent = pd.read_excel(grade(folder.root) / "notlar.xlsx").to_dict("records")
    assert own["en büyük katkıya oranı"] >= 0.9 and own["iddianın durumu"] == "dürüst"
    assert (absent["ödev"], absent["durum"]) == (number, "teslim yok")


def test_preparing_again_adds_the_newcomer_and_changes_nothing_else(folder):
    (folder.handout(1, folder.seats[0]) / "GOREV.txt").write_text("elle değişti", "utf-8")
    before = contents(folder.root)
    shutil.rmtree(folder.handout(2, folder.seats[1]))
    again(folder, "Numara;Ad;Soyad\n7;Geç;Gelen\n24001;ÖĞRENCİ;BİR\n")
    after = contents(folder.root)
    assert [path for path in before if before[path] != after[path]] == [folder.root / MANIFEST]
    *old, new = Folder.open(folder.root).seats
    assert old == folder.seats and (folder.handout(3, new) / "olaylar.csv").exists()


def test_tables_that_would_not_match_their_key_are_not_written(folder, capsys):
    seat = folder.seats[0]
    shutil.rmtree(folder.handout(1, seat))
    shutil.copy(folder.key(1, folder.seats[1]), folder.key(1, seat))
    again(folder)
    assert "yeniden üretilemiyor" in capsys.readouterr().out
    assert not folder.handout(1, seat).exists()


def test_a_folder_that_is_not_this_class_s_is_refused_untouched(folder):
    manifest = folder.root / MANIFEST
    stored = json.loads(manifest.read_bytes())
    with pytest.raises(CommandError, match="başka bir sınıfsa"):
        again(folder, "Numara;Ad Soyad\n2024002;Başka Biri\n")
    for text, message in ((json.dumps(stored | {"version": 2}), "daha yeni"), ("{", "bozulmuş")):
        manifest.write_text(text, "utf-8")
        with pytest.raises(CommandError, match=message):
            again(folder)
        assert manifest.read_text("utf-8") == text
    shutil.rmtree(manifest.parent)
    with pytest.raises(CommandError, match="geri koyun"):
        again(folder)
    assert not manifest.exists()


def test_paths_are_the_users_own(tmp_path, monkeypatch, capsys):
    ran = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "prepare", lambda root: "python")
    monkeypatch.setattr(cli, "run", lambda *command, cwd: ran.extend(command))
    with pytest.raises(SystemExit):
        cli.main(["odev", "notla", "güz"])
    assert ran[-2:] == ["notla", str(tmp_path / "güz")]
    assert cli.main(["odev", "hazirla", "sinif.csv"]) == 1
    assert "odev hazirla SINIF.csv KLASOR" in capsys.readouterr().err
