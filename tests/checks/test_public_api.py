import importlib
import sys

import pytest

from tools.checks import api

SOURCE = """
from dataclasses import dataclass
from pathlib import Path

__all__ = ["Kutu", "olc"]
TOHUM = 1

@dataclass
class Sonuc:
    deger: float

class Kutu:
    def __init__(self):
        self.boy = 1
        self._gizli = 2

    @property
    def en(self) -> int: ...

    def ac(self, yol: Path | None = None): ...

    def doldur(self):
        self.dolu, self._iz = True, 0

    def _ic(self): ...

def olc(kutu, *, tohum=TOHUM) -> Sonuc: ...
"""


def test_api_equals_the_snapshot(require):
    require(api.api_faults(api.SNAPSHOT.read_text(encoding="utf-8"), api.current()))


def test_core_loads_only_the_standard_library(root, require):
    require(api.foreign_imports("uretme_core", root))


def test_finds_a_foreign_import(tmp_path):
    (tmp_path / "ornek.py").write_text("import json, iniconfig\n")
    [fault] = api.foreign_imports("ornek", tmp_path)
    assert "iniconfig" in fault


@pytest.fixture
def faults_after(tmp_path, monkeypatch):
    def describe(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        try:
            return api.describe(importlib.import_module(name)).removeprefix(f"[{name}]")
        finally:
            del sys.modules[name]

    return lambda old, new: api.api_faults(
        describe("once", SOURCE), describe("sonra", SOURCE.replace(old, new))
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Kutu", ', ""),
        ("kutu, *,", "kutu,"),
        ("TOHUM = 1", "TOHUM = 2"),
        ("deger", "sayi"),
        ("self.boy", "self.uzunluk"),
        ("self.dolu", "self.bos"),
        ("@property", ""),
        ("@dataclass", "@dataclass(frozen=True)"),
        ("kutu, *,", "kutu, /, *,"),
        ("None = None", "None"),
        ("-> int", "-> float"),
        ("yol:", "dosya:"),
        ("_ic", "ic"),
    ],
)
def test_finds_a_public_change(faults_after, old, new):
    [fault] = faults_after(old, new)
    assert "python -m tools.checks.api" in fault


@pytest.mark.parametrize(("old", "new"), [("_gizli", "_sakli"), ("_ic", "_dis"), ("...", "pass")])
def test_ignores_a_private_change(faults_after, old, new):
    assert faults_after(old, new) == []
