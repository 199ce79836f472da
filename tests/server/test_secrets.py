"""Secrecy, on the bytes."""

import re
from contextlib import ExitStack
from itertools import count

import httpx
import pytest
from websockets.sync.client import connect

import tablee
from tablee.app.operations import seats, tables
from tablee.app.tables import playing, registry
from tablee.core import shuffles
from tablee.games.nain_jaune.cards import USUAL_HANDS, rank_of
from tests.server.running import Server
from tests.server.visitors import (
    SHORT_GAME,
    accepted,
    application,
    frames,
    host,
    party,
    play_on,
    refusal,
)
from tests.tables import NAMES, centim_record

PROBES = ("pass", "bid 3", "bid 9", "discard 7", "add 2 3", "AC", "7D!", "KS", "nonsense")


def all_that_is_said(person):
    """The answer to every route of a table that changes nothing, about every seat."""
    answers = []
    prefix = "/api/tables/{code}"
    for path, methods in person.client.get("openapi.json").json()["paths"].items():
        if path.startswith(prefix) and "get" in methods:
            route = re.sub(r"{\w+}", "1", path.removeprefix(prefix))
            answers += [person.get(route, **query) for query in ({}, {"seat": 1}, {"seat": 2})]
    for seat in (1, 2):
        for move in PROBES:
            answers.append(person.post("/draft", seat=seat, move=move, adds=False))
        answers.append(person.move("pass", seat=seat, version=0, request_id=0))
    with person.socket() as socket:
        return [frames(socket), *((a.status_code, a.headers.raw, a.content) for a in answers)]


def witness(folder, game, rules, order, moves):
    """What the host in seat 1, a spectator, and seat 2 each receive of a game dealt in `order`."""
    with pytest.MonkeyPatch.context() as patch, application(folder) as client, ExitStack() as stack:
        tokens = (f"token-{number}" for number in count())
        patch.setattr(shuffles, "seeded_order", lambda *_: tuple(order))
        patch.setattr(registry, "new_code", lambda: "CDFHJK")
        for module in (tables, seats):
            patch.setattr(module, "new_token", tokens.__next__)
        people = party(client, game, people=3, rules=rules, pauses=True)
        watchers, sockets, heard = [people[0], people[0].stranger(), people[1]], [], []
        for watcher in watchers:
            sockets.append(stack.enter_context(watcher.socket()))
            heard.append(frames(sockets[-1]))
        seat = 1
        for number, move in enumerate(moves):
            answer = people[seat - 1].move(move, version=number + 1, request_id=number)
            heard[0].append(answer.content if seat == 1 else None)
            seat = accepted(answer)["view"]["to_move"]
        return [
            [first, frames(socket), all_that_is_said(watcher)]
            for first, socket, watcher in zip(heard, sockets, watchers, strict=True)
        ]


def assert_only_seat_2_can_tell(one, other):
    assert one[0] == other[0]
    assert one[1] == other[1]
    assert one[2] != other[2]


def test_other_centim_hands_bids_and_draws_change_no_byte_for_the_host_or_a_spectator(tmp_path):
    mine, worlds = [1, 2, 3, 4, 5, 6], []
    for name, hand, third, drawn in (
        ("one", [7, 3, 3, 8, 8, 9], [1, 1, 2, 2, 4, 4], [5, 6]),
        ("other", [7, 9, 1, 2, 4, 10], [5, 5, 6, 6, 8, 10], [3, 8]),
    ):
        record = centim_record([0, 0, 0], [mine, hand, third], then=[9, *drawn])
        moves = ["bid 4", f"bid {hand[1]} discard 7"]
        worlds.append(witness(tmp_path / name, "centim", {}, record["shuffles"][0], moves))
    assert_only_seat_2_can_tell(*worlds)


def test_a_forced_sans_and_a_chosen_one_are_the_same_bytes_as_are_other_hands(tmp_path):
    rules, size = {"hold_back": True}, USUAL_HANDS[3]
    match = tablee.new_match("nain-jaune", NAMES[:3], rules, seed=3)
    for _ in range(20):
        match.play(tablee.bot_move(match, "yardstick"))
    order = list(match.shuffles()[0])
    hidden = [place for place in range(size, 52) if order[place] not in match.view().laid]
    other = order.copy()
    for place, source in zip(hidden, reversed(hidden), strict=True):
        other[place] = order[source]
    could_have_played = {
        rank_of(card) for card in other[size : 2 * size] if card not in match.view().laid
    }
    assert could_have_played & set(match.view().said_sans[1])
    assert_only_seat_2_can_tell(
        witness(tmp_path / "one", "nain-jaune", rules, order, match.moves),
        witness(tmp_path / "other", "nain-jaune", rules, other, match.moves),
    )


def test_the_server_never_says_sans_for_a_person(client):
    people = party(client, "nain-jaune", people=3, rules={"hold_back": True})

    def is_forced(sight):
        mover = people[sight["view"]["to_move"] - 1]
        return accepted(mover.get("/legal", seat=mover.seat))["legal"] == ["pass"]

    play_on(people, until=is_forced)
    room = client.portal.call(client.tablee.tables.get, people[0].code)
    assert is_forced(people[0].sight())
    assert not room.is_busy


def test_shared_tables_are_dealt_from_entropy_and_their_seed_never_leaves(client):
    people, others = (party(client, "nain-jaune", people=3, rules=SHORT_GAME) for _ in range(2))
    assert people[0].sight()["view"]["hand"] != others[0].sight()["view"]["hand"]
    table = client.portal.call(client.tablee.tables.get, people[0].code).table
    assert table.origin.seed.bit_length() > 200
    said = str(all_that_is_said(people[0]))
    assert "shuffles" not in said
    for secret in (str(table.origin.seed), *(seat.holder for seat in table.seats)):
        assert secret not in said


def test_the_record_before_the_end_is_for_a_token_that_always_held_every_human_seat(client):
    alone = host(client, seats=[{"name": "Léa"}, {"name": "Noé"}, {"bot": "easy"}])
    accepted(alone.get("/record"))
    assert refusal(alone.stranger().get("/record")) == (401, "no_token")
    accepted(alone.put("/seats/2"), 204)
    alone.join("Noé")
    lea, noe = party(client)
    assert refusal(noe.get("/record")) == (403, "record_secret")
    for person in (alone, lea):
        for heir in ({"bot": "easy"}, {"name": "Léa"}):
            accepted(person.put("/seats/2", **heir), 204)
            assert refusal(person.get("/record")) == (403, "record_secret")
            assert refusal(person.get("/positions/0")) == (403, "record_secret")


def test_with_other_people_only_a_move_that_drew_and_showed_nothing_is_undone(client):
    lea, noe = party(client)
    accepted(lea.move("pass"))
    assert refusal(noe.post("/undo", version=2)) == (422, "cannot_undo")
    accepted(lea.post("/undo", version=2))
    accepted(lea.move(f"discard {lea.sight()['view']['hand'][0]}"))
    assert not lea.sight()["you"]["may_undo"]
    assert refusal(lea.post("/undo", version=4)) == (422, "cannot_undo")


def test_lending_a_rivals_seat_to_a_bot_does_not_unlock_undo(client):
    lea, _ = party(client)
    accepted(lea.move(f"discard {lea.sight()['view']['hand'][0]}"))
    accepted(lea.put("/seats/2", bot="yardstick"), 204)
    assert refusal(lea.post("/undo", version=lea.my_turn()["version"])) == (422, "cannot_undo")


def test_a_fault_of_ours_names_no_card_in_the_answer_or_the_log(client, monkeypatch, caplog):
    lea = host(client)
    hand = str(tuple(lea.sight()["view"]["hand"]))

    def broken(table, *_):
        raise ValueError(table.match.view(1))

    monkeypatch.setattr(playing, "play", broken)
    answer = lea.move("pass")
    assert refusal(answer) == (500, "unexpected")
    assert "ValueError" in caplog.text
    assert "broken" in caplog.text
    assert hand not in caplog.text + answer.text


def test_a_real_server_logs_nothing_of_a_game_and_stores_no_token(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        banner, key = server.output(), server.host_key()
        people = party(client, "nain-jaune", bots=1, rules=SHORT_GAME)
        url = f"ws://127.0.0.1:{server.port}/api/tables/{people[0].code}/socket"
        with connect(url, proxy=None, max_queue=None) as socket:
            socket.send(f'{{"token": "{people[1].token}"}}')
            for move in PROBES:
                people[1].move(move, version=0)
            play_on(people)
            stored = b"".join(path.read_bytes() for path in tmp_path.glob("tablee.*"))
            server.stop()
    assert (server.output(), server.process.returncode) == (banner, 0)
    assert people[0].code.encode() in stored
    assert not any(secret.encode() in stored for secret in (key, *(p.token for p in people)))
