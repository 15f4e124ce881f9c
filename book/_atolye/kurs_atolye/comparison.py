"""One cross-validation by the core, with the warnings that go with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import uretme_core as core
from uretme_core.adim import Adim
from uretme_core.olcum import Kayit, Olcut, uyari

from . import catalogue, recipe
from .feature import Feature
from .fits import Remembering
from .table import Loaded, Setup

# The core names the column most correlated with the label, but a tree finds other leaks too.
IN_ANY_COLUMN = "Sızıntı, etikete en çok bağlı görünenden başka bir sütunda da olabilir."
IN_THE_FEATURE = (
    "Puan ancak öznitelik eklenince kusursuza yaklaşıyor. Etikete en çok bağlı görünen sütun "
    "hangisi olursa olsun, sızıntıyı önce kodunuzun okuduğu alanlarda arayın."
)


@dataclass(frozen=True)
class Compared:
    result: core.Karsilastirma
    warnings: list[str]  # fit to be stored: they name no value of any row
    leak: bool


@dataclass
class _Folds:
    """What one recipe has scored so far, and the columns that its model saw."""

    metric: Olcut
    on_fold: Callable[[], object] = lambda: None
    records: list[Kayit] = field(default_factory=list)
    columns: set[str] = field(default_factory=set)

    def watch(self, held_out: core.Veri, predictions: Sequence[float]) -> None:
        labels = held_out.etiketler
        self.records.append(Kayit(labels, predictions, self.metric(labels, predictions), False))
        self.columns.update(held_out.sutunlar)
        self.on_fold()

    @property
    def scores(self) -> tuple[float, ...]:
        return tuple(record.puan for record in self.records)


def compare(
    setup: Setup,
    loaded: Loaded,
    base: Sequence[str],
    codes: Sequence[str],
    model: str,
    metric: str,
    *,
    noise_seed: int | None = None,
    so_far: Callable[[core.Katki], object] = lambda gain: None,
) -> Compared:
    """The features `codes` on top of `base`. `so_far` is given their gain after each fold."""
    measure = getattr(core, metric)
    before = _Folds(measure)
    after: _Folds = _Folds(
        measure, lambda: so_far(core.Katki(before.scores, after.scores, 0.0, False))
    )
    own = [*base, *codes]
    candidates: dict[str, Sequence[Adim | Remembering]] = {
        recipe.FEATURE: [*recipe.steps(loaded, own), Remembering(model, after.watch)]
    }
    if noise_seed is not None:
        candidates[recipe.NOISE] = recipe.steps(loaded, base, noise_seed=noise_seed)
    result = core.capraz_dogrula(
        recipe.split(loaded),
        candidates,
        taban=[*recipe.steps(loaded, base), Remembering(model, before.watch)],
        model=Remembering(model, lambda held_out, predictions: None),
        olcut=measure,
        **recipe.folds(loaded),
    )
    features = recipe.features(loaded, own)
    sources = _indicator_sources(loaded, features, before.columns | after.columns)
    was_perfect, is_perfect = (uyari.kusursuza_yakin(folds.records) for folds in (before, after))
    found = [_without_values(warning, sources) for warning in result.uyarilar]
    if was_perfect or is_perfect:
        found.append(IN_ANY_COLUMN if was_perfect else IN_THE_FEATURE)
    leaks = list(dict.fromkeys(warning for feature in features for warning in feature.warnings))
    unknown = unknown_in_time(setup)
    leaks += [
        f"Kod '{name}' alanını okuyor; bu alan tahmin anında bilinmez. Katkı sızıntıdan gelebilir."
        for name in unknown
        if any(f"{quote}{name}{quote}" in code for code in own for quote in "'\"")
    ]
    in_model = not {*loaded.numbers, *loaded.categories}.isdisjoint(unknown)  # the table warns
    perfect = was_perfect or is_perfect
    return Compared(result, [*leaks, *found, *loaded.warnings], perfect or in_model or bool(leaks))


def unknown_in_time(setup: Setup) -> tuple[str, ...]:
    """The fields of a course's table that no forecast may read."""
    entry = catalogue.TABLES.get(setup["table"])
    return entry.afterwards if entry else ()


def _indicator_sources(
    loaded: Loaded, features: list[Feature], columns: set[str]
) -> dict[str, str]:
    """An indicator's name holds a category, which is a cell of the table. Its field's does not."""
    shortest_first = sorted([*loaded.categories, *(f.name for f in features)], key=len)
    made = columns.difference(loaded.veri.alanlar)
    return {c: name for name in shortest_first for c in made if c.startswith(f"{name}_")}


def _without_values(warning: str, sources: Mapping[str, str]) -> str:
    for column in sorted(sources, key=len, reverse=True):
        warning = warning.replace(f"'{column}'", f"'{sources[column]}'")
    return warning
