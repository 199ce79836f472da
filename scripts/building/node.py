"""The steps of the build that need Node's tools. `tools.mjs` does them."""

import json
import subprocess
from pathlib import Path

from building.kernel import ROOT

PYODIDE = ROOT / "node_modules" / "pyodide"


def run(step: str, **options: object) -> None:
    command = ["node", str(Path(__file__).with_name("tools.mjs")), step]
    subprocess.run(command, input=json.dumps(options, default=str).encode(), cwd=ROOT, check=True)
