"""A pack and a tablet's results mean the same for ever, though faces and skills travel as numbers.

Never write `packs/version-1.json` again: add a file beside it.
"""

import json
from pathlib import Path

from tests.classes.conftest import devices  # noqa: F401  # a fixture

KEPT = json.loads((Path(__file__).with_name("packs") / "version-1.json").read_text("utf-8"))
RIGHT = [
    "place_value",
    "facts",
    "doubles",
    "make_ten",
    "add_tens",
    "add_nine",
    "carry",
    "missing_addend",
]


def test_a_pack_of_version_1_sets_up_the_same_tablet(devices):  # noqa: F811
    tablet = devices().set_up(KEPT["pack"])
    assert {pupil["name"]: pupil["face"] for pupil in tablet.wall["pupils"]} == KEPT["faces"]
    desk = tablet.sit("Noé", pictures=KEPT["pictures"]).attend()
    assert (desk["help"], desk["practice"]["skill"]) == ("show", "doubles")
    assert [question["grade"] for question in desk["practice"]["questions"]] == ["CP"] * 5


def test_results_of_version_1_give_the_same_grid(devices, monkeypatch):  # noqa: F811
    monkeypatch.setattr("tablee.app.classes.registry.new_code", lambda length: KEPT["code"])
    monkeypatch.setattr("tablee.app.classes.arriving.pupil_id", lambda digits: KEPT["ids"]["Léa"])
    teacher = devices().open_class(["Léa"])
    teacher.take(KEPT["results"])
    for right, skill in enumerate(RIGHT, 1):
        assert teacher.cell("Léa", skill) == (right + 2, right, 1)
    assert teacher.skills("Léa")["check"] == {"day": "2026-12-15", "tried": 4, "right": 3}
