import builtins
from xml.etree import ElementTree

import pytest

from uretme_core import Tablo, goster


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (196 / 252, "", "0,7778"),
        (10001, "", "10001"),
        (1234567.5, ",.1f", "1.234.567,5"),
        (-85, "+d", "−85"),
        (-2 / 252 / 200, "+.4f", "−0,0000"),
        (0.3 - 0.1 - 0.2, "+.4f", "+0,0000"),
        (-0.05, ".0%", "−%5"),
        (None, ".2f", ""),
        ("a.b-c", ".2f", "a.b-c"),
        (True, "", "evet"),
        ({"bati": 14.5}, ".1f", "{bati: 14,5}"),
    ],
)
def test_number_format(value, spec, text):
    assert Tablo.yaz(value, spec) == text


def test_html_keeps_text_as_text_and_aligns_numbers():
    text = "<script>alert(1)</script> & \"'"
    table = Tablo([text, "n"], [[text, 0.5]], baslik=text, notlar=[text])
    root = ElementTree.fromstring(table._repr_html_())
    cells = [e for e in root.iter() if e.tag in ("caption", "th", "td")]
    assert [cell.text for cell in cells] == [text, text, "n", text, "0,5000", text]
    assert [cell.get("style") for cell in cells[3:5]] == ["text-align: left", "text-align: right"]


@pytest.mark.parametrize(
    ("cell", "side"), [("+0,13", "right"), ("[−0,1; +0,2]", "right"), ("0,5 litre", "left")]
)
def test_a_number_written_beforehand_is_aligned_as_a_number(cell, side):
    assert f'<td style="text-align: {side}">' in Tablo(["a"], [[cell]])._repr_html_()


def test_goster_prints_outside_a_notebook(capsys, monkeypatch):
    monkeypatch.delattr(builtins, "display", raising=False)
    goster(Tablo(["ad", "n"], [["a", 10]]))
    assert capsys.readouterr().out == "ad   n\n──  ──\na   10\n\n"
