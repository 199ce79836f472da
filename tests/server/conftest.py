import httpx
import pytest

from tests.server.running import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """For tests that neither stop it nor use up its rates."""
    with Server(tmp_path_factory.mktemp("shared"), "--lang", "en") as server:
        yield server


@pytest.fixture
def remote(shared_server):
    with httpx.Client(base_url=shared_server.url, timeout=60, trust_env=False) as client:
        yield client
