"""What `./check` runs: every linter, type checker and test."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment

Packages = dict[str, tuple[str, ...]]  # by Debian's name, the programs that will do

SYSTEM_PACKAGES: Packages = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
FOR_SLOW_SUITES: Packages = {
    "nginx-light": ("nginx",),
    "poppler-utils": ("pdftoppm",),
    "wine": ("wine",),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="check", description=__doc__)
    parser.add_argument("--full", action="store_true", help="add the slow suites")
    full = parser.parse_args().full

    wanted = SYSTEM_PACKAGES | (FOR_SLOW_SUITES if full else {})
    with ThreadPoolExecutor() as pool:  # each mostly waits for the network or the disk
        advice = pool.submit(_ensure_system_packages, wanted)
        node_tools = pool.submit(environment.ensure_node_tools)
        environment.ensure("dev")
    missing = advice.result()
    python = [str(environment.PYTHON), "-m"]
    steps = {
        "Ruff": [*python, "ruff", "check"],
        "Ruff format": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "import-linter": [str(environment.BIN / "lint-imports")],
    }
    if npm := node_tools.result():
        steps["Biome"] = [npm, "run", "--silent", "lint"]
        steps["tsc"] = [npm, "run", "--silent", "types"]
        steps["Old browsers"] = [npm, "run", "--silent", "old-browsers"]
    else:
        missing.append("Install Node.js 20 or later, for the page and the pocket edition.")
    steps["pytest"] = [
        *python,
        "pytest",
        "-q",
        "-n",
        "auto",
        "--dist",
        "worksteal",
        *([] if full else ["-m", "not slow"]),
    ]

    failed = [name for name, command in steps.items() if not _run(name, command)]
    for line in missing:
        print(f"Skipped in part. {line}")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    if missing and os.environ.get("CI"):
        sys.exit("Failed: CI skips nothing.")


def _run(title: str, command: list[str]) -> bool:
    print(f"== {title}", flush=True)
    return subprocess.run(command, cwd=environment.ROOT, check=False).returncode == 0


def _ensure_system_packages(wanted: Packages) -> list[str]:
    """Install Debian's packages where we are allowed to. Gives advice on those still missing."""
    lacking = [package for package, programs in wanted.items() if not _is_there(package, programs)]
    if lacking and shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        _run("apt-get update", ["apt-get", "update", "-qq"])
        faster = ["chromium-headless-shell"] if "chromium" in lacking else []
        install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq"]
        if _run(f"Installing {', '.join(lacking)}", [*install, *lacking, *faster]):
            return []
    return [
        f"Put {wanted[package][0]} on the PATH (Debian: sudo apt install {package})."
        for package in lacking
    ]


def _is_there(package: str, programs: tuple[str, ...]) -> bool:
    chosen = os.environ.get(f"TABLEE_{package.removesuffix('-esr').upper()}", "")
    return any(map(shutil.which, (*programs, chosen)))


if __name__ == "__main__":
    main()
