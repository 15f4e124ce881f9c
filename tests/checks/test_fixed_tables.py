"""Figures fixed outside the notebooks, so that re-executing a broken core can't bless new ones.

Never update these from a lesson's output: a difference means that the code has changed.
"""

import pytest
from scratch_cells import code, html

from tools.checks.tables import Fixed, table_faults

FIXED = {
    "3_1_oznitelik_uretme": [
        Fixed(
            """
            öznitelik       | tür        | eğitimde | ayrılmış | katkı
            (yok)           | 11 sütun   | 0,8466   | 0,7778   |
            kisi_basi       | oran       | 0,8519   | 0,7897   | +0,0119
            son_ilk_fark    | fark       | 0,8571   | 0,7817   | +0,0040
            bolge_ustu      | öğrenilmiş | 0,8492   | 0,7817   | +0,0040
            esik_25         | eşik       | 0,8479   | 0,7619   | −0,0159
            hane_memnuniyet | etkileşim  | 0,8492   | 0,7540   | −0,0238
            esik_40         | eşik       | 0,8466   | 0,7778   | +0,0000
            """,
            notes=(("taban çizgisi", "0,7579"), ("25 m³", "25 243"), ("40 m³", "40 2")),
        ),
        Fixed(
            """
            eklenen         | sütun | eğitimde | ayrılmış | katkı
            kisi_basi       | 12    | 0,8519   | 0,7897   | +0,0119
            son_ilk_fark    | 13    | 0,8598   | 0,7897   | +0,0119
            bolge_ustu      | 14    | 0,8611   | 0,7778   | +0,0000
            esik_25         | 15    | 0,8664   | 0,7698   | −0,0079
            hane_memnuniyet | 16    | 0,8677   | 0,7698   | −0,0079
            esik_40         | 17    | 0,8677   | 0,7698   | −0,0079
            """,
            notes=(("ikisi", "0,8598 0,7897 +0,0119"), ("üçü", "0,8611 0,7778 +0,0000")),
        ),
        Fixed(
            "öznitelik | kazanılan / kaybedilen | doğrulama katkısı | "
            """net abone | ortalama | sapma | artan / aynı / azalan
            kisi_basi       | 10 / 7 | +0,0119 | −85  | −0,0017 | 0,0148 | 80 / 29 / 91
            son_ilk_fark    | 9 / 8  | +0,0079 | −105 | −0,0021 | 0,0152 | 70 / 35 / 95
            bolge_ustu      | 2 / 1  | −0,0040 | −2   | −0,0000 | 0,0037 | 11 / 176 / 13
            esik_25         | 2 / 6  | −0,0079 | −37  | −0,0007 | 0,0101 | 23 / 143 / 34
            hane_memnuniyet | 4 / 10 | +0,0000 | −64  | −0,0013 | 0,0129 | 69 / 39 / 92
            esik_40         | 0 / 0  | +0,0000 | 0    | +0,0000 | 0,0000 | 0 / 200 / 0
            """
        ),
    ],
}
SAMPLE = Fixed("ad | katkı\na | +0,0119\nb |", notes=(("taban", "0,7579 2"),))
MARKUP = (
    "<table><thead><tr><th>ad</th><th>katkı</th></tr></thead>"
    "<tbody><tr><td>a</td><td>+0,0119</td></tr><tr><td>b</td><td></td></tr></tbody>"
    "<tfoot><tr><td>Taban: 0,7579, 2 satır.</td></tr></tfoot></table>"
)


@pytest.mark.parametrize("lesson", FIXED)
def test_lesson_shows_its_fixed_tables(root, lesson, require):
    py = root / "lessons" / f"{lesson}.py"
    require([fault for fixed in FIXED[lesson] for fault in table_faults(py, fixed)])


def test_accepts_an_equal_table(scratch_lesson):
    assert table_faults(scratch_lesson(code("t", html(MARKUP))), SAMPLE) == []


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("+0,0119", "+0,0120", "ders.py:2: tablonun 1. satırı"),
        ("+0,0119", "−0,0119", "ders.py:2: tablonun 1. satırı"),
        ("<tr><td>b</td><td></td></tr>", "", "ders.py:2: tablonun 2. satırı"),
        ("</tbody>", "<tr><td>c</td></tr></tbody>", "ders.py:2: tablonun 3. satırı"),
        ("0,7579", "0,75791", "ders.py:2: tablonun altındaki not"),
        ("2 satır", "12 satır", "ders.py:2: tablonun altındaki not"),
        ("Taban", "Tavan", 'ders.py:2: tablonun altında "taban"'),
        ("katkı", "fark", "ders.py:1: başlığı"),
    ],
)
def test_refuses_a_changed_table(scratch_lesson, old, new, start):
    [fault] = table_faults(scratch_lesson(code("t", html(MARKUP.replace(old, new)))), SAMPLE)
    assert fault.startswith(start)
