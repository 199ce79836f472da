import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.running import Server
from tests.web.browser import PATIENCE_MS, Screen, launch

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which other tests need.
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that restarts its server, or needs an empty database."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def screens(request, browser, server):
    """`screens(size=PHONE, by="touch", url=…, curtain=False)` opens one more person's screen."""
    if "own_server" in request.fixturenames:
        request.getfixturevalue("own_server")  # so that it stops after the pages that ask it things
    opened = []

    def open_screen(url=None, **options):
        opened.append(Screen(browser, url or server.url, **options))
        return opened[-1]

    yield open_screen
    for screen in opened:
        screen.close()
