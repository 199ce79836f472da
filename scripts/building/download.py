"""Writes `tablee-windows.zip`: a Python of its own, every wheel, and one file to double-click."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

from tablee.locales import LANGUAGES, say

ROOT = Path(__file__).resolve().parents[2]
NAME = "tablee-windows.zip"
_KEPT = Path(__file__).with_name("windows")
_PYTHON = "3.11"
# Windows unzips slowly, file by file, so what never runs is left out.
_NEEDLESS = shutil.ignore_patterns(
    *("__pycache__", "test", "tests", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3"),
    *("*.pdb", "*.lib", "*.pyi", "*.h", "_test*.pyd", "_tkinter.pyd"),
)


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        top = Path(work, "whole", "Tablee")
        _add_python(asyncio.run(_fetch_python(Path(work, "conda"))), top / "python")
        _add_wheels(Path(work, "wheels"), top / "python" / "Lib" / "site-packages")
        shutil.copyfile(ROOT / "LICENSE", top / "python" / "licences" / "tablee.txt")
        (top / "Tablee.cmd").write_text(
            (_KEPT / "Tablee.cmd").read_text("ascii"), "ascii", newline="\r\n"
        )
        (top / "Lisez-moi (Read me).txt").write_text(_read_me(), "utf-8-sig", newline="\r\n")
        out.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(
            out / NAME, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as zip_:
            for path in sorted(filter(Path.is_file, top.rglob("*"))):
                zip_.write(path, path.relative_to(top.parent))


async def _fetch_python(folder: Path) -> list[Path]:
    lines = (_KEPT / "python.txt").read_text("ascii").splitlines()
    hashes = dict(line.split() for line in lines if not line.startswith("#"))
    client, channel = Client(), Channel("conda-forge").base_url
    await asyncio.gather(
        *(
            download_and_extract(
                client, f"{channel}win-64/{name}", folder / name, bytes.fromhex(sha)
            )
            for name, sha in hashes.items()
        )
    )
    return [folder / name for name in hashes]


def _add_python(packages: list[Path], home: Path) -> None:
    """Every DLL lies beside `python.exe`, where Windows looks first, so no PATH is needed."""
    home.mkdir(parents=True)
    for package in packages:
        if (licences := package / "info" / "licenses").exists():  # SQLite needs none
            shutil.copytree(licences, home / "licences" / package.name.rsplit("-", 1)[0])
        for pattern in ("python.exe", "*.dll", "Library/bin/*.dll"):
            for program in package.glob(pattern):
                shutil.copyfile(program, home / program.name)
        for folder in ("DLLs", "Lib"):
            if (package / folder).exists():
                shutil.copytree(package / folder, home / folder, ignore=_NEEDLESS)
    # With this file, Python ignores every other Python and every setting on the machine.
    (home / "python._pth").write_text("Lib\nDLLs\nLib/site-packages\n", "ascii")


def _add_wheels(work: Path, target: Path) -> None:
    """uv, unlike pip, can choose the dependencies as another system would."""
    windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON]
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
    command += ["--constraints", "constraints.txt", "--refresh-package", "tablee"]
    subprocess.run([*command, *windows, "--target", str(work), "."], cwd=ROOT, check=True)
    shutil.rmtree(work / "bin")
    for trace in work.glob("tablee-*.dist-info/*.json"):  # they name the folder of the build
        trace.unlink()
    shutil.copytree(work, target, ignore=_NEEDLESS, dirs_exist_ok=True)


def _read_me() -> str:
    keys = ("what", "opening", "stop", "firewall", "no_rights", "data", "licences")
    return "\n\n\n".join(
        "\n\n".join(say(language, f"download.{key}") for key in keys) for language in LANGUAGES
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]))
    print(f"Built {Path(sys.argv[1], NAME)}")
