"""A logistic comparison beside scikit-learn's solver: `python -m benchmarks.logistic`.

It uses only what release 1.0 had, so it also runs with that release's core on the path.
"""

from statistics import median
from time import process_time
from typing import Any

from sklearn.linear_model import LogisticRegression

from benchmarks.churn import CATEGORIES, NUMBERS, churn
from uretme_core import auc, karsilastir, lojistik, oznitelik
from uretme_core.kopru import cerceveden


def main() -> None:
    frame = churn(7000)
    flags = {f"{c}_{v}": (frame[c] == v).astype(int) for c in CATEGORIES for v in set(frame[c])}
    table = cerceveden(frame.assign(**flags), etiket="left", sutunlar=[*NUMBERS, *sorted(flags)])
    rate = {"rate": [oznitelik("rate", lambda row: row["calls"] / row["months"])]}
    models: dict[str, Any] = {
        "ours": lojistik(),
        "scikit-learn": LogisticRegression(solver="newton-cholesky", tol=1e-10),
    }
    print(f"{len(table)} rows, {len(table.sutunlar)} columns, 5 re-splits, 10 fits")
    for name, model in models.items():
        seconds = []
        for _ in range(3):
            start = process_time()
            result = karsilastir(
                table, rate, kume="sinama", tekrarlar=range(1, 6), model=model, olcut=auc
            )
            seconds.append(process_time() - start)
        print(f"{name}: {median(seconds):.2f} s, gain {result['rate'].ortalama:+.10f}")


if __name__ == "__main__":
    main()
