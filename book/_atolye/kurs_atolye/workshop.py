"""The workshop's job: measure one feature beside a fresh noise column.

It keeps no attempts, because Durdur ends the interpreter. The page sends the earlier ones back.
"""

from functools import cache
from typing import Any

from kurs_runtime.output import Emit, captured

import uretme_core as core
from uretme_core.abone import EKLER
from uretme_core.olcum import Olcut

from . import report
from .feature import FeatureError, with_feature
from .own_file import Source, filling, load

RESPLITS = range(1, 51)
MODELS = {"agac": core.agac(), "lojistik": core.lojistik(), "komsu": core.komsu()}
METRICS: dict[str, Olcut] = {
    "dogruluk": core.dogruluk,
    "dengeli_dogruluk": core.dengeli_dogruluk,
    "auc": core.auc,
}
LEAK = (
    "Kodunuz notları okuyor, ama denetim tarihine bakmıyor. Denetimden sonra yazılan notlar "
    "etiketi ele verir; aşağıdaki katkı sızıntıdan geliyor olabilir."
)


@cache
def subscribers() -> core.Veri:
    return core.aboneler(ekler=list(EKLER))


def run(
    code: str,
    model: str,
    metric: str,
    earlier: list[report.Attempt],
    emit: Emit,
    source: Source | None = None,
) -> None:
    """Measure on the reader's file, or else on the course's table.

    `earlier` holds the attempts with this table, model and metric.
    """
    try:
        with captured(lambda event: emit(event) if event["kind"] == "progress" else None):
            table, unit = (load(source), "satır") if source else (subscribers(), "abone")
            result = measure(table, code, model, metric, earlier, unit=unit)
    except FeatureError as error:
        emit({"kind": "error", "text": str(error)})
    except (ValueError, ArithmeticError) as error:
        emit({"kind": "error", "text": f"Ölçüm tamamlanamadı. ({error})"})
    else:
        leaks = not source and "notlar" in code and "denetim_tarihi" not in code
        emit({"kind": "result", "warning": LEAK if leaks else "", **result})


def measure(
    table: core.Veri,
    code: str,
    model: str,
    metric: str,
    earlier: list[report.Attempt],
    *,
    unit: str = "satır",
) -> dict[str, Any]:
    """Everything that the page shows for one attempt. `unit` says what a row is."""
    # The same code again is the same attempt: it must not give noise a second chance.
    index = next((i for i, a in enumerate(earlier) if a["code"] == code.strip()), len(earlier))
    name = _unused("oznitelik", table)
    table = with_feature(table, name, code)
    fill = filling(table)
    without = [core.cikar(name), *fill]
    noise = [core.cikar(name), core.gurultu(_unused("gurultu", table), tohum=index), *fill]
    how: dict[str, Any] = {"kume": "dogrulama", "model": MODELS[model], "olcut": METRICS[metric]}

    split = core.bol(table)
    before, after, control = (
        core.olc(core.hazirla(split, s), **how) for s in (without, fill, noise)
    )
    candidates = {report.FEATURE: fill, report.NOISE: noise}
    spread = core.karsilastir(table, candidates, taban=without, tekrarlar=RESPLITS, **how)
    own = spread[report.FEATURE]

    attempts = list(earlier)
    attempts[index : index + 1] = [
        {
            "code": code.strip(),
            "gain": after.ayrilmis - before.ayrilmis,
            "mean": own.ortalama,
            "interval": report.interval(own),
            "verdict": own.karar,
            "noise_gain": control.ayrilmis - before.ayrilmis,
            "noise_mean": spread[report.NOISE].ortalama,
        }
    ]
    return {
        "verdict": report.verdict(own),
        "validation": report.validation(before, after, control, unit),
        "resplits": report.resplits(spread),
        "chart": report.chart(spread),
        "values": report.values(spread),
        "attempts": attempts,
        "history": report.history(attempts),
    }


def _unused(name: str, table: core.Veri) -> str:
    return _unused(f"{name}_", table) if name in table[0] else name
