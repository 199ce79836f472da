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


INTERRUPTED_AT_ONCE = """
import multiprocessing, os, signal
from concurrent.futures import ThreadPoolExecutor
from tablee.processes import ProcessPool
with ProcessPool(1) as pool, ThreadPoolExecutor() as thread:
    job = thread.submit(pool.submit, abs, -1).result()
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGINT)
    print(job.result())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a thread cannot block a signal there")
def test_a_worker_is_deaf_to_ctrl_c_from_its_first_moment_whichever_thread_started_it():
    run = subprocess.run(
        [sys.executable, "-c", INTERRUPTED_AT_ONCE], capture_output=True, check=False
    )
    assert (run.stdout.split(), run.stderr) == ([b"1"], b"")
