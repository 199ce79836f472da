"""Dated results: the grid, a child's curve, the check and the spreadsheets."""

import csv
import io
import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

import tablee
from tablee.app.classes.activity import PuzzlesActivity, puzzles_of
from tablee.coach import puzzles
from tablee.coach.skills import SKILLS
from tests.classes.school import MONDAY, PRACTICE, TUESDAY, Teacher, answer_to, refusal
from tests.clock import START

RELEASE = Path(__file__).parents[1] / "promises" / "96afc88"


def local_tablet(teacher):
    """Its dates are believed."""
    return teacher.device.set_up(teacher.pack())


def line_of(teacher, name):
    file = teacher.ask("GET /export?layout=skills").decode("utf-8-sig")
    return next(row for row in csv.DictReader(io.StringIO(file)) if row["First name"] == name)


def test_only_a_first_try_counts_and_help_is_told_apart(teacher):
    teacher.give(PRACTICE)
    lea = teacher.tablet().sit("Léa").work("rwhs")
    desk = lea.attend()["practice"]
    assert desk["marks"] == ["right", "wrong", "helped", "helped", None]
    assert lea.answer(2, 999)["answer"] is None
    assert lea.answer(2, answer_to(desk["questions"][1]))["mark"] == "wrong"
    assert teacher.cell("Léa") == (4, 1, 2)
    assert refusal(lea.answer, 6, 1) == (422, "bad_request")


def test_a_child_is_judged_on_her_latest_sums_and_given_what_she_needs(teacher):
    tablet, states = local_tablet(teacher), []
    for day, marks in ((1, "ww"), (2, "wwwr"), (3, "rrrrr"), (4, "rrrrr")):
        teacher.give(PRACTICE)
        tablet.sit("Léa", day=f"2026-12-0{day}").work(marks)
        states.append(teacher.skills("Léa")["cells"][SKILLS.index("doubles")]["state"])
    assert states == ["begun", "struggling", "learning", "secure"]
    curve = teacher.about("Léa", "GET /skills")["days"]
    assert [(day["day"][-1], day["right"]) for day in curve] == list(
        zip("1234", (0, 1, 5, 5), strict=True)
    )
    teacher.give({**PRACTICE, "skill": "carry"})
    tablet.sit("Noé").work("wwwwr")
    needs = {need["skill"]: len(need["pupils"]) for need in teacher.ask("GET /skills")["needs"]}
    assert needs == {"place_value": 2, "carry": 1}
    teacher.give({"kind": "practice"})
    assert tablet.sit("Noé").attend()["practice"]["skill"] == "carry"


def test_a_server_believes_a_device_s_date_only_if_it_is_today_somewhere(teacher):
    teacher.give(PRACTICE)
    tablet, today = teacher.tablet(), date.fromtimestamp(START)
    for name, day in (("Léa", today - timedelta(1)), ("Noé", date(1970, 1, 1))):
        tablet.sit(name).work("r", day=day.isoformat())
    days = [teacher.about(name, "GET /skills")["days"][0]["day"] for name in ("Léa", "Noé")]
    assert days == [str(today - timedelta(1)), str(today)]


def test_the_check_lasts_one_minute_from_her_own_start(teacher):
    teacher.give({"kind": "check"})
    lea, clock = local_tablet(teacher).sit("Léa", day=MONDAY), teacher.device.clock
    assert lea.attend()["practice"]["questions"] == []
    assert refusal(lea.answer, 1, 1) == (409, "no_questions")
    clock.passed += 500
    lea.work("r" * 12 + "w", start=True)
    clock.passed += 45
    assert lea.attend(start=True)["practice"]["seconds"] == 15
    clock.passed += 20
    assert refusal(lea.answer, 14, 1) == (409, "time_up")
    assert lea.attend(again=True)["practice"]["finished"]
    assert teacher.skills("Léa")["check"] == {"day": MONDAY, "tried": 13, "right": 12}
    assert line_of(teacher, "Léa")["Latest check: right"] == "12"


@pytest.mark.parametrize("tablets", ["server", "one copy", "two copies"])
def test_two_checks_on_one_day_are_two_results_and_the_second_is_the_latest(
    teacher, devices, tablets
):
    device, sent = teacher.device if tablets == "server" else devices(), []
    for marks in ("rrrr", "rwwwww"):
        teacher.give({"kind": "check"})
        tablet = device.set_up(teacher.pack())
        lea = tablet.sit("Léa", day=MONDAY).work(marks, start=True)
        lea.leave()
        sent += [] if tablets == "server" else tablet.parts
        device = devices() if tablets == "two copies" else device
    for part in (*reversed(sent), *sent):
        teacher.take(part)
    teacher.merge("Léa", into="Noé")
    checks = teacher.about("Noé", "GET /skills")["checks"]
    assert [(check["right"], check["tried"]) for check in checks] == [(4, 4), (1, 6)]
    assert teacher.skills("Noé")["check"] == checks[1]
    assert teacher.ask("GET /export?layout=days").count(MONDAY.encode()) == 2


def test_puzzles_finished_solved_and_shown_are_told_apart_from_any_tablet(teacher, devices):
    activity = {"kind": "puzzles", "game": "centim", "level": 2, "count": 5, "seed": 3}
    teacher.give(activity)
    far = devices().set_up(teacher.pack())
    for pupil in (far.sit("Léa", day=TUESDAY), local_tablet(teacher).sit("Noé", day=TUESDAY)):
        for place, puzzle in enumerate(puzzles_of(PuzzlesActivity(**activity))):
            which = {"kind": puzzle.kind, "level": 2, "seed": puzzle.seed}
            if place > 2:
                pupil.ask("POST puzzles/solutions", which)
            best = puzzles.solve(puzzle)
            answer = which | {"answer": best.answer, "total": best.total}
            assert pupil.ask("POST puzzles/answers", answer)["level"] == 1  # a set leaves it alone
    teacher.take(far.parts[0])
    lea, noe = line_of(teacher, "Léa"), line_of(teacher, "Noé")
    assert lea == noe | {"First name": "Léa"}
    columns = ("Puzzles finished", "Puzzles solved", "Puzzles whose answer was shown")
    assert [lea[column] for column in columns] == ["5", "3", "2"]
    assert teacher.cell("Léa", "missing_addend")[0] > 0
    first, second = teacher.ask("GET /export").decode().splitlines()[1:3]
    assert first.removeprefix("Léa") == second.removeprefix("Noé")


def test_sums_at_a_table_are_dated_and_a_solo_game_with_a_hint_is_not_blank(teacher, without_numba):
    teacher.give({"kind": "solo", "deal": 7})
    lea = local_tablet(teacher).sit("Léa", day=MONDAY)
    code, match = lea.attend()["table"]["code"], tablee.new_match("centim", ["Léa"], seed=7)
    one, other = match.view(1).hand[:2]
    draft = {"seat": 1, "move": f"add {one} {other}", "total": one + other}
    lea.ask(f"POST tables/{code}/draft", draft)
    assert {(d["day"], d["right"]) for d in teacher.about("Léa", "GET /skills")["days"]} == {
        (MONDAY, 1)
    }
    version = lea.sight()["version"]
    lea.ask(f"POST tables/{code}/hints", {"seat": 1, "version": version})
    while not match.is_over:
        match.play(move := tablee.bot_move(match, "yardstick"))
        body = {"seat": 1, "version": version, "move": move}
        version = lea.ask(f"POST tables/{code}/moves", body)["version"]
    line = line_of(teacher, "Léa")
    assert line["Best solo, unaided (turns)"] == ""
    assert line["Best solo, with help (turns)"] == str(match.move_count)
    assert lea.attend(again=True)["table"]["code"] != code


def test_a_sum_aimed_at_a_flag_is_a_missing_addend_done_with_help(teacher):
    teacher.give({"kind": "solo", "deal": 7})
    lea = teacher.tablet().sit("Léa")
    table = f"tables/{lea.attend()['table']['code']}"
    planted = lea.ask(f"POST {table}/flags", {"seat": 1, "version": lea.sight()["version"]})
    flag = planted["flags"][-1]
    lea.ask(f"POST {table}/draft", {"seat": 1, "move": flag["move"], "total": flag["score"]})
    assert teacher.cell("Léa", "missing_addend") == (1, 0, 1)


def test_the_class_s_page_can_leave_out_all_that_grows_with_the_year(teacher):
    teacher.give(PRACTICE)
    teacher.tablet().sit("Léa").work("rw")
    whole, brief = (teacher.ask(f"GET ?sums_only={on}")["pupils"][0] for on in ("false", "true"))
    assert brief["progress"]["sums"] == whole["progress"]["sums"]
    assert whole["progress"]["puzzles"] != brief["progress"]["puzzles"] == []


def test_a_class_stored_by_96afc88_opens_whole_with_its_results_undated(tmp_path, devices):
    (tmp_path / "0").mkdir()
    shutil.copy(RELEASE / "tablee.sqlite3", tmp_path / "0")
    exchanges = json.loads((RELEASE / "exchanges.json").read_text("utf-8"))
    then = next(e["answer"] for e in exchanges if e["route"] == "GET /api/classes/RRDFHNV")
    teacher = Teacher(devices(), "RRDFHNV")
    assert teacher.names == [pupil["name"] for pupil in then["pupils"]]
    assert len({pupil["face"] for pupil in teacher.board["pupils"]}) == len(then["pupils"])
    assert [table["code"] for table in teacher.board["tables"]] == [then["tables"][0]["code"]]
    for pupil in then["pupils"]:
        sums = pupil["progress"]["sums"]
        totals = {name: sum(tally[name] for tally in sums) for name in ("tried", "right")}
        assert teacher.skills(pupil["name"])["undated"] == totals
    assert b",undated," in teacher.ask("GET /export?layout=days")
    assert teacher.enrol("DUPONT Léa\nROY Zoé", "same=1")["added"] == ["Zoé"]


def test_a_backup_carries_all_of_a_class_and_an_erasure_leaves_nothing(teacher, devices):
    teacher.ask("PATCH", {"pictures": True, "groups": [{"name": "Coquelicots"}]})
    teacher.about("Léa", "PATCH", {"pictures": False})
    teacher.give(PRACTICE)
    tablet = local_tablet(teacher)
    tablet.sit("Léa", day=MONDAY).work("rrw").leave()
    restored = Teacher(devices(), teacher.code)
    restored.device.ask("POST local/restore?preview=false", teacher.device.ask("POST local/backup"))
    for route in ("GET /skills", "GET /export?layout=days"):
        assert restored.ask(route) == teacher.ask(route)
    assert restored.row("Noé") == teacher.row("Noé")
    assert restored.device.ask("GET tablet", token=tablet.token) == tablet.wall
    teacher.ask("DELETE")
    for trace in (teacher.code, MONDAY, "Coquelicots", "Léa", "pupil:"):
        assert trace.encode() not in teacher.device.stored()
