"""Progress for a first name: what counts, the export, erasing, and an older database."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tablee.app.spreadsheet import as_text
from tablee.app.store.migrations import MIGRATIONS
from tablee.app.store.opening import FILE_NAME
from tablee.coach import puzzles
from tests import tables
from tests.promises.test_releases import losses
from tests.server.visitors import Visitor, accepted, application, refusal

STORED = Path(__file__).with_name("stored")


def progress(client, name="Léa"):
    return accepted(client.get("api/progress", params={"name": name}))


def sums(client, name="Léa"):
    found = progress(client, name)["sums"]
    return {tally["kind"]: (tally["right"], tally["tried"]) for tally in found if tally["tried"]}


def sit(client, record):
    return Visitor(client, **accepted(client.post("api/records", json=record), 201), seat=1)


def answer(client, puzzle, text, route="answers", name="Léa"):
    body = {"kind": puzzle.kind, "level": puzzle.level, "seed": puzzle.seed, "name": name}
    return accepted(client.post(f"api/puzzles/{route}", json={**body, "answer": text}))


def next_puzzle(client, **query):
    found = accepted(client.get("api/puzzles/next", params={"name": "Léa", **query}))["puzzle"]
    return puzzles.make_puzzle(found["kind"], found["level"], found["seed"])


def test_only_the_first_try_at_each_sum_of_a_turn_counts(client):
    lea = sit(client, tables.centim_record([24, 57], [[1, 3, 5, 6, 9, 9]]))
    for move, total in [
        ("add 6 9", None),
        ("add 6 9", 29),
        ("add 9 6", 39),
        ("add 6 9 bid 1", 39),
        ("add 5", 29),
        ("add 5 tap 4", 33),
        ("add 7", 31),  # not in her hand
    ]:
        accepted(lea.post("/draft", seat=1, move=move, total=total))
    accepted(lea.post("/draft", seat=1, move="add 1", total=25, adds=False))
    assert sums(client, " LÉA ") == {"no_carry": (1, 1), "carry": (0, 1), "taps": (1, 1)}
    assert sums(client, "Noé") == {}


def test_counting_a_hand_at_the_settling_counts_and_names_the_slip(client):
    record = tables.nain_jaune_record(8, ["2C 3C 9C 9D JH KS", "4C 5C 6C 7C 8C 9H"], opening="free")
    lea = sit(client, {**record, "moves": ["2C", "3C", "pass", "4C", "5C", "6C", "7C", "8C", "9H"]})
    assert accepted(lea.post("/count", seat=1, move=9, total=42))["slip"]["code"] == "court_value"
    assert accepted(lea.post("/count", seat=1, move=9, total=38)) == {"right": True, "slip": None}
    assert sums(client) == {"courts": (0, 1)}
    assert refusal(lea.post("/count", seat=1, move=8, total=38)) == (422, "nothing_to_count")
    assert refusal(lea.stranger().post("/count", seat=1, move=9, total=38)) == (401, "no_token")


def test_the_level_rises_and_eases_with_the_results_of_that_game(client):
    def solve():
        puzzle = next_puzzle(client, game="centim")
        return answer(client, puzzle, puzzles.solve(puzzle).answer)["level"]

    assert [solve() for _ in range(6)] == [1, 1, 2, 2, 2, 3]
    for _ in range(2):
        answer(client, next_puzzle(client, game="centim"), "", "solutions")
    assert progress(client)["levels"] == {"centim": 2, "nain-jaune": 1}


def test_a_puzzle_is_solved_once_and_not_after_its_answer_was_shown(client):
    first, second, third = (puzzles.make_puzzle("count", 2, seed) for seed in (1, 2, 3))
    answer(client, second, "1")
    answer(client, third, "", "solutions")
    for puzzle in (first, first, second, third):
        assert answer(client, puzzle, puzzles.solve(puzzle).answer)["right"]
    (count,) = (tally for tally in progress(client)["puzzles"] if tally["kind"] == "count")
    assert count == {"kind": "count", "tried": 3, "solved": 2, "first_time": 1}
    assert sums(client) == {"carry": (1, 2)}


def test_text_that_is_no_answer_is_no_try(client):
    body = {"kind": "count", "level": 1, "seed": 1, "name": "Léa", "answer": "douze"}
    assert refusal(client.post("api/puzzles/answers", json=body)) == (422, "not_a_number")
    assert not any(tally["tried"] for tally in progress(client)["puzzles"])


def test_the_puzzle_of_the_day_stays_when_solving_it_raises_the_level(client):
    def daily():
        return accepted(client.get("api/puzzles/daily?day=2031-03-09&name=Léa"))

    today = daily()["puzzle"]
    for seed in (1, 2, today["seed"]):
        puzzle = puzzles.make_puzzle(today["kind"], 1, seed)
        level = answer(client, puzzle, puzzles.solve(puzzle).answer)["level"]
    assert level == 2
    assert daily() == {"puzzle": today, "outcome": "solved", "keeps_level": False}


def test_only_the_server_s_own_machine_lists_and_erases(client, tmp_path):
    puzzle = puzzles.make_puzzle("count", 1, 1)
    for name in ("Léa", "Apolline"):
        answer(client, puzzle, "3", name=name)
    assert refusal(client.get("api/progress/names")) == (403, "not_local")
    assert refusal(client.delete("api/progress?name=Apolline")) == (403, "not_local")
    accepted(client.delete("api/progress?name=Apolline", headers=client.local), 204)
    assert accepted(client.get("api/progress/names", headers=client.local)) == {"names": ["léa"]}
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert "apolline" not in "".join(database.iterdump())


@pytest.mark.parametrize(("language", "delimiter"), [("fr", ";"), ("en", ",")])
def test_the_export_opens_in_the_reader_s_spreadsheet(client, language, delimiter):
    name = 'Zoé; "la" grande, 1re'
    puzzle = puzzles.make_puzzle("count", 1, 1)
    answer(client, puzzle, puzzles.solve(puzzle).answer, name=name)
    headers = {"accept-language": language}
    data = client.get("api/progress/export", params={"name": name}, headers=headers).content
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.endswith(b"\r\n")
    headings, row = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=delimiter)
    assert len(headings) == len(row)
    assert row[:3] == [f"'{name}", "1", "1"]


@pytest.mark.parametrize("name", ["=1+1", "+33", "-Léa", "@Noé", "007", "1/2", "Mai 2", "VRAI"])
def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Léa", "Jean-Noé", "ليلى", "N’Golo"])
def test_a_plain_name_is_exported_as_it_is(name):
    assert as_text(name) == name


def test_a_database_of_the_first_schema_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((STORED / "schema_1.sql").read_text("utf-8"))
    lines = (STORED / "schema_1.jsonl").read_text("utf-8").splitlines()
    with application(tmp_path) as client:
        for stored in map(json.loads, lines):
            view, player = stored.pop("view"), Visitor(client, **stored)
            assert list(losses(view, player.sight()["view"])) == []
        accepted(player.move(accepted(player.get("/legal", seat=player.seat))["legal"][0]))
        assert (progress(client)["best"], progress(client)["best_by_deal"]) == (7, [[7, 7]])
        accepted(client.post("api/classes", json={"name": "CE2"}, headers=client.local), 201)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
