"""What the exercises' checks are built from."""

import pytest

from uretme_core import Veri, aboneler, agac, alistirma, bol, dogrusal, kullan, mutlak_hata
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
    assert "2. öznitelik" in said(check, lambda row: row["hane"] ** 3)
    assert "1. öznitelik. Şimdiye dek 2 öznitelik" in said(check, lambda row: row["hane"] ** 2.0)
    assert seen and seen.isdisjoint(split.sinama.sutun("no"))
    for answer, words in [
        (lambda row: row["supheli"], "Etiket, tahmin anında bilinmez"),
        (lambda row: row["okuma"][0], "Geç."),
        (lambda row: row["hane"], "aynısı"),
        (lambda row: 1, "her satırda aynı"),
        (lambda row: "bir", "sonlu bir sayı"),
    ]:
        assert words in said(check, answer)


def measure_sum(answer, baseline=(), **options):
    rows = [{"a": i % 7, "b": i % 11, "c": i % 5, "y": i % 7 + i % 11 + i % 5} for i in range(200)]
    split = bol(Veri(rows, sutunlar=["a"], etiket="y", hedef="sayi"))
    options = {"ders": "toplam", "olcut": mutlak_hata, "tekrarlar": [1]} | options
    return bulus.olc(answer, split, [*baseline, dogrusal(ceza=1e-3)], **options)[bulus.AD]


def test_an_invention_may_be_several_columns_of_a_numeric_label():
    one, both = measure_sum(lambda s: s["b"]), measure_sum(lambda s: {1: s["b"], 2: s["c"]})
    assert (one.karar, len(one.sonra)) == ("kazanç", 10)
    assert max(both.sonra) < 0.001 < 0.5 < min(one.sonra)


def test_an_invention_gets_the_arguments_of_its_lesson_without_the_label():
    seen = set()
    gain = measure_sum(
        lambda b, fields: seen.update(fields) or b,
        argumanlar=lambda row: (row["b"], list(row)),
        yasaklar={"c": "Geç."},
    )
    assert (gain.karar, seen) == ("kazanç", {"a", "b"})


def test_a_gain_too_small_to_matter_is_called_so():
    options = {"olcut": lambda y, p: 1 - mutlak_hata(y, p)}
    assert measure_sum(lambda s: s["a"] + s["b"], [kullan("b", "c")], **options).karar == "önemsiz"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda s: {s["b"]: 1}, "aynı adları"),
        (lambda s: {}, "1 ile 30"),
        (lambda s: dict.fromkeys(range(31), s["b"]), "1 ile 30"),
        (lambda s: {"x": s["b"], "z": None}, "sonlu bir sayı"),
        (lambda s: {"x": s["a"], "z": 1}, "'a' sütununun aynısı"),
    ],
)
def test_faulty_columns_are_refused(answer, words):
    with pytest.raises(AssertionError, match=words):
        measure_sum(answer)
