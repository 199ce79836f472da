from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.pocket.building import built, site_url  # noqa: F401
from tests.pocket.device import Device
from tests.web.browser import launch
from tests.web.conftest import own_server  # noqa: F401


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with closing(launch(playwright)) as chromium:
        yield chromium


@pytest.fixture
def devices(browser, site_url):  # noqa: F811
    """`devices(url=…, size=PHONE)` gives one more device, which has not opened Tablée yet."""
    with ExitStack() as stack:
        yield lambda url=f"{site_url}/", **options: stack.enter_context(
            closing(Device(browser, url, **options))
        )
