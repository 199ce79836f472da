"""Runs `tablee … --json` in a process of its own, as a user does, and measures it."""

import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple


class Run(NamedTuple):
    answer: dict[str, Any]
    seconds: float  # from the start of the process to its end
    megabytes: float | None  # the peak of its largest process; Windows does not say

    def __str__(self) -> str:
        memory = f", {self.megabytes:.0f} MB" if self.megabytes else ""
        return f"{self.seconds:.1f} s in all{memory}"


def tablee(*words: object, **variables: str) -> Run:
    command = [sys.executable, "-m", "tablee", *map(str, words), "--json"]
    began, megabytes = time.perf_counter(), None
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables) as process:
        answer = json.load(process.stdout)
        if hasattr(os, "wait4"):
            peak = os.wait4(process.pid, 0)[2].ru_maxrss
            megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    if "error" in answer:
        sys.exit(answer["error"]["message"])
    return Run(answer, time.perf_counter() - began, megabytes)
