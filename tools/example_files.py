"""The invented churn files of book/uctan_uca.md: `python -m tools.example_files` rewrites them."""

from math import exp
from random import Random

from tools.console import ROOT

FOLDER = ROOT / "book" / "ornek"
HEADER = ["musteri_no", "ay", "fatura", "cagri", "paket", "kanal", "ayrildi"]
PLANS = {"aylık": 0.7, "yıllık": -0.2, "iki yıllık": -0.9}  # each one's share of the log-odds


def _pick(rng: Random, values: list[str]) -> str:
    return values[int(rng.random() * len(values))]  # random() alone is the same in every Python


def _customer(rng: Random, number: int) -> list[str]:
    """The plan, the bill and how often a customer calls enter the label; the channel does not."""
    months = 1 + int(rng.random() * 60)
    calls_a_month = 0.05 * exp(3 * rng.random())
    calls = sum(rng.random() < calls_a_month for _ in range(months))
    bill, plan = 150 + 600 * rng.random(), _pick(rng, list(PLANS))
    channel = _pick(rng, ["web", "web", "şube", "şube", "bayi", ""])
    odds = exp(-3 + 3.2 * calls_a_month + 0.0015 * bill + PLANS[plan])
    left = "Evet" if rng.random() < odds / (1 + odds) else "Hayır"
    written = "" if rng.random() < 0.06 else f"{bill:.2f}".replace(".", ",")
    return [str(number), str(months), written, str(calls), plan, channel, left]


def contents() -> dict[str, bytes]:
    """As Turkish Excel saves "CSV UTF-8". The second file has no label."""
    rng = Random(20260218)
    rows = [_customer(rng, 100_001 + i) for i in range(2200)]
    files = {
        "musteriler.csv": [HEADER, *rows[:2000]],
        "yeni_musteriler.csv": [row[:-1] for row in [HEADER, *rows[2000:]]],
    }
    return {
        name: "".join(";".join(row) + "\n" for row in lines).encode("utf-8-sig")
        for name, lines in files.items()
    }


if __name__ == "__main__":
    for name, content in contents().items():
        (FOLDER / name).write_bytes(content)
