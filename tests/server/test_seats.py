"""Coming and going."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from tablee.app import codes, limits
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


def at_once(count, job):
    barrier = threading.Barrier(count)
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda number: (barrier.wait(), job(number))[1], range(count)))


def closing_code(socket):
    try:
        while True:
            socket.receive_text()
    except WebSocketDisconnect as closed:
        return closed.code


def test_codes_have_no_vowel_no_look_alike_and_no_insult():
    for code in (codes.new_code() for _ in range(2000)):
        assert len(code) == 6
        assert not re.search("[AEIOUY0-9BGLQSWZ]|FDP|NTM|FCK|PD|KK", code)


def test_a_code_is_read_in_any_case_and_spacing(client):
    code = host(client).code
    for typed in (code.lower(), f" {code[:3]} {code[3:]}", "-".join(code), "\u00a0".join(code)):
        assert Visitor(client, typed).table["code"] == code


def test_eight_joins_at_once_get_different_seats_and_the_ninth_is_told_why_not(remote):
    door = host(remote, "nain-jaune", [{}] * 8).stranger()
    answers = at_once(9, lambda number: door.post("/join", name=f"Élève {number}"))
    assert sorted(answer.json().get("seat", 9) for answer in answers) == list(range(1, 10))
    assert [refusal(a) for a in answers if a.is_error] == [(409, "table_full")]


def test_a_double_tap_moves_once(remote):
    lea = host(remote)
    answers = at_once(6, lambda _: lea.move("pass", version=1, request_id=1))
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    answers = at_once(6, lambda _: lea.move("pass", version=2))
    assert [refusal(a) for a in answers if a.is_error] == [(409, "stale_version")] * 5
    assert lea.table["moves"] == 2


def test_the_host_orders_the_seats_adds_a_bot_and_starts_without_the_open_ones(client):
    lea = host(
        client, seats=[{"name": "Léa"}, {}, {}, {}], lobby=True, rules={"start": [1, 2, 3, 4]}
    )
    noe = lea.join("Noé")
    assert refusal(noe.put("/order", order=[2, 1, 3, 4])) == (403, "not_host")
    assert refusal(noe.put("/seats/1")) == (403, "not_host")
    assert refusal(lea.put("/order", order=[2, 2, 3, 4])) == (422, "bad_order")
    accepted(lea.put("/seats/4", bot="easy"), 204)
    accepted(lea.put("/order", order=[2, 1, 3, 4]), 204)
    accepted(lea.post("/start"))
    sight = accepted(noe.get(seat=1))
    assert [seat["name"] for seat in sight["table"]["seats"]] == ["Noé", "Léa", "Pompon"]
    assert sight["view"]["scores"] == [2, 1, 4]


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_stakes_stay_on_their_boxes_and_the_start_suits_the_rules_to_those_who_came(client, seats):
    rules = {"stakes": [9, 1, 7, 2, 3], "max_deals": 8}
    wishes = [{"name": "Léa"}, {"name": "Noé"}, *[{}] * (seats - 2)]
    lea = host(client, game="nain-jaune", seats=wishes, lobby=True, rules=rules)
    accepted(lea.put("/order", order=list(range(seats, 0, -1))), 204)
    refused = lea.post("/start", rules={"hand": 23})
    assert refusal(refused) == (422, "bad_rule")
    assert "(hand)" in refused.json()["error"]["message"]
    accepted(lea.post("/start", rules={"max_deals": 2}))
    assert lea.table["rules"] == {**rules, "max_deals": 2}


def test_the_host_s_bot_takes_an_open_seat_and_never_a_guest_s(client):
    lea = host(client, seats=[{"name": "Léa"}, {}, {}], lobby=True)
    noe = lea.join("Noé")
    assert refusal(noe.post("/seats", bot="easy")) == (403, "not_host")
    accepted(lea.post("/seats", bot="easy"), 204)
    assert [seat["bot"] for seat in noe.table["seats"]] == [None, None, "easy"]
    assert refusal(lea.post("/seats", name="Zoé")) == (409, "table_full")


def test_a_game_does_not_start_with_too_few(client):
    lea = host(client, "nain-jaune", [{"name": "Léa"}, {}, {}], lobby=True)
    assert refusal(lea.post("/start")) == (422, "player_count")
    assert len(lea.table["seats"]) == 3


def test_two_tabs_both_update_and_closing_one_leaves_the_player_present(client):
    lea, noe = party(client)
    with noe.socket() as lingering:
        with noe.socket() as reloaded:
            assert (
                states(reloaded)[0]["you"]["seats"] == states(lingering)[0]["you"]["seats"] == [2]
            )
            accepted(lea.move("pass"))
            assert states(reloaded)[-1]["version"] == states(lingering)[-1]["version"] == 2
        assert lea.table["seats"][1]["present"]
    eventually(lambda: not lea.table["seats"][1]["present"])


def test_a_phone_that_wakes_gets_the_present_table(client):
    lea, noe = party(client, lobby=True)
    with noe.socket() as socket:
        assert states(socket)[0]["table"]["status"] == "waiting"
    accepted(lea.post("/start"))
    accepted(lea.move("pass"))
    with noe.socket() as socket:
        assert states(socket)[0]["views"] == [noe.sight()["view"]]


@pytest.mark.parametrize("heir", [{}, {"bot": "easy"}, {"name": "Léa"}])
def test_a_seat_handed_over_ends_the_old_token_and_its_socket(client, heir):
    lea, noe = party(client)
    with noe.socket() as socket:
        states(socket)
        accepted(lea.put("/seats/2", **heir), 204)
        assert closing_code(socket) == 4401
    assert refusal(noe.get(seat=2)) == refusal(noe.move("pass", version=1)) == (401, "bad_token")
    with noe.socket() as socket:
        assert socket.receive_json()["error"]["code"] == "bad_token"
        assert closing_code(socket) == 4401


def test_a_new_device_gets_the_same_hand_and_may_reuse_request_ids(client):
    lea, noe = party(client)
    accepted(lea.move("pass"))
    hand = accepted(noe.move("pass", request_id=1))["view"]["hand"]
    accepted(lea.move("pass"))
    assert refusal(lea.ask("PUT", "/seats/2")) == (422, "bad_request")  # a body was forgotten
    accepted(lea.put("/seats/2"), 204)
    again = lea.join("Noé")
    assert accepted(again.move("pass", request_id=1))["view"]["hand"] == hand
    assert lea.table["moves"] == 4


def test_a_bot_that_is_given_the_seat_to_move_plays_at_once(client):
    lea, _ = party(client)
    accepted(lea.move("pass"))
    accepted(lea.put("/seats/2", bot="yardstick"), 204)
    eventually(lambda: lea.table["moves"] == 2)


def test_guests_invited_again_find_their_own_seats_by_name(client):
    lea, *_ = party(client, people=3)
    for seat in (2, 3):
        accepted(lea.put(f"/seats/{seat}"), 204)
    assert (lea.join("inès").seat, lea.join("Noé").seat) == (3, 2)


def test_a_guest_takes_over_only_from_a_host_who_is_gone(client, monkeypatch):
    lea, noe = party(client)
    assert refusal(noe.post("/host")) == (409, "host_present")
    monkeypatch.setattr(limits, "HOST_GONE_SECONDS", -1)
    with lea.socket() as socket:
        states(socket)
        assert refusal(noe.post("/host")) == (409, "host_present")
    assert refusal(lea.stranger().post("/host")) == (401, "no_token")
    eventually(lambda: noe.post("/host").is_success)
    assert refusal(lea.put("/seats/2")) == (403, "not_host")
    accepted(lea.move("pass"))


def test_a_rematch_keeps_everyone_and_is_made_once(client):
    lea, noe = people = party(client, "nain-jaune", bots=1, rules=SHORT_GAME)
    first_hand = noe.sight()["view"]["hand"]
    assert refusal(noe.post("/rematch")) == (409, "not_finished")
    play_on(people)
    (code,) = set(at_once(2, lambda n: accepted(people[n].post("/rematch"))["code"]))
    again = Visitor(client, code, noe.token, noe.seat).sight()
    assert lea.table["rematch"] == code
    assert (again["table"]["seats"], again["table"]["rules"]) == (lea.table["seats"], SHORT_GAME)
    assert again["view"]["hand"] not in ([], first_hand)


def test_the_own_machine_lists_and_resumes_its_games_after_losing_its_tokens(tmp_path):
    with application(tmp_path) as client:
        lea, noe = party(client, headers=client.local)
        elsewhere, hand = host(client), lea.sight()["view"]["hand"]
    with application(tmp_path) as client:
        lea.client = noe.client = client
        listed = accepted(client.get("api/local/tables", headers=client.local))["tables"]
        assert [table["code"] for table in listed] == [lea.code]
        reclaim = "api/local/tables/{}/reclaim".format
        assert refusal(client.post(reclaim(lea.code))) == (403, "not_local")
        assert client.post(reclaim(elsewhere.code), headers=client.local).status_code == 403
        back = Visitor(client, **accepted(client.post(reclaim(lea.code), headers=client.local)))
        assert accepted(back.get(seat=1))["view"]["hand"] == hand
        assert refusal(back.get(seat=2)) == (403, "not_your_seat")
        assert refusal(lea.get(seat=1)) == (401, "bad_token")
        accepted(noe.get(seat=2))


def test_the_host_deletes_a_table_and_its_sockets_are_told(client):
    lea, noe = party(client)
    assert refusal(noe.ask("DELETE")) == (403, "not_host")
    with noe.socket() as socket:
        states(socket)
        accepted(lea.ask("DELETE"), 204)
        assert closing_code(socket) == 4404
    assert refusal(lea.get()) == (404, "no_such_table")
    assert client.tablee.database.read("SELECT * FROM moves") == []


def test_reactions_are_fixed_heard_by_all_and_rationed(client):
    lea, noe = party(client)
    assert refusal(noe.post("/reactions", seat=2, reaction="zut")) == (422, "bad_request")
    assert refusal(noe.post("/reactions", seat=1, reaction="wow")) == (403, "not_your_seat")
    with lea.stranger().socket() as socket:
        states(socket)
        accepted(noe.post("/reactions", seat=2, reaction="bravo"), 204)
        assert states(socket) == [{"type": "reaction", "seat": 2, "reaction": "bravo"}]
    eventually(lambda: noe.post("/reactions", seat=2, reaction="wow").status_code == 429)


def test_names_stay_harmless_text_and_two_leas_differ(client):
    lea = host(client, "nain-jaune", [{"name": "Léa"}, {}, {}, {}, {}])
    for name, code in {" \u200b": "blank_name", "x" * 25: "name_too_long"}.items():
        assert refusal(lea.stranger().post("/join", name=name)) == (422, code)
    for name in ("léa", "<b>😀</b>", "\u202eنور", "a\x1b\r\nb"):
        lea.join(name)
    names = [seat["name"] for seat in lea.table["seats"]]
    assert names == ["Léa (1)", "léa (2)", "<b>😀</b>", "نور", "a b"]
