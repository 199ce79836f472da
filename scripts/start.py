"""What `./start` and `start.cmd` run."""

import os
import signal
import subprocess
import sys

import environment


def main() -> None:
    try:
        environment.ensure()
    except KeyboardInterrupt:
        sys.exit(130)
    command = [str(environment.PYTHON), "-m", "tablee", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no real exec: wait, and leave Ctrl-C to the game.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
