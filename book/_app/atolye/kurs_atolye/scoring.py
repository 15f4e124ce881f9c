"""The job that scores the accepted features on the test rows. No other job reads their labels."""

from collections.abc import Sequence
from typing import Any

from kurs_runtime.output import Emit

import uretme_core as core

from . import recipe
from .comparison import compare
from .job import reporting
from .study import Named, Scoring
from .table import Setup, load


def run(
    *,
    setup: Setup,
    content: str | None,
    features: list[str],
    model: str,
    metric: str,
    time: int,
    emit: Emit,
    named: Sequence[Named] = (),
) -> None:
    with reporting(emit):
        loaded = load(setup, content, named)
        compared = compare(setup, loaded, [], features, model, metric)  # for its warnings
        train, test = recipe.choosing_rows(loaded), recipe.split(loaded).sinama
        measure = getattr(core, metric)

        def fitted(codes: Sequence[str]) -> core.Egitilmis:
            steps = [*recipe.steps(loaded, codes), getattr(core, model)()]
            return core.egit(train, steps, grup=loaded.rule.get("grup"))

        emit({"kind": "progress", "text": "Sınama kümesi puanlanıyor…"})
        options: dict[str, Any] = {"olcut": measure, "rastgele": loaded.as_they_are}
        final = fitted(features).sina(test, **options)
        baseline = final.puan
        if features and final.satir < len(test):  # the core left familiar rows out
            baseline = fitted([]).sina(test, **options).puan
        elif features:
            baseline = measure(test.etiketler, fitted([]).tahmin(test))
        scoring = Scoring(
            features=features,
            model=model,
            metric=metric,
            score=final.puan,
            interval=list(final.aralik),
            baseline=baseline,
            rows=final.satir,
            leak=compared.leak or final.gecersiz,
            warnings=[*(finding.neden for finding in final.bulgular), *compared.warnings],
            time=time,
            guarded=not loaded.as_they_are,
        )
        emit({"kind": "scored", "scoring": scoring})
