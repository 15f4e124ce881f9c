"""The job's events: what the page says of a table, a measurement and a submission."""

from statistics import fmean
from typing import Literal, TypedDict

from uretme_core import Karsilastirma, Katki, Tablo, Veri

from .rules import FRESH_ROWS, SHOWN_ROWS, SOLVED_PERCENT
from .scoring import CANDIDATE, Score

GAIN = "+.4f"
VERDICTS = {
    "kazanç": "Kendi tablonuzda bu öznitelik kazandırıyor.",
    "kayıp": "Kendi tablonuzda bu öznitelik zarar veriyor.",
    "belirsiz": "Kendi tablonuzda bu özniteliğin katkısı sıfırdan ayırt edilemiyor.",
    "fark yok": "Kendi tablonuzda bu öznitelik puanı hiç değiştirmiyor.",
    "önemsiz": "Kendi tablonuzda bu özniteliğin katkısı, varsa bile, önemsenmeyecek kadar küçük.",
    "geçersiz": "Bu ölçümden bir karar çıkmaz; nedeni tablonun altında yazıyor.",
}


class Rows(TypedDict):
    kind: Literal["rows"]
    html: str  # the first rows, with every field and the label
    text: str  # how many rows there are, and the label's share


class Measured(TypedDict):
    """Cross-validation on the reader's own table."""

    kind: Literal["measured"]
    html: str  # the core's comparison, with its warnings
    text: str  # the verdict as a sentence
    verdict: str  # Katki.karar
    gain: float
    gain_text: str  # "+0,1234"
    interval_text: str
    warnings: list[str]


class Scored(TypedDict):
    """A submission, on fresh rows."""

    kind: Literal["scored"]
    solved: bool
    share: float | None  # of the best possible gain; may be negative; None if there is none to gain
    share_text: str  # "%87", "−%12", or "" with None
    headline: str  # one sentence
    text: list[str]  # paragraphs that explain it
    html: str  # promised, delivered and best possible gain


def rows(table: Veri) -> Rows:
    names = [table.etiket, *(name for name in table.alanlar if name != table.etiket)]
    first = [[row[name] for name in names] for row in table[:SHOWN_ROWS]]
    share = Tablo.yaz(fmean(table.etiketler), ".0%")
    return {
        "kind": "rows",
        "html": Tablo(names, first, bicim=dict.fromkeys(names, ".10g")).html(),
        "text": f"{len(table)} satırın ilk {SHOWN_ROWS} tanesi. Pozitif oranı {share}.",
    }


def measured(comparison: Karsilastirma) -> Measured:
    own = comparison[CANDIDATE]
    return {
        "kind": "measured",
        "html": comparison.tablo().html(),
        "text": VERDICTS[own.karar],
        "verdict": own.karar,
        "gain": own.ortalama,
        "gain_text": Tablo.yaz(own.ortalama, GAIN),
        "interval_text": Tablo.yaz(own.aralik, GAIN),
        "warnings": comparison.uyarilar,
    }


def scored(score: Score, promised: Katki | None) -> Scored:
    """`promised` is None for the answer that nothing helps."""
    share = "" if score.share is None else Tablo.yaz(score.share, ".0%")
    headline, *text = _on_feature(score, promised, share) if promised else _on_nothing(score)
    return {
        "kind": "scored",
        "solved": score.solved,
        "share": score.share,
        "share_text": share,
        "headline": headline,
        "text": text,
        "html": _gains(score, promised).html(),
    }


def _on_nothing(score: Score) -> list[str]:
    if score.solved:
        return [
            "Çözdünüz: bu tabloda bulunacak bir şey yok.",
            "Gerçek olasılıkları bilen biri bile eldeki modelle aşağı yukarı aynı puanı alıyor.",
        ]
    return [
        "Henüz değil: bu tabloda bulunacak bir şey var.",
        "Gerçek olasılıklar eldeki modelden açıkça iyi; aradaki farkı tek bir öznitelik "
        "kapatabilir. Öyküyü yeniden okuyun ya da bir ipucu açın.",
    ]


def _on_feature(score: Score, promised: Katki, share: str) -> list[str]:
    kept = _promise(score, promised)
    if score.share is None:
        return [
            "Henüz değil: bu öznitelik taze satırlarda kayda değer bir şey kazandırmadı.",
            kept,
            "Oran hesaplanmadı, çünkü gerçek olasılıklar da eldeki modelden daha iyi sayılmaz; "
            "bu kadar küçük farklar rastlantıyla çıkar. Bu, tablo hakkında ne söylüyor?",
        ]
    if score.leaks:
        return [
            f"Henüz değil: özniteliğinizde sızıntı var. Oran {share}.",
            kept,
            "Okuduğunuz alanlardan biri, etiket belli olduktan sonra değişmiş; tahmin anında orada "
            "başka bir değer yazıyordu. Böyle bir alana dayanan öznitelik, oranı ne olursa olsun "
            "bulmacayı çözmez.",
        ]
    if score.solved:
        luck = "Taze satırlar da bir örneklemdir; oran bu yüzden yüzde yüzü biraz aşabilir."
        headline = f"Çözdünüz: katkınızın, olabilecek en büyük katkıya oranı {share}."
        return [headline, kept, *[luck] * (score.share > 1)]
    if score.share < 0:
        advice = "Katkı eksi: model taze satırlarda bu öznitelikle, onsuz olduğundan daha kötü."
    elif score.share < 0.2:
        advice = "Aranan bilginin hemen hepsi hâlâ tabloda duruyor."
    else:
        advice = "Aranan bilginin bir bölümünü yakaladınız. Özniteliğiniz neyi dışarıda bırakıyor?"
    return [f"Henüz değil: oran {share}, gereken en az %{SOLVED_PERCENT}.", kept, advice]


def _promise(score: Score, promised: Katki) -> str:
    told = (
        f"Katkı, kendi ölçümünüzde {Tablo.yaz(promised.ortalama, GAIN)}, taze "
        f"satırlarda {Tablo.yaz(score.gain, GAIN)} çıktı."
    )
    lost = promised.karar == "kazanç" and score.gain < promised.ortalama / 2
    if lost and not (score.solved or score.leaks):
        return (
            f"{told} Küçük bir kazanç rastlantıyla da çıkabilir; taze satırlarda o zaman kaybolur."
        )
    return told


def _gains(score: Score, promised: Katki | None) -> Tablo:
    lines = [("Olabilecek en iyisi", score.before, score.before + score.best, score.best)]
    if promised and score.after is not None:
        lines[:0] = [
            ("Kendi ölçümünüz", fmean(promised.once), fmean(promised.sonra), promised.ortalama),
            ("Taze satırlarda", score.before, score.after, score.gain),
        ]
    note = f"Ölçüt AUC. En iyisi, gerçek olasılıkların {FRESH_ROWS} taze satırdaki puanıdır."
    if not score.best:
        note += " Eldeki model rastlantıyla onu da geçtiği için burada modelin puanı yazıyor."
    return Tablo(
        ["ölçüm", "katkı", "önce", "sonra"],
        [(name, gain, before, after) for name, before, after, gain in lines],
        bicim={"katkı": GAIN},
        notlar=[note],
    )
