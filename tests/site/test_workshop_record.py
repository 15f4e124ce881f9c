"""The Atölye's record in the work file."""

import json
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from tests.atolye.test_workshop import RATIO, attempt, customers, scoring, table
from tools.console import ROOT

from .progress import add_file, choose_file, faults_on_a_phone, store, stored
from .running import require_runtime
from .test_work_file import file_with, records, save
from .test_workshop import ADDRESS, KEY, RELEASED, rows
from .test_workshop_file import PATIENCE, accessible, pick, press, says, shows

WORK = json.loads(RELEASED)
STUDY = WORK["studies"][0]
ATTEMPT, SCORING = STUDY["attempts"][0], STUDY["scorings"][0]
SHUFFLED = json.loads((ROOT / "tests/released/workshop_v1_shuffled.json").read_text("utf-8"))
# No field may hold a list of lists, so one that can is unknown to the schema.
UNKNOWN_FIELDS = """(study) => {
    const { STUDY } = kursModules["_app/shared/study.js"];
    const unknown = (part) => Object.entries(part ?? {}).flatMap(([name, value]) => {
        part[name] = [[]];
        const passes = STUDY(study);
        part[name] = value;
        return passes ? [name] : typeof value === "object" ? unknown(value) : [];
    });
    return [STUDY(study), unknown(study)];
}"""


@pytest.fixture
def work(page, base_url):
    page.goto(base_url + "book/calismam.html")
    return page


def record(*others, **fields):
    return {KEY: {"version": 1, "studies": [STUDY | fields, *others]}}


def test_the_record_travels_whole_and_the_workshop_goes_on_from_it(work, base_url, site):
    store(work, {KEY: WORK})
    content = save(work)
    work.evaluate("localStorage.clear()")
    add_file(work, content)
    assert records(work) == {KEY: WORK}
    require_runtime(site)
    work.goto(base_url + ADDRESS)
    expect(rows(work, "Denemeler").first).to_contain_text(ATTEMPT["code"])
    count = sum(len(study["scorings"]) for study in WORK["studies"])
    expect(work.locator("#workshop-test")).to_contain_text(f"{count} kez puanlandı")


def test_loading_loses_nothing_and_never_lowers_the_count_of_scorings(work):
    own, later = ATTEMPT | {"code": "1"}, SCORING | {"time": SCORING["time"] + 1}
    other = STUDY | {"setup": STUDY["setup"] | {"ticks": {"hane": False}}}
    store(work, record(attempts=[own, ATTEMPT], accepted=["1"], scorings=[SCORING, later]))
    before = stored(work)
    older = record(attempts=[ATTEMPT], accepted=[], scorings=[], time=0)
    assert "zaten var" in add_file(work, file_with(records=older))
    assert stored(work) == before

    new = ATTEMPT | {"code": "2"}
    theirs = record(other, attempts=[ATTEMPT, new], accepted=["2"], scorings=[SCORING, SCORING])
    add_file(work, file_with(records=theirs))
    assert records(work) == record(
        other, attempts=[own, ATTEMPT, new], accepted=["1", "2"], scorings=[SCORING, later, SCORING]
    )
    assert "zaten var" in add_file(work, file_with(records=theirs))


def feature(number, code, time, **more):
    return {"name": f"oznitelik_{number}", "code": code, "time": time, **more}


def merged(work, mine, theirs):
    store(work, mine)
    add_file(work, file_with(records=theirs))
    assert "zaten var" in add_file(work, file_with(records=theirs))
    (study,) = records(work)[KEY]["studies"]
    return study


def test_the_later_decision_on_a_feature_holds(work):
    code, child = ATTEMPT["code"], 'satir["oznitelik_1"] + 1'
    withdrawn = record(accepted=[], features=[feature(1, code, 20)], time=20)
    before = record(accepted=[code, child], features=[feature(1, code, 9), feature(2, child, 9)])
    again = record(features=[feature(1, code, 30)], time=0)
    undated = record(accepted=[], time=STUDY["time"] + 1)
    for one, other, accepted in [
        (withdrawn, before, []),
        (withdrawn, record(), []),
        (withdrawn, again, [code]),
    ]:
        assert merged(work, one, other)["accepted"] == accepted
        assert merged(work, other, one)["accepted"] == accepted
    assert merged(work, undated, record())["accepted"] == []


def test_code_from_another_browser_still_reads_the_feature_that_it_meant(work):
    child = "satir['oznitelik_1'] + 1"
    theirs = record(
        attempts=[ATTEMPT | {"code": "2"}, ATTEMPT | {"code": child, "base": ["2"]}],
        accepted=["2", child],
        features=[feature(1, "2", 5, attempt=0), feature(2, child, 6, attempt=1)],
        scorings=[SCORING | {"features": ["2", child]}],
    )
    study, renamed = merged(work, record(), theirs), "satir['oznitelik_2'] + 1"
    assert study["features"] == [
        feature(1, ATTEMPT["code"], 0),
        feature(2, "2", 5, attempt=3),
        feature(3, renamed, 6, attempt=4),
    ]
    assert study["accepted"] == [ATTEMPT["code"], "2", renamed]
    assert (study["attempts"][4]["code"], study["scorings"][1]["features"][1]) == (renamed, renamed)


def test_one_table_begun_under_two_ids_has_one_count_and_an_edited_file_its_own(
    work, base_url, site
):
    (study,) = SHUFFLED["studies"]
    edited = {"version": 1, "studies": [study | {"time": 0}]}
    store(work, {f"uretme-atolye-v1:{study['setup']['digest']}": edited})
    for key in "ab":
        setup = study["setup"] | {"id": key, "digest": key, "contents": "c", "columns": ["Satış"]}
        store(work, {f"uretme-atolye-v1:{key}": SHUFFLED | {"studies": [study | {"setup": setup}]}})
    require_runtime(site)
    work.goto(base_url + ADDRESS)
    expect(work.locator("#workshop-test")).to_contain_text("2 kez puanlandı")
    expect(work.locator("#workshop-test")).to_contain_text("1 kez puanlamıştınız")


def test_loading_keeps_a_damaged_record_for_the_workshop_to_offer_back(work, base_url, site):
    store(work, {KEY: '{"version": 1, "studies": [{"code": "yarım'})
    add_file(work, file_with(records={KEY: WORK}))
    assert json.loads(stored(work)[KEY]) == WORK
    require_runtime(site)
    work.goto(base_url + ADDRESS)
    expect(work.get_by_label("Okunamayan kayıt")).to_have_value(
        '{"version": 1, "studies": [{"code": "yarım'
    )


def test_a_record_that_lacks_any_field_refuses_the_file(work):
    whole = record(attempts=[ATTEMPT], scorings=[SCORING])
    for place in ([], ["setup"], ["attempts", 0], ["attempts", 0, "gain"], ["scorings", 0]):

        def part(value, place=place):
            value = value[KEY]["studies"][0]
            for step in place:
                value = value[step]
            return value

        broken = []
        for field in part(whole):
            del part(copy := deepcopy(whole))[field]
            broken.append((field, file_with(records=copy)))
        for field, content in broken:
            sent = {"name": f"{field}.json", "mimeType": "application/json", "buffer": content}
            work.set_input_files(".work-open input", sent)
            expect(work.locator(".work-open > [role=status]")).to_contain_text(
                f"{field}.json açılamadı. Dosya bozuk: “Öznitelik Atölyesi” sayfasının deneme kaydı"
            )


def test_the_schema_takes_what_python_writes_and_knows_each_of_its_fields(work):
    split = {"by": "ikisi", "column": "Sube", "time": "Gun"}
    answers = [{"option": "eksikler", "column": "Yas", "value": "-999"}]
    source = table(customers(200))
    setup = source["setup"] | {"split": split, "answers": answers, "ticks": {"Plan": False}}
    setup |= {"id": "a", "contents": "b", "columns": ["Plan"]}
    written = {"attempts": [attempt(source, RATIO)], "scorings": [scoring(source, [RATIO])]}
    written["features"] = [feature(1, RATIO, 0, attempt=0)]
    assert "split" in written["attempts"][0] and "guarded" in written["scorings"][0]
    passes, unknown = work.evaluate(UNKNOWN_FIELDS, STUDY | written | {"setup": setup})
    assert (passes, unknown) == (True, [])


def test_the_work_file_and_the_workshop_read_the_same_records(work, base_url, site):
    verdicts = ["geçersiz", "önemsiz", "sonradan eklenen"]
    attempts = [ATTEMPT | {"code": v, "gain": ATTEMPT["gain"] | {"verdict": v}} for v in verdicts]
    unreadable = {"version": 1, "studies": [STUDY | {"setup": STUDY["setup"] | {"split": 1}}]}
    store(work, record(attempts=attempts) | {"uretme-atolye-v1:evler": unreadable})
    assert json.loads(save(work))["records"] == record(attempts=attempts)
    require_runtime(site)
    work.goto(base_url + ADDRESS)
    expect(rows(work, "Denemeler")).to_contain_text(verdicts)
    expect(work.get_by_label("Okunamayan kayıt")).to_have_value(json.dumps(unreadable))


def test_loading_knows_a_setup_and_an_attempt_as_the_workshop_does(work):
    (study,) = SHUFFLED["studies"]
    key = f"uretme-atolye-v1:{study['setup']['digest']}"
    store(work, {key: SHUFFLED})
    same = {
        "setup": study["setup"] | {"split": {"column": None, "by": "rastgele"}},
        "attempts": [study["attempts"][0] | {"seed": 7}],
    }
    theirs = {key: {"version": 1, "studies": [study | same]}}
    assert "zaten var" in add_file(work, file_with(records=theirs))
    assert records(work) == {key: SHUFFLED}


def test_a_teacher_sees_a_leak_under_every_model_as_the_workshop_does(work):
    attempts = [ATTEMPT | {"leak": True}, ATTEMPT | {"model": "lojistik"}]
    features = [feature(1, ATTEMPT["code"], 5, attempt=1)]
    choose_file(work, file_with(records=record(attempts=attempts, features=features)))
    assert work.text_content(".work-file").count("kabul edildi, oznitelik_1") == 1
    assert work.text_content(".work-file").count("(sızıntı kuşkusu)") == 3  # with the scoring


def test_a_teacher_sees_the_attempts_as_text(work):
    markup = "<img src=x onerror=alert(1)>"
    marked = ATTEMPT | {"code": markup, "leak": True, "warnings": [markup]}
    theirs = record(setup=STUDY["setup"] | {"name": markup}, attempts=[marked], scorings=[SCORING])
    choose_file(work, file_with(records=theirs))
    view = work.locator(".work-file")
    view.get_by_text(f"{markup}: 1 deneme, sınama kümesi 1 kez puanlandı").click()
    expect(view.locator("pre").first).to_have_text(markup)
    for words in ("katkı −0,0085", "(sızıntı kuşkusu)", f"Uyarı: {markup}"):
        expect(view).to_contain_text(words)
    expect(view).not_to_contain_text("olmayan bir sayfa")
    assert (view.locator("img").count(), stored(work), faults_on_a_phone(work)) == (0, {}, [])


def test_a_files_split_is_preselected_and_earlier_work_keeps_its_own(page, base_url, site):
    require_runtime(site)
    page.set_default_timeout(PATIENCE)
    page.goto(base_url + "book/calismam.html")
    store(page, {f"uretme-atolye-v1:{SHUFFLED['studies'][0]['setup']['digest']}": SHUFFLED})
    page.goto(base_url + ADDRESS)
    pick(page, "gunluk_satis.csv", (ROOT / "tests/core/files/gunluk_satis.csv").read_bytes())
    shows(page, "Bu bölmeyi atölye seçti. Etiket, 'Tarih' sırasıyla değişiyor")
    expect(page.get_by_label("Zamanı gösteren sütun")).to_have_value("Tarih")
    page.get_by_text("başka ayarlarıyla yaptığınız 1 deneme").click()
    expect(page.locator("#workshop-attempts caption")).to_contain_text("bölme: rastgele")

    page.get_by_label("Satırlar birbirine bağlı mı?").select_option("rastgele")
    says(page, "Tablo hazır")
    expect(rows(page, "Denemeler").first).to_contain_text("kazanç")
    press(page, "Kutuya al: 1. deneme")
    page.get_by_role("button", name="Ölç", exact=True).click()
    expect(rows(page, "Denemeler").first).to_contain_text("ileriye doğru", timeout=PATIENCE)
    expect(rows(page, "Denemeler")).to_have_count(1)
    accessible(page)
    press(page, "Tabloyu hep böyle böl")
    expect(page.get_by_label("Zamanı gösteren sütun")).to_have_value("Tarih", timeout=PATIENCE)
