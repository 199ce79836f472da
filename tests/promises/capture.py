"""Keeps what a release wrote and said, for `test_releases.py` to hold later ones to.

    PYTHONPATH=A_CHECKOUT_OF_IT/src python -m tests.promises.capture tests/promises/ITS_COMMIT

It uses the release's routes alone, so it works on any release.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import httpx

import tablee
from tests.server.running import Server
from tests.server.visitors import eventually
from tests.tables import NAMES, whole_hand, yardstick

DATABASE = "tablee.sqlite3"
SHORT = {"max_deals": 3, "chips": 1000}
PEOPLE = [{"name": name} for name in NAMES[:3]]
PUZZLE = {"kind": "count", "level": 2, "seed": 9, "name": "Léa"}


class Client:
    """Once `exchanges` is a list, each request is kept there with its answer."""

    def __init__(self, server):
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=600)
        self.key = server.host_key()
        self.exchanges = None

    def __call__(self, route, body=None, token=None, local=False, varies=False):
        """`varies` if chance or the clock has a part in the answer: only its shape is promised."""
        headers = {"authorization": f"Bearer {token}"} if token else {}
        headers |= {"x-tablee-key": self.key} if local else {}
        answer = self.http.request(*route.split(), json=body, headers=headers)
        media = answer.headers["content-type"].partition(";")[0] if answer.content else ""
        said = answer.json() if media == "application/json" else None
        said = answer.text if media == "text/csv" else said
        if self.exchanges is None:
            answer.raise_for_status()
        else:
            asked = {"route": route, "body": body, "token": token, "local": local}
            told = {"status": answer.status_code, "media": media, "answer": said}
            self.exchanges.append(asked | told | {"varies": varies})
        return said


class Table:
    def __init__(self, ask, made):
        self.ask, self.code, self.token = ask, made["code"], made["token"]

    def __call__(self, route, body=None, **options):
        method, _, path = route.partition(" ")
        options = {"token": self.token} | options
        return self.ask(f"{method} /api/tables/{self.code}{path}", body, **options)

    def at_rest(self):
        """The sight, once no bot is due."""

        def settled():
            sight = self("GET")
            people = (None, *sight["you"]["seats"])
            return (sight["view"]["to_move"] in people or sight["table"]["waiting"]) and sight

        return eventually(settled)

    def play(self, choose):
        self("POST /ready")
        sight = self.at_rest()
        if not sight["table"]["waiting"]:
            move = choose(tablee.load(self("GET /record")))
            seat = sight["view"]["to_move"]
            self("POST /moves", {"seat": seat, "version": sight["version"], "move": move})
            self.at_rest()

    @property
    def shuffles(self):
        return len(self("GET /record")["shuffles"])


def undone_record(ask, game, players, rules, choose):
    """Opened just after its second shuffle, taken back to before it, and played up to it."""
    match = tablee.new_match(game, NAMES[:players], rules)
    while len(match.shuffles()) < 2:
        match.play(choose(match))
    record = match.record().to_json() | {"bots": [None, *["yardstick"] * (players - 1)]}
    table = Table(ask, ask("POST /api/records", record, local=True))
    while table.shuffles > 1:
        table("POST /undo", {"version": table.at_rest()["version"]})
    while table.shuffles < 2:
        table.play(choose)
    return table


def set_tables(ask, server):
    def table(game, seats, **keys):
        body = {"game": game, "seats": seats, **keys}
        return Table(ask, ask("POST /api/tables", body, local=True))

    restarted = undone_record(ask, "nain-jaune", 3, SHORT, yardstick)
    server.restart()
    while restarted.shuffles < 3:
        restarted.play(yardstick)
    tables = {
        "centim": table("centim", PEOPLE[:2], rules={"start": [5, 0], "barter": True}),
        "nain-jaune": table("nain-jaune", PEOPLE, rules=SHORT, pauses=True),
        "solo": table("centim", PEOPLE[:1], deal=7),
        "lobby": table("nain-jaune", [PEOPLE[0], {}, {}, {}, {}], lobby=True),
        "lesson": Table(ask, ask("POST /api/lessons/centim/1", PEOPLE[0])),
        "undone centim": undone_record(ask, "centim", 1, {}, whole_hand),
        "undone nain-jaune": undone_record(ask, "nain-jaune", 3, SHORT, yardstick),
        "undone, restarted and played on": restarted,
    }
    for _ in range(4):
        tables["centim"].play(yardstick)
        tables["undone centim"].play(whole_hand)
    while tables["nain-jaune"].shuffles < 2:
        tables["nain-jaune"].play(yardstick)
    while tables["solo"]("GET")["view"]["to_move"]:
        tables["solo"].play(yardstick)
    return tables


def set_class(ask):
    code = ask("POST /api/classes", {"name": "CE2"}, local=True)["code"]
    pupils = [ask(f"POST /api/classes/{code}/join", person)["token"] for person in PEOPLE]
    for seed in range(4):
        for token in (None, pupils[0]):
            ask("POST /api/puzzles/answers", PUZZLE | {"seed": seed, "answer": "20"}, token=token)
    activity = {"kind": "tables", "game": "centim", "size": 3}
    ask(f"PUT /api/classes/{code}/activity", {"activity": activity}, local=True)
    return f"/api/classes/{code}", pupils


def use_tables(ask, tables):
    centim, nain_jaune, solo, lobby, lesson, *_ = tables.values()
    for table in (centim, nain_jaune, solo, lobby, lesson):
        for route in ("", "?seat=1", "/log", "/legal?seat=1", "/positions/2", "/best", "/record"):
            table(f"GET {route}")
        table("GET ?seat=1", token=None)
    ask("GET /api/local/tables", local=True, varies=True)

    seat, version = centim("GET")["view"]["to_move"], centim("GET")["version"]
    card = centim(f"GET ?seat={seat}")["view"]["hand"][0]
    for claim in ({}, {"total": 1}, {"adds": False}):
        centim("POST /draft", {"seat": seat, "move": f"add {card}", **claim})
    centim("POST /hints", {"seat": seat, "version": version}, varies=True)
    centim("PUT /hints", {"allowed": False})
    move = {"seat": seat, "version": version, "move": "pass", "request_id": 1}
    for body in (move, move, move | {"request_id": "a"}, move | {"seat": "1"}, {}, []):
        centim("POST /moves", body)
    centim("POST /undo", {"version": version + 1})
    centim("POST /reactions", {"seat": 1, "reaction": "bravo"})
    centim("PUT /seats/1/adding", {"adds": False})
    centim("POST /host")
    centim("GET")

    nain_jaune("POST /draft", {"seat": nain_jaune("GET")["view"]["to_move"], "move": "pass"})
    for seat in (1, 2):
        last = nain_jaune("GET")["table"]["moves"]
        nain_jaune("POST /count", {"seat": seat, "move": last, "total": 3})
    nain_jaune("POST /ready", {"seat": 1})
    nain_jaune("POST /skip")
    nain_jaune("POST /ready")

    solo("GET /review?seat=1", varies=True)
    solo("POST /retry", {"seat": 1, "move": 2}, varies=True)
    solo("POST /rematch", varies=True)
    ask("POST /api/records", solo("GET /record"), varies=True)

    lobby("POST /join", PEOPLE[1], token=None, varies=True)
    lobby("POST /seats", PEOPLE[2])
    lobby("PUT /seats/4", {"bot": "easy"})
    lobby("PUT /order", {"order": [1, 3, 2, 4, 5]})
    lobby("POST /start")
    lobby("GET ?seat=1")
    ask(f"POST /api/local/tables/{lobby.code}/reclaim", local=True, varies=True)
    lesson("DELETE")
    lesson("GET")


def use_the_coach(ask):
    for route in (
        "/healthz",
        "/api/games/centim/rulebook",
        "/api/games/centim/print?content=worksheets&paper=letter&ink=saving",
        "/api/games/centim/print?paper=a3",
        "/api/lessons/nain-jaune/1",
        "/api/puzzles",
        "/api/puzzles/daily?day=2026-12-25&name=Léa",
        "/api/progress?name=LÉA",
        "/api/progress/export?name=Léa",
        "/api/progress/names",
        "/api/local/network",
        "/api/local/lab",
        "/api/local/lab/none",
        "/api/none",
    ):
        ask(f"GET {route}", local=True)
    ask("PUT /api/tables")
    ask("GET /api/server", varies=True)
    ask("GET /api/puzzles/next?kind=count&level=2&name=Léa", varies=True)
    ask("POST /api/puzzles/answers", PUZZLE | {"answer": "20", "total": 20})
    ask("POST /api/puzzles/solutions", PUZZLE)
    ask("POST /api/sums/centim", {"score": 24, "add": [6, 9], "total": 29, "worked": True})
    ask("POST /api/sums/nain-jaune", {"cards": ["KH", "7D"], "boxes": {"7D": 15}, "worked": True})
    ask("POST /api/lessons/nain-jaune/1", PEOPLE[0], varies=True)
    ask("POST /api/tables", {"game": "centim", "seats": PEOPLE, "unknown": 1}, varies=True)
    ask("POST /api/local/lab", {"game": "centim", "games": "1", "seed": 2.0}, local=True)
    ask("DELETE /api/progress?name=Léa", local=True)
    ask("GET /api/progress?name=Léa")


def use_class(ask, classroom, pupils):
    ask("GET /api/classes", local=True)
    ask(f"GET {classroom}/door")
    for token in pupils:
        ask("POST /api/pupil", token=token)
    first, second, _ = (pupil["id"] for pupil in ask(f"GET {classroom}", local=True)["pupils"])
    ask(f"GET {classroom}/export", local=True)
    activity = {"kind": "puzzles", "game": "centim", "level": 2, "count": 2, "seed": 5}
    ask(f"PUT {classroom}/activity", {"activity": activity}, local=True)
    ask("POST /api/pupil", token=pupils[0])
    ask("DELETE /api/pupil", token=pupils[0])
    ask(f"POST {classroom}/pupils/{first}/release", local=True)
    ask(f"DELETE {classroom}/pupils/{second}", local=True)
    ask(f"POST {classroom}/dismissal", local=True)
    ask(f"GET {classroom}", local=True)
    ask(f"POST {classroom}/join", {"name": "Zoé"}, varies=True)
    ask(f"DELETE {classroom}", local=True)
    ask("POST /api/classes", {"name": "CM1"}, local=True, varies=True)


def capture(out):
    out.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        ask = Client(server)
        tables, (classroom, pupils) = set_tables(ask, server), set_class(ask)
        games = {
            name: {"code": table.code, "token": table.token, "record": table("GET /record")}
            for name, table in tables.items()
            if name not in ("lobby", "lesson")
        }
        server.stop()
        with closing(sqlite3.connect(Path(folder, DATABASE))) as database:
            database.execute("VACUUM INTO ?", (str(out / DATABASE),))
        server.start()
        description, ask.exchanges = ask("GET /openapi.json"), []
        use_tables(ask, tables)
        use_the_coach(ask)
        use_class(ask, classroom, pupils)
    for name, value in (("openapi", description), ("games", games), ("exchanges", ask.exchanges)):
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        (out / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    capture(Path(sys.argv[1]))
