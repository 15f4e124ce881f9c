"""A feature against the label, before anything is measured: the label's mean in each slice."""

import builtins
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import floor, log10
from operator import itemgetter
from statistics import fmean
from typing import Any

from uretme_core import Tablo, Veri, sekil
from uretme_core.sekil.katman import katman
from uretme_core.sekil.vega import MUREKKEP

from .feature import Feature, extend

SLICES, MOST_BARS, FEW_ROWS = 10, 12, 20
Slices = list[tuple[str, list[float]]]  # each slice's name and its rows' labels


def picture(rows: Veri, feature: Feature) -> dict[str, Any]:
    """A `sekil` spec; its `description` is the alt text. Never pass test rows."""
    spec: dict[str, Any] = event(rows, feature)["spec"]
    return spec


def event(rows: Veri, feature: Feature) -> dict[str, Any]:
    """What feature-box.js's `pictureNode` takes."""
    values = extend(rows, [feature]).sutun(feature.name)
    known = [(x, y) for x, y in zip(values, rows.etiketler) if x is not None]
    gaps = [y for x, y in zip(values, rows.etiketler) if x is None]
    slices = _categories(known) if feature.kind == "category" else _ranges(known)
    slices += [("(eksik)", gaps)] * bool(gaps)
    what = "1 olduğu satırların yüzdesi" if rows.hedef == "sinif" else "ortalaması"
    caption = [
        f"Özniteliğin değerlerine göre, etiketin ({rows.etiket}) {what}.",
        f"Parantez içindekiler satır sayısı, kesikli çizgi {len(rows)} satırın genelidir.",
        f"Öznitelik {len(gaps)} satırda eksik."
        if gaps
        else "Öznitelik hiçbir satırda eksik değil.",
    ]
    if len(slices) == 1:
        caption.append(
            "Bütün satırlarda aynı değeri aldığı için satırları birbirinden ayıramaz. Bir koşul "
            "yazdıysanız karşılaştırdığınız değerlerin türüne ve büyük harflere bakın."
        )
    else:
        if any(len(labels) < FEW_ROWS for _, labels in slices):
            caption.append("Az satırlı dilimler rastlantıyla da genelden uzak düşebilir.")
        caption.append("Belirgin bir fark katkı demek değildir: model bunu zaten biliyor olabilir.")
    return {
        "kind": "picture",
        "spec": _spec(slices, rows, caption[0]),
        "caption": " ".join(caption),
        "warnings": list(feature.warnings),
    }


def _categories(known: Iterable[tuple[Any, float]]) -> Slices:
    """The commonest first; the rare ones share a slice."""
    groups = defaultdict(list)
    for value, label in known:
        groups[value].append(label)
    ranked = sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
    slices = [(_short(name, 24) or "(boş metin)", labels) for name, labels in ranked]
    if len(slices) <= MOST_BARS:
        return slices
    rest = slices[MOST_BARS - 1 :]
    others = (f"öbür {len(rest)} kategori", [y for _, labels in rest for y in labels])
    return [*slices[: MOST_BARS - 1], others]


def _ranges(known: Sequence[tuple[Any, float]]) -> Slices:
    """About equally many rows in each, in rising order. Equal values are never parted."""
    ties = [list(tie) for _, tie in groupby(sorted(known, key=itemgetter(0)), itemgetter(0))]
    if all(isinstance(x, bool) for x, _ in known):
        return [(Tablo.yaz(tie[0][0]), [y for _, y in tie]) for tie in ties]
    size = 1 if len(ties) <= MOST_BARS else len(known) / min(SLICES, max(2, len(known) // 10))
    parts: list[list[tuple[Any, float]]] = []
    for tie in ties:
        if not parts or len(parts[-1]) + len(tie) / 2 > size:
            parts.append([])
        parts[-1] += tie
    if len(parts) > 2 and len(parts[-1]) < size / 2:
        parts[-2:] = [parts[-2] + parts[-1]]
    for digits in range(3, 18):  # as few as tell the slices apart
        ends = [[_number(part[i][0], digits) for i in (0, -1)] for part in parts]
        if len({low for low, _ in ends}) == len(ends):
            break
    names = (" … ".join(dict.fromkeys(pair)) for pair in ends)
    return [(name, [y for _, y in part]) for name, part in zip(names, parts)]


def _format(size: float, digits: int) -> str:
    """Significant digits, with an exponent only for the very large and the very small."""
    if not 1e-6 <= size < 1e12:
        return f".{digits}g"
    return f".{max(0, digits - 1 - floor(log10(size)))}f"


def _number(x: float, digits: int) -> str:
    whole = x == int(x) and abs(x) < 1e12
    text = Tablo.yaz(int(x)) if whole else Tablo.yaz(float(x), _format(abs(x), digits))
    if abs(x) < 1e-6 and x:  # the core would write a rounding residue as 0
        return f"{x:.{digits}g}".translate(str.maketrans(".-", ",−"))
    return text.rstrip("0").rstrip(",") if "," in text and "e" not in text else text


def _short(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _spec(slices: Slices, rows: Veri, subject: str) -> dict[str, Any]:
    binary, label = rows.hedef == "sinif", _short(rows.etiket, 16)
    x, scale = (f"{label}: 1 olanlar (%)", 100) if binary else (f"ortalama {label}", 1)
    means = [scale * fmean(labels) for _, labels in slices]
    overall = scale * fmean(rows.etiketler)
    form = ".1f" if binary else _format(max(means) - min(means) or abs(overall), 3)
    points: list[dict[str, Any]] = []
    for (name, labels), mean in zip(slices, means):
        name = f"{name} ({len(labels)})"
        while any(point["dilim"] == name for point in points):  # two names, shortened alike
            name += "′"
        points.append({"dilim": name, x: mean, "uc": max(means), "yazi": Tablo.yaz(mean, form)})
    if binary:
        marks = sekil.Sekil((katman({"type": "bar", "height": 18}, points, x=x, y="dilim"),))
    else:  # bars from zero would hide the differences between large means
        marks = sekil.nokta(points, x, "dilim", boy=70)
    # The numbers stand in a column beyond the largest, where the dashed line never is.
    text = {"type": "text", "align": "left", "dx": 10, "color": MUREKKEP}
    marks += sekil.Sekil((katman(text, points, x="uc", y="dilim", yazi="yazi"),))
    sign = "%" * binary
    told = "; ".join(f"{point['dilim']}: {sign}{point['yazi']}" for point in points)
    alt = f"{subject} {told}. Genel: {sign}{Tablo.yaz(overall, form)}."
    return _shown(sekil.dikey(overall, "genel" * binary) + marks, alt)


def _shown(figure: sekil.Sekil, alt: str) -> dict[str, Any]:
    """The core hands a figure to Jupyter's `display`, so stand in for that."""
    shown: list[Any] = []
    names = vars(builtins)
    before = {"display": names["display"]} if "display" in names else {}
    names["display"] = shown.append
    try:
        figure.sun(alt=alt)
    finally:
        del names["display"]
        names.update(before)
    return dict(shown[0].tanim)
