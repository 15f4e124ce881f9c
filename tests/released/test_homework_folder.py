"""odev_v1 is a version 1 folder, graded once, with every twentieth row of one assignment."""

import shutil
from pathlib import Path

import pandas as pd

from tools.homework.grade import grade


def test_a_version_1_folder_is_graded_as_it_was(tmp_path):
    root = shutil.copytree(Path(__file__).parent / "odev_v1", tmp_path / "odev")
    [line] = pd.read_excel(grade(root) / "notlar.xlsx", dtype=object).fillna("").to_dict("records")
    assert (line["numara"], line["iddianın durumu"], line["açıklama"]) == ("0024001", "dürüst", "")
    assert line["en büyük katkıya oranı"] == 0.99 and line["gizli kural"].startswith(
        "fosfor ile bor"
    )
