"""Part 6's open exercises measure an honest column, and refuse a leak however it arrives."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from uretme_core import alistirma
from uretme_core.alistirmalar.cerceve_bulusu import olc

rng = np.random.default_rng(0)
FRAME = pd.DataFrame({"a": rng.normal(size=300), "gun": rng.integers(100, size=300) * 7 % 101})
FRAME["sonra"] = rng.normal(size=300)
FRAME["y"] = (FRAME["a"] ** 2 + FRAME["sonra"] > 1).astype(int)
RATES = FRAME.groupby("gun")["y"].mean()
TABLES = [RATES]
AS_DICT, WEATHER = RATES.to_dict(), pd.Series(rng.normal(size=101))


def rate(days):
    return days.map(RATES)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda X: X["a"] ** 2, "Doğru."),
        (lambda X: X["gun"].map(WEATHER), "Doğru."),
        (lambda X: X["y"], "Etiket, tahmin anında"),
        (lambda X: X.sonra, "Sonradan belli olur."),
        (lambda X: FRAME["sonra"].to_numpy(), "sızıntıdır"),
        (lambda X: rate(X["gun"]), "sızıntıdır"),
        (lambda X: X["gun"].map(lambda day: RATES[day]), "sızıntıdır"),
        (lambda X: pd.Series([RATES[day] for day in X["gun"]], X.index), "sızıntıdır"),
        (lambda X: X["gun"].map(TABLES[0]), "sızıntıdır"),
        (lambda X: X["gun"].map(AS_DICT), "sızıntıyı düşündürecek"),
        (lambda X: 3 * X["a"] + 1, "a sütununun kopyası"),
        (lambda X: (100 * X["a"]).round().mask(X["gun"] == 7, 500), "a sütununun kopyası"),
        (lambda X: X["a"] / 0, "sonsuz"),
        (lambda X: X["a"].astype(str), "sayı olmalı"),
    ],
)
def test_verdict(answer, words, capsys):
    options = {"etiket": "y", "sutunlar": ["a"], "yasaklar": {"sonra": "Sonradan belli olur."}}
    options |= {"model": LogisticRegression(), "cv": 10, "scoring": "roc_auc", "rastgele": True}
    alistirma(lambda f: olc(f, FRAME, **options))(answer)
    assert words in capsys.readouterr().out
