"""`degerlendir` beside a hand-written `cross_val_score` loop: `python -m benchmarks.bridge`.

Each run is a fresh process with single-threaded libraries. `--dask` needs `distributed`.
"""

import argparse
import os
import resource
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from time import perf_counter
from typing import Any

import pandas as pd
from joblib import parallel_config
from joblib.externals.loky import get_reusable_executor
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from benchmarks.churn import CATEGORIES, churn
from uretme_core.kopru import degerlendir

CANDIDATES = {"rate": lambda X: X["calls"] / X["months"]}
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
OPTIONS: dict[str, Any] = {"cv": FOLDS, "scoring": "roc_auc"}
Scores = list[tuple[float, ...]]


def models() -> dict[str, Any]:
    columns = make_column_transformer((OneHotEncoder(), CATEGORIES), remainder=StandardScaler())
    return {
        "logistic": make_pipeline(columns, LogisticRegression()),
        "boosting": HistGradientBoostingClassifier(early_stopping=False, random_state=0),
    }


def loop(frame: pd.DataFrame, model: Any) -> Scores:
    x, y = frame.drop(columns="left"), frame["left"]
    tables = (x.assign(**new) for new in ({}, CANDIDATES))
    return [tuple(cross_val_score(model, table, y, **OPTIONS)) for table in tables]


def ours(frame: pd.DataFrame, model: Any, jobs: int | None = None) -> Scores:
    result = degerlendir(frame, CANDIDATES, etiket="left", model=model, n_jobs=jobs, **OPTIONS)
    return [result["rate"].once, result["rate"].sonra]


def on_dask(frame: pd.DataFrame, model: Any) -> Scores:
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster:
        with parallel_config(backend="dask"):
            scores = ours(frame, model)
        if not all(cluster.run(lambda dask_worker: dask_worker.state.executed_count).values()):
            raise SystemExit("A worker of the cluster did nothing.")
    return scores


def run(way: str, rows: int, name: str) -> tuple[float, float, Scores]:
    """Wall time, workers' start included; this process's peak resident MB, the frame included."""
    frame, model = churn(rows), models()[name]
    start = perf_counter()
    if way == "two jobs":
        scores = ours(frame, model, 2)
    else:
        scores = {"loop": loop, "ours": ours, "dask": on_dask}[way](frame, model)
    seconds = perf_counter() - start
    get_reusable_executor(reuse=True).shutdown()
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--models", nargs="+", default=list(models()))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--dask", action="store_true")
    options = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    ways = ["loop", "ours", "two jobs", *["dask"] * options.dask]
    for rows in options.rows:
        for name in options.models:
            runs: dict[str, list[tuple[float, float, Scores]]] = {way: [] for way in ways}
            for way in ways * options.rounds:
                with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                    runs[way].append(fresh.submit(run, way, rows, name).result())
            for way, found in runs.items():
                seconds, memory, scores = zip(*found)
                same = all(s == runs["loop"][0][2] for s in scores)
                print(
                    f"{rows} rows, {name}, {way}: {median(seconds):.1f} s, "
                    f"{median(memory):.0f} MB, same scores: {same}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
