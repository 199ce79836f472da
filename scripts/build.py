"""What `./build` runs: the pocket edition, as a site and as one file, and the Windows download."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

import environment


def main() -> None:
    parser = argparse.ArgumentParser(prog="build", description=__doc__)
    parser.add_argument("--out", type=Path, default=environment.ROOT / "dist", metavar="DIR")
    parser.add_argument("--source", metavar="URL", help="where players can get the server edition")
    options = parser.parse_args()
    if options.source and not re.fullmatch(r"https?://[^\s<>]+", options.source):
        parser.error("--source must be an address that begins with https:// or http://")

    if not environment.ensure_node_tools():
        sys.exit("The build needs Node.js 20 or later, with npm: https://nodejs.org/")
    environment.ensure("pocket")
    out, source = str(options.out.resolve()), [options.source] if options.source else []
    for step in (["building.editions", out, *source], ["building.download", out]):
        command = [str(environment.PYTHON), "-m", *step]
        if status := subprocess.run(command, cwd=Path(__file__).parent, check=False).returncode:
            sys.exit(status)


if __name__ == "__main__":
    main()
