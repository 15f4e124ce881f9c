"""The report, as one HTML file with no script and no outside request. It quotes no row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from uretme_core import Tablo
from uretme_core.okuma.okuma_kararlari import EtiketKarari, SutunKarari, okunusu
from uretme_core.okuma.sutun_turu import TURLER

from . import recipe
from .study import Attempt, Scoring, Study
from .table import Loaded, Setup, reading
from .wording import attempt_words, looks, number, numbered, scoring_words, setting

HEAD = """<!doctype html>
<html lang="tr">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; background: Canvas; color: CanvasText }
:root { font: 1rem/1.55 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.7rem; line-height: 1.25 }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #8886 }
h3, h4 { margin: 1.6rem 0 .4rem; break-after: avoid }
pre { margin: .5rem 0; padding: .6rem .8rem; background: #8882; white-space: pre-wrap }
.scroll { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
caption { text-align: left; font-weight: bold }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #8886 }
.figures td:nth-child(2) { min-width: 7rem; overflow-wrap: anywhere; font-family: monospace }
.figures :is(th, td) { padding-inline: .35rem }
@media screen and (width < 48rem) { .figures { display: none } } /* each attempt follows in full */
.warning { padding: .3rem .8rem; border-left: 4px solid #c77700; background: #c777001a }
@media print { table { font-size: .7rem } }
</style>"""
STEPS = {
    "doldur": "Eksik sayılar ortancayla doldurulur.",
    "olcekle": "Sayılar standartlaştırılır; bu yüzden karar birime bağlı değildir.",
    "gosterge": "Şu sütunlara one-hot kodlama uygulanır: {}.",
    "hedef_kodla": "Şu sütunlar hedef kodlamasıyla sayıya çevrilir: {}.",
}
READING = (
    "Katkı, öznitelik eklenince puanın çapraz doğrulamada ortalama ne kadar değiştiğidir. Aralığın "
    "tamamı sıfırın iyi yanındaysa karar kazanç, kötü yanındaysa kayıptır. Belirsiz, katkı yok "
    "demek değildir: eldeki satırlar karar vermeye yetmemiştir. Önemsiz bir katkı, puanın binde "
    "birinden küçüktür; geçersiz bir ölçüm yanlış kurulmuştur. Her özniteliğin yanında, hiçbir "
    "bilgi taşımayan bir gürültü sütunu da ölçüldü. Aralıklar deneme sayısına göre düzeltilmedi; "
    "denemeler çoğaldıkça en iyisinin katkısı yalnızca şansla da büyür."
)
SMALLER = "Hata ölçütlerinde küçük değer iyidir; eksi bir katkı, hatanın azaldığını gösterir."
OTHER = "Aynı tablo, başka ayarlarla da ölçüldü. Bu puanlar yukarıdakilerle karşılaştırılamaz."
LEAK = " (sızıntı kuşkusu)"
LEAK_ELSEWHERE = (
    "Başka bir denemede, bu öznitelik ya da okuduğu bir öznitelik sızıntı uyarısı aldı."
)


def write(parts: Sequence[tuple[Study, Loaded]], content: str | None, today: str) -> str:
    """The setup in hand comes first."""
    studies, title = [study for study, _ in parts], f"Öznitelik raporu: {parts[0][1].title}"
    body = [
        _tag("h1", title),
        _tag("p", f"{today} tarihinde Öznitelik Atölyesi'nde hazırlandı."),
        *_summary(studies),
    ]
    for count, (study, loaded) in enumerate(parts, start=1):
        heading, under = ("h2", "h3") if count == 1 else ("h3", "h4")
        if count > 1:
            body += [_tag("h2", f"Başka ayarlarla ({count})"), _tag("p", OTHER)]
        body += _results(study, loaded, numbered(study, studies), heading, under)
        body += [_tag(heading, "Tablo nasıl okundu?"), *_reading(study["setup"], loaded, content)]
        body += [_tag(heading, "Tablo nasıl bölündü?"), *_splitting(loaded)]
    return "\n".join([HEAD, _tag("title", title), "<main>", *body, "</main>", "</html>\n"])


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _code(text: str) -> str:
    return f"<pre>{_tag('code', text)}</pre>"


def _items(lines: Iterable[str]) -> str:
    return f"<ul>{''.join(_tag('li', line) for line in lines)}</ul>"


def _warnings(warnings: Iterable[str]) -> list[str]:
    return [f'<p class="warning"><b>Uyarı:</b> {escape(warning)}</p>' for warning in warnings]


def _table(table: Tablo, kind: str = "") -> str:
    return f'<div class="scroll {kind}" tabindex="0">{table.html()}</div>'


def _summary(studies: Sequence[Study]) -> Iterator[str]:
    study = studies[0]
    attempts = [attempt for each in studies for attempt in each["attempts"]]
    verdicts = Counter(attempt["gain"]["verdict"] for attempt in attempts)
    lucky = sum(attempt["noise"]["verdict"] == "kazanç" for attempt in attempts)
    lines = ["Henüz hiçbir öznitelik denenmedi."]
    if attempts:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        where = f"{len(studies)} ayrı ayarla toplam " * (len(studies) > 1)
        lines = [
            f"{where}{len(attempts)} deneme yapıldı: {counts}.",
            f"Gürültü sütununun kazanç çıktığı deneme: {lucky}.",
        ]
    if warned := sum(bool(attempt["warnings"]) for attempt in attempts):
        leaks = sum(_suspect(each, attempt) for each in studies for attempt in each["attempts"])
        lines.append(f"Uyarısı olan deneme: {warned}; sızıntı kuşkusu taşıyan: {leaks}.")
    yield _tag("h2", "Özet")
    yield _items([*lines, f"Kabul edilen öznitelik: {len(study['accepted'])}.", looks(studies)])


def _results(
    study: Study, loaded: Loaded, scorings: list[tuple[int, Scoring]], heading: str, under: str
) -> Iterator[str]:
    if study["accepted"]:
        yield _tag(heading, "Kabul edilen öznitelikler")
        yield from _accepted(study, loaded, under)
    if scorings:
        yield _tag(heading, "Sınama kümesindeki puanlar")
    for count, scoring in scorings:
        yield _tag(under, f"{count}. puanlama{LEAK * scoring['leak']}")
        yield from _scoring(study, scoring)
    if attempts := study["attempts"]:
        yield _tag(heading, "Bütün denemeler")
        yield _tag("p", READING)
        if any(attempt["smaller_is_better"] for attempt in attempts):
            yield _tag("p", SMALLER)
        yield _table(_overview(study), "figures")
    for count, attempt in enumerate(attempts, start=1):
        yield _tag(under, f"{count}. deneme: {_verdict(study, attempt)}")
        yield from _attempt(study, attempt)


def _names(study: Study) -> dict[str, str]:
    return {feature["code"]: feature["name"] for feature in study.get("features", ())}


def _suspect(study: Study, attempt: Attempt) -> bool:
    """As on the page, a leak that one model found marks the feature and whatever reads it."""
    names, codes = _names(study), [attempt["code"]]
    for reader in codes:
        codes += [other for other in recipe.reads(names, reader) if other not in codes]
    tried = (other for other in study["attempts"] if other["code"] in codes)
    return any(other["leak"] and {*other["base"]} <= {*attempt["base"]} for other in tried)


def _verdict(study: Study, attempt: Attempt) -> str:
    verdict: str = attempt["gain"]["verdict"]
    return verdict + LEAK * _suspect(study, attempt)


def _accepted_number(study: Study, code: str) -> int:
    """Of the attempt with which the code was accepted; 0 if the study doesn't say."""
    places = (f.get("attempt", -1) for f in study.get("features", ()) if f["code"] == code)
    return int(next(places, -1)) + 1


def _accepted(study: Study, loaded: Loaded, heading: str) -> Iterator[str]:
    for code, name in zip(study["accepted"], recipe.column_names(loaded, study["accepted"])):
        yield _tag(heading, name)
        yield _code(code)
        tried = [(n, a) for n, a in enumerate(study["attempts"], start=1) if a["code"] == code]
        marks = {_accepted_number(study, code): " Kabul edilen deneme budur."}
        yield _items(
            f"{n}. deneme ({setting(a)}): {_verdict(study, a)}.{marks.get(n, '')}" for n, a in tried
        )
        yield from _warnings(dict.fromkeys(w for _, a in tried for w in a["warnings"]))


def _overview(study: Study) -> Tablo:
    heads = ["deneme", "kod", "model, ölçüt", "katkı", "%95 aralık", "gürültü", "karar", "uyarı"]
    rows = []
    for count, attempt in enumerate(study["attempts"], start=1):
        gain, code = attempt["gain"], " ".join(attempt["code"].split())
        figures = (gain["mean"], gain["interval"], attempt["noise"]["mean"])
        rows.append(
            [
                *(count, code if len(code) <= 60 else f"{code[:59]}…", setting(attempt)),
                *(number(figure, attempt["baseline"], "+") for figure in figures),
                *(_verdict(study, attempt), len(attempt["warnings"])),
            ]
        )
    return Tablo(heads, rows)


def _attempt(study: Study, attempt: Attempt) -> Iterator[str]:
    yield _code(attempt["code"])
    yield _tag("p", f"{setting(attempt)}: {attempt_words(attempt)}")
    if remark := attempt.get("remark"):
        yield _tag("p", remark)
    if split := attempt.get("split"):
        yield _tag("p", f"Bölme: {split}.")
    yield from _warnings(attempt["warnings"])
    if _suspect(study, attempt) and not attempt["leak"]:
        yield from _warnings([LEAK_ELSEWHERE])
    if attempt["base"]:
        yield from _features(study, attempt["base"], "Üstüne ölçüldüğü öznitelikler")


def _features(study: Study, codes: Sequence[str], words: str) -> Iterator[str]:
    """Each by its name and the attempt that was accepted, or else by all that tried it."""
    names, tried = _names(study), [attempt["code"] for attempt in study["attempts"]]

    def place(code: str) -> str:
        every = "/".join(f"{n}." for n, other in enumerate(tried, start=1) if other == code)
        chosen = _accepted_number(study, code)
        return f"{f'{chosen}.' if chosen else every} denemedeki {names.get(code, '')}".strip()

    places = ", ".join(place(code) for code in codes if code in tried)
    yield _tag("p", f"{words}: {places}{'.' * bool(places)}")
    yield from (_code(code) for code in codes if code not in tried)


def _scoring(study: Study, scoring: Scoring) -> Iterator[str]:
    yield _tag("p", f"{setting(scoring)}: {scoring_words(scoring)}")
    yield from _warnings(scoring["warnings"])
    if scoring["features"]:
        yield from _features(study, scoring["features"], "Modeldeki öznitelikler")
    else:
        yield _tag("p", "Modele hiçbir öznitelik eklenmemişti.")


def _reading(setup: Setup, loaded: Loaded, content: str | None) -> Iterator[str]:
    veri, file = loaded.veri, reading(setup, content) if content else None
    read = file.okunus() if file else okunusu(veri)
    label = "bir sayıdır"
    if veri.hedef == "sinif":
        ones = f" (“{read.etiket.pozitif}”)" if isinstance(read.etiket, EtiketKarari) else ""
        label = f"{sum(veri.etiketler)} satırda 1{ones}, öbürlerinde 0 değerini alır"
    lines = [f"{len(veri)} satır okundu. Etiket “{veri.etiket}” sütunudur; {label}."]
    if file:
        lines.append(f"Dosya: {setup['name']} ({file.nasil}). SHA-256 özeti: {setup['digest']}.")
    yield from (_tag("p", line) for line in [*lines, loaded.credit] if line)
    yield from _warnings(loaded.warnings)
    roles = dict.fromkeys(loaded.numbers, "sayı") | dict.fromkeys(loaded.categories, "kategori")
    rows = [
        [name, _kind(decision), veri.sutun(name).count(None), roles.get(name, "görmez")]
        for name, decision in read.sutunlar
        if name in veri.alanlar and name != veri.etiket
    ]
    yield _table(Tablo(["sütun", "okunuşu", "eksik", "model nasıl görür"], rows))
    yield _tag("p", "Aynı tabloyu Python'da şu kod verir:")
    yield _code(loaded.source.strip())


def _kind(decision: SutunKarari) -> str:
    mark = {",": "ondalık virgüllü", ".": "ondalık noktalı"}.get(decision.ondalik)
    words = [TURLER.get(decision.tur, "başka"), mark, decision.ay_once and "ay önce"]
    return ", ".join(word for word in words if word)


def _splitting(loaded: Loaded) -> Iterator[str]:
    rule, folds = loaded.rule, recipe.folds(loaded)
    how = "Satırlar rastgele bölündü."
    repeats = len(folds.get("tekrarlar", ()))
    checked = f"{folds['kat']} katlı çapraz doğrulamayla, {repeats} tekrarla"
    together = f"“{rule.get('grup')}” değeri aynı olan satırlar hep aynı kümede kaldı."
    if "grup" in rule:
        how = together
    if "zaman" in rule:
        how = f"Satırlar “{rule['zaman']}” sırasıyla bölündü; en yeniler sınamaya ayrıldı."
        how += f" {together}" * ("grup" in rule)
        checked = f"her biri kendi geçmişiyle eğitilen en çok {folds['kat']} dönemde"
    yield _tag(
        "p",
        f"{how} Sınama kümesinde {len(recipe.split(loaded).sinama)} satır var. Denemeler onlara "
        f"dokunmadan, {len(recipe.choosing_rows(loaded))} satırda, {checked} ölçüldü. Şu adımlar "
        "her katta yalnızca eğitim satırlarından öğrenir:",
    )
    yield _items(STEPS[step].format(", ".join(names)) for step, names in recipe.preparation(loaded))
