"""`tablee lab --from`: recorded games beside the bots'."""

import csv
import json
import os
import random
from pathlib import Path

import numpy as np
import pytest

from tablee.cli import main
from tablee.games import GAMES
from tablee.lab.intervals import exact_interval
from tablee.lab.plain_play import play_game
from tablee.lab.plan import Plan
from tablee.lab.study import moments
from tablee.lab.study.design import Study
from tablee.lab.study.records import Folder
from tests.lab.studies import read

QUICK = "--bot yardstick --games 50 --from games --out r"


def write(name, number=0, game="centim", rules=None, bot="yardstick", players=2, **keys):
    plan = Plan.read(game, [bot] * players, {"goal": 30} if rules is None else rules, 1)
    record = play_game(plan, number).record().to_json()
    record |= {"players": ["Zébulon", "Philomène", "Aristide"][:players], "bots": None, **keys}
    path = Path("games", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record), encoding="utf-8")
    return record


def test_records_are_grouped_and_each_useless_file_is_named(lab):
    first = write("a.json", bots=[None, "easy"])
    write("week/two/b.txt", 1, rules={"goal": "30", "barter": False})
    write("three.json", players=3)
    write("z-copy.json", players=2, moves=[move.upper() for move in first["moves"]])
    write("other.json", game="nain-jaune", rules={"max_deals": 1})
    write("begun.json", moves=first["moves"][:2])
    write("illegal.json", moves=["add 99"])
    Path("games/cut.json").write_text('{"format": 1, "ga', encoding="utf-8")
    Path("games/.DS_Store").write_bytes(b"\0")
    if hasattr(os, "mkfifo"):
        os.mkfifo("games/week/pipe")
        Path("games/week/loop").symlink_to("..")
    status, said = lab(f"centim {QUICK}")
    figures = json.loads(read("r.json"))
    assert status == 0
    groups = [(each["players"], each["records"]["games"]) for each in figures["rule_sets"]]
    assert groups == [(2, 2), (3, 1)]
    skipped = {each["file"]: each["code"] for each in figures["records"]["skipped"]}
    assert skipped.pop("week/pipe", "not_a_record") == "not_a_record"
    assert skipped.pop("illegal.json")
    assert skipped == {
        "begun.json": "unfinished",
        "cut.json": "cut_file",
        "other.json": "other_game",
        "z-copy.json": "duplicate",
    }
    for text in (said, read("r.html")):
        assert all(file in text for file in skipped)
        assert "illegal.json, move 1" in text
        assert "a.json (a bot in seat 2)" in text
        assert "One game is an anecdote" in text
    for text in (said, read("r.html"), read("r.json"), read("r.csv")):
        assert "bulon" not in text
    alone = figures["rule_sets"][1]["records"]["figures"]
    assert (alone["length"]["low"], alone["length"]["verdict"]) == (None, "too_few")
    assert alone["seat_1"]["high"] - alone["seat_1"]["low"] > 0.97
    page = read("r.html")
    assert lab(f"{figures['command'].removeprefix('tablee lab')} --out r")[0] == 0
    assert read("r.html") == page


@pytest.mark.parametrize("line", ["centim --rule goal=30", "nain-jaune --rule max_deals=1"])
def test_the_bots_own_games_measure_the_same_from_their_records(lab, line):
    games = "--bots yardstick,yardstick --games 50 --seed 1 --jobs 1 --records games"
    main(f"simulate {line} {games}".split())
    said = lab(f"{line.split()[0]} {QUICK}")[1]
    assert "cannot be told from the bots’ on any figure" in said
    assert "Bots were seated in 50 records" in said
    rows = [row for row in csv.DictReader(read("r.csv").splitlines()) if row["records_games"]]
    assert len(rows) > 30
    assert [row["records_value"] for row in rows] == [row["value"] for row in rows]


@pytest.mark.slow
def test_a_real_difference_is_told_once_there_are_games_enough(lab):
    for number in range(20):
        write(f"{number}.json", number, rules={}, bot="random", players=3)
        if number == 8:
            assert "above the bots’" not in lab(f"centim {QUICK} --games 500")[1]
    assert "above the bots’" in lab(f"centim {QUICK} --games 500")[1]
    idle = json.loads(read("r.json"))["rule_sets"][0]["records"]["figures"]["idle"]
    assert idle["verdict"] == "higher"


def test_names_of_files_and_variants_stay_text(lab):
    write("a.json" if os.name == "nt" else "<img src=x>\x1b[2J.json", bots=["easy", None])
    write("b.json", 1, variant="=1.5+<script>\x1b[2Jé")
    write("c.json", 2, variant={"name": 1}, bots="all")
    status, said = lab(f"centim {QUICK} --lang fr")
    assert (status, "\x1b" in said) == (0, False)
    assert "<script" not in read("r.html")
    assert "<img" not in read("r.html")
    for name, delimiter in (("r.csv", ","), ("r.fr.csv", ";")):
        row = next(csv.DictReader(read(name).splitlines(), delimiter=delimiter))
        assert row["records_variants"] == "'=1.5+<script>[2Jé"


def test_rules_asked_for_come_first_and_the_report_is_not_read_as_a_record(lab):
    write("a.json")
    for _ in range(2):
        assert lab(f"centim --players 3 {QUICK} --out games/r")[0] == 0
    figures = json.loads(read("games/r.json"))
    assert ["records" in each for each in figures["rule_sets"]] == [False, True]
    assert figures["records"] == {"games": 1, "skipped": []}


def test_records_past_the_limit_on_sets_of_rules_are_named(lab):
    for start in range(1, 14):
        write(f"{start:02}.json", rules={"goal": 20, "start": [start, 0]})
    folder = Folder.read(GAMES["centim"], Path("games"))
    assert len(folder.join(Study.read("centim", {}), keeps_own=False).rule_sets) == 12
    assert [(file, why.code) for file, why in folder.skipped] == [("13.json", "too_many_sets")]


def test_with_no_record_to_read_the_cause_is_named(lab):
    status, said = lab(f"centim {QUICK}")
    assert (status, "games" in said) == (1, True)
    write("begun.json", moves=[])
    status, said = lab(f"centim {QUICK}")
    assert (status, "begun.json" in said, "holds no record" in said) == (1, True, True)


def test_an_exact_interval_is_that_of_the_tables():
    assert exact_interval(0, 3, 0.05) == pytest.approx((0, 0.7076), abs=1e-4)
    assert exact_interval(0.3, 10, 0.05) == pytest.approx((0.0667, 0.6525), abs=1e-4)
    assert exact_interval(0.5, 1, 0.05) == (0, 1)  # a split win


@pytest.mark.parametrize("games", [2, 3, 8])
@pytest.mark.parametrize("is_share", [False, True])
def test_the_interval_of_a_few_games_holds_even_when_they_agree_by_chance(games, is_share):
    draws = random.Random(1)

    def sums(count):
        counted = np.array(draws.choices([4, 5, 9], [30, 60, 10], k=count))
        terms = counted, np.full(count, 20 if is_share else 1)
        return moments.sums_of(terms, terms)

    like, truth = sums(2000), 5.1 / (20 if is_share else 1)
    found = [moments.estimate_of_few(sums(games), games, like, is_share, 0.05) for _ in range(200)]
    assert sum(each.low <= truth <= each.high for each in found) >= 190
