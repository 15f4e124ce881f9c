"""Is the homework fair, and how long does a class take? `python -m benchmarks.homework [STUDENTS]`

The class is made and graded by the commands themselves, with each student handing in the intended
feature. Other answers are then marked in this process. Every claim is what five-fold
cross-validation with scikit-learn gives on the student's own files.
"""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tools.homework.assignment import ID, Rule, Tables
from tools.homework.assignments import ASSIGNMENTS
from tools.homework.folder import Folder, Seat
from tools.homework.hand_in import HandIn
from tools.homework.marking import mark

CUT = 'gecmis = gecmis[gecmis["tarih"] < gecmis["kesim"]]\n'


def timed(*arguments: str | Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "tools.homework", *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def issued(folder: Folder, number: int, seat: Seat) -> Tables:
    place, dates = folder.handout(number, seat), list(ASSIGNMENTS[number].dates)
    parts = [place / "egitim.csv", place / "yeni.csv"]
    tables = {"tablo": pd.concat(pd.read_csv(p, index_col=ID, parse_dates=dates) for p in parts)}
    if (place / "olaylar.csv").exists():
        tables["olaylar"] = pd.read_csv(place / "olaylar.csv", parse_dates=["tarih"])
    return tables


def answers(code: str, classmates: str, tables: Tables) -> Iterator[tuple[str, pd.DataFrame]]:
    def of(*codes: str) -> pd.DataFrame:
        columns = {f"s{i}": Rule("", code).feature(tables) for i, code in enumerate(codes)}
        return pd.DataFrame(columns, dtype=float)

    yield "intended", of(code)
    if "np.log" in code and ".abs()" not in code:
        yield "intended, without its logarithm", of(code.replace("np.log", ""))
    yield "the next student's", of(classmates)
    noise = np.random.default_rng(0).normal(size=len(tables["tablo"]))
    yield "noise", pd.DataFrame({"s0": noise}, tables["tablo"].index)
    if "olaylar" in tables:
        leak = 'oznitelik = (tablo["son_islem"] - tablo["kesim"]).dt.days'
        yield "leak: the last event", of(leak)
        yield "leak: all events counted", of('oznitelik = olaylar.groupby("kayit").size()')
        yield "intended, on the uncut log", of(code.replace(CUT, ""))
        yield "intended, beside the leak", of(code, leak)


def auc(columns: pd.DataFrame, labels: "pd.Series[float]") -> float:
    model = make_pipeline(StandardScaler(), LogisticRegression())
    return float(
        cross_val_score(model, columns.loc[labels.index], labels, scoring="roc_auc").mean()
    )


def main(students: int, scratch: Path) -> None:
    names = "".join(f"{2026000 + i};Öğrenci {i}\n" for i in range(students))
    (scratch / "sinif.csv").write_text(f"Öğrenci No;Adı Soyadı\n{names}", "cp1254")
    root = scratch / "odev"
    Folder(root, secret="benchmark").save()
    making = timed("hazirla", scratch / "sinif.csv", root)
    folder, results = Folder.open(root), defaultdict(list)
    for number, assignment in ASSIGNMENTS.items():
        codes = [folder.rule(number, s).read_text("utf-8").split("\n\n")[1] for s in folder.seats]
        for seat, code, classmates in zip(folder.seats, codes, [*codes[1:], codes[0]]):
            tables, key = issued(folder, number, seat), folder.key(number, seat)
            given = tables["tablo"][list(assignment.given)]
            labels = tables["tablo"][assignment.label].dropna()
            before, truth = auc(given, labels), pd.read_csv(key, index_col=ID)
            for name, columns in answers(code, classmates, tables):
                claim = auc(given.join(columns), labels) - before
                if name == "intended":
                    columns.assign(iddia=claim).to_csv(root / f"teslimler/{number}_{seat.slug}.csv")
                else:
                    marked = mark(truth, HandIn(columns, claim))
                    results[number, name].append((marked.score.share, marked.verdict))
    grading = timed("notla", root)
    [table] = (root / "notlar").glob("*/notlar.xlsx")
    for line in pd.read_excel(table).to_dict("records"):
        graded = line["en büyük katkıya oranı"], line["iddianın durumu"]
        results[line["ödev"], "intended"].append(graded)
    print(f"{students} students, 3 assignments: made in {making:.0f} s, graded in {grading:.0f} s")
    for (number, name), found in sorted(results.items()):
        shares = pd.Series([share for share, _ in found], dtype=float)
        print(
            f"{number} {name:33} n {len(found):3}  min {shares.min():5.0%}  "
            f"median {shares.median():4.0%}  mean {shares.mean():4.0%}  max {shares.max():4.0%}  "
            f"90% or more: {(shares >= 0.9).sum():3}  half or more: {(shares >= 0.5).sum():3}  "
            f"called honest: {sum(verdict == 'dürüst' for _, verdict in found):3}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(int(sys.argv[1]) if sys.argv[1:] else 100, Path(directory))
