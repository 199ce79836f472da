"""A command whose output cannot be written says so in one line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import tablee

FULL = Path("/dev/full")
pytestmark = pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")
slow = pytest.mark.slow


def into_a_full_disk(command, unbuffered="", errors=subprocess.PIPE):
    tablee.new_match("nain-jaune", ["Léa", "Noé"], seed=1).save("game.json")
    with FULL.open("wb") as full:
        return subprocess.run(
            [sys.executable, "-m", "tablee", *command.split()],
            stdin=subprocess.DEVNULL,
            stdout=full,
            stderr=errors or full,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            encoding="utf-8",
            timeout=300,
            check=False,
        )


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "--version",
        "replay --help",
        "replay game.json",
        "replay missing.json --json",
        "hint missing.json --json",
        "hint game.json --bot easy",
        "review game.json --json",
        "play --resume game.json",
        pytest.param("simulate nain-jaune --games 2 --jobs 1", marks=slow),
        pytest.param("print centim --worksheets --level 1 --out sheet.pdf", marks=slow),
        pytest.param("lab nain-jaune --games 50 --compare none --jobs 1", marks=slow),
        pytest.param("serve --no-browser --port 0 --data data", marks=slow),
    ],
)
def test_it_says_so_in_one_line(command, unbuffered):
    ended = into_a_full_disk(command, unbuffered)
    assert (ended.returncode, ended.stderr) == (1, "Cannot write the output: the disk is full.\n")


def test_the_status_is_the_same_when_not_even_that_can_be_said():
    assert into_a_full_disk("replay game.json", errors=None).returncode == 1
