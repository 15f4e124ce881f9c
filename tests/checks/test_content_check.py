import pytest
from scratch_cells import COLLAPSED, code, figure

from tools.checks.content import figure_faults, myst_markup
from uretme_core.sekil.sunum import MIME


def test_accepts_a_described_collapsed_figure(scratch_lesson):
    assert figure_faults(scratch_lesson(code("ciz()", figure("Çubuklar"), **COLLAPSED))) == []


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (code("ciz()", figure("Çubuklar", without=MIME), **COLLAPSED), "yalnızca bir resim"),
        (code("ciz()", figure("Çubuklar", without="image/png"), **COLLAPSED), "resmi yok"),
        (code("ciz()", figure(" "), **COLLAPSED), "alt metni yok"),
        (code("ciz()", figure("Çubuklar", "<Figure>"), **COLLAPSED), "aynı değil"),
        (code("ciz()", figure("Çubuklar"), jupyter={"source_hidden": True}), "hide-input"),
        (code("ciz()", figure("Çubuklar"), tags=["hide-input"]), "source_hidden"),
    ],
)
def test_refuses_a_figure(scratch_lesson, cell, words):
    [fault] = figure_faults(scratch_lesson(cell))
    assert fault.startswith("ders.py:2: ") and words in fault


@pytest.mark.parametrize(
    "markup",
    ["```{note}\nx\n```", "> ~~~{tip}\n> ~~~", ":::{note}", "Bkz. {doc}`a`", "(a)=", "{{ ad }}"],
)
def test_refuses_myst(scratch_lesson, markup):
    [fault] = myst_markup(scratch_lesson(f"Giriş\n\n{markup}"))
    assert fault.startswith("ders.py:4: ") and "MyST" in fault


def test_accepts_plain_markdown(scratch_lesson):
    text = "> Not\n\n`{ad}` ve `f'{a}'`\n\n<details>\n\n```python\n{{a}}\n:::\n```\n\n</details>"
    assert myst_markup(scratch_lesson(text)) == []
