"""Rates, sizes, expiry, and peers that are slow or dead."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.app import limits
from tablee.app.errors import TooMany
from tablee.server import limits as server_limits
from tablee.server import sockets
from tablee.server.rates import Rate
from tests.server.running import Server
from tests.server.visitors import (
    SHORT_GAME,
    Visitor,
    accepted,
    eventually,
    host,
    party,
    play_on,
    refusal,
    states,
    tidy_after,
)
from tests.tables import centim_record


def test_a_rate_refills_and_says_how_long_to_wait():
    now = [0]
    rate = Rate("requests", burst=2, per_second=0.5, clock=lambda: now[0])
    rate.spend("one", cost=5)
    with pytest.raises(TooMany) as refused:
        rate.spend("one")
    rate.spend("other")
    now[0] = refused.value.figures["seconds"]
    assert now[0] == 9
    rate.spend("one")


def test_thirty_pupils_join_from_one_address_with_three_typos_each(client):
    tables = [host(client, "nain-jaune", [{}] * 6) for _ in range(5)]
    for pupil in range(30):
        for typo in range(3):
            answer = Visitor(client, f"AB{pupil}{typo}").post("/join", name="Élève")
            assert refusal(answer) == (404, "no_such_table")
        tables[pupil % 5].join(f"Élève {pupil}")
    assert {table.table["status"] for table in tables} == {"playing"}


def test_bulk_guessing_is_stopped_whatever_the_token_and_seated_players_play_on(client):
    lea, own = host(client), host(client)
    client.app_state["rates"]["wrong_codes"]._clock = lambda: 0
    guesses = [Visitor(client, "AAAAAA", own.token).get().status_code for _ in range(201)]
    assert guesses == [404] * 200 + [429]
    for token in (None, "made-up", own.token):
        right, wrong = (Visitor(client, code, token) for code in (lea.code, "AAAAAA"))
        for ask in (Visitor.get, lambda who: who.post("/join", name="X")):
            assert (ask(right).text, ask(right).headers) == (ask(wrong).text, ask(wrong).headers)
        with right.socket() as one, wrong.socket() as other:
            assert one.receive_text() == other.receive_text()
    assert lea.stranger().get().headers["retry-after"] == "3"
    accepted(lea.move("pass"))


def test_a_large_body_is_refused_whether_announced_or_not(remote):
    for path, size in (("api/tables", 20_000), ("api/records", 5_000_001)):
        for content in (b" " * size, iter([b" " * size])):
            assert refusal(remote.post(path, content=content)) == (413, "body_too_large")


def test_a_full_store_refuses_visitors_and_not_the_own_machine(client, monkeypatch):
    monkeypatch.setattr(limits, "STORED_TABLES", 1)
    host(client)
    body = {"game": "centim", "seats": [{"name": "Léa"}]}
    assert refusal(client.post("api/tables", json=body)) == (429, "too_many")
    accepted(client.post("api/tables", json=body, headers=client.local), 201)


def test_long_records_use_up_the_heavy_work_of_their_address(client, monkeypatch):
    monkeypatch.setattr(limits, "LONG_GAME", 1)
    record = centim_record([0], [[1]]) | {"moves": ["pass"] * 200}
    lea = Visitor(client, **accepted(client.post("api/records", json=record), 201), seat=1)
    assert refusal(client.post("api/records", json=record)) == (429, "too_many")
    assert refusal(lea.get("/positions/199")) == (429, "too_many")
    accepted(lea.move("pass"))


def test_spectators_are_limited_and_never_keep_a_player_out(client, monkeypatch):
    monkeypatch.setattr(limits, "SUBSCRIBERS_PER_TABLE", 2)
    monkeypatch.setattr(server_limits, "SOCKETS", 4)
    lea, noe = party(client)
    with ExitStack() as stack:

        def comes(who):
            return stack.enter_context(who.socket()).receive_json()["type"]

        assert [comes(lea.stranger()) for _ in range(3)] == ["state", "state", "error"]
        eventually(lambda: len(client.app_state["sockets"]) == 2)
        assert [comes(lea), comes(noe), comes(noe)] == ["state", "state", "error"]
    eventually(lambda: len(client.app_state["sockets"]) == 0)


def test_a_socket_that_takes_nothing_is_dropped_and_holds_nobody_up(client, monkeypatch):
    monkeypatch.setattr(server_limits, "SOCKET_BACKLOG", 5)
    lea, noe = party(client)
    send = sockets._send

    async def stuck_for_noe(socket, outbox):
        first = await outbox.queue.get()
        if json.loads(first)["you"]["seats"]:
            await asyncio.Future()
        await send(socket, outbox)

    monkeypatch.setattr(sockets, "_send", stuck_for_noe)
    with noe.socket() as stuck, lea.stranger().socket() as screen:
        eventually(lambda: lea.table["seats"][1]["present"])
        states(screen)
        for person in (lea, noe) * 4:
            accepted(person.move("pass"))
        assert stuck.receive()["code"] == 4408
        heard = states(screen)
    assert [state["version"] for state in heard if state["entry"]] == list(range(2, 10))
    assert not heard[-1]["table"]["seats"][1]["present"]


@pytest.mark.slow
def test_a_real_peer_that_stops_reading_is_dropped_while_play_goes_on(shared_server, remote):
    lea, noe = party(remote)
    hello = json.dumps({"token": noe.token}).encode()
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", shared_server.port))
        deaf.sendall(
            f"GET /api/tables/{lea.code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(1024)
        deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        eventually(lambda: lea.table["seats"][1]["present"])
        for version in range(1, 20_000):
            accepted((noe, lea)[version % 2].move("pass", version=version))
            if version % 100 == 0 and not lea.table["seats"][1]["present"]:
                break
        assert not lea.table["seats"][1]["present"]


@pytest.mark.parametrize(("messages", "code"), [(["x" * 5000], 1009), (["ping"] * 300, 4429)])
def test_a_socket_that_says_too_much_is_closed(shared_server, remote, messages, code):
    url = f"ws://127.0.0.1:{shared_server.port}/api/tables/{host(remote).code}/socket"
    with connect(url, proxy=None, max_queue=None) as screen, suppress(ConnectionClosed):
        screen.send('{"token": null}')
        screen.recv(60)
        for message in messages:
            screen.send(message)
        while True:
            screen.recv(60)
    assert screen.close_code == code


_IMPATIENT = """
import sys
from tablee.cli import main
from tablee.server import limits

limits.REQUEST_SECONDS = limits.HELLO_SECONDS = 2
sys.exit(main())
"""


@pytest.mark.slow
def test_requests_that_never_end_are_hung_up_on_and_a_quiet_socket_is_not(tmp_path):
    pytest.importorskip("httptools")
    head = b"POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    with Server(tmp_path, program=("-c", _IMPATIENT)) as server, ExitStack() as stack:
        banner = server.output()
        lea = host(stack.enter_context(httpx.Client(base_url=server.url, trust_env=False)))
        url = f"ws://127.0.0.1:{server.port}/api/tables/{lea.code}/socket"
        quiet, mute = (stack.enter_context(connect(url, proxy=None)) for _ in range(2))
        quiet.send('{"token": null}')
        for start in (
            b"",
            head,
            head + b"Content-Length: 9\r\n\r\n{",
            head + b"A: " + b"a" * 10**6,
        ):
            with (
                socket.create_connection(("127.0.0.1", server.port), 60) as peer,
                suppress(ConnectionError),
            ):
                peer.sendall(start)
                assert peer.recv(1) == b""
        assert "bad_hello" in mute.recv(60)
        quiet.send("ping")
        assert [json.loads(quiet.recv(60))["type"] for _ in range(2)] == ["state", "pong"]
        assert server.output() == banner


_PINGING = """
import functools, sys, uvicorn
from tablee.cli import main

uvicorn.Config = functools.partial(uvicorn.Config, ws_ping_interval=0.2, ws_ping_timeout=0.2)
sys.exit(main())
"""


@pytest.mark.slow
def test_a_socket_that_has_died_in_silence_is_dropped(tmp_path):
    with Server(tmp_path, program=("-c", _PINGING)) as server, ExitStack() as stack:
        lea = host(stack.enter_context(httpx.Client(base_url=server.url, trust_env=False)))
        dead = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
        dead.sendall(
            f"GET /api/tables/{lea.code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert dead.recv(12) == b"HTTP/1.1 101"
        hello = b'{"token": null}'
        dead.sendall(bytes([0x81, 0x80 + len(hello), 0, 0, 0, 0]) + hello)
        heard = b"".join(iter(lambda: dead.recv(65_536), b""))
    assert b'"state"' in heard


def test_tables_expire_by_the_rule_and_a_game_under_way_never_does(client):
    unplayed, begun = host(client, seats=[{"name": "Léa"}, {}]), host(client)
    finished = party(client, "nain-jaune", people=3, rules=SHORT_GAME)
    accepted(begun.move("pass"))
    play_on(finished)

    def kept_after(days):
        tidy_after(client, max(days * limits.DAY - client.clock.skipped, 301))
        return [table.get().is_success for table in (unplayed, finished[0], begun)]

    assert kept_after(29) == [True, True, True]
    with unplayed.socket() as watching:
        states(watching)
        assert kept_after(31) == [True, True, True]
    assert kept_after(31) == [False, True, True]
    assert kept_after(89) == [False, True, True]
    assert kept_after(10_000) == [False, False, True]
    assert client.tablee.database.read("SELECT DISTINCT code FROM moves") == [(begun.code,)]
    accepted(begun.move("pass"))
