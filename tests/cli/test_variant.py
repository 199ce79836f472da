"""`--variant` goes wherever `--rule` does."""

import json
from pathlib import Path

import pytest

SMALL = 'name = "Petit Centim"\ngame = "centim"\n[rules]\ngoal = 50\nhand = 7\n'


@pytest.fixture(autouse=True)
def _file(tmp_path):
    (tmp_path / "petit.toml").write_text(SMALL, encoding="utf-8")


def test_a_game_takes_a_variants_rules_under_those_typed_and_keeps_its_name(run):
    words = ["--variant", "petit.toml", "--rule", "Hand=5", "--seats", "Léa,Noé"]
    assert run("play", *words, "--save", "game.json", piped=b"pass\n").status == 0
    record = json.loads(Path("game.json").read_bytes())
    assert (record["variant"], record["rules"]) == ("Petit Centim", {"goal": 50, "hand": 5})


@pytest.mark.parametrize("command", [["play"], ["simulate"], ["lab"], ["print", "--out", "a.pdf"]])
def test_a_variant_of_another_game_is_refused(run, command):
    done = run(*command, "nain-jaune", "--variant", "petit.toml")
    assert (done.status, done.err) == (1, "This variant is for centim, not nain-jaune.\n")
