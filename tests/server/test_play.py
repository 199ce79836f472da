"""The routes that other programs rely on."""

import json
import re

import pytest

import tablee
from tablee.app import requests
from tablee.core.plain import to_plain
from tests.server.visitors import (
    SHORT_GAME,
    Visitor,
    accepted,
    application,
    eventually,
    host,
    party,
    play_on,
    refusal,
    states,
)
from tests.tables import centim_record, play_out

AGAINST_BOTS = [{"name": "Léa"}, {"bot": "easy"}, {"bot": "random"}]


def opened(client, record):
    return Visitor(client, **accepted(client.post("api/records", json=record), 201), seat=1)


def test_play_starts_once_no_seat_is_open(client):
    lea = host(client, seats=[{"name": "Léa"}, {"bot": "easy"}, {}])
    assert lea.sight()["view"] == {"seat": 1, "to_move": None, "winners": [], "hand": []}
    assert refusal(lea.move("pass")) == (422, "not_started")
    noe = lea.join("Noé")
    assert noe.seat == 3
    assert (noe.sight()["view"]["to_move"], len(noe.sight()["view"]["hand"])) == (1, 6)
    assert lea.stranger().sight()["view"]["hand"] == []


def test_a_lobby_waits_for_its_host(client):
    lea, noe = party(client, lobby=True)
    assert (lea.version, lea.table["status"]) == (0, "waiting")
    assert refusal(noe.post("/start")) == (403, "not_host")
    assert accepted(lea.post("/start")) == {"version": 1}
    assert refusal(lea.post("/start")) == (409, "already_started")


def test_a_whole_game_gives_a_record_that_replays_to_the_same_end(client):
    people = party(client, "nain-jaune", people=2, bots=1, rules=SHORT_GAME)
    play_on(people)
    match = tablee.load(accepted(people[0].stranger().get("/record")))
    assert match.winners
    assert people[1].sight()["view"] == to_plain(match.view(2))
    assert refusal(people[0].move("pass")) == (422, "game_over")


@pytest.mark.parametrize("game", ["centim", "nain-jaune"])
def test_the_answer_the_socket_and_a_later_look_show_the_same_view(client, game):
    lea, *_ = party(client, game, people=3)
    with lea.socket() as socket:
        answer = accepted(lea.move(accepted(lea.get("/legal", seat=1))["legal"][0]))
        heard = states(socket)[-1]
    assert answer["view"] == heard["views"][0] == lea.sight()["view"]
    assert answer["version"] == heard["version"] == 2
    assert heard["entry"] == accepted(lea.get("/log", since=1))["entries"][0]


@pytest.mark.parametrize("at_once", [100, 10**6])
def test_the_legal_moves_are_the_referees_whether_streamed_or_not(client, monkeypatch, at_once):
    monkeypatch.setattr(requests, "_LISTED_AT_ONCE", at_once)
    record = centim_record([24, 0], [[1, 5, 6, 6, 8, 9]])
    lea, expected = opened(client, record), list(tablee.load(record).legal_moves())
    assert len(expected) > 200
    assert accepted(lea.get("/legal", seat=1)) == {"legal": expected}
    assert accepted(lea.get("/legal", seat=2)) == {"legal": []}


def test_each_wrong_move_gets_its_status_and_changes_nothing(client):
    lea, noe = party(client)
    before = lea.sight()
    assert refusal(lea.stranger(seat=1).move("pass", version=1)) == (401, "no_token")
    assert refusal(lea.stranger("made-up", 1).move("pass", version=1)) == (401, "bad_token")
    assert refusal(noe.move("pass", seat=1)) == (403, "not_your_seat")
    assert refusal(noe.move("pass")) == (422, "not_your_turn")
    assert refusal(lea.move("pass", version=0)) == (409, "stale_version")
    assert refusal(lea.move("jump")) == (422, "unknown_word")
    assert refusal(lea.move("discard 10 10 10")) == (422, "cannot_discard")
    assert refusal(lea.move("pass", seat="1")) == (422, "bad_request")
    assert refusal(lea.move("x" * 20_000)) == (413, "body_too_large")
    assert refusal(Visitor(client, "AAAAAA").get()) == (404, "no_such_table")
    assert lea.sight() == before


def test_refusals_speak_the_callers_language(client):
    lea = host(client)
    body = {"seat": 1, "version": 0, "move": "pass"}
    french = lea.ask("POST", "/moves", body, headers={"accept-language": "fr-CA,fr;q=0.9"})
    assert "partie" in french.json()["error"]["message"]
    assert "game" in lea.ask("POST", "/moves", body).json()["error"]["message"]


@pytest.mark.parametrize("media_type", ["application/json", "application/json; charset=utf-8"])
def test_a_body_is_json_with_or_without_a_charset(client, media_type):
    lea = opened(client, centim_record([24], [[1, 5, 6, 6, 8, 9]], then=[2]))
    body, headers = {"seat": 1, "version": 1, "move": "discard 1"}, {"content-type": media_type}
    answer = lea.ask("POST", "/moves", body, headers=headers)
    assert accepted(answer)["view"]["hand"] == [2, 5, 6, 6, 8, 9]
    assert answer.headers["cache-control"] == "no-store"
    assert refusal(lea.ask("POST", "/moves", body, headers=headers)) == (409, "stale_version")


def test_the_same_request_gets_the_same_answer_later_and_after_a_restart(tmp_path):
    with application(tmp_path) as client:
        lea = host(client)
        move = f"discard {lea.sight()['view']['hand'][0]}"
        first = lea.move(move, version=1, request_id="tap").content
        assert lea.move(move, version=1, request_id="tap").content == first
        assert lea.move(move, version=2, request_id="tap").content == first
        for version in range(2, 62):
            accepted(lea.move("pass", version=version))
    with application(tmp_path) as lea.client:
        assert lea.move(move, version=1, request_id="tap").content == first
        assert lea.table["moves"] == 61


def test_the_version_ignores_who_comes_goes_or_changes_a_setting(client):
    lea, noe = party(client)
    with noe.socket() as socket:
        states(socket)
    accepted(noe.put("/seats/2/adding", adds=False), 204)
    accepted(noe.post("/ready"))
    accepted(lea.put("/seats/2"), 204)
    lea.join("Noé")
    assert lea.version == 1


def paused(client, **keys):
    """Two people have passed, bid and been shown the bids, and the bot of seat 1 is due."""
    seats = [{"bot": "yardstick"}, {"name": "Léa"}, {}]
    lea = host(client, seats=seats, pauses=True, **keys)
    lea.seat, noe = 2, lea.join("Noé")
    lea.my_turn()
    accepted(lea.move("pass"))
    accepted(noe.move(f"bid {noe.sight()['view']['hand'][0]}"))
    return lea, noe


def test_with_pauses_bots_wait_until_each_person_is_ready_or_has_moved(tmp_path):
    with application(tmp_path) as client:
        lea, noe = paused(client)
        accepted(noe.move("pass"))  # the bid won the first turn
        assert (lea.table["waiting"], lea.table["moves"]) == ([2], 4)
    with application(tmp_path) as lea.client:
        assert (lea.table["waiting"], lea.table["moves"]) == ([2], 4)
        assert accepted(lea.ask("POST", "/ready")) == {"waiting": []}
        eventually(lambda: lea.table["moves"] == 5)


def test_only_the_host_skips_a_wait(client):
    lea, noe = paused(client)
    assert refusal(noe.post("/skip")) == (403, "not_host")
    assert refusal(noe.post("/ready", seat=2)) == (403, "not_your_seat")
    accepted(lea.post("/skip"), 204)
    assert lea.table["waiting"] == []


def test_without_pauses_nobody_is_waited_for(client):
    lea, noe = party(client)
    accepted(lea.move(f"bid {lea.sight()['view']['hand'][0]}"))
    accepted(noe.move("pass"))
    assert lea.table["waiting"] == []


def test_a_table_of_bots_plays_itself_out(client):
    watcher = host(client, seats=[{"bot": "yardstick"}] * 2)
    eventually(lambda: watcher.sight()["view"]["winners"])


def test_alone_with_bots_an_undo_goes_back_to_the_last_decision_and_deals_the_same_cards(client):
    lea = host(client, seats=AGAINST_BOTS)
    before = lea.sight()["view"]
    move = f"discard {before['hand'][0]}"
    drawn = accepted(lea.move(move))["view"]["hand"]
    accepted(lea.post("/undo", version=lea.my_turn()["version"]))
    assert lea.sight()["view"] == before
    assert accepted(lea.move(move))["view"]["hand"] == drawn


def test_the_draft_says_nothing_that_depends_on_a_total_not_yet_found(client):
    """One sum can be laid, one cannot, and one passes 100: until it is found, all look alike."""
    lea = opened(client, centim_record([84, 0], [[1, 5, 6, 7, 8, 9]]))
    answers = set()
    for move, right in {"add 1": 85, "add 8": 92, "add 8 9": 101, "add 7 9 bid 1": 100}.items():
        for total in {None, 0, right - 1, right + 1, right + 10}:
            answer = accepted(lea.post("/draft", seat=1, move=move, total=total))
            assert sum(answer.pop("terms")) == right
            assert 84 + sum(answer.pop("added")) == right  # the player's own choice of cards
            assert answer.pop("verdict") == (None if total is None else "wrong")
            assert not re.search("[0-9]", json.dumps(answer.pop("slip", None)))  # a nudge, in words
            answers.add(json.dumps(answer))
        found = accepted(lea.post("/draft", seat=1, move=move, total=right))
        assert (found["verdict"], found["total"]) == ("right", right)
        assert found["allowed"] == (right == 85)
    assert len(answers) == 1
    assert accepted(lea.post("/draft", seat=1, move="add 1", adds=False))["total"] == 85
    assert lea.version == 1


def test_an_opened_record_is_saved_again_as_it_was_and_can_be_stepped_through(tmp_path):
    match = play_out(tablee.new_match("nain-jaune", ["Léa", "Noé", "Inès"], SHORT_GAME))
    record = {**match.record().to_json(), "note": "Noël \ud83d", "bots": [None] * 3}
    with application(tmp_path) as client:
        made = client.post("api/records", content=json.dumps({**record, "huge": "x" * 20_000}))
        lea = Visitor(client, **accepted(made, 201))
    with application(tmp_path) as lea.client:
        assert accepted(lea.get("/record")) == record
        views = accepted(lea.get("/positions/5"))["views"]
        assert views == [to_plain(match.rewound(5).view(seat)) for seat in (1, 2, 3)]


def test_a_refused_record_names_its_move(client):
    answer = client.post("api/records", json=centim_record([0], [[1]]) | {"moves": ["pass", "x"]})
    assert (answer.status_code, answer.json()["error"]["move"]) == (422, 2)


def test_a_numbered_deal_is_the_same_each_time_and_for_one_person(client):
    first, second = (host(client, deal=7).sight()["view"] for _ in range(2))
    assert first == second == to_plain(tablee.new_match("centim", ["Léa"], seed=7).view(1))
    shared = {"game": "centim", "seats": [{"name": "Léa"}, {}], "deal": 7}
    assert refusal(client.post("api/tables", json=shared)) == (422, "numbered_deal_shared")
    lea = host(client, seats=AGAINST_BOTS, deal=7)
    assert refusal(lea.put("/seats/2")) == (422, "numbered_deal_shared")


def test_a_solo_game_sets_a_best_score_unless_a_move_was_taken_back(client):
    moves = play_out(tablee.new_match("centim", ["Léa"], seed=7)).moves
    helped, alone = host(client, deal=7), host(client, deal=7)
    accepted(helped.move("pass"))
    accepted(helped.post("/undo", version=2))
    for lea, best in ((helped, None), (alone, len(moves))):
        for move in moves:
            accepted(lea.move(move))
        assert accepted(lea.get("/best"))["this_deal"] == best


def test_numbers_and_days_in_an_address_may_be_written_as_other_programs_write_them(client):
    lea = host(client)
    assert accepted(lea.get(seat="1.0")) == accepted(lea.get(seat="+1")) == lea.sight()
    assert refusal(lea.get(seat="1.5")) == (422, "bad_request")
    days = ["2031-03-09", "2031-03-09t00:00:00z", "1930780800", "1930780800000", "2031-03-10"]
    *same, next_day = (accepted(client.get(f"api/puzzles/daily?name=Léa&day={d}")) for d in days)
    assert same == [same[0]] * 4
    assert next_day not in same
    assert refusal(client.get("api/puzzles/daily?name=Léa&day=nan")) == (422, "bad_request")
