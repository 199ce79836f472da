"""The pocket edition, built once for a whole run of the tests."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.pocket.hosts import hosting

ROOT = Path(__file__).parents[2]
SOURCE = "https://example.org/tablee"


def build(out):
    """As `./build`, with the tools that are already installed."""
    command = [sys.executable, "-m", "building.editions", out, SOURCE]
    subprocess.run(command, cwd=ROOT / "scripts", stdout=subprocess.DEVNULL, check=True)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder that has `site/` and `tablee.html`. Workers share one, and take turns."""
    if not (ROOT / "node_modules" / "esbuild").exists():
        pytest.skip("the build's tools are missing: run npm ci")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with closing(sqlite3.connect(shared / "building.lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (shared / "built" / "tablee.html").exists():
            build(shared / "built")
    return shared / "built"


@pytest.fixture(scope="session")
def site_url(built):
    """Under a prefix, and with no slash at its end."""
    with hosting(built) as host:
        yield f"{host.url}/site"
