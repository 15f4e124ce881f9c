"""The fast tree, the plain one and scikit-learn, interleaved: `python -m benchmarks.tree`."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable, Mapping
from statistics import median
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from tests.core.features import SIX
from uretme_core import Veri, aboneler, agac, bol, hazirla, karsilastir
from uretme_core.model.duz_agac import buyut

ROUNDS = 5
Job = Callable[[], object]


def race(jobs: Mapping[str, Job], rounds: int) -> dict[str, float]:
    """Each job's median processor time, taking turns so that they share the machine's moods."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    gc.collect()
    gc.freeze()  # nobody pays for scanning the inputs prepared for the others
    for _ in range(rounds):
        for name, job in jobs.items():
            start = time.process_time()
            job()
            times[name].append(time.process_time() - start)
    return {name: median(values) for name, values in times.items()}


def arrays(rows: Veri) -> tuple[Any, Any]:
    columns = [rows.sutun(name) for name in rows.sutunlar]
    return np.array(columns, dtype=np.float32).T.copy(), np.array(rows.etiketler)


def peer() -> Any:
    return DecisionTreeClassifier(max_depth=6, min_samples_leaf=2, random_state=0)


def report(work: str, seconds: Mapping[str, float], note: str = "") -> None:
    times = "  ".join(f"{name} {value * 1000:.1f} ms" for name, value in seconds.items())
    print(
        f"{work}: {times}  ours/scikit-learn {seconds['ours'] / seconds['scikit-learn']:.2f}{note}"
    )


def resplits(table: Veri) -> None:
    """Ours splits, computes features, fits and scores. The other two only fit and score."""
    candidates = {name: [step] for name, step in SIX.items()}
    splits = [
        hazirla(bol(table, tekrar=s), steps)
        for s in range(1, 201)
        for steps in [[], *candidates.values()]
    ]
    ready = [(arrays(split.egitim), arrays(split.sinama)) for split in splits]
    plain = splits[:70]  # The plain tree takes a minute for all, so a twentieth is scaled up.
    del splits
    jobs: dict[str, Job] = {
        "ours": lambda: karsilastir(table, candidates, kume="sinama"),
        "scikit-learn": lambda: [(peer().fit(*a).predict(x) == y).mean() for a, (x, y) in ready],
        "plain": lambda: [buyut(s.egitim, 6, 2).olasiliklar(s.sinama) for s in plain],
    }
    seconds = race(jobs, ROUNDS)
    seconds["plain"] *= len(ready) / len(plain)
    report("200 re-splits x 7 column sets", seconds)


def one_fit(work: str, train: Veri, rounds: int, *, with_plain: bool) -> None:
    x, y = arrays(train)
    jobs: dict[str, Job] = {
        "ours": lambda: agac().egit(train),
        "scikit-learn": lambda: peer().fit(x, y),
    }
    if with_plain:
        jobs["plain"] = lambda: buyut(train, 6, 2)
    report(work, race(jobs, rounds), peak_note(jobs["ours"]))


def peak_note(job: Job) -> str:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"  our peak beyond the table {peak / 1e6:.1f} MB"


def distinct_values(n: int) -> Veri:
    rng, names = random.Random(0), [f"x{j}" for j in range(11)]
    rows = [{name: rng.random() for name in names} for _ in range(n)]
    for row in rows:
        row["y"] = int(row["x0"] + row["x1"] + rng.gauss(0, 0.5) > 1.4)
    return Veri(rows, sutunlar=names, etiket="y")


def deep_tree(n: int) -> None:
    """No depth limit and random labels: the most nodes that a table can give."""
    rng = random.Random(0)
    rows = [{"a": rng.random(), "b": rng.randrange(9), "y": rng.randrange(2)} for _ in range(n)]
    train = Veri(rows, sutunlar=["a", "b"], etiket="y")
    x, y = arrays(train)
    jobs: dict[str, Job] = {
        "ours": lambda: agac(derinlik=2000, yaprak=1).egit(train),
        "scikit-learn": lambda: DecisionTreeClassifier().fit(x, y),
    }
    report(f"unlimited depth, {n} x 2", race(jobs, 1), peak_note(jobs["ours"]))


def main() -> None:
    table = aboneler()
    resplits(table)
    one_fit("one fit, 756 x 11", bol(table).egitim, 41, with_plain=True)
    for factor in (1, 10, 100):
        train = distinct_values(756 * factor)
        one_fit(f"distinct values, {len(train)} x 11", train, ROUNDS, with_plain=factor < 100)
    deep_tree(20_000)
    deep_tree(200_000)


if __name__ == "__main__":
    main()
