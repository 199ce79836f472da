"""The coach over HTTP, on a real server."""

import json

import httpx
import pytest
from websockets.sync.client import connect

import tablee
from tests import tables
from tests.server.running import Server

# The quick tests must not wait for a compilation.
NO_NUMBA = "import sys; sys.modules['numba'] = None; from tablee.cli import main; main()"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), program=("-c", NO_NUMBA)) as running:
        yield running


class Player:
    def __init__(self, server, code, token):
        self.code, self.token = code, token
        self._url = f"{server.url}/api/tables/{code}"

    def ask(self, method, path="", **body):
        headers = {"authorization": f"Bearer {self.token}"}
        return httpx.request(
            method, self._url + path, json=body or None, headers=headers, timeout=300
        )

    def sees(self, seat=1):
        return self.ask("GET", f"?seat={seat}").json()

    def hint(self, seat=1):
        return self.ask("POST", "/hints", seat=seat, version=self.sees(seat)["version"])

    def play(self, move, seat=1):
        version = self.sees(seat)["version"]
        self.ask("POST", "/moves", seat=seat, version=version, move=move).raise_for_status()


def new_table(server, *seats, **keys):
    body = {"game": "centim", "seats": [{"name": "Léa"}, *seats], **keys}
    return Player(server, **httpx.post(f"{server.url}/api/tables", json=body).json())


def with_a_guest(server):
    host = new_table(server, {})
    return host, Player(server, host.code, host.ask("POST", "/join", name="Noé").json()["token"])


def opened(server, match):
    answer = httpx.post(f"{server.url}/api/records", content=match.record().to_bytes())
    return Player(server, **answer.json())


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_following_hints_wins_a_solo_game_that_sets_no_best_score(server):
    player = new_table(server, deal=7)
    while not player.sees()["view"]["winners"]:
        player.play(player.hint().json()["move"])
    best = player.ask("GET", "/best").json()
    assert (best["counts"], best["any_deal"]) == (False, None)


def test_the_others_learn_that_a_hint_was_used_and_nothing_of_it(server):
    host, guest = with_a_guest(server)
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{host.code}/socket") as socket:
        socket.send(json.dumps({"token": guest.token}))
        version = json.loads(socket.recv(20))["version"]
        host.hint().raise_for_status()
        state, told = json.loads(socket.recv(20)), json.loads(socket.recv(20))
    assert (state["table"]["hinted"], state["version"]) == ([1], version)
    assert told == {"type": "hint", "seat": 1}


def test_a_hint_is_for_the_seat_to_move_and_its_holder_alone(server):
    host, guest = with_a_guest(server)
    assert refusal(guest.hint(2)) == (422, "not_your_turn")
    assert refusal(guest.ask("POST", "/hints", seat=1, version=1)) == (403, "not_your_seat")
    assert refusal(host.ask("POST", "/hints", seat=1, version=0)) == (409, "stale_version")
    assert host.sees()["table"]["hinted"] == []


def test_only_the_host_switches_hints_and_a_restart_keeps_the_switch(server):
    assert refusal(new_table(server, hints=False).hint()) == (403, "hints_off")
    host, guest = with_a_guest(server)
    host.hint().raise_for_status()
    assert refusal(guest.ask("PUT", "/hints", allowed=False)) == (403, "not_host")
    host.ask("PUT", "/hints", allowed=False).raise_for_status()
    server.restart()
    assert refusal(host.hint()) == (403, "hints_off")
    assert host.sees()["table"]["hinted"] == [1]
    host.ask("PUT", "/hints", allowed=True).raise_for_status()
    assert host.hint().status_code == 200


def test_a_position_of_the_review_is_played_again_against_bots(server):
    hands = [[8, 7, 4, 3, 10, 10], [9, 1, 2, 3, 10, 10]]
    player = opened(server, tables.play(tables.centim([92, 91], hands), "pass"))
    assert refusal(player.ask("GET", "/review?seat=1")) == (409, "not_finished")
    assert refusal(player.ask("POST", "/retry", seat=1, move=1)) == (409, "not_finished")
    player.play("add 9", seat=2)

    review = player.ask("GET", "/review?seat=1").json()
    (moment,) = review["seats"][0]["key_moves"]
    missed = {"key": "page_review.centim.why.missed_win", "figures": {"goal": 100}}
    assert moment["reasons"][0] == missed
    assert review["views"]["1"]["hand"] == sorted(hands[0])

    for move in (2, 3):
        assert refusal(player.ask("POST", "/retry", seat=1, move=move)) == (422, "not_your_move")
    again = Player(server, **player.ask("POST", "/retry", seat=1, move=1).json())
    assert again.sees()["view"] == review["views"]["1"]
    assert [bool(seat["bot"]) for seat in again.sees()["table"]["seats"]] == [False, True]
    again.play(moment["better"])
    assert tablee.load(again.ask("GET", "/record").json()).winners == (1,)
    assert player.sees()["view"]["winners"] == [2]


def test_a_wrong_total_in_a_draft_gets_its_slip_and_not_the_total(server):
    player = opened(server, tables.centim([24], [[1, 5, 6, 6, 8, 9]]))
    answer = player.ask("POST", "/draft", seat=1, move="add 6 9", total=29)
    assert answer.json()["slip"]["code"] == "carry_forgotten"
    assert "39" not in answer.text


@pytest.mark.parametrize(
    ("game", "body", "slip", "total"),
    [
        ("centim", {"score": 40, "add": [7], "tap": [10], "total": 57}, "tapped_ten", 47),
        ("nain-jaune", {"cards": ["QS", "4D"], "total": 16}, "court_value", 14),
    ],
)
def test_the_working_comes_only_when_asked_for(server, game, body, slip, total):
    url = f"{server.url}/api/sums/{game}"
    answer = httpx.post(url, json=body)
    assert answer.json()["slip"]["code"] == slip
    assert str(total) not in answer.text
    assert httpx.post(url, json=body | {"worked": True}).json()["working"]["total"] == total


@pytest.mark.parametrize(
    ("game", "body"),
    [
        ("centim", {"score": 3, "add": [11]}),
        ("nain-jaune", {"cards": ["ZZ"]}),
        ("nain-jaune", {"cards": ["7D\n"]}),
        ("nain-jaune", {"cards": ["7D"], "boxes": {"2C": 1}}),
    ],
)
def test_a_sum_of_cards_that_do_not_exist_is_refused(server, game, body):
    assert refusal(httpx.post(f"{server.url}/api/sums/{game}", json=body)) == (422, "bad_request")
