"""Who is in a class: lists, namesakes, renaming, merging, groups and the door."""

import pytest

from tests.classes.school import NAMES, PRACTICE, TABLES, refusal
from tests.classes.test_lists import CLASS, FIRST_NAMES, ONDE_HEADINGS, onde


def test_a_preview_keeps_nothing_and_a_list_taken_twice_adds_nobody(empty):
    file = f"{ONDE_HEADINGS}\n{onde()}{onde([('Zoé', 'Roy')], 'CP')}".encode("cp1252")
    assert refusal(empty.enrol, file) == (422, "several_classes")
    preview = empty.enrol(file, "preview=true&class=CE1 A")
    assert (preview["added"], empty.names) == (FIRST_NAMES, [])
    assert empty.enrol(file, "class=CE1 A") == preview
    again = empty.enrol("\n".join(f"{first} {last}" for first, last in CLASS))
    assert (again["added"], again["known"]) == ([], FIRST_NAMES)


def test_no_surname_birth_date_or_address_is_stored_or_logged(empty, caplog):
    twins = [("Léa", "Duval"), ("Léa", "Li"), ("Léa", "Lo")]
    empty.enrol(f"{ONDE_HEADINGS}\n{onde([*CLASS, *twins])}")
    leas = [name for name in empty.names if "Léa" in name]
    assert leas == ["Léa D.", "Léa D. 2", "Léa L.", "Léa L. 2"]
    kept = (empty.device.stored().decode(errors="ignore") + caplog.text).lower()
    assert "kylano" in kept
    for secret in ("dupont", "duval", "martin", "fontaine", "zerbib", "2019-03", "lilas", "75011"):
        assert secret not in kept


def test_nothing_of_a_surname_is_kept_when_no_two_pupils_are_alike(empty):
    def stored():
        return empty.device.app.database.read("SELECT * FROM pupils")

    empty.enrol("Léa\nNoé")
    bare = stored()
    empty.enrol("MARTIN Léa\nZERBIB Noé")
    assert stored() == bare


@pytest.mark.parametrize(
    ("lists", "names"),
    [
        (["MARTIN Léa\nDUPONT Léa"], ["Léa D.", "Léa M."]),
        (["MARTIN Léa\nMOREAU Léa\nDUPONT Léa"], ["Léa D.", "Léa Ma.", "Léa Mo."]),
        (["MARTIN Léa\nMARCHAND Léa"], ["Léa M.", "Léa M. 2"]),
        (["LI Léa\nLO Léa"], ["Léa L.", "Léa L. 2"]),
        (["Léa M.\nLéa D.", "MARTIN Léa\nDUPONT Léa"], ["Léa D.", "Léa M."]),
        (["Léa Ma.\nLéa Mo.", "MOREAU Léa\nMARTIN Léa"], ["Léa Ma.", "Léa Mo."]),
        (["Léa\nLéa"], ["Léa", "Léa 2"]),
        (["MARTIN Léa\nDUPONT Léa", "Léa"], ["Léa D.", "Léa M."]),
        (["Léa M.\nLéa D.", "ROY Léa"], ["Léa D.", "Léa M.", "Léa R."]),
    ],
)
def test_namesakes_get_an_initial(empty, lists, names):
    for text in lists:
        empty.enrol(text)
    assert empty.names == names
    assert empty.enrol(lists[0])["added"] == []
    assert empty.names == names


@pytest.mark.parametrize(
    ("first", "then", "same", "names"),
    [
        ("MARTIN Léa", "DUPONT Léa", "0", ["Léa", "Léa D."]),
        ("Léa", "MARTIN Léa", "1", ["Léa"]),
        ("MARTIN Léa", "DUPONT Lea\nMARTIN Léa", "2", ["Lea D.", "Léa M."]),
        ("Léa M.\nLéa D.", "MOREAU Léa", "0", ["Léa D.", "Léa M.", "Léa Mo."]),
        (
            "Léa\nNoé",
            "ROY Léa\nGUY Léa\nROY Noé\nGUY Noé",
            "2,1",
            ["Léa G.", "Léa R.", "Noé G.", "Noé R."],
        ),
    ],
)
def test_the_teacher_is_asked_when_a_namesake_may_have_come(empty, first, then, same, names):
    empty.enrol(first)
    for unfinished in ("", f"same={same[:-1]}9"):
        assert refusal(empty.enrol, then, unfinished) == (422, "ambiguous")
    empty.enrol(then, f"same={same}")
    assert empty.names == names


def test_the_first_lea_keeps_her_results_when_a_second_comes(empty):
    empty.enrol("MARTIN Léa")
    empty.give(PRACTICE)
    empty.tablet().sit("Léa").work("rr")
    changes = empty.enrol("DUPONT Léa\nMARTIN Léa", "same=2")
    assert (changes["added"], changes["renamed"]) == (["Léa D."], [{"old": "Léa", "new": "Léa M."}])
    assert (empty.cell("Léa M."), empty.cell("Léa D.")) == ((2, 2, 0), (0, 0, 0))


def test_a_list_still_finds_those_who_were_renamed_or_merged(empty):
    text = "DUPONT Alexandre\nROY Zoé\nROY Zoée"
    empty.enrol(text)
    empty.about("Alexandre", "PATCH", {"name": "Alex"})
    empty.merge("Zoée", into="Zoé")
    assert empty.enrol(text)["added"] == []
    assert empty.names == ["Alex", "Zoé"]
    assert refusal(empty.about, "Alex", "PATCH", {"name": "ZOE"}) == (409, "name_taken_in_list")
    assert refusal(empty.merge, "Zoé", "Zoé") == (422, "same_pupil")


def test_a_list_that_does_not_fit_adds_nobody(empty):
    empty.enrol("\n".join(NAMES + NAMES[:29]))
    assert refusal(empty.enrol, "Oscar\nPaul") == (429, "class_full")
    assert len({pupil["face"] for pupil in empty.board["pupils"]}) == len(empty.names) == 59


@pytest.mark.parametrize(
    ("first", "then"),
    [("N'Golo", "n’golo"), ("Jean-Noé", "JEAN NOE"), ("Léa M.", "Léa M"), ("Lœiz", "Loeiz")],
)
def test_a_name_is_one_however_it_is_typed(empty, first, then):
    empty.join(first).leave()
    empty.join(then)
    assert empty.names == [first]


def test_pupils_who_were_stored_apart_stay_apart_until_merged(empty):
    for name in ("N'Golo", "Other"):
        empty.join(name).leave()
    renaming = ("UPDATE pupils SET name = ? WHERE name = 'Other'", ["N’Golo"])
    empty.device.app.database._writer.execute(*renaming)
    empty.give(PRACTICE)
    for name, marks in (("N’Golo", "rrw"), ("N'Golo", "rh")):
        pupil = empty.join(name).work(marks)
        assert pupil.attend()["name"] == name
    empty.merge("N’Golo", into="N'Golo")
    assert empty.names == ["N'Golo"]
    assert empty.cell("N'Golo") == (5, 3, 1)
    assert sum(tally["tried"] for tally in empty.row("N'Golo")["progress"]["sums"]) == 5


def test_a_face_that_is_taken_is_exchanged(teacher):
    lea, noe = teacher.row("Léa")["face"], teacher.row("Noé")["face"]
    teacher.about("Léa", "PATCH", {"face": noe})
    assert (teacher.row("Léa")["face"], teacher.row("Noé")["face"]) == (noe, lea)
    assert refusal(teacher.about, "Léa", "PATCH", {"face": "<b>"}) == (422, "bad_request")


def test_a_group_has_its_own_level_and_help(teacher):
    group = {"name": "Bleus", "grade": "CP", "level": 1, "help": "show"}
    teacher.ask("PATCH", {"groups": [group], "calculator": False})
    teacher.about("Léa", "PATCH", {"group": "Bleus"})
    teacher.ask("PATCH", {"groups": [{**group, "name": "Verts", "was": "Bleus"}]})
    lea, noe = teacher.join("Léa"), teacher.join("Noé")
    teacher.give(PRACTICE)
    assert [p.attend()["practice"]["questions"][0]["grade"] for p in (lea, noe)] == ["CP", "CE1"]
    teacher.give({"kind": "puzzles", "game": "centim", "level": 3, "count": 1})
    assert [pupil.attend()["puzzles"][0]["level"] for pupil in (lea, noe)] == [1, 3]
    teacher.give({**TABLES, "help": "add"})
    table = lea.sight()["table"]
    assert {seat["name"]: seat["help"] for seat in table["seats"]} == {"Léa": "show", "Noé": "add"}
    assert not table["calculator"]
    teacher.ask("PATCH", {"groups": []})
    assert teacher.row("Léa")["group"] is None
    assert refusal(teacher.about, "Léa", "PATCH", {"group": "Verts"}) == (404, "no_such_group")


def test_the_teacher_closes_the_door_and_clears_out_who_came_by_it(teacher):
    teacher.give(PRACTICE)
    teacher.join("Zoé").work("r")
    for number in range(56):
        teacher.join(f"Farceur {number}")
    assert refusal(teacher.join, "Inès") == (429, "class_full")
    teacher.ask("PATCH", {"door": "listed"})
    teacher.ask("DELETE /strays")
    assert teacher.names == ["Léa", "Noé", "Tom", "Zoé"]
    assert refusal(teacher.join, "Farceur") == (403, "door_closed")
    teacher.join("Léa")
    teacher.ask("PATCH", {"door": "closed"})
    assert refusal(teacher.join, "Noé") == (403, "door_closed")
