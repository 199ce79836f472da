"""A class over HTTP: joining, dealing, who sees what, and erasing."""

import json
import sqlite3
from contextlib import closing

import pytest

import tablee
from tablee.app import limits
from tablee.app.store.opening import FILE_NAME
from tablee.coach import puzzles
from tests.server.visitors import Visitor, accepted, application, eventually, refusal

TABLES = {"kind": "tables", "game": "centim", "size": 4}


class Teacher:
    def __init__(self, client, code=None):
        self.client = client
        opening = {"json": {"name": "CE2"}, "headers": client.local}
        self.code = code or accepted(client.post("api/classes", **opening), 201)["code"]

    def ask(self, method, route="", body=None):
        path = f"api/classes/{self.code}{route}"
        return self.client.request(method, path, json=body, headers=self.client.local)

    def give(self, activity):
        accepted(self.ask("PUT", "/activity", {"activity": activity}), 204)

    @property
    def board(self):
        return accepted(self.ask("GET"))

    def row(self, name):
        return next(pupil for pupil in self.board["pupils"] if pupil["name"] == name)

    def knock(self, name):
        return self.client.post(f"api/classes/{self.code.lower()}/join", json={"name": name})

    def admit(self, name):
        return Pupil(self.client, accepted(self.knock(name))["token"])


class Pupil:
    def __init__(self, client, token):
        self.client, self.token = client, token
        self.headers = {"authorization": f"Bearer {token}"}

    def attend(self):
        return self.client.post("api/pupil", headers=self.headers)

    def at_table(self):
        visitor = Visitor(self.client, accepted(self.attend())["table"]["code"], self.token)
        (visitor.seat,) = visitor.sight()["you"]["seats"]
        return visitor

    def count(self, seed, error=0):
        total = puzzles.solve(puzzles.make_puzzle("count", 2, seed)).total + error
        body = {"kind": "count", "level": 2, "seed": seed, "answer": str(total)}
        accepted(self.client.post("api/puzzles/answers", json=body, headers=self.headers))


@pytest.fixture
def teacher(client):
    return Teacher(client)


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return "\n".join(database.iterdump())


@pytest.mark.parametrize(
    ("count", "size", "sizes"),
    [(30, 4, [3, 3, *[4] * 6]), (30, 3, [3] * 10), (5, 4, [2, 3]), (3, 2, [1, 2])],
)
def test_pupils_are_dealt_into_even_tables(teacher, count, size, sizes):
    pupils = [teacher.admit(f"Élève {number}") for number in range(count)]
    teacher.give({**TABLES, "size": size})
    tables = teacher.board["tables"]
    assert sorted(sum(not seat["bot"] for seat in table["seats"]) for table in tables) == sizes
    assert all(len(table["seats"]) > 1 for table in tables)
    assert len({(seated.code, seated.seat) for seated in map(Pupil.at_table, pupils)}) == count


def test_each_table_has_the_rules_that_suit_its_size(teacher):
    pupils = [teacher.admit(f"Élève {number}") for number in range(7)]
    rules = {"hand": 3, "stakes": [5, 4, 3, 2, 1]}
    activity = {**TABLES, "game": "nain-jaune", "rules": {**rules, "max_deals": 4}}
    teacher.give({**activity, "rules_by_size": {"3": {"max_deals": 3}}})
    for pupil in pupils:
        table = pupil.at_table().table
        assert table["rules"] == {**rules, "max_deals": len(table["seats"])}


def test_an_absent_pupil_is_not_dealt_in_and_gets_a_table_on_coming(client, teacher):
    late = teacher.admit("Léa")
    client.clock.skipped += 20
    teacher.give(TABLES)
    assert teacher.board["tables"] == []
    assert [seat["bot"] for seat in late.at_table().table["seats"]] == [None, "easy"]


def test_everyone_gets_the_same_solo_deal_and_a_best_score_of_their_own(client, teacher):
    pupils = [teacher.admit(name) for name in ("Léa", "Noé")]
    teacher.give({"kind": "solo", "deal": 7})
    lea, noe = map(Pupil.at_table, pupils)
    assert lea.code != noe.code
    assert lea.sight()["view"] == noe.sight()["view"]
    match = tablee.new_match("centim", ["Léa"], seed=7)
    while not match.is_over:
        match.play(move := tablee.bot_move(match, "yardstick"))
        accepted(lea.move(move))
    assert teacher.row("Léa")["progress"]["best_by_deal"] == [[7, match.move_count]]
    assert teacher.row("Noé")["progress"]["best"] is None
    assert accepted(client.get("api/progress?name=Léa"))["best"] is None
    assert refusal(lea.post("/rematch")) == (403, "in_class")


def test_the_teacher_sees_who_is_stuck_on_which_sum_until_they_are_not(teacher):
    lea = teacher.admit("Léa")

    def stuck():
        sums = teacher.row("Léa")["progress"]["sums"]
        return [(tally["kind"], tally["slip"]) for tally in sums if tally["stuck"]]

    history = []
    for seed, error in enumerate([-10, 0, -10, 0]):
        lea.count(seed, error)
        history.append(stuck())
    assert history == [[], [], [("carry", "carry_forgotten")], []]


def test_a_sum_at_a_class_s_table_counts_for_its_pupil(teacher):
    pupil = teacher.admit("Léa")
    teacher.give({"kind": "solo", "deal": 7})
    lea = pupil.at_table()
    card = lea.sight()["view"]["hand"][0]
    accepted(lea.post("/draft", seat=1, move=f"add {card}", total=card))
    assert teacher.row("Léa")["progress"]["sums"][0]["right"] == 1


def test_a_pupil_sees_only_their_own_results(client, teacher):
    lea, noe = teacher.admit("Léa"), teacher.admit("Noé")
    before = [noe.attend().content, client.get("api/progress?name=Léa").content]
    lea.count(1, -10)
    assert [noe.attend().content, client.get("api/progress?name=Léa").content] == before
    own = accepted(client.get("api/progress?name=Léa", headers=noe.headers))
    assert own == json.loads(before[1]) | {"name": "Noé"}
    assert "Léa" not in noe.attend().text
    by_id = client.get("api/progress", params={"name": teacher.row("Léa")["id"]})
    assert refusal(by_id) == (422, "name_too_long")
    assert accepted(client.get("api/progress/names", headers=client.local))["names"] == []


def test_a_teacher_s_routes_are_for_the_server_s_own_machine(client, teacher):
    lea = teacher.admit("Léa")
    own, pupil = f"/{teacher.code}", f"/{teacher.code}/pupils/{teacher.row('Léa')['id']}"
    for method, route in [
        ("GET", ""),
        ("POST", ""),
        ("GET", own),
        ("DELETE", own),
        ("GET", f"{own}/export"),
        ("PUT", f"{own}/activity"),
        ("POST", f"{own}/dismissal"),
        ("DELETE", pupil),
        ("POST", f"{pupil}/release"),
    ]:
        body = {"name": "CM1", "activity": None}
        answer = client.request(method, f"api/classes{route}", json=body, headers=lea.headers)
        assert refusal(answer) == (403, "not_local"), route


def test_no_pupil_can_reach_another_s_cards(teacher):
    pupils = [teacher.admit(name) for name in ("Léa", "Noé")]
    teacher.give(TABLES)
    lea, noe = map(Pupil.at_table, pupils)
    assert refusal(lea.get(seat=noe.seat)) == (403, "not_your_seat")
    assert refusal(lea.post("/host")) == (403, "in_class")
    assert refusal(lea.put(f"/seats/{noe.seat}", name="Léa")) == (403, "not_host")
    assert refusal(lea.get("/record")) == (403, "record_secret")
    assert "hand" not in json.dumps(teacher.board)


def test_a_name_is_taken_until_its_place_is_freed_and_a_bot_plays_meanwhile(teacher):
    pupils = {name: teacher.admit(name) for name in ("Léa", "Noé")}
    assert refusal(teacher.knock(" lea ")) == (409, "name_taken")
    teacher.give(TABLES)
    name, old = next(item for item in pupils.items() if item[1].at_table().seat == 1)
    old.count(1)
    seated = old.at_table()
    accepted(teacher.ask("POST", f"/pupils/{teacher.row(name)['id']}/release"), 204)
    assert refusal(old.attend()) == (401, "not_in_class")
    assert refusal(seated.get(seat=1)) == (401, "bad_token")
    eventually(lambda: seated.stranger().table["moves"] == 1)

    again = teacher.admit(name.upper())
    assert (again.at_table().code, again.at_table().seat) == (seated.code, 1)
    assert sum(tally["solved"] for tally in accepted(again.attend())["progress"]["puzzles"]) == 1


def test_nobody_plays_a_solo_game_for_a_pupil_who_has_left(client, teacher):
    lea = teacher.admit("Léa")
    teacher.give({"kind": "solo", "deal": 7})
    seated = lea.at_table()
    accepted(client.delete("api/pupil", headers=lea.headers), 204)
    assert refusal(seated.post("/join", name="Noé")) == (409, "table_full")
    assert seated.stranger().table["seats"][0]["bot"] is None
    assert teacher.admit("Léa").at_table().code == seated.code


def test_a_class_survives_a_restart_and_a_dismissal_keeps_its_results(tmp_path):
    with application(tmp_path) as client:
        teacher = Teacher(client)
        lea = teacher.admit("Léa")
        lea.count(1)
        teacher.give({"kind": "puzzles", "game": "centim", "level": 2, "count": 4})
        desk = accepted(lea.attend())
    with application(tmp_path) as client:
        teacher, lea = Teacher(client, teacher.code), Pupil(client, lea.token)
        assert accepted(lea.attend()) == desk
        assert [puzzle["kind"] for puzzle in desk["puzzles"]] == [
            "reach",
            "farthest",
            "win",
            "reach",
        ]
        accepted(teacher.ask("POST", "/dismissal"), 204)
        assert refusal(lea.attend()) == (401, "not_in_class")
        next_week = accepted(teacher.admit("Léa").attend())
        assert (next_week["puzzles"], next_week["progress"]) == ([], desk["progress"])


def test_erasing_leaves_nothing_of_a_pupil_or_of_a_class(teacher, tmp_path):
    for name in ("Apolline", "Balthazar"):
        teacher.admit(name).count(1)
    teacher.give({"kind": "solo", "deal": 7})
    erased = teacher.row("Apolline")["id"]
    accepted(teacher.ask("DELETE", f"/pupils/{erased}"), 204)
    assert "Balthazar" in dump(tmp_path)
    assert "Apolline" not in dump(tmp_path)
    assert erased not in dump(tmp_path)
    accepted(teacher.ask("DELETE"), 204)
    assert "INSERT" not in dump(tmp_path)


@pytest.mark.parametrize(
    ("activity", "code"),
    [
        ({**TABLES, "size": 5}, "player_count"),
        ({**TABLES, "game": "belote"}, "unknown_game"),
        ({**TABLES, "rules": {"start": [1, 2, 3, 4]}}, "rule_per_seat"),
        ({**TABLES, "rules_by_size": {"2": {"start": [1, 2]}}}, "rule_per_seat"),
        ({**TABLES, "rules_by_size": {"3": {"goal": 55}}}, "bad_rule"),
        ({"kind": "solo", "deal": 0}, "bad_request"),
    ],
)
def test_a_wrong_activity_is_refused_and_the_games_go_on(teacher, activity, code):
    teacher.admit("Léa")
    teacher.give(TABLES)
    before = teacher.board
    assert refusal(teacher.ask("PUT", "/activity", {"activity": activity})) == (422, code)
    assert teacher.board == before


def test_a_class_has_a_limit_and_guessing_its_code_is_stopped(client, teacher):
    for number in range(limits.PUPILS_PER_CLASS):
        teacher.admit(f"Élève {number}")
    assert refusal(teacher.knock("Léa")) == (429, "class_full")
    statuses = [client.get("api/classes/CDFHJKM/door").status_code for _ in range(400)]
    assert set(statuses) == {404, 429}
