"""The six features of lesson 3.1, written apart from the lesson."""

from collections import defaultdict
from statistics import median_high

from uretme_core import oznitelik


def medians(train):
    by_region = defaultdict(list)
    for region, use in zip(train.sutun("bolge_ad"), train.sutun("ort_tuketim")):
        by_region[region].append(use)
    overall = median_high(train.sutun("ort_tuketim"))
    return {region: median_high(uses) for region, uses in by_region.items()}, overall


def above_median(row, learned):
    return int(row["ort_tuketim"] > learned[0].get(row["bolge_ad"], learned[1]))


SIX = {
    step.ad: step
    for step in [
        oznitelik("kisi_basi", lambda r: round(r["ort_tuketim"] / r["hane"], 3)),
        oznitelik("son_ilk_fark", lambda r: round(r["okuma"][-1] - r["okuma"][0], 2)),
        oznitelik("bolge_ustu", above_median, ogren=medians),
        oznitelik("esik_25", lambda r: int(r["ort_tuketim"] > 25)),
        oznitelik("hane_memnuniyet", lambda r: r["hane"] * r["memnuniyet"]),
        oznitelik("esik_40", lambda r: int(r["ort_tuketim"] > 40)),
    ]
}
