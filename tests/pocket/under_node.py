"""Calls functions of the checkout under Pyodide, in Node, with the kernel's files in /kernel."""

import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
# As under a content security policy with no 'unsafe-eval'.
NODE = ("node", "--disallow-code-generation-from-strings")


class PyodideError(Exception):
    pass


@contextmanager
def running_pyodide():
    """Gives `call(function, *arguments)`. Arguments and results travel as JSON."""

    def call(function, *arguments):
        print(json.dumps([function.__module__, function.__name__, arguments]), file=node.stdin)
        node.stdin.flush()
        answer = json.loads(node.stdout.readline())
        if "error" in answer:
            raise PyodideError(answer["error"])
        return answer["result"]

    with tempfile.TemporaryDirectory() as kernel:
        subprocess.run([sys.executable, ROOT / "scripts/building/kernel.py", kernel], check=True)
        command = [*NODE, Path(__file__).with_suffix(".mjs"), ROOT, kernel]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:
            try:
                yield call
            finally:
                node.kill()
