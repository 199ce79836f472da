import pytest

from tablee import bots
from tests.server.visitors import application


@pytest.fixture
def without_numba(monkeypatch):
    monkeypatch.setattr(bots, "find_spec", lambda name: None)


@pytest.fixture
def client(tmp_path):
    with application(tmp_path) as client:
        yield client
