import pytest

from tests.engines.drivers import Firefox, WebKit
from tests.engines.tab import Tab
from tests.pocket.building import built, site_url  # noqa: F401  # fixtures
from tests.web.conftest import server  # noqa: F401  # a fixture


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
def driver(request, tmp_path):
    with request.param(tmp_path).running() as running:
        yield running


@pytest.fixture
def tab(driver, tmp_path):
    """An error in the page fails the test. Its last look is kept, to explain a failure."""
    tab = Tab(driver)
    yield tab
    (tmp_path / "last.png").write_bytes(tab.screenshot())
    assert tab.errors() == []


@pytest.fixture
def server_url(server):  # noqa: F811
    return server.url


@pytest.fixture
def file_url(built):  # noqa: F811
    return (built / "tablee.html").as_uri()
