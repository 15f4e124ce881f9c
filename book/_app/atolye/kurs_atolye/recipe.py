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

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

import uretme_core as core
from uretme_core.adim import Adim

from .feature import Feature, FeatureError, build, extend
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
    built = features(loaded, codes)
    own = tuple(f.name for f in built if f.kind == "category")
    rows = extend(choosing_rows(loaded), with_beneath(built, own))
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
    """Each may read those before it, by writing out their names."""
    built: list[Feature] = []
    for code, name in zip(codes, column_names(loaded, codes)):
        beneath = with_beneath(built, re.findall(r"\w+", code))
        try:
            built.append(_built(name, code, loaded.veri, tuple(loaded.row_numbers), beneath))
        except FeatureError as error:
            absent = [other for other in reads(loaded.names, code) if other not in codes]
            if not absent:
                raise
            raise FeatureError(
                f"Kod `{loaded.names[absent[0]]}` özniteliğini okuyor, ama o şu anda kabul "
                "ettikleriniz arasında değil. Önce onu ölçüp kabul edin. Kodu şöyleydi:",
                quoted=absent[0],
            ) from error
    return built


@lru_cache(maxsize=32)
def _built(
    name: str, code: str, table: core.Veri, numbers: tuple[int, ...], beneath: tuple[Feature, ...]
) -> Feature:
    return build(name, code, table, row_numbers=numbers, beneath=beneath)


def with_beneath(built: Sequence[Feature], names: Sequence[str]) -> tuple[Feature, ...]:
    """The features of these names and all that they rest on, in their order."""
    needed = {f.name for top in built if top.name in names for f in (top, *top.beneath)}
    return tuple(feature for feature in built if feature.name in needed)


def reads(names: Mapping[str, str], code: str) -> list[str]:
    """Of the features with these `names`, by their code, those whose name this code quotes."""
    quoted = re.findall(r"""(?<=["'])\w+(?=["'])""", code)
    return [other for other, name in names.items() if name in quoted]


def column_names(loaded: Loaded, codes: Sequence[str]) -> list[str]:
    """The study's own, and the next free ones for code that it has not named."""
    taken = {*loaded.veri.alanlar, *loaded.names.values()}
    free = (name for number in count(1) if (name := f"oznitelik_{number}") not in taken)
    return [loaded.names.get(code) or next(free) for code in codes]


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
