"""What `./check` runs: every linter, type checker and test."""

import argparse
import os
import shutil
import subprocess
import sys

import environment

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def main() -> None:
    parser = argparse.ArgumentParser(prog="check", description=__doc__)
    parser.add_argument("--full", action="store_true", help="add the slow suites")
    full = parser.parse_args().full

    environment.ensure("dev")
    missing = [
        *_ensure_system_package("chromium", BROWSERS, "the browser tests"),
        *_ensure_system_package("firefox-esr", ("firefox-esr", "firefox"), "the Firefox tests"),
        *_ensure_system_package("webkit2gtk-driver", ("WebKitWebDriver",), "the WebKit tests"),
        *_ensure_system_package("xvfb", ("Xvfb",), "the WebKit tests"),
        *(_ensure_system_package("nginx-light", ("nginx",), "the proxy test") if full else []),
    ]
    python = [str(environment.PYTHON), "-m"]
    steps = {
        "Ruff": [*python, "ruff", "check"],
        "Ruff format": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "import-linter": [str(environment.BIN / "lint-imports")],
    }
    if npm := environment.ensure_node_tools():
        steps["Biome"] = [npm, "run", "--silent", "lint"]
        steps["tsc"] = [npm, "run", "--silent", "types"]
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
    for advice in missing:
        print(f"Skipped in part. {advice}")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    if missing and os.environ.get("CI"):
        sys.exit("Failed: CI skips nothing.")


def _run(title: str, command: list[str]) -> bool:
    print(f"== {title}", flush=True)
    return subprocess.run(command, cwd=environment.ROOT, check=False).returncode == 0


def _ensure_system_package(package: str, programs: tuple[str, ...], purpose: str) -> list[str]:
    """Install a Debian package where we are allowed to. Gives advice if it is still missing."""
    chosen = os.environ.get(f"TABLEE_{package.removesuffix('-esr').upper()}", "")
    if any(map(shutil.which, (*programs, chosen))):
        return []
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        _run("apt-get update", ["apt-get", "update", "-qq"])
        install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq"]
        if _run(f"Installing {package}", [*install, package]):
            return []
    return [f"Put {programs[0]} on the PATH for {purpose} (Debian: sudo apt install {package})."]


if __name__ == "__main__":
    main()
