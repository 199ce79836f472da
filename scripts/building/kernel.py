"""Compiles the kernel to WebAssembly, from its Numba source: three files for each game.

python scripts/building/kernel.py OUT
"""

import argparse
import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tablee.core.game import AnyGame
from tablee.games import GAMES
from tablee.kernel.jit import fingerprint
from tablee.kernel.parts import SEARCH

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".wasm_cache"

_HERE = Path(__file__).resolve().parent
_PACKAGE = ROOT / "src" / "tablee"
_TOOLS = ("numba", "llvmlite", "numpy", "ziglang")
_PATIENCE_SECONDS = 1800


def build_kernel(out: Path) -> None:
    """Write into `out` all that `tablee.pocket.kernel.install` reads."""
    games = [game for game in GAMES.values() if game in SEARCH]
    out.mkdir(parents=True, exist_ok=True)
    CACHE.mkdir(exist_ok=True)
    # Builds that start together take turns. SQLite's lock works on every system, and dies with us.
    lock = sqlite3.connect(CACHE / "lock", timeout=_PATIENCE_SECONDS)
    with closing(lock), ThreadPoolExecutor() as pool:
        lock.execute("BEGIN EXCLUSIVE")
        for folder in pool.map(_built, games):
            shutil.copytree(folder, out, copy_function=shutil.copyfile, dirs_exist_ok=True)


def _built(game: AnyGame) -> Path:
    slug = game.slug
    folder = CACHE / f"{slug}-{_fingerprint(slug)}"
    if folder.exists():
        return folder
    for stale in CACHE.glob(f"{slug}-*"):
        shutil.rmtree(stale)
    with tempfile.TemporaryDirectory(dir=CACHE) as work:
        made = Path(work, "made")
        made.mkdir()
        # Numba shows no LLVM for cached code, and must not tune it to this processor.
        settings = {
            "NUMBA_CACHE_DIR": work,
            "NUMBA_CPU_NAME": "generic",
            "NUMBA_CPU_FEATURES": "",
            "PYTHONPATH": os.pathsep.join(map(str, (_PACKAGE.parent, _HERE.parent))),
        }
        command = [sys.executable, "-m", "building.kernel_module", game.name, str(made)]
        subprocess.run(command, env=os.environ | settings, check=True)
        made.rename(folder)  # whole or not at all
    return folder


def _fingerprint(slug: str) -> str:
    digest = hashlib.sha256(fingerprint(_PACKAGE / "kernel", slug).encode())
    digest.update(" ".join(map(version, _TOOLS)).encode())
    binaryen = ROOT / "node_modules" / "binaryen" / "package.json"
    if not binaryen.exists():
        raise SystemExit("The kernel's build needs Binaryen. Run: npm ci")
    for path in (*sorted(_HERE.glob("kernel*.py")), _PACKAGE / "pocket" / "kernel.py", binaryen):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write in")
    build_kernel(parser.parse_args().out)
