import pytest
from scratch_cells import code, figure, html, printed

from tools.checks.prose import unsupported_numbers

OUTPUTS = code(
    "esik = 0.35",
    printed("doğruluk 0,7778; pay %21,9 ve %5; 7 satır; [−0,0188; +0,0154]"),
    html('<table style="width: 40%"><tr><td>+0,0119</td><td>−0,0159</td></tr></table>', "0,42"),
)


@pytest.mark.parametrize(
    "text",
    [
        "Doğruluk 0,7778'dir; 0,7778, yani **0,7778**.",
        "Katkı +0,0119, kayıp 0,0159 ya da −0,0159 ya da -0,0159.",
        "%5, yüzde 5, Yüzde 5'i, 5% ve %21,9",
        "Aralık [−0,0188; +0,0154], 0,0119–0,0154 arası",
        "- 0,0119\n- 252 satır, 1, 2 ve 3. sütun",
        "# 3.1 Öznitelik\n\nDers 3.5'te, Python 3.11 ile, 18.02.2026 günü",
        "[sayfa](../a%20b/0.25.html#1,5) <https://example.org/1.25>\n\n[k]: a/0.25",
        "```python\nx = (0.123, 4,5)\n```",
        "<details>\n<summary>Çözüm</summary>\n\n```python\nx = 0.123\n```\n\n</details>",
        "> ```\n> 0,123\n> ```",
        "`esik=0.25`, `0.35`, `0.7778` ve `no % 2`",
        '<img src="a.png" width="80%">',
    ],
)
def test_accepts(scratch_lesson, text):
    assert unsupported_numbers(scratch_lesson(text, OUTPUTS)) == []


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Doğruluk 0,7779.", "0,7779"),
        ("Katkı 0,01 kadar", "0,01"),
        ("10,7778", "10,7778"),
        ("0,77780", "0,77780"),
        ("Katkı −0,0119", "−0,0119"),
        ("Katkı &minus;**0,0119**", "−0,0119"),
        ("Katkı _−0,0119_", "−0,0119"),
        ("Katkı +0,0159", "+0,0159"),
        ("%7", "%7"),
        ("% 7", "% 7"),
        ("yüzde\n7", "yüzde 7"),
        ("7%", "7%"),
        ("%21", "%21"),
        ("−%5", "−%5"),
        ("%40", "%40"),
        ("Yalnızca düz metinde: 0,42", "0,42"),
        ("Yalnızca kodda: 0,35", "0,35"),
        ("## Başlık 0,9", "0,9"),
        ("| a |\n|---|\n|0,9|", "0,9"),
        ("<details><summary>İpucu</summary>0,9</details>", "0,9"),
        ("<details>\n\n```\nx\n```\n\nYanıt 0,9\n</details>", "0,9"),
        ("[0,9](a.html)", "0,9"),
        ('<img src="a.png" alt="tepe 0,9">', "0,9"),
        ("$0{,}9$", "0,9"),
        ("`0,9`", "0,9"),
        ("`0.9`", "0,9"),
        ("Doğruluk 0.7778", "0.7778 noktayla"),
        ("%3.1", "%3.1 noktayla"),
        ("2.5 puan", "2.5 noktayla"),
    ],
)
def test_refuses(scratch_lesson, text, number):
    [fault] = unsupported_numbers(scratch_lesson(text, OUTPUTS))
    assert f": {number} " in fault


def test_names_lesson_line_and_number(scratch_lesson):
    py = scratch_lesson("Giriş", OUTPUTS, "Giriş\n\n```\nx\n```\n<a\nhref='b'>\nKatkı 0,9 oldu.")
    line = py.read_text(encoding="utf-8").splitlines().index("# Katkı 0,9 oldu.") + 1
    assert unsupported_numbers(py) == [
        f"ders.py:{line}: 0,9 sayısı dersin hiçbir çıktısında geçmiyor."
    ]


def test_alt_text_is_prose_and_not_an_output(scratch_lesson):
    py = scratch_lesson("Tepe 0,9", OUTPUTS, code("ciz()", figure("0,7778'den 0,9'a")))
    in_prose, in_alt = unsupported_numbers(py)
    assert in_prose.startswith("ders.py:2: 0,9 ")
    assert "alt metninde 0,9 " in in_alt
