"""The job that writes one of the three downloads."""

import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from kurs_runtime.output import Emit

from . import notebook, recipe, report_file
from .feature import FeatureError
from .own_file import cells
from .recognition import respelt
from .study import InHand, Study
from .table import FILE, SHUFFLED, Loaded, Setup, load

File = Literal["report", "table", "notebook"]
ENDINGS = {
    "report": ("rapor.html", "text/html"),
    "table": ("oznitelikli.csv", "text/csv"),
    "notebook": ("defter.ipynb", "application/x-ipynb+json"),
}
NO_COLUMNS = "Henüz bir öznitelik kabul etmediğiniz için içinde yeni bir sütun yok."
READ_OTHERWISE = "Bu ölçümler, dosya başka türlü okunurken yapılmış olabilir."


def run(
    *, file: File, setup: Setup, content: str | None, study: InHand, today: str, emit: Emit
) -> None:
    try:
        if file == "table":
            text = _table(load(setup, content, study.get("features", ())), study["accepted"])
        elif file == "report":
            text = report_file.write(_parts(setup, content, study), content, today)
        else:
            text = notebook.write(_parts(setup, content, study))
    except (FeatureError, ValueError) as error:
        emit({"kind": "error", "text": str(error)})
        return
    ending, media = ENDINGS[file]
    stem = Path(setup["name"]).stem if setup["table"] == FILE else setup["table"]
    name = "-".join([*re.findall(r"\w+", stem[:60]), ending])
    note = NO_COLUMNS * (file == "table" and not study["accepted"])
    emit({"kind": "download", "name": name, "type": media, "text": text, "note": note})


def _parts(setup: Setup, content: str | None, study: InHand) -> list[tuple[Study, Loaded]]:
    """The setup in hand, then the others that have a result. All read the file in hand."""
    studies = [study, *(s for s in study["others"] if s["attempts"] or s["scorings"])]
    parts: list[tuple[Study, Loaded]] = []
    for each, stored in zip(studies, [setup, *(other["setup"] for other in studies[1:])]):
        fitted: Setup = {**stored, "name": setup["name"], "digest": setup["digest"]}
        if content and stored["digest"] != setup["digest"]:
            fitted = respelt(fitted, content, setup["answers"]) or fitted
        if each is not study and fitted["table"] == FILE:  # nothing is preselected afterwards
            fitted["split"] = fitted["split"] or SHUFFLED
        try:
            loaded = load(fitted, content, each.get("features", ()))
        except ValueError:
            # It was stored before `oku` learned to ask something about this file.
            fitted = {**fitted, "answers": [*setup["answers"], *fitted["answers"]]}
            if content and fitted["label"] not in cells(content, fitted["answers"]).sutunlar:
                fitted = setup
            loaded = load(fitted, content, each.get("features", ()))
            loaded = replace(loaded, warnings=(READ_OTHERWISE, *loaded.warnings))
        parts.append(({**each, "setup": fitted}, loaded))
    return parts


def _table(loaded: Loaded, accepted: list[str]) -> str:
    """Every row, in its order. A feature that learns does so without the test rows."""
    rows, training = loaded.veri, recipe.choosing_rows(loaded)
    for feature in recipe.features(loaded, accepted):
        learned = feature.step.ogrenilen(training)
        rows, training = (feature.step.uygula(part, learned) for part in (rows, training))
    with TemporaryDirectory() as folder:
        rows.kaydet(path := Path(folder, "tablo.csv"))
        return path.read_bytes().decode()  # the BOM stays
