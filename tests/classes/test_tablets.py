"""Shared tablets on a server, and who may sit in whose place."""

import pytest

import tablee
from tablee.app import limits
from tests.classes.school import PRACTICE, TABLES, refusal

HERS, HIS = "a-device-of-hers", "a-device-of-his"


def test_a_face_opens_her_work_and_not_her_results(teacher):
    teacher.give(PRACTICE)
    tablet = teacher.tablet()
    lea = tablet.sit("Léa").work("rwrrr")
    assert lea.attend()["progress"] is None
    for route in ("GET progress", "GET progress/export"):
        assert refusal(lea.ask, route) == (403, "results_private")
    assert [pupil["done"] for pupil in tablet.wall["pupils"]] == [True, False, False]
    assert tablet.sit("Noé").attend()["name"] == "Noé"
    assert refusal(lea.attend) == (401, "not_in_class")


def test_her_work_follows_her_to_another_tablet(teacher):
    teacher.give(PRACTICE)
    first, second = teacher.tablet(), teacher.tablet()
    lea = first.sit("Léa").work("rw")
    begun = lea.attend()["practice"]
    assert refusal(second.sit, "Léa") == (409, "needs_nod")
    lea.leave()
    assert second.sit("Léa").attend()["practice"] == begun


def test_a_picture_code_opens_her_results_and_cannot_be_guessed(teacher):
    teacher.ask("PATCH", {"pictures": True})
    tablet, code = teacher.tablet(), teacher.row("Léa")["pictures"]
    assert str(code) not in str(tablet.wall)
    assert refusal(tablet.sit, "Léa") == refusal(teacher.join, "Léa") == (403, "wrong_pictures")
    for _ in range(limits.GUESSES):
        assert refusal(tablet.sit, "Léa", pictures=code[::-1]) == (403, "wrong_pictures")
    assert refusal(tablet.sit, "Léa", pictures=code) == (429, "too_many_guesses")
    assert refusal(teacher.join, "Léa", pictures=code) == (429, "too_many_guesses")
    teacher.device.clock.passed += limits.GUESS_SECONDS
    lea = tablet.sit("Léa", pictures=code)
    assert lea.ask("GET progress")["sums"] == lea.attend()["progress"]["sums"]


def test_several_play_at_one_tablet_and_find_their_game_again(teacher):
    teacher.give(TABLES)
    tablet = teacher.tablet()
    party = tablet.sit("Léa", "Noé", "Tom")
    sight = party.sight()
    assert sight["you"]["seats"] == [1, 2, 3]
    assert [each["name"] for each in party.attend()["company"]] == ["Noé", "Tom"]
    code = sight["table"]["code"]
    card = party.ask(f"GET tables/{code}?seat=2")["view"]["hand"][0]
    party.leave()
    assert not any(seat["bot"] for seat in teacher.board["tables"][0]["seats"])
    party = tablet.sit("Tom", "Léa", "Noé")
    assert party.ask(f"GET tables/{code}?seat=2")["view"]["hand"][0] == card
    teacher.give(TABLES)
    assert party.sight()["you"]["seats"] == [1, 2, 3]
    teacher.give(PRACTICE)
    assert refusal(party.attend) == (401, "not_in_class")
    assert refusal(tablet.sit, "Léa", "Noé") == (422, "party_size")


def test_a_face_on_another_tablet_never_shows_her_cards(teacher):
    teacher.give(TABLES)
    lea = teacher.tablet().sit("Léa")
    code = lea.attend()["table"]["code"]
    lea.leave()
    assert teacher.tablet().sit("Léa").attend()["table"]["code"] != code
    assert len(teacher.board["tables"]) == 1


@pytest.mark.parametrize("by", ["name", "face"])
def test_a_seat_in_play_changes_device_only_with_the_teacher_s_nod(teacher, by):
    lea, _ = teacher.join("Léa", device=HERS), teacher.join("Noé")
    teacher.give(TABLES)
    table = lea.attend()["table"]
    teacher.about("Léa", "POST /release")
    tablet = teacher.tablet()

    def take():
        return teacher.join("Léa", device=HIS) if by == "name" else tablet.sit("Léa")

    teacher.about("Léa", "PATCH", {"nod": True})  # nobody has asked yet
    assert refusal(take) == (409, "needs_nod")
    assert refusal(teacher.join, "Léa", device="a-third-device") == (409, "needs_nod")
    assert teacher.row("Léa")["asking"]
    teacher.about("Léa", "PATCH", {"nod": True})
    assert refusal(teacher.join, "Léa", device="a-third-device") == (409, "needs_nod")
    assert take().attend()["table"] == table
    assert not teacher.row("Léa")["asking"]


def test_a_freed_pupil_comes_back_on_her_own_device_with_her_help(teacher):
    lea, _ = teacher.join("Léa", device=HERS), teacher.join("Noé")
    teacher.give(TABLES)
    sight = lea.sight()
    (seat,) = sight["you"]["seats"]
    lea.ask(f"PUT tables/{sight['table']['code']}/seats/{seat}/adding", {"help": "add"})
    teacher.about("Léa", "POST /release")
    back = teacher.join("Léa", device=HERS)
    assert back.sight()["table"]["seats"][seat - 1]["help"] == "add"
    assert back.attend()["progress"] is not None


def test_a_classmate_s_freed_name_does_not_open_her_results(teacher):
    teacher.join("Léa", device=HERS).leave()
    for _ in range(2):
        assert refusal(teacher.join("Léa", device=HIS).ask, "GET progress")[1] == "results_private"


def test_a_face_alone_does_not_show_her_best_score(teacher):
    teacher.give({"kind": "solo", "deal": 7})
    lea, match = teacher.join("Léa", device=HERS), tablee.new_match("centim", ["Léa"], seed=7)
    code, version = lea.attend()["table"]["code"], lea.sight()["version"]
    while not match.is_over:
        match.play(move := tablee.bot_move(match, "yardstick"))
        body = {"seat": 1, "version": version, "move": move}
        version = lea.ask(f"POST tables/{code}/moves", body)["version"]
    assert lea.ask(f"GET tables/{code}/best")["any_deal"] == match.move_count
    lea.leave()
    other = teacher.tablet().sit("Léa")
    assert other.ask(f"GET tables/{other.attend()['table']['code']}/best")["any_deal"] is None


def test_results_merged_into_an_unused_name_stay_their_owner_s(teacher):
    teacher.give(PRACTICE)
    teacher.join("Lili", device=HERS).work("rw")
    teacher.merge("Lili", into="Léa")
    assert refusal(teacher.join("Léa", device=HIS).ask, "GET progress")[1] == "results_private"


def test_a_pupil_who_is_still_at_her_table_s_pages_is_dealt_in(teacher):
    lea = teacher.join("Léa")
    teacher.give({"kind": "solo", "deal": 7})
    before = lea.attend()
    teacher.device.clock.passed += 60
    lea.ask(f"GET tables/{before['table']['code']}")
    teacher.give(TABLES)
    assert len(teacher.board["tables"]) == 1
    assert lea.attend()["round"] != before["round"]


def test_a_revoked_tablet_shows_nothing_and_its_pack_opens_nothing(teacher):
    pack = teacher.ask("POST /packs", {"address": "https://school.example/"})["packs"][0]
    device = teacher.device
    lost = device.set_up(f"https://school.example/#/pack/{pack['typed']}", is_local=False)
    kept = device.set_up(pack["typed"].lower().replace("-", " "), is_local=False).take(pack["text"])
    assert len(pack["rows"]) < 40
    lea = lost.sit("Léa")
    first, _ = teacher.board["tablets"]
    teacher.ask(f"DELETE /tablets/{first['id']}")
    assert refusal(lost.ask, "GET tablet") == (401, "not_a_tablet")
    assert refusal(lea.attend) == (401, "not_in_class")
    assert refusal(device.set_up, pack["text"]) == (404, "no_such_pack")
    assert len(kept.wall["pupils"]) == 3


def test_a_device_at_home_has_one_child_and_her_homework(teacher):
    teacher.ask("PATCH", {"homework": {**PRACTICE, "skill": "carry"}, "pictures": True})
    home = teacher.device.set_up(teacher.pack("Léa"), is_local=False)
    assert [pupil["name"] for pupil in home.wall["pupils"]] == ["Léa"]
    noe = {"pupils": [{"id": teacher.row("Noé")["id"]}]}
    assert refusal(home.ask, "POST tablet/pupils", noe) == (404, "no_such_pupil")
    lea = home.sit("Léa").work("rr")
    teacher.give(TABLES)
    assert (lea.attend()["practice"]["marks"][:3], teacher.board["tables"]) == (
        ["right", "right", None],
        [],
    )
    assert teacher.cell("Léa", "carry") == (2, 2, 0)
    teacher.about("Léa", "DELETE")
    assert refusal(home.ask, "GET tablet") == (401, "not_a_tablet")


def test_the_lock_keeps_pupils_out_of_the_teacher_s_screens(teacher):
    def turn(action, pin=None):
        return teacher.ask("POST /lock", {"action": action, "pin": pin})["locked"]

    tablet, device = teacher.tablet(), teacher.device
    assert refusal(turn, "lock") == refusal(turn, "lock", "12") == (422, "bad_pin")
    assert turn("lock", "2468")
    assert refusal(teacher.ask, "GET /skills") == (403, "locked")
    assert refusal(device.ask, "POST local/backup") == (403, "locked")
    tablet.sit("Léa")
    assert turn("lock", "1111")
    assert refusal(turn, "unlock", "1111") == refusal(turn, "remove") == (403, "wrong_pin")
    assert not turn("unlock", "2468")
    assert turn("lock")
    for _ in range(limits.GUESSES):
        assert refusal(turn, "unlock", "0000") == (403, "wrong_pin")
    assert refusal(turn, "unlock", "2468") == (429, "too_many_guesses")
    assert turn("forget")
    device.clock.passed += limits.DAY
    assert not teacher.board["has_pin"]
