"""A real `tablee serve` in another process, for tests and benchmarks."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_READY = re.compile(r"http://127\.0\.0\.1:(\d+)/\s")
_PATIENCE_SECONDS = 60


class Server:
    """`with Server(folder, "--lang", "en") as server:` serves at `server.url` until the end.

    `program` stands in for `-m tablee`, to serve with something patched.
    """

    def __init__(self, data_dir, *extra_args, program=("-m", "tablee"), port=0):
        self.data_dir = Path(data_dir)
        self.port = port
        self.process = None
        self._command = [sys.executable, *program, "serve", "--no-browser", *map(str, extra_args)]
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name) / "output.txt"  # a full pipe would block the server
        self._log.touch()
        self._last_output = ""

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._last_output = self.output()
        self._scratch.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Returns once it serves; on the same port as before, if it has run before."""
        earlier = len(self.output())
        with self._log.open("ab") as log:
            self.process = self.launch(log)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (ready := _READY.search(self.output(), earlier)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output()[earlier:]}")
            time.sleep(0.01)
        self.port = int(ready[1])

    def launch(self, log):
        return subprocess.Popen(
            [*self._command, "--port", str(self.port), "--data", str(self.data_dir)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env={**os.environ, "PYTHONUTF8": "1"},
        )

    def stop(self):
        """As Ctrl-C would."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            try:
                self.process.wait(_PATIENCE_SECONDS)
            finally:
                self.kill()

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        """Stops it unless it was killed, and serves the same folder on the same port."""
        self.stop()
        self.start()

    def host_key(self):
        """For the `X-Tablee-Key` header, which proves that a caller is on this machine."""
        return _get(_get(self.port, "/api/server")["key_port"], "/")["key"]

    def output(self):
        """All that it has printed and logged, over every start."""
        if not self._log.exists():
            return self._last_output
        return self._log.read_text(encoding="utf-8", errors="replace")


def _get(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
    try:
        connection.request("GET", path)
        return json.load(connection.getresponse())
    finally:
        connection.close()
