"""What a student is given: the task, the tables and a notebook to start from."""

import textwrap

import nbformat
import pandas as pd

from .assignment import CLAIM, ID, MOST_COLUMNS, NEW_ROWS, PAST_ROWS, Assignment, Problem
from .folder import Seat

FILES = "GOREV.txt", "baslangic.ipynb", "egitim.csv", "yeni.csv", "olaylar.csv"
TASK, NOTEBOOK, PAST, NEW, LOG = FILES
TERMS = (
    f"{PAST} dosyasında etiketi bilinen {PAST_ROWS} satır, {NEW} dosyasında etiketi size "
    f"verilmeyen {NEW_ROWS} satır var. Tablolar kurgusaldır ve yalnızca sizin için üretildi. Hangi "
    "sütunların nasıl etkili olduğu öğrenciden öğrenciye değişir.",
    "Eldeki model, {given} sütunlarını gören bir lojistik regresyondur. Göreviniz, bu modelin "
    f"yeni satırlardaki AUC'sini yükselten en çok {MOST_COLUMNS} sayısal sütun üretmek. Doğru "
    "düşünülmüş tek bir sütun yeter. Eksik değerleri doldurma ve ölçekleme sizin yerinize yapılır.",
    f"Teslim edeceğiniz şey tek bir CSV dosyasıdır; {NOTEBOOK} defterinin son hücresi onu yazar. "
    f"Dosyada iki tablonun bütün satırları ve şu sütunlar bulunur: {ID}, ürettiğiniz sütunlar ve "
    f"{CLAIM}. İddia, yeni satırlarda beklediğiniz AUC katkısıdır (örneğin 0,12) ve her satırda "
    "aynıdır. Kodunuz çalıştırılmaz.",
    "İki şeye bakılır. Birincisi, olabilecek en büyük katkının ne kadarını aldığınızdır: model, "
    "sütunlarınızla eğitim satırlarında eğitilir ve yeni satırlarda puanlanır. İkincisi, "
    "iddianızın bu sonuçla uyuşup uyuşmadığıdır; rastlantının açıklayabileceği fark hoş görülür. "
    "Bir şey bulamadıysanız sıfıra yakın bir iddia, dürüst bir iddiadır.",
)
READ = """\
import numpy as np
import pandas as pd

ETIKET, TABAN = "{label}", {given}
TARIHLER = {dates}
egitim = pd.read_csv("egitim.csv", index_col="kayit", parse_dates=TARIHLER)
yeni = pd.read_csv("yeni.csv", index_col="kayit", parse_dates=TARIHLER){log}
tablo = pd.concat([egitim.drop(columns=ETIKET), yeni])
egitim.head()"""
READ_LOG = '\nolaylar = pd.read_csv("olaylar.csv", parse_dates=["tarih"])'
INVENT = """\
sutunlar = pd.DataFrame(index=tablo.index)
sutunlar["deneme"] = {starter}
sutunlar.describe()"""
LOOK = """\
dilimler = pd.qcut(sutunlar.iloc[:, 0], 5, duplicates="drop")
egitim[ETIKET].groupby(dilimler, observed=True).agg(["mean", "size"])"""
MEASURE = """\
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from uretme_core.kopru import degerlendir

model = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression())
adaylar = {"sütunlarım": lambda X: sutunlar.loc[X.index]}
gorulen = egitim[[*TABAN, ETIKET]]
sonuc = degerlendir(gorulen, adaylar, etiket=ETIKET, model=model, scoring="roc_auc")
sonuc"""
HAND_IN = """\
assert 1 <= len(sutunlar.columns) <= {most}, "En az 1, en çok {most} sütun teslim edebilirsiniz."
assert not np.isinf(sutunlar.astype(float)).any(axis=None), "Sonsuz değer var; sıfıra mı böldünüz?"
iddia = sonuc["sütunlarım"].ortalama
sutunlar.astype(float).assign(iddia=iddia).to_csv("{file}")
print(f"{file} yazıldı. İddianız: {{iddia:.4f}}")"""


def files(number: int, assignment: Assignment, seat: Seat, problem: Problem) -> dict[str, str]:
    table, label = problem.tables["tablo"], assignment.label
    written = {
        TASK: as_text(f"{seat.student.number} {seat.student.name}", *_task(number, assignment)),
        NOTEBOOK: _notebook(number, assignment, seat),
        PAST: as_csv(table.iloc[:PAST_ROWS].assign(**{label: problem.labels})),
        NEW: as_csv(table.iloc[PAST_ROWS:]),
    }
    if "olaylar" in problem.tables:
        written[LOG] = as_csv(problem.tables["olaylar"].set_index(ID))
    return written


def as_csv(table: pd.DataFrame) -> str:
    return table.to_csv(lineterminator="\n")


def as_text(*paragraphs: str) -> str:
    lines = ("\n".join(textwrap.fill(line, 96) for line in p.splitlines()) for p in paragraphs)
    return "\n\n".join(lines) + "\n"


def _task(number: int, assignment: Assignment) -> list[str]:
    fields = {ID: "Satırın adı.", **assignment.fields}
    return [
        f"Ödev {number}: {assignment.title}",
        *assignment.story,
        "\n".join(f"- {name}: {text}" for name, text in fields.items()),
        *(text.format(given=" ve ".join(assignment.given)) for text in TERMS),
        f"Bu ödev şu derslerin ardından gelir: {assignment.after}.",
    ]


def _notebook(number: int, assignment: Assignment, seat: Seat) -> str:
    blanks = {
        "label": assignment.label,
        "given": _listed(assignment.given),
        "dates": _listed(assignment.dates),
        "log": READ_LOG * any("olaylar" in rule.code for rule in assignment.rules),
    }
    steps = {
        "## Okuyun\n\nDefteri, tablolarla aynı klasörde çalıştırın. `tablo`, eğitim satırlarıyla "
        "yeni satırları etiketsiz olarak alt alta koyar.": READ.format(**blanks),
        "## Üretin\n\nSütunlarınızı `tablo` üzerinden hesaplayın; böylece yeni satırlar için de "
        "hesaplanmış olurlar. Örnek sütunu kendinizinkiyle değiştirin.": INVENT.format(
            starter=assignment.starter
        ),
        "## Bakın\n\nİlk sütununuzu beş dilime ayırıp her dilimdeki pozitif oranına bakalım. Oran "
        "yalnızca iki uçta yükseliyor ya da düşüyorsa doğrusal model bu sütunu olduğu gibi "
        "kullanamaz.": LOOK,
        "## Ölçün\n\n`degerlendir` dersin kütüphanesindedir; kurmak için sitedeki Kurulum "
        "sayfasına bakın. Sütunlarınızı hazır aldığı için, onları hesaplarken etiketi ya da "
        "geleceği kullanıp kullanmadığınızı göremez.": MEASURE,
        "## Teslim edin\n\nSütunları değiştirdiyseniz önce ölçüm hücresini yeniden "
        "çalıştırın. Sonra bu hücrenin yazdığı dosyayı teslim edin.": HAND_IN.format(
            most=MOST_COLUMNS, file=f"teslim_odev{number}_{seat.slug}.csv"
        ),
    }
    v4 = nbformat.v4
    cells = [v4.new_markdown_cell("# " + "\n\n".join(_task(number, assignment)))]
    for text, code in steps.items():
        cells += [v4.new_markdown_cell(text), v4.new_code_cell(code)]
    for place, cell in enumerate(cells):
        cell.id = str(place)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return str(nbformat.writes(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})))


def _listed(names: tuple[str, ...]) -> str:
    return repr(list(names)).replace("'", '"')
