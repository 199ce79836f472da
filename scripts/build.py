"""What `./build` runs: the pocket edition, as a site and as one file."""

import argparse
import subprocess
import sys
from pathlib import Path

import environment


def main() -> None:
    parser = argparse.ArgumentParser(prog="build", description=__doc__)
    parser.add_argument("--out", type=Path, default=environment.ROOT / "dist", metavar="DIR")
    out = parser.parse_args().out.resolve()

    if not environment.ensure_node_tools():
        sys.exit("The build needs Node.js 20 or later, with npm: https://nodejs.org/")
    environment.ensure("pocket")
    command = [str(environment.PYTHON), "-m", "building.editions", str(out)]
    sys.exit(subprocess.run(command, cwd=Path(__file__).parent, check=False).returncode)


if __name__ == "__main__":
    main()
