"""The one pool of processes."""

import os
import subprocess
import sys

import pytest

from tablee.processes import LOWEST_PRIORITY, ProcessPool

# Each worker inherits the output, which thus ends only when the last of them does.
KILLED = """
import os, time
from tablee.processes import ProcessPool
pool = ProcessPool(1)
print(pool.submit(abs, -1).result(), flush=True)
pool.submit(time.sleep, 3600)
os._exit(0)
"""


def test_workers_end_with_whoever_started_them_however_that_ends():
    run = subprocess.run([sys.executable, "-c", KILLED], capture_output=True, check=True)
    assert run.stdout.split() == [b"1"]


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has other priorities")
def test_workers_can_give_way_to_everything_else():
    with ProcessPool(1, LOWEST_PRIORITY) as pool:
        assert pool.submit(os.nice, 0).result() == LOWEST_PRIORITY
