"""An invented churn table of any size, with unscaled numbers and categories."""

import numpy as np
import pandas as pd

LEVELS = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4]
CATEGORIES = [f"c{j}" for j in range(len(LEVELS))]
NUMBERS = ["months", "bill", "total", "calls"]


def churn(rows: int) -> pd.DataFrame:
    """Nineteen columns and the label `left`. Calls matter through calls a month."""
    rng = np.random.default_rng(0)
    months, bill = rng.integers(1, 73, rows), rng.uniform(150, 1200, rows).round(2)
    rate = 0.05 * np.exp(3 * rng.random(rows))
    total = (months * bill * rng.uniform(0.9, 1.1, rows)).round(2)
    frame = pd.DataFrame(dict(zip(NUMBERS, (months, bill, total, rng.poisson(rate * months)))))
    score = -2 + 2.5 * rate + 0.001 * bill - 0.03 * months
    for name, levels in zip(CATEGORIES, LEVELS):
        codes = rng.integers(levels, size=rows)
        frame[name] = pd.Categorical.from_codes(codes, pd.Index(list("abcd")[:levels]))
        score += rng.normal(0, 0.3, levels)[codes]
    return frame.assign(left=(rng.random(rows) < 1 / (1 + np.exp(-score))).astype(int))


def churn_csv(rows: int) -> bytes:
    """Twenty columns as Turkish Excel saves them: an id, 14 categories, 4 numbers and the label.

    About 3% of `total`, `bill` and `c13` are gaps.
    """
    frame, rng = churn(rows).drop(columns=CATEGORIES[0]), np.random.default_rng(1)
    for name in ("total", "bill", "c13"):
        frame[name] = frame[name].mask(rng.random(rows) < 0.03)
    frame.insert(0, "musteri_no", 100_000 + rng.permutation(rows))
    return frame.to_csv(sep=";", decimal=",", index=False).encode("utf-8-sig")
