"""Makes the checkout's own virtual environment, once. Uses the standard library alone."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
BIN = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
_SPEED_UPS = ("httptools", "numba", "uvloop")

# No catalogue can be read before the package is installed, so these come in both languages.
_INSTALLING = "Installation de Tablée, une seule fois… / Installing Tablée, only once…"
_UNPINNED = "Nouvel essai avec d’autres versions… / Trying again with other versions…"
_NO_VENV = (
    "Impossible de créer le dossier .venv. Sur Debian ou Ubuntu : sudo apt install python3-venv\n"
    "Could not make the .venv folder. On Debian or Ubuntu: sudo apt install python3-venv"
)
_FAILED = (
    "L’installation a échoué. Il faut Internet la première fois : vérifie, puis relance.\n"
    "The installation failed. It needs the Internet the first time: check it, and start again."
)


def ensure(extras: str = "") -> None:
    """Install Tablée with `extras`, unless that was done for these very requirements."""
    if _is_current(extras):
        return
    print(_INSTALLING, file=sys.stderr, flush=True)
    if not _succeeds(str(PYTHON), "-m", "pip", "--version", quiet=True):
        shutil.rmtree(FOLDER, ignore_errors=True)
        base = getattr(sys, "_base_executable", sys.executable)
        if not _succeeds(base, "-m", "venv", str(FOLDER)):
            sys.exit(_NO_VENV)
    if not _install(extras):
        sys.exit(_FAILED)
    _spell_source_folder_in_ascii()
    for installed in {"", extras, *(["pocket"] if extras == "dev" else [])}:
        _stamp(installed).write_text(_fingerprint(), encoding="utf-8")


def _install(extras: str) -> bool:
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    pip += ["--only-binary", ",".join((*_SPEED_UPS, "llvmlite"))]
    target = ("--editable", f".[{extras}]" if extras else ".")
    if _succeeds(*pip, "--constraint", "constraints.txt", *target):
        return True
    if os.environ.get("CI"):
        return False
    # A Python newer than the pins may have no wheel for them, and a 32-bit one none for Numba.
    print(_UNPINNED, file=sys.stderr, flush=True)
    pip += ["--retries", "1"]
    return _succeeds(*pip, *target) or (
        not extras and _succeeds(*pip, *_essentials()) and _succeeds(*pip, "--no-deps", *target)
    )


def _essentials() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [wanted for wanted in project["dependencies"] if not wanted.startswith(_SPEED_UPS)]


def _spell_source_folder_in_ascii() -> None:
    """Python 3.11 reads a `.pth` file in the system's code page, and then misses `Jeux é`."""
    for pointer in FOLDER.glob("[Ll]ib/**/site-packages/*tablee*.pth"):
        pointer.write_text(os.path.relpath(ROOT / "src", pointer.parent), encoding="ascii")


def ensure_node_tools() -> str | None:
    """Install what package-lock.json pins, unless that was done. Gives npm, if all is there."""
    npm = shutil.which("npm")
    installed, wanted = ROOT / "node_modules" / ".package-lock.json", ROOT / "package-lock.json"
    if npm and not (installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime):
        return npm if _succeeds(npm, "ci", "--no-audit", "--no-fund") else None
    return npm


def _is_current(extras: str) -> bool:
    stamp = _stamp(extras)
    return PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8") == _fingerprint()


def _stamp(extras: str) -> Path:
    return FOLDER / f"installed-{extras or 'game'}.txt"


def _fingerprint() -> str:
    """Changes with the requirements, and when the folder is moved."""
    files = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(files + os.fsencode(ROOT)).hexdigest()


def _succeeds(*command: str, quiet: bool = False) -> bool:
    """Progress goes to standard error, and piped moves stay unread, for the game to have both."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        done = subprocess.run(
            command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output, check=False
        )
    except OSError:
        return False
    return done.returncode == 0
