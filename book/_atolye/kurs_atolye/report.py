"""The workshop's sentences, tables and chart data. The core's Tablo writes every number."""

from collections.abc import Sequence
from math import ceil, floor, isfinite
from typing import Any, TypedDict

from uretme_core import Karsilastirma, Katki, Olcum, Tablo, mcnemar

FEATURE, NOISE = "özniteliğiniz", "gürültü"
SIGNED = "+.4f"
MEANINGS = {
    "kazanç": "Aralığın tamamı sıfırın üstünde: öznitelik bu tabloda bu modele yarıyor. Tahmin "
    "anında bilinmeyen bir şeyi kullanmadığından emin olun; ölçüm bunu denetleyemez.",
    "kayıp": "Aralığın tamamı sıfırın altında: öznitelik bu tabloda bu modele zarar veriyor.",
    "belirsiz": "Aralık sıfırı içeriyor. Bu, “etkisi yok” demek değildir: eldeki satırlar, "
    "katkının artı mı eksi mi olduğunu söylemeye yetmiyor.",
    "fark yok": "Puan hiçbir bölmede değişmedi. Sütun sabit olabilir, modelin zaten bildiği "
    "bir şeyi yineliyor olabilir ya da model onu hiç kullanmamış olabilir.",
}
NO_SPREAD = (
    "Bütün bölmelerde aynı fark çıktı. Farkın ne kadar oynadığı görülemediği için bir aralık "
    "hesaplanamadı ve karar verilmedi."
)


class Attempt(TypedDict):
    code: str
    gain: float  # on the first split's validation set
    mean: float  # over the re-splits
    interval: list[float]
    verdict: str
    noise_gain: float
    noise_mean: float


def _signed(value: object) -> str:
    return Tablo.yaz(value, SIGNED)


def _html(heads: list[str], rows: Sequence[Sequence[Any]], title: str, signed: list[str]) -> str:
    return Tablo(heads, rows, baslik=title, bicim=dict.fromkeys(signed, SIGNED)).html()


def interval(gain: Katki) -> list[float]:
    """Empty if every difference is the same: the core then gives no finite interval."""
    return list(filter(isfinite, gain.aralik))


def verdict(gain: Katki) -> dict[str, str]:
    if not interval(gain):
        return {"word": gain.karar, "text": NO_SPREAD}
    numbers = (
        f"{len(gain.once)} yeniden bölmede ortalama katkı {_signed(gain.ortalama)}, "
        f"%95 aralık {_signed(gain.aralik)}."
    )
    return {"word": gain.karar, "text": f"{numbers} {MEANINGS[gain.karar]}"}


def validation(before: Olcum, after: Olcum, control: Olcum, unit: str) -> dict[str, str]:
    own, noise = mcnemar(before, after), mcnemar(before, control)
    rows = [
        [name, o.ayrilmis - before.ayrilmis, m.kazanilan - m.kaybedilen, m.p]
        for name, o, m in ((FEATURE, after, own), (NOISE, control, noise))
    ]
    net = f"net {unit}"
    table = Tablo(
        ["sütun", "katkı", net, "p"],
        rows,
        baslik="Doğrulama kümesindeki katkı",
        bicim={"katkı": SIGNED, net: "+d"},
    )
    text = (
        f"Puan öznitelik yokken {Tablo.yaz(before.ayrilmis)}, varken {Tablo.yaz(after.ayrilmis)}. "
        f"Kümedeki {len(before.etiketler)} {unit} içinde {own.kazanilan} tanesinin tahmini "
        f"düzeldi, {own.kaybedilen} tanesininki bozuldu. Tablodaki p, sütunun doğruluğa "
        "etkisi olmasaydı bu iki sayının en az bu kadar ayrışma olasılığıdır. Bu sayım ve p, "
        "hangi ölçütü seçerseniz seçin doğru ve yanlış tahminlere dayanır."
    )
    return {"text": text, "table": table.html()}


def resplits(spread: Karsilastirma) -> str:
    rows = [
        [
            name,
            k.ortalama,
            tuple(interval(k)) or None,
            f"{k.artan} / {k.ayni} / {k.azalan}",
            k.karar,
        ]
        for name, k in spread.items()
    ]
    heads = ["sütun", "ortalama", "%95 aralık", "artan / aynı / azalan", "karar"]
    return _html(heads, rows, "Yeniden bölmelerdeki katkı", heads[1:3])


def values(spread: Karsilastirma) -> str:
    columns = zip(*(k.katkilar for k in spread.values()))
    rows = [[number, *gains] for number, gains in enumerate(columns, start=1)]
    return _html(["bölme", *spread], rows, "Bölme bölme katkılar", list(spread))


def chart(spread: Karsilastirma) -> dict[str, Any]:
    """Round ticks that cover zero and every mark, few enough for a phone."""
    marks = [0.0, *(x for k in spread.values() for x in (*k.katkilar, *interval(k)))]
    step = next(s for s in (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1) if max(marks) - min(marks) <= 5 * s)
    first, last = floor(min(marks) / step), ceil(max(marks) / step)
    ticks = [i * step for i in (range(first, last + 1) if first < last else (-1, 0, 1))]
    return {
        "ticks": [{"value": x, "label": Tablo.yaz(x, "+.2f") if x else "0"} for x in ticks],
        "series": [
            {"name": name, "values": k.katkilar, "mean": k.ortalama, "interval": interval(k)}
            for name, k in spread.items()
        ],
        "description": "Yeniden bölmelerdeki katkıların dağılımı. "
        + " ".join(
            f"{name.capitalize()}: en düşük {_signed(min(k.katkilar))}, "
            f"ortalama {_signed(k.ortalama)}, en yüksek {_signed(max(k.katkilar))}."
            for name, k in spread.items()
        ),
    }


def history(attempts: Sequence[Attempt]) -> dict[str, Any]:
    """The list of attempts, and the best of them beside the best of as many noise columns."""
    numbered = list(enumerate(attempts, start=1))
    i, own = max(numbered, key=lambda pair: round(pair[1]["gain"], 12))
    j, noise = max(numbered, key=lambda pair: round(pair[1]["noise_gain"], 12))
    rows = [
        [FEATURE, i, own["gain"], own["mean"]],
        [NOISE, j, noise["noise_gain"], noise["noise_mean"]],
    ]
    heads = ["sütun", "deneme", "doğrulama", "yeniden bölmeler"]
    lead = round(own["gain"] - noise["noise_gain"], 12) > 0
    return {
        "lines": [
            f"Doğrulamada {_signed(a['gain'])} (gürültü {_signed(a['noise_gain'])}). Yeniden "
            f"bölmelerde {_signed(a['mean'])} {_signed(a['interval'] or None)}: {a['verdict']}."
            for a in attempts
        ],
        "best": _html(heads, rows, "Doğrulama kümesinde en iyi çıkanlar", heads[2:]),
        "reminder": f"Bu model ve ölçütle {len(attempts)} öznitelik, bir o kadar da gürültü sütunu "
        "denendi. Doğrulama kümesinde "
        + (
            "en iyi özniteliğiniz en iyi gürültüyü geçiyor, ama bu tek başına kanıt değildir. "
            if lead
            else "en iyi özniteliğiniz, hiçbir bilgi taşımayan en iyi gürültüyü geçemiyor. "
        )
        + "Denemeler çoğaldıkça en iyisinin katkısı yalnızca şansla da büyür.",
    }
