import shutil

import numpy as np
import pandas as pd
import pytest
from openpyxl import load_workbook

from benchmarks.homework import answers, issued
from tools.homework import marking
from tools.homework.grade import grade
from tools.homework.hand_in import HandIn
from uretme_core import auc

SHARE, CLAIM = "en büyük katkıya oranı", "iddianın durumu"


def tried(folder, number):
    own, other = (folder.rule(number, s).read_text("utf-8").split("\n\n")[1] for s in folder.seats)
    return dict(answers(own, other, issued(folder, number, folder.seats[0])))


@pytest.fixture(scope="module")
def right(made):
    return tried(made, 1)["intended"].assign(iddia=0.2)


def graded(folder):
    table = pd.read_excel(grade(folder.root) / "notlar.xlsx", dtype=object).fillna("")
    return {line["dosya"].removeprefix("teslimler/"): line for line in table.to_dict("records")}


def test_a_hand_in_as_people_save_it_gets_the_same_mark(folder, right):
    place = folder.root / "teslimler"
    right.to_csv(place / "plain.csv")
    right.to_csv(place / "excel.csv", sep=";", decimal=",", encoding="cp1254")
    right.to_csv(place / "unicode.txt", sep="\t", decimal=",", encoding="utf-16")
    right.to_excel(place / "book.xlsx")
    right.sample(frac=1, random_state=0).reset_index().to_csv(place / "shuffled, indexed.csv")
    right.round(3).to_csv(place / "three decimals.csv")
    right.rename(columns={"s0": "etiket", "iddia": "İddia"}).to_csv(place / "names.csv")
    right.assign(iddia=right["iddia"][:1]).to_csv(place / "claimed once.csv")
    right.assign(b=np.arange(len(right)) % 2 == 0, c=np.nan).to_csv(place / "truths and gaps.csv")
    lines = graded(folder)
    assert lines.pop("")["durum"] == "teslim yok" and len(lines) == 9
    for name, line in lines.items():
        assert (line["numara"], line["durum"], line["iddia"]) == ("0024001", "notlandı", 0.2), name
        assert line[SHARE] == pytest.approx(lines["plain.csv"][SHARE], abs=0.011)
        assert "9 teslim var" in line["açıklama"]


def test_each_bad_file_gets_its_reason_and_stops_no_other(folder, right):
    text = right.to_csv()
    bad = {
        "Dosya boş": "",
        "satır eksik": right[:1000].to_csv(),
        "birden çok kez": pd.concat([right, right[:1]]).to_csv(),
        "'kayit' sütunu yok": right.to_csv(index=False),
        "4 yeni sütun": right.assign(a=1, b=2, c=3).to_csv(),
        "sayı olmayan": right.assign(s0="=1+1").to_csv(),
        "inf": right.assign(s0=right["s0"].where(right.index != right.index[5], np.inf)).to_csv(),
        "hiçbir ödevin değil": text.replace(right.index[0][:8], "ABCDEFGH"),
        "5 MB": text * 60,
    }
    place = folder.root / "teslimler"
    for n, content in enumerate(bad.values()):
        (place / f"{'abcdefghi'[n]}.csv").write_text(content, "utf-8")
    (place / "z.csv").write_bytes(bytes(range(256)) * 9)
    (place / "hepsi.zip").write_bytes(b"PK")
    (place / "Öğrenci Bir.ipynb").write_text("{}", "utf-8")
    shutil.copytree(folder.handout(1, folder.seats[0]), place / "Öğrenci Bir_7_yukleme")
    (place / "2024002").mkdir()
    (place / "2024002" / "teslim_odev1_0024001_ogrenci_bir.csv").write_text(text, "utf-8")
    right.assign(iddia=80).to_csv(place / "yuzde.csv")
    lines = graded(folder)
    for n, reason in enumerate(bad):
        line = lines[f"{'abcdefghi'[n]}.csv"]
        assert line["durum"] == "okunamadı" and reason in line["açıklama"], reason
    assert (
        lines["z.csv"]["durum"] == "okunamadı" and "arşivi açın" in lines["hepsi.zip"]["açıklama"]
    )
    copied = lines["2024002/teslim_odev1_0024001_ogrenci_bir.csv"]
    assert (copied["numara"], copied["durum"], copied[SHARE]) == (
        "2024002",
        "başkasının tablosu",
        "",
    )
    assert lines["yuzde.csv"][SHARE] >= 0.9 and lines["yuzde.csv"][CLAIM] == "okunamadı"
    assert not [name for name in lines if name.startswith("Öğrenci Bir")]


def test_an_unforeseen_error_stops_no_other_file(folder, right, monkeypatch):
    outcomes = [KeyError(), None]

    def failing_once(*arguments):
        if error := outcomes.pop(0):
            raise error
        return marking.mark(*arguments)

    monkeypatch.setattr("tools.homework.grade.mark", failing_once)
    for name in ("a.csv", "yeni.csv"):
        right.to_csv(folder.root / "teslimler" / name)
    lines = graded(folder)
    assert "KeyError" in lines["a.csv"]["açıklama"] and lines["yeni.csv"]["durum"] == "notlandı"


def test_grading_again_keeps_the_first_and_marks_what_came_later(folder, right):
    right.to_csv(folder.root / "teslimler" / "erken.csv")
    first = grade(folder.root)
    (first / "notlar.xlsx").write_bytes(b"edited")
    right.assign(iddia=0.21).to_csv(folder.root / "teslimler" / "geç.csv")
    lines = graded(folder)
    assert first.name in lines["geç.csv"]["açıklama"] and lines["geç.csv"]["durum"] == "notlandı"
    assert "Sonradan" not in lines["erken.csv"]["açıklama"]
    assert (first / "notlar.xlsx").read_bytes() == b"edited"


def test_names_stay_text_and_only_the_instructor_sees_the_rule(folder, right):
    right.to_csv(folder.root / "teslimler" / "a.csv")
    target = grade(folder.root)
    _, one, two = load_workbook(target / "notlar.xlsx").active.iter_rows()
    assert [(c.value, c.data_type) for c in (one[1], two[2])] == [
        ("0024001", "s"),
        ("=İkinci+<b>Öğrenci", "s"),
    ]
    rule = folder.rule(1, folder.seats[0]).read_text("utf-8").splitlines()[0]
    letter = (target / "raporlar" / f"{folder.seats[0].slug}.txt").read_text("utf-8")
    assert rule in [cell.value for cell in one] and rule.split()[0] not in letter
    assert f"%{100 * one[4].value:.0f}" in letter


def test_the_leak_and_a_made_up_claim_are_told_apart(made):
    key, ideas = pd.read_csv(made.key(3, made.seats[0]), index_col="kayit"), tried(made, 3)
    leak, noise = (
        marking.mark(key, HandIn(ideas[name], 0.25)) for name in ("leak: the last event", "noise")
    )
    assert leak.verdict == noise.verdict == "iyimser"
    assert leak.at_home > 0.25 and abs(noise.at_home) < 0.02
    assert max(leak.score.share, noise.score.share) < 0.1
    assert marking.mark(key, HandIn(ideas["noise"], 0.0)).verdict == "dürüst"
    assert marking.mark(key, HandIn(ideas["intended"], 0.0)).verdict == "kötümser"


def test_the_standard_error_matches_a_bootstrap():
    rng = np.random.default_rng(0)
    y = rng.random(400) < 0.3
    before = 0.5 + rng.normal(y * 0.5) / 20
    after = before + rng.normal(y * 1.0) / 20
    draws = rng.integers(400, size=(400, 400))
    gains = [
        auc(y[i].tolist(), after[i].tolist()) - auc(y[i].tolist(), before[i].tolist())
        for i in draws
    ]
    assert marking.standard_error(y, before, after) == pytest.approx(np.std(gains), rel=0.1)
