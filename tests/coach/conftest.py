import pytest

from tablee import bots


@pytest.fixture
def without_numba(monkeypatch):
    monkeypatch.setattr(bots, "find_spec", lambda name: None)
