"""With no server: packs out to tablets, and results back."""

import base64
import csv
import io
import json
import random
import zlib
from collections import Counter

import pytest
import segno

from tablee.app.classes import returns
from tablee.coach.skills import SKILLS
from tablee.coach.sums import SUM_KINDS
from tests.classes.school import MONDAY, NAMES, PRACTICE, TABLES, TUESDAY, refusal


def contents(text):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(text[3:] + "==")))


def sealed(prefix, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return prefix + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def rows_of(file):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"))))


@pytest.mark.parametrize("has_server", [True, False])
def test_26_pupils_on_six_tablets_over_two_lessons(devices, has_server):
    dice, done = random.Random(14), {}
    teacher = devices().open_class(NAMES[:26])
    hardware = [teacher.device if has_server else devices() for _ in range(6)]
    tablets, scanned = [device.set_up(teacher.pack()) for device in hardware], []
    for day, skill, words in ((MONDAY, "doubles", "Doubles"), (TUESDAY, "carry", "Carrying")):
        teacher.give({**PRACTICE, "skill": skill, "count": 3})
        tablets = [tablet.take(teacher.pack()) for tablet in tablets]
        for place, name in enumerate(dice.sample(NAMES[:26], 26)):
            marks = Counter(given := dice.choices("rrrwhs", k=3))
            tablets[place % 6].sit(name, day=day).work(given).leave()
            done[name, day, skill, words] = (3, marks["r"], marks["h"] + marks["s"])
        scanned += [] if has_server else [part for tablet in tablets for part in tablet.parts]
    for part in dice.sample(scanned * 2, len(scanned) * 2):
        teacher.take(part)
    cells = {
        (row["name"], cell["last"], cell["skill"]): (cell["tried"], cell["right"], cell["helped"])
        for row in teacher.ask("GET /skills")["pupils"]
        for cell in row["cells"]
        if cell["tried"]
    }
    assert cells == {key[:3]: counts for key, counts in done.items()}
    lines = [[name, "", day, words, *map(str, n)] for (name, day, _, words), n in done.items()]
    assert sorted(rows_of(teacher.ask("GET /export?layout=days"))[1:]) == sorted(lines)
    for name, *counts in rows_of(teacher.ask("GET /export"))[1:]:
        right = sum(counts[1] for key, counts in done.items() if key[0] == name)
        assert (sum(map(int, counts[:10:2])), sum(map(int, counts[1:10:2]))) == (6, right)


def test_the_fullest_pack_of_30_fits_a_code_that_a_tablet_can_scan(devices):
    teacher = devices().open_class(NAMES)
    groups = [{"name": f"Secret {n}", "grade": "CP", "level": n, "help": "show"} for n in (1, 2, 3)]
    teacher.ask("PATCH", {"pictures": True, "groups": groups})
    for place, pupil in enumerate(teacher.board["pupils"]):
        teacher.ask(f"PATCH /pupils/{pupil['id']}", {"group": groups[place % 3]["name"]})
    teacher.give({"kind": "practice"})
    pack = teacher.pack()
    assert segno.make_qr(f"https://school.example/tablee/#/pack/{pack}", error="l").version <= 25
    assert "Secret" not in str(contents(pack))
    tablet = devices().set_up(f"https://school.example/#/pack/{pack}")
    assert refusal(tablet.sit, "Zoé") == (403, "wrong_pictures")
    desk = tablet.sit("Zoé", pictures=teacher.row("Zoé")["pictures"]).attend()
    assert (desk["help"], desk["face"]) == ("show", teacher.row("Zoé")["face"])


def test_a_copy_is_in_no_list_and_no_teacher_s_operation_reaches_it(teacher, devices):
    device = devices()
    tablet = device.set_up(teacher.pack())
    assert tablet.wall["copy"]
    assert device.ask("GET classes") == {"classes": []}
    for code in (teacher.code, tablet.wall["code"]):
        assert refusal(device.ask, f"GET classes/{code}/skills") == (404, "no_such_class")
    assert refusal(devices().set_up, teacher.pack(), is_local=False) == (404, "no_such_pack")
    tablet.ask("DELETE tablet")
    assert "Noé".encode() not in device.stored()


def test_on_the_teacher_s_own_device_a_pack_opens_the_class_itself(teacher):
    teacher.give(PRACTICE)
    tablet = teacher.device.set_up(teacher.pack())
    tablet.sit("Léa").work("r")
    assert teacher.cell("Léa") == (1, 1, 0)
    assert refusal(tablet.ask, "GET tablet/results") == (409, "nothing_to_send")


def test_the_same_pack_leaves_work_in_hand_and_a_new_activity_ends_it(teacher, devices):
    teacher.give(TABLES)
    tablet = devices().set_up(teacher.pack())
    party = tablet.sit("Léa", "Noé")
    table = party.attend()["table"]
    teacher.enrol("Zoé")
    tablet = tablet.take(teacher.pack())
    assert (party.attend()["table"], len(tablet.wall["pupils"])) == (table, 4)
    teacher.give(PRACTICE)
    tablet = tablet.take(teacher.pack())
    assert refusal(party.ask, f"GET tables/{table['code']}") == (404, "no_such_table")
    assert tablet.sit("Léa").attend()["practice"]["skill"] == "doubles"


def test_results_count_once_through_a_rename_a_merge_and_an_erasure(teacher, devices):
    teacher.give(PRACTICE)
    tablet = devices().set_up(teacher.pack())
    tablet.sit("Léa", day=MONDAY).work("rr")
    (early,) = tablet.parts
    assert teacher.take(early)["pupils"] == ["Léa"]
    for name, marks in (("Léa", "rrw"), ("Noé", "rh"), ("Tom", "w")):
        tablet.sit(name, day=MONDAY).work(marks)
    teacher.about("Noé", "PATCH", {"name": "Noah"})
    teacher.merge("Léa", into="Noah")
    teacher.about("Tom", "DELETE")
    tablet = tablet.take(teacher.pack())
    assert [pupil["name"] for pupil in tablet.wall["pupils"]] == ["Noah"]
    assert "Léa".encode() not in tablet.device.stored()
    (late,) = tablet.parts
    assert teacher.take(f"Bonjour,\r\n{late}\r\n{early}".encode("utf-16"))["unknown"] == 1
    assert (teacher.take(early)["new"], teacher.take(late)["new"]) == (0, 0)
    assert teacher.cell("Noah") == (5, 3, 1)


def test_homework_holds_one_child_and_comes_back_as_hers(teacher, devices):
    teacher.ask("PATCH", {"homework": PRACTICE, "pictures": True})
    packs, phone = {name: teacher.pack(name) for name in ("Léa", "Noé")}, devices()
    told = json.dumps(contents(packs["Léa"]), ensure_ascii=False)
    assert "Noé" not in told
    assert teacher.row("Noé")["id"][6:12] not in told
    assert contents(packs["Léa"])["key"] not in str(contents(teacher.pack()))
    homes = {name: phone.set_up(pack) for name, pack in packs.items()}
    homes["Léa"].sit("Léa").work("rrrrw").work("rr", again=True)
    assert homes["Noé"].parts == []
    assert "Léa" not in str(contents(homes["Léa"].parts[0]))
    teacher.take(homes["Léa"].parts[0])
    assert teacher.cell("Léa") == (7, 6, 0)


def test_a_long_absence_comes_back_in_parts_the_newest_first(devices):
    teacher, device = devices().open_class(NAMES[:8]), devices()
    teacher.give({**PRACTICE, "skill": "mixed", "count": 3})
    tablet = device.set_up(teacher.pack())
    for day in range(1, 7):
        for name in NAMES[:8]:
            tablet.sit(name, day=f"2026-11-0{day}").work("rwr", again=True)
    parts = tablet.ask("GET tablet/results")["parts"]
    assert (parts[0]["last"], parts[-1]["first"]) == ("2026-11-06", "2026-11-01")
    assert max(len(part["text"]) for part in parts) <= returns.PART_LENGTH
    assert teacher.take(parts[-1]["text"])["part"] == len(parts) > 1
    teacher.take("\n".join(part["text"] for part in parts))
    assert sum(cell["tried"] for cell in teacher.skills("Adam")["cells"]) == 18


def test_every_measure_can_travel():
    assert {*SKILLS, *(f"sum:{kind}" for kind in SUM_KINDS)} <= set(returns.MEASURES)


def test_a_pack_that_is_not_sound_changes_nothing(teacher, devices):
    pack, device = teacher.pack(), devices()
    sound = contents(pack)
    changes = [
        {"names": ["Léa"]},
        {"names": [1, 2, 3]},
        {"tags": "a" * 18},
        {"tags": "'; DROP TABLE x --"},
        {"code": "../x"},
        {"faces": [0, 1, 10**9]},
        {"pictures": ["999", "", ""]},
        {"home": True},
        {"activity": {"kind": "practice", "count": 10**6}},
    ]
    damaged = [pack[:-6], pack[:40] + pack[41:], sealed("P1.", b" " * 9_000_000), sealed("P1.", [])]
    damaged += [sealed("P1.", b"[" * 9000), *(sealed("P1.", sound | each) for each in changes)]
    assert {refusal(device.set_up, text) for text in damaged} == {(422, "damaged")}
    for text, code in (
        ("P2" + pack[2:], "newer"),
        ("R1" + pack[2:], "not_pack"),
        ("https://elsewhere.example/", "not_pack"),
        (sealed("P1.", sound | {"names": ["Léa", "Noé", "\u200b"]}), "blank_name"),
        (sealed("P1.", sound | {"activity": {**TABLES, "rules": {"goal": 55}}}), "bad_rule"),
    ):
        assert refusal(device.set_up, text) == (422, code)
    assert b"CE1" not in device.stored()
    odd = sealed("P1.", sound | {"names": ["<b>{x}", "=1+1", "a\u202e\nb"]})
    assert {p["name"] for p in device.set_up(odd).wall["pupils"]} == {"<b>{x}", "=1+1", "a b"}


def test_results_that_are_not_sound_change_nothing(teacher, devices):
    tag = teacher.row("Léa")["id"][6:12]

    def returned(numbers, day=MONDAY, **keys):
        head = {"code": teacher.code, "device": "ab12", "part": 1, "parts": 1}
        return sealed("R1.", head | {"days": {day: {tag: numbers}}} | keys)

    sound = returned([11, 1, 0, 0])
    for text, refused in (
        (returned([11, -1, 0, 0]), (422, "damaged")),
        (returned([11, 10**20, 0, 0]), (422, "damaged")),
        (returned([11, 1.5, 0, 0]), (422, "damaged")),
        (returned([11, 1, 0]), (422, "damaged")),
        (returned([11, 1, 0, 0], device="a/b"), (422, "damaged")),
        (returned([99, 1, 0, 0]), (422, "newer")),
        (returned([11, 1, 0, 0], code="CDFHJKM"), (422, "results_mixed")),
        ("\n".join(returned([0] * 4000, part=n) for n in range(1, 120)), (413, "too_large")),
    ):
        assert refusal(teacher.take, f"{sound}\n{text}") == refused
    assert refusal(teacher.take, teacher.pack()) == (422, "not_results")
    assert refusal(devices().ask, "POST results", sound) == (404, "results_elsewhere")
    for day in ("1970-01-01", "2099-01-01", "=1+1", "20261214"):
        assert teacher.take(returned([11, 1, 0, 0], day))["misdated"] == 1
    assert teacher.cell("Léa") == (0, 0, 0)
    teacher.take(sound)
    assert teacher.cell("Léa") == (1, 1, 0)
