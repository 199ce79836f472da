"""The routes against their own description."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.running import Server
from tests.server.visitors import accepted, host

_DOCS = Path(__file__).parents[2] / "docs"
_CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
)
_UNLIMITED = """
import sys
from tablee.cli import main
from tablee.server import network, rates

rates.Rate.spend = lambda *_: None  # or most requests would stop at a 429
network.home_addresses = lambda: []  # so that opening the home network opens nothing
sys.exit(main())
"""


def test_openapi_describes_the_routes_the_token_and_the_refusals(client):
    description = accepted(client.get("openapi.json"))
    moves = description["paths"]["/api/tables/{code}/moves"]["post"]
    assert moves["security"] == [{"token": []}]
    assert {"200", "401", "403", "404", "409", "413", "422", "429"} <= moves["responses"].keys()
    for piece in json.dumps(description).split('"#/components/schemas/')[1:]:
        assert piece.partition('"')[0] in description["components"]["schemas"]


def test_the_manual_lists_every_route_once(client):
    listed = []
    for section in (_DOCS / "http.md").read_text("utf-8").split("\n### ")[1:]:
        prefix = re.search("`…` stands for `(.+?)`", section)
        rows = "".join(line for line in section.splitlines() if line.startswith("|"))
        rows = rows.replace("…", prefix[1]) if prefix else rows
        listed += re.findall(r"`([A-Z]+) (/\S+)`", rows)
    paths = accepted(client.get("openapi.json"))["paths"]
    assert sorted(listed) == sorted((way.upper(), path) for path in paths for way in paths[path])


def test_the_documented_example_plays_a_move(shared_server, capsys):
    example = re.search(r"```python\n(.*?)```", (_DOCS / "http.md").read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example[1].replace("http://127.0.0.1:8100", shared_server.url), names)
    names["server"].close()
    assert accepted(names["answer"])["version"] == 2
    assert len(json.loads(capsys.readouterr().out)) == 6


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", program=("-c", _UNLIMITED)) as server:
        server.banner = server.output()
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as server.client:
            yield server


def fuzz(server, paths, headers=None, unless=None, **parameters):
    """Every route that `paths` matches, with `parameters` fixed so as to get past the 404s."""
    folder = server.data_dir.parent
    fixed = "".join(f'"path.{name}" = {json.dumps(value)}\n' for name, value in parameters.items())
    (folder / "schemathesis.toml").write_text(f"[parameters]\n{fixed}", encoding="utf-8")
    described = accepted(server.client.get("openapi.json"))["paths"]
    chosen = [
        name
        for path, methods in described.items()
        for name in (f"{method.upper()} {path}" for method in methods)
        if re.match(paths, path) and not (unless and re.search(unless, name))
    ]
    words = [word for name in chosen for word in ("--include-name", name)]
    words += [word for pair in (headers or {}).items() for word in ("-H", ": ".join(pair))]
    words += ["--checks", ",".join(_CHECKS), "--max-examples", "25", "--seed", "1"]
    words += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    words += ["--request-timeout", "120"]
    program = "from schemathesis.cli import schemathesis; schemathesis()"
    run = subprocess.run(
        [sys.executable, "-c", program, "run", f"{server.url}/openapi.json", *words],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    print(run.stdout[-20_000:], run.stderr)
    assert run.returncode == 0
    assert re.search(rf"Tested: {len(chosen)}\b", run.stdout)
    assert "failed" not in server.output().removeprefix(server.banner)


@pytest.mark.slow
def test_schemathesis_finds_no_fault_as_a_stranger(server):
    fuzz(server, "/")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_schemathesis_finds_no_fault_as_the_host_of_a_table(server, game):
    lea = host(server.client, game, [{"name": "Léa"}, {"name": "Noé"}, {"name": "Inès"}])
    token = {"Authorization": f"Bearer {lea.token}"}
    ends_the_game = r"^DELETE|seats/\{seat\}$"
    fuzz(server, "/api/tables/", token, unless=ends_the_game, code=lea.code)
    fuzz(server, "/api/tables/{code}/seats", token, code=lea.code)


@pytest.mark.slow
def test_schemathesis_finds_no_fault_as_the_own_machine(server):
    key = {"x-tablee-key": server.host_key()}
    code = accepted(server.client.post("api/classes", json={"name": "CE1"}, headers=key), 201)[
        "code"
    ]
    pupil = accepted(server.client.post(f"api/classes/{code}/join", json={"name": "Léa"}))
    token = {"Authorization": f"Bearer {pupil['token']}"}
    fuzz(server, "/api/(pupil|puzzles|progress|sums)", token, unless="^DELETE /api/pupil")
    fuzz(
        server,
        "/api/(?!tables)",
        key,
        unless="^DELETE /api/classes/{code}$",
        code=code,
        game="centim",
    )


def test_the_page_s_routes_and_types_are_those_of_the_operations():
    written = runpy.run_path(_DOCS.parent / "scripts" / "write_page_types.py")["files"]()
    stale = [path.name for path, text in written.items() if path.read_text("utf-8") != text]
    assert stale == [], "run scripts/write_page_types.py"
