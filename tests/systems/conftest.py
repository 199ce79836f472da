import shutil
import subprocess
import sys

import pytest

from tests.pocket.building import ROOT
from tests.systems.wine import Windows
from tests.web.conftest import browser  # noqa: F401


@pytest.fixture
def download(tmp_path):
    command = [sys.executable, "-m", "building.download", tmp_path]
    subprocess.run(command, cwd=ROOT / "scripts", stdout=subprocess.DEVNULL, check=True)
    return tmp_path / "tablee-windows.zip"


@pytest.fixture
def windows(tmp_path):
    if not shutil.which("wine"):
        pytest.skip("Wine is not on the PATH")
    machine = Windows(tmp_path / "wine")
    yield machine
    machine.switch_off()
    shutil.rmtree(machine.prefix)
