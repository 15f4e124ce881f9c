"""What the core is asked: the test rows, the folds, the steps and the model.

Everything is plain data first, so that a notebook can write out the very same call:

    bolme = bol(veri, **loaded.rule)
    capraz_dogrula(
        bolme,
        {FEATURE: steps(loaded, [*base, code]), NOISE: steps(loaded, base, noise_seed=seed)},
        taban=steps(loaded, base), model=..., olcut=..., **folds(loaded),
    )
    egit(choosing_rows(loaded), [*steps(loaded, accepted), model], grup=...).sina(bolme.sinama)
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import uretme_core as core
from uretme_core.adim import Adim

from .feature import Feature, build, extend
from .table import Loaded

FEATURE, NOISE = "öznitelik", "gürültü"
# Each key names a function of the core. Models take their default settings.
MODELS = {
    "agac": "Karar ağacı",
    "lojistik": "Lojistik regresyon",
    "dogrusal": "Doğrusal regresyon",
    "komsu": "En yakın komşu",
}
METRICS = {
    "auc": "AUC",
    "dogruluk": "doğruluk",
    "dengeli_dogruluk": "dengeli doğruluk",
    "mutlak_hata": "mutlak hata",
    "karesel_hata": "karesel hata",
    "r2": "R²",
}
MOST_INDICATORS = 12  # for one column; a linear model's time grows with their number squared
FOLDS, MOST_REPEATS, MOST_PERIODS = 5, 10, 10
ROWS_IN_ALL_REPEATS = 6000  # so that a small table takes no longer than a large one


def split(loaded: Loaded) -> core.Bolme:
    """Not stratified: which rows are test rows must not depend on any label or model column."""
    return core.bol(loaded.veri, **loaded.rule)


def choosing_rows(loaded: Loaded) -> core.Veri:
    """Every row but the test rows."""
    sets = split(loaded)
    return sets.egitim.birlestir(sets.dogrulama)


def folds(loaded: Loaded) -> dict[str, Any]:
    """Keywords of `capraz_dogrula`, which takes the group or time rule from the split."""
    repeats = max(1, min(MOST_REPEATS, ROWS_IN_ALL_REPEATS // len(choosing_rows(loaded))))
    if "zaman" in loaded.rule:
        return {"kat": min(MOST_PERIODS, FOLDS * repeats)}
    stratified = loaded.veri.hedef == "sinif"
    options = {"kat": FOLDS, "tekrarlar": range(1, repeats + 1), "tabakali": stratified}
    return options | ({"rastgele": True} if loaded.as_they_are else {})


def preparation(loaded: Loaded, codes: Sequence[str] = ()) -> list[tuple[str, tuple[str, ...]]]:
    """The core's steps that follow these features, with their columns. They learn in each fold."""
    worded = [f for f in features(loaded, codes) if f.kind == "category"]
    rows, own = extend(choosing_rows(loaded), worded), tuple(f.name for f in worded)
    categories = (*loaded.categories, *own)
    many = tuple(c for c in categories if len(set(rows.sutun(c))) > MOST_INDICATORS)
    few = tuple(c for c in categories if c not in many)
    return [
        *([("cikar", own)] if own else []),  # they return encoded
        *([("hedef_kodla", many)] if many else []),
        ("doldur", ()),
        ("olcekle", ()),
        *([("gosterge", few)] if few else []),
    ]


def features(loaded: Loaded, codes: Sequence[str]) -> list[Feature]:
    """Each reads the table's own fields only, so that taking one back changes no other."""
    numbers = tuple(loaded.row_numbers)
    numbered = enumerate(codes, start=1)
    return [_built(column_name(loaded, n), code, loaded.veri, numbers) for n, code in numbered]


@lru_cache(maxsize=32)
def _built(name: str, code: str, table: core.Veri, row_numbers: tuple[int, ...]) -> Feature:
    return build(name, code, table, row_numbers=row_numbers)


def column_name(loaded: Loaded, number: int) -> str:
    """Accepted features are numbered from 1, and the one being measured comes next."""
    return _unused(f"oznitelik_{number}", loaded.veri)


def noise_name(loaded: Loaded) -> str:
    return _unused("gurultu", loaded.veri)


def steps(loaded: Loaded, codes: Sequence[str], *, noise_seed: int | None = None) -> list[Adim]:
    """The features, then a noise column if it has a seed, then the preparation."""
    added = [feature.step for feature in features(loaded, codes)]
    if noise_seed is not None:
        added.append(core.gurultu(noise_name(loaded), tohum=noise_seed))
    return added + [getattr(core, step)(*columns) for step, columns in preparation(loaded, codes)]


def _unused(name: str, table: core.Veri) -> str:
    return _unused(f"{name}_", table) if name in table.alanlar else name
