"""One cross-validation by the core, with the warnings that go with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

import uretme_core as core
from uretme_core.adim import Adim
from uretme_core.olcum import Bulgu, Olcut

from . import catalogue, recipe
from .feature import Feature
from .fits import Remembering
from .table import Loaded, Setup, Split, split_for

# The core names the column most correlated with the label, but a tree finds other leaks too.
IN_ANY_COLUMN = "Sızıntı, etikete en çok bağlı görünenden başka bir sütunda da olabilir."
IN_THE_FEATURE = (
    "Puan ancak öznitelik eklenince kusursuza yaklaşıyor. Etikete en çok bağlı görünen sütun "
    "hangisi olursa olsun, sızıntıyı önce kodunuzun okuduğu alanlarda arayın."
)


class Remedy(TypedDict):
    split: Split
    words: str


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
    scores: tuple[float, ...] = ()
    columns: set[str] = field(default_factory=set)

    def watch(self, held_out: core.Veri, predictions: Sequence[float]) -> None:
        self.scores += (self.metric(held_out.etiketler, predictions),)
        self.columns.update(held_out.sutunlar)
        self.on_fold()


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
    found = [_without_values(finding, sources).neden for finding in result.bulgular]
    perfect = [name for f in result.bulgular if f.tur == "kusursuz" for name in f.adaylar]
    if perfect:
        found.append(IN_ANY_COLUMN if None in perfect else IN_THE_FEATURE)
    leaks = list(dict.fromkeys(warning for feature in features for warning in feature.warnings))
    unknown = unknown_in_time(setup)
    leaks += [
        f"Kod '{name}' alanını okuyor; bu alan tahmin anında bilinmez. Bu bir sızıntıdır."
        for name in unknown
        if any(f"{quote}{name}{quote}" in code for code in own for quote in "'\"")
    ]
    in_model = not {*loaded.numbers, *loaded.categories}.isdisjoint(unknown)  # the table warns
    if known := in_model or bool(leaks):
        result = result.bulguyla(Bulgu("bilinmeyen", gecersiz=True))
    return Compared(result, [*leaks, *found, *loaded.warnings], known or bool(perfect))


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


def _without_values(finding: Bulgu, sources: Mapping[str, str]) -> Bulgu:
    return replace(finding, sutunlar=tuple(sources.get(name, name) for name in finding.sutunlar))


def remedies(result: core.Karsilastirma, loaded: Loaded) -> list[Remedy]:
    """If the core had to change the split, the two ways for the reader to settle it."""
    options = {k: v for f in result.bulgular if not f.gecersiz for k, v in f.care.items()}
    copies = any(finding.tur == "kopya" for finding in result.bulgular)
    if not (options or copies):
        return []
    split = split_for(loaded.rule | options) if options else Split(by="tekil", column=None)
    return [
        Remedy(split=split, words="Tabloyu hep böyle böl"),
        Remedy(split=Split(by="karistir", column=None), words="Yine de rastgele böl"),
    ]
