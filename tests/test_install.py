"""Each way of installing gives a Tablée that plays and serves. They need the package index."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tablee.games import GAMES
from tests.server.running import Server

ROOT = Path(__file__).parents[1]
# `Server` runs our own Python, which hands over to the installed command.
HAND_OVER = "import os, sys; os.execv(sys.argv[1], sys.argv[1:])"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="written for a POSIX shell"),
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout"),
]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command, **variables):
    done = subprocess.run(
        command,
        env=os.environ | variables,
        input="",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def install(requirement):
    run(sys.executable, "-m", "venv", "new")
    run("new/bin/pip", "install", "--constraint", ROOT / "constraints.txt", requirement)
    return Path("new/bin/tablee").absolute()


def build_wheel():
    run(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", ROOT)
    return next(Path("dist").glob("*.whl"))


def assert_plays(tablee):
    for game in GAMES:
        run(tablee, "play", game, "--seats", "bot,bot,bot", "--save", f"{game}.json")
        assert json.loads(run(tablee, "replay", f"{game}.json", "--json").stdout)["winners"]


def assert_serves(tablee):
    with (
        Server("data", program=("-c", HAND_OVER, str(tablee))) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        files = re.findall(r'(?:href|src)="([^"#]+)"', client.get("/").text)
        assert any(file.endswith("main.js") for file in files)
        assert [file for file in files if client.get(file).status_code != 200] == []
        table = {"game": "centim", "seats": [{"name": "Léa"}, {"bot": "easy"}]}
        assert client.post("/api/tables", json=table).status_code == 201


def test_a_wheel_holds_every_file_and_plays_serves_prints_and_studies():
    wheel = build_wheel()
    tracked = run("git", "-C", ROOT / "src", "ls-files").stdout.splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert set(tracked) - set(archive.namelist()) == set()
    tablee = install(wheel)
    assert_plays(tablee)
    assert_serves(tablee)
    run(tablee, "print", "centim", "--out", "kit.pdf")
    assert Path("kit.pdf").read_bytes().startswith(b"%PDF")
    run(tablee, "lab", "nain-jaune", "--games", "50", "--lang", "en")
    assert "What we found" in Path("nain-jaune-lab.html").read_text(encoding="utf-8")


def test_a_git_url_plays_and_serves():
    tablee = install(f"git+{ROOT.as_uri()}")
    assert_plays(tablee)
    assert_serves(tablee)


def test_start_installs_once_on_a_fresh_clone_and_then_needs_no_index():
    clone = Path("Jeux de Léa").absolute()
    run("git", "clone", ROOT, clone)
    first = run(clone / "start", "--version")
    assert "Installing Tablée" in first.stderr
    assert first.stdout.startswith("tablee ")
    again = run(clone / "start", "--version", PIP_NO_INDEX="1")
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert_plays(clone / "start")
    assert_serves(clone / "start")

    # Python 3.11 on Windows would read the accent of a full path wrongly.
    (pointer,) = clone.glob(".venv/lib/*/site-packages/*tablee*.pth")
    assert pointer.read_bytes().isascii()

    moved = Path(shutil.move(clone, clone.with_name("moved")))
    assert run(moved / "start", "--version").stdout == first.stdout


def test_start_does_without_numba_where_it_cannot_be_had(monkeypatch):
    """As with a 32-bit Python on 64-bit Windows, which no marker tells apart."""
    monkeypatch.delenv("CI", raising=False)
    run("git", "clone", ROOT, "clone")
    Path("none.txt").write_text("numba==0\n", encoding="utf-8")
    run("clone/start", "--version", PIP_CONSTRAINT=str(Path("none.txt").absolute()))
    assert not list(Path("clone/.venv").glob("lib/*/site-packages/numba"))
    assert_plays(Path("clone/start").absolute())
