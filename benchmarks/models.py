"""The NumPy models beside scikit-learn's, and the final score: `python -m benchmarks.models`."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits

from uretme_core import Veri, auc, dogrusal, egit, komsu, lojistik

TRAINED, SCORED = 12_000, 3_000
MODELS = {
    "`lojistik`": (lojistik(), LogisticRegression(solver="newton-cholesky", tol=1e-10), "sinif"),
    "`dogrusal`": (dogrusal(), Ridge(), "sayi"),
    "`komsu`": (komsu(), KNeighborsClassifier(15), "sinif"),
}


def table(numbers: int, categories: int, target: Any, rows: int = TRAINED + SCORED) -> Veri:
    """Indicators have one number beside them, or the neighbours would be chosen among ties."""
    rng = np.random.default_rng(0)
    x = rng.normal(size=(rows, numbers))
    flags = rng.integers(categories or 1, size=(rows, 1)) == np.arange(categories)
    y = np.hstack([x / numbers**0.5, flags]) @ rng.normal(size=numbers + categories)
    y += rng.normal(size=rows)
    labels = y if target == "sayi" else (y > 0).astype(int)
    names = [f"x{j}" for j in range(numbers + categories)]
    cells = zip(x.tolist(), flags.astype(int).tolist(), labels.tolist())
    records = (dict(zip(names, a + b), y=label) for a, b, label in cells)
    return Veri(records, sutunlar=names, etiket="y", hedef=target)


def arrays(rows: Veri) -> Any:
    return np.array([rows.sutun(name) for name in rows.sutunlar], float).T


def ours(model: Any, trained: Veri, scored: Veri) -> Any:
    return model.egit(trained).olasiliklar(scored)


def on_arrays(peer: Any, x: Any, y: Any, new: Any) -> Any:
    peer.fit(x, y)
    return peer.predict_proba(new)[:, 1] if hasattr(peer, "predict_proba") else peer.predict(new)


def on_table(peer: Any, trained: Veri, scored: Veri) -> Any:
    return on_arrays(peer, arrays(trained), trained.etiketler, arrays(scored))


def timed(work: Callable[[], Any], times: int = 3) -> tuple[float, Any]:
    seconds = []
    for _ in range(times):
        start, result = process_time(), work()
        seconds.append(process_time() - start)
    return median(seconds), result


def main() -> None:
    print(
        "| columns | model | ours | scikit-learn | ratio | on ready arrays | ratio | difference |"
    )
    for numbers, categories in ((25, 0), (1, 300), (1, 500)):
        tables = {target: table(numbers, categories, target) for target in ("sinif", "sayi")}
        for name, (model, peer, target) in MODELS.items():
            trained, scored = tables[target][:TRAINED], tables[target][TRAINED:]
            ready = arrays(trained), np.array(trained.etiketler), arrays(scored)
            own, predicted = timed(partial(ours, model, trained, scored))
            same, expected = timed(partial(on_table, peer, trained, scored))
            bare, _ = timed(partial(on_arrays, peer, *ready))
            shape = f"{categories} indicators" if categories else f"{numbers} numbers"
            peers = " | ".join(f"{1000 * s:.0f} ms | {own / s:.1f}" for s in (same, bare))
            gap = abs(expected - predicted).max()
            print(f"| {shape} | {name} | {1000 * own:.0f} ms | {peers} | {gap:.0e} |", flush=True)
    rows = table(25, 0, "sinif", TRAINED + 20_000)
    fitted = egit(rows[:TRAINED], [lojistik()])
    seconds, _ = timed(partial(fitted.sina, rows[TRAINED:], olcut=auc), 1)
    print(f"`sina(olcut=auc)` on 20,000 rows: {seconds:.1f} s")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
