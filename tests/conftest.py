import pytest
from hypothesis import HealthCheck, settings

from tests.server.visitors import application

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
def client(tmp_path):
    with application(tmp_path) as client:
        yield client
