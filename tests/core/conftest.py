import pytest

from uretme_core import aboneler, bol


@pytest.fixture(scope="session")
def table():
    return aboneler()


@pytest.fixture(scope="session")
def split(table):
    return bol(table)
