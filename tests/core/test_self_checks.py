"""What the exercises' checks are built from."""

import pytest

from uretme_core import aboneler, agac, alistirma, bol
from uretme_core.alistirmalar import bulus, kiyas


@pytest.fixture
def said(capsys):
    def by(check, answer):
        alistirma(check)(answer)
        return capsys.readouterr().out

    return by


def ratio(answer):
    kiyas.islev(
        answer,
        lambda a, b: a / b if b else 0,
        [(7, 4), (1, 0)],
        ipucu="Bölün.",
        yanlislar={"Ters bölmüşsünüz.": lambda a, b: b / a},
        hatalar={ZeroDivisionError: "Sıfırı düşünün."},
    )


def test_an_answer_is_judged_without_showing_the_right_one(said):
    assert said(ratio, lambda a, b: b and a * b**-1) == "Doğru.\n"
    for answer, words in [
        (lambda a, b: b / a, "Ters bölmüşsünüz."),
        (lambda a, b: a - b, "Bölün.\nDenenen girdi: 7, 4. Sizin sonucunuz: 3."),
        (lambda a, b: a / b, "Sıfırı düşünün.\nDenenen girdi: 1, 0."),
        (lambda a, b: None, "return ile"),
        (lambda a, b: (0, 25), "ondalık ayırıcı"),
        (lambda a, b: {}["yok"], 'satırı: (lambda a, b: {}["yok"]'),
        (3, "adıyla verin"),
    ]:
        message = said(ratio, answer)
        assert message.startswith("Henüz değil:") and words in message and "1.75" not in message


def test_numbers_and_choices_may_be_written_in_any_right_way(said):
    def number(answer):
        kiyas.sayi(answer, 6, ipucu="Sayın.", yanlislar={"Biri eksik.": 5})

    def choice(answer):
        kiyas.secenek(answer, "c", {"a": "Olmaz."})

    assert said(number, 6.0) == said(choice, " C)") == "Doğru.\n"
    assert "Biri eksik" in said(number, 5) and "noktayla" in said(number, (0, 25))
    assert "tırnaksız" in said(number, "6") and "Sayın" in said(number, float("nan"))
    assert "Olmaz" in said(choice, "A") and '"a", "c"' in said(choice, "z")


def test_an_invented_feature_is_measured_without_the_test_rows_and_counted(said):
    split, seen = bol(aboneler()), set()

    def check(answer):
        bulus.olc(answer, split, [agac(derinlik=1)], ders="deneme", yasaklar={"okuma": "Geç."})

    def feature(row):
        seen.add(row["no"])
        return row["hane"] ** 2

    assert "1. öznitelik" in said(check, feature) and "1. öznitelik" in said(check, feature)
    assert "2. öznitelik" in said(check, lambda row: -row["hane"])
    assert seen and seen.isdisjoint(split.sinama.sutun("no"))
    for answer, words in [
        (lambda row: row["supheli"], "Etiket, tahmin anında bilinmez"),
        (lambda row: row["okuma"][0], "Geç."),
        (lambda row: row["hane"], "aynısı"),
        (lambda row: 1, "her satırda aynı"),
        (lambda row: "bir", "sonlu bir sayı"),
    ]:
        assert words in said(check, answer)
