"""The benchmark has counted every summary's verdicts, and its rerun really moves the splits."""

import ast

import pytest

from benchmarks.recurrence import needed, number, recorded, rerun
from tools.console import ROOT
from tools.notebooks import lessons


@pytest.mark.parametrize("py", lessons(ROOT), ids=lambda py: py.stem)
def test_each_verdict_is_listed_and_recurs(py):
    counts = {verdict: count for lesson, verdict, count in recorded() if lesson == number(py)}
    [verdicts] = [
        node.value
        for node in ast.parse(needed(py)[-1]).body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "KARARLAR"
    ]
    assert list(counts) == [key.value for key in verdicts.keys]
    assert min(map(int, counts.values())) >= 9


@pytest.mark.parametrize(
    ("value", "moves"),
    [
        ("aboneler().etiketler", False),
        ("bol(veri).egitim.etiketler", False),
        ("bol(veri, tekrar=1).egitim.etiketler", True),
        ("gercek.yolcular()[0]['yolcu']", True),
        ("taze_tablolar(1)[0].etiketler", True),
        ("capraz_dogrula(veri, aday, taban=aday['a'], olcut=dogruluk)['a'].once", True),
        ("karsilastir(veri, aday, kume='sinama', tekrarlar=range(1, 6))['a'].once", True),
    ],
)
def test_a_rerun_moves_all_but_the_courses_own_table_and_split(value, moves):
    setup = "from uretme_core import *\nfrom uretme_core import gercek\n"
    setup += "veri, aday = aboneler()[:100], {'a': [cogunluk()]}"
    own = {}
    exec(f"{setup}\nvalue = {value}", own)
    verdict = f"KARARLAR = {{'same': {value} == {own['value']!r}}}\nassert False"
    assert rerun([setup, verdict], 0) == {"same": True}
    assert rerun([setup, verdict], 1) == {"same": not moves}
