"""An answer that is right but for its rounding is told so, and no other answer is."""

import pandas as pd
import pytest

from uretme_core import alistirma
from uretme_core.alistirmalar import kiyas

FRAME = pd.DataFrame()  # with a frame among the inputs, a Series stays a Series


@pytest.mark.parametrize(
    ("answer", "right", "words"),
    [
        (0.67, 2 / 3, "0.67 yerine, noktadan sonra en az 3 basamak"),
        (0.66, 2 / 3, "yuvarladınız"),
        (-0.7, -2 / 3, "yuvarladınız"),
        (0.12, 0.125, "yuvarladınız"),
        (0.13, 0.125, "yuvarladınız"),
        (1235, 1234.56, "yuvarladınız"),
        (0.667, 2 / 3, "Doğru."),
        (0.6, 2 / 3, "Bilinen."),
        *((answer, 2 / 3, "İpucu.") for answer in (0, 1, 0.68, 0.671, 67, float("inf"))),
        (5, 6, "İpucu."),
    ],
)
def test_a_number(answer, right, words, capsys):
    known = {"Bilinen.": 0.6}
    alistirma(lambda x: kiyas.sayi(x, right, ipucu="İpucu.", pay=0.0006, yanlislar=known))(answer)
    assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    "shape", [float, lambda x: [x, None], lambda x: {"a": (x, 1)}, lambda x: pd.Series([x, None])]
)
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda x: round(x, 2), "yuvarlanmış"),
        (lambda x: round(x, 5), "yuvarlanmış"),
        (int, "yuvarlanmış"),
        (lambda x: round(x, 2) + 0.01, "İpucu."),
        (lambda x: round(x, 2) if x < 1 else 0, "İpucu."),
    ],
)
def test_a_functions_results(shape, change, words, capsys):
    def check(f):
        kiyas.islev(
            f, lambda x, _: shape(x / 3), [(2, FRAME), (3, FRAME), (7, FRAME)], ipucu="İpucu."
        )

    alistirma(check)(lambda x, _: shape(change(x / 3)))
    assert words in capsys.readouterr().out
