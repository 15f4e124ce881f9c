"""Frames and pipelines for the tests of the bridge."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

TABLES = Path(__file__).parent / "tables"


def read(name):
    return pd.read_csv(TABLES / f"{name}.csv")


def customers(n=400, seed=0):
    """A shuffled index, a gap, text, and a label that follows calls / months."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "months": rng.uniform(1, 60, n),
            "bill": np.where(rng.random(n) < 0.1, np.nan, rng.normal(400, 90, n)),
            "plan": rng.choice(["aylık", "yıllık", "öğrenci"], n),
        },
        index=rng.permutation(n),
    )
    rate = rng.random(n)
    frame["calls"] = rate * frame["months"]
    return frame.assign(y=np.where(rate + rng.normal(0, 0.2, n) > 0.6, "Evet", "Hayır"))


def rate(X):
    return X["calls"] / X["months"]


def pipeline(last=None):
    numbers = make_pipeline(SimpleImputer(), StandardScaler())
    columns = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), make_column_selector(dtype_exclude="number")),
        remainder=numbers,
    )
    return make_pipeline(columns, last or LogisticRegression())
