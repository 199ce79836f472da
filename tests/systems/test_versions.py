"""Other Pythons, other machines and the oldest libraries that we declare. They need the indexes."""

import asyncio
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import rattler

from tests.pocket.building import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="for a POSIX system")]

TEST_TOOLS = ("httpx", "hypothesis", "pypdf", "pytest")
# Serving, sockets and their limits, the store, the terminal, a PDF, and the kernel.
TESTS = (
    "tests/server/test_play.py",
    "tests/server/test_limits.py::test_a_socket_that_has_died_in_silence_is_dropped",
    "tests/server/test_limits.py::test_requests_that_never_end_are_hung_up_on_and_a_quiet_socket_is_not",
    "tests/promises/test_releases.py",
    "tests/cli/test_replay.py",
    "tests/printing/test_command.py",
    "tests/bots/test_nain_jaune_ladder.py::test_a_level_wins_more_than_luck_explains[normal-easy-20-rules2]",
)


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, (done.stdout + done.stderr)[-6000:]
    return done.stdout


def uv(*arguments):
    return run(sys.executable, "-m", "uv", "--quiet", *map(str, arguments))


def assert_tests_pass(folder, python, *options):
    uv("venv", "--python", python, folder)
    install = ("pip", "install", "--python", folder, "--only-binary", "numba,llvmlite,numpy")
    uv(*install, *options, "--editable", ".")
    uv(*install, *TEST_TOOLS)
    summary = run(folder / "bin/python", "-m", "pytest", "-q", "-p", "no:cacheprovider", *TESTS)
    assert "skipped" not in summary


def test_the_lowest_declared_versions_work(tmp_path):
    assert_tests_pass(tmp_path / "env", sys.executable, "--resolution", "lowest-direct")


def test_the_newest_python_works_with_the_pinned_versions(tmp_path):
    async def install_python():
        here = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], ["python=3.15"], virtual_packages=here)
        await rattler.install(packages, tmp_path / "python", show_progress=False)

    with ThreadPoolExecutor() as pool:  # Playwright may be running a loop in this thread
        pool.submit(asyncio.run, install_python()).result()
    python = tmp_path / "python/bin/python"
    assert_tests_pass(tmp_path / "env", python, "--constraints", "constraints.txt")


@pytest.mark.parametrize(
    ("system", "python", "has_numba"),
    [
        ("x86_64-pc-windows-msvc", "3.15", True),
        ("aarch64-pc-windows-msvc", "3.13", True),
        ("aarch64-pc-windows-msvc", "3.11", False),
        ("aarch64-apple-darwin", "3.15", True),
        ("x86_64-apple-darwin", "3.13", True),
        ("x86_64-apple-darwin", "3.14", False),
    ],
)
def test_each_system_installs_from_wheels_with_numba_where_it_has_one(system, python, has_numba):
    chosen = uv(
        *("pip", "compile", "pyproject.toml", "--constraints", "constraints.txt"),
        *("--python-platform", system, "--python-version", python, "--only-binary", ":all:"),
        "--no-annotate",
    )
    assert "uvicorn==" in chosen
    assert bool(re.search("^numba==", chosen, re.MULTILINE)) == has_numba
