"""The server's own tests of the operations, run again through the pocket edition's page."""

import inspect
from contextlib import closing

import pytest

from tests.coach import test_classes, test_progress
from tests.coach.test_classes import teacher  # noqa: F401
from tests.games.test_cases import CASES
from tests.pocket.device import Device, client_of
from tests.promises.capture import DATABASE
from tests.promises.test_releases import RELEASES, assert_same_answers, kept
from tests.server import test_drafts, test_play, test_seats, test_variants
from tests.server.visitors import Visitor, accepted, application

# A test that reaches into the server, its files, its sockets or its callers' addresses.
_OF_THE_SERVER = (
    *("monkeypatch", "tmp_path", "remote", ".socket()", "client.tablee", "client.clock"),
    *("not_local", "429", "cache-control", "at_once("),
)
for _module in (test_play, test_seats, test_drafts, test_progress, test_classes, test_variants):
    for _name, _test in inspect.getmembers(_module, inspect.isfunction):
        _asks = inspect.signature(_test).parameters.keys() & {"client", "teacher"}
        _is_shared = _asks and not any(word in inspect.getsource(_test) for word in _OF_THE_SERVER)
        if _name.startswith("test_") and _is_shared:
            globals()[_name] = _test


@pytest.fixture(scope="module")
def device(browser, site_url):
    with closing(Device(browser, f"{site_url}/")) as opened:
        yield opened.visit()


@pytest.fixture
def client(device):
    client = client_of(device.page)
    yield client
    for name in device.ask("GET", "/api/progress/names")["names"]:
        accepted(client.delete("api/progress", params={"name": name}), 204)


def test_most_of_the_server_s_tests_are_run_here():
    assert sum(name.startswith("test_") for name in globals()) > 35


@pytest.mark.parametrize("edition", ["server", "pocket"])
def test_every_reference_record_gives_its_position_or_its_refusal(request, tmp_path, edition):
    if edition == "pocket":
        return check_cases(request.getfixturevalue("client"))
    with application(tmp_path) as client:
        return check_cases(client)


def check_cases(client):
    for case in CASES:
        opened = client.post("api/records", json=case["record"])
        if "refused_at" in case:
            assert opened.json()["error"]["move"] == case["refused_at"], case["name"]
            continue
        table, wanted = Visitor(client, **accepted(opened, 201)), case["position"]
        views = accepted(table.get(f"/positions/{len(case['record']['moves'])}"))["views"]
        legal = accepted(table.get("/legal", seat=wanted["to_move"] or 1))["legal"]
        found = views[0] | {"hands": [view["hand"] for view in views], "legal_count": len(legal)}
        if "pile" in wanted:  # no view shows its order
            found |= {"bids": [view["bid"] for view in views], "pile": found["pile_size"]}
            wanted = wanted | {"pile": len(wanted["pile"])}
        assert {key: found[key] for key in wanted} == wanted, case["name"]


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_release_s_database_and_programs_work_here_too(devices, release):
    device = devices().store((release / DATABASE).read_bytes()).visit()
    of_a_server = ("/api/server", "/api/local/lab", "/api/local/network")
    exchanges = [
        asked
        for asked in kept(release, "exchanges")
        if not asked["route"].split()[1].startswith(of_a_server)
    ]
    assert_same_answers(client_of(device.page), exchanges)
