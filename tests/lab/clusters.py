"""A real Dask scheduler and workers, each a process of its own, on loopback with no dashboard."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

_QUIET = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        self._folder = folder
        self.processes = []
        self.address = None

    def start_scheduler(self):
        file = self._folder / "scheduler.json"
        self.scheduler = self._start("dask_scheduler", "--port", "0", "--scheduler-file", file)
        deadline = time.monotonic() + 120
        while not (file.exists() and file.read_text(encoding="utf-8").rstrip().endswith("}")):
            assert self.scheduler.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.address = json.loads(file.read_text(encoding="utf-8"))["address"]

    def add_workers(self, count, **environment):
        from distributed import Client

        with Client(self.address, set_as_default=False) as client:
            wanted = len(client.nthreads()) + count
            flags = ["--nthreads", "1", "--no-nanny", "--local-directory", self._folder]
            workers = [
                self._start("dask_worker", self.address, *flags, **environment)
                for _ in range(count)
            ]
            client.wait_for_workers(wanted, timeout=120)
        return workers

    def _start(self, program, *flags, **environment):
        command = [sys.executable, "-m", f"distributed.cli.{program}", *flags, *_QUIET]
        variables = {**os.environ, **environment}
        self.processes.append(subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL))
        return self.processes[-1]


@contextmanager
def running_cluster(folder):
    cluster = Cluster(folder)
    try:
        cluster.start_scheduler()
        yield cluster
    finally:
        for process in cluster.processes:
            process.kill()
            process.wait()
