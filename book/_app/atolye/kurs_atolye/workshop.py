"""The job behind Ölç: one feature on top of the accepted ones, beside a noise column."""

from statistics import fmean

from kurs_runtime.output import Emit

import uretme_core as core
from uretme_core.olcum.katki_islemleri import guvenilir_aralik

from . import recipe
from .comparison import compare, remedies
from .job import reporting
from .study import Attempt, Gain
from .table import Setup, load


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
) -> None:
    def so_far(gain: core.Katki) -> None:
        figures = {"mean": gain.ortalama, "baseline": fmean(gain.once), "folds": len(gain.once)}
        emit({"kind": "provisional", **figures})

    with reporting(emit):
        loaded = load(setup, content)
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
        )
        table, offered = compared.result.tablo().html(), remedies(compared.result, loaded)
        emit({"kind": "result", "attempt": attempt, "table": table, "remedies": offered})


def _gain(gain: core.Katki) -> Gain:
    interval = guvenilir_aralik(gain)
    return Gain(mean=gain.ortalama, interval=interval and list(interval), verdict=gain.karar)
