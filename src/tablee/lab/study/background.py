"""A study in processes of its own, at the lowest priority, so that it never slows a table.

`Background` starts this module as a program. The program reads its study on standard input, writes
one JSON object a line, and ends as soon as that input is closed, even by the starter's death.
"""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any, Literal

from tablee.lab.study.design import Study
from tablee.locales import Language

Status = Literal["warming", "playing", "done", "cancelled", "failed"]

_LOWEST_PRIORITY = 19


class Background:
    def __init__(self, study: Study, language: Language) -> None:
        self.study = study
        self.status: Status = "warming"
        self.games = 0
        self.files: dict[str, str] = {}
        self._cancelled = False
        # -P: no module of the working folder may stand in for ours.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        self._follower = threading.Thread(target=self._follow, args=(language,), daemon=True)
        self._follower.start()

    @property
    def is_running(self) -> bool:
        return self.status in ("warming", "playing")

    def cancel(self) -> None:
        """Returns once the study has stopped."""
        self._cancelled = True
        self._process.kill()
        self._follower.join()

    def _follow(self, language: Language) -> None:
        process = self._process
        assert process.stdin, "it was asked for"
        assert process.stdout, "it was asked for"
        with suppress(OSError, ValueError), process:
            process.stdin.write(pickle.dumps((self.study, language)))
            process.stdin.flush()
            for line in process.stdout:
                news = json.loads(line)
                self.status, self.games, self.files = "playing", news["games"], news["files"]
        self.status = "done" if self.files else "cancelled" if self._cancelled else "failed"


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(_LOWEST_PRIORITY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the starter's to handle
    study, language = pickle.load(sys.stdin.buffer)
    # Copies that no worker inherits: Windows would hang a new process on a pipe being read.
    lifeline, news = os.dup(0), os.fdopen(os.dup(1), "w", encoding="utf-8")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    threading.Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()

    from tablee.lab.study import running
    from tablee.lab.study.journal import Journal
    from tablee.lab.study.report import report_files
    from tablee.lab.study.results import Results
    from tablee.lab.workers import local_workers, usable_cores

    journal = Journal(study)

    def tell(_: object = None, files: dict[str, Any] | None = None) -> None:
        print(json.dumps({"games": journal.games, "files": files or {}}), file=news, flush=True)

    with local_workers(max(usable_cores() - 1, 1), running.WarmUp(study)) as workers:
        tell()
        running.run(journal, workers, tell)
    tell(files=report_files(Results.of(study, journal.totals), language))


def _leave_when_cut(lifeline: int) -> None:
    os.read(lifeline, 1)
    os._exit(1)


if __name__ == "__main__":
    _work()
