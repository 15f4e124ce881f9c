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
    written = {"attempts": [attempt(source, RATIO)], "scorings": [scoring(source, [RATIO])]}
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
    choose_file(work, file_with(records=record(attempts=attempts)))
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
