"""The notebook that repeats every attempt and test scoring with `uretme_core` alone.

The reader's text stands only in code cells, as code or literals. Markdown gets none of it.
"""

import json
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from . import recipe
from .advice import literal
from .feature import Feature, prelude
from .study import Attempt, Scoring, Study
from .table import FILE, Loaded
from .wording import attempt_words, looks, numbered, scoring_words, setting

Cell = tuple[str, str]  # its type and its source

OPENING = """# Öznitelik Atölyesi'ndeki ölçümleriniz

Bu defter, raporunuzdaki ölçümleri aynı bölmelerle baştan yapar. Her ölçümün üstünde Atölye'de çıkan
sayılar yazıyor; hücreleri sırayla çalıştırıp karşılaştırın.

Jupyter'in yanında yalnızca dersin kütüphanesi `uretme_core` gerekir. Nasıl kurulacağı, sitedeki
kurulum sayfasında anlatılıyor."""
BESIDE = (
    "Satırlarınız bu defterin içinde değil. Atölye'de seçtiğiniz dosyayı, adını değiştirmeden "
    "defterle aynı klasöre koyun."
)
EXCEL = " Excel dosyasını okumak için bir kez `python -m pip install openpyxl` çalıştırın."
SPLIT = (
    "Önce sınama satırları ayrılır; denemeler geri kalan satırlarda çapraz doğrulamayla ölçülür. "
    "`hazirlik` listesindeki adımlar her katta yalnızca o katın eğitim satırlarından öğrenir."
)
OTHER = (
    "Aynı tabloyu başka ayarlarla da ölçmüştünüz. Aşağıdaki hücreler `veri`, `bolme`, `katlar` ve "
    "`hazirlik` adlarını o ayarlara göre yeniden tanımlar."
)
TESTING = (
    "Model, sınama dışındaki bütün satırlarla eğitilir ve sınama satırlarında puanlanır. Bu "
    "hücreleri olduğu gibi çalıştırmak eski puanları yineler. Öznitelikleri değiştirip yeniden "
    "puanlarsanız sınama kümesine bir kez daha bakmış olursunuz."
)
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def write(parts: Sequence[tuple[Study, Loaded]]) -> str:
    """The setup in hand comes first."""
    names, studies = {"bol"}, [study for study, _ in parts]
    sections = [_Section(studies, n, loaded, names) for n, (_, loaded) in enumerate(parts, 1)]
    body = [cell for section in sections for cell in section.cells()]
    features = [feature for section in sections for feature in section.defined.values()]
    imports = "".join(f"    {name},\n" for name in sorted(names))
    cells = [
        ("markdown", f"{OPENING}\n\n{looks(studies)}"),
        ("code", f"from uretme_core import (\n{imports})"),
        *[("code", prelude(features))] * bool(features),
        *body,
    ]
    notebook = {
        "cells": [_cell(number, *cell) for number, cell in enumerate(cells, start=1)],
        "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def _cell(number: int, kind: str, source: str) -> dict[str, Any]:
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": f"hucre-{number}", "metadata": {}, "source": source, **unrun}


class _Section:
    """The cells of one setup. It adds the core's names that they use to `names`."""

    def __init__(self, studies: list[Study], number: int, loaded: Loaded, names: set[str]) -> None:
        self.study, self.loaded, self.number, self.names = (
            studies[number - 1],
            loaded,
            number,
            names,
        )
        self.scorings = numbered(self.study, studies)
        self.prefix = f"ayar_{number}_" * (number > 1)
        self.defined: dict[tuple[str, str], Feature] = {}
        self.preparations = {self._preparation(()): "hazirlik"}

    def cells(self) -> Iterator[Cell]:
        yield from self._table()
        for number, attempt in enumerate(self.study["attempts"], start=1):
            yield from self._attempt(number, attempt)
        if self.study["scorings"]:
            yield "markdown", f"## Sınama kümesi\n\n{TESTING}"
            yield "code", "secim_satirlari = bolme.egitim.birlestir(bolme.dogrulama)"
        for number, scoring in self.scorings:
            yield from self._scoring(number, scoring)
        if self.number == 1 and (accepted := self.study["accepted"]):
            yield (
                "markdown",
                "## Kabul ettiğiniz öznitelikler\n\nBuradan `tarif` ile sürdürebilirsiniz. "
                "Hazırlık adımlarının önüne ekleyeceğiniz bir öznitelik, kendinden öncekileri "
                "birer alan gibi okuyabilir.",
            )
            yield from self._define(accepted)
            yield "code", f"tarif = {self._steps(accepted)}\ntarif"

    def _table(self) -> Iterator[Cell]:
        setup, loaded = self.study["setup"], self.loaded
        if self.number > 1:
            yield "markdown", f"# Başka ayarlarla ({self.number})\n\n{OTHER}"
        elif setup["table"] == FILE:
            excel = EXCEL * setup["name"].lower().endswith((".xlsx", ".xlsm"))
            yield "markdown", f"## Tablo\n\n{BESIDE}{excel}"
            yield "code", _same_file(setup["name"], setup["digest"])
        else:
            yield "markdown", "## Tablo\n\nBu tablo kütüphaneyle birlikte gelir."
        yield "code", f"{loaded.source.rstrip()}\nveri"
        yield "markdown", f"## Bölme ve hazırlık\n\n{SPLIT}"
        lines = [
            f"bolme = bol({', '.join(['veri', *_keywords(loaded.rule)])})",
            f"katlar = dict({', '.join(_keywords(recipe.folds(loaded)))})",
            f"hazirlik = [{self._preparation(())}]",
            "bolme",
        ]
        yield "code", "\n".join(lines)
        if self.study["attempts"]:
            yield (
                "markdown",
                "## Denemeler\n\nHer özniteliğin yanında bir gürültü sütunu da ölçülür.",
            )

    def _attempt(self, number: int, attempt: Attempt) -> Iterator[Cell]:
        base, name = attempt["base"], f"{self.prefix}deneme_{number}"
        own = [*base, attempt["code"]]
        noise = f"gurultu({literal(recipe.noise_name(self.loaded))}, tohum={attempt['seed']:d})"
        self.names |= {"capraz_dogrula", "gurultu", attempt["model"], attempt["metric"]}
        words = f"{setting(attempt)}. Atölye'de çıkan: {attempt_words(attempt)}"
        yield "markdown", f"### {number}. deneme\n\n{words}"
        yield from self._define(own)
        lines = [
            f"{name} = capraz_dogrula(",
            "    bolme,",
            "    {",
            f"        {literal(recipe.FEATURE)}: {self._steps(own)},",
            f"        {literal(recipe.NOISE)}: {self._steps(base, noise)},",
            "    },",
            f"    taban={self._steps(base)},",
            f"    model={attempt['model']}(),",
            f"    olcut={attempt['metric']},",
            *["    rastgele=True,"] * ("split" not in attempt and not self.loaded.as_they_are),
            "    **katlar,",
            ")",
            name,
        ]
        yield "code", _comments(attempt["warnings"]) + "\n".join(lines)

    def _scoring(self, number: int, scoring: Scoring) -> Iterator[Cell]:
        codes, name = scoring["features"], f"sinama_{number}"
        group = "".join(f", {k}" for k in _keywords(self.loaded.rule) if k.startswith("grup="))
        shuffled = ", rastgele=True" * (not scoring.get("guarded"))
        self.names |= {"egit", scoring["model"], scoring["metric"]}

        def scored(variable: str, codes: Sequence[str]) -> str:
            steps = f"{self._steps(codes)[:-1]}, {scoring['model']}()]"
            return (
                f"model = egit(secim_satirlari, {steps}{group})\n"
                f"{variable} = model.sina(bolme.sinama, olcut={scoring['metric']}{shuffled})\n"
                f"{variable}"
            )

        words = f"{setting(scoring)}. Atölye'de çıkan: {scoring_words(scoring)}"
        yield "markdown", f"### {number}. puanlama\n\n{words}"
        yield from self._define(codes)
        yield "code", _comments(scoring["warnings"]) + scored(name, codes)
        if codes:
            yield "code", scored(f"{name}_ozniteliksiz", ())

    def _define(self, codes: Sequence[str]) -> Iterator[Cell]:
        """A cell for each of these features, and of their preparations, that no cell above has."""
        for feature in recipe.features(self.loaded, codes):
            if (feature.name, feature.code) not in self.defined:
                self.defined[feature.name, feature.code] = feature
                yield "code", feature.source(self._variable(feature))
        for count in range(1, len(codes) + 1):
            if (steps := self._preparation(codes[:count])) not in self.preparations:
                name = self.preparations[steps] = f"hazirlik_{len(self.preparations) + 1}"
                yield "code", f"# Metin veren bir öznitelik de sayıya çevrilir.\n{name} = [{steps}]"

    def _variable(self, feature: Feature) -> str:
        return f"{self.prefix}aday_{list(self.defined).index((feature.name, feature.code)) + 1}"

    def _steps(self, codes: Sequence[str], *more: str) -> str:
        """`recipe.steps`, as source."""
        variables = map(self._variable, recipe.features(self.loaded, codes))
        last = f"*{self.preparations[self._preparation(codes)]}"
        return f"[{', '.join([*variables, *more, last])}]"

    def _preparation(self, codes: Sequence[str]) -> str:
        steps = recipe.preparation(self.loaded, codes)
        self.names.update(step for step, _ in steps)
        return ", ".join(f"{step}({', '.join(map(literal, columns))})" for step, columns in steps)


def _keywords(given: dict[str, Any]) -> list[str]:
    return [f"{k}={literal(v) if isinstance(v, str) else repr(v)}" for k, v in given.items()]


def _comments(warnings: Sequence[str]) -> str:
    """Warnings name the reader's columns, so no line break or control character may stay in one."""
    plain = ("".join(c if c.isprintable() else " " for c in warning) for warning in warnings)
    return "".join("# " + "\n# ".join(wrap(f"Uyarı: {text}", 90)) + "\n" for text in plain)


def _same_file(name: str, digest: str) -> str:
    return f"""from hashlib import sha256
from pathlib import Path

dosya = Path({literal(name)})
if not dosya.exists():
    raise FileNotFoundError(f"{{dosya}} bulunamadı. Dosyayı şu klasöre koyun: {{Path.cwd()}}")
if sha256(dosya.read_bytes()).hexdigest() != {literal(digest)}:
    print("Bu dosya sonradan yeniden kaydedilmiş; içeriği değiştiyse sayılar farklı çıkar.")"""
