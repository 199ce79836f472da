"""People at a table, over any httpx-like client."""

import json
import time
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.testclient import TestClient

from tablee.app.store.opening import prepare
from tablee.server.application import create_server
from tablee.server.edition import ServerEdition
from tablee.server.hosting import Hosting
from tests.clock import SkippingClock
from tests.tables import NAMES

PORT, KEY_PORT = 8100, 8101  # named only: an application in this process listens nowhere
SHORT_GAME = {"max_deals": 1}


@contextmanager
def application(folder, **options):
    """The server in this process, where a test can patch it."""
    hosting, edition = Hosting(port=PORT, key_port=KEY_PORT, **options), ServerEdition()
    edition.clock = SkippingClock()
    server = create_server(prepare(folder), hosting, edition)
    with TestClient(server, base_url=f"http://127.0.0.1:{PORT}") as client:
        client.tablee, client.hosting, client.clock = (
            client.app_state["app"],
            hosting,
            edition.clock,
        )
        client.local = {"x-tablee-key": hosting.host_key}
        yield client


def tidy_after(client, seconds=301):
    """By default, just long enough for idle tables to leave the memory."""
    client.clock.skipped += seconds
    client.portal.call(client.tablee.tables.tidy)


@dataclass
class Visitor:
    client: object
    code: str
    token: str | None = None
    seat: int | None = None

    def ask(self, method, route="", body=None, **options):
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= options.pop("headers", {})
        path = f"api/tables/{self.code}{route}"
        return self.client.request(method, path, json=body, headers=headers, **options)

    def get(self, route="", **query):
        return self.ask("GET", route, params=query)

    def post(self, route, **body):
        return self.ask("POST", route, body)

    def put(self, route, **body):
        return self.ask("PUT", route, body)

    def sight(self):
        return accepted(self.get(seat=self.seat) if self.seat else self.get())

    @property
    def version(self):
        return self.sight()["version"]

    @property
    def table(self):
        return self.sight()["table"]

    def move(self, move, **more):
        body = {"seat": self.seat, "move": move, **more}
        return self.post("/moves", **body, **{} if "version" in more else {"version": self.version})

    def join(self, name):
        return Visitor(self.client, self.code, **accepted(self.stranger().post("/join", name=name)))

    def stranger(self, token=None, seat=None):
        return Visitor(self.client, self.code, token, seat)

    def my_turn(self):
        """The sight once the bots have played: this seat's turn, a pause, or the end."""

        def settled():
            sight = self.sight()
            waits = sight["view"]["to_move"] in (self.seat, None) or sight["table"]["waiting"]
            return waits and sight

        return eventually(settled)

    @contextmanager
    def socket(self):
        url = f"ws://127.0.0.1:{PORT}/api/tables/{self.code}/socket"
        with self.client.websocket_connect(url) as socket:
            socket.send_json({"token": self.token})
            yield socket


def host(client, game="centim", seats=({"name": "Léa"},), headers=None, **keys):
    body = {"game": game, "seats": list(seats), **keys}
    made = accepted(client.post("api/tables", json=body, headers=headers), 201)
    return Visitor(client, **made, seat=1 if "name" in seats[0] else None)


def party(client, game="centim", people=2, bots=0, **keys):
    """The host in seat 1, then guests on devices of their own, then bots."""
    seats = [{"name": NAMES[0]}, *[{}] * (people - 1), *[{"bot": "easy"}] * bots]
    first = host(client, game, seats, **keys)
    return [first, *(first.join(name) for name in NAMES[1:people])]


def play_on(people, moves=10_000, until=lambda sight: False):
    """Each plays their first legal move, until the end if nothing else stops them."""
    by_seat = {person.seat: person for person in people}

    def a_person_is_due():
        sight = people[0].stranger().sight()
        return (until(sight) or sight["view"]["to_move"] in (None, *by_seat)) and sight

    for _ in range(moves):
        sight = eventually(a_person_is_due)
        if until(sight) or sight["view"]["to_move"] is None:
            return
        mover = by_seat[sight["view"]["to_move"]]
        move = accepted(mover.get("/legal", seat=mover.seat))["legal"][0]
        accepted(mover.move(move, version=sight["version"]))


def frames(socket):
    """The text of every message so far: the answer to a ping comes after them."""
    socket.send_text("ping")
    return list(iter(socket.receive_text, '{"type":"pong"}'))


def states(socket):
    return [json.loads(text) for text in frames(socket)]


def accepted(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refusal(response):
    """The status and the code, once the refusal is seen to have its shape and its words."""
    error = response.json()["error"]
    assert {"move", "code", "message"} <= error.keys()
    assert " " in error["message"]
    return response.status_code, error["code"]


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return outcome
