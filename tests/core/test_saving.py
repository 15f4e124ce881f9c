"""`kaydet` loses nothing: not the old file, and not a value on the way back through `oku`."""

import os
import random
import stat
from datetime import UTC, date, datetime, timedelta, timezone
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from uretme_core import Tablo, Veri, oku, satirlari_oku

RELEASED = Path(__file__).parents[1] / "released"
WORDS = [
    *("", " ", "NA", "-", " - ", "?", "bilinmiyor", "#SAYI/0!", "inf", "Toplam", "Kaynak: x", "y"),
    *("06", "123", "1.250", "5 TL", "%5", "=A1", "'", "'5", "''5", "1" * 16, "25.12.2024", "sep=,"),
    *("<html>", "s\u0327", "\ufeff", "DOĞRU", "Oca.24", "1e5", "\0"),
]
KINDS = [
    lambda r: r.choice(
        [r.randint(-9, 9), 20240101 + r.randrange(28), r.randint(-(10**20), 10**20)]
    ),
    lambda r: r.randint(1000, 9999) / 1000,
    lambda r: r.choice([r.gauss(0, 1) * 10 ** r.randint(-30, 30), 1.2024, 45292.0, float("-inf")]),
    lambda r: date(1, 1, 1) + timedelta(r.randrange(800_000)),
    lambda r: datetime(2024, 1, r.randint(1, 12)),
    lambda r: datetime.fromtimestamp(
        r.uniform(0, 2e9), timezone(timedelta(hours=r.randint(-3, 3)))
    ),
    lambda r: r.choice(WORDS),
    lambda r: "".join(r.choices(" \t\r\n;,\"'aş1=", k=r.randint(1, 5))),
    lambda r: None,
]


def random_rows(rng):
    names = rng.sample([word for word in WORDS if word not in ("", "y")], rng.randint(1, 4))
    columns = {name: rng.choices(KINDS, k=rng.choice([1, 1, 2])) for name in names}
    count = rng.choice([2, 3, 12])
    return [{name: rng.choice(kinds)(rng) for name, kinds in columns.items()} for _ in range(count)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(10))
def test_whatever_was_saved_reads_back(tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "t.csv"
    for _ in range(50):
        rows = random_rows(rng)
        Tablo(list(rows[0]), [row.values() for row in rows]).kaydet(path)
        assert repr(satirlari_oku(path)) == repr(rows)
        table = Veri([row | {"y": i % 2} for i, row in enumerate(rows)], sutunlar=[], etiket="y")
        table.kaydet(path)
        assert oku(path, etiket="y").satirlar() == table.satirlar()
        assert oku(path, gibi=table).satirlar() == table.satirlar()


def test_rows_like_totals_and_numeric_labels_read_back(tmp_path):
    rows = [{"il": name, "y": y} for name, y in [("il", 1.125), ("b", 2.375), ("Toplam", 3.5)]]
    Veri(rows, sutunlar=[], etiket="y", hedef="sayi").kaydet(tmp_path / "t.csv")
    assert oku(tmp_path / "t.csv", etiket="y", hedef="sayi").satirlar() == rows


@pytest.mark.filterwarnings("ignore:.*1 sayıldı")
@pytest.mark.parametrize(("labels", "positive"), [("100", 0), ("abc", "a"), ("EHH", None)])
def test_saved_labels_are_not_translated_twice(tmp_path, labels, positive):
    (path := tmp_path / "t.csv").write_text("x;y\n" + "".join(f"7;{y}\n" for y in labels))
    table = oku(path, etiket="y", pozitif=positive)
    table.kaydet(path)
    assert oku(path, gibi=table).etiketler == table.etiketler
    path.write_text("x;y\n7;p\n7;q\n")
    with pytest.raises(ValueError, match="onlardan biri değil"):
        oku(path, gibi=table)


def test_the_values_of_numpy_and_pandas(tmp_path):
    row = [np.int64(3), np.float32(0.5), np.True_, pd.NA, pd.NaT, pd.Timestamp("2024-01-02 03:04")]
    Tablo(list("abcdef"), [row]).kaydet(path := tmp_path / "t.csv")
    assert [*satirlari_oku(path)[0].values()] == [3, 0.5, 1, None, None, datetime(2024, 1, 2, 3, 4)]


def test_a_saved_file_that_was_edited_is_read_like_any_other(tmp_path):
    Tablo(["il", "x"], [["Van", 1], ["Muş", 2]]).kaydet(path := tmp_path / "t.csv")
    saved = path.read_bytes()
    path.write_bytes(saved.replace(b";2", b";NA"))
    assert [row["x"] for row in satirlari_oku(path)] == [1, None]
    path.write_bytes(saved + b"Toplam;3\n")
    with pytest.warns(UserWarning, match="toplamı"):
        assert len(satirlari_oku(path)) == 2


@pytest.mark.filterwarnings("error")
def test_a_file_saved_by_the_first_format_opens():
    table = oku(RELEASED / "kaydet_v1.csv", etiket="y")
    assert {name: table.sutun(name) for name in table.alanlar} == {
        "no": ("00417", "123", "7"),
        "=ad": ("=A1", "5 Mart", "-x"),
        "il": ("Iğdır", "Muş", "Van"),
        "not": ('a;"b"\nç', None, "düz"),
        "tutar": (1250.5, None, 1e-05),
        "oran": (0.125, 2.375, 1.5),
        "adet": (350, -3, 0),
        "gun": (date(2024, 1, 1), date(2024, 1, 2), date(2024, 1, 3)),
        "an": (datetime(2024, 1, 2, 3, 4, 5), datetime(2024, 2, 2), None),
        "uye": ("evet", "hayır", "evet"),
        "y": (1, 0, 0),
    }


def test_a_file_saved_by_the_second_format_opens():
    assert [tuple(row.values()) for row in satirlari_oku(RELEASED / "kaydet_v2.csv")] == [
        ("NA", 1.125, 10**15, "1" * 16, datetime(2024, 1, 2)),
        ("", 2.375, 20240101, "'5", None),
        ("Toplam", 3.5, None, 7, datetime(2024, 1, 2, 3, 4, 5, 6, UTC)),
    ]


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    resource = pytest.importorskip("resource")
    (path := tmp_path / "t.csv").write_bytes(old := b"eski\n" * 5000)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        with pytest.raises(OSError, match="hiçbir şey değiştirilmedi"):
            Tablo(["x"], [[10**9]] * 5000).kaydet(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (old, [path])


@pytest.mark.skipif(os.name == "nt", reason="modes and links are POSIX's")
def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    (path := tmp_path / "t.csv").touch(0o600)
    (link := tmp_path / "bag.csv").symlink_to(path)
    Tablo(["x"], [[1]]).kaydet(link)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)
    assert satirlari_oku(path) == [{"x": 1}]
    with pytest.raises(ValueError, match="bir dosya değil"):
        Tablo(["x"], [[1]]).kaydet(tmp_path)
