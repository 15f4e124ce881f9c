"""The job behind Ölç: one feature on top of the accepted ones, beside a noise column."""

from collections.abc import Sequence
from statistics import fmean

from kurs_runtime.output import Emit

import uretme_core as core
from uretme_core.olcum.katki_islemleri import guvenilir_aralik

from . import recipe
from .comparison import compare, remedies
from .feature import extend
from .job import reporting
from .repetition import remark
from .study import Attempt, Gain, Named
from .table import Loaded, Setup, load


def run(
    *,
    setup: Setup,
    content: str | None,
    code: str,
    base: list[str],
    model: str,
    metric: str,
    seed: int,
    time: int,
    emit: Emit,
    named: Sequence[Named] = (),
) -> None:
    def so_far(gain: core.Katki) -> None:
        figures = {"mean": gain.ortalama, "baseline": fmean(gain.once), "folds": len(gain.once)}
        emit({"kind": "provisional", **figures})

    with reporting(emit):
        loaded = load(setup, content, named)
        compared = compare(
            setup, loaded, base, [code], model, metric, noise_seed=seed, so_far=so_far
        )
        own = compared.result[recipe.FEATURE]
        attempt = Attempt(
            code=code,
            base=base,
            model=model,
            metric=metric,
            seed=seed,
            baseline=fmean(own.once),
            smaller_is_better=own.kucuk_iyi,
            gain=_gain(own),
            noise=_gain(compared.result[recipe.NOISE]),
            leak=compared.leak,
            warnings=compared.warnings,
            time=time,
            split=compared.result.bolme,
            remark=_remark(loaded, [*base, code], model),
        )
        table, offered = compared.result.tablo().html(), remedies(compared.result, loaded)
        emit({"kind": "result", "attempt": attempt, "table": table, "remedies": offered})


def _remark(loaded: Loaded, codes: Sequence[str], model: str) -> str:
    features = recipe.features(loaded, codes)
    *accepted, own = (feature.name for feature in features)
    rows = extend(recipe.choosing_rows(loaded), features)
    return remark(rows, own, [*loaded.numbers, *loaded.categories, *accepted], model)


def _gain(gain: core.Katki) -> Gain:
    interval = guvenilir_aralik(gain)
    return Gain(mean=gain.ortalama, interval=interval and list(interval), verdict=gain.karar)
