"""The sentences that the report and the notebook share. They hold none of the reader's text."""

from collections.abc import Sequence

from uretme_core import Tablo

from . import recipe
from .study import Attempt, Gain, Scoring, Study


def number(value: object, baseline: float, sign: str = "") -> str:
    """With as many digits as the core's tables give a score of this size."""
    size = abs(baseline)
    digits = ".0f" if size >= 10_000 else ".2f" if size >= 100 else ".4f"
    return Tablo.yaz(value, sign + (".3g" if 0 < size < 0.01 else digits))


def setting(result: Attempt | Scoring) -> str:
    """Refuses a name that is not the core's: stored work may come from somebody's file."""
    if result["model"] not in recipe.MODELS or result["metric"] not in recipe.METRICS:
        raise ValueError("Saklanan çalışmada, sitenin tanımadığı bir model ya da ölçüt geçiyor.")
    return f"{recipe.MODELS[result['model']]}, {recipe.METRICS[result['metric']]}"


def gain_words(gain: Gain, baseline: float) -> str:
    interval = gain["interval"] and f"%95 aralık {number(gain['interval'], baseline, '+')}"
    return f"{number(gain['mean'], baseline, '+')}, {interval or 'aralık hesaplanamadı'}"


def attempt_words(attempt: Attempt) -> str:
    baseline, gain, noise = attempt["baseline"], attempt["gain"], attempt["noise"]
    return (
        f"karar öncesi çizgi {number(baseline, baseline)}; özniteliğin katkısı "
        f"{gain_words(gain, baseline)} ({gain['verdict']}); gürültünün katkısı "
        f"{gain_words(noise, baseline)} ({noise['verdict']})."
    )


def scoring_words(scoring: Scoring) -> str:
    baseline = scoring["baseline"]
    without = f" Kabul edilen öznitelikler olmadan {number(baseline, baseline)}."
    return (
        f"{scoring['rows']} sınama satırında {number(scoring['score'], baseline)}, %95 aralık "
        f"{number(scoring['interval'], baseline)}.{without * bool(scoring['features'])}"
    )


def looks(studies: Sequence[Study]) -> str:
    """How often the test rows were scored, in all the setups of a table."""
    count = sum(len(study["scorings"]) for study in studies)
    if not count:
        return "Sınama kümesi hiç puanlanmadı."
    if count == 1:
        return "Sınama kümesi 1 kez puanlandı."
    elsewhere = count - len(studies[0]["scorings"])
    return (
        f"Sınama kümesi {count} kez puanlandı"
        + f" ({elsewhere} kez başka ayarlarla)" * bool(elsewhere)
        + ". Önceki puanlara bakılarak seçim yapıldıysa sonrakiler olduğundan iyi görünür."
    )


def numbered(study: Study, studies: Sequence[Study]) -> list[tuple[int, Scoring]]:
    """Its scorings, numbered as on the page: by time, among those of all the table's setups."""
    every = [(scoring, each is study) for each in studies for scoring in each["scorings"]]
    every.sort(key=lambda pair: pair[0]["time"])
    return [(count, scoring) for count, (scoring, own) in enumerate(every, start=1) if own]
