"""Whatever creates something can be sent twice."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tablee.coach import journey
from tablee.core.faces import CLASS_FACES
from tablee.games import GAMES
from tablee.server.translating import ROUTER
from tests.server.visitors import accepted, host, refusal
from tests.tables import centim, centim_record, play_out

KEY, OTHER_KEY = "k" * 16, "o" * 16
PLAYER, FACE = "p" * 32, CLASS_FACES[0]
STEP = next(step.id for step in journey.steps(GAMES["centim"]) if step.challenge)
NEW_TABLE = {"game": "centim", "seats": [{"name": "Léa"}]}
REPEATABLE = [each for each in ROUTER.operations if each.creates]
BODIES = {
    "create_table": NEW_TABLE,
    "open_record": centim_record([0], [[1]]),
    "try_again": {"seat": 1, "move": 1},
    "fill_seat": {"bot": "easy"},
    "give_activity": {"activity": {"kind": "solo", "deal": 7}},
    "start_study": {"game": "centim", "games": 10**9},
}


def post(client, path, body, token=None):
    headers = client.local | ({"authorization": f"Bearer {token}"} if token else {})
    return client.post(f"api/{path}", json=body, headers=headers).raise_for_status().json()


def a_pack(client):
    made = post(client, "classes", {"name": "CE2"}) | {"token": KEY}
    client.post(f"api/classes/{made['code']}/roster", content="Zoé", headers=client.local)
    return made, {"pack": post(client, f"classes/{made['code']}/packs", {})["packs"][0]["text"]}


def a_tablet(client):
    made = post(client, "tablets", a_pack(client)[1])
    ((id,),) = client.tablee.database.read("SELECT id FROM pupils")
    return made, {"pupils": [{"id": id}]}


def a_player(client):
    accepted(client.put("api/player", json={"token": PLAYER, "name": "Noé", "face": FACE}))
    return {"code": "", "token": PLAYER}, {"name": "Noé"}


def a_seat_that_was_left(client):
    a_player(client)
    seats = [{"name": "Léa"}, {"name": "Noé", "player": PLAYER}]
    made = post(client, "tables", {"game": "centim", "seats": seats})
    client.delete(
        f"api/tables/{made['code']}/seats/2", headers={"authorization": f"Bearer {made['token']}"}
    ).raise_for_status()
    return made, {"player": PLAYER}


PREPARATIONS = {
    "set_up_tablet": a_pack,
    "sit_down": a_tablet,
    "start_challenge": a_player,
    "take_seat_back": a_seat_that_was_left,
}


def stored(client):
    kinds = ("classes", "pupils", "tablets")
    queries = ("SELECT code, setup FROM tables", *(f"SELECT * FROM {kind}" for kind in kinds))
    return [*map(client.tablee.database.read, queries), list(client.tablee.studies)]


@pytest.mark.parametrize("operation", REPEATABLE, ids=lambda operation: operation.name)
def test_the_same_key_gets_the_same_answer_and_creates_nothing(client, operation):
    made = vars(host(client, seats=[{"name": "Léa"}, {}, {}, {}], headers=client.local))
    if operation.name == "try_again":
        finished = play_out(centim([92], [[8, 7, 4, 3, 10, 10]])).record().to_json()
        made = accepted(client.post("api/records", json=finished), 201)
    if "classes" in operation.path:
        made |= accepted(
            client.post("api/classes", json={"name": "CE2"}, headers=client.local), 201
        )
        accepted(client.post(f"api/classes/{made['code']}/join", json={"name": "Zoé"}))
    body, key = BODIES.get(operation.name, {"name": "Noé"}), {"request_key": KEY}
    if prepare := PREPARATIONS.get(operation.name):
        made, body = prepare(client)
    path = operation.path.format(code=made["code"], game="centim", number=1, seat=2, step=STEP)
    headers = client.local | {"authorization": f"Bearer {made['token']}"}
    sent = {"json": body, "params": key} if operation.inputs["file"] else {"json": body | key}

    def send(_=None):
        answer = client.request(operation.method, path, headers=headers, **sent)
        assert answer.is_success, answer.text
        return answer.content

    before = stored(client)
    with ThreadPoolExecutor(2) as clicks:
        first, second = clicks.map(send, range(2))
    after = stored(client)
    assert first == second == send()
    assert before != after == stored(client)
    assert sum(map(len, after)) <= sum(map(len, before)) + 1


def test_another_key_or_another_request_creates_another_and_a_guessable_key_is_refused(client):
    def create(key, **more):
        return client.post("api/tables", json={**NEW_TABLE, "request_key": key, **more})

    answers = [create(KEY), create(OTHER_KEY), create(KEY, hints=False), create(None), create(None)]
    assert len({accepted(answer, 201)["code"] for answer in answers}) == 5
    assert refusal(create("1")) == (422, "bad_request")


def test_what_is_remembered_of_a_request_does_not_grow_with_its_address(client):
    lea = host(client, seats=[{"name": "Léa"}, {}], lobby=True)
    padded = f"api/tables/{lea.code}{'-' * 5000}/join"
    accepted(client.post(padded, json={"name": "Noé", "request_key": KEY}))
    assert 0 < max(len(repr(key)) for key in client.tablee.answers._results) < 500
