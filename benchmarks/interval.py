"""How often is a useless column declared a gain? `python -m benchmarks.interval [TABLES]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from uretme_core import (
    Katki,
    aboneler,
    auc,
    bol,
    capraz_dogrula,
    gurultu,
    karsilastir,
    lojistik,
)


def trial(k: int) -> dict[str, Katki]:
    """One fresh table with a noise column of its own."""
    table, noise = aboneler(tohum=20260218 + k * 1_000_000), {"noise": [gurultu(tohum=k)]}
    results = {
        "tree, accuracy, 200 re-splits": karsilastir(table, noise, kume="sinama"),
        "logistic, AUC, 5 folds x 4": capraz_dogrula(
            bol(table), noise, model=lojistik(), olcut=auc, tekrarlar=range(1, 5)
        ),
    }
    return {name: result["noise"] for name, result in results.items()}


def main(tables: int) -> None:
    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(trial, range(1, tables + 1)))
    for name in trials[0]:
        corrected = [results[name] for results in trials]
        naive = [replace(result, ortusme=0.0) for result in corrected]
        for label, results in (("corrected", corrected), ("uncorrected", naive)):
            verdicts = [result.karar for result in results]
            gains, losses = verdicts.count("kazanç"), verdicts.count("kayıp")
            print(f"{name}, {label}: {gains} gains and {losses} losses in {tables} tables")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
