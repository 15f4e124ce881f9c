import json
from base64 import b64encode
from datetime import date

import pytest
from kurs_atolye import own_file, workshop
from kurs_atolye.feature import with_feature
from kurs_runtime.jobs import handle

import uretme_core as core


def source(content, label="y", left_out=()):
    data = b64encode(content if isinstance(content, bytes) else content.encode()).decode()
    return {"data": data, "label": label, "answers": [], "left_out": list(left_out)}


def job(name, **request):
    events = []
    handle(name, json.dumps(request), events.append)
    return json.loads(events[-1])


def csv(cell=str, label=lambda i: i % 2, rows=60):
    return "a;y\n" + "".join(f"{cell(i)};{label(i)}\n" for i in range(rows))


@pytest.mark.parametrize(
    ("content", "words", "choice", "first"),
    [
        (csv(lambda i: f"1.{250 + i}"), "'1.250' var", "virgül", (1250, 0)),
        (csv(lambda i: f"1.{250 + i}"), "'1.250' var", "nokta", (1.25, 0)),
        (csv(label=lambda i: "AB"[i % 2]), "'A' ve 'B'", "A", (0, 1)),
        (csv(lambda i: i or "ölçülmedi"), "sayı değil", "eksik", (None, 0)),
        (csv(lambda i: i or "ölçülmedi"), "sayı değil", "metin", ("ölçülmedi", 0)),
        (csv(lambda i: i or "#SAYI/0!"), "Excel hatası", "eksik", (None, 0)),
        (csv(lambda i: i or "#" * 255), "sığmayan", "“###”", (None, 0)),
        (csv(lambda i: f"03/{i % 28 + 1}/2024"), "ay günden", "Ay/gün", (date(2024, 3, 1), 0)),
        (csv(lambda i: f"{i % 28 + 1}.032021"), "bir tarih de", "tarih", (date(2021, 3, 1), 0)),
        (csv(lambda i: i or "7 kg"), "birimi atılır", "sayı olarak", (7, 0)),
        (csv(label=lambda i: "ABC"[i % 3]), "3 değer", "A", (0, 1)),
        (csv(label=lambda i: i % 2 if i > 2 else ""), "Böyle 3 satır", "atlansın", (3, 1)),
    ],
    ids=range(12),
)
def test_an_ambiguity_is_a_question_that_a_choice_settles(content, words, choice, first):
    given = source(content)
    question = job("kurs_atolye.own_file", source=given)["question"]
    assert words in question["text"]
    assert "=" not in question["text"]
    given["answers"] = [json.loads(a) for a, label in question["choices"] if choice in label]
    assert "fields" in job("kurs_atolye.own_file", source=given)
    assert tuple(own_file.load(given)[0].values()) == first


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (csv() + "1;0;7\n", "62. satırında 3 hücre"),
        (csv(rows=49), "49 satır var"),
        (csv(label=lambda i: int(i < 9)), "yalnızca 9 satırda"),
        (csv(label=str), "60 değer"),
        ("y\n1\n0\n", "tek sütun"),
        (b"PK\x03\x04...", "CSV olarak"),
        (b"\n", "boş"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_gets_the_reason(content, message):
    error = job("kurs_atolye.own_file", source=source(content))["error"]
    assert message in error
    assert "=" not in error
    assert "baslik_satiri" not in error


def test_a_file_without_a_header_gets_names_and_keeps_its_first_row():
    given = source(csv().partition("\n")[2], label=None)
    choices = job("kurs_atolye.own_file", source=given)["question"]["choices"]
    given["answers"] = [json.loads(a) for a, label in choices if "Başlık yok" in label]
    assert job("kurs_atolye.own_file", source=given)["names"] == ["sutun_1", "sutun_2"]
    assert own_file.load(given | {"label": "sutun_2"}).sutun("sutun_1") == tuple(range(60))


def test_gaps_are_filled_from_training_rows_only():
    rows = [{"a": a, "y": 0} for a in (1, 2, 9, None, None, 100, 200, 300)]
    table = core.Veri(rows, sutunlar=["a"], etiket="y")
    split = core.Bolme(table[:4], table[4:], table[:0])
    assert core.hazirla(split, own_file.filling(table)).dogrulama[0]["a"] == 2


@pytest.mark.parametrize("model", workshop.MODELS)
def test_a_column_left_out_of_the_model_is_still_readable(model, monkeypatch):
    monkeypatch.setattr(workshop, "RESPLITS", range(1, 11))
    content = csv(lambda i: 5 * (i % 2), rows=200)
    request = {"code": 'satir["a"]', "model": model, "metric": "dogruluk", "earlier": []}
    seen, unseen = (
        job("kurs_atolye.workshop", source=source(content, "y", x), **request) for x in ([], ["a"])
    )
    assert (seen["verdict"]["word"], unseen["verdict"]["word"]) == ("fark yok", "kazanç")


def test_every_example_runs_whatever_the_names_and_gaps():
    lines = [
        f"{i if i % 7 else ''};{i % 5 - 2};{'x' if i % 3 else 'y<i>'};01.{i % 9 + 1}.2024;{i % 2}"
        for i in range(60)
    ]
    given = source("\n".join(['"a""\\";<b>;tür;gün;y', *lines]))
    report = job("kurs_atolye.own_file", source=given)
    assert len(report["examples"]) == 5
    for code in report["examples"].values():
        assert len(set(with_feature(own_file.load(given), "yeni", code).sutun("yeni"))) > 1
    assert "&lt;b&gt;" in report["fields"]
    assert "&quot;y&quot;" not in report["fields"]
