import pytest
from hypothesis import HealthCheck, settings

from tablee import bots
from tests.server.visitors import application
from tests.toy_game import give_part, toy_game  # noqa: F401  # fixtures

# The same examples at every run, and no clock: a test must never be flaky.
settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


@pytest.fixture
def without_numba(monkeypatch):
    monkeypatch.setattr(bots, "find_spec", lambda name: None)


@pytest.fixture
def client(tmp_path):
    with application(tmp_path) as client:
        yield client
