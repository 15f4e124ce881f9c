import shutil

import pytest

from tools.homework.folder import Folder
from tools.homework.prepare import prepare

CLASS = "Öğrenci No;Adı Soyadı\n0024001;Öğrenci Bir\n2024002;=İkinci+<b>Öğrenci\n"


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    place = tmp_path_factory.mktemp("odev")
    (place / "sinif.csv").write_text(CLASS, "cp1254")
    Folder(place / "güz dönemi", secret="test").save()
    prepare(place / "sinif.csv", place / "güz dönemi")
    return Folder.open(place / "güz dönemi")


@pytest.fixture
def folder(made, tmp_path):
    return Folder.open(shutil.copytree(made.root, tmp_path / "kopya"))
