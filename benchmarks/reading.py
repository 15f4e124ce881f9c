"""Time and peak memory of oku beside pandas: `python -m benchmarks.reading [ROWS ...]`."""

import random
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from statistics import median

import pandas as pd

from uretme_core import oku

ROUNDS = 3
TURKISH = str.maketrans(",.", ".,")


def write(path: Path, rows: int) -> None:
    """Eight columns as Turkish Excel saves them; nearly every id and amount is distinct."""
    rng = random.Random(0)
    lines = ["no;il;posta;tutar;oran;hane;tarih;y"]
    for i in range(rows):
        cells = [
            str(i),
            rng.choice(["İzmir", "Muğla", "Çankırı"]),
            f"{rng.randrange(1000, 82000):05}",
            f"{rng.uniform(0, 50000):,.2f}".translate(TURKISH),
            "" if i % 10 == 0 else f"{rng.random():.4f}".translate(TURKISH),
            str(rng.randint(1, 6)),
            f"{date(2020, 1, 1) + timedelta(rng.randrange(1500)):%d.%m.%Y}",
            rng.choice(["Evet", "Hayır"]),
        ]
        lines.append(";".join(cells))
    path.write_text("\n".join(lines), encoding="utf-8-sig")


def peer(path: Path) -> pd.DataFrame:
    """pandas is told everything that oku works out."""
    frame = pd.read_csv(
        path, sep=";", decimal=",", thousands=".", dtype={"posta": str, "tarih": str}
    )
    return frame.assign(tarih=pd.to_datetime(frame["tarih"], format="%d.%m.%Y"))


def measure(path: Path) -> None:
    jobs: dict[str, Callable[[], object]] = {
        "oku": lambda: oku(path, etiket="y"),
        "pandas": lambda: peer(path),
    }
    if list(oku(path, etiket="y").sutun("tutar")) != peer(path)["tutar"].round(2).tolist():
        raise SystemExit("The two readers disagree.")
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            start = time.process_time()
            job()
            times[name].append(time.process_time() - start)
    for name, job in jobs.items():
        tracemalloc.start()  # does not see the buffers of pandas' C parser
        job()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"  {name}: {median(times[name]) * 1000:.0f} ms, peak {peak / 1e6:.1f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "table.csv")
        for rows in map(int, sys.argv[1:] or ["10000", "100000"]):
            write(path, rows)
            print(f"{rows} rows, {path.stat().st_size / 1e6:.1f} MB")
            measure(path)


if __name__ == "__main__":
    main()
